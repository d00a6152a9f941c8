// The names by which a story is known outside its epic's files.
import { posix } from 'node:path';
import { fold } from '../base/text.js';

/** A story, by the names that stay the same on every branch. */
export interface StoryId {
  epic: string;
  slug: string;
}

export function isSameStory(a: StoryId, b: StoryId): boolean {
  return a.epic === b.epic && a.slug === b.slug;
}

/** The name of a story's file without its folder and extension: `archive/story-01.md` gives `story-01`. */
export function slugOf(spec: string): string {
  return posix.basename(spec).replace(/\.md$/i, '');
}

/** What a file's name may hold but git refuses in a branch's, and the `%` with which it is encoded. */
const REFUSED_IN_BRANCH = /[\0- ~^:?*[\\/%\x7F]|^\.|\.(?=\.|lock$|$)|@(?=\{)/g;

function encodeForBranch(name: string): string {
  return name.replace(REFUSED_IN_BRANCH, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/**
 * The branch that a story's work belongs on: `my story.md` of the epic `shop` has `shop/my%20story`.
 * Saved work on GitHub is found by this name, so the encoding must not change.
 */
export function storyBranch({ epic, slug }: StoryId): string {
  return `${encodeForBranch(epic)}/${encodeForBranch(slug)}`;
}

/** Every branch that Epicycle keeps for itself has this prefix. */
export const OUR_BRANCHES = 'epicycle/';

const WIP_PREFIX = `${OUR_BRANCHES}wip/`;

/** The branch that holds a story's unfinished work. */
export function wipBranch(story: StoryId): string {
  return WIP_PREFIX + storyBranch(story);
}

/** The branches that Epicycle keeps for an epic: its stories' landing place, its draft plan, and its run's state. */
export type EpicBranchKind = 'epic' | 'plan' | 'run';

/** By default, the branch on which the epic's stories land. */
export function epicBranch(epic: string, kind: EpicBranchKind = 'epic'): string {
  return `${OUR_BRANCHES}${kind}/${encodeForBranch(epic)}`;
}

/** The epic that has `branch` as its branch of that kind. */
export function epicWithBranch(branch: string, kind: EpicBranchKind): string | undefined {
  const prefix = epicBranch('', kind);
  const epic = branch.startsWith(prefix) ? epicOfBranch(`${branch.slice(prefix.length)}/`) : undefined;
  return epic && epicBranch(epic, kind) === branch ? epic : undefined;
}

/** The epic whose story would have this branch. Undefined when the name has no `/`. */
export function epicOfBranch(branch: string): string | undefined {
  const [encoded = '', slug] = branch.split('/');
  if (slug === undefined) return undefined;

  const name = encoded.replace(/%([0-9a-f]{2})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  // Anyone can name a branch, and `%2e%2e%2f` must not become a path.
  const isFolderName = !/[/\\\0]|^\.\.?$/.test(name);
  return isFolderName ? name : undefined;
}

/** A step as people may type it. `2`, `02` and `002` give the same text, and so do `2a` and `02A`. */
export function looseStep(step: string): string {
  return fold(step).replace(/(?<!\d)0+(?=\d)/g, '');
}
