import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  plainCell,
  statusLabel
} from "./chunk-C5DNLAW5.mjs";
import {
  count
} from "./chunk-6EPU66XF.mjs";

// src/tracker/board-wording.ts
function decisionText({ decision, pass, reason }) {
  return decision === "done" ? decision : `${decision}: ${pass ?? reason}`;
}
function progressText({ tracker, stories, done }) {
  const ready = stories.filter(({ result }) => result.decision === "eligible").length;
  return `${done} of ${count(tracker.rows.length, "story", "stories")} done, ${ready} ready`;
}
function statusText(row) {
  return row.status ? statusLabel(row.status) : plainCell(row.written.status ?? "");
}
function titleText(row, length) {
  const title = plainCell(row.deliverable).replace(/<br ?\/?>/gi, " ") || row.slug;
  if (title.length <= length) return title;
  const characters = Array.from(title.slice(0, length * 2 + 1));
  return characters.length > length ? `${characters.slice(0, length - 1).join("").trimEnd()}\u2026` : title;
}
function problemPlace({ file, line }) {
  return line ? `${file}:${line}` : file;
}
function problemText(problem) {
  return `${problem.code}: ${problem.message} (${problemPlace(problem)}). ${problem.fix ?? ""}`.trimEnd();
}

export {
  decisionText,
  progressText,
  statusText,
  titleText,
  problemText
};
