import { type TextAt } from '../../markdown/field-values.js';
import { type StorySection } from './sections.js';
import type { StoryFile } from './story-file.js';
export interface Worktree {
    /** The repository's base name. For the older `Worktree: <path>` form, the last part of the path. */
    name: string;
    path: string;
    line: number;
}
export interface ActiveClaim extends StorySection {
    claimedAt: string | undefined;
    claimedBy: string | undefined;
    scope: string | undefined;
    worktrees: Worktree[];
    mainTreeTargets: string[];
}
/** Each list holds the label's own value and the bullets below it. */
export interface SessionHandoff extends StorySection {
    status: string | undefined;
    whatChanged: TextAt[];
    testsRun: TextAt[];
    remainingWork: TextAt[];
    nextStep: TextAt[];
}
declare const PR_STATUSES: readonly ["open", "changes_requested", "approved", "merged", "closed"];
export type PrStatus = (typeof PR_STATUSES)[number];
export interface PrTracking extends StorySection {
    url: string | undefined;
    status: PrStatus | undefined;
    /** Of the `PR status` field. */
    statusLine: number | undefined;
}
export declare function readActiveClaim(story: StoryFile): ActiveClaim | undefined;
export declare function readSessionHandoff(story: StoryFile): SessionHandoff | undefined;
export declare function readPrTracking(story: StoryFile): PrTracking | undefined;
export {};
