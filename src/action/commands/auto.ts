import { type Candidate, checkPull } from '../../automation/events/check-pull.js';
import { type Merge, mergeOfPull, mergesOfPush } from '../../automation/events/merges.js';
import { recordMerge } from '../../automation/events/record-merge.js';
import type { RemoteProject } from '../../automation/events/remote-project.js';
import type { Report } from '../../automation/events/report.js';
import { RETRO_SEED, UPDATES } from '../../automation/events/rolling-branch.js';
import { inputError, usageError } from '../../base/errors.js';
import { tryGit } from '../../git/run-git.js';
import { getPull, type Pull, pullOf } from '../../github/pulls.js';
import { withDelivery } from '../delivery-outcome.js';
import { defaultBranchOf, destinationOf, eventOptions, payloadOf, projectOfStep } from '../project.js';
import { type ActionCommand, type ActionStep, type Outcome, skipped } from '../step.js';
import { gateOutputs } from './gate.js';
import { seedBranch } from './retro-seed.js';

function outcomeOf({ log }: ActionStep, report: Report, whenSilent: string): Outcome {
  for (const note of report.notes) log[note.level](note.message, note);
  const { errors, decisions, ready, blocks } = report;
  const [decision] = decisions.length === 1 ? decisions : [];
  return {
    result: errors[0]?.code ?? 'OK',
    exitCode: errors[0]?.exitCode ?? 0,
    summary: blocks.join('\n\n') || whenSilent,
    outputs: { 'summary-path': report.summaryPaths.join('\n'), ready, ...(decision && gateOutputs(decision)) },
    errors,
  };
}

function required<Part>(part: Part | undefined, name: string): Part {
  if (part) return part;
  const fix = 'GITHUB_EVENT_PATH must hold the payload of the event that GITHUB_EVENT_NAME names.';
  throw inputError({ code: 'BAD_EVENT', message: `the event has no \`${name}\``, fix });
}

/** The payload's base can lag behind the test merge's. A depth-1 checkout still names its parents. */
async function baseOfCheckout({ root }: ActionStep, pull: Pull): Promise<string> {
  const commit = await tryGit(root, ['cat-file', 'commit', 'HEAD']).catch(() => undefined);
  const [, base, head] = /^tree \w+\nparent (\w+)\nparent (\w+)\n/.exec(commit?.stdout.toString() ?? '') ?? [];
  return base && head === pull.head.sha ? base : pull.base.sha;
}

async function check(
  step: ActionStep,
  project: ReturnType<typeof projectOfStep>,
  candidate: Candidate,
): Promise<Outcome> {
  if ((await project.checkout.list('.')).length === 0) {
    throw usageError('there is no checkout to check', 'Run `actions/checkout` before this step.');
  }
  const report = await checkPull(project, candidate, eventOptions(step));
  return outcomeOf(step, report, 'This change closes no epic and concerns no story.');
}

async function record(
  step: ActionStep,
  project: RemoteProject,
  branch: string,
  merges: readonly Merge[],
): Promise<Outcome> {
  const { report, delivery } = await recordMerge(
    project,
    merges,
    destinationOf(step, branch, 'push', UPDATES),
    eventOptions(step),
  );
  return withDelivery(step, outcomeOf(step, report, 'This merge closed no epic and no story.'), delivery);
}

const onPullRequest: ActionCommand = async (step) => {
  const wire = required(payloadOf(step).pull_request, 'pull_request');
  const pull = pullOf(wire);
  const merged = pull.merged || wire.merged === true;
  if (payloadOf(step).action === 'closed' && merged) {
    const project = projectOfStep(step);
    const merge = await mergeOfPull(project.github, pull, pull.mergeCommit ?? step.run.sha);
    return record(step, project, pull.base.branch, [merge]);
  }
  if (wire.state === 'closed') return skipped(step, 'The pull request is closed, so there is nothing to check.');
  return check(step, projectOfStep(step), {
    base: await baseOfCheckout(step, pull),
    merge: step.run.sha,
    head: pull.head.sha,
    headBranch: pull.head.branch,
    pullHead: pull.head.sha,
    pull: {
      number: pull.number,
      comments: wire.comments,
      changedFiles: wire.changed_files,
      isRerun: step.run.attempt > 1,
    },
  });
};

const onMergeGroup: ActionCommand = async (step) => {
  const group = required(payloadOf(step).merge_group, 'merge_group');
  const project = projectOfStep(step);
  const number = /\/pr-(\d+)-\w+$/.exec(group.head_ref)?.[1];
  const queued = number ? await getPull(project.github, Number(number)) : undefined;
  return check(step, project, {
    base: group.base_sha,
    merge: group.head_sha,
    head: group.head_sha,
    headBranch: queued?.head.branch,
    pullHead: queued?.head.sha ?? group.head_sha,
    pull: undefined,
  });
};

const onPush: ActionCommand = async (step) => {
  const project = projectOfStep(step);
  const branch = await defaultBranchOf(step, project.github);
  if (step.run.ref !== `refs/heads/${branch}`) return skipped(step, 'Only a push to the default branch is recorded.');
  const { after = step.run.sha, commits = [] } = payloadOf(step);
  const pushed = new Set(commits.map(({ id }) => id));
  return record(step, project, branch, await mergesOfPush(project.github, branch, after, pushed));
};

const onSchedule: ActionCommand = async (step) => {
  const branch = await defaultBranchOf(step, projectOfStep(step).github);
  return seedBranch(step, destinationOf(step, branch, 'pull-request', RETRO_SEED), { unasked: true });
};

const EVENTS = new Map([
  ['pull_request', onPullRequest],
  ['merge_group', onMergeGroup],
  ['push', onPush],
  ['schedule', onSchedule],
  ['workflow_dispatch', onSchedule],
]);

export const autoCommand: ActionCommand = async (step) => {
  const handle = EVENTS.get(step.run.eventName);
  if (handle) return handle(step);
  throw usageError(
    `\`command: auto\` has nothing to do on the event ${JSON.stringify(step.run.eventName)}`,
    `Run it on ${[...EVENTS.keys()].join(', ')} or issue_comment, or name a command.`,
  );
};
