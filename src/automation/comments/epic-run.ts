// `/epic run`. It records what is wanted in the epic's state, and leaves the rest to the jobs in `epics/`.

import { refusal } from '../../base/errors.js';
import { readTrailers } from '../../engine/records/trailer.js';
import { isChosen } from '../../epic/report/report.js';
import { branchTip, refuseBlockedName } from '../../github/branches.js';
import { deleteComment, editComment } from '../../github/comments.js';
import { unlessHidden } from '../../github/errors.js';
import { recentMessages } from '../../github/history.js';
import { findPullByHead, openPulls } from '../../github/pulls.js';
import { inlineCode } from '../../github/safe-text.js';
import type { Epic } from '../../plan/epic.js';
import { resolveStory, selectorOf } from '../../plan/graph/resolve.js';
import { epicBranch, epicWithBranch, storyBranch } from '../../plan/story-names.js';
import { boardText, storyName } from '../epics/board.js';
import { isSpent, type RunOrder, startOrContinue } from '../epics/commands.js';
import { type EpicState, openTickets } from '../epics/state.js';
import { changeState, readState, type StoredState } from '../epics/state-store.js';
import { surveyFiles } from '../epics/survey-run.js';
import { type RunView, viewOf } from '../epics/view.js';
import { runOfTicket } from '../epics/workflow-runs.js';
import { waitingMarks } from '../events/pending-done.js';
import { filesAt } from '../events/remote-project.js';
import { runsWithAgents } from '../runs/active-runs.js';
import { issueOfIdea } from '../runs/idea-link.js';
import { markerOf, postWithMarker } from '../runs/thread-markers.js';
import { prose } from '../text/markup.js';
import { findEpic } from './epic-of-thread.js';
import { OVERTAKEN, orderOf, setGoing, takeUpAgain, wasOvertakenByCancel, writerOf } from './epic-steering.js';
import { refuseOverParallel } from './refusals.js';
import { type CommandOutcome, type Request, refuseForkOrClosed } from './request.js';
import { requireWorkflowWithTasks } from './require-tasks.js';
import { repositoryRuns } from './runs-of-thread.js';

export interface RequestedEpic {
  epic: string | undefined;
  stories: readonly string[];
}

const MOST_EXPLAINED = 10;

function requireVerify({ config }: Request): void {
  if (config.converge.verify !== undefined || config.run['no-verify']) return;

  const fix =
    "On the default branch, set `converge.verify` to the project's tests. To land stories on their review alone, set `run.no-verify`.";
  throw refusal('VERIFY_REQUIRED', 'there is no verify command, and nobody reads a story before it lands', fix);
}

/** Where the work starts from, where it goes, and what its pull request closes. */
function placeOfRun(request: Request, epic: string): Pick<RunOrder, 'from' | 'target' | 'issue' | 'planPull'> {
  const { pull, thread, defaultBranch, markers } = request;
  if (!pull) {
    const isItsIdea = markers.plan.some((plan) => plan.epic === epic && plan.ideaSeenAt);
    return { from: undefined, target: defaultBranch, issue: isItsIdea ? thread : undefined, planPull: undefined };
  }

  const { branch, sha } = pull.head;
  const isItsPlan = epicWithBranch(branch, 'plan') === epic;
  return {
    from: branch === epicBranch(epic) ? undefined : { branch, commit: sha },
    target: pull.base.branch,
    issue: isItsPlan ? issueOfIdea(pull.body) : undefined,
    planPull: isItsPlan ? thread : undefined,
  };
}

/** The pull request that the command was given on does not count, because the run takes its work in. */
async function storiesInPulls({ github, thread }: Request, { name, stories }: Epic): Promise<RunOrder['inPulls']> {
  const pulls = (await openPulls(github)).filter(({ number, fromFork }) => !fromFork && number !== thread);

  return stories.flatMap(({ slug }) => {
    const own = pulls.find(({ head }) => head.branch === storyBranch({ epic: name, slug }));
    return own ? { slug, pull: own.number } : [];
  });
}

async function orderFor(
  request: Request,
  epic: Epic,
  named: readonly string[],
): Promise<Omit<RunOrder, 'board' | 'liveTickets' | 'givenUp'>> {
  const { project, defaultBranch, pull, head, thread } = request;
  const marks = await waitingMarks(project, defaultBranch, pull ? undefined : head);

  return {
    ...orderOf(request),
    ...placeOfRun(request, epic.name),
    epic: epic.name,
    thread,
    chosen: named.map((selector) => selectorOf(epic, resolveStory(epic, selector))),
    inPulls: named.length > 0 ? [] : await storiesInPulls(request, epic),
    doneElsewhere: marks
      .filter(({ status }) => status === 'DONE')
      .map((mark) => ({ epic: mark.epic, story: mark.story ?? '' })),
  };
}

