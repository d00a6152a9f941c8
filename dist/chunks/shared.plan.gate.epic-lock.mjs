import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  acquireLock
} from "./shared.base.lock.mjs";
import {
  Tail,
  describeEnd,
  lastLines,
  runProcess
} from "./shared.process.output.mjs";
import {
  scrubEnvironment
} from "./shared.base.config.mjs";
import {
  EXIT,
  EpicycleError
} from "./shared.base.errors.mjs";

// src/plan/gate/epic-lock.ts
var LOCK_TIMEOUT_MS = 3e4;
function lockTimeout(file) {
  return new EpicycleError({
    code: "TRACKER_LOCK_TIMEOUT",
    exitCode: EXIT.io,
    message: `another process kept the tracker locked for ${LOCK_TIMEOUT_MS / 1e3} s`,
    fix: "Wait for it to end, then run the command again.",
    file
  });
}
async function withEpicLocked(disk, epic, work) {
  const path = await disk.kind(epic.path) ? epic.path : epic.folder;
  const lock = await acquireLock(disk.locate(path), LOCK_TIMEOUT_MS);
  if (!lock) throw lockTimeout(path);
  try {
    return await work();
  } finally {
    await lock.release();
  }
}

// src/process/run-shell.ts
import { constants } from "node:os";
var KEPT_BYTES = 64 * 1024;
var KEPT_LINES = 20;
function exitCodeOf(end) {
  if (end.how === "exited") return end.exitCode;
  if (end.how === "not-started") return 127;
  return 128 + constants.signals[end.how === "killed" ? end.signal : "SIGTERM"];
}
async function runShell(command, options) {
  const tail = new Tail(KEPT_BYTES);
  const end = await runProcess({
    command,
    cwd: options.cwd,
    env: scrubEnvironment(options.env),
    signal: options.signal,
    onOutput(chunk, stream) {
      tail.push(chunk);
      options.onOutput?.(chunk, stream);
    }
  });
  const output = end.how === "not-started" ? `The command ${describeEnd(end)} in ${options.cwd}` : tail.text();
  return { exitCode: exitCodeOf(end), aborted: end.how === "aborted", lastLines: lastLines(output, KEPT_LINES) };
}

export {
  withEpicLocked,
  runShell
};
