import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  draftSummary
} from "./chunk-JVKQIVN7.mjs";
import {
  deliver,
  plannedTarget,
  readPrevious
} from "./chunk-DHLS2T2C.mjs";
import "./chunk-KFQZCYI7.mjs";
import "./chunk-T3BSGUUL.mjs";
import {
  tryGit
} from "./chunk-DBIFAZRD.mjs";
import {
  gateStory,
  readActiveClaim
} from "./chunk-MO64K5UY.mjs";
import "./chunk-BPWD5IZX.mjs";
import "./chunk-YGGBLI6I.mjs";
import {
  diskFiles
} from "./chunk-VCVB6UCJ.mjs";
import {
  loadConfig
} from "./chunk-EMXKHTYO.mjs";
import "./chunk-6MOZSI47.mjs";
import "./chunk-HLD73FO2.mjs";
import "./chunk-2T6XDBTB.mjs";
import "./chunk-S2HNDRGR.mjs";
import "./chunk-PAL2LSO6.mjs";
import "./chunk-W63VXXFG.mjs";
import "./chunk-OODNCJNU.mjs";
import "./chunk-ICXLLAFM.mjs";
import "./chunk-2L6XAPVA.mjs";
import "./chunk-GLHDB55J.mjs";
import "./chunk-DCXOPRQK.mjs";
import "./chunk-C5DNLAW5.mjs";
import "./chunk-KJL7DGM2.mjs";
import "./chunk-B4JTBB5L.mjs";
import "./chunk-ZRHB6BDG.mjs";
import "./chunk-6EPU66XF.mjs";
import "./chunk-4PUAYXMO.mjs";
import "./chunk-3JZSNOSP.mjs";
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
