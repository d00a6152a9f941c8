import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  safeToShow,
  shorten
} from "./shared.base.one-line.mjs";
import {
  groupBy
} from "./shared.base.at-most.mjs";

// src/process/output.ts
var NEWLINE = 10;
var Tail = class {
  constructor(limit) {
    this.limit = limit;
    this.buffer = Buffer.allocUnsafe(2 * limit);
  }
  limit;
  buffer;
  length = 0;
  total = 0;
  push(chunk) {
    this.total += chunk.length;
    const fresh = chunk.subarray(-this.limit);
    if (this.length + fresh.length > this.buffer.length) {
      this.buffer.copyWithin(0, this.length - this.limit, this.length);
      this.length = this.limit;
    }
    this.length += fresh.copy(this.buffer, this.length);
  }
  get truncated() {
    return this.total > this.limit;
  }
  /** A word that was cut in two is left out: the end of a credential would no longer be recognised as one. */
  text() {
    const text = this.buffer.toString("utf8", Math.max(0, this.length - this.limit), this.length);
    if (!this.truncated) return text;
    const gap = text.search(/\s/);
    return gap < 0 ? "" : text.slice(gap + 1);
  }
};
var LineSplitter = class {
  constructor(limit, onLine) {
    this.limit = limit;
    this.onLine = onLine;
    this.buffer = Buffer.allocUnsafe(limit);
  }
  limit;
  onLine;
  buffer;
  length = 0;
  push(chunk) {
    let start2 = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start2)) {
      this.append(chunk, start2, end);
      this.flush();
      start2 = end + 1;
    }
    this.append(chunk, start2, chunk.length);
  }
  /** Ends the current line. Call it last, for a stream that does not end in a newline. */
  flush() {
    if (this.length > 0 && this.length <= this.limit) this.onLine(this.buffer.toString("utf8", 0, this.length));
    this.length = 0;
  }
  append(chunk, start2, end) {
    if (this.length + end - start2 <= this.limit) chunk.copy(this.buffer, this.length, start2, end);
    this.length += end - start2;
  }
};
var MAX_LINE_LENGTH = 300;
function lastLines(text, amount) {
  const lines = safeToShow(text).split(/[\r\n]/);
  return lines.filter((line) => line.trim() !== "").slice(-amount).map((line) => shorten(line.trimEnd(), MAX_LINE_LENGTH));
}

// src/process/run-process.ts
import { spawn as spawn2 } from "node:child_process";
import { setImmediate as nextTurn, setTimeout as sleep2 } from "node:timers/promises";

// src/process/process-tree.ts
import { spawn, spawnSync as spawnSync2 } from "node:child_process";
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

// src/process/process-table.ts
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
function readProcFile(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch {
    return "";
  }
}
function processesFromProc() {
  return readdirSync("/proc").flatMap((pid) => {
    const stat = /^\d+$/.test(pid) ? readProcFile(pid, "stat") : "";
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const [state, parent, group] = fields;
    if (!state || state === "Z") return [];
    return {
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      started: fields[19] ?? "",
      hasInEnvironment: (text) => readProcFile(pid, "environ").includes(text)
    };
  });
}
var PS_ROW = /^ *(\d+) +(\d+) +(\d+) +(\S+) +(.{24})/;
function processesFromPs() {
  const { stdout } = spawnSync("ps", ["axeww", "-o", "pid=,ppid=,pgid=,stat=,lstart=,command="], {
    encoding: "latin1",
    env: { PATH: `${process.env.PATH}:/bin:/usr/bin`, LC_ALL: "C" },
    maxBuffer: 64 * 1024 * 1024
  });
  return (stdout ?? "").split("\n").flatMap((row) => {
    const [, pid, parent, group, state, started] = PS_ROW.exec(row) ?? [];
    if (!started || state?.startsWith("Z")) return [];
    return {
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      started,
      hasInEnvironment: (text) => row.includes(text)
    };
  });
}
var listProcesses = process.platform === "linux" ? processesFromProc : processesFromPs;

