import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  approvesWithEvidence,
  keyOf
} from "./shared.base.config.mjs";

// src/plan/standing/likeness.ts
import { createHash } from "node:crypto";

// src/base/without.ts
function without(items, others, keyOf2) {
  const counts = /* @__PURE__ */ new Map();
  for (const key of others.map(keyOf2)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf2(item);
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left <= 0;
  });
}

// src/plan/standing/likeness.ts
var TIMES = /\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z| ?UTC|[+-]\d\d:?\d\d)?)?/gi;
function timelessKey(text) {
  return keyOf(text.replace(TIMES, " "));
}
var outcome = (entry) => `${entry.verdict} ${approvesWithEvidence(entry)}`;
var timelessEntry = (entry) => `${outcome(entry)} ${timelessKey(entry.text)}`;
var datedOutcome = (entry) => `${outcome(entry)} ${entry.timestamp}`;
var LIKENESSES = [
  (entry) => `${outcome(entry)} ${keyOf(entry.text)}`,
  datedOutcome,
  timelessEntry
];
var HALF_PRINT = 6;
function shortHash(text) {
  return createHash("sha256").update(text).digest("base64url").slice(0, HALF_PRINT);
}
function printOf(entry) {
  return shortHash(datedOutcome(entry)) + shortHash(timelessEntry(entry));
}
function decisionsIn(entries) {
  return entries.filter(({ statedVerdict }) => statedVerdict !== void 0);
}
function decisionsSince(entries, known) {
  if (known.length === 0) return decisionsIn(entries);
  const likenesses = [
    ({ print }) => print,
    ({ print }) => print.slice(0, HALF_PRINT),
    ({ print }) => print.slice(HALF_PRINT)
  ];
  let fresh = decisionsIn(entries).map((entry) => ({ print: printOf(entry), entry }));
  let gone = known.map((print) => ({ print }));
  for (const likeness of likenesses) [fresh, gone] = [without(fresh, gone, likeness), without(gone, fresh, likeness)];
  return fresh.flatMap(({ entry }) => entry ?? []);
}

export {
  without,
  timelessKey,
  datedOutcome,
  LIKENESSES,
  printOf,
  decisionsIn,
  decisionsSince
};
