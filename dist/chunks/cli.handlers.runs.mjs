import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  textTable
} from "./shared.cli.text-table.mjs";
import "./shared.string-width.index.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  findRun,
  listRuns,
  summaryOf
} from "./shared.engine.records.find-runs.mjs";
import {
  isPlanReport,
  renderPlanReport
} from "./shared.loops.planning.report.report.mjs";
import {
  totalCost
} from "./shared.engine.budgets.mjs";
import {
  liveRuns
} from "./shared.engine.records.live-runs.mjs";
import {
  renderReport
} from "./shared.loops.story.report.report.mjs";
import "./shared.engine.report.report-text.mjs";
import {
  bullet,
  code,
  someOf
} from "./shared.markdown.writing.mjs";
import "./shared.base.lock.mjs";
import {
  formatDuration
} from "./shared.base.duration.mjs";
import {
  openRecords
} from "./shared.engine.records.local-runs.mjs";
import "./shared.engine.records.logged-runs.mjs";
import "./shared.engine.records.evidence.mjs";
import "./shared.engine.records.shelf.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.base.shape.mjs";
import "./shared.engine.records.state-folder.mjs";
import "./shared.base.is-mapping.mjs";
import "./shared.base.one-line.mjs";
import "./shared.base.secrets.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  count,
  dollars,
  firstFew,
  shellQuote
} from "./shared.base.at-most.mjs";
import {
  formatError,
  usageError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/engine/report/record-text.ts
var MAX_LISTED_FILES = 200;
function passLine({ number, pass, cycle, changed, lost }) {
  const name = `${number}. The ${pass} in cycle ${cycle}`;
  if (changed === null) return `${name} has not been judged. The next run does that.`;
  const losses = lost.length > 0 ? ` It reverted or deleted earlier changes to ${someOf(lost, MAX_LISTED_FILES)}.` : "";
  return `${name} changed ${someOf(changed, MAX_LISTED_FILES) || "nothing"}.${losses}`;
}
function recordText(record, body, where) {
  const { id, epic, step, startedAt, passes, pruned } = record;
  const restore = ["epicycle", "restore", id, "--before", "N", ...where].map(shellQuote).join(" ");
  const restorable = pruned ? "Its checkpoints have been pruned." : `${code(restore)} puts the files back as they were before pass N.`;
  const passBlocks = passes.length > 0 ? [passes.map(passLine).join("\n"), restorable] : ["None."];
  return [`# Run ${id}: ${epic} ${step}, started ${startedAt}`, ...body, `## Passes
${passBlocks.join("\n\n")}`].join(
    "\n\n"
  );
}

// src/loops/story/report/record-text.ts
var MAX_LISTED_FILES2 = 200;
function titled(title, items) {
  return items.length > 0 ? [[`${title}:`, ...items.map(bullet)].join("\n")] : [];
}
function fileLine({ path, added, removed }) {
  return `${someOf([path])}: ${added === null ? "binary" : `+${added} -${removed}`}`;
}
function acceptanceLine({ id, text, proof }) {
  const item = id ? `${id}: ${text}` : text;
  return proof ? `${item}
${bullet(`Proof, in the implementer's words: \u201C${proof}\u201D`)}` : item;
}
function builtLines({ summary, files, acceptance, suggestions }) {
  return [
    ...summary ? [`In the implementer's words: \u201C${summary}\u201D`] : [],
    ...titled("Files", firstFew(files, MAX_LISTED_FILES2, fileLine)),
    ...titled("Acceptance", acceptance.map(acceptanceLine)),
    ...titled(
      "Suggestions, in the reviewer's words",
      suggestions.map((text) => `\u201C${text}\u201D`)
    )
  ];
}
function renderRecord(record, where = []) {
  const built = `## What Was Built
${builtLines(record.report.work).join("\n\n") || "None."}`;
  return recordText(record, [renderReport(record.report).trimEnd(), built], where);
}

// src/cli/handlers/runs.ts
function outcomeText({ id, result, reason }, live) {
  if (reason === "UNFINISHED") return live.has(id) ? "running" : "killed";
  return reason === result ? result : `${result}: ${reason}`;
}
function noRunsText(asked) {
  if (asked.length > 0)
    return printable(`No run is on record for ${asked.join(" ")}. \`epicycle runs\` lists them all.`);
  return "No run is on record for this folder. `epicycle converge <epic> <story>` starts one, and --root names another project.";
}
function runsText(runs2, live, colors) {
  const rows = runs2.map((run) => [
    run.id,
    printable(`${run.epic} ${run.step}`),
    outcomeText(run, live),
    `${run.startedAt.slice(0, 16).replace("T", " ")} UTC`,
    formatDuration(run.durationMs),
    run.costUsd === null ? "-" : dollars(run.costUsd)
  ]);
  const header = ["Run", "Story", "Result", "Started", "Time", "Cost"].map(colors.dim);
  const cost = totalCost(runs2.map(({ costUsd }) => costUsd ?? void 0));
  const total = cost === void 0 ? "No agent reported a cost." : `Total cost: ${dollars(cost)}.`;
  return `${textTable([header, ...rows])}

${count(runs2.length, "run")}. ${total}`;
}
function showRecord(record, where) {
  const { report } = record;
  if (isPlanReport(report)) return recordText(record, [renderPlanReport(report).trimEnd()], where);
  return renderRecord({ ...record, report }, where);
}
var runs = async ({ root, args, flags, print, warn, colors }) => {
  const [first, second] = args;
  const { folder, ledger } = await openRecords(root, process.env);
  if (first === "show") {
    if (second === void 0)
      throw usageError("`runs show` needs an id", "Give one that `epicycle runs` lists, or `last`.");
    const record = findRun(ledger, second);
    const passes = record.passes.map(({ number, cycle, pass, changed, lost }) => ({
      number,
      cycle,
      pass,
      changed,
      lost
    }));
    const oversteps = record.oversteps.map(({ pass, who, what, paths }) => ({ pass, who, what, paths }));
    const where = flags.root === void 0 ? [] : ["--root", root];
    print(
      { ...summaryOf(record), report: record.report, passes, oversteps },
      () => printable(showRecord(record, where))
    );
    return 0;
  }
  const found = listRuns(ledger, { epic: first, story: second }, (error) => warn(formatError(error))).map(summaryOf);
  const live = new Set((await liveRuns(folder)).map(({ id }) => id));
  print(found, () => found.length > 0 ? runsText(found, live, colors) : noRunsText(args));
  return 0;
};
export {
  runs
};
