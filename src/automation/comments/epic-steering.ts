// The commands that steer an epic's run once it exists: an answer, a decline, a cancel, and `/converge` for one story.
import { randomUUID } from 'node:crypto';
import { refusal } from '../../base/errors.js';
import { deleteBranch } from '../../github/branches.js';
import { react } from '../../github/comments.js';
import { isGitHubError } from '../../github/errors.js';
import { latestPullFrom } from '../../github/pulls.js';
import { inlineCode } from '../../github/safe-text.js';
import { cancelRun as cancelWorkflowRun } from '../../github/workflow-runs.js';
import { epicBranch, type StoryId, wipBranch } from '../../plan/story-names.js';
import {
  cancelRun,
  continueStory,
  declineQuestion,
  type Order,
  type StoryOrder,
  withTargetDue,
} from '../epics/commands.js';
import { type EpicState, type Progress, progressOf } from '../epics/state.js';
import { changeState, type StoredState } from '../epics/state-store.js';
import { dispatchAdvance, runsOfEpic } from '../epics/workflow-runs.js';
import { recentWorkflowRuns, runOfRequest } from '../runs/active-runs.js';
import { parseRunName } from '../runs/protocol.js';
import { storyLabel } from '../text/markup.js';
import type { CommandOutcome, Request } from './request.js';

export function orderOf({ id, github }: Request): Order {
  return { id, at: new Date(github.clock.now()).toISOString() };
}

export function writerOf({ id }: Request): string {
  return `Comment ${id}, ${randomUUID()}`;
}

export const OVERTAKEN = 'Nothing was started, because a later comment has cancelled this one.';

/** Comments can be handled out of order. A cancel that found nothing to stop has left only its reply. */
export function wasOvertakenByCancel({ markers, id }: Request): boolean {
  return markers.reply.some(({ request, cancels }) => cancels && request > id);
}

function change(request: Request, known: StoredState, apply: (state: EpicState) => EpicState): Promise<EpicState> {
  const place = { epic: known.state.epic, known, writer: writerOf(request) };
  return changeState(request.github, place, (state) => apply(state ?? known.state));
}

/** A second such run does no harm, so unlike other dispatches this one is sent again after an outage. */
async function wake({ github, config, defaultBranch }: Request, state: EpicState): Promise<number | undefined> {
  const send = (): Promise<number | undefined> =>
    dispatchAdvance(github, { file: config.converge.workflow, defaultBranch }, state);

  return send().catch((error) => (isGitHubError(error, 'GITHUB_UNAVAILABLE') ? send() : Promise.reject(error)));
}

/** New comments are kept for what needs a person, so a reaction says that the command was taken. */
export async function setGoing(request: Request, state: EpicState): Promise<CommandOutcome> {
  const runId = await wake(request, state);

  await react(request.github, request.id, 'rocket').catch((error) => {
    if (!isGitHubError(error)) throw error;
  });
  return { outcome: 'dispatched', runId };
}

/** For a command that is in the state already. Whoever put it there may have died before starting a run. */
export async function takeUpAgain(request: Request, state: EpicState): Promise<CommandOutcome> {
  const { github, config, id } = request;
  const isNewest = state.request === id && !state.isOver && !state.halt;
  if (!isNewest || runOfRequest(await recentWorkflowRuns(github, config.converge), id)) return { outcome: 'duplicate' };

  return setGoing(request, state);
}

export interface EpicQuestion {
  stored: StoredState;
  story: StoryId & Pick<Progress, 'selector'>;
  text: string;
}

export function epicQuestions(runs: readonly StoredState[]): EpicQuestion[] {
  return runs.flatMap((run) =>
    run.state.stories.flatMap(({ slug, selector, setback }) =>
      setback?.question ? { stored: run, story: { epic: run.state.epic, slug, selector }, text: setback.question } : [],
    ),
  );
}

/** Has the story built again within the run, with what the person gave. `isFresh` discards its saved work. */
export async function continueInEpic(
  request: Request,
  run: StoredState,
  story: EpicQuestion['story'],
  given: StoryOrder,
): Promise<CommandOutcome> {
  const { slug, selector } = story;
  if (wasOvertakenByCancel(request)) return OVERTAKEN;

  const { stage } = progressOf(run.state, slug) ?? {};
  if (stage === 'landed') {
    const fix = 'To change it, add a story to the plan, or commit to the branch yourself.';
    throw refusal('STORY_LANDED', `${story.epic}/${slug} has landed on the epic's branch`, fix);
  }
  if (stage === 'working' || (stage === 'approved' && !run.state.isOver)) {
    return `${storyLabel(story)} is being built by the epic's run, so nothing was changed. \`/epic cancel\` stops that run.`;
  }

  if (given.isFresh) await deleteBranch(request.github, wipBranch(story));

  // Once a part of the epic is merged, its branch is spent or deleted, and the story must start from the base.
  const wasMerged = run.state.isOver && (await latestPullFrom(request.github, epicBranch(story.epic)))?.merged;
  const order = orderOf(request);
  const apply = (state: EpicState): EpicState =>
    continueStory(wasMerged ? withTargetDue(state) : state, order, { slug, selector }, given);

  return setGoing(request, await change(request, run, apply));
}

export async function declineInEpic(request: Request, { stored, story }: EpicQuestion): Promise<string> {
  const state = await change(request, stored, (before) => declineQuestion(before, orderOf(request), story.slug));

  // The board must stop asking.
  await wake(request, state);
  return `Declined the question of ${storyLabel(story)}. Its saved work stays, and \`/epic run\` continues it without an answer.`;
}

/** The state is changed first. A run that is dispatched meanwhile then finds that it is no longer wanted. */
export async function cancelEpic(request: Request, run: StoredState): Promise<string> {
  const { github, config } = request;
  const state = await change(request, run, (before) => cancelRun(before, orderOf(request)));
  const epic = inlineCode(state.epic);
  if (state.request > request.id)
    return `The epic ${epic} was not cancelled, because a later comment has continued it.`;

  const runs = runsOfEpic(await recentWorkflowRuns(github, config.converge), state.epic);
  for (const { id, active, title } of runs) {
    if (active && parseRunName(title)?.ticket) await cancelWorkflowRun(github, id);
  }

  // A run that is cancelled while it is queued runs no job, so another must close the books.
  await wake(request, state);
  return `Cancelling the epic ${epic}. Its work is being saved, and \`/epic run\` continues it.`;
}
