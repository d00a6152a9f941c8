// What a pass must leave alone outside its own story: the other stories, and Epicycle's settings.
import type { ConvergeConfig } from '../../../base/config.js';
import { ignoreFileFault } from '../../../base/errors.js';
import type { Files } from '../../../base/files.js';
import { readSettings } from '../../../engine/oversteps/settings.js';
import type { Contract } from '../../../plan/contract.js';
import type { Epic, Story } from '../../../plan/epic.js';
import type { GatedStory } from '../../../plan/gate/gate.js';
import type { Plans } from '../../../plan/plans.js';
import { parseStoryFile, type StoryFile } from '../../../plan/story-file/story-file.js';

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

export function fileOf({ story, bytes }: OtherStory): StoryFile | undefined {
  try {
    return bytes && parseStoryFile(bytes, story.path ?? story.spec);
  } catch (error) {
    return ignoreFileFault(error);
  }
}

async function readBytes(files: Files, path: string): Promise<Uint8Array | undefined> {
  // An epic's text is read as NFC, while a file that was named on a Mac may be in NFD.
  const decomposed = path.normalize('NFD');
  return (await files.read(path)) ?? (decomposed === path ? undefined : files.read(decomposed));
}

export async function readNeighbours(plans: Plans, own: GatedStory, config: ConvergeConfig): Promise<Neighbours> {
  const otherEpics = (await plans.loadAll()).epics.filter(({ name }) => name !== own.epic.name);

  const stories: OtherStory[] = [];
  for (const epic of [own.epic, ...otherEpics]) {
    for (const story of epic.stories.filter((each) => each !== own.story)) {
      const name = epic === own.epic ? story.step : `${epic.name} ${story.step}`;
      // If another story names the same file as this one, that file is not watched, or this story's own edits would be
      // oversteps.
      const hasOwnFile = story.path !== undefined && story.path !== own.story.path && story.journal?.exists !== false;
      const bytes = hasOwnFile ? await readBytes(plans.files, story.path).catch(ignoreFileFault) : undefined;
      stories.push({ name, epic, story, bytes, contract: await story.contract?.().catch(ignoreFileFault) });
    }
  }

  return { stories, settings: await readSettings(plans.files, config) };
}
