import type { ConvergeConfig } from '../../../base/config.js';
import type { RecordedStory } from '../../../engine/records/ledger.js';
import type { Contract } from '../../../plan/contract.js';
import type { Epic, Story } from '../../../plan/epic.js';
import type { GateOptions } from '../../../plan/gate/decide.js';
import type { GatedStory, StoryRequest } from '../../../plan/gate/gate.js';
import { type LogEntry } from '../../../plan/logs/entries.js';
import type { Plans } from '../../../plan/plans.js';
import { type ActiveClaim } from '../../../plan/story-file/runtime-sections.js';
import type { StoryFile } from '../../../plan/story-file/story-file.js';
import type { GateView } from '../steps/state.js';
import type { Neighbours, OtherStory } from './neighbours.js';
export interface StoryFacts {
    gate: GateView;
    /** With its emoji, or as written when it is unknown. */
    status: string;
    drift: string[];
    epic: Epic;
    story: Story;
    file: StoryFile;
    otherStories: OtherStory[];
    settings: Neighbours['settings'];
    claim: ActiveClaim | undefined;
    reviews: LogEntry[];
    newestReview: LogEntry | undefined;
    acceptance: string;
    /** For a story in another tool's plan, this takes the place of the Acceptance. */
    contract: Contract | undefined;
    /** The words of the proof matrix and the handoff. Times are left out, so that a new time alone is no change. */
    proofAndHandoff: string;
    /** The words of each Progress Log entry, also without times. */
    progress: Set<string>;
}
/** The words of each line that says more than that the story was picked up. */
export declare function substanceOf(lines: readonly string[]): string[];
export declare function storyFacts(gated: GatedStory, neighbours: Neighbours): Promise<StoryFacts>;
/** Reads a story and its neighbours. `gatePlans` are the plans as the gate should see them, if that is otherwise. */
export declare function readStoryFacts(plans: Plans, config: ConvergeConfig, request: StoryRequest & GateOptions, gatePlans?: Plans): Promise<StoryFacts>;
/** The story under the names that a record gives it. */
export declare function recordedStory({ epic, story }: Pick<StoryFacts, 'epic' | 'story'>): RecordedStory;
