import type { AgentName, ConvergeConfig } from '../base/config.js';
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
    'dry-run'?: boolean | undefined;
    /** Each is `<basename>=<path>`. */
    worktrees?: readonly string[] | undefined;
}
/** Who works. With neither `name` nor `command`, the first agent on PATH. */
export interface AgentChoice {
    name: AgentName | undefined;
    command: string | undefined;
    model: string | undefined;
}
export interface ConvergeSettings {
    implementer: AgentChoice;
    reviewer: AgentChoice;
    verify: string | undefined;
    maxCycles: number;
    passTimeoutMs: number;
    timeoutMs: number;
    maxCost: number | undefined;
    note: string | undefined;
    answer: string | undefined;
    requireReview: boolean;
    dryRun: boolean;
    boardLimit: number;
    worktrees: readonly string[];
    /** What came from flags or inputs. The command that continues a run repeats it. */
    given: ConvergeInputs;
}
export declare const MOST_CYCLES = 50;
export declare function readCycles(value: string | number): number;
/** The flag or input, then the config, then the default. Throws BAD_USAGE. */
export declare function resolveSettings(inputs: ConvergeInputs, config: ConvergeConfig): ConvergeSettings;
