// The refusals that several commands share.

import { EpicycleError, refusal } from '../../base/errors.js';
import { count } from '../../base/text.js';
import { isGitHubError } from '../../github/errors.js';
import { openPulls } from '../../github/pulls.js';
import { ROUTES } from '../../github/routes.js';
import type { WorkflowRun } from '../../github/workflow-runs.js';
import { namesWithPart } from '../../plan/short-names.js';
import { epicWithBranch } from '../../plan/story-names.js';
import { MAX_MARKER_TEXT } from '../runs/thread-markers.js';
import type { Command } from './parse-command.js';
import type { Request } from './request.js';

/** The calls that name the converge workflow's file. */
const WORKFLOW_ENDPOINTS = [ROUTES.dispatch.endpoint, ROUTES.runs.endpoint];

export function refuseLongText(what: string, text: string): void {
  if (text.length <= MAX_MARKER_TEXT) return;

  const message = `the ${what} has ${text.length} characters, over the limit of ${MAX_MARKER_TEXT}`;
  throw refusal('TEXT_TOO_LONG', message, "Put the details in the story's file, and point to them.");
}

export function refuseOverParallel({ config }: Request, active: readonly WorkflowRun[]): void {
  const most = config.converge['max-parallel'];
  if (active.length < most) return;

  const message = `this repository has ${count(active.length, 'run')} going, and \`converge.max-parallel\` is ${most}`;
  throw refusal('TOO_MANY_RUNS', message, 'Give the command again when one has ended.');
}

export function planNotMerged(epic: string, pull: number): EpicycleError {
  const fix = `Read the plan in #${pull}, and give the command there. \`/epic run\` there builds it.`;
  return refusal('PLAN_NOT_MERGED', `the plan of ${epic} is still in a pull request`, fix);
}

function typedEpic(command: Command): string | undefined {
  if (command.name === 'run') return command.epic;
  if (command.name === 'status') return command.text;
  return 'target' in command ? command.target?.epic : undefined;
}

/** An epic that was planned on GitHub is only in its pull request at first. Any other error is returned as it is. */
export async function explainMissingEpic(error: unknown, { github, command, thread }: Request): Promise<unknown> {
  const typed = typedEpic(command);
  if (!typed || !(error instanceof EpicycleError) || error.code !== 'EPIC_NOT_FOUND') return error;

  for (const { number, head, fromFork } of await openPulls(github)) {
    const epic = fromFork || number === thread ? undefined : epicWithBranch(head.branch, 'plan');
    if (epic && namesWithPart([epic], typed).length > 0) return planNotMerged(epic, number);
  }
  return error;
}

/** Any other error is returned as it is. */
export function explainWorkflowFault(error: unknown, { config, defaultBranch }: Request): unknown {
  const isAboutWorkflow =
    isGitHubError(error, 'GITHUB_NOT_FOUND', 'GITHUB_REFUSED') && WORKFLOW_ENDPOINTS.includes(error.endpoint ?? '');
  if (!isAboutWorkflow) return error;

  const fix = `Check that .github/workflows/${config.converge.workflow} is on ${defaultBranch}, is enabled, and is of this version: \`epicycle init\` writes it, and \`epicycle doctor\` checks it.`;
  return refusal('WORKFLOW_UNUSABLE', error.message, fix);
}
