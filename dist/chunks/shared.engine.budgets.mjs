import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  bullet,
  code,
  someOf
} from "./shared.markdown.writing.mjs";
import {
  formatDuration
} from "./shared.base.duration.mjs";
import {
  mapStrings
} from "./shared.base.map-strings.mjs";
import {
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  dollars,
  remembered
} from "./shared.base.remembered.mjs";

// src/loops/story/report/report.ts
function exitCodeOf({ result }) {
  return result === "APPROVED" || result === "DONE" ? 0 : 1;
}
var redactSentence = remembered(redactSecrets, 500);
function redactReport(report) {
  return mapStrings(report, redactSentence);
}
function section(title, items) {
  const shown = items.length > 0 ? items : ["None."];
  return [`## ${title}`, ...shown.map(bullet)].join("\n");
}
function traceLine({ cycle, passes, outcome, durationMs, costUsd }) {
  const cost = costUsd === null ? "cost unavailable" : dollars(costUsd);
  return `Cycle ${cycle}: ${passes.join("/") || "no pass"} -> ${outcome} (${formatDuration(durationMs)}, ${cost})`;
}
function boardLines({ entries, hotspots, added, reused, refreshed }) {
  return [
    `Entries: ${entries}`,
    `Hotspots: ${someOf(hotspots) || "none"}`,
    `New this run: ${added}`,
    `Reused and directly verified: ${reused.join(", ") || "none"}`,
    `Board-refresh signals: ${refreshed.join("; ") || "none"}`,
    "Persistence: session memory only; no physical cache files written"
  ];
}
function commitLines({ summary, commands }) {
  if (commands.length === 0) return [summary, "Suggested command: None."];
  const suggested = commands.map(
    ({ command, warnings }) => [`Suggested command: ${code(command)}`, ...warnings.map((warning) => `- Warning: ${warning}`)].join("\n")
  );
  return [summary, ...suggested];
}
function renderReport(report) {
  const header = [
    `**Convergence Result**: ${report.result}`,
    `**Story**: Step ${report.step} / ${report.spec}`,
    `**Cycles Used**: ${report.cyclesUsed}/${report.maxCycles}`,
    `**Final Status**: ${report.finalStatus ?? "unavailable"}`
  ];
  const blocks = [
    header.join("\n"),
    section("Trace", report.trace.map(traceLine)),
    section("Research Board Snapshot", boardLines(report.board)),
    section("Commit Recommendation", commitLines(report.commit)),
    section("Operational Notes", report.notes),
    section("Optional Operator Follow-Ups", report.followUps),
    section("Next Action", [report.nextAction])
  ];
  return `${redactSecrets(blocks.join("\n\n"))}
`;
}

// src/engine/budgets.ts
function totalCost(costs) {
  const known = costs.filter((cost) => cost !== void 0);
  if (known.length === 0) return void 0;
  return Number(known.reduce((sum, cost) => sum + cost).toFixed(8));
}
function interruption(cause) {
  return { reason: "INTERRUPTED", detail: `The run was interrupted by ${cause}.` };
}
function outOfTime(timeoutMs) {
  return { reason: "RUN_TIMEOUT", detail: `The run used up its time budget of ${formatDuration(timeoutMs)}.` };
}
function outOfMoney(maxCost) {
  return { reason: "COST_BUDGET", detail: `The run used up its cost budget of ${dollars(maxCost)}.` };
}
function exhausted({ timeoutMs, maxCost }, usage) {
  if (usage.interruptedBy) return interruption(usage.interruptedBy);
  if (usage.elapsedMs >= timeoutMs) return outOfTime(timeoutMs);
  if (maxCost !== void 0 && (usage.costUsd ?? 0) >= maxCost) return outOfMoney(maxCost);
  return void 0;
}

export {
  exitCodeOf,
  redactReport,
  renderReport,
  totalCost,
  interruption,
  outOfTime,
  outOfMoney,
  exhausted
};
