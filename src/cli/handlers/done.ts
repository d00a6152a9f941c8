import type { DonePlan } from '../../plan/gate/done.js';
import { markDone } from '../../plan/gate/mark-done.js';
import type { Handler } from '../command.js';
import { printable } from '../terminal.js';
import { openTrackers, type TrackerFlags } from './open-trackers.js';

function doneText({ tracker, row, edits, ready }: DonePlan): string {
  const lines = [`${tracker.epic} ${row.step} is ✅ DONE.`, ...edits.map(({ path }) => `Changed ${path}`), ''];
  if (ready.length > 0) return [...lines, 'Now ready:', ...ready.map(({ nextAction }) => `  ${nextAction}`)].join('\n');
  const isLast = tracker.rows.every((other) => other === row || other.status === 'DONE');
  return [...lines, isLast ? `Every story of ${tracker.epic} is done.` : 'No other story became ready.'].join('\n');
}

export const done: Handler<TrackerFlags & { force?: boolean }> = async (invocation) => {
  const [epic = '', story = ''] = invocation.args;
  const { files, trackersDir } = await openTrackers(invocation);
  const plan = await markDone(files, { trackersDir, epic, story, force: invocation.flags.force });
  const { tracker, row, edits, ready } = plan;
  const data = { epic: tracker.epic, step: row.step, spec: row.spec, changed: edits.map(({ path }) => path), ready };
  invocation.print(data, () => printable(doneText(plan)));
  return 0;
};
