import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LineKind,
  decode,
  editLines,
  keyOf,
  normalizeText,
  remembered,
  withoutMarkers
} from "./shared.base.at-most.mjs";
import {
  inputError
} from "./shared.base.errors.mjs";

// src/layouts/fields/yaml-line.ts
var KEY_LINE = /^([ \t]*)(?:- +)?(?:"([^"]*)" *|'([^']*)' *|([^\s"'#:-][^:]*)):(.*)$/;
var QUOTED = /^(?:"((?:[^"\\]|\\.){0,9999})"|'((?:[^']|''){0,9999})')\s*(?:#|$)/;
var COMMENT = /(?:^|\s)#/;
function parseYamlLine(line) {
  const match = KEY_LINE.exec(line);
  if (!match) return void 0;
  const [, indent = "", double, single, bare = "", rest = ""] = match;
  return { indent: indent.length, key: double ?? single ?? bare.trimEnd(), rest: rest.trim() };
}
function isBlankOrComment(line) {
  return /^\s*(?:#|$)/.test(line);
}
function unescaped(text) {
  const escapes = /\\(?:U(00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))/g;
  return text.replace(escapes, (_, long, short, byte, sign = "") => {
    const code = long ?? short ?? byte;
    if (code) return String.fromCodePoint(Number.parseInt(code, 16));
    return "nrt_".includes(sign) ? " " : sign;
  });
}
function scalarOf(text) {
  const [, double, single] = QUOTED.exec(text) ?? [];
  if (double !== void 0) return unescaped(double);
  if (single !== void 0) return single.replaceAll("''", "'");
  const comment = text.search(COMMENT);
  return (comment < 0 ? text : text.slice(0, comment)).trim();
}
function canBeBare(value) {
  return new RegExp("^\\p{L}[\\p{L}\\p{N} _/-]*$", "u").test(value) && !/^(?:true|false|null|yes|no|on|off)$/i.test(value);
}
function written(value, quote) {
  if (quote === '"') return JSON.stringify(value);
  return quote === "'" || !canBeBare(value) ? `'${value.replaceAll("'", "''")}'` : value;
}
function withScalar(line, value) {
  const afterColon = KEY_LINE.exec(line)?.[5] ?? "";
  const head = line.slice(0, line.length - afterColon.length);
  const rest = afterColon.trimStart();
  const [, double, single] = QUOTED.exec(rest) ?? [];
  const quoted = double ?? single;
  const oldLength = quoted === void 0 ? scalarOf(rest).length : quoted.length + 2;
  const text = written(value, quoted === void 0 ? void 0 : rest[0]);
  if (oldLength === 0) return `${head} ${text}${afterColon}`;
  const gap = afterColon.slice(0, afterColon.length - rest.length) || " ";
  return head + gap + text + rest.slice(oldLength);
}

// src/layouts/fields/status-words.ts
var WORDS = [
  [
    "TODO",
    [
      "to do",
      "todo",
      "backlog",
      "ready for dev",
      "ready",
      "draft",
      "drafted",
      "not started",
      "planned",
      "pending",
      "open",
      "new"
    ]
  ],
  ["IN PROGRESS", ["in progress", "inprogress", "contexted", "doing", "started", "wip"]],
  ["IN REVIEW", ["review", "in review", "ready for review", "code review", "needs review", "under review"]],
  ["DONE", ["done", "complete", "completed", "finished"]],
  ["BLOCKED", ["blocked", "on hold", "paused", "deferred"]]
];
var STATUS_OF_WORD = new Map(WORDS.flatMap(([status, words]) => words.map((word) => [word, status])));
var REMARK = /\(| [-–—] /;
var DROPPED = /^(?:cancel+ed|won ?t (?:do|fix)|wontfix|dropped|abandoned|obsolete|duplicate|archived?|skipped|descoped|superseded|removed)$/;
function saysDropped(written2) {
  const [word = ""] = written2.split(REMARK, 1);
  return DROPPED.test(keyOf(word));
}
var statusOfWord = remembered((written2) => {
  const [word = ""] = written2.split(REMARK, 1);
  return STATUS_OF_WORD.get(keyOf(word));
});

// src/layouts/fields/source.ts
function sourceOf(path, bytes) {
  return { path, bytes, text: normalizeText(decode(bytes, path).text) };
}
async function readSource(files, path) {
  const bytes = await files.read(path);
  return bytes && sourceOf(path, bytes);
}
function notEditable(value, file, line) {
  const message = `the status cannot be set to "${value}" by changing this line alone`;
  const fix = "Write the key and its value on one plain line, and run the command again.";
  return inputError({ code: "STATUS_NOT_EDITABLE", message, fix, file, line });
}
function valueEdit({ path, bytes }, lines, value) {
  const edited = editLines(bytes, path, lines, (text, line) => {
    const changed = withScalar(text, value);
    const readBack = scalarOf(parseYamlLine(normalizeText(changed))?.rest ?? "");
    if (readBack !== value) throw notEditable(value, path, line);
    return changed;
  });
  return { path, bytes: edited };
}

// src/layouts/fields/story-text.ts
var BOX = /^[\s>]*(?:[-+*]|\d{1,9}[.)])\s+\[(.)\](?![(:[])/;
function markOf(line) {
  return BOX.exec(line)?.[1]?.toLowerCase();
}
function marksOn({ visible }, lines) {
  return lines.reduce((marks, line) => marks + (markOf(visible[line - 1] ?? "") ?? ""), "");
}
function countMarks(marks) {
  if (marks === "") return void 0;
  return { done: marks.length - marks.replaceAll("x", "").length, total: marks.length };
}
function partOf(document, lines, what) {
  const line = lines.find((number) => document.lines[number - 1] !== "");
  if (line === void 0) return [];
  const text = lines.map((number) => document.lines[number - 1]).join("\n");
  return [{ path: document.path, line, what, text: text.replace(/\n{3,}/g, "\n\n").trim() }];
}
var GOES_ON = /^[*_]*(?:when|then|and|but)\b/i;
var STARTS_SCENARIO = /^[*_]*(?:given|scenario)\b/i;
var SAYS_NOTHING = /^(?:```|~~~|feature:|[*_]*acceptance criteria[*_: ]*$|<\/?[a-z-]+>$)/i;
function criteriaOn(document, lines) {
  const criteria = [];
  let isAfterGap = true;
  let isAfterScenarioTitle = false;
  for (const line of lines) {
    const kind = document.kinds[line - 1];
    const source = kind === LineKind.code ? document.lines : document.visible;
    const text = withoutMarkers(source[line - 1] ?? "").trim();
    const isText = kind === LineKind.text || kind === LineKind.code;
    if (!isText || text === "" || SAYS_NOTHING.test(text)) {
      isAfterGap = true;
      continue;
    }
    const isItem = document.itemDepths[line - 1] === 1;
    const isParagraph = isAfterGap && document.depths[line - 1] === 0 && !GOES_ON.test(text);
    const isScenario = document.depths[line - 1] === 0 && STARTS_SCENARIO.test(text) && !isAfterScenarioTitle;
    if (isItem || isParagraph || isScenario || criteria.length === 0) criteria.push(text);
    else criteria[criteria.length - 1] += ` ${text}`;
    isAfterGap = false;
    isAfterScenarioTitle = /^[*_]*scenario\b/i.test(text);
  }
  return criteria.map((criterion) => criterion.replaceAll("**", ""));
}

export {
  saysDropped,
  statusOfWord,
  parseYamlLine,
  isBlankOrComment,
  scalarOf,
  sourceOf,
  readSource,
  notEditable,
  valueEdit,
  markOf,
  marksOn,
  countMarks,
  partOf,
  criteriaOn
};
