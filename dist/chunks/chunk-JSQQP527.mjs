import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  mapStrings
} from "./chunk-U5ENZ7WB.mjs";
import {
  formatDuration
} from "./chunk-IPUJV664.mjs";
import {
  redactSecrets
} from "./chunk-OODNCJNU.mjs";
import {
  backticksAround
} from "./chunk-6EPU66XF.mjs";

// src/converge/text.ts
function oneLine(text, limit = 300) {
  const line = redactSecrets(text).replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > limit ? `${line.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026` : line;
}
function code(text) {
  const ticks = backticksAround(text, 1);
  const padding = text.startsWith("`") || text.endsWith("`") ? " " : "";
  return `${ticks}${padding}${text}${padding}${ticks}`;
}
function fenced(text) {
  const fence = backticksAround(text, 3);
  return `${fence}
${text}
${fence}`;
}
function quoted(text) {
  return text.split("\n").map((line) => `> ${line}`.trimEnd()).join("\n");
}
function bullet(text) {
  return `- ${text.replace(/\n(?=.)/g, "\n  ")}`;
}
function someOf(names, shown = 8) {
  const listed = names.slice(0, shown).map((name) => code(name.replace(new RegExp("\\p{Cc}", "gu"), "?")));
  return listed.join(", ") + (names.length > shown ? ` and ${names.length - shown} more` : "");
}
function dollars(amount) {
  return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}

// src/converge/report.ts
function exitCodeOf({ result }) {
  return result === "APPROVED" || result === "DONE" ? 0 : 1;
}
function redactReport(report) {
  return mapStrings(report, redactSecrets);
}
function section(title, items) {
  return [`## ${title}`, ...(items.length > 0 ? items : ["None."]).map(bullet)].join("\n");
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
  const suggested = commands.map(
    ({ command, warnings }) => [`Suggested command: ${code(command)}`, ...warnings.map((warning) => `- Warning: ${warning}`)].join("\n")
  );
  return [summary, ...suggested.length > 0 ? suggested : ["Suggested command: None."]];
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

export {
  oneLine,
  code,
  fenced,
  quoted,
  bullet,
  someOf,
  dollars,
  exitCodeOf,
  redactReport,
  renderReport
};
