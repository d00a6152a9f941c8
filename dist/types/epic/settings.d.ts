import type { Config } from '../base/config.js';
import { type ConvergeInputs, type ConvergeSettings } from '../loops/story/settings.js';
import type { Environment } from '../process/environment.js';
/** The flags of `epicycle run` by name. `max-cost` and `timeout` are the whole epic's. */
export interface EpicInputs extends Omit<ConvergeInputs, 'worktrees'> {
    /** Limits the run to these stories. */
    stories?: readonly string[] | undefined;
    parallel?: string | number | undefined;
    base?: string | undefined;
    setup?: string | undefined;
    'no-verify'?: boolean | undefined;
    pr?: boolean | undefined;
}
export interface EpicSettings {
    /** For each story's `converge`, with that story's own budgets. */
    story: ConvergeSettings;
    stories: readonly string[];
    parallel: number;
    base: string | undefined;
    setup: string | undefined;
    copy: readonly string[];
    /** Whether the operator chose to land stories with no tests. */
    noVerify: boolean;
    pr: boolean;
    maxCost: number | undefined;
    timeoutMs: number;
    /** What came from flags. The command that continues a run repeats it. */
    given: EpicInputs;
}
export interface EpicRequest {
    /** The project, in the operator's checkout. */
    root: string;
    epic: string;
    config: Config;
    /** From `resolveEpicSettings`. */
    settings: EpicSettings;
    /** For git, the agents, the set-up and `verify`. */
    env: Environment;
}
/** The flag, then the config, then the default. Throws BAD_USAGE. */
export declare function resolveEpicSettings(inputs: EpicInputs, { converge, run }: Config): EpicSettings;
export declare const NO_VERIFY_COMMAND: {
    message: string;
    fix: string;
};
export declare function lacksVerify({ story, noVerify }: EpicSettings): boolean;
