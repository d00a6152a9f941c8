// After each step the coordinator reads the files again. They alone say what the step did, and whether the run goes on.
import { count } from '../../../base/text.js';
import { type Stop, stopFromError } from '../../../engine/stops.js';
import { type Changes, type Comparison, changedStories, oversteps } from '../judging/judge.js';
import type { OtherStory } from '../judging/neighbours.js';
import { decisionChanges } from '../judging/review-log.js';
import type { StoryRun } from '../story-run.js';
import type { Pass, StoryState } from './state.js';

export interface Inspection extends Comparison {
  /** When this is false, `after` is the same as `before`. */
  readable: boolean;
  /** Set when the files could not be read or compared. */
  stop: Stop | undefined;
}

/** Compares the files with those of `state`. `who` had them in between, such as `the claim in cycle 1`. */
export async function inspect(run: StoryRun, { facts: before }: StoryState, who: string): Promise<Inspection> {
  const { workspace } = run.parts;
  let after = before;
  let changes: Changes = { inEpic: [], code: [], created: [] };
  let stop: Stop | undefined;

  try {
    after = await workspace.readStory();
  } catch (error) {
    stop = stopFromError('TRACKER_UNREADABLE', `After ${who}, the tracker or the story cannot be read`, error);
  }
  const readable = stop === undefined;

  try {
    changes = await workspace.changes(after);
  } catch (error) {
    stop ??= stopFromError('COORDINATOR_FAILED', `After ${who}, the files could not be compared`, error);
  }

  const decisions = decisionChanges(before, after);
  return { before, after, changes, decisions, readable, stop };
}

/** `state` with the story as it was just read. Any `changedCode` outdates what was verified and approved. */
export function afterChanges(state: StoryState, seen: Inspection, changedCode: readonly string[]): StoryState {
  const codeVersion = state.codeVersion + (changedCode.length > 0 ? 1 : 0);
  return { ...state, facts: seen.after, readable: seen.readable, codeVersion };
}

/** The stop for a step that did what it may not. */
export async function overstepOf(
  run: StoryRun,
  actor: Pass | 'verify',
  who: string,
  seen: Inspection,
): Promise<Stop | undefined> {
  const rows: OtherStory[] = [];
  for (const row of changedStories(seen.before, seen.after)) {
    if (!(await run.parts.workspace.hasOwnRun(row.story))) rows.push(row);
  }

  const removed = seen.decisions.removed.length;
  if (removed > 0) run.notebook.remark(`The ${who} removed ${count(removed, 'earlier decision')} from the Review Log.`);

  const found = oversteps(actor, seen, rows);
  if (found.length === 0) return undefined;
  return { reason: 'OVERSTEP', detail: `The ${who} overstepped: it ${found.join('; it ')}.` };
}

/**
 * One step can give several reasons to stop. The first of `stops` ends the run, and the others become notes. Callers
 * put damage to the files first, because that must be undone before anything else.
 */
export function firstStop(run: StoryRun, stops: readonly (Stop | undefined)[]): Stop | undefined {
  const [first, ...others] = stops.filter((stop) => stop !== undefined);
  for (const { detail } of others) run.notebook.remark(detail);

  return first && { ...first, question: stops.find((stop) => stop?.question)?.question };
}
