import { type LogEntry } from '../tracker/logs.js';
import type { Review } from './state.js';
import { type StoryFacts } from './story-facts.js';
export interface LogChanges {
    added: LogEntry[];
    /** Earlier entries that now decide something else. */
    rewritten: LogEntry[];
    removed: LogEntry[];
}
export declare function decisionChanges(before: StoryFacts, after: StoryFacts): LogChanges;
/** Whether moving, redating or removing decisions has put an approval on top, where `epicycle done` would accept it. */
export declare function promotesApproval(before: StoryFacts, after: StoryFacts): boolean;
/** `Addressed the request_changes findings` names a decision in order to answer it. */
export declare function isReply({ verdict, headline, fields }: LogEntry): boolean;
export interface NewReview extends Review {
    /** The files that its findings cite. */
    cited: string[];
    /** Why it is not taken as written. */
    remark: string | undefined;
}
/** The decision of the review pass that made these changes. */
export declare function newReview({ added, rewritten }: LogChanges): NewReview;
