import type { RunControls } from '../../engine/ports.js';
import type { Recorder } from '../../engine/records/recorder.js';
import type { Run, RunParts } from '../../engine/run.js';
import type { Instructions, StoryName } from './prompt.js';
import type { ConvergeReport } from './report/report.js';
import type { ConvergeSettings } from './settings.js';
import type { Workspace } from './workspace/workspace.js';

/** How a caller steers and follows the run of a story. */
export interface StoryControls extends RunControls {
  /** Further words for the command that continues the run, such as `--root` and its folder. */
  rerunArguments?: readonly string[] | undefined;
  /** After each pass, receives the report that should stand if the process dies now. Its reason is UNFINISHED. */
  onReport?: ((report: ConvergeReport) => void | Promise<void>) | undefined;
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
