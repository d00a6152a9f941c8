import { appendFileSync } from 'node:fs';
import { redactSecrets } from '../base/secrets.js';

/** GitHub drops a step's whole summary when it is over 1 MiB. */
const MAX_SUMMARY_BYTES = 1024 * 1024;

const CUT_NOTE = "> The end of this summary is left out: it is over GitHub's limit of 1 MiB.\n\n";

/** The note goes first, where a fence or a table that the cut left open cannot swallow it. */
export function fitSummary(markdown: string): string {
  const bytes = Buffer.from(markdown);
  if (bytes.length <= MAX_SUMMARY_BYTES) return markdown;
  const room = MAX_SUMMARY_BYTES - CUT_NOTE.length;
  return CUT_NOTE + bytes.subarray(0, bytes.lastIndexOf('\n', room - 1) + 1).toString();
}

export function writeJobSummary(env: NodeJS.ProcessEnv, markdown: string): void {
  if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, fitSummary(`${redactSecrets(markdown)}\n`));
}
