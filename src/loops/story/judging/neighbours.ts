// The other stories, whose entries and plans a pass must leave alone.
import { isFileFault } from '../../../base/errors.js';
import type { Story } from '../../../plan/epic.js';
import type { GatedStory } from '../../../plan/gate/gate.js';
import type { Plans } from '../../../plan/plans.js';
import { loadStoryFile, type StoryFile } from '../../../plan/story-file/story-file.js';

export interface OtherStory {
  /** As a dependency would name it: `02`, or `core 06`. */
  name: string;
  story: Story;
}

export interface Neighbours {
  /** The other stories of every epic. */
  stories: OtherStory[];
  /** The files of this epic's other open stories in which a pass could approve a plan. */
  filesWithOwnPlan: StoryFile[];
}

export async function readNeighbours(plans: Plans, { epic, story: own }: GatedStory): Promise<Neighbours> {
  const siblings = epic.stories.filter((story) => story !== own);

  const filesWithOwnPlan: StoryFile[] = [];
  for (const story of siblings) {
    if (!story.isApprovedInOwnFile || story.status === 'DONE') continue;
    try {
      filesWithOwnPlan.push(await loadStoryFile(plans.files, epic, story));
    } catch (error) {
      // Another story's broken file must not stop this story's run.
      if (!isFileFault(error)) throw error;
    }
  }

  const stories = siblings.map((story) => ({ name: story.step, story }));
  for (const other of (await plans.loadAll()).epics) {
    if (other.name === epic.name) continue;
    for (const story of other.stories) stories.push({ name: `${other.name} ${story.step}`, story });
  }

  return { stories, filesWithOwnPlan };
}
