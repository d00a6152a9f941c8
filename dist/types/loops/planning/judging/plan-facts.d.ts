import type { ConvergeConfig } from '../../../base/config.js';
import { type EpicycleError } from '../../../base/errors.js';
import { type PlanPrints } from '../../../engine/records/plan-prints.js';
import { type PlanProblem, type PlanTarget } from '../../../layouts/planning.js';
import type { Contract } from '../../../plan/contract.js';
import { type Epic, type Story } from '../../../plan/epic.js';
import { type LoadedStory } from '../../../plan/gate/decide.js';
import { type LogEntry } from '../../../plan/logs/entries.js';
import type { Plans } from '../../../plan/plans.js';
import { type StoryFile } from '../../../plan/story-file/story-file.js';
export interface StoryPlan extends PlanPrints {
    epic: Epic;
    story: Story;
    /** It is empty when the story has no file that can be read. */
    file: StoryFile;
    contract: Contract | undefined;
    /** The entries of its Plan Review Log. */
    reviews: LogEntry[];
    /** A hash of `text` together with what the files say of its approval. */
    state: string;
    /** Whether the files say that a review approved it. */
    isApproved: boolean;
    /** Whether the gate would let its plan through. Another tool's plan needs no review for that. */
    opensGate: boolean;
    hasOpenFinding: boolean;
}
export interface PlanFacts extends PlanTarget {
    /** Undefined before a draft has written it, and when it cannot be read. */
    epic: Epic | undefined;
    fault: EpicycleError | undefined;
    stories: StoryPlan[];
    /** What the plan was drafted from, as its folder keeps it. */
    idea: string | undefined;
    /** A hash of what each file of the plan says, by path. The stories' own files are left out. */
    documents: Map<string, string>;
    /** The same for each other epic that shares a file with this one, by name. */
    neighbours: Map<string, string>;
    settings: Map<string, string>;
    problems: PlanProblem[];
}
export declare function approvalOf(loaded: LoadedStory): Pick<StoryPlan, 'isApproved' | 'opensGate' | 'hasOpenFinding'>;
/** An epic that is missing or cannot be read is no error here, since a draft may leave it so. */
export declare function readPlanFacts(plans: Plans, config: ConvergeConfig, target: PlanTarget): Promise<PlanFacts>;
export declare function isOpen({ story }: StoryPlan): boolean;
