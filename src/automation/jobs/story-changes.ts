// What a story has changed on its branch, in this run and before it.
import { posix } from 'node:path';
import type { ChangedCheck } from '../../engine/changed-checks/change.js';
import { findChangedChecks } from '../../engine/changed-checks/changed-checks.js';
import type { FileDiff } from '../../engine/checkpoints/history.js';
import { printedPaths } from '../../engine/records/file-prints.js';
import type { StoryFileId } from '../../engine/records/record.js';
import type { Trailer } from '../../engine/records/trailer.js';
import { isPlanFile } from '../../plan/epic.js';
import type { ProjectTrees } from './project-trees.js';

export interface Span {
  trees: ProjectTrees;
  /** Where the story's branch left the default branch. */
  fork: string;
  /** The tree that is saved. */
  saved: string;
  planPaths: readonly string[];
}

/** It matches no real file, so a story with this id is never as its run left it. */
const UNKNOWN_ID = '0'.repeat(40);

async function codeChanges({ trees, fork, saved, planPaths }: Span): Promise<FileDiff[]> {
  return (await trees.diff(fork, saved)).filter(({ path }) => !isPlanFile({ planPaths }, path));
}

/** Work that was merged before it was approved is no longer in the branch's diff, and is still the story's. */
async function earlierFiles({ trees, saved }: Span, earlier: Trailer | undefined): Promise<StoryFileId[]> {
  if (!earlier) return [];

  const byPath = new Map((await trees.ids(saved)).map((file) => [posix.join(trees.prefix, file.path), file]));
  return printedPaths(earlier.files, [...byPath.keys()]).flatMap((path) => byPath.get(path) ?? []);
}

/**
 * The story's files as the agents left them, which is what a review saw. A file that was left out or `withheld` is
 * not so in the saved tree, and therefore counts as changed since.
 */
export async function storyFiles(
  span: Span,
  earlier: Trailer | undefined,
  { patched, withheld }: { patched: string; withheld: readonly string[] },
): Promise<StoryFileId[]> {
  const { trees, saved } = span;
  const ids = new Map((await earlierFiles(span, earlier)).map(({ path, id }) => [path, id]));

  for (const { path, after } of await codeChanges(span)) ids.set(path, after);
  for (const { path, after } of await trees.diff(saved, patched)) ids.set(path, after);
  for (const path of withheld) ids.set(trees.relative(path), UNKNOWN_ID);

  return [...ids].map(([path, id]) => ({ path, id }));
}

export async function storyChecks(span: Span, verify: string | undefined): Promise<ChangedCheck[]> {
  const { trees, fork } = span;
  const changes = (await codeChanges(span)).map(({ path, before, after }) => ({
    path,
    before: () => trees.content(before),
    after: () => trees.content(after),
  }));

  const files = trees.files(fork);
  // A file that is too large to read tells nothing about the checks.
  return findChangedChecks(changes, { verify, readBefore: (path) => files.read(path).catch(() => undefined) });
}
