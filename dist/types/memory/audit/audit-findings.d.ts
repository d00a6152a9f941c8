import type { EpicycleError } from '../../base/errors.js';
export interface Finding {
    code: string;
    file: string;
    line: number | null;
    message: string;
    fix: string;
}
type Fault = Pick<Finding, 'code' | 'message' | 'fix'>;
export declare const FAULTS: {
    summaryMissing: () => Fault;
    summaryStale: (epicId: string, usedFallback: boolean) => Fault;
    otherVersion: () => Fault;
    earlierEdition: () => Fault;
    reformatted: () => Fault;
    archived: () => Fault;
    summaryWithoutEntry: (index: string) => Fault;
    entryWithoutSummary: (path: string) => Fault;
    entryRepeated: () => Fault;
    unknownSuccessor: (successor: string) => Fault;
    invalidFrontMatter: (epicId: string, problems: readonly string[]) => Fault;
    sectionMissing: (epicId: string, title: string) => Fault;
    tooLong: (lines: number) => Fault;
};
export declare function findingAt({ code, message, fix }: Fault, file: string, line?: number | null): Finding;
export declare function findingOfError(error: EpicycleError, fallbackFile: string): Finding;
/** Runs one check. A file that cannot be read becomes a finding, and the other checks still run. */
export declare function guarded(file: string, check: () => Promise<Finding[]> | Finding[]): Promise<Finding[]>;
export {};
