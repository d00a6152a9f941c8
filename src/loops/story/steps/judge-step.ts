// Holds a step to account: for what it may not have done, and for the work that it destroyed.

import { count } from '../../../base/text.js';
import { findLostWork } from '../../../engine/checkpoints/lost-work.js';
import { idsNow } from '../../../engine/oversteps/marks.js';
import type { Overstep, RecordedPass } from '../../../engine/records/record.js';
import type { Snapshot } from '../../../git/tree-state.js';
import { withoutExcused } from '../judging/outside-edits.js';
import { type Actor, asOversteps, breachesOf } from '../judging/oversteps.js';
import type { StoryRun } from '../story-run.js';
import type { Inspection } from './inspect.js';

export type Seen = Pick<Inspection, 'before' | 'after' | 'changes' | 'decisions' | 'outside'>;

export async function overstepsOf(
  run: StoryRun,
  actor: Actor,
  by: Pick<Overstep, 'runId' | 'pass' | 'who'>,
  seen: Seen,
): Promise<Overstep[]> {
  const { workspace } = run.parts;
  const removed = seen.decisions.removed.length;
  if (removed > 0)
    run.notebook.remark(`The ${by.who} removed ${count(removed, 'earlier decision')} from the Review Log.`);

  const breaches = await withoutExcused(workspace, breachesOf(actor, seen), seen.outside, seen.after);
  return asOversteps(breaches, by, seen.after, idsNow(workspace.history));
}

/** `pass`, with what it changed and lost. `ownFiles` are those that the story had changed before it. */
export async function judgedPass(
  { parts: { workspace } }: StoryRun,
  earlier: readonly RecordedPass[],
  pass: RecordedPass,
  ownFiles: ReadonlySet<string>,
  { changes, outside }: Seen,
): Promise<RecordedPass> {
  const checkpoints: Snapshot[] = [...earlier, pass].map(({ checkpoint }) => checkpoint);
  const lost = await findLostWork(workspace.history, {
    checkpoints,
    after: workspace.history.current(),
    isOwn: (path) => ownFiles.has(path) || workspace.isInEpic(path),
    isPlanFile: workspace.isInEpic,
  });

  return {
    ...pass,
    changed: [...changes.code, ...changes.inEpic],
    lost: lost.filter((path) => !outside.mergedPaths.has(path)),
  };
}
