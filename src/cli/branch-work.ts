// Tells the reader of the status board about work that `epicycle run` has on branches, and that their checkout lacks.
import { shellQuote } from '../base/text.js';
import type { BranchWork } from '../epic/local/branch-work.js';
import { listed } from '../plan/unresolved.js';

export function branchWorkText({ epic, branch, landed, saved, isFinished }: BranchWork): string {
  const facts = [
    landed.length > 0 && `landed on ${branch} and not merged here: ${listed(landed)}`,
    saved.length > 0 && `begun and not landed: ${listed(saved)}`,
  ];
  const advice = isFinished
    ? `Accept it with \`git merge ${shellQuote(branch)}\`.`
    : `Continue with \`epicycle run ${shellQuote(epic)}\`.`;

  return `${epic} has work that this checkout lacks (${facts.filter(Boolean).join('; ')}). ${advice}`;
}
