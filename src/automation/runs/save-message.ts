// The message of a commit that holds saved work. This is stored format: add lines, and change none.
//
//   shop/story-01: Save the agents' work
//
//   https://github.com/acme/shop/actions/runs/7
//
//   Epicycle-Base: 3f2a…
//   Epicycle-Run: shop/01/story-01 APPROVED …
import { safeTitle } from '../../github/safe-text.js';
import type { StoryId } from '../../plan/story-names.js';

const SUBJECTS = {
  work: "Save the agents' work",
  wiped: 'Save the work that a later pass wiped',
  verdict: "Record the run's verdict",
  copy: "Copy the agents' work",
} as const;

export type SaveKind = keyof typeof SUBJECTS;

export interface SaveFacts {
  /** The branch's commit that the work was done on. The first release did not record it. */
  base: string | undefined;
  /** The commits of the pull request's base branch that were merged into the work. */
  merged: readonly string[];
  /** The saved work whose changes this commit repeats. */
  copyOf?: string | undefined;
  /** Whether a file still has the conflict markers of such a merge. */
  hasConflicts: boolean;
}

function subjectOf({ epic, slug }: StoryId, kind: SaveKind): string {
  return `${safeTitle(`${epic}/${slug}`)}: ${SUBJECTS[kind]}`;
}

export function saveMessage(
  story: StoryId,
  kind: SaveKind,
  facts: SaveFacts & { url?: string; trailer: string | undefined },
): string {
  const lines = [
    facts.base && `Epicycle-Base: ${facts.base}`,
    ...facts.merged.map((commit) => `Epicycle-Merged: ${commit}`),
    facts.copyOf && `Epicycle-Copy-Of: ${facts.copyOf}`,
    facts.hasConflicts && 'Epicycle-Conflicts: unresolved',
    facts.trailer,
  ];
  return [subjectOf(story, kind), facts.url, lines.filter(Boolean).join('\n')].filter(Boolean).join('\n\n');
}

function commitsNamed(message: string, key: string): string[] {
  return message.match(new RegExp(`(?<=^Epicycle-${key}: )[0-9a-f]{40}$`, 'gm')) ?? [];
}

/** Undefined for any commit that is not a save of this story. */
export function readSave(story: StoryId, message: string): SaveFacts | undefined {
  const [subject] = message.split('\n', 1);
  if (!(Object.keys(SUBJECTS) as SaveKind[]).some((kind) => subject === subjectOf(story, kind))) return undefined;

  return {
    base: commitsNamed(message, 'Base')[0],
    merged: commitsNamed(message, 'Merged'),
    copyOf: commitsNamed(message, 'Copy-Of')[0],
    hasConflicts: /^Epicycle-Conflicts: /m.test(message),
  };
}
