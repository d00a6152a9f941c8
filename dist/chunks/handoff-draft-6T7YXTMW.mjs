import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  draftSummary
} from "./chunk-U6WO3Y4T.mjs";
import {
  deliver,
  plannedTarget,
  readPrevious
} from "./chunk-G4HFN7J6.mjs";
import "./chunk-KFQZCYI7.mjs";
import "./chunk-T3BSGUUL.mjs";
import {
  tryGit
} from "./chunk-QLVMLIT4.mjs";
import {
  gateStory,
  readActiveClaim
} from "./chunk-HW2L75N6.mjs";
import "./chunk-FFYDQHSQ.mjs";
import "./chunk-C2PUIK6K.mjs";
import {
  diskFiles
} from "./chunk-UYHJ4OZF.mjs";
import {
  loadConfig
} from "./chunk-ANEVQ5DN.mjs";
import "./chunk-73EH3PA3.mjs";
import "./chunk-E7THQIYG.mjs";
import "./chunk-HLD73FO2.mjs";
import "./chunk-GWMTUT75.mjs";
import "./chunk-PAL2LSO6.mjs";
import "./chunk-KPTPT3GG.mjs";
import "./chunk-OODNCJNU.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-EN4T2VVS.mjs";
import "./chunk-GLHDB55J.mjs";
import "./chunk-M7LE6TR4.mjs";
import "./chunk-GGTATX3S.mjs";
import "./chunk-FUMAVX6S.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-HRWIS63I.mjs";
import "./chunk-BFD62MB7.mjs";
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
