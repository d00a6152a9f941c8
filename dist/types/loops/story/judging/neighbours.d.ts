import type { ConvergeConfig } from '../../../base/config.js';
import type { Contract } from '../../../plan/contract.js';
import type { Epic, Story } from '../../../plan/epic.js';
import type { GatedStory } from '../../../plan/gate/gate.js';
import type { Plans } from '../../../plan/plans.js';
import { type StoryFile } from '../../../plan/story-file/story-file.js';
export interface OtherStory {
    /** As a dependency would name it: `02`, or `core 06`. */
    name: string;
    epic: Epic;
    story: Story;
    /** Its file. It is parsed only once it has changed, since a project can have thousands. */
    bytes: Uint8Array | undefined;
    /** For a story in another tool's plan, unless it cannot be read. */
    contract: Contract | undefined;
}
export interface Neighbours {
    /** The other stories of every epic. */
    stories: OtherStory[];
    /** What the config and each pass's instructions say, by path. Formatting and the config's comments are left out. */
    settings: Map<string, string>;
}
export declare function fileOf({ story, bytes }: OtherStory): StoryFile | undefined;
export declare function readNeighbours(plans: Plans, own: GatedStory, config: ConvergeConfig): Promise<Neighbours>;
