// Tells the reader of the status board about work that `epicycle run` has on branches, and that their checkout lacks.
import { shellQuote } from '../base/text.js';
import type { BranchWork } from '../epic/local/branch-work.js';
import { listed } from '../plan/unresolved.js';

function advice({ epic, branch, running, isFinished }: BranchWork): string {
  if (running.length > 0) return 'Wait for that run to end.';
  if (isFinished) return `Accept it with \`git merge ${shellQuote(branch)}\`.`;
  return `Continue with \`epicycle run ${shellQuote(epic)}\`.`;
}

export function branchWorkText(work: BranchWork): string {
  const { epic, branch, landed, running, saved } = work;
  const facts = [
    landed.length > 0 && `landed on ${branch} and not merged here: ${listed(landed)}`,
    running.length > 0 && `being built now: ${listed(running)}`,
    saved.length > 0 && `begun and not landed: ${listed(saved)}`,
  ];

  return `${epic} has work that this checkout lacks (${facts.filter(Boolean).join('; ')}). ${advice(work)}`;
}
