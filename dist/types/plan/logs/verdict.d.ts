export type Verdict = 'approve' | 'request_changes' | 'not_reviewable' | 'blocked';
/** What an entry decides. */
export interface ReadVerdict {
    /** Undefined when the entry states none, one that cannot be read, or an approval that does not count. */
    verdict: Verdict | undefined;
    /** The verdict as the entry words it, also when `verdict` is undefined. Undefined for an entry that is only a note. */
    statedVerdict: string | undefined;
    /** In the Review Log, the line that states the verdict, or that takes an approval back. Otherwise the entry's first. */
    verdictLine: number;
    /** True for an approval of work that counts, but whose remark is not plainly harmless. */
    hasDoubtfulRemark: boolean;
}
/** Patterns for the words of each verdict, in lower case and one space apart. */
export declare const SPELLINGS: readonly [Verdict, string][];
/** A condition stands close to its verdict. Later text is the review's prose. */
export declare const MAX_VERDICT_LENGTH = 500;
/** The verdict that `value` leads with. Undefined for a conditional approval, and for anything unknown. */
export declare const readVerdict: (value: string) => Verdict | undefined;
/** Whether `value` is an adverse verdict or a conditional approval. Words that are no verdict withhold nothing. */
export declare function withholdsApproval(value: string): boolean;
/** Whether a bullet under a verdict makes it depend on something. */
export declare function opensCondition(text: string): boolean;
