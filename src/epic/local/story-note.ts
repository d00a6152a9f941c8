// What a run remembers of a story that has begun and not landed. This is stored format: add keys, and change none.
import { posix } from 'node:path';
import type { RunRecord } from '../../engine/records/record.js';
import { isAbsent, pathOf, type TreeDifference } from '../../git/trees.js';
import type { EndedReview } from '../../loops/story/story-run.js';
import type { StoryWork } from '../landing/merge-story.js';

/**
 * The files that are not the story's work, by their paths in the repository. One that the set-up wrote has its content
 * id, and is left out only while it has that content. One that verify wrote has null, and is left out if it is new.
 */
export type Byproducts = Record<string, string | null>;

export interface StoryNote extends StoryWork {
  version: 1;
  /** The tree of `saved`. */
  tree: string;
  /** Set while the worktree is being given the files of `saved`. `from` is the tree that it had before, if any. */
  checkingOut?: { from?: string | undefined } | undefined;
  setup: 'needed' | 'running' | 'done';
  byproducts: Byproducts;
  /** All that `run.copy` has listed. A copy stays in the worktree after it leaves that list, and is still not committed. */
  copied?: string[] | undefined;

  /** Every file that has had a conflict. */
  conflicts: string[];
  /** What the next resume must mend. */
  sentBack?: string | undefined;

  /** `contract` is the story's when the question was asked, or when the review took place. */
  question?: { text: string; contract: string } | undefined;
  /** Kept from the end of a review until a run has acted on it. */
  reviewed?: { review: EndedReview; contract: string } | undefined;
  /** `tree` is what was approved. It is missing only for the moment between the run's end and the next save. */
  approval?: { runId: string; contract: string; verify?: string | undefined; tree?: string | undefined } | undefined;
}

export function isByproduct(byproducts: Byproducts, { before, after }: TreeDifference): boolean {
  const id = byproducts[pathOf(after)];
  return id === after.id || (id === null && isAbsent(before));
}

/** Adds what verify wrote in a run. A file that a pass has edited since is the story's work after all. */
export function withVerifyOutputs(byproducts: Byproducts, record: RunRecord, prefix: string): Byproducts {
  const inRepository = (path: string): string => posix.join(prefix, path);
  const edited = new Set(record.passes.flatMap(({ changed }) => changed ?? []).map(inRepository));

  const known = Object.entries(byproducts).filter(([path, id]) => id !== null || !edited.has(path));
  const outputs = (record.verifyOutputs ?? []).map((path) => [inRepository(path), null]);
  return Object.fromEntries([...known, ...outputs]);
}