// src/process/process-tree.ts
var SURVEY_MS = 1e3;
var POLL_MS = 25;
var GRACE_MS = 1e3;
var GIVE_UP_MS = 2e3;
function newTreeTag() {
  return `EPICYCLE_TREE_${randomBytes(8).toString("hex").toUpperCase()}`;
}
function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch {
  }
}
var identity = ({ pid, started }) => `${pid} ${started}`;
function surveyor(leader, tag) {
  let belonged = /* @__PURE__ */ new Set();
  return () => {
    const all = listProcesses();
    const children = groupBy(all, ({ parent }) => parent);
    const members = new Set(
      all.filter((entry) => entry.group === leader || belonged.has(identity(entry)) || entry.hasInEnvironment(tag))
    );
    for (const { pid } of members) for (const child of children.get(pid) ?? []) members.add(child);
    belonged = new Set([...members].map(identity));
    return [...members];
  };
}
function startWatchdog(leader) {
  const script = 'read _; kill -s TERM -- "-$1" && sleep 1 && kill -s KILL -- "-$1"';
  const watchdog = spawn("/bin/sh", ["-c", script, "epicycle-watchdog", String(leader)], {
    detached: true,
    env: { PATH: process.env.PATH },
    stdio: ["pipe", "ignore", "ignore"]
  });
  watchdog.on("error", () => {
  });
  return () => void watchdog.kill("SIGKILL");
}
function watchTree(leader, tag) {
  if (process.platform === "win32") {
    return { end: async () => void spawnSync2("taskkill", ["/pid", String(leader), "/T", "/F"]) };
  }
  const survey = surveyor(leader, tag);
  const timer = setInterval(survey, SURVEY_MS);
  const stopWatchdog = startWatchdog(leader);
  return {
    async end() {
      clearInterval(timer);
      const start2 = performance.now();
      let members = survey();
      for (const { pid } of members) signal(pid, "SIGTERM");
      for (let elapsed = 0; members.length > 0 && elapsed < GIVE_UP_MS; ) {
        await sleep(POLL_MS);
        members = survey();
        elapsed = performance.now() - start2;
        if (elapsed >= GRACE_MS) for (const { pid } of members) signal(pid, "SIGKILL");
      }
      signal(-leader, "SIGKILL");
      stopWatchdog();
    }
  };
}

// src/process/run-process.ts
var DRAIN_MS = 500;
function start({ command, cwd, env }, tag) {
  const options = { cwd, env: { ...env, [tag]: "1" }, detached: process.platform !== "win32" };
  if (typeof command === "string") return spawn2(command, { ...options, shell: true });
  return spawn2(command[0], command.slice(1), options);
}
function firstEnd(child, signal2) {
  return new Promise((resolve) => {
    const abort = () => resolve({ how: "aborted" });
    signal2?.addEventListener("abort", abort, { once: true });
    child.once("exit", (exitCode, killer) => {
      signal2?.removeEventListener("abort", abort);
      resolve(killer ? { how: "killed", signal: killer } : { how: "exited", exitCode: exitCode ?? 1 });
    });
  });
}
async function interrupt(child, ms) {
  if (process.platform === "win32" || !child.kill("SIGINT")) return;
  await Promise.race([new Promise((resolve) => child.once("exit", resolve)), sleep2(ms, void 0, { ref: false })]);
}
async function runProcess(options) {
  if (options.signal?.aborted) return { how: "aborted" };
  const tag = newTreeTag();
  let child;
  try {
    child = start(options, tag);
  } catch (error) {
    return { how: "not-started", error };
  }
  if (child.pid === void 0) {
    return new Promise((resolve) => child.once("error", (error) => resolve({ how: "not-started", error })));
  }
  const tree = watchTree(child.pid, tag);
  const closed = new Promise((resolve) => child.once("close", resolve));
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (chunk) => options.onOutput(chunk, stream));
  }
  child.stdin.on("error", () => {
  });
  if (typeof options.input === "object") options.input.pipe(child.stdin);
  else child.stdin.end(options.input);
  const end = await firstEnd(child, options.signal);
  if (end.how === "aborted" && options.interruptMs) await interrupt(child, options.interruptMs);
  await tree.end();
  await Promise.race([closed, sleep2(DRAIN_MS, void 0, { ref: false }).then(() => nextTurn())]);
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  child.unref();
  return end;
}
function describeEnd(end) {
  switch (end.how) {
    case "exited":
      return `exited with ${end.exitCode}`;
    case "killed":
      return `was killed by ${end.signal}`;
    case "aborted":
      return "was stopped";
    case "not-started":
      return `did not start (${end.error.code ?? end.error.message})`;
  }
}

export {
  Tail,
  LineSplitter,
  lastLines,
  runProcess,
  describeEnd
};
