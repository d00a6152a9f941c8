import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  acceptanceLines
} from "./shared.plan.story-file.acceptance.mjs";
import {
  LineKind,
  findProofMatrix,
  isPlaceholder,
  keyOf,
  linesWhere,
  perObject,
  readTables,
  withoutMarkers
} from "./shared.base.at-most.mjs";

// src/plan/story-file/acceptance-items.ts
var ID = String.raw`\p{Lu}{1,4}[- ]?\d{1,4}(?:\.\d{1,3})?[a-z]?`;
var AFTER_ID = String.raw`[*_\x60]{0,3}(?: ?[:：]|[.)\]](?= |\*)| ?[–—→]| ->?(?= )|$)[*_]{0,3} *`;
var LEADING_ID = new RegExp(
  String.raw`^(?:[*_\x60[(]{0,3}(${ID})${AFTER_ID}|[*_\x60]{1,3}(${ID})[*_\x60]{1,3} +|(AC?-?\d{1,3}) +)`,
  "u"
);
var LEADING_IDS = new RegExp(
  String.raw`^[*_\x60]{0,3}(${ID}(?:(?:, ?| and | ?[/&–-] ?)${ID}){1,20})${AFTER_ID}`,
  "u"
);
var TICK = /^(?:\[[ xX]\]|[✅✓✔☑☐⬜]\uFE0F?) */u;
var PROOF_COLUMNS = [
  /^(?:proof|evidence)$/,
  /\b(?:proof|evidence|prove[dn])\b(?! (?:status|maturity|type))/,
  /\b(?:tests?|verif\w+|command|check|how)\b/
];
function splitId(written) {
  const text = written.replace(TICK, "");
  const match = LEADING_ID.exec(text);
  if (!match) return { id: null, text };
  return { id: match[1] ?? match[2] ?? match[3] ?? null, text: text.slice(match[0].length) };
}
function* blocksOf({ visible, kinds, depths, itemDepths }, lines) {
  let open;
  for (const line of lines) {
    const kind = kinds[line - 1];
    if (kind !== LineKind.text && kind !== LineKind.heading) continue;
    const written = visible[line - 1] ?? "";
    const text = withoutMarkers(written);
    const depth = itemDepths[line - 1] ?? 0;
    const hasId = splitId(text).id !== null;
    const isInsideItem = depth > 0 ? depth > (open?.depth ?? 0) && open?.kind === "bullet" : Boolean(depths[line - 1]);
    const isWrapped = depth === 0 && kinds[line - 2] === LineKind.text;
    const isUnderHeading = open?.kind === "heading" && kind === LineKind.text;
    if (open && !hasId && (isInsideItem || isWrapped || isUnderHeading)) {
      open.parts.push(text);
      continue;
    }
    if (open) yield open;
    if (kind === LineKind.heading && !hasId) {
      open = void 0;
      continue;
    }
    const textKind = depth > 0 ? "bullet" : "paragraph";
    const number = /^\s*(\d{1,9})[.)] /.exec(written)?.[1];
    open = { kind: kind === LineKind.heading ? "heading" : textKind, number, depth, parts: [text] };
  }
  if (open) yield open;
}
function contentOf(document, lines, readRow) {
  const span = { start: lines[0] ?? 1, end: (lines.at(-1) ?? 0) + 1 };
  const headers = new Set(lines.filter((line) => document.kinds[line] === LineKind.tableDelimiter));
  const rows = [];
  const isInTable = new Uint8Array(span.end);
  const tables = readTables(document, span, ({ line, cells }, table) => {
    if (!headers.has(table.line)) return false;
    rows.push(readRow(cells, table));
    isInTable[line] = 1;
    return false;
  });
  for (const { line } of tables) isInTable[line] = 1;
  const otherLines = lines.filter((line) => !isInTable[line]);
  return { rows, blocks: blocksOf(document, otherLines) };
}
function itemOfRow([first = "", ...rest]) {
  const { id, text } = /^\d{1,4}$/.test(first) ? { id: first, text: "" } : splitId(first);
  return { id, text: [text, ...rest].filter(Boolean).join(" \u2014 ") };
}
function readItems(story) {
  const { rows, blocks } = contentOf(story.document, acceptanceLines(story), itemOfRow);
  let counted = 0;
  const listed = Array.from(blocks, ({ kind, number, parts }) => {
    const { id, text } = splitId(parts.join(" ").trim());
    if (number) counted = Math.max(counted + 1, Number(number));
    return { id: id ?? (number ? String(counted) : null), text, isProse: kind === "paragraph" && id === null };
  });
  const bullets = listed.filter(({ isProse }) => !isProse);
  const rowsWithIds = rows.filter(({ id }) => /^\D/.test(id ?? ""));
  const items = [bullets.concat(rowsWithIds), rows, listed].find((candidates) => candidates.length > 0) ?? [];
  return items.filter(({ text }) => !isPlaceholder(text));
}
var idKey = (id) => id.toLowerCase().replace(/[- ]|(?<!\d)0+(?=\d)/g, "");
function keysNamedBy(subject) {
  const ids = LEADING_IDS.exec(subject)?.[1];
  if (!ids) return [idKey(splitId(subject).id ?? keyOf(subject))];
  const [, prefix, from, to] = new RegExp("^(\\p{Lu}+)-?(\\d{1,2}) ?[\u2013-] ?\\1-?(\\d{1,2})$", "u").exec(ids) ?? [];
  if (!prefix) return (ids.match(new RegExp(ID, "gu")) ?? []).map(idKey);
  return Array.from({ length: Number(to) - Number(from) + 1 }, (_, step) => idKey(`${prefix}${Number(from) + step}`));
}
var proofColumnOf = perObject(({ columns }) => {
  const found = PROOF_COLUMNS.map((name) => columns.findIndex((column, index) => index > 0 && name.test(column)));
  return found.find((index) => index > 0) ?? columns.length - 1;
});
function proofOfRow(cells, table) {
  return [cells[0] ?? "", cells[proofColumnOf(table)] ?? ""];
}
function proofOfBlock({ number, parts }) {
  const text = parts.join(" ").replace(TICK, "");
  const subject = (LEADING_IDS.exec(text) ?? LEADING_ID.exec(text))?.[0];
  if (subject) return [subject.trim(), text.slice(subject.length).trim()];
  if (number) return [number, text];
  const [words = "", separator = ""] = text.split(/(: | [–—→] )/, 2);
  return [words, text.slice(words.length + separator.length)];
}
function* matrixRows(story) {
  const matrix = findProofMatrix(story);
  if (!matrix) return;
  const { rows, blocks } = contentOf(story.document, linesWhere(story.document, matrix), proofOfRow);
  yield* rows;
  for (const block of blocks) yield proofOfBlock(block);
}
function readProofs(story) {
  const proofs = /* @__PURE__ */ new Map();
  for (const [subject, proof] of matrixRows(story)) {
    if (isPlaceholder(proof)) continue;
    for (const key of keysNamedBy(subject)) {
      const known = proofs.get(key) ?? [];
      known.push(proof);
      proofs.set(key, known);
    }
  }
  return proofs;
}
function acceptanceItems(story) {
  return withProofs(readItems(story), story);
}
async function acceptanceItemsOf({ story, file }) {
  const contract = await story.contract?.();
  if (!contract) return acceptanceItems(file);
  const items = contract.acceptance.map((text, index) => ({ id: String(index + 1), text }));
  return withProofs(items, file);
}
function withProofs(items, story) {
  const proofs = readProofs(story);
  const hasOwnIds = items.some(({ id }) => /^\D/.test(id ?? ""));
  return items.map(({ id, text }, index) => {
    const number = id ?? String(index + 1);
    const byPlace = hasOwnIds ? [] : [number, `a${number}`, `ac${number}`];
    const keys = [id ?? "", keyOf(text), ...byPlace].filter(Boolean).map(idKey);
    const found = keys.map((key) => proofs.get(key)).find(Boolean);
    return { id, text, proof: found?.join("; ") ?? null };
  });
}

export {
  splitId,
  acceptanceItems,
  acceptanceItemsOf
};
