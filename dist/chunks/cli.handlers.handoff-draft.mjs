import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  deliverHandoff,
  plannedTarget,
  readPrevious
} from "./shared.cli.handlers.handoff-io.mjs";
import "./shared.cli.read-input.mjs";
import {
  draftInCheckout
} from "./shared.handoff.draft.mjs";
import "./shared.handoff.local-time.mjs";
import "./shared.cli.terminal.mjs";
import "./shared.plan.standing.wording.mjs";
import "./shared.handoff.blocked.mjs";
import "./shared.git.status.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.secrets.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  diskFiles,
  gateStory,
  lazyRecords,
  loadConfig,
  openPlans
} from "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/handoff-draft.ts
var handoffDraft = async (invocation) => {
  const { root, args, flags } = invocation;
  const [epic = "", story] = args;
  const target = plannedTarget(invocation);
  const previous = await readPrevious(root, flags.previous);
  const files = diskFiles(root);
  const records = lazyRecords(root, process.env);
  const plans = openPlans(files, await loadConfig(files), records);
  const gated = await gateStory(plans, { epic, story, runs: records.runs });
  return deliverHandoff(invocation, await draftInCheckout(root, gated, previous), target);
};
export {
  handoffDraft
};
