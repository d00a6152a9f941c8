import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openTrackers
} from "./shared.cli.handlers.open-trackers.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import "./shared.engine.records.lazy-runs.mjs";
import {
  gateStory
} from "./shared.plan.epic.mjs";
import "./shared.layouts.layouts.mjs";
import "./shared.base.config.mjs";
import "./shared.base.disk-files.mjs";
import "./shared.base.once.mjs";
import "./shared.layouts.tracker.help.mjs";
import "./shared.base.url-path.mjs";
import "./shared.markdown.tables.mjs";
import "./shared.plan.logs.entries.mjs";
import "./shared.markdown.field-values.mjs";
import "./shared.markdown.containers.mjs";
import "./shared.base.limits.mjs";
import "./shared.base.paths.mjs";
import {
  explainStanding
} from "./shared.plan.standing.wording.mjs";
import "./shared.markdown.code-spans.mjs";
import {
  decisionText
} from "./shared.plan.status-board.wording.mjs";
import "./shared.plan.graph.dependencies.mjs";
import "./shared.plan.graph.resolve.mjs";
import "./shared.plan.statuses.mjs";
import "./shared.base.group-by.mjs";
import "./shared.plan.story-names.mjs";
import "./shared.markdown.fields.mjs";
import "./shared.base.remembered.mjs";
import "./shared.base.encoding.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/gate.ts
function gateText({ result, standing }, colors) {
  const paint = result.decision === "rejected" ? colors.red : colors.green;
  const details = [
    `Story:  ${result.epic} ${result.step} (${result.spec})`,
    `Status: ${result.status}`,
    ...result.plan === null ? [] : [`Plan:   ${result.plan}`],
    ...standing ? [`Standing: ${standing.name}: ${explainStanding(standing)}`] : [],
    ...result.drift.map((item) => `Drift:  ${item}`),
    `Next:   ${result.nextAction}`
  ];
  return `${colors.bold(paint(decisionText(result)))}
${printable(details.join("\n"))}`;
}
var gate = async (invocation) => {
  const [epic = "", story = ""] = invocation.args;
  const { plans, runs } = await openTrackers(invocation);
  const gated = await gateStory(plans, { epic, story, runs });
  const { result } = gated;
  invocation.print(result, () => gateText(gated, invocation.colors));
  return result.decision === "rejected" ? 1 : 0;
};
export {
  gate
};
