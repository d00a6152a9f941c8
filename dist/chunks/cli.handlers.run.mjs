import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  textTable
} from "./shared.cli.text-table.mjs";
import {
  parseSettingWords
} from "./shared.loops.story.command-words.mjs";
import {
  FRAMES,
  FRAME_MS,
  abortOnSignals,
  describe,
  fit,
  inputsOf,
  terminalOperator
} from "./shared.cli.live-progress.mjs";
import {
  stringWidth
} from "./shared.string-width.index.mjs";
import {
  canRedraw,
  colorsFor,
  columnsOf,
  printable
} from "./shared.cli.terminal.mjs";
import {
  FALLBACK_IDENTITY,
  NO_VERIFY_COMMAND,
  committedEpicName,
  findBase,
  lacksVerify,
  openSite,
  resolveEpicSettings,
  runEpic,
  startingTip,
  surveyBranch,
  tipWithBase
} from "./shared.epic.local.base.mjs";
import "./shared.loops.story.accepting.doubted-done.mjs";
import "./shared.epic.local.remote-work.mjs";
import "./shared.git.commit-reader.mjs";
import "./shared.git.merge.mjs";
import "./shared.plan.gate.done-refusals.mjs";
import {
  isChosen,
  isFinished,
  isOnBranch,
  storyRows
} from "./shared.epic.report.commands.mjs";
import "./shared.epic.landing.landings.mjs";
import "./shared.plan.standing.wording.mjs";
import "./shared.memory.summarize.mjs";
import "./shared.memory.store.mjs";
import "./shared.memory.index.index-update.mjs";
import "./shared.memory.extract.facts.slug.mjs";
import "./shared.memory.index.index-file.mjs";
import "./shared.loops.story.converge.mjs";
import "./shared.loops.story.judging.neighbours.mjs";
import "./shared.engine.checkpoints.disk-history.mjs";
import {
  findBranch
} from "./shared.git.branches.mjs";
import {
  totalCost
} from "./shared.engine.budgets.mjs";
import "./shared.engine.checkpoints.restore.mjs";
import "./shared.engine.records.live-runs.mjs";
import "./shared.loops.story.settings.mjs";
import "./shared.agents.retries.mjs";
import "./shared.engine.settings.mjs";
import "./shared.agents.select-agent.mjs";
import "./shared.loops.story.report.next-action.mjs";
import "./shared.engine.report.raised-limit.mjs";
import "./shared.engine.oversteps.settings.mjs";
import "./shared.engine.changed-checks.change.mjs";
import "./shared.engine.report.terminal-commands.mjs";
import {
  quoted
} from "./shared.markdown.writing.mjs";
import "./shared.agents.agent.mjs";
import "./shared.agents.turn-watch.mjs";
import "./shared.memory.search.statements.mjs";
import "./shared.git.status.mjs";
import "./shared.base.lock.mjs";
import "./shared.base.map-strings.mjs";
import "./shared.memory.errors.mjs";
import "./shared.memory.conventions.mjs";
import "./shared.agents.failure.mjs";
import "./shared.process.output.mjs";
import "./shared.process.find-command.mjs";
import {
  formatDuration
} from "./shared.base.duration.mjs";
import "./shared.base.same-bytes.mjs";
import "./shared.plan.story-file.acceptance-items.mjs";
import "./shared.engine.records.plan-holds.mjs";
import "./shared.engine.records.local-runs.mjs";
import "./shared.engine.records.logged-runs.mjs";
import "./shared.engine.records.evidence.mjs";
import "./shared.engine.records.shelf.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.shape.mjs";
import {
  commitTree
} from "./shared.engine.records.state-folder.mjs";
import "./shared.base.is-mapping.mjs";
import "./shared.plan.gate.header-edits.mjs";
import "./shared.plan.contract-words.mjs";
import "./shared.agents.table.mjs";
import "./shared.base.schema.mjs";
import "./shared.ajv.dist.runtime.ucs2length.mjs";
import "./shared.plan.story-file.acceptance.mjs";
import {
  oneLine,
  shorten
} from "./shared.base.one-line.mjs";
import "./shared.plan.story-file.wording.mjs";
import "./shared.base.secrets.mjs";
import "./shared.base.yaml.mjs";
import "./shared.markdown.lists.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  count,
  diskFiles,
  dollars,
  epicBranch,
  firstFew,
  loadConfig
} from "./shared.base.at-most.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/epic/schedule/forecast.ts
function insert(ranks, rank) {
  let [low, high] = [0, ranks.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if ((ranks[middle] ?? 0) > rank) low = middle + 1;
    else high = middle;
  }
  ranks.splice(low, 0, rank);
}
function forecast({ ranked, dependents }, stages, parallel) {
  const waiting = /* @__PURE__ */ new Map();
  const ready = [];
  for (const [rank, { key, depends }] of ranked.entries()) {
    if (stages.get(key) !== "queued") continue;
    const unmet = new Set(depends.filter((dependency) => !isOnBranch(stages.get(dependency)))).size;
    if (unmet === 0) ready.push(rank);
    else waiting.set(key, { rank, unmet });
  }
  ready.reverse();
  const rounds = [];
  while (ready.length > 0) {
    const ranks = ready.splice(-parallel).reverse();
    const round = ranks.flatMap((rank) => ranked[rank] ?? []);
    rounds.push(round);
    for (const { key } of round.flatMap((story) => dependents.get(story.key) ?? [])) {
      const dependent = waiting.get(key);
      if (dependent && --dependent.unmet === 0) insert(ready, dependent.rank);
    }
  }
  return rounds;
}

