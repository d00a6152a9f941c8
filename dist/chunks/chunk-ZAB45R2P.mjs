import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  planDone
} from "./chunk-2NQKOXFZ.mjs";
import {
  acquireLock
} from "./chunk-VH77VMSP.mjs";
import {
  loadTracker
} from "./chunk-YGGBLI6I.mjs";
import {
  applyEdits
} from "./chunk-2T6XDBTB.mjs";
import {
  EXIT,
  EpicycleError
} from "./chunk-3JZSNOSP.mjs";

// src/tracker/mark-done.ts
var LOCK_TIMEOUT_MS = 3e4;
async function markDone(files, request) {
  const { path } = await loadTracker(files, request.trackersDir, request.epic);
  const lock = await acquireLock(files.locate(path), LOCK_TIMEOUT_MS);
  if (!lock) {
    throw new EpicycleError({
      code: "TRACKER_LOCK_TIMEOUT",
      exitCode: EXIT.io,
      message: `another process kept the tracker locked for ${LOCK_TIMEOUT_MS / 1e3} s`,
      fix: "Wait for it to end, then run the command again.",
      file: path
    });
  }
  try {
    const plan = await planDone(files, request);
    if (plan.refusal) throw plan.refusal;
    applyEdits(files, plan.edits);
    return plan;
  } finally {
    await lock.release();
  }
}

export {
  markDone
};
