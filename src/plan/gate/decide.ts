import { shellQuote } from '../../base/text.js';
import type { Tracker, TrackerRow } from '../../layouts/tracker/tracker.js';
import { type OtherTrackers, type ResolvedDependency, resolveDependencies } from '../graph/dependencies.js';
import { selectorOf } from '../graph/resolve.js';
import { type PlanReview, readPlanReview } from '../logs/plan-review.js';
import { type Drift, formatPlace, type Place } from '../place.js';
import { readPrTracking } from '../story-file/runtime-sections.js';
import { sectionsTitled, startedSections } from '../story-file/sections.js';
import type { StoryFile } from '../story-file/story-file.js';
import { dependencyDrift, planDrift, storyDrift } from './drift.js';
import * as reject from './rejections.js';

export type Pass = 'claim' | 'resume' | 'review';

/** What `--json` prints. `schemas/gate-result.json` describes each key. */
export interface GateResult {
  decision: 'eligible' | 'rejected' | 'done';
  pass: Pass | null;
  /** A RejectionReason. On a board, also the code of the error that kept a story from being read. */
  reason: string | null;
  nextAction: string;
  epic: string;
  step: string;
  spec: string;
  /** A Status, or the cell as written when it is unknown. */
  status: string;
  /** A Plan, or the cell as written when it is unknown. Null without a Plan column. */
  plan: string | null;
  drift: string[];
}

export interface GateOptions {
  /** Reviewers ask for changes on the pull request now, whatever the story's PR Tracking says. */
  changesRequested?: boolean | undefined;
}

export interface GateInput extends GateOptions {
  tracker: Tracker;
  row: TrackerRow;
  story: StoryFile;
  /** The trackers of the epics that a TODO story depends on. */
  others?: OtherTrackers | undefined;
}

export interface GateDecision {
  result: GateResult;
  /** What a rejection points at. Otherwise the story's row. */
  place: Place;
  /** `result.drift`, with each file and line apart. */
  drift: Drift[];
}

export const ALREADY_DONE = 'None. Story is already ✅ DONE.';

/** `<epic> <story>` for a command line. */
export function storyArguments(tracker: Tracker, row: TrackerRow): string {
  return `${shellQuote(tracker.epic)} ${shellQuote(selectorOf(tracker, row))}`;
}

export function gateResult(
  tracker: Tracker,
  row: TrackerRow,
  outcome: Pick<GateResult, 'decision' | 'nextAction'> & { pass?: Pass; reason?: string },
  drift: readonly Drift[] = [],
): GateResult {
  return {
    decision: outcome.decision,
    pass: outcome.pass ?? null,
    reason: outcome.reason ?? null,
    nextAction: outcome.nextAction,
    epic: tracker.epic,
    step: row.step,
    spec: row.spec,
    status: row.status ?? row.written.status ?? '',
    plan: row.plan ?? row.written.plan ?? null,
    drift: drift.map((item) => `${item.message} (${formatPlace(item)})`),
  };
}

function checkPlan(subject: reject.Subject, review: PlanReview): reject.Rejection | undefined {
  const { row, story } = subject;
  if (row.written.plan !== undefined)
    return row.plan === 'PLAN APPROVED' ? undefined : reject.planCellNotApproved(subject);
  if (review.approval && !review.openFinding) return undefined;
  return reject.planLogNotApproved(subject, review, sectionsTitled(story, 'Plan Review Log')[0]?.line);
}

function checkTodo(subject: reject.Subject, dependencies: readonly ResolvedDependency[]): reject.Rejection | undefined {
  const started = startedSections(subject.story);
  if (started.length > 0) return reject.statusDrift(subject, started);
  const waitingFor = dependencies.filter(({ rows }) => rows.some(({ status }) => status !== 'DONE'));
  return waitingFor.length > 0 ? reject.dependencyNotDone(subject, waitingFor) : undefined;
}

function checkPr(subject: reject.Subject, changesRequested = false): reject.Rejection | undefined {
  const tracking = readPrTracking(subject.story);
  if (changesRequested || tracking?.status === 'changes_requested') return undefined;
  return reject.prNotRequestingChanges(subject, tracking);
}

/** The gate's rules, in order of precedence. */
export function decide({ tracker, row, story, others = new Map(), changesRequested }: GateInput): GateDecision {
  const subject = { tracker, row, story, args: storyArguments(tracker, row) };
  const dependencies = row.status === 'TODO' ? resolveDependencies(tracker, row, others) : [];
  const drift = [...storyDrift(row, story), ...dependencyDrift(tracker, row, dependencies)];
  const conclude = (
    outcome: Parameters<typeof gateResult>[2],
    place = { file: tracker.path, line: row.line },
  ): GateDecision => ({
    result: gateResult(tracker, row, outcome, drift),
    place,
    drift,
  });
  const rejected = (rejection: reject.Rejection): GateDecision =>
    conclude({ decision: 'rejected', reason: rejection.reason, nextAction: rejection.nextAction }, rejection.place);
  const eligible = (pass: Pass, unless?: reject.Rejection): GateDecision =>
    unless
      ? rejected(unless)
      : conclude({ decision: 'eligible', pass, nextAction: `epicycle converge ${subject.args}` });

  if (row.status === 'DONE') return conclude({ decision: 'done', nextAction: ALREADY_DONE });
  if (row.status === undefined) return rejected(reject.unknownStatus(subject));
  if (row.status === 'BLOCKED') return rejected(reject.storyBlocked(subject));
  const review = readPlanReview(story);
  const unapproved = checkPlan(subject, review);
  if (unapproved) return rejected(unapproved);
  drift.push(...planDrift(story, review));
  if (row.status === 'TODO') return eligible('claim', checkTodo(subject, dependencies));
  if (row.status === 'IN PR') return eligible('resume', checkPr(subject, changesRequested));
  return eligible(row.status === 'IN REVIEW' ? 'review' : 'resume');
}
