import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  listRuns,
  resolveId
} from "./shared.engine.records.find-runs.mjs";
import {
  KEPT_DAYS,
  restoreCheckpoint
} from "./shared.engine.checkpoints.restore.mjs";
import {
  liveRuns,
  withStoreLock
} from "./shared.engine.records.live-runs.mjs";
import {
  newRunId
} from "./shared.engine.records.evidence.mjs";
import {
  count,
  toRootRelative
} from "./shared.base.at-most.mjs";
import {
  refusal,
  usageError
} from "./shared.base.errors.mjs";

// src/engine/records/restore-run.ts
import { existsSync } from "node:fs";
function passOf({ opening, passes }, number) {
  return number === 0 ? opening ?? passes[0] : passes[number - 1];
}
function checkpointOf({ ledger }, run, before) {
  const pass = passOf(run, before);
  if (!pass && run.passes.length === 0) {
    const newest = ledger.newest(run);
    const fix = newest ? `The story's newest run with a pass is ${newest.id}.` : "`epicycle runs` lists the other runs.";
    throw refusal("NO_CHECKPOINT", `run ${run.id} had no pass, and so has no checkpoint`, fix);
  }
  if (run.pruned) {
    const rule = `Checkpoints are kept for ${KEPT_DAYS} days, and those of each story's newest run for good.`;
    throw refusal("NO_CHECKPOINT", `the checkpoints of run ${run.id} have been pruned`, `${rule} Name a newer run.`);
  }
  if (pass) return pass.checkpoint;
  throw usageError(
    `run ${run.id} had ${count(run.passes.length, "pass", "passes")}, so there is no pass ${before}`,
    `\`epicycle runs show ${run.id}\` lists them.`
  );
}
function findCheckpoint(records, given, before) {
  const { ledger } = records;
  const [last] = given === "last" ? listRuns(ledger, {}, () => {
  }) : [];
  const id = last?.id ?? resolveId(given, [...ledger.runIds(), ...ledger.restoreIds()]);
  const run = ledger.run(id);
  if (run) return { id, root: run.root, checkpoint: checkpointOf(records, run, before) };
  const restore = ledger.restore(id);
  if (restore && before === 1) return restore;
  throw usageError(`${id} is a restore, which has one checkpoint`, "Leave --before out.");
}
function lostBy({ ledger }, id, pass) {
  const run = ledger.run(id);
  const lost = (run && passOf(run, pass)?.lost) ?? [];
  if (lost.length > 0) return lost;
  throw usageError(
    `no work is on record as lost in pass ${pass} of ${id}`,
    `\`epicycle runs show ${id}\` says what each pass lost. Or name the files in place of --lost.`
  );
}
async function refuseLiveRun(folder) {
  const live = (await liveRuns(folder)).find(({ root }) => root === folder.root);
  if (!live) return;
  const message = `a run is converging ${live.epic} ${live.step} in this workspace`;
  throw refusal("RUN_IN_PROGRESS", message, "Wait for it, or stop it with Ctrl-C.");
}
async function restoreRun(records, given, options = {}) {
  const { folder, ledger } = records;
  const { root } = folder;
  const { before = 1 } = options;
  const { id, checkpoint, root: home } = findCheckpoint(records, given, before);
  const paths = [...options.paths ?? [], ...options.lost ? lostBy(records, id, before) : []];
  if (home !== root && existsSync(home) && paths.length === 0) {
    throw refusal(
      "OTHER_WORKTREE",
      `run ${id} was in ${home}`,
      "Run the command there, or name the files that you want here."
    );
  }
  const undoId = newRunId();
  const keep = async (safety) => ledger.saveRestore({ version: 1, id: undoId, startedAt: (/* @__PURE__ */ new Date()).toISOString(), root, checkpoint: safety });
  return withStoreLock(folder, async () => {
    await refuseLiveRun(folder);
    const inRoot = paths.map((path) => toRootRelative(root, path));
    const { written, removed } = await restoreCheckpoint({
      root,
      storeFolder: folder.checkpoints,
      checkpoint,
      paths: inRoot,
      keep
    });
    return { id, before, written, removed, undoId };
  });
}

export {
  restoreRun
};
