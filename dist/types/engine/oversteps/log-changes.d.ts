import { type LogEntry } from '../../plan/logs/entries.js';
import type { Verdict } from '../../plan/logs/verdict.js';
import type { StoryFile } from '../../plan/story-file/story-file.js';
/** A story's file, with the entries of the log in question. */
export interface Logged {
    file: StoryFile;
    reviews: readonly LogEntry[];
}
export interface LogChanges {
    added: LogEntry[];
    /** Earlier entries that now decide something else. */
    rewritten: LogEntry[];
    removed: LogEntry[];
    /** The approvals that came back from a commit. `withoutOldApprovals` finds them. */
    broughtBack?: LogEntry[];
}
export declare function decisionChanges(before: Logged, after: Logged): LogChanges;
export declare function joinChanges(all: readonly LogChanges[]): LogChanges;
export declare function hasApproval(entries: readonly LogEntry[]): boolean;
/**
 * `changes` without the approvals of attempts that failed, since they never finished their review. Their objections
 * stand. `lastAttempt` has the entries that the pass's last attempt added.
 */
export declare function withApprovalsOf(lastAttempt: readonly LogEntry[], changes: LogChanges): LogChanges;
export interface Review {
    decision: Verdict;
    /** Whether it is an approval that records its risk lenses and finding closure. */
    evidence: boolean;
    /** Whether it is an approval with a remark that might be a condition. */
    isDoubtful: boolean;
    /** What the review added to the Review Log. */
    entries: readonly LogEntry[];
}
export interface NewReview extends Review {
    /** The files that its findings cite. */
    cited: string[];
    /** Why it is not taken as written. */
    remark: string | undefined;
}
/** The decision of the review pass that made these changes. If it added several, the worst one counts. */
export declare function newReview(changes: LogChanges): NewReview;
