// What an epic's run on GitHub remembers between its workflow runs. The app and the Action both write it, and are
// upgraded apart, so this is stored format: add keys, and change none. Which stories are DONE is not kept here,
// because the epic's branch says that.
import type { Budgets } from '../../engine/budgets.js';
import type { Setback } from '../../epic/setback.js';

/** The leave for one workflow run to do its work. A run whose ticket is no longer in the state does nothing. */
export interface Ticket {
  number: number;
  /** The id of the command that it was issued under. */
  request: number;
  /** ISO 8601. */
  issuedAt: string;
  /** The commit that the run checks out. */
  commit: string;
  /** Set when a person cancelled the run, or it had ended or seemed lost. How it ended is then no setback. */
  isExcused?: boolean | undefined;
  /** When a job first took it for lost, in ISO 8601. */
  missedAt?: string | undefined;
}

export interface StoryTicket extends Ticket {
  /** What the story has left of its own budgets, within what the epic has left. */
  budgets: Omit<Budgets, 'passTimeoutMs'>;
  /** What it has reserved of the epic's cost budget, in US dollars. */
  share?: number | undefined;
}

/** A branch that the epic's branch is to take in. */
export interface Source {
  branch: string;
  /** By default, the branch's tip at that time. */
  commit?: string | undefined;
}

/** What a tested commit holds. The `branch` is the tip itself, and the others are to become the tip. */
export type Subject =
  | { kind: 'branch' }
  | { kind: 'base'; source: Required<Source> }
  | { kind: 'story'; slug: string }
  | { kind: 'summary'; path: string };

export interface CheckTicket extends Ticket {
  subject: Subject;
  /** The tip that the commit was made on. */
  onto: string;
}

/** What a person has given for a story's next run. It is kept until a pass has acted on it. */
export interface Given {
  note?: string | undefined;
  /** The question, with its answer. */
  answer?: string | undefined;
  acceptChanges?: boolean | undefined;
}

export interface Used {
  cycles: number;
  ms: number;
  cost: number;
  tokens: number;
}

/** A story that has begun. */
export interface Progress {
  slug: string;
  /** What names it in a dispatch. */
  selector: string;
  stage: 'queued' | 'working' | 'resuming' | 'approved' | 'stuck' | 'landed';
  /** A hash of what it had to build when it last started. An approval or a question holds while that stays the same. */
  contract: string;
  /** Of the story's own budgets, since a person last continued it. */
  used: Used;
  /** Set when the command that continued it gave `MAX_CYCLES`. */
  maxCycles?: number | undefined;
  /** In all. Undefined until a cost is known. */
  cost?: number | undefined;
  given: Given;
  ticket?: StoryTicket | undefined;
  /** Its newest workflow run with an agent. */
  run?: number | undefined;
  /** The commit of its saved work that was approved. */
  approved?: string | undefined;
  /** Why it needs an agent again: a sentence for people, and a note for the agents. */
  sentBack?: { detail: string; note?: string | undefined } | undefined;
  /** The files in which a merge has left it conflict markers. */
  conflicts?: string[] | undefined;
  /** Why it is stuck. `notice` names the comment that says so. */
  setback?: (Setback & { notice: string }) | undefined;
}

export interface EpicState {
  version: 1;
  epic: string;
  thread: number;
  /** The id of the board's comment. */
  board: number;
  /** The id of the newest comment that set the run going, and its time. The time budget counts from then. */
  request: number;
  requestedAt: string;
  /** The ids of the last commands, so that none is carried out twice. */
  handled: number[];
  /** The id of the newest `/epic cancel`. */
  cancelledBy?: number | undefined;

  /** The stories that were named. With none, all are chosen. */
  chosen: string[];
  /** The branch that the pull request goes into. */
  target: string;
  /** The issue that the plan came from, and the plan's own pull request. */
  issue?: number | undefined;
  planPull?: number | undefined;
  /** The branches that have yet to be taken in, and the commits of those that were. */
  sources: Source[];
  taken: Required<Source>[];
  /** The stories whose DONE waits in the rolling pull request. */
  doneElsewhere: { epic: string; story: string }[];
  /** The stories that had a pull request of their own at the last `/epic run`, and that it did not name. */
  inPulls?: { slug: string; pull: number }[] | undefined;

  /** The number of the newest ticket, and what it was at the newest command. */
  tickets: number;
  ticketsAtRequest: number;
  /** In US dollars, over all commands. Undefined until a cost is known. */
  spent?: number | undefined;

  stories: Progress[];
  /** The one test that is going on. */
  check?: CheckTicket | undefined;
  /** Names a test that has failed once, and gets a second try. */
  failedOnce?: string | undefined;
  /** The newest test of a tip. */
  tested?: { commit: string; passed: boolean; run: number } | undefined;
  /** What came of the summary for this tip: its path, or a sentence on why there is none. */
  summary?: { tip: string; path?: string | undefined; problem?: string | undefined } | undefined;

  /** What keeps stories from starting. With `freezes`, nothing lands either. */
  halt?: (Setback & { freezes?: boolean | undefined }) | undefined;
  /** Whether nothing is going on, and nothing more can begin without a person. */
  isOver: boolean;
}

export const NOTHING_USED: Used = { cycles: 0, ms: 0, cost: 0, tokens: 0 };

export function progressOf({ stories }: EpicState, slug: string): Progress | undefined {
  return stories.find((story) => story.slug === slug);
}

export function withProgress(state: EpicState, progress: Progress): EpicState {
  const isKnown = progressOf(state, progress.slug) !== undefined;
  if (!isKnown) return { ...state, stories: [...state.stories, progress] };

  return { ...state, stories: state.stories.map((story) => (story.slug === progress.slug ? progress : story)) };
}

/** The first cause stays, unless the new one stops more. */
export function withHalt(state: EpicState, halt: NonNullable<EpicState['halt']>): EpicState {
  const isNews = !state.halt || (halt.freezes && !state.halt.freezes);
  return isNews ? { ...state, halt } : state;
}

export function withSetback(state: EpicState, progress: Progress, setback: Setback): EpicState {
  const notice = `stuck-${state.request}-${state.tickets}-${progress.slug}`;
  const stuck = withProgress(state, {
    ...progress,
    stage: 'stuck',
    ticket: undefined,
    setback: { ...setback, notice },
  });
  return setback.haltsEpic ? withHalt(stuck, { ...setback, question: undefined }) : stuck;
}

/** The story loses its approval, and gets an agent again. */
export function withSentBack(state: EpicState, progress: Progress, sentBack: Progress['sentBack']): EpicState {
  return withProgress(state, { ...progress, stage: 'resuming', approved: undefined, sentBack });
}

export function openTickets({ stories, check }: EpicState): Ticket[] {
  return [...stories.flatMap(({ ticket }) => ticket ?? []), ...(check ? [check] : [])];
}
