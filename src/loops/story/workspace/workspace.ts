// The story loop's view of the files. `disk-workspace.ts` is the real one, and tests have one in memory.

import type { TreeHistory } from '../../../engine/checkpoints/history.js';
import type { VerifyRun } from '../../../engine/notebook.js';
import type { Present } from '../../../engine/records/evidence.js';
import type { RecordedStory } from '../../../engine/records/ledger.js';
import type { StoryFileId } from '../../../engine/records/record.js';
import type { CommitRecommendation } from '../../../engine/report/report.js';
import type { AnchorCheck } from '../../../engine/research-board/upkeep.js';
import type { Snapshot } from '../../../git/tree-state.js';
import type { Changes } from '../judging/judge.js';
import type { StoryFacts } from '../judging/story-facts.js';
import type { CommitOccasion } from '../report/whose-changes.js';

export interface Workspace {
  /** Absolute. */
  root: string;
  /** The root's path in its repository. */
  prefix: string;
  /** The trees as `changes` has seen them. */
  history: TreeHistory;
  present: Present;

  /** Reads the plan and the story again, and gates it. It throws when either has become unreadable. */
  readStory(): Promise<StoryFacts>;
  /** The same in the middle of a pass. It does not count as a look, so `otherRuns` still covers the whole pass. */
  peekStory(): Promise<StoryFacts>;
  readStoryAt(snapshot: Snapshot): Promise<StoryFacts>;
  /** Copies the journal's status into the planning tool's own field. It is the only working file that a run edits. */
  copyStatus(): Promise<void>;
  /** What changed since the last call. Worktrees that `facts` records are watched from now on. */
  changes(facts: StoryFacts): Promise<Changes>;
  /**
   * The stories on which other runs have worked in this root, since the previous look at the files or else since the
   * given time.
   */
  otherRuns(since?: number): Promise<RecordedStory[]>;

  /** These two take a path relative to the root. */
  isInEpic(path: string): boolean;
  placeOf(path: string): Omit<StoryFileId, 'id'>;
  /** The absolute folders outside the root in which the story is built. */
  worktrees(facts: StoryFacts): string[];
  /** The worktrees that the operator or the claim names and that are not there, as they were written. */
  missingWorktrees(facts: StoryFacts): string[];
  /** Whether the root holds other repositories, under `projects/`. */
  hasProjects(): boolean;

  verify(command: string, facts: StoryFacts, signal: AbortSignal): Promise<VerifyRun[]>;
  checkAnchor: AnchorCheck;
  recommendCommit(occasion: CommitOccasion): Promise<CommitRecommendation>;
}
