import type { ConvergeConfig } from '../../base/config.js';
import { type LoopInputs, type LoopSettings } from '../../engine/settings.js';
export interface ConvergeInputs extends LoopInputs {
    verify?: string | undefined;
    'require-review'?: boolean | undefined;
    /** Each is `<basename>=<path>`. */
    worktrees?: readonly string[] | undefined;
}
export interface ConvergeSettings extends LoopSettings<ConvergeInputs> {
    verify: string | undefined;
    requireReview: boolean;
    worktrees: readonly string[];
}
/** The flag or input, then the config, then the default. Throws BAD_USAGE. */
export declare function resolveSettings(inputs: ConvergeInputs, config: ConvergeConfig): ConvergeSettings;
