import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MAX_COMPARED_LINES,
  mergeSkeletons
} from "./shared.layouts.merge-skeletons.mjs";
import {
  sameBytes
} from "./shared.base.same-bytes.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  decode,
  encode,
  parseTracker,
  rawCells,
  trackerProblems
} from "./shared.base.at-most.mjs";
import {
  isFileFault
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/layouts/tracker/merge-rows.ts
function meaning(row) {
  return row && JSON.stringify([
    row.titles,
    ...cellsOf(row),
    row.text.split("<!--").slice(1).map((part) => part.split("-->")[0])
  ]);
}
function cellsOf({ text }) {
  return rawCells(text).map(({ start, end }) => text.slice(start, end).trim());
}
function mergeCells(base, ours, theirs) {
  const [was = [], mine = [], other = []] = [base, ours, theirs].map(cellsOf);
  const sameShape = [ours, theirs].every(({ titles }) => titles.join("|") === base.titles.join("|"));
  if (!sameShape || mine.length !== was.length || other.length !== was.length) {
    return { conflict: "was changed on one side, and given other columns on the other" };
  }
  const clash = was.findIndex((cell, place) => (/* @__PURE__ */ new Set([cell, mine[place], other[place]])).size === 3);
  if (clash >= 0)
    return { conflict: `has two new values for ${base.titles[clash]}: "${mine[clash]}" and "${other[clash]}"` };
  const margins = (row) => {
    const cells = rawCells(row.text);
    return `${row.text.slice(0, cells[0]?.start).trim()}
${row.text.slice(cells.at(-1)?.end).trim()}`;
  };
  if (margins(theirs) !== margins(base) && margins(theirs) !== margins(ours))
    return { conflict: "was changed on both sides" };
  const theirCells = rawCells(theirs.text);
  const text = rawCells(ours.text).reduceRight((line, { start, end }, place) => {
    const their = theirCells[place];
    if (!their || other[place] === was[place] || other[place] === mine[place]) return line;
    return line.slice(0, start) + theirs.text.slice(their.start, their.end) + line.slice(end);
  }, ours.text);
  return { row: { ...ours, text } };
}
function mergeRow(base, ours, theirs) {
  if (ours?.text === base?.text && ours?.titles.join("|") === base?.titles.join("|")) return { row: theirs };
  if (meaning(theirs) === meaning(base) || meaning(theirs) === meaning(ours)) return { row: ours };
  if (meaning(ours) === meaning(base)) return { row: theirs };
  if (!base) return { conflict: "was added on both sides, differently" };
  if (!ours || !theirs) return { conflict: "was changed on one side and removed on the other" };
  return mergeCells(base, ours, theirs);
}

// src/layouts/tracker/merge.ts
var TOKEN = "\0";
function readSide(bytes, path) {
  const tracker = parseTracker(bytes, path);
  const { text, encoding } = decode(bytes, path);
  const skeleton = text.split(/\r\n|\r|\n/);
  const rows = /* @__PURE__ */ new Map();
  const counts = /* @__PURE__ */ new Map();
  for (const { slug, step, line, table } of tracker.stories) {
    const name = slug || step;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const token = `${TOKEN}${name}${TOKEN}${counts.get(name)}`;
    rows.set(token, { text: skeleton[line - 1] ?? "", titles: table.titles, step, line });
    skeleton[line - 1] = token;
  }
  return { tracker, encoding, eol: /\r\n|\r|\n/.exec(text)?.[0] ?? "\n", skeleton, rows };
}
var conflictAt = (message, line, step) => ({ step, line, message });
var hasProse = (lines) => lines.some((line) => !line.startsWith(TOKEN));
function settleClash({ base, ours, theirs, line }, conflicts) {
  const addsRowsAndText = base.length === 0 && hasProse(ours) !== hasProse(theirs);
  if (addsRowsAndText) return hasProse(ours) ? [...theirs, ...ours] : [...ours, ...theirs];
  if ([base, ours, theirs].some(hasProse))
    conflicts.push(conflictAt("Both sides changed the same text outside the rows", line));
  const [before, mine, other] = [new Set(base), new Set(ours), new Set(theirs)];
  return [.../* @__PURE__ */ new Set([...theirs, ...ours])].filter((row) => !before.has(row) || mine.has(row) && other.has(row));
}
function mergedSkeleton(base, ours, theirs, conflicts) {
  const regions = mergeSkeletons(base.skeleton, ours.skeleton, theirs.skeleton);
  if (regions) return regions.flatMap((region) => Array.isArray(region) ? region : settleClash(region, conflicts));
  conflicts.push(conflictAt(`Both sides changed more than cells, in a file of over ${MAX_COMPARED_LINES} lines`));
  return ours.skeleton;
}
function checkResult(merged, rows, sides) {
  const found = new Map(merged.stories.map((row) => [row.line, row]));
  const misplaced = [...rows].filter(([line, row]) => found.get(line)?.table.titles.join("|") !== row.titles.join("|"));
  const duplicates = (tracker) => {
    const lines = new Set(
      trackerProblems(tracker).flatMap(({ code, line }) => code === "DUPLICATE_STEP" ? [line] : [])
    );
    return tracker.stories.filter(({ line }) => lines.has(line)).map(({ step }) => step);
  };
  const known = new Set(sides.flatMap(({ tracker }) => duplicates(tracker)));
  return [
    ...misplaced.map(
      ([, { step }]) => conflictAt(`Step ${step} does not fit its table as the other side changed it`, void 0, step)
    ),
    ...duplicates(merged).filter((step) => !known.has(step)).map((step) => conflictAt(`Each side has its own step ${step}`, void 0, step))
  ];
}
function mergeSides(base, ours, theirs) {
  const conflicts = [];
  const skeleton = mergedSkeleton(base, ours, theirs, conflicts);
  const lineOf = new Map(skeleton.map((text, index) => [text, index + 1]));
  const placed = /* @__PURE__ */ new Map();
  for (const [token, { step }] of new Map([...theirs.rows, ...ours.rows])) {
    const merged = mergeRow(base.rows.get(token), ours.rows.get(token), theirs.rows.get(token));
    const line = lineOf.get(token);
    const refuse = (problem) => conflicts.push(conflictAt(`Step ${step} ${problem}`, ours.rows.get(token)?.line, step));
    if ("conflict" in merged) refuse(merged.conflict);
    else if (merged.row && line) placed.set(line, merged.row);
    else if (merged.row) refuse("was moved on both sides");
  }
  if (conflicts.length > 0) return { bytes: void 0, conflicts };
  const lines = [];
  const rows = /* @__PURE__ */ new Map();
  for (const [index, text] of skeleton.entries()) {
    const row = placed.get(index + 1);
    if (row) rows.set(lines.push(row.text), row);
    else if (!text.startsWith(TOKEN)) lines.push(text);
  }
  const pick = (key) => (ours[key] === base[key] ? theirs : ours)[key];
  const bytes = encode({ text: lines.join(pick("eol")), encoding: pick("encoding") });
  const clashes = checkResult(parseTracker(bytes, ours.tracker.path), rows, [ours, theirs]);
  return { bytes: clashes.length > 0 ? void 0 : bytes, conflicts: clashes };
}
function mergeTracker({ path, base, ours, theirs }) {
  if (sameBytes(ours, base)) return { bytes: theirs, conflicts: [] };
  if (sameBytes(theirs, base) || sameBytes(theirs, ours)) return { bytes: ours, conflicts: [] };
  try {
    return mergeSides(readSide(base, path), readSide(ours, path), readSide(theirs, path));
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return { bytes: void 0, conflicts: [conflictAt(`A version cannot be read: ${error.message}`)] };
  }
}
export {
  mergeTracker
};
