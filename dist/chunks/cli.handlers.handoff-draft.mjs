import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  draftSummary
} from "./shared.handoff.draft.mjs";
import {
  deliver,
  plannedTarget,
  readPrevious
} from "./shared.cli.handlers.handoff-io.mjs";
import "./shared.handoff.local-time.mjs";
import "./shared.cli.terminal.mjs";
import {
  readWorkingTree
} from "./shared.git.status.mjs";
import {
  lazyRuns
} from "./shared.engine.records.lazy-runs.mjs";
import {
  gateStory,
  readActiveClaim
} from "./shared.plan.epic.mjs";
import {
  openPlans
} from "./shared.layouts.layouts.mjs";
import {
  loadConfig
} from "./shared.base.config.mjs";
import {
  diskFiles
} from "./shared.base.disk-files.mjs";
import "./shared.git.run-git.mjs";
import "./shared.base.once.mjs";
import "./shared.handoff.blocked.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.layouts.tracker.help.mjs";
import "./shared.base.secrets.mjs";
import "./shared.base.url-path.mjs";
import "./shared.markdown.tables.mjs";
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

// src/handoff/working-trees.ts
import { resolve } from "node:path";
async function readTreeStatuses(root, paths) {
  const pathsByFolder = new Map(paths.map((path) => [resolve(root, path), path]));
  const statuses = [];
  for (const [folder, path] of pathsByFolder) {
    const status = await readWorkingTree(folder).catch(() => void 0);
    if (status) statuses.push({ path, ...status });
  }
  return statuses;
}

// src/cli/handlers/handoff-draft.ts
var handoffDraft = async (invocation) => {
  const { root, args, flags } = invocation;
  const [epic = "", story = ""] = args;
  const target = plannedTarget(invocation);
  const previous = await readPrevious(root, flags.previous);
  const files = diskFiles(root);
  const plans = openPlans(files, (await loadConfig(files))["trackers-dir"]);
  const gated = await gateStory(plans, { epic, story, runs: lazyRuns(root, process.env) });
  const claim = readActiveClaim(gated.file);
  const trees = await readTreeStatuses(root, [
    ".",
    ...(claim?.worktrees ?? []).map(({ path }) => path),
    ...(claim?.mainTreeTargets ?? []).map((name) => `projects/${name}`)
  ]);
  return deliver(invocation, draftSummary(gated, { now: /* @__PURE__ */ new Date(), trees, previous }), target);
};
export {
  handoffDraft
};
