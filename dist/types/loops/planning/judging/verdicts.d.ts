import type { Verdict } from '../../../plan/logs/verdict.js';
import type { Comparison } from './compare.js';
import type { StoryPlan } from './plan-facts.js';
export interface StoryVerdict {
    plan: StoryPlan;
    /** An `unsettled` story got no verdict, or an approval that does not count. */
    decision: Verdict | 'unsettled';
    /** Why it is unsettled. It completes the sentence "The review …". */
    lack?: string;
    findings: string[];
    suggestions: string[];
    /** The files that its findings cite. */
    cited: string[];
}
/**
 * A verdict for each story that was under review. A reviewer sees the whole epic, so it may also object to a story that
 * was approved before. It cannot approve one that it was not asked about, since that story has not been checked.
 */
export declare function verdictsOf({ stories }: Comparison, underReview: readonly StoryPlan[]): StoryVerdict[];
