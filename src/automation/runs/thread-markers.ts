// The state of a thread's runs, kept in the markers of our own comments. It is stored format: add keys, change none.

import { redactSecrets } from '../../base/secrets.js';
import type { GitHub } from '../../github/client.js';
import { type Comment, listComments, ownComments, postComment } from '../../github/comments.js';
import type { Marker } from '../../github/markers.js';
import { ACTIONS_LOGIN } from '../../github/people.js';
import type { StoryId } from '../../plan/story-names.js';
import { isSameStory } from '../../plan/story-names.js';

/** `request` is always the id of the comment that gave the command. */
export interface MarkerData {
  /** The answer to a command that left no other marker. */
  reply: { request: number; cancels?: boolean };
  /** The live board of an epic's run. A job that cannot edit it posts one that `replaces` it. */
  epic: { request: number; epic: string; replaces?: number };
  /** The acknowledgement. It is posted before the dispatch, as a claim, and completed after it. */
  run: StoryId & {
    request: number;
    by: string;
    branch: string;
    commit: string;
    maxCycles: number;
    note: string;
    changesRequested: boolean;
    /** The ids of the reviews and failed checks that the note passed on. Null with live reviews off. */
    feedback: { reviews: number[]; checks: number[] } | null;
    dispatched: boolean;
    /** Null until the run has been found. */
    run: number | null;
  };
  /** A job waits for an answer for as long as this is `open`. */
  question: { run: number; asked: number; open: boolean };
  /** `question` is the id of the question's comment. A null `text` declines. */
  answer: { request: number; question: number; text: string | null };
  /** Says that a run has ended, and that its result could not be fetched. */
  overdue: { run: number; attempt: number };
  report: StoryId & {
    request: number;
    run: number;
    attempt: number;
    /** What `/epic apply` applies. */
    saved: string | null;
    /** How many passes started. */
    passes: number;
    question: string | null;
  };
  /** The acknowledgement of `/epic plan`. Its `slug` is `PLAN_SLUG`, and its `branch` is what the plan is to be merged into. */
  plan: MarkerData['run'] & {
    /** The one story that was named. */
    step: string | null;
    /** Set when the issue is the idea: the time of the command by which a person vouched for its text. */
    ideaSeenAt: string | null;
  };
  'plan-report': MarkerData['report'] & {
    /** Whether the saved plan has what the run was given: its idea, or its note and reviews. */
    written: boolean;
    /** The plan's pull request. */
    pull: number | null;
  };
}

export type MarkerKind = keyof MarkerData;

/** A marker's data, with the comment that holds it. */
export type Posted<Kind extends MarkerKind> = MarkerData[Kind] & { comment: Comment };

/** Each kind, oldest first. */
export type ThreadMarkers = { [Kind in MarkerKind]: Posted<Kind>[] };

/** The keys that a marker cannot do without, and their types. */
const REQUIRED: Record<MarkerKind, Record<string, 'number' | 'string'>> = {
  reply: { request: 'number' },
  epic: { request: 'number', epic: 'string' },
  run: { request: 'number', epic: 'string', slug: 'string', branch: 'string', commit: 'string' },
  question: { run: 'number' },
  answer: { request: 'number', question: 'number' },
  overdue: { run: 'number', attempt: 'number' },
  report: { request: 'number', epic: 'string', slug: 'string', run: 'number', attempt: 'number' },
  plan: { request: 'number', epic: 'string', slug: 'string', branch: 'string', commit: 'string' },
  'plan-report': { request: 'number', epic: 'string', slug: 'string', run: 'number', attempt: 'number' },
};

/** The converge workflow posts these with its own token, whoever handles the comments. */
const POSTED_BY_WORKFLOW: readonly string[] = ['epic', 'question', 'report', 'plan-report'];

/** The longest text that a marker carries. Escaped, it still leaves a comment room for its body. */
export const MAX_MARKER_TEXT = 5000;

export function markerText(text: string): string {
  const redacted = redactSecrets(text);
  return redacted.length > MAX_MARKER_TEXT ? `${redacted.slice(0, MAX_MARKER_TEXT)} […]` : redacted;
}

export function markerOf<Kind extends MarkerKind>(kind: Kind, data: MarkerData[Kind]): Marker {
  const { comment: _, ...stored }: Record<string, unknown> = { ...data };
  return { kind, data: stored };
}

/** Inside a run, `dispatcher` is the login that started it: the app's, when there is one. */
export async function readThreadMarkers(
  github: GitHub,
  thread: number,
  { dispatcher, since }: { dispatcher?: string; since?: string } = {},
): Promise<ThreadMarkers> {
  const markers = Object.fromEntries(Object.keys(REQUIRED).map((kind) => [kind, [] as unknown[]])) as ThreadMarkers;
  const trusted = dispatcher ? [ACTIONS_LOGIN, dispatcher] : [ACTIONS_LOGIN];
  for (const { marker, ...comment } of await ownComments(github, await listComments(github, thread, since), trusted)) {
    if (!Object.hasOwn(REQUIRED, marker.kind)) continue;
    const kind = marker.kind as MarkerKind;
    const { login } = comment.author;
    const isOurs = POSTED_BY_WORKFLOW.includes(kind) || login === dispatcher || login === (await github.login());
    const isWhole = Object.entries(REQUIRED[kind]).every(([key, type]) => typeof marker.data[key] === type);
    if (isOurs && isWhole) (markers[kind] as object[]).push({ ...marker.data, comment });
  }
  return markers;
}

export async function postWithMarker<Kind extends MarkerKind>(
  github: GitHub,
  thread: number,
  kind: Kind,
  data: MarkerData[Kind],
  markdown: string,
): Promise<Posted<Kind>> {
  return { ...data, comment: await postComment(github, thread, markerOf(kind, data), markdown) };
}

/** The epic that the thread last asked to have planned. */
export function plannedEpicOf({ plan }: ThreadMarkers): string | undefined {
  return plan.at(-1)?.epic;
}

/** The acknowledgements of the runs for stories, and of those for plans. */
export function allClaims({ run, plan }: ThreadMarkers): Posted<'run'>[] {
  return [...run, ...plan];
}

export function allReports(markers: ThreadMarkers): Posted<'report'>[] {
  return [...markers.report, ...markers['plan-report']];
}

/** The thread with its planning runs in the place of its stories' runs, so that the same rules can read both. */
export function planningMarkers(markers: ThreadMarkers): ThreadMarkers {
  return { ...markers, run: markers.plan, report: markers['plan-report'] };
}

/** Comments are numbered in order. A first attempt began at its request, and a re-run shortly before its report. */
function placeInTime({ attempt, request, comment }: Posted<'report'>): number {
  return attempt > 1 ? comment.id : request;
}

/** The report of a later run that worked on the story. A report that is posted late says nothing of the present. */
export function laterReport(
  { report: reports }: ThreadMarkers,
  story: StoryId,
  place: number,
): Posted<'report'> | undefined {
  return reports.findLast((other) => isSameStory(other, story) && other.passes > 0 && placeInTime(other) > place);
}

/** The thread's reports, without those that were posted after the report of a later run. */
export function timelyReports(markers: ThreadMarkers): Posted<'report'>[] {
  return markers.report.filter((report, index) => {
    const postedBefore = { ...markers, report: markers.report.slice(0, index) };
    return !laterReport(postedBefore, report, placeInTime(report));
  });
}
