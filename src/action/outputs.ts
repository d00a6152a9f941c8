import { appendFileSync } from 'node:fs';
import { setOutput } from '@actions/core';
import { redactSecrets } from '../base/secrets.js';
import type { Log } from './log.js';

/** Every output of action.yml, with its value where a command gives none. */
export const OUTPUTS = {
  result: '',
  'exit-code': '',
  changed: 'false',
  'summary-path': '',
  eligible: 'false',
  pass: '',
  'next-action': '',
  standing: '',
  ready: '[]',
  'commit-sha': '',
  'pull-request-url': '',
  'report-path': '',
  'artifact-name': '',
  conflicts: false,
  'saved-commit': '',
  failure: '',
};

/** An array is a matrix, and is written as JSON. */
type OutputValue = string | number | boolean | readonly object[] | null | undefined;

export type Outputs = Partial<Record<keyof typeof OUTPUTS, OutputValue>>;

/** A job's outputs may hold 1 MB together, counted as UTF-16, and only two of ours can grow. */
const MAX_OUTPUT_LENGTH = 200_000;
const MAX_MATRIX_JOBS = 256;

/** The first items that fit, so that a cut output is still whole lines or valid JSON. */
function fitting(items: readonly string[]): string[] {
  let length = 0;
  return items.filter((item) => {
    length += item.length + 1;
    return length <= MAX_OUTPUT_LENGTH;
  });
}

function serialize(name: string, value: NonNullable<OutputValue>, log: Log): string {
  const isMatrix = typeof value === 'object';
  const items = isMatrix ? value.map((item) => JSON.stringify(item)) : String(value).split('\n');
  const kept = fitting(isMatrix ? items.slice(0, MAX_MATRIX_JOBS) : items);
  if (kept.length < items.length) {
    log.warning(
      `The output \`${name}\` holds the first ${kept.length} of ${items.length} items: GitHub takes no more.`,
    );
  }
  return redactSecrets(isMatrix ? `[${kept.join(',')}]` : kept.join('\n'));
}

export function writeOutputs(env: NodeJS.ProcessEnv, outputs: Outputs, log: Log): void {
  // The format refuses a file that does not exist yet, as it may not outside a runner.
  if (env.GITHUB_OUTPUT) appendFileSync(env.GITHUB_OUTPUT, '');
  for (const [name, fallback] of Object.entries(OUTPUTS)) {
    setOutput(name, serialize(name, outputs[name as keyof Outputs] ?? fallback, log));
  }
}
