// Reads what the gate's rules need, and applies them.
import type { Epic, Story } from '../epic.js';
import { epicsNeeded, type OtherEpics } from '../graph/dependencies.js';
import { resolveStory } from '../graph/resolve.js';
import { type EpicFinder, epicFinder, type NameOptions, type Plans } from '../plans.js';
import { skillFinder } from '../skills.js';
import { type RunLookup, readStanding, type Standing } from '../standing/standing.js';
import { awaitsAcceptance } from '../statuses.js';
import { skimStoryFile } from '../story-file/skimmed-story.js';
import { loadStoryFile, parseStoryFile } from '../story-file/story-file.js';
import { decide, type GateDecision, type GateOptions, type LoadedStory } from './decide.js';
import { SKILL_FOR_ACTION, wordForTerminal } from './next-action.js';

/** A story as a user names it. */
export interface StoryRequest extends NameOptions {
  epic: string;
  /** A step, a spec or a slug. An epic with one story needs none. */
  story?: string | undefined;
}

/** A decision, with what was read to reach it. */
export interface GatedStory extends GateDecision, LoadedStory {
  /** The other epics that a TODO story depends on. */
  others: OtherEpics;
}

export interface SharedOptions extends GateOptions {
  /** Lets many stories share the epics that they depend on. */
  find?: EpicFinder;
  /** Lets them share what was found of the repository's skills. */
  skills?: (name: string) => Promise<boolean>;
  /** The caller does not use `file`, so no more of it is parsed than the decision needs. */
  decisionOnly?: boolean;
}

/** Undefined unless the story is IN REVIEW or IN PR. */
export async function standingIfReviewed(
  loaded: LoadedStory,
  runs: RunLookup | undefined,
): Promise<Standing | undefined> {
  return awaitsAcceptance(loaded.story.status) ? readStanding(loaded, runs) : undefined;
}

/** Gates a story of an epic that is already loaded. */
export async function gateInEpic(
  plans: Plans,
  epic: Epic,
  story: Story,
  {
    find = epicFinder(plans),
    skills = skillFinder(plans.files),
    changesRequested,
    runs,
    decisionOnly,
  }: SharedOptions = {},
): Promise<GatedStory> {
  const file = await loadStoryFile(plans.files, epic, story, decisionOnly ? skimStoryFile : parseStoryFile);

  // Dependencies hold back only a story that has not begun, so no other story needs another epic read.
  const others = new Map<string, Epic | undefined>();
  if (story.status === 'TODO') {
    for (const name of epicsNeeded(epic, story)) others.set(name, await find(name));
  }

  const standing = await standingIfReviewed({ epic, story, file }, runs);
  const planHeldBy = story.status === 'DONE' ? undefined : await plans.planHeldBy?.({ epic, story, file });

  // Spelled out, because spreading objects is slow enough to show on a board of a thousand stories.
  const { result, next, place, drift } = decide({ epic, story, file, others, changesRequested, standing, planHeldBy });

  const skill = SKILL_FOR_ACTION[next.kind];
  if (skill && (await skills(skill))) result.nextAction = wordForTerminal(next, skill);
  return { result, next, place, drift, standing, epic, story, file, others };
}

/** Throws, with exit code 2, when the epic, the story or its file cannot be found. */
export async function loadStory(plans: Plans, request: StoryRequest): Promise<LoadedStory> {
  const epic = await plans.load(request.epic, request);
  const story = resolveStory(epic, request.story);
  return { epic, story, file: await loadStoryFile(plans.files, epic, story) };
}

/** Loads and gates one story. Throws, with exit code 2, when the epic, the story or its file cannot be found. */
export async function gateStory(plans: Plans, request: StoryRequest & GateOptions): Promise<GatedStory> {
  const epic = await plans.load(request.epic, request);
  return gateInEpic(plans, epic, resolveStory(epic, request.story), request);
}
