// What a person's command does to an epic's state. These only change data: the next `advance` job acts on it.
import { sortedUnique } from '../../base/text.js';
import { CANCELLED, DECLINED } from './setbacks.js';
import {
  type EpicState,
  type Given,
  NOTHING_USED,
  type Progress,
  progressOf,
  type Source,
  type Ticket,
  withProgress,
} from './state.js';

/** A comment that gives a command. */
export interface Order {
  id: number;
  /** ISO 8601. */
  at: string;
}

export interface RunOrder
  extends Order,
    Pick<EpicState, 'epic' | 'thread' | 'board' | 'chosen' | 'doneElsewhere' | 'inPulls'> {
  /** The head of the pull request that the command was given on, unless that is the epic's own. */
  from: Source | undefined;
  target: string;
  issue: number | undefined;
  planPull: number | undefined;
  /** The tickets whose workflow runs are still going. */
  liveTickets: readonly number[];
  /** The branches that the run would wait for in vain: a deleted target, or a source whose pull request is closed. */
  givenUp: readonly string[];
}

const REMEMBERED_COMMANDS = 100;

function noting(state: EpicState, { id }: Order): EpicState {
  return { ...state, handled: [...state.handled, id].slice(-REMEMBERED_COMMANDS) };
}

/** Whether the command was carried out already, or came before a cancel that overtook it. */
export function isSpent(state: EpicState, { id }: Pick<Order, 'id'>): boolean {
  return state.handled.includes(id) || id < (state.cancelledBy ?? 0);
}

/** A person is there again, so the time budget and the count of runs start anew. The money that is spent stays spent. */
function goingOn(state: EpicState, order: Order): EpicState {
  return {
    ...noting(state, order),
    request: order.id,
    requestedAt: order.at,
    ticketsAtRequest: state.tickets,
    halt: undefined,
    isOver: false,
  };
}

function excusing(state: EpicState, isExcused: (ticket: Ticket) => boolean): EpicState {
  const excuse = <Kind extends Ticket>(ticket: Kind | undefined): Kind | undefined =>
    ticket && isExcused(ticket) ? { ...ticket, isExcused: true } : ticket;

  const stories = state.stories.map((story) => ({ ...story, ticket: excuse(story.ticket) }));
  return { ...state, stories, check: excuse(state.check) };
}

function withNewBudgets(story: Omit<Progress, 'stage' | 'used'>): Progress {
  return { ...story, stage: story.approved ? 'approved' : 'queued', used: NOTHING_USED, setback: undefined };
}

/** A story that has asked would only ask again, so it waits for its answer. */
function retried(story: Progress): Progress {
  return story.stage === 'stuck' && !story.setback?.question
    ? withNewBudgets({ ...story, maxCycles: undefined })
    : story;
}

function newRun(order: RunOrder): EpicState {
  const { epic, thread, board, chosen, from, target, issue, planPull, doneElsewhere, inPulls } = order;
  return {
    version: 1,
    epic,
    thread,
    board,
    request: order.id,
    requestedAt: order.at,
    handled: [order.id],
    chosen,
    target,
    issue,
    planPull,
    sources: [from ?? { branch: target }],
    taken: [],
    doneElsewhere,
    inPulls,
    tickets: 0,
    ticketsAtRequest: 0,
    stories: [],
    isOver: false,
  };
}

/** Naming stories while the run is going adds them, and stops none. */
function chosenAfter({ isOver, chosen }: EpicState, named: readonly string[]): string[] {
  if (isOver) return [...named];
  return chosen.length === 0 || named.length === 0 ? [] : sortedUnique([...chosen, ...named]);
}

/** `/epic run`. */
export function startOrContinue(state: EpicState | undefined, order: RunOrder): EpicState {
  if (!state) return newRun(order);
  if (isSpent(state, order)) return state;

  const { thread, from, doneElsewhere, inPulls, givenUp } = order;
  const excused = excusing(state, ({ number }) => !order.liveTickets.includes(number));
  const target = givenUp.includes(state.target) ? order.target : state.target;
  const stillDue = state.sources.filter(({ branch }) => !givenUp.includes(branch));
  const sources = [...stillDue, ...(from ? [from] : []), { branch: target }];

  return {
    ...goingOn(excused, order),
    thread,
    board: thread === state.thread ? state.board : order.board,
    chosen: chosenAfter(state, order.chosen),
    target,
    issue: state.issue ?? order.issue,
    planPull: order.planPull ?? state.planPull,
    sources: [...new Map(sources.map((source) => [source.branch, source])).values()],
    doneElsewhere,
    inPulls,
    stories: excused.stories.map(retried),
    summary: state.summary?.problem ? undefined : state.summary,
    tested: state.tested?.passed ? state.tested : undefined,
  };
}

/** What a command gives for one story. `isFresh` says that its saved work is discarded. */
export type StoryOrder = Given & Pick<Progress, 'maxCycles'> & { isFresh?: boolean };

/** `/epic answer`, and `/converge` for a story of the run. */
export function continueStory(
  state: EpicState,
  order: Order,
  story: Pick<Progress, 'slug' | 'selector'>,
  { isFresh = false, maxCycles, ...given }: StoryOrder,
): EpicState {
  if (isSpent(state, order)) return state;

  const known = progressOf(state, story.slug);
  const kept = isFresh ? { cost: known?.cost } : known;
  const progress = withNewBudgets({
    ...kept,
    ...story,
    contract: known?.contract ?? '',
    maxCycles,
    given: { ...given, note: given.note ?? (isFresh ? undefined : known?.given.note) },
    approved: isFresh || given.note || given.answer ? undefined : known?.approved,
  });

  // Another command may have started the story since this one looked.
  const hasStarted = known?.ticket !== undefined;
  const continued = hasStarted ? state : withProgress(state, progress);
  const chosen = state.chosen.length === 0 ? [] : sortedUnique([...state.chosen, story.selector]);
  return { ...goingOn(continued, order), chosen };
}

/** Has the run take in the branch that its pull request goes into, before any more stories start. */
export function withTargetDue(state: EpicState): EpicState {
  const isDue = state.sources.some(({ branch }) => branch === state.target);
  return isDue ? state : { ...state, sources: [...state.sources, { branch: state.target }] };
}

/** `/epic decline`. The story stays stuck until someone continues it. */
export function declineQuestion(state: EpicState, order: Order, slug: string): EpicState {
  const story = progressOf(state, slug);
  if (!story?.setback?.question || state.handled.includes(order.id)) return state;

  return withProgress(noting(state, order), { ...story, setback: { ...DECLINED, notice: story.setback.notice } });
}

/** `/epic cancel`. One that a later command has overtaken does nothing. */
export function cancelRun(state: EpicState, order: Order): EpicState {
  if (state.handled.includes(order.id) || order.id < state.request) return state;

  const cancelled = { ...noting(state, order), cancelledBy: order.id };
  return state.isOver ? cancelled : { ...excusing(cancelled, () => true), halt: CANCELLED };
}
