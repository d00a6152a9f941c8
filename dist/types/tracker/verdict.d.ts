export type Verdict = 'approve' | 'request_changes' | 'not_reviewable' | 'blocked';
/** The verdict that `value` leads with. Undefined for a conditional approval, and for anything unknown. */
export declare function readVerdict(value: string): Verdict | undefined;
/** The part of an entry's first line that states a verdict, as in `Plan review APPROVED.` */
export declare function verdictInHeadline(headline: string): string | undefined;
