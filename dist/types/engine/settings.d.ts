import type { ConvergeConfig } from '../base/config.js';
import { type AgentInputs } from './passes/agent-settings.js';
import type { RunSettings } from './run.js';
/** Flags or Action inputs, by their names. Undefined and empty text mean absent. */
export interface LoopInputs extends AgentInputs {
    'max-cycles'?: string | number | undefined;
    'pass-timeout'?: string | undefined;
    timeout?: string | undefined;
    'max-cost'?: string | number | undefined;
    'max-tokens'?: string | number | undefined;
    'idle-timeout'?: string | undefined;
    retries?: string | number | undefined;
    'wait-for-limit'?: boolean | undefined;
    note?: string | undefined;
    answer?: string | undefined;
    /** Keeps what an earlier run's overstep changed, and goes on. */
    'accept-changes'?: boolean | undefined;
    'dry-run'?: boolean | undefined;
}
export interface LoopSettings<Inputs extends LoopInputs = LoopInputs> extends RunSettings {
    note: string | undefined;
    answer: string | undefined;
    acceptChanges: boolean;
    dryRun: boolean;
    /** What came from flags or inputs. The command that continues a run repeats it. */
    given: Inputs;
}
export declare function readCycles(value: string | number): number;
/** The flag or input, then the config, then the default. Throws BAD_USAGE. */
export declare function resolveLoopSettings<Inputs extends LoopInputs>(inputs: Inputs, config: ConvergeConfig): LoopSettings<Inputs>;
