import type { GateDecision } from '../../plan/gate/decide.js';
import { gateStory } from '../../plan/gate/gate.js';
import { explainStanding } from '../../plan/standing/wording.js';
import { decisionText } from '../../plan/status-board/wording.js';
import type { Handler } from '../command.js';
import { namedStory } from '../named-story.js';
import { type Colors, printable } from '../terminal.js';
import { openTrackers, type TrackerFlags } from './open-trackers.js';

function gateText({ result, standing }: GateDecision, colors: Colors): string {
  const paint = result.decision === 'rejected' ? colors.red : colors.green;
  const details = [
    `Story:  ${result.epic} ${result.step} (${result.spec})`,
    `Status: ${result.status}`,
    ...(result.tasks ? [`Tasks:  ${result.tasks.done} of ${result.tasks.total} ticked`] : []),
    ...(result.plan === null ? [] : [`Plan:   ${result.plan}`]),
    ...(standing ? [`Standing: ${standing.name}: ${explainStanding(standing)}`] : []),
    ...result.drift.map((item) => `Drift:  ${item}`),
    `Next:   ${result.nextAction}`,
  ];
  return `${colors.bold(paint(decisionText(result)))}\n${printable(details.join('\n'))}`;
}

export const gate: Handler<TrackerFlags> = async (invocation) => {
  const [epic = '', story] = invocation.args;
  const { plans, runs } = await openTrackers(invocation);
  const gated = await gateStory(plans, { ...(await namedStory(plans, { epic, story })), runs });
  const { result } = gated;

  invocation.print(result, () => gateText(gated, invocation.colors));
  return result.decision === 'rejected' ? 1 : 0;
};
