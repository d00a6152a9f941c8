import type { GatedStory } from '../tracker/gate.js';
import { type LogEntry } from '../tracker/logs.js';
import { type ActiveClaim } from '../tracker/runtime-sections.js';
import type { Story } from '../tracker/story.js';
import type { TrackerRow } from '../tracker/tracker.js';
import type { GateView } from './state.js';
export interface StoryFacts {
    gate: GateView;
    /** As a tracker shows it. */
    status: string;
    drift: string[];
    row: TrackerRow;
    otherRows: TrackerRow[];
    story: Story;
    claim: ActiveClaim | undefined;
    reviews: LogEntry[];
    newestReview: LogEntry | undefined;
    planApprovals: LogEntry[];
    acceptance: string;
    /** These two hold no times, so that a refreshed one is no change. */
    proofAndHandoff: string;
    progress: Set<string>;
}
/** The words of `text`, without its times and markup. */
export declare function timelessKey(text: string): string;
export declare function isPickUp(key: string): boolean;
export declare function storyFacts(gated: GatedStory): StoryFacts;
