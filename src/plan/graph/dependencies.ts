// Finds the stories that a story's dependencies name.
import type { Dependency, Epic, Story } from '../epic.js';
import { storiesWithSpec, storiesWithStep } from './resolve.js';
import { storiesInRange, storiesLikeStep } from './step-ranges.js';

/** Other epics, by the name that a dependency gives them. A name that no epic has maps to undefined. */
export type OtherEpics = ReadonlyMap<string, Epic | undefined>;

export interface ResolvedDependency {
  /** As written: `01`, or `core 06`. */
  text: string;
  /** The epic that holds `stories`. */
  epic: Epic;
  /** Empty when nothing matches. There are several for a range, or for a step that is not unique. */
  stories: readonly Story[];
  offBoard?: Dependency['offBoard'];
}

/** Anything else is a path, such as `../core`, and names no epic. */
const EPIC_NAME = /^[^./\\][^/\\]*$/;

/** A dependency may name a step, a story's file, or a range of steps. They are tried in that order. */
function storiesNamed(epic: Epic, name: string, waiting: Story): readonly Story[] {
  const byStep = storiesWithStep(epic, name);
  if (byStep.length > 0) return byStep;

  const bySpec = storiesWithSpec(epic, /\.md$/i.test(name) ? name : `${name}.md`);
  if (bySpec.length > 0) return bySpec;

  const alike = storiesLikeStep(epic, name);
  return alike.length > 0 ? alike : storiesInRange(epic, name, waiting);
}

/** A step may hold a space, so `phase 1` is tried as a step of this epic before it means step 1 of the epic `phase`. */
function storiesInOwnEpic(epic: Epic, dependency: Dependency, waiting: Story): readonly Story[] {
  const byWholeText = storiesWithStep(epic, dependency.text);
  if (byWholeText.length > 0) return byWholeText;

  const namesOtherEpic = dependency.epic !== undefined && dependency.epic !== epic.name;
  return namesOtherEpic ? [] : storiesNamed(epic, dependency.step, waiting);
}

/** The names of the other epics that must be read to resolve the story's dependencies. */
export function epicsNeeded(epic: Epic, story: Story): string[] {
  const names = new Set<string>();

  for (const dependency of story.depends) {
    const name = dependency.epic;
    if (!name || name === epic.name || !EPIC_NAME.test(name)) continue;
    if (storiesInOwnEpic(epic, dependency, story).length === 0) names.add(name);
  }

  return [...names];
}

export function resolveDependencies(epic: Epic, story: Story, others: OtherEpics): ResolvedDependency[] {
  return story.depends.map((dependency) => {
    const { text, step, offBoard } = dependency;
    if (offBoard) return { text, epic, stories: [], offBoard };

    const own = storiesInOwnEpic(epic, dependency, story);
    const other = own.length === 0 && dependency.epic && others.get(dependency.epic);

    if (other) return { text, epic: other, stories: storiesNamed(other, step, story) };
    return { text, epic, stories: own };
  });
}

/** The stories that a graph joins a dependency to: every step of a range, but only the first of a repeated step. */
export function linkedStories({ stories }: ResolvedDependency): readonly Story[] {
  const isOneStep = stories[0]?.step === stories.at(-1)?.step;
  return isOneStep ? stories.slice(0, 1) : stories;
}
