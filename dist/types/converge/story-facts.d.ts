import type { GatedStory } from '../tracker/gate.js';
import { type LogEntry } from '../tracker/logs.js';
import { type ActiveClaim } from '../tracker/runtime-sections.js';
import type { Story } from '../tracker/story.js';
import type { TrackerRow } from '../tracker/tracker.js';
import type { Neighbours, OtherRow } from './neighbours.js';
import type { GateView } from './state.js';
export interface StoryFacts {
    gate: GateView;
    /** As a tracker shows it. */
    status: string;
    drift: string[];
    row: TrackerRow;
    otherRows: OtherRow[];
    story: Story;
    claim: ActiveClaim | undefined;
    reviews: LogEntry[];
    newestReview: LogEntry | undefined;
    /** Each approval in a Plan Review Log, with its file. */
    planApprovals: string[];
    acceptance: string;
    /** These two hold no times, so that a refreshed one is no change. */
    proofAndHandoff: string;
    progress: Set<string>;
}
/** The words of `text`, without its times and markup. */
export declare function timelessKey(text: string): string;
/** The words of each line that says more than that the story was picked up. */
export declare function substanceOf(lines: readonly string[]): string[];
export declare function storyFacts(gated: GatedStory, neighbours: Neighbours): StoryFacts;
