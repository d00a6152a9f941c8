import type { ConvergeConfig } from '../../base/config.js';
import { type LoopInputs, type LoopSettings } from '../../engine/settings.js';
export interface PlanInputs extends LoopInputs {
    /** What to draft. Without it, the plan that the epic has is reviewed. */
    idea?: string | undefined;
    /** The file that `idea` was read from, which the command that continues a run names in its place. */
    from?: string | undefined;
}
export interface PlanSettings extends LoopSettings<PlanInputs> {
    idea: string | undefined;
    /** The project's tests. Planning never runs them, and only tells its agents the command. */
    verify: string | undefined;
}
/** Every pass is given the whole idea, and this is about 25,000 tokens. */
export declare const MAX_IDEA_LENGTH = 100000;
/** The flag, then the config's `converge` section, then the default. */
export declare function resolvePlanSettings(inputs: PlanInputs, config: ConvergeConfig): PlanSettings;
