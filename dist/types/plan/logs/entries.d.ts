import { type LineRange, type MarkdownDocument } from '../../markdown/document.js';
import { type TextAt } from '../../markdown/field-values.js';
import { type FieldAt } from '../../markdown/fields.js';
import type { StoryFile } from '../story-file/story-file.js';
import { type EntryRange } from './ranges.js';
import type { ReadVerdict } from './verdict.js';
export type LogTitle = 'Progress Log' | 'Review Log' | 'Plan Review Log';
/** One entry of a log. `start` and `end` cover all of its lines. */
export interface LogEntry extends LineRange, ReadVerdict {
    line: number;
    /** The whole entry as written, bullet included. */
    text: string;
    /** The first line, without its bullet and timestamp. */
    headline: string;
    /** As written. */
    timestamp: string | undefined;
    time: number | undefined;
    riskLenses: string | undefined;
    findingClosure: string | undefined;
    hasRiskEvidence: boolean;
    keyFindings: TextAt[];
    /** What the reviewer advises without asking for it, from labels such as `Suggestions` and `Nits`. */
    suggestions: TextAt[];
    fields: FieldAt[];
}
export declare function isEvidence(text: string): boolean;
/** What an entry's first line tells. That is enough to order a log, so a reader can skip the entries that it does not need. */
export interface LogHead extends Pick<LogEntry, 'headline' | 'timestamp' | 'time'> {
    document: MarkdownDocument;
    range: EntryRange;
    title: LogTitle;
}
/** The heads of the log's entries, in file order. */
export declare function readLogHeads(story: StoryFile, title: LogTitle): LogHead[];
/** Whether an entry of the Plan Review Log approves the plan. That is far quicker to find out than all that it says. */
export declare function approvesPlan(head: LogHead): boolean;
export declare function readEntry(head: LogHead): LogEntry;
/** The log's entries in file order. `chronological` sorts them. */
export declare function readLog(story: StoryFile, title: LogTitle): LogEntry[];
/** The newest entry that states a verdict. One that states none is a note. */
export declare function newestDecision(entries: readonly LogEntry[]): LogEntry | undefined;
/** As `newestDecision` of the Review Log, but it reads back from the newest entry, and no further than it must. */
export declare function newestReview(story: StoryFile): LogEntry | undefined;
export declare function approvesWithEvidence(entry: LogEntry | undefined): boolean;
/** The line that decides, as it is written. A verdict that takes several lines is joined into one. */
export declare function quoteVerdict({ document }: StoryFile, { verdictLine, statedVerdict }: LogEntry): string;
