// What the files say after a step, and whether the run may go on.
import { count } from '../../../base/text.js';
import type { Run } from '../../../engine/run.js';
import { type Stop, stopFromError } from '../../../engine/stops.js';
import { type Changes, type Comparison, changedStories, oversteps } from '../judging/judge.js';
import type { OtherStory } from '../judging/neighbours.js';
import { decisionChanges } from '../judging/review-log.js';
import type { Pass } from './state.js';

/** Reads the files again after `who` had them. */
export async function look(run: Run, who: string): Promise<Comparison> {
  const { workspace } = run.parts;
  const before = run.facts;
  try {
    run.facts = await workspace.readStory();
  } catch (error) {
    run.readable = false;
    run.halt = stopFromError('TRACKER_UNREADABLE', `After ${who}, the tracker or the story cannot be read`, error);
  }
  let changes: Changes = { inEpic: [], code: [], created: [] };
  try {
    changes = await workspace.changes(run.facts);
  } catch (error) {
    run.halt ??= stopFromError('COORDINATOR_FAILED', `After ${who}, the files could not be compared`, error);
  }
  const after = run.facts;
  return { before, after, changes, decisions: decisionChanges(before, after) };
}

/** Halts the run if `actor` overstepped or was stopped. Damage comes first, because it must be undone first. */
export async function haltIfNeeded(
  run: Run,
  actor: Pass | 'verify',
  who: string,
  seen: Comparison,
  stop: Stop | undefined,
): Promise<void> {
  const rows: OtherStory[] = [];
  for (const row of changedStories(seen.before, seen.after)) {
    if (!(await run.parts.workspace.hasOwnRun(row.story))) rows.push(row);
  }
  const removed = count(seen.decisions.removed.length, 'earlier decision');
  if (seen.decisions.removed.length > 0) run.notebook.remark(`The ${who} removed ${removed} from the Review Log.`);
  const found = oversteps(actor, seen, rows);
  const overstep: Stop | undefined =
    found.length > 0 ? { reason: 'OVERSTEP', detail: `The ${who} overstepped: it ${found.join('; it ')}.` } : undefined;
  const [first, ...others] = [run.halt, overstep, stop].filter((candidate) => candidate !== undefined);
  run.halt = first && { ...first, question: stop?.question };
  for (const { detail } of others) run.notebook.remark(detail);
}
