import { posix } from 'node:path';
import { type ChangedCheck, quotedName, type ReadFile, type TextChange } from './change.js';
import { holdsTests } from './test-changes.js';
import { followVerify } from './verify/follow.js';
import { directivesOf, targetsOf, variablesOf } from './verify/makefile.js';
import { commandLines, meaningOf } from './verify/meaning.js';
import { scriptsOf } from './verify/package-json.js';
import { configAt, settingsDiffer } from './verify/runner-config.js';
import type { PartKind, VerifyInputs } from './verify/trail.js';

/** With no verify command, the reviewer and CI still run the project's tests, most likely in one of these ways. */
const USUAL_COMMANDS = 'npm test; make test';
const MAX_NAMED_PARTS = 3;

const PARTS: Record<PartKind, (text: string) => Map<string, string>> = {
  script: (text) => new Map(Array.from(scriptsOf(text), ([name, command]) => [name, commandLines(command)])),
  target: targetsOf,
  variable: variablesOf,
  directive: directivesOf,
};

function verbFor(before: string | undefined, after: string | undefined): string {
  if (before === undefined && after !== undefined) return 'was added';
  if (before !== undefined && after === undefined) return 'was removed';
  return 'changed';
}

async function changedParts(change: TextChange, inputs: VerifyInputs): Promise<string[]> {
  const details: string[] = [];

  for (const [kind, names] of inputs.parts.get(change.path) ?? []) {
    const before = PARTS[kind]((await change.before()) ?? '');
    const after = PARTS[kind]((await change.after()) ?? '');

    for (const name of names) {
      if (before.get(name) === after.get(name)) continue;
      details.push(`the ${kind} ${quotedName(name)} ${verbFor(before.get(name), after.get(name))}`);
    }
  }

  if (details.length <= MAX_NAMED_PARTS) return details;
  return [...details.slice(0, MAX_NAMED_PARTS), `and ${details.length - MAX_NAMED_PARTS} more`];
}

async function changedFile(change: TextChange, label: string): Promise<string[]> {
  const { path } = change;
  const [before, after] = await Promise.all([change.before(), change.after()]);

  // Both sides are missing when the file is too large to read. All we know then is that it changed.
  const isReadable = before !== undefined || after !== undefined;
  if (isReadable && meaningOf(path, before ?? '') === meaningOf(path, after ?? '')) return [];

  return [`${label} ${verbFor(before, after)}`];
}

function isUsedByVerify(path: string, { files, implied }: VerifyInputs): boolean {
  const names = implied.get(posix.dirname(path)) ?? [];
  return files.has(path) || [...names].some((name) => name.test(posix.basename(path)));
}

async function detailsOf(change: TextChange, inputs: VerifyInputs): Promise<string[]> {
  const config = configAt(change.path);
  if (config && !config.settings) return changedFile(change, `the ${config.label}`);

  const details = await changedParts(change, inputs);
  if (config) {
    const differ = settingsDiffer(config, (await change.before()) ?? '', (await change.after()) ?? '');
    return differ ? [...details, `the ${config.label} changed`] : details;
  }
  if (inputs.parts.has(change.path) || !isUsedByVerify(change.path, inputs)) return details;

  // Adding a test to a file that verify names is as harmless as adding one anywhere else.
  const isTestFile = holdsTests(change.path, (await change.before()) ?? (await change.after()) ?? '');
  return isTestFile ? [] : changedFile(change, 'a file that verify uses');
}

/** Edits to what verify runs or reads, to a test runner's config, and to CI. */
export async function findInputChanges(
  changes: readonly TextChange[],
  verify: string | undefined,
  readBefore: ReadFile,
): Promise<ChangedCheck[]> {
  if (changes.length === 0) return [];

  const paths = changes.map(({ path }) => path);
  const inputs = await followVerify(verify ?? USUAL_COMMANDS, readBefore, paths);

  const checks: ChangedCheck[] = [];
  for (const change of changes) {
    const details = await detailsOf(change, inputs);
    if (details.length > 0) checks.push({ path: change.path, kind: 'verify-input', detail: details.join(', ') });
  }
  return checks;
}
