import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  namedStory
} from "./shared.cli.named-story.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  explainStanding
} from "./shared.plan.standing.wording.mjs";
import {
  decisionText,
  openTrackers
} from "./shared.cli.handlers.open-trackers.mjs";
import {
  gateStory
} from "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/gate.ts
function gateText({ result, standing }, colors) {
  const paint = result.decision === "rejected" ? colors.red : colors.green;
  const details = [
    `Story:  ${result.epic} ${result.step} (${result.spec})`,
    `Status: ${result.status}`,
    ...result.tasks ? [`Tasks:  ${result.tasks.done} of ${result.tasks.total} ticked`] : [],
    ...result.plan === null ? [] : [`Plan:   ${result.plan}`],
    ...standing ? [`Standing: ${standing.name}: ${explainStanding(standing)}`] : [],
    ...result.drift.map((item) => `Drift:  ${item}`),
    `Next:   ${result.nextAction}`
  ];
  return `${colors.bold(paint(decisionText(result)))}
${printable(details.join("\n"))}`;
}
var gate = async (invocation) => {
  const [epic = "", story] = invocation.args;
  const { plans, runs } = await openTrackers(invocation);
  const gated = await gateStory(plans, { ...await namedStory(plans, { epic, story }), runs });
  const { result } = gated;
  invocation.print(result, () => gateText(gated, invocation.colors));
  return result.decision === "rejected" ? 1 : 0;
};
export {
  gate
};
