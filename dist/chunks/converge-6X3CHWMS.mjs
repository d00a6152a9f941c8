import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  stringWidth
} from "./chunk-UJ4PDKLA.mjs";
import {
  colorsFor,
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  converge,
  previewConverge
} from "./chunk-XRH23H7S.mjs";
import {
  dollars,
  exitCodeOf,
  renderReport
} from "./chunk-JSQQP527.mjs";
import "./chunk-VH77VMSP.mjs";
import "./chunk-QSFIG7DG.mjs";
import "./chunk-U5ENZ7WB.mjs";
import "./chunk-EM2OXKQO.mjs";
import "./chunk-DIEIUNRA.mjs";
import "./chunk-CXIK4MUT.mjs";
import {
  formatDuration,
  readCycles,
  resolveSettings
} from "./chunk-IPUJV664.mjs";
import "./chunk-DBIFAZRD.mjs";
import "./chunk-MO64K5UY.mjs";
import "./chunk-BPWD5IZX.mjs";
import "./chunk-YGGBLI6I.mjs";
import {
  diskFiles
} from "./chunk-VCVB6UCJ.mjs";
import {
  loadConfig
} from "./chunk-EMXKHTYO.mjs";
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
import "./chunk-2J5CAYBS.mjs";
import "./chunk-4PUAYXMO.mjs";
import {
  usageError
} from "./chunk-3JZSNOSP.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/cli/handlers/converge.ts
import { fstatSync } from "node:fs";

// src/converge/fragments.ts
function parseFragments(words) {
  const worktrees = [];
  let maxCycles;
  for (const word of words) {
    const [, name, written = ""] = /^(MAX_CYCLES|WORKTREE)=(.*)$/s.exec(word) ?? [];
    const value = written.replace(/^"(.*)"$/s, "$1");
    if (name === "WORKTREE") worktrees.push(value);
    else if (name && maxCycles === void 0) maxCycles = readCycles(value);
    else {
      const problem = name ? "MAX_CYCLES is given twice" : `${JSON.stringify(word)} is not a known argument`;
      throw usageError(
        problem,
        'After the epic and the story, give only MAX_CYCLES=n and WORKTREE="<basename>=<path>".'
      );
    }
  }
  return { "max-cycles": maxCycles, worktrees };
}

// src/cli/live-progress.ts
var FRAMES = "\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
var FRAME_MS = 100;
var FREE_ACTIVITIES = 20;
var ACTIVITY_GAP_MS = 2e3;
var CLEAR_LINE = "\r\x1B[2K";
function describe({ type, cycle, maxCycles, step, text, elapsedMs, costUsd }) {
  const spent = [formatDuration(elapsedMs), ...costUsd === void 0 ? [] : [dollars(costUsd)]].join(", ");
  const what = { started: " started:", activity: ":", finished: " ->" }[type];
  return printable(`[cycle ${cycle}/${maxCycles}, ${spent}] ${step}${what} ${text}`).replace(/\s/g, " ");
}
function plainLines(stream) {
  let activities = 0;
  let lastAt = 0;
  return {
    show(event) {
      activities = event.type === "activity" ? activities + 1 : 0;
      if (activities > FREE_ACTIVITIES && event.elapsedMs < lastAt + ACTIVITY_GAP_MS) return;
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
  return stream.isTTY && process.env.TERM !== "dumb" ? liveLine(stream) : plainLines(stream);
}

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
function terminalOperator(terminal) {
  const { input, output, progress } = terminal;
  const { bold, dim } = colorsFor(output);
  return {
    async ask({ from, text }, signal) {
      if (!input.isTTY || !output.isTTY) return "absent";
      progress.stop();
      await discardTypeAhead(terminal);
      const hint = dim("Type your answer and press Enter. An empty answer stops the run, and keeps its work.");
      output.write(
        `
${bold(`The ${from === "coordinator" ? from : `${from} pass`} asks:`)}
${printable(text)}
${hint}
`
      );
      const reply = await readAnswer(terminal, signal);
      if (typeof reply === "object") progress.resume();
      return reply;
    }
  };
}

// src/cli/handlers/converge.ts
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
function inputsOf({ root: _root, json: _json, verbose: _verbose, ...flags }) {
  const kebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(flags).map(([name, value]) => [kebab(name), value]));
}
function renderPreview({ gate, pass, prompt }) {
  const decision = `Gate: ${gate.decision}${gate.reason ? ` (${gate.reason})` : ""}, for step ${gate.step} of ${gate.epic}`;
  const drift = gate.drift.map((item) => `Drift: ${item}`);
  const rest = prompt === null ? [`Next action: ${gate.nextAction}`] : [`First pass: ${pass}, with this prompt:`, "", prompt];
  return [decision, ...drift, ...rest].join("\n");
}
var convergeHandler = async ({ root, args, flags, print }) => {
  const [epic = "", story = "", ...fragments] = args;
  const inputs = { ...inputsOf(flags), ...parseFragments(fragments) };
  const config = await loadConfig(diskFiles(root));
  const settings = resolveSettings(inputs, config.converge);
  const request = { root, epic, story, config, settings, env: process.env };
  if (settings.dryRun) {
    const preview = await previewConverge(request);
    print(preview, () => printable(renderPreview(preview)));
    return preview.gate.decision === "rejected" ? 1 : 0;
  }
  const controller = new AbortController();
  const interrupt = (signal) => controller.abort(signal);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  const progress = liveProgress(process.stderr);
  try {
    const report = await converge({
      ...request,
      signal: controller.signal,
      operator: terminalOperator({ input: process.stdin, output: process.stderr, progress, interrupt }),
      onProgress: progress.show,
      // As with `nohup`, or `2> run.log`.
      ownLogs: [process.stdout.fd, process.stderr.fd].map((fd) => fstatSync(fd)).filter((stats) => stats.isFile()),
      rerunArguments: flags.root === void 0 ? [] : ["--root", root]
    });
    progress.stop();
    if (process.stderr.isTTY && report.trace.length > 0) process.stderr.write("\n");
    print(report, () => printable(renderReport(report)));
    return exitCodeOf(report);
  } finally {
    progress.stop();
  }
};
export {
  convergeHandler
};