// src/epic/local/preview.ts
async function previewEpic({ root, config, settings, env, ...request }, warn) {
  const site = await openSite(root, config, env);
  const base = await findBase(site, settings.base);
  const epic = await committedEpicName(site, base, request.epic);
  const branch = epicBranch(epic);
  const local = (await findBranch(root, branch))?.commit;
  const found = await startingTip(site, { epic, base, local }, warn);
  const { commit: tip } = await tipWithBase(
    site,
    { branch, tip: found, base },
    (tree, parents, message) => commitTree(root, tree, parents, message, FALLBACK_IDENTITY)
  );
  const survey = await surveyBranch(site, { epic, chosen: settings.stories, base: base.commit, tip });
  const stages = new Map([...survey.positions].map(([key, { stage }]) => [key, stage]));
  const rounds = forecast(survey.graph, stages, settings.parallel);
  for (const { key } of rounds.flat()) survey.positions.set(key, { stage: "landed" });
  const rows = storyRows(survey, void 0, () => void 0).filter(({ outcome }) => outcome !== "landed");
  return {
    epic,
    branch,
    base: base.name,
    parallel: settings.parallel,
    rounds: rounds.map((round) => round.map(({ step, title }) => ({ step, title }))),
    others: rows.map(({ costUsd: _cost, question: _question, ...row }) => row)
  };
}

