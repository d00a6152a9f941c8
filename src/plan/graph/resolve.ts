// Finds a story in its epic by what someone typed.
import { posix } from 'node:path';
import { type EpicycleError, usageError } from '../../base/errors.js';
import { groupBy } from '../../base/group-by.js';
import { count, fold } from '../../base/text.js';
import type { Epic, Story } from '../epic.js';
import { looseStep } from '../story-names.js';
import { listed, unresolved } from '../unresolved.js';

interface StoryIndex {
  byStep: Map<string, Story[]>;
  bySpec: Map<string, Story[]>;
  /** Made on first use, since most steps are named exactly. */
  byLooseStep?: Map<string, Story[]>;
}

/** A story without a step or a file cannot be found by it, so the empty key is left out. */
function groupStories(stories: readonly Story[], keyFor: (story: Story) => string): Map<string, Story[]> {
  const groups = groupBy(stories, keyFor);
  groups.delete('');
  return groups;
}

/** The status board looks up every story's dependencies. Without an index that would take quadratic time. */
const indexes = new WeakMap<Epic, StoryIndex>();

function indexOf(epic: Epic): StoryIndex {
  const known = indexes.get(epic);
  if (known) return known;

  const index = {
    byStep: groupStories(epic.stories, ({ step }) => step),
    bySpec: groupStories(epic.stories, ({ spec }) => spec),
  };
  indexes.set(epic, index);
  return index;
}

/** The stories with that step. `2` finds `02` only when no story has exactly `2`. */
export function storiesWithStep(epic: Epic, step: string): readonly Story[] {
  const index = indexOf(epic);
  const exact = index.byStep.get(step);
  if (exact) return exact;

  index.byLooseStep ??= groupStories(epic.stories, (story) => looseStep(story.step));
  return index.byLooseStep.get(looseStep(step)) ?? [];
}

export function storiesWithSpec(epic: Epic, spec: string): readonly Story[] {
  return indexOf(epic).bySpec.get(spec) ?? [];
}

function matchingStories(epic: Epic, selector: string): Story[] {
  const withExactStep = indexOf(epic).byStep.get(selector) ?? [];
  const exact = new Set([...withExactStep, ...storiesWithSpec(epic, selector)]);
  if (exact.size > 0) return [...exact];

  const fileName = fold(posix.normalize(selector));
  const hasThatFile = ({ spec, slug, path }: Story): boolean =>
    spec !== '' && [slug, `${slug}.md`, spec, path ?? spec].some((form) => fold(form) === fileName);

  return [...new Set([...storiesWithStep(epic, selector), ...epic.stories.filter(hasThatFile)])];
}

export function ambiguousStory(epic: Epic, selector: string, stories: readonly Story[]): EpicycleError {
  const explanation = epic.wording.severalStories(selector, stories);
  return unresolved({ code: 'AMBIGUOUS_STORY', ...explanation, file: epic.path, line: stories[0]?.line });
}

function onlyStory({ name, stories }: Epic): Story {
  const [story] = stories;
  if (story && stories.length === 1) return story;

  const choices = listed(stories, ({ step, title }) => `${step}  ${title}`, '\n  ');
  throw usageError(
    `${name} has ${count(stories.length, 'story', 'stories')}, and none was named`,
    story ? `Add one of these steps to the command:\n  ${choices}` : 'Plan one first.',
  );
}

/** The one story that `selector` names. An exact step or spec wins over a step without its zeros, or a slug. */
export function resolveStory(epic: Epic, selector: string | undefined): Story {
  if (selector === undefined) return onlyStory(epic);

  const stories = matchingStories(epic, selector.trim().normalize('NFC'));
  if (stories.length > 1) throw ambiguousStory(epic, selector, stories);

  const [story] = stories;
  if (!story) throw unresolved({ code: 'STORY_NOT_FOUND', ...epic.wording.noSuchStory(selector), file: epic.path });
  return story;
}

/** What to type for `story` in a command: its step, unless that names other stories too. */
export function selectorOf(epic: Epic, story: Story): string {
  const isUnique = storiesWithStep(epic, story.step).length === 1 && storiesWithSpec(epic, story.step).length === 0;
  return isUnique ? story.step : story.spec;
}