async function branchesGivenUp({ github, defaultBranch }: Request, { target, sources }: EpicState): Promise<string[]> {
  const isTargetGone = target !== defaultBranch && !(await branchTip(github, target));
  const givenUp = isTargetGone ? [target] : [];

  for (const { branch } of sources) {
    if (branch !== target && !(await findPullByHead(github, branch))) givenUp.push(branch);
  }
  return givenUp;
}

/** The first board, from the commit that the command was given on. */
async function firstView({ project, github, config, head }: Request, state: EpicState): Promise<RunView> {
  const trailers = (await recentMessages(github, head)).flatMap(readTrailers);
  const files = { files: filesAt(project, head), config, prefix: project.prefix ?? '.', trailers };
  return viewOf(state, await surveyFiles(files, state));
}

/** The reply when no story can start, so that no runner is spent on finding that out. */
function nothingToRun({ state, rows }: RunView): string | undefined {
  const chosen = rows.filter(isChosen);
  if (chosen.some(({ stage, reason }) => stage === 'queued' && reason === null)) return undefined;

  const open = chosen
    .filter(({ stage }) => stage !== 'done')
    .toSorted((a, b) => Number(!a.nextAction) - Number(!b.nextAction));
  if (open.length === 0) return `No run was started: ${inlineCode(state.epic)} has no story left to build there.`;

  const lines = open
    .slice(0, MOST_EXPLAINED)
    .map((row) => `- ${storyName(row)}: ${prose(`${row.detail} ${row.nextAction ?? ''}`).trim()}`);
  return `No run was started, because no story of ${inlineCode(state.epic)} can start.\n\n${lines.join('\n')}`;
}

/** An earlier command that failed halfway may have left a board, which is then used again. */
async function boardFor(request: Request, view: RunView): Promise<{ id: number; isNew: boolean }> {
  const { github, config, thread, markers, id } = request;
  const { epic } = view.state;

  const earlier = markers.epic.findLast((board) => board.epic === epic);
  if (earlier) return { id: earlier.comment.id, isNew: false };

  const text = boardText({ github, workflow: config.converge.workflow, maxCost: config.run['max-cost'] }, view);
  return { id: (await postWithMarker(github, thread, 'epic', { epic, request: id }, text)).comment.id, isNew: true };
}

/** A board that is no longer edited must not look as if it were. */
async function retireBoard({ github, thread }: Request, { epic, board, request }: EpicState): Promise<void> {
  const text = `The run of the epic ${inlineCode(epic)} goes on in #${thread}.`;
  await unlessHidden(editComment(github, board, markerOf('epic', { epic, request }), text));
}

async function begin(
  request: Request,
  epic: Epic,
  named: readonly string[],
  known: StoredState | undefined,
): Promise<CommandOutcome> {
  const { github, thread } = request;
  const before = known?.state;

  const runs = await repositoryRuns(request);
  const liveTickets = (before ? openTickets(before) : []).flatMap((ticket) =>
    before && runOfTicket(runs, before, ticket)?.active ? ticket.number : [],
  );
  if (liveTickets.length === 0) refuseOverParallel(request, runsWithAgents(runs));

  const givenUp = before ? await branchesGivenUp(request, before) : [];
  const order = { ...(await orderFor(request, epic, named)), liveTickets, givenUp, board: 0 };
  const intended = startOrContinue(before, order);
  const view = before ? { state: intended, rows: [] } : await firstView(request, intended);

  if (!before) {
    // The epic's branch may be ahead of this commit, such as after `epicycle run --pr`.
    const reply = nothingToRun(view);
    if (reply && !(await branchTip(github, epicBranch(epic.name)))) return reply;

    await refuseBlockedName(epicBranch(epic.name), (name) => branchTip(github, name));
  }

  const board = before?.thread === thread ? { id: before.board, isNew: false } : await boardFor(request, view);
  const change = (state: EpicState | undefined): EpicState => startOrContinue(state, { ...order, board: board.id });
  const state = await changeState(github, { epic: epic.name, known, writer: writerOf(request) }, change);

  if (board.isNew && state.board !== board.id) await deleteComment(github, board.id);
  if (before && before.thread !== state.thread) await retireBoard(request, before);
  return setGoing(request, state);
}

export async function runEpic(request: Request, requested: RequestedEpic): Promise<CommandOutcome> {
  refuseForkOrClosed(request);
  await requireWorkflowWithTasks(request);
  requireVerify(request);

  const epic = await findEpic(request, requested.epic);
  const known = await readState(request.github, epic.name);
  if (known && isSpent(known.state, request)) return takeUpAgain(request, known.state);
  if (wasOvertakenByCancel(request)) return OVERTAKEN;

  return begin(request, epic, requested.stories, known);
}
