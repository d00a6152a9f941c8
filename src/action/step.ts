import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type EpicycleError, usageError } from '../base/errors.js';
import { isWithin, toRootRelative } from '../base/paths.js';
import type { Agents } from '../engine/ports.js';
import type { RetryClock } from '../github/retry.js';
import { type Inputs, readInputs } from './inputs.js';
import { createLog, type Log } from './log.js';
import type { Outputs } from './outputs.js';
import { type RunnerContext, readWorkflowRun } from './workflow-run.js';

/** What every command is given. */
export interface ActionStep {
  inputs: Inputs;
  env: NodeJS.ProcessEnv;
  run: RunnerContext;
  /** Absolute. Inputs that name another checkout or folder resolve against it. */
  workspace: string;
  /** Absolute. */
  root: string;
  /** The root's path in its repository: `.` unless the project lives in a subfolder. */
  prefix: string;
  log: Log;
  /** By default, the real clock and the agents that the settings name. A simulation passes its own. */
  ports?: { clock?: RetryClock; agents?: Agents };
}

export interface Outcome {
  /** One word, for the `result` output. */
  result: string;
  /** What the CLI would exit with. */
  exitCode: number;
  /** Whether the step fails. By default, when the exit code is not 0. */
  failed?: boolean;
  /** Markdown for the job summary. */
  summary: string;
  outputs?: Outputs;
  /** Each becomes an annotation. */
  errors?: readonly EpicycleError[];
}

/** Returns the outcome, or throws an EpicycleError. */
export type ActionCommand = (step: ActionStep) => Promise<Outcome>;

export function skipped({ log }: ActionStep, why: string): Outcome {
  log.info(why);
  return { result: 'SKIPPED', exitCode: 0, summary: why };
}

/** Their jobs check out no project, so for them `root` only names its folder in the repository. */
const WITHOUT_CHECKOUT = ['comment', 'save-work', 'advance-epic'];

/** A checkout may lie below the workspace, when `actions/checkout` was given a `path`. */
function checkoutOf(root: string, workspace: string): string {
  for (let folder = root; folder !== dirname(folder) && folder !== workspace; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
  }
  return isWithin(workspace, root) ? workspace : root;
}

export async function readStep(env: NodeJS.ProcessEnv): Promise<ActionStep> {
  const inputs = readInputs(env);
  const workspace = resolve(env.GITHUB_WORKSPACE ?? '.');
  const root = resolve(workspace, inputs.root ?? '.');
  const needsCheckout = !WITHOUT_CHECKOUT.includes(inputs.command?.toLowerCase() ?? '');
  if (needsCheckout && !statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
    throw usageError(
      `the input \`root\` is ${JSON.stringify(inputs.root)}, which is not a folder`,
      'Run `actions/checkout` first, and give a path relative to the workspace.',
    );
  }
  const prefix = toRootRelative(checkoutOf(root, workspace), root);
  return { inputs, env, run: await readWorkflowRun(), workspace, root, prefix, log: createLog(prefix) };
}
