// The story loop's view of the files. `disk-workspace.ts` is the real one, and tests have one in memory.

import type { VerifyRun } from '../../../engine/notebook.js';
import type { AnchorCheck } from '../../../engine/research-board/upkeep.js';
import type { Story } from '../../../plan/epic.js';
import type { Changes } from '../judging/judge.js';
import type { StoryFacts } from '../judging/story-facts.js';
import type { CommitOccasion } from '../report/commit-recommendation.js';
import type { CommitRecommendation } from '../report/report.js';

export interface Workspace {
  /** Absolute. */
  root: string;
  /** Reads the plan and the story again, and gates it. It throws when either has become unreadable. */
  readStory(): Promise<StoryFacts>;
  /** What changed since the last call. Worktrees that `facts` records are watched from now on. */
  changes(facts: StoryFacts): Promise<Changes>;
  /** Whether another run has been working on that story, and so may have changed it. */
  hasOwnRun(story: Story): Promise<boolean>;
  /** The absolute folders outside the root in which the story is built. */
  worktrees(facts: StoryFacts): string[];
  verify(command: string, facts: StoryFacts, signal: AbortSignal): Promise<VerifyRun[]>;
  checkAnchor: AnchorCheck;
  recommendCommit(occasion: CommitOccasion): Promise<CommitRecommendation>;
}
