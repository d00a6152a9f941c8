// Finds steps that are not written as the epic writes them: with other letters in front, or as a range.
import { groupBy } from '../../base/group-by.js';
import type { Epic, Story } from '../epic.js';
import { looseStep } from '../story-names.js';
import { storiesWithStep } from './resolve.js';

const MAX_RANGE = 100;
const RANGE_SIGN = /\.{2,3}|[-–—]/g;
const LETTERS_IN_FRONT = /^[a-z]{1,10}[-_]?(?=\d)/;
/** What stands for "step" or "story" in `S02`. Other letters, as in `PR2` or `ADR-2`, name something else. */
const STEP_LETTERS = /^(?:s|st|us|t|step|story|task)[-_]?(?=\d)/;

interface StepIndex {
  /** `S02` is under `2`. */
  byNumber: Map<string, Story[]>;
  /** `02a` and `02.1` are under `2`. */
  partsByNumber: Map<string, Story[]>;
  positions: Map<Story, number>;
}

const indexes = new WeakMap<Epic, StepIndex>();

function indexOf(epic: Epic): StepIndex {
  const index = indexes.get(epic) ?? {
    byNumber: groupBy(epic.stories, ({ step }) => looseStep(step).replace(LETTERS_IN_FRONT, '')),
    partsByNumber: groupBy(epic.stories, ({ step }) => /^\d+(?=[a-z]$|\.\d+$)/.exec(looseStep(step))?.[0] ?? ''),
    positions: new Map(epic.stories.map((story, position) => [story, position])),
  };
  indexes.set(epic, index);
  return index;
}

/** `S02` finds the step `02`, and `02` finds the step `S02` when no other step has that number. */
export function storiesLikeStep(epic: Epic, name: string): readonly Story[] {
  const exact = storiesWithStep(epic, name);
  if (exact.length > 0) return exact;

  const number = looseStep(name).replace(STEP_LETTERS, '');
  const alike = /^\d/.test(number) ? indexOf(epic).byNumber.get(number) : undefined;
  return alike?.length === 1 ? alike : [];
}

/** A number that the epic lacks is passed over. `02a` lies in `01-03`, and in `01-02` only when there is no `02`. */
function storiesNumbered(epic: Epic, first: number, last: number, waiting: Story): Story[] {
  if (last - first >= MAX_RANGE) return [];

  const stories: Story[] = [];
  for (let number = first; number <= last; number++) {
    const [whole] = storiesLikeStep(epic, String(number));
    if (whole) stories.push(whole);
    if (whole && number === last) break;

    const parts = indexOf(epic).partsByNumber.get(String(number)) ?? [];
    if (parts.length > MAX_RANGE) return [];
    stories.push(...parts.filter((part) => part !== waiting));
  }
  return stories;
}

/** Steps such as `1.2` and `S03` are taken in the order in which the epic lists them. */
function storiesBetween(epic: Epic, first: string, last: string): Story[] {
  const [from, to] = [first, last].map((name) => {
    const [story] = storiesLikeStep(epic, name);
    return story && indexOf(epic).positions.get(story);
  });

  if (from === undefined || to === undefined || to - from >= MAX_RANGE) return [];
  return epic.stories.slice(from, to + 1);
}

/** The stories of a range such as `01-03` or `S1..S3`, on which the story `waiting` depends. */
export function storiesInRange(epic: Epic, text: string, waiting: Story): Story[] {
  if (text.length > MAX_RANGE) return [];

  // A step may hold a dash itself, as in `S-1-S-3`, so each sign is tried as the middle.
  for (const { 0: sign, index } of text.matchAll(RANGE_SIGN)) {
    const [first, last] = [text.slice(0, index), text.slice(index + sign.length)];
    const areNumbers = /^\d{1,9}$/.test(first) && /^\d{1,9}$/.test(last);

    const stories = areNumbers
      ? storiesNumbered(epic, Number(first), Number(last), waiting)
      : storiesBetween(epic, first, last);
    if (stories.length > 0) return stories;
  }
  return [];
}
