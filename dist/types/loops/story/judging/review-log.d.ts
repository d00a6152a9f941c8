import { type LogEntry } from '../../../plan/logs/entries.js';
import type { Review } from '../steps/state.js';
import type { StoryFacts } from './story-facts.js';
export interface LogChanges {
    added: LogEntry[];
    /** Earlier entries that now decide something else. */
    rewritten: LogEntry[];
    removed: LogEntry[];
}
export declare function decisionChanges(before: StoryFacts, after: StoryFacts): LogChanges;
/** Whether moving, redating or removing decisions has put an approval on top, where `epicycle done` would accept it. */
export declare function promotesApproval(before: StoryFacts, after: StoryFacts): boolean;
/** Whether an entry names a decision only to answer it, as `Addressed the request_changes findings` does. */
export declare function isReply({ verdict, headline, fields }: LogEntry): boolean;
export interface NewReview extends Review {
    /** The files that its findings cite. */
    cited: string[];
    /** Why it is not taken as written. */
    remark: string | undefined;
}
/** The decision of the review pass that made these changes. If it added several, the worst one counts. */
export declare function newReview(changes: LogChanges): NewReview;