// src/cli/epic-board.ts
var LOOKS = {
  asking: { sign: "?", word: "asking", color: "yellow", rank: 0 },
  working: { word: "starting", color: "cyan", rank: 0 },
  landing: { word: "landing", color: "cyan", rank: 0 },
  approved: { sign: "\xB7", word: "approved", color: "cyan", rank: 0 },
  resuming: { sign: "\xB7", word: "next", color: "cyan", rank: 0 },
  stuck: { sign: "\u2717", word: "stuck", color: "red", rank: 1 },
  queued: { sign: "\xB7", word: "waiting", color: "dim", rank: 2 },
  landed: { sign: "\u2713", word: "landed", color: "green", rank: 3 },
  skipped: { sign: "-", word: "skipped", color: "dim", rank: 4 },
  done: { sign: "\u2713", word: "done", color: "dim", rank: 5 }
};
var OTHER_LINES = 3;
var WIDTHS = { step: 12, pass: 12, time: 7, cost: 7 };
function cell(text, width) {
  const shown = stringWidth(text) > width ? `${fit(text, width - 1)}\u2026` : text;
  return shown + " ".repeat(Math.max(width - stringWidth(shown), 0));
}
function wholeSeconds(ms) {
  return formatDuration(Math.floor(ms / 1e3) * 1e3);
}
var EpicBoard = class {
  constructor(colors) {
    this.colors = colors;
  }
  colors;
  #rows = /* @__PURE__ */ new Map();
  #startedAt = performance.now();
  #branch = "";
  #chore = "";
  get hasStories() {
    return this.#rows.size > 0;
  }
  note(event) {
    if (event.type === "listed") {
      this.#branch = event.branch;
      for (const story of event.stories) this.#rows.set(story.key, { ...story, title: oneLine(story.title), pass: "" });
      return;
    }
    const row = event.story && this.#rows.get(event.story.key);
    this.#chore = !row && event.type === "chore" ? event.text : "";
    if (!row) return;
    if (event.type === "pass") {
      const { step, cycle, maxCycles, text, costUsd } = event.progress;
      Object.assign(row, { pass: cycle > 0 ? `${step} ${cycle}/${maxCycles}` : step, text, costUsd });
      return;
    }
    row.text = event.text;
    if (event.type === "chore") return;
    row.stage = event.stage;
    row.startedAt ??= performance.now();
    row.endedAt = LOOKS[event.stage].rank > 0 ? performance.now() : void 0;
  }
  lines({ columns, rows: height }) {
    const all = [...this.#rows.values()];
    if (all.length === 0) return [];
    const room = Math.max(height - OTHER_LINES, 1);
    const chosen = new Set(all.toSorted((a, b) => LOOKS[a.stage].rank - LOOKS[b.stage].rank).slice(0, room));
    const shown = all.filter((row) => chosen.has(row));
    const leftOut = all.length > room ? [fit(`  and ${all.length - room} more`, columns - 1)] : [];
    const widest = (texts, most) => Math.min(Math.max(...texts.map((text) => stringWidth(text))), most);
    const widths = {
      step: widest(
        shown.map(({ step }) => step),
        WIDTHS.step
      ),
      title: widest(
        shown.map(({ title }) => title),
        Math.floor(columns / 4)
      )
    };
    return [this.#heading(all, columns - 1), ...shown.map((row) => this.#line(row, widths, columns - 1)), ...leftOut];
  }
  #heading(all, width) {
    const cost = totalCost(all.map(({ costUsd }) => costUsd));
    const parts = [
      this.#branch,
      `${all.filter(({ stage }) => isOnBranch(stage)).length} of ${all.length} finished`,
      wholeSeconds(performance.now() - this.#startedAt),
      cost !== void 0 && dollars(cost),
      this.#chore
    ];
    return this.colors.bold(fit(parts.filter(Boolean).join(" \xB7 "), width));
  }
  #line(row, widths, width) {
    const { stage, startedAt, endedAt = performance.now(), costUsd } = row;
    const spinner = FRAMES[Math.floor(performance.now() / FRAME_MS) % FRAMES.length];
    const { sign = spinner, word, color } = LOOKS[stage];
    const cells = [
      sign,
      cell(oneLine(row.step), widths.step),
      `${cell(row.title, widths.title)} `,
      cell(stage === "working" && row.pass || word, WIDTHS.pass),
      (startedAt === void 0 ? "" : wholeSeconds(endedAt - startedAt)).padStart(WIDTHS.time),
      (costUsd === void 0 ? "" : dollars(costUsd)).padStart(WIDTHS.cost)
    ];
    const start = fit(`${cells.join(" ")}  `, width);
    return this.colors[color](start) + this.colors.dim(fit(row.text, width - stringWidth(start)));
  }
};

// src/cli/epic-progress.ts
var STAGE_WORDS = {
  asking: "asks a question",
  resuming: "is sent back",
  landing: "is approved, and is being landed",
  landed: "landed",
  stuck: "is stuck"
};
var LASTING_STAGES = /* @__PURE__ */ new Set(["resuming", "landed", "stuck"]);
var LINE_UP = "\x1B[A";
var CLEAR_LINE = "\x1B[2K";
function lineOf(event) {
  if (event.type === "listed") return void 0;
  if (event.type === "chore") return `${event.story?.step ?? "epic"} ${event.text}`;
  if (event.type === "pass") {
    const isChatter = event.progress.type === "activity" && !event.progress.waitsUntil;
    return isChatter ? void 0 : `${event.story.step} ${describe(event.progress)}`;
  }
  const { story, stage, text } = event;
  const isAnswered = stage === "resuming" && text === "";
  const words = STAGE_WORDS[stage];
  return words && !isAnswered ? `${story.step} ${words}${text && `: ${text}`}` : void 0;
}
function plainLines(stream) {
  return {
    show(event) {
      const line = lineOf(event);
      if (line) stream.write(`${oneLine(line, 1e3)}
`);
    },
    aside: (write) => write(),
    stop: () => {
    },
    resume: () => {
    },
    end: () => {
    }
  };
}
function liveBoard(stream) {
  const board = new EpicBoard(colorsFor(stream));
  const held = [];
  let timer;
  let height = 0;
  let isOver = false;
  const erasing = () => height > 0 ? `\r${CLEAR_LINE}${`${LINE_UP}${CLEAR_LINE}`.repeat(height)}` : "";
  function draw() {
    const lines = board.lines({ columns: stream.columns || 80, rows: stream.rows || 24 });
    stream.write(erasing() + lines.map((line) => `${line}
`).join(""));
    height = lines.length;
  }
  function erase() {
    stream.write(erasing());
    height = 0;
  }
  function aside(write) {
    held.push(write);
    if (!timer) return;
    erase();
    for (const each of held.splice(0)) each();
  }
  function stop() {
    erase();
    clearInterval(timer);
    timer = void 0;
  }
  function resume() {
    if (!isOver) timer ??= setInterval(draw, FRAME_MS).unref();
    for (const each of held.splice(0)) each();
  }
  resume();
  return {
    show(event) {
      board.note(event);
      const line = event.type === "stage" && LASTING_STAGES.has(event.stage) && lineOf(event);
      if (line) aside(() => stream.write(`${printable(line)}
`));
    },
    aside,
    stop,
    resume,
    end() {
      isOver = true;
      stop();
      resume();
      if (board.hasStories) stream.write("\n");
    }
  };
}
function epicProgress(stream) {
  stream.on("error", () => {
  });
  return canRedraw(stream) ? liveBoard(stream) : plainLines(stream);
}

// src/cli/epic-text.ts
var TITLE_LENGTH = { least: 36, most: 300 };
var OTHER_COLUMNS_WIDTH = 44;
var MAX_SUGGESTIONS = 20;
var OUTCOME_COLORS = {
  landed: "green",
  done: "dim",
  stuck: "red",
  waiting: "yellow",
  skipped: "yellow"
};
function titleOf({ title }, { columns = Number.POSITIVE_INFINITY }) {
  const length = Math.min(Math.max(columns - OTHER_COLUMNS_WIDTH, TITLE_LENGTH.least), TITLE_LENGTH.most);
  return shorten(printable(title), length);
}
function table(rows, look) {
  const hasCosts = rows.some(({ costUsd }) => typeof costUsd === "number");
  return textTable(
    rows.map((row) => [
      `  ${printable(row.step)}`,
      titleOf(row, look),
      look.colors[OUTCOME_COLORS[row.outcome]](row.outcome),
      ...hasCosts ? [typeof row.costUsd === "number" ? dollars(row.costUsd) : ""] : [],
      row.commit?.slice(0, 7) ?? row.reason ?? ""
    ])
  );
}
function explanations(rows, nextAction = "") {
  const unfinished = rows.filter((row) => isChosen(row) && !isFinished(row));
  const sentences = /* @__PURE__ */ new Map();
  for (const { step, detail, question, nextAction: own } of unfinished) {
    const advice = own && !nextAction.includes(own) ? own : "";
    const text = [detail, question && quoted(question), advice].filter(Boolean).join("\n");
    sentences.set(text, [...sentences.get(text) ?? [], step]);
  }
  return [...sentences].map(([text, steps]) => printable(`${steps.join(", ")}: ${text}`));
}
function suggestionsText({ suggestions }) {
  if (suggestions.length === 0) return [];
  const lines = firstFew(suggestions, MAX_SUGGESTIONS, ({ step, text }) => `${step}: \u201C${text}\u201D`);
  return [printable(["Suggestions, in the reviewers' words:", ...lines].join("\n  "))];
}
function epicReportText(report, look) {
  const { colors } = look;
  const { result, branch, stories, costUsd, durationMs, nextAction } = report;
  const shownResult = colors.bold(result === "COMPLETE" ? colors.green(result) : colors.yellow(result));
  const tally = `${stories.filter(isFinished).length} of ${count(stories.length, "story", "stories")}`;
  const facts = [
    !report.verified && "Not verified: with --no-verify, stories land on their review alone.",
    ...report.notes,
    report.summary && `Summary: ${report.summary}`,
    report.pullRequest && `Pull request: ${report.pullRequest}`,
    `Total: ${formatDuration(durationMs)}, ${costUsd === null ? "cost unavailable" : dollars(costUsd)}`
  ];
  return [
    `${shownResult}: ${tally} finished, on ${printable(branch)}`,
    table(stories, look),
    ...explanations(stories, nextAction),
    ...suggestionsText(report),
    printable(facts.filter(Boolean).join("\n")),
    `${colors.bold("Next action:")} ${printable(nextAction)}`
  ].join("\n\n");
}
function previewText({ branch, base, parallel, rounds, others }, look) {
  const starting = count(rounds.flat().length, "story", "stories");
  const heading = printable(`${starting} would run, up to ${parallel} at a time, from ${base} onto ${branch}.`);
  const order = rounds.flatMap(
    (round, number) => round.map((story, place) => [
      place === 0 ? `  Round ${number + 1}` : "",
      printable(story.step),
      titleOf(story, look)
    ])
  );
  const hint = "A round runs side by side. A story starts as soon as it can, without waiting for its round.";
  return [
    heading,
    ...rounds.length > 0 ? [textTable(order), look.colors.dim(hint)] : [],
    ...others.length > 0 ? [`These would not start:
${table(others, look)}`, ...explanations(others)] : []
  ].join("\n\n");
}

// src/cli/handlers/run.ts
var SETTING_WORD = /^(MAX_CYCLES|WORKTREE)=/;
function inputsFrom({ args, flags }) {
  const words = args.slice(1);
  const cycles = flags.maxCycles === void 0 ? [] : [`MAX_CYCLES=${flags.maxCycles}`];
  const { worktrees = [], ...settings } = parseSettingWords([
    ...words.filter((word) => SETTING_WORD.test(word)),
    ...cycles
  ]);
  if (worktrees.length > 0) throw usageError("`run` makes its own worktrees", "Leave WORKTREE out.");
  const noVerify = flags.verify === false ? { verify: void 0, "no-verify": true } : {};
  return { ...inputsOf(flags), ...settings, ...noVerify, stories: words.filter((word) => !SETTING_WORD.test(word)) };
}
async function dryRun({ print, warn, colors }, request) {
  const preview = await previewEpic(request, warn);
  if (lacksVerify(request.settings)) warn(`${NO_VERIFY_COMMAND.message}. ${NO_VERIFY_COMMAND.fix}`);
  print(preview, () => previewText(preview, { colors, columns: columnsOf(process.stdout) }));
  return preview.others.filter(isChosen).every(isFinished) ? 0 : 1;
}
async function runInTerminal({ root, flags, warn }, request) {
  const { stdin: input, stderr: output } = process;
  const { signal, interrupt } = abortOnSignals();
  const progress = epicProgress(output);
  const operator = {
    ask(question, cancelled) {
      const person = terminalOperator(
        { input, output, progress, interrupt },
        `${question.story.step} (${question.story.title})`
      );
      return person.ask(question, cancelled).finally(progress.resume);
    }
  };
  try {
    return await runEpic({
      ...request,
      signal,
      operator: input.isTTY && output.isTTY ? operator : void 0,
      onEvent: progress.show,
      onWarning: (message) => progress.aside(() => warn(message)),
      rerunArguments: flags.root === void 0 ? [] : ["--root", root]
    });
  } finally {
    progress.end();
  }
}
var runHandler = async (invocation) => {
  const { root, args, print, colors } = invocation;
  const config = await loadConfig(diskFiles(root));
  const settings = resolveEpicSettings(inputsFrom(invocation), config);
  const request = { root, epic: args[0] ?? "", config, settings, env: process.env };
  if (settings.story.dryRun) return dryRun(invocation, request);
  const report = await runInTerminal(invocation, request);
  print(report, () => epicReportText(report, { colors, columns: columnsOf(process.stdout) }));
  return report.result === "COMPLETE" ? 0 : 1;
};
export {
  runHandler
};
