import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  gateRow,
  loadStory,
  newestReview,
  storyArguments
} from "./chunk-MO64K5UY.mjs";
import {
  isFileFault,
  loadTracker,
  loadTrackers,
  parseTracker,
  trackerFinder
} from "./chunk-YGGBLI6I.mjs";
import {
  withEdits
} from "./chunk-EMXKHTYO.mjs";
import {
  resolveDependencies,
  resolveStory
} from "./chunk-2L6XAPVA.mjs";
import {
  readStatus,
  statusLabel
} from "./chunk-C5DNLAW5.mjs";
import {
  maskCodeSpans,
  splitRow
} from "./chunk-KJL7DGM2.mjs";
import {
  fold
} from "./chunk-6EPU66XF.mjs";
import {
  editLine
} from "./chunk-4PUAYXMO.mjs";
import {
  EpicycleError,
  inputError
} from "./chunk-3JZSNOSP.mjs";

// src/tracker/edit-row.ts
function blankHidden(line) {
  const spaces = (text) => " ".repeat(text.length);
  const masked = maskCodeSpans(line);
  let shown = "";
  for (let start = masked.indexOf("<!--"); start >= 0; start = masked.indexOf("<!--", shown.length)) {
    const end = line.indexOf("-->", start + 2);
    shown += line.slice(shown.length, start) + spaces(line.slice(start, end < 0 ? void 0 : end + 3));
  }
  return (shown + line.slice(shown.length)).replace(/\u200B/g, " ").replace(/^[\s>]+/, spaces);
}
function rawCells(line) {
  return splitRow(blankHidden(line));
}
function withCellValue(line, place, value) {
  const cells = rawCells(line);
  const cell = cells[place];
  if (!cell) {
    const end = cells.at(-1)?.end ?? 0;
    return `${line.slice(0, end)}${"| ".repeat(place - cells.length)}| ${value} ${line.slice(end)}`;
  }
  const padded = blankHidden(line).slice(cell.start, cell.end);
  if (cell.text === "") return `${line.slice(0, cell.start)} ${value}${line.slice(cell.start)}`;
  const start = cell.end - padded.trimStart().length;
  return line.slice(0, start) + value + line.slice(cell.start + padded.trimEnd().length);
}

// src/tracker/status-edits.ts
var BEFORE_VALUE = /(:(?:[*_]{1,3}(?=\s|$))?\s*)(?:[^\p{L}\p{N}*`_]{1,8}(?=[*`]))?([*`_]*)/u;
function withHeaderValue(line, value) {
  const shown = blankHidden(line).trimEnd();
  const found = BEFORE_VALUE.exec(shown);
  if (!found) return line;
  const [whole, colon = "", opening = ""] = found;
  const from = found.index + whole.length;
  const [old = ""] = shown.slice(from).split(/[`*]|(?<!_)_{1,3}(?:\s|$)| [|·] /, 1);
  const gap = old === "" && opening === "" ? " " : "";
  return line.slice(0, found.index + colon.length) + gap + opening + value + line.slice(from + old.trimEnd().length);
}
function headerEdits({ path, bytes, header }, status) {
  if (!header.status || readStatus(header.status.text) === status) return [];
  return [
    { path, bytes: editLine(bytes, path, header.status.line, (line) => withHeaderValue(line, statusLabel(status))) }
  ];
}
function rowEdits({ path, bytes: before, rows }, row, status) {
  if (row.status === status) return [];
  const place = row.table.columns.get("status") ?? 0;
  const bytes = editLine(before, path, row.line, (line) => withCellValue(line, place, statusLabel(status)));
  const after = parseTracker(bytes, path).rows;
  const edited = after.find(({ line }) => line === row.line);
  const keepsOthers = row.cells.every((cell, index) => index === place || cell === edited?.cells[index]);
  if (edited?.status === status && keepsOthers && after.length === rows.length) return [{ path, bytes }];
  throw inputError({
    code: "STATUS_NOT_EDITABLE",
    message: `the markup of step ${row.step}'s row hides where its Status cell is`,
    fix: `Set the cell to ${statusLabel(status)} by hand.`,
    file: path,
    line: row.line
  });
}

// src/tracker/done.ts
function refusalOf({ tracker, row, story }) {
  const converge = `Run \`epicycle converge ${storyArguments(tracker, row)}\` to get an approving review, or accept the story anyway with --force.`;
  const refuse = (code, problem, file, line, fix = converge) => new EpicycleError({ code, exitCode: 1, message: `step ${row.step} ${problem}`, fix, file, line });
  if (row.status === "DONE")
    return refuse("ALREADY_DONE", "is already DONE", tracker.path, row.line, "There is nothing to do.");
  if (row.status !== "IN REVIEW" && row.status !== "IN PR") {
    const status = row.status ?? JSON.stringify(row.written.status);
    return refuse("NOT_IN_REVIEW", `is ${status}, not IN REVIEW or IN PR`, tracker.path, row.line);
  }
  const review = newestReview(story);
  if (!review) return refuse("REVIEW_NOT_APPROVED", "has no decision in its Review Log", story.path);
  if (review.verdict !== "approve") {
    const problem = `is not approved: its newest review says ${JSON.stringify(review.statedVerdict?.slice(0, 100))}`;
    return refuse("REVIEW_NOT_APPROVED", problem, story.path, review.line);
  }
  if (review.hasRiskEvidence) return void 0;
  const missing = review.riskLenses ? "Finding closure" : "Risk lenses reviewed";
  return refuse("NO_RISK_EVIDENCE", `is approved by a review that lacks \`${missing}\``, story.path, review.line);
}
function doneEdits(input) {
  const { tracker, row, story, force } = input;
  const refusal = force ? void 0 : refusalOf(input);
  if (refusal) return { refusal, edits: [] };
  return { refusal, edits: [...headerEdits(story, "DONE"), ...rowEdits(tracker, row, "DONE")] };
}
async function nowReady(after, trackersDir, epic, line) {
  const { trackers } = await loadTrackers(after, trackersDir);
  const home = trackers.find((tracker) => tracker.epic === epic);
  const finished = home?.rows.find((row) => row.line === line);
  const find = trackerFinder(after, trackersDir, trackers);
  const ready = [];
  for (const tracker of trackers) {
    for (const row of tracker.rows.filter(({ status }) => status === "TODO")) {
      const namesHome = row.depends.flatMap(({ epic: name }) => name && fold(name) === fold(epic) ? [name] : []);
      const dependencies = resolveDependencies(tracker, row, new Map(namesHome.map((name) => [name, home])));
      if (!dependencies.some(({ rows }) => finished && rows.includes(finished))) continue;
      try {
        const { result } = await gateRow(after, tracker, row, { find });
        if (result.decision === "eligible") ready.push(result);
      } catch (error) {
        if (!isFileFault(error)) throw error;
      }
    }
  }
  return ready;
}
async function planDoneEdits(files, request) {
  const tracker = await loadTracker(files, request.trackersDir, request.epic);
  const row = resolveStory(tracker, request.story);
  const story = await loadStory(files, tracker, row);
  return { tracker, row, ...doneEdits({ tracker, row, story, force: request.force }) };
}
async function planDone(files, request) {
  const { tracker, row, refusal, edits } = await planDoneEdits(files, request);
  const finishes = !refusal && row.status !== "DONE";
  const ready = finishes ? await nowReady(withEdits(files, edits), request.trackersDir, tracker.epic, row.line) : [];
  return { tracker, row, refusal, edits, ready };
}

export {
  rawCells,
  rowEdits,
  planDoneEdits,
  planDone
};
