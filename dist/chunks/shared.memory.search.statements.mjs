import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  entrySummaryPath,
  isEpicFault
} from "./shared.memory.errors.mjs";
import {
  GENERATED_MARKER,
  NONE_RECORDED,
  NO_DECISIONS,
  VERDICT_LABEL,
  WINNER_LABEL
} from "./shared.memory.conventions.mjs";
import {
  shorten
} from "./shared.base.one-line.mjs";
import {
  keyOf,
  normalizeText,
  readText,
  withoutMarkers
} from "./shared.base.at-most.mjs";
import {
  tooManyParts
} from "./shared.base.errors.mjs";

// src/memory/search/statements.ts
var TITLE_PREFIX = /^Memory: [a-z0-9-]+ — |^(?:Memory: ?)?EPIC-\d+[\s:—–-]*/i;
var HEADING = /^(#{1,6}) +(.*)/;
var FILLER = /* @__PURE__ */ new Set([NONE_RECORDED, NO_DECISIONS, "outcome: pending"]);
function kindUnder(title, isOurs) {
  const key = keyOf(title).replace(/^[\d ]+/, "");
  if (key === "links" || isOurs && /^(?:reusable|anti) patterns/.test(key)) return void 0;
  if (key.startsWith("decis")) return "decision";
  return key.startsWith("alternativ") ? "alternative" : "prose";
}
function proseLines(text) {
  const blank = (hidden) => hidden.replace(/[^\n]+/g, "");
  return normalizeText(text).replace(/^\n*--- *\n[\s\S]*?\n--- *(?=\n)/, blank).replace(/^ *<!--[\s\S]*?(?:-->|$(?![\s\S]))|^ *(```|~~~)[\s\S]*?(?:^ *\1|$(?![\s\S]))/gm, blank).split("\n");
}
function contentsOf(summary) {
  const isOurs = GENERATED_MARKER.test(summary);
  const contents = { title: "", titleLine: 0, statements: [] };
  let kind;
  let open;
  for (const [index, written] of proseLines(summary).entries()) {
    const line = written.trimEnd();
    if (line === "" || !kind && !line.startsWith("#")) {
      open = void 0;
      continue;
    }
    const [, marks, heading] = HEADING.exec(line) ?? [];
    const text = heading === void 0 ? withoutMarkers(line) : "";
    if (heading !== void 0 && contents.titleLine === 0) {
      Object.assign(contents, { title: heading.replace(TITLE_PREFIX, ""), titleLine: index + 1 });
      kind = "prose";
    } else if (marks && marks.length <= 2) {
      kind = kindUnder(heading ?? "", isOurs);
    }
    if (!kind || FILLER.has(text) || !/[\p{L}\p{N}]/u.test(text)) {
      open = void 0;
    } else if (isOurs && open && text === line.trimStart()) {
      open.text += ` ${text}`;
    } else {
      open = { line: index + 1, text, kind };
      contents.statements.push(open);
    }
  }
  return contents;
}
var OUR_LABELS = /\*\*(?:Why|Why that won|Context|Consequence|Earlier|Under|Chosen option):\*\*/g;
var VERDICT = new RegExp(` \\*\\*${VERDICT_LABEL}:\\*\\* (considered|out of scope|rejected)`);
var WINNER = new RegExp(` \\*\\*${WINNER_LABEL}:\\*\\* .*?(?= \\*\\*(?:Why that won|Under|Story):\\*\\*|$)`);
function ownWords({ text }) {
  if (!text.includes(":**")) return text;
  return text.replace(WINNER, "").replace(VERDICT, "").replace(/ \*\*Story:\*\* \S+$/, "").replace(OUR_LABELS, "");
}
function partsOfAlternative({ text }) {
  const under = / \*\*Under:\*\* (.*?)(?: \*\*Story:\*\* \S+)?$/.exec(text)?.[1];
  if (under === void 0) return void 0;
  return { own: text.slice(0, text.search(/ \*\*[\w ]+:\*\*/)), under };
}
function verdictOf({ text, kind }) {
  if (kind !== "alternative") return void 0;
  return VERDICT.exec(text)?.[1] ?? "rejected";
}
function shorten2(text, limit) {
  return text.length <= limit ? text : shorten(text, Math.floor(limit)).replace(/ [^ ]{0,40}…$/, "\u2026");
}
var OPENINGS = {
  rejected: "Rejected",
  considered: "Only considered",
  "out of scope": "Out of scope"
};
var BEFORE_REASON = / (?=[*_(]{0,2}(?:rejected|discarded|rejeitad|descartad|why rejected|por que rejeit|decisão de rejei|cons:|because|porque))/i;
function splitAt(text, index) {
  return index < 0 ? [text] : [text.slice(0, index), text.slice(index)];
}
function shareRoom(parts, limit) {
  let room = limit;
  let share = limit;
  for (const [index, length] of parts.map((part) => part.length).sort((a, b) => a - b).entries()) {
    share = room / (parts.length - index);
    if (length > share) break;
    room -= length;
  }
  return parts.map((part) => shorten2(part, share)).join("");
}
function shownAlone({ text, verdict }, limit = Number.POSITIVE_INFINITY, render = (markdown) => markdown) {
  if (!verdict) return shorten2(render(text), limit);
  const whole = `${OPENINGS[verdict]}: ${text.replace(VERDICT, "")}`;
  const [own = "", outcome = ""] = splitAt(whole, whole.search(WINNER)).map((part) => render(part));
  const optionAndReason = splitAt(own, own.search(BEFORE_REASON));
  const winnerAndReason = splitAt(outcome, outcome.search(/ \**Why that won:/));
  return shareRoom([...optionAndReason, ...winnerAndReason], limit);
}

// src/memory/search/summaries.ts
var MAX_LINES = 5e4;
function refuseTooLong(text, path) {
  const isTooLong = text.length > MAX_LINES && text.split(/\r\n?|\n/, MAX_LINES + 1).length > MAX_LINES;
  if (isTooLong) throw tooManyParts("lines", MAX_LINES, path);
}
async function* readSummaries(files, outDir, entries, warn) {
  for (const entry of new Map(entries.map((each) => [each.epicId, each])).values()) {
    try {
      const path = entrySummaryPath(outDir, entry);
      const text = await readText(files, path);
      refuseTooLong(text ?? "", path);
      if (text === void 0) warn(`the index lists ${entry.epicId}, but ${path} is missing`);
      else yield { epicId: entry.epicId, path, text };
    } catch (error) {
      if (!isEpicFault(error)) throw error;
      warn(`${entry.epicId} was not searched: ${error.message}`);
    }
  }
}

export {
  contentsOf,
  ownWords,
  partsOfAlternative,
  verdictOf,
  shownAlone,
  readSummaries
};
