import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  errnoOf
} from "./shared.base.errors.mjs";

// src/base/lock.ts
import { spawnSync } from "node:child_process";
import { closeSync, fstatSync, openSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
var RETRY_MS = 20;
function kernelLock(path, waitMs) {
  const descriptor = openSync(path, "r");
  const wait = waitMs > 0 ? ["-w", (waitMs / 1e3).toFixed(3)] : ["-n"];
  const run = (flags) => spawnSync("flock", ["-x", ...flags, "3"], { stdio: ["ignore", "ignore", "pipe", descriptor] });
  let result = run(wait);
  if (result.status !== 0 && result.stderr?.length > 0) result = run(["-n"]);
  if (result.status === 0 && fstatSync(descriptor).ino === statSync(path, { throwIfNoEntry: false })?.ino) {
    return { release: async () => closeSync(descriptor) };
  }
  closeSync(descriptor);
  return result.error || result.stderr.length > 0 ? "unsupported" : "busy";
}
async function portableLock(path) {
  const { default: lockfile } = await import("./proper-lockfile.index.mjs");
  try {
    const unlock = await lockfile.lock(path, { stale: 1e4, onCompromised: () => {
    } });
    return { release: () => unlock().catch(() => {
    }) };
  } catch (error) {
    if (!errnoOf(error) && error.code === "ELOCKED") return "busy";
    throw error;
  }
}
var BLOCKING_WAIT_MS = 100;
async function acquireLock(path, timeoutMs) {
  const deadline = performance.now() + timeoutMs;
  let supported = true;
  for (; ; ) {
    const waitMs = Math.min(BLOCKING_WAIT_MS, deadline - performance.now());
    const lock = supported ? kernelLock(path, waitMs) : await portableLock(path);
    if (typeof lock === "object") return lock;
    if (lock === "unsupported") supported = false;
    else if (performance.now() >= deadline) return void 0;
    else await sleep(RETRY_MS);
  }
}

export {
  acquireLock
};
