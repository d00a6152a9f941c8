import type { TaskCount } from '../contract.js';
import { type Epic, type Story } from '../epic.js';
import { type OtherEpics } from '../graph/dependencies.js';
import { type PlanReview } from '../logs/plan-review.js';
import { type Drift, type Place } from '../place.js';
import type { RunLookup, Standing, StandingName } from '../standing/standing.js';
import type { StoryFile } from '../story-file/story-file.js';
import { type GateAction } from './next-action.js';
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
type Ruling = {
    decision: 'done';
} | {
    decision: 'eligible';
    pass: Pass;
} | reject.Rejection<string>;
/**
 * Approved work should be accepted, and not reviewed again. A resume is still needed when a pull request's reviewers ask
 * for one.
 */
export declare function needsOnlyAcceptance(pass: Pass | null, standing: StandingName | null | undefined): boolean;
/** Turns a ruling into a full decision. The status board also uses it to reject a story that cannot be read. */
export declare function decisionOf(epic: Epic, story: Story, ruling: Ruling, drift?: Drift[], standing?: Standing): GateDecision;
/** Whether the plan's files let the story through. A run's record can still hold it back. */
export declare function hasApprovedPlan(loaded: LoadedStory, review: PlanReview): boolean;
/** Applies the rules, in order of precedence. */
export declare function decide(input: GateInput): GateDecision;
export {};
