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
  redactSecrets
} from "./shared.base.secrets.mjs";
import {
  dollars,
  firstFew
} from "./shared.base.at-most.mjs";

// src/engine/report/report-text.ts
var MAX_SUGGESTIONS = 20;
function section(title, items) {
  const shown = items.length > 0 ? items : ["None."];
  return [`## ${title}`, ...shown.map(bullet)].join("\n");
}
function suggestionNotes(suggestions) {
  return firstFew(suggestions, MAX_SUGGESTIONS, (text) => `A suggestion, in the reviewer's words: \u201C${text}\u201D`);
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
function reportText(opening, report) {
  const blocks = [
    ...opening,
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
  section,
  suggestionNotes,
  reportText
};
