import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openTrackers
} from "./shared.cli.handlers.open-trackers.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  acceptStory,
  doneResult
} from "./shared.loops.story.accepting.accept-story.mjs";
import "./shared.plan.gate.done-refusals.mjs";
import "./shared.loops.story.judging.neighbours.mjs";
import "./shared.loops.story.settings.mjs";
import "./shared.process.output.mjs";
import "./shared.engine.records.lazy-runs.mjs";
import "./shared.plan.story-file.acceptance.mjs";
import "./shared.plan.epic.mjs";
import "./shared.layouts.layouts.mjs";
import "./shared.base.config.mjs";
import "./shared.markdown.writing.mjs";
import "./shared.base.duration.mjs";
import "./shared.base.lock.mjs";
import "./shared.engine.records.local-runs.mjs";
import "./shared.base.disk-files.mjs";
import "./shared.engine.records.evidence.mjs";
import "./shared.git.run-git.mjs";
import "./shared.base.once.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.layouts.tracker.help.mjs";
import "./shared.base.secrets.mjs";
import "./shared.base.url-path.mjs";
import "./shared.markdown.tables.mjs";
import "./shared.base.without.mjs";
import "./shared.plan.logs.entries.mjs";
import "./shared.markdown.field-values.mjs";
import "./shared.markdown.containers.mjs";
import "./shared.base.limits.mjs";
import "./shared.base.paths.mjs";
import "./shared.plan.standing.wording.mjs";
import "./shared.markdown.code-spans.mjs";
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

// src/cli/handlers/done.ts
function doneText({ epic, story, edits, ready }) {
  const lines = [`${epic.name} ${story.step} is \u2705 DONE.`, ...edits.map(({ path }) => `Changed ${path}`), ""];
  if (ready.length > 0) return [...lines, "Now ready:", ...ready.map(({ nextAction }) => `  ${nextAction}`)].join("\n");
  const isLast = epic.stories.every((other) => other === story || other.status === "DONE");
  return [...lines, isLast ? `Every story of ${epic.name} is done.` : "No other story became ready."].join("\n");
}
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var done = async (invocation) => {
  const [epic = "", story = ""] = invocation.args;
  const { force, verify } = invocation.flags;
  const { files, plans, config } = await openTrackers(invocation);
  const controller = new AbortController();
  const onVerify = () => {
    if (process.stderr.isTTY) process.stderr.write("The story has changed since its approval, so verify runs first.\n");
    for (const name of SIGNALS) process.once(name, () => controller.abort(name));
  };
  const options = { force, verify, signal: controller.signal, onVerify };
  const plan = await acceptStory({ files, plans, config, env: process.env, epic, story, ...options });
  const { step, spec } = plan.story;
  for (const warning of plan.warnings) invocation.warn(warning);
  invocation.print({ epic: plan.epic.name, step, spec, ...doneResult(plan) }, () => printable(doneText(plan)));
  return 0;
};
export {
  done
};
