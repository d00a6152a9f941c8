import type { MarkedPlan, MarkedStory } from '../../../engine/oversteps/marks.js';
import { markTarget } from '../../../engine/records/ledger.js';
import { fileOf } from './neighbours.js';
import { recordedStory, type StoryFacts } from './story-facts.js';

/** What a story's run knows of the things that a mark can name. Another story's file is parsed only when one does. */
export function markedPlan(facts: StoryFacts): MarkedPlan {
  return {
    settings: facts.settings,
    storiesAt(target): MarkedStory[] {
      const others = facts.otherStories.filter((other) => markTarget(recordedStory(other)) === target);
      const own = markTarget(recordedStory(facts)) === target ? [facts] : [];
      return [...others.map((other) => ({ ...other, file: fileOf(other) })), ...own];
    },
  };
}
