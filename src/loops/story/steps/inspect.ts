// After each step the coordinator reads the files again. They alone say what the step did, and whether the run goes on.

import { asEpicycleError } from '../../../base/errors.js';
import type { StepOutcome } from '../../../engine/loop.js';
import { decisionChanges } from '../../../engine/oversteps/log-changes.js';
import { type Stop, stopFromError } from '../../../engine/stops.js';
import { rewordedSections } from '../../../plan/story-file/reworded-sections.js';
import type { Changes, Comparison } from '../judging/judge.js';
import {
  findOutsideEdits,
  NO_OUTSIDE_EDITS,
  type OutsideEdits,
  withoutOutsideEdits,
} from '../judging/outside-edits.js';
import type { StoryRun } from '../story-run.js';
import type { StoryState } from './state.js';

/** In `changes`, the edits that came from outside the step are already left out. */
export interface Inspection extends Comparison {
  outside: OutsideEdits;
  missingWorktrees: string[];
  /** When this is false, `after` is the same as `before`. */
  readable: boolean;
  /** Set when the files could not be read or compared. */
  stop: Stop | undefined;
}

/** These errors advise someone who mistyped a name. In a run the name was right, and the story has been removed. */
const REMOVED = ['STORY_NOT_FOUND', 'EPIC_NOT_FOUND'];

function unreadableStory(who: string, error: unknown): Stop {
  const stop = stopFromError('TRACKER_UNREADABLE', `After ${who}, the tracker or the story cannot be read`, error);
  if (!REMOVED.includes(asEpicycleError(error).code)) return stop;

  return { ...stop, fix: 'The story is no longer in its plan. Put it back as it was.' };
}

/** Compares the files with those of `state`. `who` had them in between, such as `the claim in cycle 1`. */
export async function inspect(run: StoryRun, { facts: before }: StoryState, who: string): Promise<Inspection> {
  const { workspace } = run.parts;
  const earlierTrees = workspace.history.current();
  let after = before;
  let changes: Changes = { inEpic: [], code: [], created: [] };
  let outside = NO_OUTSIDE_EDITS;
  let stop: Stop | undefined;

  try {
    after = await workspace.readStory();
  } catch (error) {
    stop = unreadableStory(who, error);
  }
  const readable = stop === undefined;

  try {
    const all = await workspace.changes(after);
    outside = await findOutsideEdits(workspace, earlierTrees, await workspace.otherRuns());
    changes = withoutOutsideEdits(all, outside, after);
  } catch (error) {
    stop ??= stopFromError('COORDINATOR_FAILED', `After ${who}, the files could not be compared`, error);
  }

  const decisions = decisionChanges(before, after);
  return {
    before,
    after,
    changes,
    decisions,
    outside,
    missingWorktrees: workspace.missingWorktrees(after),
    readable,
    stop,
  };
}

/** `state` with the story as it was just read. Any `changedCode` outdates what was verified and approved. */
export function afterChanges(state: StoryState, seen: Inspection, changedCode: readonly string[]): StoryState {
  const { trail } = state;
  const isOtherCode = changedCode.length > 0 || seen.outside.mergedPaths.size > 0;
  const reworded = [...new Set([...trail.carried.reworded, ...rewordedSections(seen.before.file, seen.after.file)])];

  return {
    ...state,
    facts: seen.after,
    readable: seen.readable,
    missingWorktrees: seen.missingWorktrees,
    codeVersion: state.codeVersion + (isOtherCode ? 1 : 0),
    trail: { ...trail, touched: new Set([...trail.touched, ...changedCode]), carried: { ...trail.carried, reworded } },
  };
}

/** Takes in what a person changed during a `pause`, such as `the question about the board`. No step is blamed for it. */
export async function lookAgain(run: StoryRun, state: StoryState, pause: string): Promise<StepOutcome<StoryState>> {
  const seen = await inspect(run, state, pause);
  return { state: afterChanges(state, seen, seen.changes.code), stop: seen.stop };
}
