import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  namedStory
} from "./shared.cli.named-story.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  acceptStory,
  doneResult
} from "./shared.loops.story.accepting.accept-story.mjs";
import "./shared.loops.story.accepting.doubted-done.mjs";
import "./shared.plan.gate.done-refusals.mjs";
import "./shared.plan.standing.wording.mjs";
import "./shared.loops.story.judging.neighbours.mjs";
import "./shared.loops.story.settings.mjs";
import "./shared.engine.settings.mjs";
import "./shared.engine.oversteps.settings.mjs";
import "./shared.base.lock.mjs";
import "./shared.process.output.mjs";
import "./shared.base.duration.mjs";
import "./shared.engine.records.local-runs.mjs";
import "./shared.engine.records.logged-runs.mjs";
import "./shared.engine.records.evidence.mjs";
import "./shared.engine.records.shelf.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.shape.mjs";
import "./shared.engine.records.state-folder.mjs";
import "./shared.base.is-mapping.mjs";
import "./shared.plan.gate.header-edits.mjs";
import "./shared.agents.table.mjs";
import "./shared.plan.story-file.acceptance.mjs";
import "./shared.base.one-line.mjs";
import "./shared.plan.story-file.wording.mjs";
import "./shared.base.secrets.mjs";
import {
  openTrackers
} from "./shared.cli.handlers.open-trackers.mjs";
import {
  isOutstanding
} from "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/done.ts
function doneText({ epic, story, edits, ready }) {
  const lines = [`${epic.name} ${story.step} is \u2705 DONE.`, ...edits.map(({ path }) => `Changed ${path}`)];
  if (edits.length > 0) lines.push("Nothing was committed. Commit this with the story's work.");
  lines.push("");
  if (ready.length > 0) return [...lines, "Now ready:", ...ready.map(({ nextAction }) => `  ${nextAction}`)].join("\n");
  const isLast = epic.stories.every((other) => other === story || !isOutstanding(other));
  if (!isLast) return [...lines, "No other story became ready."].join("\n");
  const closing = epic.closingCommand && !epic.isArchived ? ` Close it with \`${epic.closingCommand}\`.` : "";
  const required = epic.stories.some((other) => other !== story && other.status !== "DONE") ? "required " : "";
  return [...lines, `Every ${required}story of ${epic.name} is done.${closing}`].join("\n");
}
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var done = async (invocation) => {
  const [epic = "", story] = invocation.args;
  const { force, verify } = invocation.flags;
  const { files, plans, config } = await openTrackers(invocation);
  const controller = new AbortController();
  const onVerify = () => {
    if (process.stderr.isTTY) process.stderr.write("The story has changed since its approval, so verify runs first.\n");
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
export {
  done
};
