import { type PlanFormat } from '../../layouts/planning.js';
import type { Contract } from '../../plan/contract.js';
import type { Story } from '../../plan/epic.js';
import type { LoadedStory } from '../../plan/gate/decide.js';
import type { StoryFile } from '../../plan/story-file/story-file.js';
export interface PlanPrints {
    /** A hash of all that a review of the story judges. No two stories have the same. */
    text: string;
    /** The same without what it shares with other stories, such as a design. */
    ownText: string;
}
export declare function planPrintsOf(format: PlanFormat, story: Story, file: StoryFile, contract: Contract | undefined): PlanPrints;
export declare function readPlanPrints({ epic, story, file }: LoadedStory): Promise<PlanPrints>;
