import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  groupBy
} from "./chunk-GLHDB55J.mjs";
import {
  listed,
  unresolved
} from "./chunk-DCXOPRQK.mjs";
import {
  readStatus
} from "./chunk-C5DNLAW5.mjs";
import {
  readTables,
  splitRow
} from "./chunk-KJL7DGM2.mjs";
import {
  fold
} from "./chunk-6EPU66XF.mjs";

// src/tracker/resolve.ts
import { posix } from "node:path";

// src/tracker/stray-rows.ts
function strayRowLines({ document }) {
  const inTables = new Set(
    readTables(document).flatMap((table) => [table.line, ...table.rows.map(({ line }) => line)])
  );
  return document.visible.flatMap((text, index) => {
    if (inTables.has(index + 1) || !text.includes("|") || !/\.md\b/i.test(text)) return [];
    const cells = splitRow(text);
    return cells.length >= 3 && cells.some((cell) => readStatus(cell.text)) ? [index + 1] : [];
  });
}

// src/tracker/resolve.ts
function looseStep(step) {
  return fold(step).replace(/(?<!\d)0+(?=\d)/g, "");
}
function groupRows(rows, keyFor) {
  const groups = groupBy(rows, keyFor);
  groups.delete("");
  return groups;
}
var indexes = /* @__PURE__ */ new WeakMap();
function indexOf(tracker) {
  const index = indexes.get(tracker) ?? {
    step: groupRows(tracker.rows, (row) => row.step),
    spec: groupRows(tracker.rows, (row) => row.spec),
    looseStep: groupRows(tracker.rows, (row) => looseStep(row.step))
  };
  indexes.set(tracker, index);
  return index;
}
function rowsWithStep(tracker, step) {
  const index = indexOf(tracker);
  return index.step.get(step) ?? index.looseStep.get(looseStep(step)) ?? [];
}
function rowsWithSpec(tracker, spec) {
  return indexOf(tracker).spec.get(spec) ?? [];
}
function matchingRows(tracker, selector) {
  const exact = [...indexOf(tracker).step.get(selector) ?? [], ...rowsWithSpec(tracker, selector)];
  if (exact.length > 0) return [...new Set(exact)];
  const name = fold(posix.normalize(selector));
  const namesFile = ({ spec, slug, path }) => spec !== "" && [slug, `${slug}.md`, spec, path ?? spec].some((form) => fold(form) === name);
  return [.../* @__PURE__ */ new Set([...rowsWithStep(tracker, selector), ...tracker.rows.filter(namesFile)])];
}
function ambiguousStory(tracker, selector, rows) {
  const names = listed(rows, ({ step, spec, line }) => `step ${step} (${spec}, line ${line})`);
  return unresolved({
    code: "AMBIGUOUS_STORY",
    message: `${JSON.stringify(selector)} matches ${rows.length} rows: ${names}`,
    fix: "Give each row its own Step and Spec, or name the story by one that only its row has.",
    file: tracker.path,
    line: rows[0]?.line
  });
}
function resolveStory(tracker, selector) {
  const rows = matchingRows(tracker, selector.trim().normalize("NFC"));
  const [row] = rows;
  if (rows.length > 1) throw ambiguousStory(tracker, selector, rows);
  if (row) return row;
  const choices = listed(tracker.rows, ({ step, spec }) => `${step}  ${spec}`, "\n  ");
  const [stray] = strayRowLines(tracker);
  const hint = stray ? `Line ${stray} looks like a row, but is cut off from its table. ` : "";
  throw unresolved({
    code: "STORY_NOT_FOUND",
    message: `no row has the Step or Spec ${JSON.stringify(selector)}`,
    fix: hint + (choices ? `Name one of these, or add the row:
  ${choices}` : "The table has no rows yet. Add one."),
    file: tracker.path
  });
}
function selectorOf(tracker, row) {
  const isUnique = rowsWithStep(tracker, row.step).length === 1 && rowsWithSpec(tracker, row.step).length === 0;
  return isUnique ? row.step : row.spec;
}

// src/tracker/dependencies.ts
var FOLDER_NAME = /^[^./\\][^/\\]*$/;
var RANGE = /^(\d{1,9})(?:[-–—]|\.\.)(\d{1,9})$/;
var MAX_RANGE = 100;
function rowsNamed(tracker, step) {
  const byStep = rowsWithStep(tracker, step);
  if (byStep.length > 0) return byStep;
  const bySpec = rowsWithSpec(tracker, /\.md$/i.test(step) ? step : `${step}.md`);
  if (bySpec.length > 0) return bySpec;
  const [first = 0, last = -1] = RANGE.exec(step)?.slice(1).map(Number) ?? [];
  const length = last - first < MAX_RANGE ? last - first + 1 : 0;
  return Array.from({ length }, (_, offset) => rowsWithStep(tracker, String(first + offset))[0] ?? []).flat();
}
function ownRows(tracker, { text, epic, step }) {
  const rows = rowsWithStep(tracker, text);
  return rows.length === 0 && (epic ?? tracker.epic) === tracker.epic ? rowsNamed(tracker, step) : rows;
}
function epicsNeeded(tracker, row) {
  const foreign = row.depends.filter((dependency) => ownRows(tracker, dependency).length === 0);
  return [
    ...new Set(foreign.flatMap(({ epic }) => epic && epic !== tracker.epic && FOLDER_NAME.test(epic) ? [epic] : []))
  ];
}
function linkedRows({ rows }) {
  return rows[0]?.step === rows.at(-1)?.step ? rows.slice(0, 1) : rows;
}
function resolveDependencies(tracker, row, others) {
  return row.depends.map((dependency) => {
    const rows = ownRows(tracker, dependency);
    const other = rows.length === 0 && dependency.epic ? others.get(dependency.epic) : void 0;
    const { text, epic, step } = dependency;
    return { text, epic, step, tracker: other ?? tracker, rows: other ? rowsNamed(other, step) : rows };
  });
}

export {
  strayRowLines,
  rowsWithStep,
  rowsWithSpec,
  ambiguousStory,
  resolveStory,
  selectorOf,
  epicsNeeded,
  linkedRows,
  resolveDependencies
};
