import type { DonePlan } from '../../plan/gate/done.js';
import { markDone } from '../../plan/gate/mark-done.js';
import type { Handler } from '../command.js';
import { printable } from '../terminal.js';
import { openTrackers, type TrackerFlags } from './open-trackers.js';

function doneText({ epic, story, edits, ready }: DonePlan): string {
  const lines = [`${epic.name} ${story.step} is ✅ DONE.`, ...edits.map(({ path }) => `Changed ${path}`), ''];
  if (ready.length > 0) return [...lines, 'Now ready:', ...ready.map(({ nextAction }) => `  ${nextAction}`)].join('\n');
  const isLast = epic.stories.every((other) => other === story || other.status === 'DONE');
  return [...lines, isLast ? `Every story of ${epic.name} is done.` : 'No other story became ready.'].join('\n');
}

export const done: Handler<TrackerFlags & { force?: boolean }> = async (invocation) => {
  const [epic = '', story = ''] = invocation.args;
  const { files, plans } = await openTrackers(invocation);
  const plan = await markDone(files, plans, { epic, story, force: invocation.flags.force });
  const { step, spec } = plan.story;
  const data = { epic: plan.epic.name, step, spec, changed: plan.edits.map(({ path }) => path), ready: plan.ready };
  invocation.print(data, () => printable(doneText(plan)));
  return 0;
};
