// What the commands take from a step to reach the repository, on disk and on GitHub.

import type { Destination } from '../automation/events/deliver.js';
import { projectSuffix, type RemoteProject } from '../automation/events/remote-project.js';
import type { EventOptions } from '../automation/events/report.js';
import type { RollingKind } from '../automation/events/rolling-branch.js';
import type { Config } from '../base/config.js';
import { type DiskFiles, diskFiles } from '../base/disk-files.js';
import { usageError } from '../base/errors.js';
import { joinInside, toRootRelative } from '../base/paths.js';
import { lazyRecords } from '../engine/records/lazy-runs.js';
import { defaultBranch } from '../github/branches.js';
import type { GitHub } from '../github/client.js';
import { pullOf, type WirePull } from '../github/pulls.js';
import { connectStep } from './connect.js';
import type { ActionStep } from './step.js';

/** The parts of an event that the commands read. */
export interface Payload {
  action?: string;
  repository?: { default_branch?: string };
  pull_request?: WirePull & { merged?: boolean; comments?: number; changed_files?: number };
  merge_group?: { base_sha: string; head_sha: string; head_ref: string };
  after?: string;
  commits?: { id: string }[];
}

export function payloadOf({ run }: ActionStep): Payload {
  return run.payload as Payload;
}

export function eventOptions({ inputs, env, run, root }: ActionStep): EventOptions {
  const overrides: Partial<Config> = {};
  for (const key of ['epics-dir', 'out-dir', 'trackers-dir'] as const) {
    if (inputs[key] !== undefined) overrides[key] = joinInside('.', toRootRelative(root, inputs[key]));
  }
  for (const key of ['close-on-merge', 'fail-on-reject', 'require-approval'] as const) {
    if (inputs[key] !== undefined) overrides[key] = inputs[key];
  }
  const dryRun = inputs['dry-run'] === true;
  const records = lazyRecords(root, env);
  return { overrides, epicId: inputs['epic-id'], date: inputs.date, env, records, dryRun, runUrl: run.url };
}

export function projectOfStep(step: ActionStep): RemoteProject & { checkout: DiskFiles } {
  return { github: connectStep(step), prefix: step.prefix, checkout: diskFiles(step.root) };
}

export async function defaultBranchOf(step: ActionStep, github: GitHub): Promise<string> {
  return payloadOf(step).repository?.default_branch ?? defaultBranch(github);
}

/** The branch that the run is for. */
export function branchOfRun(step: ActionStep): string {
  const { pull_request: wire } = payloadOf(step);
  const pull = wire && pullOf(wire);
  if (step.run.eventName !== 'merge_group' && step.run.ref.startsWith('refs/heads/'))
    return step.run.ref.slice('refs/heads/'.length);
  if (pull && !pull.fromFork) return pull.head.branch;
  const subject = pull ? 'a pull request from a fork' : step.run.ref || 'no ref, as GITHUB_REF is not set';
  throw usageError(`there is no branch to commit to: this run is for ${subject}`, 'Leave `commit` out for this event.');
}

/** `mode` is the event's usual one, which the inputs `commit` and `dry-run` override. */
export function destinationOf(
  step: ActionStep,
  branch: string,
  mode: Destination['mode'],
  kind: RollingKind,
): Destination {
  const isDefault = branch === (payloadOf(step).repository?.default_branch ?? branch);
  return {
    branch,
    mode: step.inputs['dry-run'] ? 'none' : (step.inputs.commit ?? mode),
    rolling: {
      ...kind,
      branch: `${kind.branch}${projectSuffix(step)}${isDefault ? '' : `-${branch}`}`,
      title: step.prefix === '.' ? kind.title : `${kind.title} in ${step.prefix}`,
    },
  };
}

/** Whether a named command is to commit what it wrote. */
export function wantsCommit({ inputs }: ActionStep): boolean {
  return (inputs.commit ?? 'none') !== 'none' && !inputs['dry-run'];
}
