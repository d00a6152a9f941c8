import type { OperationalEvent } from './passes/response.js';
export interface VerifyRun {
    command: string;
    /** Where it ran, as people are shown it. Undefined for the root. */
    folder: string | undefined;
    /** Undefined when it was stopped. */
    exitCode: number | undefined;
    /** The end of its output, with secrets redacted. */
    lastLines: readonly string[];
}
export declare class Notebook {
    #private;
    /**
     * Notes friction that an agent reported. Its words are kept as a quotation, unless they steer a review.
     * `pass` names the pass in a sentence, as `the claim in cycle 1` does.
     */
    reported(pass: string, { kind, fact }: OperationalEvent): void;
    /** Replaces the note on the previous `verify`, which was of an older tree. */
    verified(cycle: number, runs: readonly VerifyRun[]): void;
    /** Notes the files that verify writes and git does not ignore. */
    verifyWrites(outputs: readonly string[]): void;
    /**
     * Notes what a review changed. A new file, or one that verify also writes, was probably left by a test run, so the
     * report will suggest ignoring such files.
     */
    reviewChanged({ code, created }: Record<'code' | 'created', readonly string[]>, verifyOutputs: ReadonlySet<string>): void;
    /** Notes the files that a review's findings cite. */
    cited(cycle: number, paths: readonly string[]): void;
    gaveNoResearch(pass: string): void;
    /** A note for the report alone, which no agent sees. */
    remark(text: string): void;
    forAgents(hotspots: readonly string[]): string[];
    forReport(): string[];
    followUps(): string[];
}
