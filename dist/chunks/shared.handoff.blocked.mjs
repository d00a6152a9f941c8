import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  oneLine
} from "./shared.base.one-line.mjs";
import {
  findSecrets
} from "./shared.base.secrets.mjs";
import {
  readListItems
} from "./shared.markdown.lists.mjs";
import {
  LineKind,
  count,
  keyOf,
  maskCodeSpans,
  parseField,
  parseMarkdown,
  readTables,
  titleKey,
  withoutMarkers
} from "./shared.base.at-most.mjs";
import {
  EpicycleError,
  inputError
} from "./shared.base.errors.mjs";

// src/handoff/validate.ts
import { posix } from "node:path";

// src/handoff/blocked.ts
var MAX_PRINTED_PROBLEMS = 1e3;
function formatProblems(problems) {
  const lines = problems.slice(0, MAX_PRINTED_PROBLEMS).map(({ code, line, message }) => `- ${line ? `line ${line}: ` : ""}${message} (${code})`);
  if (problems.length > lines.length) lines.push(`- and ${problems.length - lines.length} more, which --json lists`);
  return lines.join("\n");
}
var HandoffBlocked = class extends EpicycleError {
  constructor(reason, message, fix, problems = []) {
    super({ code: "BLOCKED", exitCode: 1, message, fix: [formatProblems(problems), fix].filter(Boolean).join("\n") });
    this.reason = reason;
    this.problems = problems;
  }
  reason;
  problems;
  toJSON() {
    return { ...super.toJSON(), reason: this.reason, problems: this.problems };
  }
};

