import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  deliver,
  plannedTarget,
  readPrevious
} from "./chunk-XYV6I3NZ.mjs";
import "./chunk-T3BSGUUL.mjs";
import {
  tryGit
} from "./chunk-QLVMLIT4.mjs";
import "./chunk-HLD73FO2.mjs";
import {
  diskFiles
} from "./chunk-YIIUS3JG.mjs";
import {
  draftSummary
} from "./chunk-EDCDDWNZ.mjs";
import "./chunk-KFQZCYI7.mjs";
import {
  gateStory,
  readActiveClaim
} from "./chunk-L7FWZ3WY.mjs";
import "./chunk-STIEC6IG.mjs";
import "./chunk-S7ELPOLH.mjs";
import "./chunk-PFKS4EYF.mjs";
import {
  loadConfig
} from "./chunk-NDKIJBOO.mjs";
import "./chunk-EZIVZ3EM.mjs";
import "./chunk-GAYLT45F.mjs";
import "./chunk-GTFMPU6O.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-NA7GCKQ3.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-MQR4DVYG.mjs";
import "./chunk-ASBSK6YZ.mjs";
import "./chunk-JR3DY6H2.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/handoff/git-status.ts
import { resolve } from "node:path";
async function statusOf(root, path) {
  const args = ["-c", "core.fsmonitor=false", "status", "--porcelain", "--branch", "--no-renames", "-z"];
  const result = await tryGit(resolve(root, path), args).catch(() => void 0);
  if (result?.exitCode !== 0) return [];
  const [head = "", ...entries] = result.stdout.toString().split("\0").filter(Boolean);
  const branch = head.replace(/^## (?:No commits yet on )?/, "").split(/\.\.\.| /, 1)[0];
  const changes = entries.map((entry) => ({ status: entry.slice(0, 2), path: entry.slice(3) }));
  return [{ path, branch: branch === "HEAD" ? void 0 : branch, changes }];
}
async function readTreeStatuses(root, paths) {
  const statuses = [];
  for (const path of new Map(paths.map((written) => [resolve(root, written), written])).values()) {
    statuses.push(...await statusOf(root, path));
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
  const gated = await gateStory(files, { trackersDir: (await loadConfig(files))["trackers-dir"], epic, story });
  const claim = readActiveClaim(gated.story);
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
