// Reads what the gate's rules need, and applies them.
import type { Epic, Story } from '../epic.js';
import { epicsNeeded } from '../graph/dependencies.js';
import { resolveStory } from '../graph/resolve.js';
import { type EpicFinder, epicFinder, type Plans } from '../plans.js';
import { loadStoryFile } from '../story-file/story-file.js';
import { decide, type GateDecision, type GateOptions, type LoadedStory } from './decide.js';

/** A story as a user names it. */
export interface StoryRequest {
  epic: string;
  /** A step, a spec or a slug. */
  story: string;
}

/** A decision, with what was read to reach it. */
export interface GatedStory extends GateDecision, LoadedStory {}

interface SharedOptions extends GateOptions {
  /** Lets many stories share the epics that they depend on. */
  find?: EpicFinder;
}

/** Gates a story of an epic that is already loaded. */
export async function gateInEpic(
  plans: Plans,
  epic: Epic,
  story: Story,
  { find = epicFinder(plans), changesRequested }: SharedOptions = {},
): Promise<GatedStory> {
  const file = await loadStoryFile(plans.files, epic, story);

  // Dependencies hold back only a story that has not begun, so no other story needs another epic read.
  const others = new Map<string, Epic | undefined>();
  if (story.status === 'TODO') {
    for (const name of epicsNeeded(epic, story)) others.set(name, await find(name));
  }

  const { result, next, place, drift } = decide({ epic, story, file, others, changesRequested });
  return { result, next, place, drift, epic, story, file };
}

/** Loads and gates one story. Throws, with exit code 2, when the epic, the story or its file cannot be found. */
export async function gateStory(plans: Plans, request: StoryRequest & GateOptions): Promise<GatedStory> {
  const epic = await plans.load(request.epic);
  return gateInEpic(plans, epic, resolveStory(epic, request.story), request);
}