// src/handoff/content.ts
var PLACEHOLDER = /\[[^[\]]*\](?![([])|<(?![a-z]{2,10}:\/\/)[^<>]*>/g;
var BARE_LABEL = /^(?:\*\*[^*]*(?::\*\*|\*\* ?:)|[\p{L} ]{1,30}:)/u;
var FENCE = /^[ \t>]*(?:```|~~~)/;
function withoutPlaceholders(text) {
  let kept = "";
  let done = 0;
  for (const match of maskCodeSpans(text).matchAll(PLACEHOLDER)) {
    kept += text.slice(done, match.index);
    done = match.index + match[0].length;
  }
  return kept + text.slice(done);
}
function saysSomething(text) {
  return /[\p{L}\p{N}\p{So}]/u.test(withoutPlaceholders(text).replace(BARE_LABEL, ""));
}
function isFilledIn({ kinds, lines, visible }, range) {
  for (let index = range.start - 1; index < range.end - 1; index++) {
    const line = lines[index] ?? "";
    if (kinds[index] === LineKind.code && line !== "" && !FENCE.test(line)) return true;
    const isText = kinds[index] === LineKind.text && kinds[index + 1] !== LineKind.tableDelimiter;
    if (isText && saysSomething(withoutMarkers(visible[index] ?? ""))) return true;
  }
  return false;
}

// src/handoff/statements.ts
var MAX_GROUP_LENGTH = 300;
function leadIn(text) {
  const isLeadIn = text.length <= 80 && /:\*{0,2}$|^\*\*[^*]+\*\*$/.test(text);
  return isLeadIn ? text.replaceAll("**", "").replace(/:$/, "").trim() : void 0;
}
function within(outer, inner) {
  return outer && inner ? `${outer}, ${inner}` : outer ?? inner;
}
function statementAt(document, { start, end }, group) {
  const margin = document.lines[start - 1]?.search(/\S/) ?? 0;
  const words = [];
  const source = [];
  let previous = start;
  for (let line = start; line < end; line++) {
    const text = document.lines[line - 1];
    if (!text) continue;
    const isCode = document.kinds[line - 1] === LineKind.code;
    words.push(isCode ? text : withoutMarkers(document.visible[line - 1] ?? ""));
    source.push("\n".repeat(line - previous), text.slice(Math.min(margin, text.search(/[^ \t]|$/))));
    previous = line;
  }
  return { line: start, text: words.join(" ").replace(/\s+/g, " ").trim(), source: source.join(""), group };
}
function itemEnd({ kinds, depths, lines }, { start, end }) {
  const isQuoted = (line2) => lines[line2 - 1]?.startsWith(">") ?? false;
  const isInside = (line2) => Boolean(depths[line2 - 1]) && isQuoted(line2) === isQuoted(start);
  let line = start + 1;
  while (line < end && (kinds[line - 1] === LineKind.blank || isInside(line))) line++;
  return line;
}
function paragraphEnd({ kinds, itemDepths, visible }, start, limit) {
  const continues = (line2) => kinds[line2 - 1] === kinds[start - 1] && !itemDepths[line2 - 1] && kinds[line2] !== LineKind.tableDelimiter && !parseField(visible[line2 - 1] ?? "")?.emphasised;
  let line = start + 1;
  while (line < limit && continues(line)) line++;
  return line;
}
var headingsByLine = /* @__PURE__ */ new WeakMap();
function headingsOf(document) {
  const headings = headingsByLine.get(document) ?? new Map(document.sections.map(({ line, title }) => [line, title.slice(0, MAX_GROUP_LENGTH)]));
  headingsByLine.set(document, headings);
  return headings;
}
function readStatements(document, range, splitsGroup = () => true) {
  const items = new Map(readListItems(document, range).map((item) => [item.start, item]));
  const tables = new Map(readTables(document, range).map((table) => [table.line, table]));
  const headings = headingsOf(document);
  const statements = [];
  const addItem = (item, group) => {
    const label2 = item.children.length > 0 && splitsGroup(item.children) ? leadIn(item.text) : void 0;
    if (label2) for (const child of item.children) addItem(child, within(group, label2));
    else statements.push(statementAt(document, { start: item.start, end: itemEnd(document, item) }, group));
  };
  let heading;
  let label;
  for (let line = range.start; line < range.end; ) {
    const [item, table, kind] = [items.get(line), tables.get(line), document.kinds[line - 1]];
    let end = line + 1;
    if (item) {
      addItem(item, within(heading, label));
      end = itemEnd(document, item);
    } else if (table) {
      const tableHead = document.lines.slice(line - 1, line + 1).join("\n");
      for (const { line: start, cells } of table.rows) {
        const text = [cells[0], cells.slice(1).join(" - ")].filter(Boolean).join(": ");
        statements.push({
          ...statementAt(document, { start, end: start + 1 }, within(heading, label)),
          text,
          tableHead
        });
      }
      end = (table.rows.at(-1)?.line ?? line + 1) + 1;
    } else if (kind === LineKind.text || kind === LineKind.code) {
      end = paragraphEnd(document, line, range.end);
      const paragraph = statementAt(document, { start: line, end }, heading);
      let next = end;
      while (document.kinds[next - 1] === LineKind.blank) next++;
      const opensGroup = items.has(next) || tables.has(next) ? leadIn(paragraph.text) : void 0;
      if (!opensGroup) statements.push({ ...paragraph, group: within(heading, label) });
      label = opensGroup ?? label;
    } else if (headings.has(line)) {
      [heading, label] = [headings.get(line), void 0];
    }
    line = end;
  }
  return statements;
}

// src/handoff/summary.ts
var REQUIRED_SECTIONS = ["Entities", "States", "Actions", "Constraints"];
var SECTION_OF = { entity: "Entities", constraint: "Constraints" };
function sectionsNamed(summary, title) {
  const wanted = keyOf(title);
  return summary.sections.filter(({ level, key }) => level === 2 && key === wanted);
}
function plainWords(text) {
  const words = text.replace(/[*`]/g, "").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/–/g, "-").replace(/—/g, " - ").replace(/\s+/g, " ").trim();
  return words.endsWith(".") ? words.slice(0, -1) : words;
}
function withoutFormLabel(words) {
  return words.replace(/^(?:technical|scope|dependencies) ?: /i, "");
}
var MARKED_NAME = /^\*\*(.+?)\*\*(?=[\s:,]|$)|^`([^`]+)`|^\[([^\]]+)\]\(/;
function markedName(text) {
  return MARKED_NAME.exec(text)?.slice(1).find(Boolean);
}
function entityName(text) {
  const name = markedName(text) ?? text.split(/: | [-–—] /, 1)[0] ?? "";
  return plainWords(name).replace(/:$/, "");
}
var NAME_OF = {
  entity: entityName,
  constraint: (text) => withoutFormLabel(plainWords(text))
};
var SPLITS_GROUP = {
  entity: (children) => children.every(({ text }) => MARKED_NAME.test(text)),
  constraint: () => true
};
var NOTHING = /^(?:none(?: (?:yet|known|identified|stated|recorded))?|n\/a)$/i;
var MAX_INHERITED_LINES = 1e5;
function checkSize({ kinds, path }, sections, title) {
  let lines = 0;
  for (const { start, end } of sections) {
    for (let line = start; line < end; line++) if (kinds[line - 1] !== LineKind.blank) lines++;
  }
  if (lines <= MAX_INHERITED_LINES) return;
  throw inputError({
    code: "TOO_MANY_ITEMS",
    message: `there are ${lines} lines under ${title}, and inheritance takes at most ${MAX_INHERITED_LINES}`,
    fix: "Keep only what the next agent needs, and name the files that hold the rest.",
    file: path,
    line: sections[0]?.line
  });
}
function readItems(summary) {
  const inheritable = Object.values(SECTION_OF).flatMap((title) => sectionsNamed(summary, title));
  checkSize(summary, inheritable, "Entities and Constraints");
  return ["entity", "constraint"].flatMap(
    (kind) => sectionsNamed(summary, SECTION_OF[kind]).flatMap((section) => readStatements(summary, section, SPLITS_GROUP[kind])).map((statement) => Object.assign(statement, { kind, name: NAME_OF[kind](statement.text) })).filter(({ text, name }) => saysSomething(text) && !NOTHING.test(name))
  );
}
function readRetirements(summary) {
  const notes = sectionsNamed(summary, "Additional Notes");
  const sections = notes.flatMap(({ children }) => children.filter(({ key }) => key === "retired"));
  checkSize(summary, sections, "Retired");
  return sections.flatMap((section) => readStatements(summary, section, SPLITS_GROUP.entity));
}

// src/handoff/inheritance.ts
var exactly = ({ kind, group, text }) => `${kind} ${group}: ${plainWords(text)}`;
var IDENTITIES = [
  ({ kind, name }) => `${kind} ${name.toLowerCase()}`,
  ({ kind, name }) => `${kind} ${name}`,
  ({ kind, text }) => `${kind} ${plainWords(text)}`,
  exactly
];
function missingItems(previous, current) {
  const distinct = [...new Map(previous.map((item) => [exactly(item), item])).values()];
  const undecided = new Set(distinct);
  const missing = /* @__PURE__ */ new Set();
  for (const identity of IDENTITIES) {
    if (undecided.size === 0) break;
    const owners = /* @__PURE__ */ new Map();
    for (const item of distinct) {
      const key = identity(item);
      owners.set(key, owners.has(key) ? void 0 : item);
    }
    const present = new Set(current.map(identity));
    for (const [key, item] of owners) if (item && undecided.delete(item) && !present.has(key)) missing.add(item);
  }
  return distinct.filter((item) => missing.has(item));
}
var BEFORE_REASON = /\.?"?(?:[:;,] | [-(→]| (?:because|reason)\b|:?$)|\. /g;
var MAX_CUTS = 50;
var KIND_LABEL = /^(?:entity|constraint)(?:: | (?="))/;
function comparable(text) {
  const words = plainWords(text.replaceAll("~~", "")).toLowerCase();
  return withoutFormLabel(words.replace(KIND_LABEL, "")).replace(/^"/, "");
}
function retirements(previous, summary) {
  const names = new Set(previous.flatMap(namesOf));
  const lengths = new Set([...names].map((name) => name.length));
  const found = /* @__PURE__ */ new Map();
  for (const { text, line } of readRetirements(summary)) {
    const entry = comparable(text);
    const marked = comparable(markedName(text) ?? "");
    const markedCut = names.has(marked) && entry.startsWith(marked) ? marked.length : void 0;
    const punctuatedCut = [...entry.matchAll(BEFORE_REASON)].flatMap(({ index, 0: mark }) => /^\.?"/.test(mark) ? [index, index + 1] : [index]).filter((index) => lengths.has(index)).slice(-MAX_CUTS).findLast((index) => names.has(entry.slice(0, index)));
    const cut = Math.max(markedCut ?? 0, punctuatedCut ?? 0);
    if (cut === 0 || found.get(entry.slice(0, cut))?.hasReason) continue;
    const reason = entry.slice(cut).replace(/^[^\p{L}\p{N}[<]*(?:reason|because)\b/u, "");
    found.set(entry.slice(0, cut), { line, hasReason: saysSomething(` - ${reason}`) });
  }
  return found;
}
function namesOf({ name, text }) {
  return [comparable(name), comparable(text)];
}
function droppedItems(summary, previous) {
  const inherited = readItems(previous);
  const missing = missingItems(inherited, readItems(summary));
  if (missing.length === 0) return [];
  const retired = retirements(inherited, summary);
  return missing.flatMap((item) => {
    const listings = namesOf(item).flatMap((name) => retired.get(name) ?? []);
    return listings.some(({ hasReason }) => hasReason) ? [] : [Object.assign(item, { listedAt: listings[0]?.line })];
  });
}

// src/handoff/restore.ts
var isBullet = (source) => /^(?:[-+*]|\d{1,9}[.)]) /.test(source ?? "");
function layOut(statements) {
  const pieces = statements.map(({ source, tableHead }, index) => {
    const before = statements[index - 1];
    const continues = tableHead ? before?.tableHead === tableHead : isBullet(source) && isBullet(before?.source);
    return continues ? `
