import type { Changes } from './judge.js';
import type { OperationalEvent } from './response.js';
export interface VerifyRun {
    command: string;
    /** As shown to people. Undefined for the root. */
    folder: string | undefined;
    /** Undefined when it was stopped. */
    exitCode: number | undefined;
    /** With secrets redacted. */
    lastLines: readonly string[];
}
export declare class Notebook {
    #private;
    /** `pass` is such as `the claim in cycle 1`. The agent's words stay a quotation, and go if they steer. */
    reported(pass: string, { kind, fact }: OperationalEvent): void;
    /** Replaces the note on the previous `verify`, which was of an older tree. */
    verified(cycle: number, runs: readonly VerifyRun[]): void;
    verifyWrites(outputs: readonly string[]): void;
    /** New files, and those that verify writes too, are more likely left by a test run than by an edit. */
    reviewChanged({ code, created }: Changes, verifyOutputs: ReadonlySet<string>): void;
    /** The files that a review's findings cite. */
    cited(cycle: number, paths: readonly string[]): void;
    gaveNoResearch(pass: string): void;
    /** For the report alone. */
    remark(text: string): void;
    forAgents(hotspots: readonly string[]): string[];
    forReport(): string[];
    followUps(): string[];
}
