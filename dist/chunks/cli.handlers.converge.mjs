import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  stringWidth
} from "./shared.string-width.index.mjs";
import {
  colorsFor,
  printable
} from "./shared.cli.terminal.mjs";
import {
  converge,
  previewConverge
} from "./shared.loops.story.converge.mjs";
import "./shared.engine.checkpoints.restore.mjs";
import "./shared.loops.story.judging.neighbours.mjs";
import "./shared.agents.json-lines.mjs";
import {
  readCycles,
  resolveSettings
} from "./shared.loops.story.settings.mjs";
import "./shared.process.output.mjs";
import "./shared.git.status.mjs";
import "./shared.engine.records.lazy-runs.mjs";
import "./shared.engine.records.live-runs.mjs";
import "./shared.loops.story.report.next-action.mjs";
import "./shared.plan.story-file.acceptance.mjs";
import "./shared.plan.epic.mjs";
import "./shared.layouts.layouts.mjs";
import "./shared.memory.search.summaries.mjs";
import "./shared.memory.index-entries.mjs";
import "./shared.memory.errors.mjs";
import {
  loadConfig
} from "./shared.base.config.mjs";
import {
  exitCodeOf,
  renderReport
} from "./shared.engine.budgets.mjs";
import "./shared.markdown.writing.mjs";
import {
  formatDuration
} from "./shared.base.duration.mjs";
import "./shared.base.lock.mjs";
import "./shared.base.map-strings.mjs";
import "./shared.engine.records.local-runs.mjs";
import {
  diskFiles
} from "./shared.base.disk-files.mjs";
import "./shared.engine.records.evidence.mjs";
import "./shared.git.run-git.mjs";
import "./shared.base.once.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.layouts.tracker.help.mjs";
import "./shared.base.secrets.mjs";
import "./shared.base.same-bytes.mjs";
import "./shared.base.url-path.mjs";
import "./shared.markdown.tables.mjs";
import "./shared.plan.standing.standing.mjs";
import "./shared.base.without.mjs";
import "./shared.plan.logs.entries.mjs";
import "./shared.markdown.field-values.mjs";
import "./shared.markdown.containers.mjs";
import "./shared.base.limits.mjs";
import "./shared.base.paths.mjs";
import "./shared.markdown.code-spans.mjs";
import "./shared.plan.graph.dependencies.mjs";
import "./shared.plan.graph.resolve.mjs";
import "./shared.plan.statuses.mjs";
import "./shared.base.group-by.mjs";
import "./shared.plan.story-names.mjs";
import "./shared.markdown.fields.mjs";
import {
  dollars
} from "./shared.base.remembered.mjs";
import "./shared.memory.conventions.mjs";
import "./shared.base.encoding.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/converge.ts
import { fstatSync } from "node:fs";

// src/loops/story/command-words.ts
var HOW_TO_WRITE = 'After the epic and the story, give only MAX_CYCLES=n and WORKTREE="<basename>=<path>".';
function parseSettingWords(words) {
  const worktrees = [];
  let maxCycles;
  for (const word of words) {
    const [, name, written = ""] = /^(MAX_CYCLES|WORKTREE)=(.*)$/s.exec(word) ?? [];
    if (!name) throw usageError(`${JSON.stringify(word)} is not a known argument`, HOW_TO_WRITE);
    const value = written.replace(/^"(.*)"$/s, "$1");
    if (name === "WORKTREE") {
      worktrees.push(value);
      continue;
    }
    if (maxCycles !== void 0) throw usageError("MAX_CYCLES is given twice", HOW_TO_WRITE);
    maxCycles = readCycles(value);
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
  const when = cycle === 0 ? "before any pass" : `cycle ${cycle}/${maxCycles}`;
  return printable(`[${when}, ${spent}] ${step}${what} ${text}`).replace(/\s/g, " ");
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
var convergeHandler = async ({ root, args, flags, print, warn }) => {
  const [epic = "", story = "", ...settingWords] = args;
  const { maxCycles } = flags;
  const words = maxCycles === void 0 ? settingWords : [...settingWords, `MAX_CYCLES=${maxCycles}`];
  const inputs = { ...inputsOf(flags), ...parseSettingWords(words) };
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
      onWarning: warn,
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