${source}` : `

${tableHead ? `${tableHead}
` : ""}${source}`;
  });
  return pieces.join("").trimStart();
}
function byGroup(items) {
  const groups = /* @__PURE__ */ new Map([[void 0, []]]);
  for (const item of items) if (!groups.get(item.group)?.push(item)) groups.set(item.group, [item]);
  return [...groups].filter(([, members]) => members.length > 0);
}
function underHeading(group, items) {
  return `${group ? `### ${group}
` : ""}${layOut(items)}`;
}
function renderItems(items) {
  return Object.entries(SECTION_OF).map(([kind, title]) => {
    const groups = byGroup(items.filter((item) => item.kind === kind));
    return `## ${title}
${groups.map(([group, members]) => underHeading(group, members)).join("\n\n") || "None."}`;
  }).join("\n\n");
}
function beforeLeadIn({ kinds, depths, visible }, { start, ownEnd }) {
  for (let line = start; line < ownEnd; line++) {
    const standsAlone = !depths[line - 1] && (line === start || kinds[line - 2] !== LineKind.text);
    if (standsAlone && leadIn(visible[line - 1] ?? "")) return line;
  }
  return ownEnd;
}
function restoreItems(summary, items) {
  const lines = [...summary.lines];
  const appendBefore = (end, block) => {
    let last = end - 2;
    while (summary.kinds[last] === LineKind.blank) last--;
    const endsInList = summary.depths[last] && lines[last] === summary.lines[last] && !lines[last]?.startsWith(">");
    const gap = end === last + 2 && end < summary.end ? "\n" : "";
    lines[last] += `${endsInList && isBullet(block) ? "\n" : "\n\n"}${block}${gap}`;
  };
  for (const [kind, title] of Object.entries(SECTION_OF)) {
    const [section] = sectionsNamed(summary, title);
    if (!section) continue;
    const subsections = new Map(section.children.map((child) => [child.key, child]));
    for (const [group, members] of byGroup(items.filter((item) => item.kind === kind))) {
      const home = group === void 0 ? section : subsections.get(titleKey(group));
      if (home) appendBefore(beforeLeadIn(summary, home), layOut(members));
      else appendBefore(section.ownEnd, underHeading(group, members));
    }
    const restored = items.some((item) => item.kind === kind);
    for (let index = section.start - 1; restored && index < section.ownEnd - 1; index++) {
      lines[index] = lines[index]?.replace(/^(?:- )?None\.?\n+/, "") ?? "";
    }
  }
  return `${lines.join("\n").trimEnd()}
