// The gate's rules: whether agents may work on a story now, and in which pass. Nothing here reads a file.
import type { TaskCount } from '../contract.js';
import { type Epic, placeOfStory, type Story } from '../epic.js';
import { type OtherEpics, type ResolvedDependency, resolveDependencies } from '../graph/dependencies.js';
import { type PlanReview, readPlanReview } from '../logs/plan-review.js';
import { type Drift, formatPlace, type Place } from '../place.js';
import type { RunLookup, Standing, StandingName } from '../standing/standing.js';
import { readPrTracking } from '../story-file/runtime-sections.js';
import { sectionsTitled, startedSections } from '../story-file/sections.js';
import type { StoryFile } from '../story-file/story-file.js';
import { dependencyDrift, planDrift, storyDrift } from './drift.js';
import { closingCommandOf, commandTarget, type GateAction, wordForTerminal } from './next-action.js';
import * as reject from './rejections.js';

export type Pass = 'claim' | 'resume' | 'review';

/** What `--json` prints. `schemas/gate-result.json` describes each key. */
export interface GateResult {
  decision: 'eligible' | 'rejected' | 'done';
  pass: Pass | null;
  /** A RejectionReason. On the status board, also the code of the error that kept a story from being read. */
  reason: string | null;
  /** Worded for a terminal. */
  nextAction: string;
  epic: string;
  step: string;
  spec: string;
  /** A Status, or the text as written when it is unknown. */
  status: string;
  /** A PlanStatus, or the text as written when it is unknown. Null when the epic records none. */
  plan: string | null;
  drift: string[];
  /** Null unless the story is IN REVIEW or IN PR. */
  standing: StandingName | null;
  layout: string;
  tasks: TaskCount | null;
}

export interface GateOptions {
  /** Reviewers ask for changes on the pull request now, whatever the story's PR Tracking says. */
  changesRequested?: boolean | undefined;
  /** Finds what runs have recorded. Without it, nothing is on record. */
  runs?: RunLookup | undefined;
}

/** A story with its epic and its file. */
export interface LoadedStory {
  epic: Epic;
  story: Story;
  file: StoryFile;
}

export interface GateInput extends LoadedStory, Omit<GateOptions, 'runs'> {
  /** The other epics that a TODO story depends on. */
  others: OtherEpics;
  standing: Standing | undefined;
  /** The id of a planning run that did not accept the approval which the plan's files show. */
  planHeldBy?: string | undefined;
}

export interface GateDecision {
  result: GateResult;
  /** `result.nextAction` as data, for a surface that words it differently. */
  next: GateAction;
  /** What a rejection points at. Otherwise it is where the epic lists the story. */
  place: Place;
  /** `result.drift`, with each file and line apart. */
  drift: Drift[];
  /** `result.standing`, with what it rests on. */
  standing: Standing | undefined;
}

/** What the rules conclude. */
type Ruling = { decision: 'done' } | { decision: 'eligible'; pass: Pass } | reject.Rejection<string>;

/**
 * Approved work should be accepted, and not reviewed again. A resume is still needed when a pull request's reviewers ask
 * for one.
 */
export function needsOnlyAcceptance(pass: Pass | null, standing: StandingName | null | undefined): boolean {
  return pass === 'review' && standing === 'approved';
}

function nextActionOf(epic: Epic, story: Story, ruling: Ruling, standing: Standing | undefined): GateAction {
  const target = commandTarget(epic, story);

  if (ruling.decision === 'rejected') return { kind: ruling.remedy, story: target, advice: ruling.advice };
  if (ruling.decision === 'done') {
    const command = closingCommandOf(epic);
    return command ? { kind: 'close-epic', story: target, command } : { kind: 'none', story: target };
  }

  return { kind: needsOnlyAcceptance(ruling.pass, standing?.name) ? 'accept' : 'converge', story: target };
}

