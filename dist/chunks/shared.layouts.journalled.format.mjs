import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  acceptanceOf
} from "./shared.plan.story-file.acceptance.mjs";
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  passagesOf
} from "./shared.plan.story-file.wording.mjs";
import {
  MOST_PROBLEMS,
  linesWhere,
  maskCodeSpans,
  perObject,
  placeOfStory,
  readMarkdown,
  sectionsTitled
} from "./shared.base.at-most.mjs";

// raw:templates/prompts/planning/journal.md
var journal_default = "This plan is in another tool's format, which has no place for a review. So each story's `## Plan Review Log` is in a\njournal, whose path is listed below. Create the file and its folders if you have an entry for one that is missing, and\nwrite nothing else in it: no `Status:` line. Tick no box, and change no status in the tool's files.\n";

// raw:templates/prompts/planning/journal-review.md
var journal_review_default = "Ask only for what that format has. Its criteria or scenarios are the acceptance items, or else its tasks are, and it needs\nno proof matrix.\n";

// raw:templates/prompts/planning/tool-writing.md
var tool_writing_default = "## The format\n\nKeep to the form that the plan's files have, so that their own tool still reads them. Keep the ids of tasks and\nrequirements, and give a new one the next free id. Leave no placeholder.\n";

// src/plan/checks/template-text.ts
var TOOL_MARKERS = [
  /\[NEEDS CLARIFICATION:[^\]]{0,200}\]?/,
  /\[(?:FEATURE NAME|Brief Title|DATE|initial state|expected outcome)\](?!\()/
];
var VALUE_START = "(?<=^|[|:#*-] )";
var VALUE_END = String.raw`(?=\.?(?: ?\||$))`;
var TEMPLATE_TEXT = [
  ...TOOL_MARKERS,
  new RegExp("(?<![\\p{L}\\p{N}\\\\])<\\p{L}[\\p{L}'-]{0,30}(?:,? [\\p{L}'-]{1,30}){1,20}>", "u"),
  new RegExp(String.raw`${VALUE_START}<(?!/|br>|hr>|details>|summary>)[\p{L}_-]{1,40}>${VALUE_END}`, "u"),
  /\{\{[^{}]{1,100}\}\}/,
  /\bTBD\b|\b(?:TODO|FIXME):|\b[Ll]orem ipsum\b/,
  new RegExp(String.raw`${VALUE_START}(?:TODO|FIXME|\.\.\.|…)${VALUE_END}`)
];
function templateProblems(document, lines, patterns = TEMPLATE_TEXT) {
  const problems = [];
  for (const line of lines) {
    const text = maskCodeSpans(document.visible[line - 1] ?? "");
    const found = text && patterns.map((pattern) => pattern.exec(text)?.[0]).find(Boolean);
    if (!found) continue;
    const message = `${JSON.stringify(oneLine(found, 80))} is template text`;
    const fix = "Write what belongs there, or remove it. If it is meant literally, put it in backticks.";
    problems.push({ severity: "error", code: "TEMPLATE_TEXT", message, fix, file: document.path, line });
    if (problems.length === MOST_PROBLEMS) break;
  }
  return problems;
}

// src/plan/checks/contract-checks.ts
async function markersIn(files, { path, text }) {
  const hasMarker = TOOL_MARKERS.some((pattern) => pattern.test(text));
  const document = hasMarker ? await readMarkdown(files, path) : void 0;
  if (!document) return [];
  const ownLines = new Set(text.split("\n").map((line) => line.trim()));
  const lines = document.lines.flatMap((line, index) => ownLines.has(line.trim()) ? [index + 1] : []);
  return templateProblems(document, lines, TOOL_MARKERS);
}
var markersFound = perObject((_epic) => /* @__PURE__ */ new Map());
async function sharedMarkersIn(files, epic, part) {
  const byText = markersFound(epic).get(part.path) ?? /* @__PURE__ */ new Map();
  const problems = byText.get(part.text) ?? await markersIn(files, part);
  markersFound(epic).set(part.path, byText.set(part.text, problems));
  return problems;
}
async function contractProblems({ epic, story }, files) {
  const { parts = [], acceptance = [] } = await story.contract?.() ?? {};
  const problems = [];
  if (acceptance.length === 0) {
    problems.push({
      severity: "error",
      code: "NO_ACCEPTANCE",
      message: `Step ${story.step} has no criteria and no tasks`,
      fix: story.journal?.unplanned?.advice ?? "Write what must be true when it is done, in the form that its tool uses.",
      ...placeOfStory(epic, story)
    });
  }
  for (const part of parts) problems.push(...await sharedMarkersIn(files, epic, part));
  return problems;
}

// src/layouts/journalled/format.ts
function journalledFormat(form = tool_writing_default) {
  return { writing: form, reviewing: journal_review_default, logging: journal_default, storyProblems: contractProblems };
}

// src/plan/story-file/plan-text.ts
function linesExcept(document, except = []) {
  const isLeftOut = new Uint8Array(document.end);
  for (const line of except) if (line) isLeftOut[line] = 1;
  return linesWhere(document, document, (line) => !isLeftOut[line]);
}
function wordingOf(document, lines) {
  return JSON.stringify(passagesOf(document, lines));
}
function planLines(file, without = []) {
  const logs = ["Plan Review Log", ...without].flatMap((title) => sectionsTitled(file, title));
  const inLogs = logs.flatMap(({ line, end }) => linesWhere(file.document, { start: line, end }));
  return linesExcept(file.document, [...inLogs, file.header.status?.line, file.header.plan?.line]);
}
function planTextOf(file, lines = planLines(file)) {
  return wordingOf(file.document, lines) + acceptanceOf(file);
}

export {
  templateProblems,
  journalledFormat,
  linesExcept,
  wordingOf,
  planLines,
  planTextOf
};