`;
}

// src/handoff/validate.ts
function missingSection(summary, title) {
  const wanted = keyOf(title);
  const atOtherLevel = summary.sections.find(({ key }) => key === wanted);
  const { unclosed } = summary;
  let why = "";
  if (atOtherLevel) why = `: this heading is at level ${atOtherLevel.level}`;
  else if (unclosed) why = `: the ${unclosed.kind} that opens here is never closed, and hides what follows`;
  const line = atOtherLevel?.line ?? unclosed?.line ?? null;
  return { code: "MISSING_SECTION", line, message: `there is no \`## ${title}\` section${why}` };
}
function sectionProblems(summary, title) {
  const [first, ...repeats] = sectionsNamed(summary, title);
  if (!first) return [missingSection(summary, title)];
  const problems = repeats.map(({ line }) => {
    const message2 = `\`## ${title}\` is repeated: merge it into the one on line ${first.line}`;
    return { code: "REPEATED_SECTION", line, message: message2 };
  });
  if (isFilledIn(summary, first)) return problems;
  const message = `\`## ${title}\` says nothing: sub-headings, comments and [placeholders] do not count`;
  return [{ code: "EMPTY_SECTION", line: first.line, message }, ...problems];
}
var MAX_NAME_LENGTH = 300;
function droppedProblems(summary, previous) {
  const lineOf = (title) => sectionsNamed(summary, title)[0]?.line ?? null;
  const homes = { entity: lineOf(SECTION_OF.entity), constraint: lineOf(SECTION_OF.constraint) };
  return droppedItems(summary, previous).map(({ kind, name, line, listedAt }) => {
    const item = `the ${kind} "${oneLine(name, MAX_NAME_LENGTH)}", from line ${line} of the previous summary,`;
    const fate = listedAt ? "is retired without a reason" : "is gone: keep it, or list it with a reason under `### Retired`";
    return { code: "DROPPED_ITEM", line: listedAt ?? homes[kind], message: `${item} ${fate}` };
  });
}
function validateSummary(summary, previous) {
  const credentials = findSecrets(summary.lines.join("\n")).map(({ kind, line }) => {
    return { code: "CREDENTIAL", line, message: `there is a credential (${kind}): say where it is kept instead` };
  });
  return [
    ...REQUIRED_SECTIONS.flatMap((title) => sectionProblems(summary, title)),
    ...credentials,
    ...previous ? droppedProblems(summary, previous) : []
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
function assertValid(summary, previous) {
  const problems = validateSummary(summary, previous);
  if (problems.length === 0) return;
  const message = `${summary.path} has ${count(problems.length, "problem")}`;
  throw new HandoffBlocked("INVALID_SUMMARY", message, "Correct the summary, then run the command again.", problems);
}
var SAVED_NAME = /^summary-\d{12}-.+\.md$/;
function parsePrevious(content, path) {
  if (!SAVED_NAME.test(posix.basename(path.replaceAll("\\", "/")))) {
    const fix = "Give --previous a file that `epicycle handoff save` wrote.";
    throw new HandoffBlocked("BAD_PREVIOUS", `${path} is not named summary-YYYYMMDDHHmm-<title>.md`, fix);
  }
  return parseValidPrevious(content, path, "Correct that file, or leave --previous out.");
}
function parseValidPrevious(content, name, fix) {
  const previous = parseMarkdown(content, name);
  const problems = validateSummary(previous);
  if (problems.length === 0) return previous;
  const message = `the previous summary, ${name}, has ${count(problems.length, "problem")}`;
  throw new HandoffBlocked("BAD_PREVIOUS", message, fix, problems);
}
function completeHandoff(text, previous) {
  const summary = parseMarkdown(text, "the summary");
  const dropped = previous ? droppedItems(summary, previous) : [];
  const whole = restoreItems(summary, dropped);
  assertValid(parseMarkdown(whole, "the summary"), previous);
  return { text: whole, restored: dropped.map(({ name }) => name) };
}
function validateHandoff(summary, previous) {
  const inherited = previous === void 0 ? void 0 : parseMarkdown(previous, "the previous summary");
  return validateSummary(parseMarkdown(summary, "the summary"), inherited);
}

export {
  readStatements,
  formatProblems,
  HandoffBlocked,
  readItems,
  renderItems,
  validateSummary,
  assertValid,
  parsePrevious,
  parseValidPrevious,
  completeHandoff,
  validateHandoff
};
