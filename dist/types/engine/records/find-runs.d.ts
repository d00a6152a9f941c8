import { EpicycleError } from '../../base/errors.js';
import type { Ledger } from './ledger.js';
import type { RunRecord } from './record.js';
/** What every loop's report has. */
export interface ReportHead {
    result: string;
    spec: string;
    durationMs: number;
    costUsd: number | null;
}
/** What `epicycle runs --json` prints of one run. */
export interface RunSummary {
    id: string;
    epic: string;
    step: string;
    result: string;
    /** UNFINISHED for a run that is still going, or was killed. */
    reason: string;
    startedAt: string;
    durationMs: number;
    costUsd: number | null;
}
export interface RunFilter {
    epic?: string | undefined;
    /** A step, a spec or a slug. */
    story?: string | undefined;
}
/** Newest first. The plan is not read, so the runs of a story that is gone are still found. */
export declare function listRuns<Report extends ReportHead>(ledger: Ledger, filter?: RunFilter, onDamaged?: (error: EpicycleError) => void): RunRecord<Report>[];
export declare function summaryOf({ id, epic, step, reason, startedAt, report }: RunRecord<ReportHead>): RunSummary;
/** The one of `ids` that starts with `given`. Throws RUN_NOT_FOUND or AMBIGUOUS_RUN. */
export declare function resolveId(given: string, ids: readonly string[]): string;
/** `given` is an id, the start of one, or `last`. */
export declare function findRun<Report extends ReportHead>(ledger: Ledger, given: string): RunRecord<Report>;
