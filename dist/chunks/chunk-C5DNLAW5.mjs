import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  plainValue,
  valueKey
} from "./chunk-ZRHB6BDG.mjs";
import {
  keyOf,
  remembered
} from "./chunk-6EPU66XF.mjs";

// src/tracker/cells.ts
import { posix } from "node:path";
var LINK = /\[([^[\]]*)\]\((?:<([^<>]*)>|((?:[^()]|\([^()]*\)){0,1000}))\)/;
var LINKS = new RegExp(LINK, "g");
var NOTHING = /* @__PURE__ */ new Set(["", "none", "n a", "nenhum", "nenhuma"]);
function plainCell(cell) {
  return plainValue(cell.replace(LINKS, "$1"));
}
function linkTarget(destination) {
  const path = destination.trim().split(/ ["']|#/, 1)[0] ?? "";
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
function readSpec(cell) {
  const link = LINK.exec(cell);
  const written = link ? linkTarget(link[2] ?? link[3] ?? "") : /`([^`]+)`/.exec(cell)?.[1] ?? cell;
  const bare = plainValue(written).replaceAll("\\_", "_").replaceAll("\\", "/");
  const path = /^.*?\.md(?= )/i.exec(bare)?.[0] ?? bare;
  return NOTHING.has(keyOf(path)) ? "" : posix.normalize(path);
}
function slugOf(spec) {
  return posix.basename(spec).replace(/\.md$/i, "");
}
var BARE_STEPS = /^\d+[a-z]?(?: \d+[a-z]?)+$/i;
var OF_EPIC = /^([^\s/:]+)(?: step | +|[/:] ?)([^\s/]+)$/i;
function readDependency(text) {
  const bare = text.replace(/^(?:steps? |story |stories |#)/i, "").replace(/\.$/, "");
  const [, epic, step = bare] = OF_EPIC.exec(bare) ?? [];
  return { text, epic, step };
}
function readDepends(cell) {
  return plainCell(cell).replace(/\([^()]*\)|~~[^~]*~~/g, "").split(/[,;]|<br ?\/?>| (?:and|&|\+) /i).map((item) => item.trim()).flatMap((item) => BARE_STEPS.test(item) ? item.split(" ") : item).filter((text) => !NOTHING.has(keyOf(text))).map(readDependency);
}

// src/tracker/statuses.ts
var STATUS_EMOJI = {
  TODO: "\u26AA",
  "IN PROGRESS": "\u{1F504}",
  "IN REVIEW": "\u{1F7E3}",
  "IN PR": "\u{1F535}",
  DONE: "\u2705",
  BLOCKED: "\u26D4"
};
var PLAN_EMOJI = {
  "PLAN DRAFT": "\u{1F7E1}",
  "PLAN IN REVIEW": "\u{1F7E3}",
  "PLAN CHANGES REQUESTED": "\u{1F7E0}",
  "PLAN APPROVED": "\u{1F7E2}",
  "PLAN BLOCKED": "\u26D4"
};
var STATUSES = Object.keys(STATUS_EMOJI);
var PLANS = Object.keys(PLAN_EMOJI);
function statusLabel(status) {
  return `${STATUS_EMOJI[status]} ${status}`;
}
function planLabel(plan) {
  return `${PLAN_EMOJI[plan]} ${plan}`;
}
function valueAtStart(text, values) {
  const words = `${valueKey(text)} `;
  return values.find((value) => words.startsWith(`${value.toLowerCase().replaceAll("_", " ")} `));
}
function leadingValue(text, values) {
  const [before = "", after] = text.split(/→|[-=]>/, 2);
  const isTransition = after !== void 0 && !before.includes("(") && valueKey(before) && valueAtStart(after, values);
  return isTransition ? void 0 : valueAtStart(text, values);
}
var readStatus = remembered((text) => leadingValue(text, STATUSES));
var readPlan = remembered((text) => leadingValue(text, PLANS));

export {
  plainCell,
  readSpec,
  slugOf,
  readDepends,
  STATUSES,
  PLANS,
  statusLabel,
  planLabel,
  leadingValue,
  readStatus,
  readPlan
};
