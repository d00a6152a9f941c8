import { type OtherTrackers } from './dependencies.js';
import { type Drift, type Place } from './place.js';
import type { Story } from './story.js';
import type { Tracker, TrackerRow } from './tracker.js';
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
    story: Story;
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
export declare const ALREADY_DONE = "None. Story is already \u2705 DONE.";
/** `<epic> <story>` for a command line. */
export declare function storyArguments(tracker: Tracker, row: TrackerRow): string;
export declare function gateResult(tracker: Tracker, row: TrackerRow, outcome: Pick<GateResult, 'decision' | 'nextAction'> & {
    pass?: Pass;
    reason?: string;
}, drift?: readonly Drift[]): GateResult;
/** The gate's rules, in order of precedence. */
export declare function decide({ tracker, row, story, others, changesRequested }: GateInput): GateDecision;
