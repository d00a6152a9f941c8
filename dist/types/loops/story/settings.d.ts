import type { ConvergeConfig } from '../../base/config.js';
import type { RunSettings } from '../../engine/run.js';
/** Flags or Action inputs, by their names. Undefined and empty text mean absent. */
export interface ConvergeInputs {
    agent?: string | undefined;
    model?: string | undefined;
    reviewer?: string | undefined;
    'reviewer-model'?: string | undefined;
    'agent-command'?: string | undefined;
    verify?: string | undefined;
    'max-cycles'?: string | number | undefined;
    'pass-timeout'?: string | undefined;
    timeout?: string | undefined;
    'max-cost'?: string | number | undefined;
    note?: string | undefined;
    answer?: string | undefined;
    'require-review'?: boolean | undefined;
    /** Keeps what an earlier run's overstep changed, and goes on. */
    'accept-changes'?: boolean | undefined;
    'dry-run'?: boolean | undefined;
    /** Each is `<basename>=<path>`. */
    worktrees?: readonly string[] | undefined;
}
export interface ConvergeSettings extends RunSettings {
    verify: string | undefined;
    note: string | undefined;
    answer: string | undefined;
    requireReview: boolean;
    acceptChanges: boolean;
    dryRun: boolean;
    worktrees: readonly string[];
    /** What came from flags or inputs. The command that continues a run repeats it. */
    given: ConvergeInputs;
}
export declare function readCycles(value: string | number): number;
/** The flag or input, then the config, then the default. Throws BAD_USAGE. */
export declare function resolveSettings(inputs: ConvergeInputs, config: ConvergeConfig): ConvergeSettings;
