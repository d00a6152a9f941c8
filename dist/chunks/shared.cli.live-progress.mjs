import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  stringWidth
} from "./shared.string-width.index.mjs";
import {
  canRedraw,
  colorsFor,
  printable
} from "./shared.cli.terminal.mjs";
import {
  formatDuration
} from "./shared.base.duration.mjs";
import {
  dollars
} from "./shared.base.at-most.mjs";

// src/cli/terminal-operator.ts
import { createInterface } from "node:readline";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
var PASTE_GAP_MS = 50;
async function discardTypeAhead({ input, interrupt }) {
  const discard = (keys) => {
    if (keys.includes("")) interrupt("SIGINT");
  };
  input.setRawMode?.(true);
  input.ref().on("data", discard).resume();
  await sleep(PASTE_GAP_MS);
  await nextTurn();
  input.off("data", discard);
}
function readAnswer({ input, output, interrupt }, signal) {
  const reader = createInterface({ input, output, signal, prompt: "> " });
  const lines = [];
  let timer;
  reader.on("SIGINT", () => interrupt("SIGINT"));
  reader.on("line", (line) => {
    lines.push(line);
    clearTimeout(timer);
    timer = setTimeout(() => reader.close(), PASTE_GAP_MS);
  });
  reader.prompt();
  return new Promise((resolve) => {
    reader.on("close", () => {
      clearTimeout(timer);
      input.unref();
      const answer = lines.length > 0 ? [...lines, reader.line].join("\n").trim() : "";
      output.write("\n");
      resolve(answer ? { answer } : "declined");
    });
  });
}
function terminalOperator(terminal, story) {
  const { input, output, progress } = terminal;
  const { bold, dim } = colorsFor(output);
  return {
    async ask({ from, text }, signal) {
      if (!input.isTTY || !output.isTTY) return "absent";
      progress.stop();
      await discardTypeAhead(terminal);
      const asker = from === "coordinator" ? from : `${from} pass`;
      const heading = story ? `${printable(story)} asks:` : `The ${asker} asks:`;
      const declining = story ? "leaves the story for later" : "stops the run, and keeps its work";
      const hint = `Type your answer and press Enter. An empty answer ${declining}.`;
      output.write(`
${bold(heading)}
${printable(text)}
${dim(hint)}
`);
      const reply = await readAnswer(terminal, signal);
      if (typeof reply === "object") progress.resume();
      return reply;
    }
  };
}

// src/cli/terminal-run.ts
import { fstatSync } from "node:fs";

// src/cli/live-progress.ts
var FRAMES = "\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
var FRAME_MS = 100;
var FREE_ACTIVITIES = 20;
var ACTIVITY_GAP_MS = 2e3;
var CLEAR_LINE = "\r\x1B[2K";
function describe({ type, cycle, maxCycles, step, text, elapsedMs, costUsd }) {
  const spent = [formatDuration(elapsedMs), ...costUsd === void 0 ? [] : [dollars(costUsd)]].join(", ");
  const what = { started: " started:", activity: ":", finished: " ->" }[type];
  const when = cycle === 0 ? "before any pass" : `cycle ${cycle}/${maxCycles}`;
  return printable(`[${when}, ${spent}] ${step}${what} ${text}`).replace(/\s/g, " ");
}
function plainLines(stream) {
  let activities = 0;
  let lastAt = 0;
  return {
    show(event) {
      activities = event.type === "activity" ? activities + 1 : 0;
      const isChatter = activities > FREE_ACTIVITIES && event.elapsedMs < lastAt + ACTIVITY_GAP_MS;
      if (isChatter && !event.waitsUntil) return;
      lastAt = event.elapsedMs;
      stream.write(`${describe(event)}
`);
    },
    stop: () => {
    },
    resume: () => {
    }
  };
}
function fit(text, columns) {
  const characters = [...text].slice(0, columns);
  while (stringWidth(characters.join("")) > columns) characters.pop();
  return characters.join("");
}
function liveLine(stream) {
  const { cyan, dim } = colorsFor(stream);
  let current;
  let timer;
  let frame = 0;
  const draw = () => {
    if (!current) return;
    const elapsedMs = current.event.elapsedMs + performance.now() - current.at;
    const line = fit(describe({ ...current.event, elapsedMs }), Math.max((stream.columns || 80) - 3, 1));
    stream.write(`${CLEAR_LINE}${cyan(FRAMES[frame++ % FRAMES.length])} ${dim(line)}`);
  };
  const stop = () => {
    if (timer) stream.write(CLEAR_LINE);
    clearInterval(timer);
    timer = void 0;
  };
  const resume = () => {
    timer ??= setInterval(draw, FRAME_MS).unref();
  };
  return {
    show(event) {
      current = event.type === "finished" ? void 0 : { event, at: performance.now() };
      if (current) resume();
      else stream.write(`${CLEAR_LINE}${describe(event)}
`);
    },
    stop,
    resume
  };
}
function liveProgress(stream) {
  stream.on("error", () => {
  });
  return canRedraw(stream) ? liveLine(stream) : plainLines(stream);
}

// src/cli/terminal-run.ts
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
function inputsOf({ root: _root, json: _json, verbose: _verbose, ...flags }) {
  const kebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(flags).map(([name, value]) => [kebab(name), value]));
}
function abortOnSignals() {
  const controller = new AbortController();
  const interrupt = (name) => controller.abort(name);
  for (const name of SIGNALS) process.on(name, interrupt);
  return { signal: controller.signal, interrupt };
}
async function runInTerminal({ root, flags, warn }, run) {
  const { signal, interrupt } = abortOnSignals();
  const progress = liveProgress(process.stderr);
  let hasShownProgress = false;
  try {
    return await run({
      signal,
      operator: terminalOperator({ input: process.stdin, output: process.stderr, progress, interrupt }),
      onProgress(event) {
        hasShownProgress = true;
        progress.show(event);
      },
      onWarning: warn,
      ownLogs: [process.stdout.fd, process.stderr.fd].map((fd) => fstatSync(fd)).filter((stats) => stats.isFile()),
      rerunArguments: flags.root === void 0 ? [] : ["--root", root]
    });
  } finally {
    progress.stop();
    if (process.stderr.isTTY && hasShownProgress) process.stderr.write("\n");
  }
}

export {
  FRAMES,
  FRAME_MS,
  describe,
  fit,
  terminalOperator,
  inputsOf,
  abortOnSignals,
  runInTerminal
};