/** Turns a ruling into a full decision. The status board also uses it to reject a story that cannot be read. */
export function decisionOf(
  epic: Epic,
  story: Story,
  ruling: Ruling,
  drift: Drift[] = [],
  standing?: Standing,
): GateDecision {
  const next = nextActionOf(epic, story, ruling, standing);
  const rejection = ruling.decision === 'rejected' ? ruling : undefined;

  const result = {
    decision: ruling.decision,
    pass: ruling.decision === 'eligible' ? ruling.pass : null,
    reason: rejection?.reason ?? null,
    nextAction: wordForTerminal(next),
    epic: epic.name,
    step: story.step,
    spec: story.spec,
    status: story.status ?? story.written.status ?? '',
    plan: story.plan ?? story.written.plan ?? null,
    drift: drift.map((item) => `${item.message} (${formatPlace(item)})`),
    standing: standing?.name ?? null,
    layout: epic.layout,
    tasks: story.tasks ?? null,
  };
  return { result, next, place: rejection?.place ?? placeOfStory(epic, story), drift, standing };
}

function checkPlan(input: LoadedStory, review: PlanReview): reject.Rejection | undefined {
  const { story, file } = input;

  if (story.journal) {
    if (story.journal.unplanned) return reject.planNotReadyInTool(story.journal.unplanned);
    return review.openFinding && reject.planNotApprovedInLog(input, review);
  }

  if (!story.isApprovedInOwnFile) {
    return story.plan === 'PLAN APPROVED' ? undefined : reject.planNotApprovedInEpic(input);
  }

  if (review.approval && !review.openFinding) return undefined;
  const [log] = sectionsTitled(file, 'Plan Review Log');
  return reject.planNotApprovedInLog(input, review, log?.line);
}

/** Whether the plan's files let the story through. A run's record can still hold it back. */
export function hasApprovedPlan(loaded: LoadedStory, review: PlanReview): boolean {
  return checkPlan(loaded, review) === undefined;
}

function ruleOnTodo(input: GateInput, dependencies: readonly ResolvedDependency[]): Ruling {
  const started = startedSections(input.file);
  if (started.length > 0) return reject.statusDrift(input, started);

  const unfinished = dependencies.filter(
    ({ stories, offBoard }) => offBoard || stories.some(({ status }) => status !== 'DONE'),
  );
  if (unfinished.length > 0) return reject.dependencyNotDone(input, unfinished);

  return { decision: 'eligible', pass: 'claim' };
}

function ruleOnPullRequest(input: GateInput): Ruling {
  const tracking = readPrTracking(input.file);
  const wantsChanges = input.changesRequested || tracking?.status === 'changes_requested';

  return wantsChanges ? { decision: 'eligible', pass: 'resume' } : reject.prNotRequestingChanges(input, tracking);
}

/** Applies the rules, in order of precedence. */
export function decide(input: GateInput): GateDecision {
  const { epic, story, file, others, standing } = input;
  const dependencies = story.status === 'TODO' ? resolveDependencies(epic, story, others) : [];
  const drift = [...storyDrift(story, file), ...dependencyDrift(epic, story, dependencies)];
  const conclude = (ruling: Ruling): GateDecision => decisionOf(epic, story, ruling, drift, standing);

  if (story.status === 'DONE') return conclude({ decision: 'done' });
  if (story.status === undefined) return conclude(reject.unknownStatus(input));
  if (story.status === 'BLOCKED') return conclude(reject.storyBlocked(input));

  const review = readPlanReview(file);
  const unapproved = checkPlan(input, review);
  if (unapproved) return conclude(unapproved);
  if (input.planHeldBy) return conclude(reject.planNotAccepted(input, input.planHeldBy));
  drift.push(...planDrift(file, review));

  if (story.status === 'TODO') return conclude(ruleOnTodo(input, dependencies));
  if (story.status === 'IN PR') return conclude(ruleOnPullRequest(input));
  return conclude({ decision: 'eligible', pass: story.status === 'IN REVIEW' ? 'review' : 'resume' });
}
