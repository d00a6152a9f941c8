// Whether a pass moved the story on. It is read from the files alone.

import type { LogChanges } from '../../../engine/oversteps/log-changes.js';
import type { Progress } from '../steps/state.js';
import { type StoryFacts, substanceOf } from './story-facts.js';

/** The paths that changed, relative to the root. */
export interface Changes {
  inEpic: readonly string[];
  /** Everything outside the epic's folder, in the workspace and in each worktree. */
  code: readonly string[];
  /** Those of `code` that were not there before. */
  created: readonly string[];
}

export interface Comparison {
  before: StoryFacts;
  after: StoryFacts;
  changes: Changes;
  decisions: LogChanges;
}

export function changedOwnEntry({ before, after }: Comparison): boolean {
  return before.story.fingerprint !== after.story.fingerprint;
}

/** What the story's file says, whatever the order of its lines and however often one is repeated. */
function fileSubstance({ file }: StoryFacts): string {
  return [...new Set(substanceOf(file.document.lines))].sort().join('\n');
}

/** A change to one of `verifyOutputs` is no progress, because merely running the tests rewrites those files. */
export function progressOf(comparison: Comparison, verifyOutputs: ReadonlySet<string>): Progress {
  const { before, after, changes } = comparison;

  const changedCode = changes.code.some((path) => !verifyOutputs.has(path));
  const loggedProgress = [...after.progress].some((entry) => !before.progress.has(entry));
  const changedProofOrHandoff = before.proofAndHandoff !== after.proofAndHandoff;
  if (changedCode || loggedProgress || changedProofOrHandoff) return 'real';

  const changedOtherFile = changes.inEpic.some((path) => path !== after.file.path && path !== after.epic.path);
  if (changedOtherFile || changedOwnEntry(comparison)) return 'bookkeeping';

  return fileSubstance(before) === fileSubstance(after) ? 'none' : 'bookkeeping';
}
