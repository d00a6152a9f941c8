import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  acquireLock
} from "./shared.base.lock.mjs";
import {
  formatDuration
} from "./shared.base.duration.mjs";
import {
  diskShelf
} from "./shared.engine.records.shelf.mjs";
import {
  EpicycleError,
  errnoOf
} from "./shared.base.errors.mjs";

// src/engine/records/live-runs.ts
import { mkdirSync } from "node:fs";
import { join } from "node:path";
var SECTION = "live";
var STORE_WAIT_MS = 3e5;
var PROBE_WAIT_MS = 2e3;
var fileOf = (folder, id) => join(folder.path, SECTION, `${id}.json`);
var heldHere = /* @__PURE__ */ new Set();
async function isHeld(file) {
  if (heldHere.has(file)) return true;
  try {
    const lock = await acquireLock(file, 0);
    await lock?.release();
    return lock === void 0;
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return void 0;
    throw error;
  }
}
async function liveRuns(folder, except) {
  const shelf = diskShelf(folder.path);
  const live = [];
  for (const id of shelf.names(SECTION).filter((name) => name !== except)) {
    const run = await isHeld(fileOf(folder, id)) && shelf.read(SECTION, id);
    if (run) live.push(run);
  }
  return live;
}
async function withStoreLock(folder, work) {
  const section = join(folder.path, SECTION);
  mkdirSync(section, { recursive: true });
  const lock = await acquireLock(section, STORE_WAIT_MS);
  if (!lock) {
    const message = `another command has kept the checkpoints busy for ${formatDuration(STORE_WAIT_MS)}`;
    throw new EpicycleError({ code: "RUN_IN_PROGRESS", exitCode: 1, message, fix: "Wait for it, or stop it." });
  }
  try {
    return await work();
  } finally {
    await lock.release();
  }
}
function goLive(folder, run, whileAlone) {
  const shelf = diskShelf(folder.path);
  return withStoreLock(folder, async () => {
    if ((await liveRuns(folder)).length === 0) {
      for (const id of shelf.names(SECTION)) shelf.remove(SECTION, id);
      await whileAlone();
    }
    shelf.write(SECTION, run.id, run);
    const file = fileOf(folder, run.id);
    const lock = await acquireLock(file, PROBE_WAIT_MS);
    if (lock) heldHere.add(file);
    return {
      async release() {
        heldHere.delete(file);
        shelf.remove(SECTION, run.id);
        await lock?.release();
      }
    };
  });
}
var OtherRuns = class {
  constructor(records, ownId) {
    this.records = records;
    this.ownId = ownId;
    const unsettled = new Set(records.ledger.unsettled().map(({ id }) => id));
    this.#over = new Set(records.ledger.runIds().filter((id) => !unsettled.has(id)));
  }
  records;
  ownId;
  /** Runs that ended before anything that `since` is still asked about. Their records are not read again. */
  #over;
  /** Those that have been at work since `time`. With `lookBack`, that may be before this run began. */
  async since(time, lookBack = false) {
    const { folder, ledger } = this.records;
    const live = await liveRuns(folder, this.ownId);
    for (const { id } of live) this.#over.delete(id);
    const ended = [];
    for (const id of ledger.runIds()) {
      const isKnown = id === this.ownId || live.some((run2) => run2.id === id) || this.#over.has(id) && !lookBack;
      const run = isKnown ? void 0 : ledger.run(id);
      if (run && run.savedAt >= time && run.passes.length > 0) ended.push(run);
      else if (run) this.#over.add(id);
    }
    return [...live, ...ended].filter(({ root }) => root === folder.root);
  }
};

export {
  liveRuns,
  withStoreLock,
  goLive,
  OtherRuns
};
