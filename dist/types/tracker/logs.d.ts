import { type LineRange } from '../markdown/document.js';
import { type FieldAt } from '../markdown/fields.js';
import { type TextAt } from './labelled.js';
import { type EntryRange } from './log-ranges.js';
import type { Story } from './story.js';
import { type Verdict } from './verdict.js';
export type LogTitle = 'Progress Log' | 'Review Log' | 'Plan Review Log';
/** As a range, it is the entry's lines. */
export interface LogEntry extends LineRange {
    line: number;
    /** The whole entry as written, bullet included. */
    text: string;
    /** The first line, without its bullet and timestamp. */
    headline: string;
    /** As written. */
    timestamp: string | undefined;
    time: number | undefined;
    /** Undefined when the entry states none, an unknown one, or an approval with a condition. */
    verdict: Verdict | undefined;
    /** The verdict as the entry words it, also when `verdict` is undefined. */
    statedVerdict: string | undefined;
    riskLenses: string | undefined;
    findingClosure: string | undefined;
    hasRiskEvidence: boolean;
    keyFindings: TextAt[];
    fields: FieldAt[];
}
/** What an entry's first line tells. That is enough to order a log, so a reader can skip the entries that it does not need. */
export interface LogHead extends Pick<LogEntry, 'headline' | 'timestamp' | 'time'> {
    range: EntryRange;
    title: LogTitle;
}
/** The heads of the log's entries, in file order. */
export declare function readLogHeads(story: Story, title: LogTitle): LogHead[];
export declare function readEntry({ document }: Story, { range, title, headline, timestamp, time }: LogHead): LogEntry;
/** The log's entries in file order. `chronological` sorts them. */
export declare function readLog(story: Story, title: LogTitle): LogEntry[];
/** `entries` are in file order. */
export declare function newestEntry(entries: readonly LogEntry[]): LogEntry | undefined;
/** The newest Review Log entry that states a verdict. One that states none is a note. */
export declare function newestReview(story: Story): LogEntry | undefined;
export declare function approvesWithEvidence(entry: LogEntry | undefined): boolean;
