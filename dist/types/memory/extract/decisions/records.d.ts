export interface Decision {
    /** The heading or id that names it. */
    subject: string;
    choice: string;
    why: string;
    consequence: string;
    /** The name of the listed option that it picks. */
    option?: string;
    /** The status of its section, where that says that it does not hold. */
    status?: string | undefined;
}
export interface Alternative {
    /** The heading or cell that names it. Empty when the text does. */
    name: string;
    /** What it is, and what speaks against it. */
    text: string;
    /** Set when its list cannot speak for it. */
    isInDoubt?: boolean;
    /** Set when a table weighs it. `text` then has only the cons, which do not explain a winner. */
    weighing?: Weighing;
}
export interface Weighing {
    /** The option's text without its cons. */
    description: string;
    pros: string;
    cons: string;
}
/**
 * What a list's heading or label says of its entries. `rejected` ones all lost. `displaced` ones stand under a
 * decision's own label, so they lost to it. `alternatives` may include the winner, and `options` usually do.
 */
export type ListKind = 'rejected' | 'displaced' | 'alternatives' | 'options';
export interface OptionList {
    kind: ListKind;
    entries: Alternative[];
    /** The decision that they were weighed for, where the file's structure shows it. */
    decision?: Decision | undefined;
}
export interface Choices {
    decisions: Decision[];
    lists: OptionList[];
    /** The lines of the headings under which a decision label has no value. */
    emptyLabels: number[];
}
export type Verdict = 'rejected' | 'considered' | 'out of scope';
export interface JudgedAlternative extends Alternative {
    verdict: Verdict;
    /** The decision whose record it is part of. A rejected alternative lost to it. */
    decision: Decision | undefined;
}
export interface Records {
    decisions: Decision[];
    alternatives: JudgedAlternative[];
    emptyLabels: number[];
}
export declare function mergeChoices(all: readonly Partial<Choices>[]): Choices;
