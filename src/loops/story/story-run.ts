import type { RunControls } from '../../engine/ports.js';
import type { Recorder } from '../../engine/records/recorder.js';
import type { Run, RunParts } from '../../engine/run.js';
import type { Instructions, StoryName } from './prompt.js';
import type { ConvergeReport } from './report/report.js';
import type { ConvergeSettings } from './settings.js';
import type { Workspace } from './workspace/workspace.js';

/** A review whose agent has ended well, and that may not have been judged yet. This is stored format. */
export interface EndedReview {
  /** The review is this run's last pass. */
  runId: string;
  /** A hash of the story's file and status, as the review left them. */
  story: string;
  /** The first line of each entry that it added. */
  entries: number[];
  approves: boolean;
}

/** How a caller steers and follows the run of a story. */
export interface StoryControls extends RunControls {
  /** Further words for the command that continues the run, such as `--root` and its folder. */
  rerunArguments?: readonly string[] | undefined;
  /** After each pass, receives the report that should stand if the process dies now. Its reason is UNFINISHED. */
  onReport?: ((report: ConvergeReport) => void | Promise<void>) | undefined;
  onReviewEnded?: ((review: EndedReview) => void) | undefined;
  /** What `onReviewEnded` last gave in a run that was then cut off, if no agent has worked on the story since. */
  endedReview?: EndedReview | undefined;
}

export interface StoryParts extends RunParts, StoryControls {
  name: StoryName;
  settings: ConvergeSettings;
  instructions: Instructions;
  hasPullRequestSkill?: boolean | undefined;
  workspace: Workspace;
  recorder: Recorder;
}

export type StoryRun = Run<StoryParts>;
