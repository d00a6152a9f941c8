import { acceptStory, doneResult } from '../../loops/story/accepting/accept-story.js';
import { isOutstanding } from '../../plan/epic.js';
import type { DonePlan } from '../../plan/gate/done.js';
import type { Handler } from '../command.js';
import { namedStory } from '../named-story.js';
import { printable } from '../terminal.js';
import { openTrackers, type TrackerFlags } from './open-trackers.js';

function doneText({ epic, story, edits, ready }: DonePlan): string {
  const lines = [`${epic.name} ${story.step} is ✅ DONE.`, ...edits.map(({ path }) => `Changed ${path}`)];
  if (edits.length > 0) lines.push("Nothing was committed. Commit this with the story's work.");
  lines.push('');

  if (ready.length > 0) return [...lines, 'Now ready:', ...ready.map(({ nextAction }) => `  ${nextAction}`)].join('\n');
  const isLast = epic.stories.every((other) => other === story || !isOutstanding(other));
  if (!isLast) return [...lines, 'No other story became ready.'].join('\n');

  const closing = epic.closingCommand && !epic.isArchived ? ` Close it with \`${epic.closingCommand}\`.` : '';
  const required = epic.stories.some((other) => other !== story && other.status !== 'DONE') ? 'required ' : '';
  return [...lines, `Every ${required}story of ${epic.name} is done.${closing}`].join('\n');
}

/** `verify` runs in a process group of its own, so a signal to this process has to be passed on to it. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const done: Handler<TrackerFlags & { force?: boolean; verify?: string }> = async (invocation) => {
  const [epic = '', story] = invocation.args;
  const { force, verify } = invocation.flags;
  const { files, plans, config } = await openTrackers(invocation);

  const controller = new AbortController();
  const onVerify = (): void => {
    if (process.stderr.isTTY) process.stderr.write('The story has changed since its approval, so verify runs first.\n');
    for (const name of SIGNALS) process.once(name, () => controller.abort(name));
  };

  const options = { force, verify, signal: controller.signal, onVerify };
  const named = await namedStory(plans, { epic, story });
  const plan = await acceptStory({ files, plans, config, env: process.env, ...named, ...options });

  const { step, spec } = plan.story;
  for (const warning of plan.warnings) invocation.warn(warning);
  invocation.print({ epic: plan.epic.name, step, spec, ...doneResult(plan) }, () => printable(doneText(plan)));
  return 0;
};
