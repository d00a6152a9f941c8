import { parse } from 'yaml';
import type { DiskFiles } from '../base/disk-files.js';
import { EpicycleError } from '../base/errors.js';
import { type Files, readText } from '../base/files.js';
import { count, nearest } from '../base/text.js';
import { ACTION_MANIFEST, actionCopy } from './action-copy.js';
import { checkProjectSetup } from './check-project-setup.js';
import { type Diagnosis, failure, orWell, warning } from './diagnosis.js';
import { fingerprint } from './init-record.js';
import { usesProjectSetup } from './project-setup.js';
import { ACTION_FOLDER, type Setup, WORKFLOWS_FOLDER } from './setup.js';
import { isRepositoryTop } from './survey.js';
import { type EpicycleUse, type Named, readWorkflow, type WorkflowUse } from './workflow-steps.js';
import { WORKFLOWS, workflowPath, workflowsFor } from './workflows.js';

const REWRITE = '`epicycle init --force` writes it again, without your edits.';

type Vocabulary = Record<'input' | 'output' | 'command', string[]>;

/** What this version of the Action takes and gives. */
function vocabulary(): Vocabulary {
  const { inputs, outputs } = parse(ACTION_MANIFEST);
  const command = [...String(inputs.command.description).matchAll(/`([\w-]+)`/g)].map(([, name = '']) => name);
  return { input: Object.keys(inputs), output: Object.keys(outputs), command };
}

function checkStep(step: EpicycleUse, file: string, known: Vocabulary): Diagnosis[] {
  const unknown = (kind: keyof Vocabulary, used: readonly Named[]): Diagnosis[] =>
    used
      .filter(({ name }) => !known[kind].includes(name.toLowerCase()))
      .map(({ name, line }) => {
        const guess = nearest(name, known[kind]);
        const fix = guess ? `Did you mean \`${guess}\`?` : `Remove it. docs/action.md lists each ${kind}.`;
        return failure({ message: `this version of the Action has no ${kind} \`${name}\``, fix, file, line });
      });
  return [
    ...unknown('input', step.inputs),
    ...unknown('output', step.outputs),
    ...unknown('command', step.command ? [step.command] : []),
  ];
}

/** Compares the repository's workflows with those that `init` would write. */
function checkExpected(setup: Setup, found: ReadonlyMap<string, WorkflowUse | undefined>): Diagnosis[] {
  const wanted = workflowsFor(setup);
  return WORKFLOWS.flatMap((template) => {
    const file = workflowPath(template, setup);
    if (!wanted.includes(template)) {
      const fix = 'Delete it, or run `epicycle init --no-bot`.';
      return found.has(file) ? warning({ message: 'the app does what this workflow does', fix, file }) : [];
    }
    if (!found.has(file))
      return warning({
        message: `there is no ${file}`,
        fix: 'Run `epicycle init` to add it. It is needed only on GitHub.',
      });
    const use = found.get(file);
    if (!use) return [];
    if (use.steps.length === 0) return warning({ message: 'no step runs Epicycle', fix: REWRITE, file });
    const undeclared = readWorkflow(template.render(setup), file)
      .dispatchInputs.filter((input) => !use.dispatchInputs.includes(input))
      .map((input) =>
        failure({
          message: `this version dispatches the input \`${input}\`, which the workflow does not declare`,
          fix: `Add it under \`workflow_dispatch.inputs\`. ${REWRITE}`,
          file,
        }),
      );
    return [...undeclared, ...(template.check?.(setup, use, file) ?? [])];
  });
}

const OTHERS_ACTION = /^[ -]*uses: *["']?([\w.-]+\/[\w./-]+@[\w./-]+)/gm;

/** The setting that requires commit pins is on GitHub. A repository whose other workflows all have them may have it on. */
function checkPins(texts: ReadonlyMap<string, string>, isOurs: (file: string) => boolean): Diagnosis[] {
  const actionsIn = (text: string): string[] => [...text.matchAll(OTHERS_ACTION)].map(([, action = '']) => action);
  const isPinned = (action: string): boolean => /@[0-9a-f]{40}$/.test(action);

  const theirs = [...texts].flatMap(([file, text]) => (isOurs(file) ? [] : actionsIn(text)));
  if (theirs.length === 0 || !theirs.every(isPinned)) return [];

  return [...texts].flatMap(([file, text]) => {
    const tagged = [...new Set(actionsIn(text))].filter((action) => !isPinned(action));
    const message = `your other workflows pin actions to commits, and this one names a tag: ${tagged.join(', ')}`;
    const fix = 'If the repository requires pins, no run will start. Replace each tag with its commit.';
    return tagged.length > 0 ? warning({ message, fix, file }) : [];
  });
}

async function checkCopy(files: Files): Promise<Diagnosis[]> {
  const copy = actionCopy();
  for (const file of [`${ACTION_FOLDER}/action.yml`, `${ACTION_FOLDER}/dist/action.mjs`]) {
    const bytes = await files.read(file);
    if (!bytes)
      return [
        failure({
          message: `a workflow runs the copied Action, but there is no ${file}`,
          fix: 'Run `epicycle init`, and commit the copy.',
        }),
      ];
    if (fingerprint(bytes) === fingerprint(Buffer.from(copy[file] ?? ''))) continue;
    const fix = 'Run `epicycle init`, with --force if the copy was edited, and commit it.';
    return [warning({ message: 'the copied Action is not this version', fix, file })];
  }
  return [];
}

export async function checkWorkflows(files: DiskFiles, setup: Setup): Promise<Diagnosis[]> {
  const known = vocabulary();
  const found = new Map<string, WorkflowUse | undefined>();
  const texts = new Map<string, string>();
  const problems: Diagnosis[][] = [];
  for (const { name } of await files.list(WORKFLOWS_FOLDER)) {
    const file = `${WORKFLOWS_FOLDER}/${name}`;
    try {
      const text = /\.ya?ml$/.test(name) ? await readText(files, file) : undefined;
      if (text !== undefined) texts.set(file, text);
      // Other workflows, and their faults, are not ours to judge.
      if (text === undefined || !/epicycle/i.test(name + text)) continue;
      const use = readWorkflow(text, file, setup.actionRef);
      found.set(file, use);
      problems.push(use.steps.flatMap((step) => checkStep(step, file, known)));
    } catch (error) {
      if (!(error instanceof EpicycleError)) throw error;
      found.set(file, undefined);
      problems.push([failure(error)]);
    }
  }
  const runsCopy = [...found.values()].some((use) => use?.steps.some(({ copied }) => copied));
  problems.push(checkExpected(setup, found), runsCopy ? await checkCopy(files) : []);
  const runsSetup = [...found.values()].some((use) => use?.steps.some(({ job }) => usesProjectSetup(job)));
  if (runsSetup) problems.push(await checkProjectSetup(files));
  problems.push(checkPins(texts, (file) => found.has(file)));
  if (found.size > 0 && !isRepositoryTop(files.root)) {
    const message = 'this folder is not the top of a git repository, so GitHub will not run its workflows';
    problems.push([warning({ message, fix: 'Run `git init` here, or `epicycle init` at the top.' })]);
  }

  const facts = problems.flat().filter(({ status }) => status === 'ok');
  const faults = problems.flat().filter(({ status }) => status !== 'ok');
  return [...orWell(faults, `${count(found.size, 'workflow matches', 'workflows match')} this version`), ...facts];
}
