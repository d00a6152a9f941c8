export type Verdict = 'approve' | 'request_changes' | 'not_reviewable' | 'blocked';
/** The verdict that `value` leads with. Undefined for a conditional approval, and for anything unknown. */
export declare function readVerdict(value: string): Verdict | undefined;
/** Whether `value` is an adverse verdict or a conditional approval, unlike an approval or words that are no verdict. */
export declare function withholdsApproval(value: string): boolean;
/** Whether a bullet under a verdict makes it depend on something. */
export declare function opensCondition(text: string): boolean;
/** The part of an entry's first line that states a verdict, as in `Plan review APPROVED.` */
export declare function verdictInHeadline(headline: string): string | undefined;
