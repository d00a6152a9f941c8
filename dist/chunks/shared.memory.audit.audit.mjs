import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readFrontMatter
} from "./shared.markdown.front-matter.mjs";
import {
  isComplete,
  isExempt,
  listEpics,
  loadSummaryFormat,
  planSummaries,
  readSources,
  readStories
} from "./shared.memory.index.index-update.mjs";
import {
  entrySummaryPath,
  isEpicFault,
  readEntries,
  readStoredSummary
} from "./shared.memory.errors.mjs";
import {
  EDITION,
  MAX_SUMMARY_LINES,
  SECTION_TITLES,
  SUMMARY_FILE,
  compareEpicIds,
  indexPath,
  isNamed,
  storedId
} from "./shared.memory.conventions.mjs";
import {
  schemaProblems
} from "./shared.base.schema.mjs";
import {
  groupBy,
  keyOf,
  parseMarkdown,
  urlPath,
  visibleLines
} from "./shared.base.at-most.mjs";

// src/memory/audit/audit.ts
import { posix as posix2 } from "node:path";

// src/memory/audit/audit-findings.ts
var regenerate = (epicId) => `Correct the file, or generate it again with \`epicycle summarize ${epicId}\`.`;
var FAULTS = {
  summaryMissing: () => ({
    code: "SUMMARY_MISSING",
    message: "the epic is complete, but has no summary",
    fix: "Run `epicycle retro-seed`, or list the epic under `memory.exempt` in the config."
  }),
  summaryStale: (epicId, usedFallback) => ({
    code: "SUMMARY_STALE",
    message: "the summary no longer matches its sources",
    fix: `Run \`epicycle summarize ${epicId}${usedFallback ? " --allow-legacy-fallback" : ""}\`.`
  }),
  otherVersion: () => ({
    code: "SUMMARY_STALE",
    message: "the summary has another `summary-version` than the template",
    fix: "Run `epicycle retro-seed --regenerate`."
  }),
  earlierEdition: () => ({
    code: "SUMMARY_OUTDATED",
    message: "another release of Epicycle wrote the summary",
    fix: "Run `epicycle retro-seed` to refresh it."
  }),
  reformatted: () => ({
    code: "SUMMARY_OUTDATED",
    message: "a formatter has rewrapped the summary or its epic",
    fix: "Run `epicycle retro-seed` to refresh it."
  }),
  archived: () => ({
    code: "SUMMARY_OUTDATED",
    message: "the epic was archived, so the links are out of date",
    fix: "Run `epicycle retro-seed` to refresh it."
  }),
  summaryWithoutEntry: (index) => ({
    code: "SUMMARY_WITHOUT_ENTRY",
    message: "the summary has no entry in the index",
    fix: `Add one to ${index}. For a generated summary, \`epicycle retro-seed\` does that.`
  }),
  entryWithoutSummary: (path) => ({
    code: "ENTRY_WITHOUT_SUMMARY",
    message: `the entry names ${path}, which does not exist`,
    fix: "Restore the file, generate it, or remove the entry."
  }),
  entryRepeated: () => ({
    code: "ENTRY_REPEATED",
    message: "the epic has more than one entry",
    fix: "Remove this one."
  }),
  unknownSuccessor: (successor) => ({
    code: "SUPERSEDED_BY_UNKNOWN",
    message: `\`superseded-by\` names ${successor}, which is neither an epic nor in the index`,
    fix: "Name the epic that replaced it, or write null."
  }),
  invalidFrontMatter: (epicId, problems) => ({
    code: "INVALID_FRONT_MATTER",
    message: `the front matter is invalid: ${problems.join("; ")}`,
    fix: regenerate(epicId)
  }),
  sectionMissing: (epicId, title) => ({
    code: "SECTION_MISSING",
    message: `the section "## ${title}" is missing`,
    fix: regenerate(epicId)
  }),
  tooLong: (lines) => ({
    code: "MEMORY_SUMMARY_TOO_LONG",
    message: `it has ${lines} lines, over ${MAX_SUMMARY_LINES}`,
    fix: "Shorten it."
  })
};
function findingAt({ code, message, fix }, file, line = null) {
  return { code, file, line, message, fix };
}
function findingOfError(error, fallbackFile) {
  return findingAt(error, error.file ?? fallbackFile, error.line);
}
async function guarded(file, check) {
  try {
    return await check();
  } catch (error) {
    if (!isEpicFault(error)) throw error;
    return [findingOfError(error, file)];
  }
}

// src/memory/audit/freshness.ts
import { posix } from "node:path";
var SHORTEST_CUT_WHY = 200;
var SIGN_OF_NUMBER = /(?:[<>!]?=|[<>≤≥≠±$€£])(?= {0,9}\d)/g;
var LINK_ADDRESS = /\]\([^()]*\)/g;
function sectionText(summary, title) {
  const section = summary.sections.find(({ key }) => key === keyOf(title));
  return section ? visibleLines(summary, section).join(" ") : "";
}
function wordsOf(text) {
  return keyOf(text.replace(SIGN_OF_NUMBER, (sign) => ` ${Buffer.from(sign).toString("hex")} `));
}
function substanceOf(text, path) {
  const summary = parseMarkdown(text.replace(/^(?:created|last-updated):.*$/gm, ""), path);
  const range = summary.sections.find(({ title }) => title === SECTION_TITLES.why) ?? { start: 1, end: 1 };
  const rest = summary.lines.toSpliced(range.start - 1, range.end - range.start);
  return { why: wordsOf(sectionText(summary, SECTION_TITLES.why)), rest: wordsOf(rest.join(" ")) };
}
function isOnlyReformatted({ text, path }, fresh) {
  const [before, after] = [substanceOf(text, path), substanceOf(fresh, path)];
  const [shorter = "", longer = ""] = [before.why, after.why].sort((a, b) => a.length - b.length);
  const isSameWhy = shorter === longer || shorter.length >= SHORTEST_CUT_WHY && longer.startsWith(shorter);
  return isSameWhy && before.rest === after.rest;
}
function isOnlyArchived({ trackers: [plan] }, stored, fresh) {
  if (!plan?.isArchived || stored.text.includes(urlPath(`/${posix.basename(plan.folder)}/`))) return false;
  const withoutAddresses = (text) => text.replace(LINK_ADDRESS, "]");
  return isOnlyReformatted({ ...stored, text: withoutAddresses(stored.text) }, withoutAddresses(fresh));
}
var ADDED = /\*\*(?:Story|Verdict):\*\* .*|\*\*[^*:]{1,40}:\*\*|`<no formal[^`]*`|None recorded\.|\]\([^()]*\)|&lt;|\S*\[redacted[^\]]*\]\S*/gi;
async function quotesLostWords(files, epic, { text, path }, template) {
  const sources = await readSources(files, epic);
  const stories = (await readStories(files, epic, sources)).map(({ document }) => document);
  const documents = [sources.document, ...await sources.companions(), ...stories];
  const written = keyOf([template, ...documents.flatMap(({ lines: lines2 }) => lines2)].join(" "));
  const known = new Set(written.split(" "));
  const summary = parseMarkdown(text, path);
  const titles = [SECTION_TITLES.why, SECTION_TITLES.decisions, SECTION_TITLES.alternatives];
  const lines = summary.sections.filter(({ title }) => titles.includes(title)).flatMap((section) => visibleLines(summary, section));
  const items = lines.join("\n").split(/\n(?=[-*] |\n)/);
  const words = items.flatMap(
    (item) => keyOf(item.replaceAll("\n", " ").replace(/ +/g, " ").replace(ADDED, " ")).split(" ")
  );
  return words.some((word) => word.length > 3 && !known.has(word));
}

// src/memory/audit/audit.ts
async function takeInventory(files, settings) {
  const format = await loadSummaryFormat(files, settings);
  const epics = new Map((await listEpics(files, settings)).map((epic) => [epic.id, epic]));
  const entries = groupBy(await readEntries(files, settings.outDir) ?? [], ({ epicId }) => epicId);
  const summaryPaths = /* @__PURE__ */ new Map();
  for (const { name } of await files.list(settings.outDir)) {
    const id = storedId(SUMMARY_FILE.exec(name)?.[1] ?? "");
    if (id) summaryPaths.set(id, posix2.join(settings.outDir, name));
  }
  const ids = /* @__PURE__ */ new Set([...epics.keys(), ...entries.keys(), ...summaryPaths.keys()]);
  return { files, settings, format, epics, entries, summaryPaths, ids };
}
function isDangling({ ids }, successor) {
  return typeof successor === "string" && !ids.has(storedId(successor) ?? "");
}
function checkFrontMatter(inventory, epicId, document) {
  const data = readFrontMatter(document);
  const problems = document.frontMatter ? schemaProblems(inventory.format.validatorFor(epicId), data).map(({ message }) => message) : ["there is none"];
  if (problems.length === 0 && data["epic-id"] !== epicId) problems.push(`\`epic-id\` is not ${epicId}`);
  const faults = problems.length > 0 ? [FAULTS.invalidFrontMatter(epicId, problems)] : [];
  const isReported = isDangling(inventory, inventory.entries.get(epicId)?.[0]?.supersededBy);
  const successor = data["superseded-by"];
  if (!isReported && isDangling(inventory, successor)) faults.push(FAULTS.unknownSuccessor(successor));
  return faults.map((fault) => findingAt(fault, document.path, 1));
}
async function checkSummary(inventory, epicId, { path, text }) {
  const document = parseMarkdown(text, path);
  const found = await guarded(path, () => checkFrontMatter(inventory, epicId, document));
  if (!inventory.entries.has(epicId)) {
    found.unshift(findingAt(FAULTS.summaryWithoutEntry(indexPath(inventory.settings.outDir)), path));
  }
  const titles = new Set(document.sections.map(({ key }) => key));
  for (const title of Object.values(SECTION_TITLES)) {
    if (!titles.has(keyOf(title))) found.push(findingAt(FAULTS.sectionMissing(epicId, title), path));
  }
  const lines = text.trimEnd().split("\n").length;
  if (lines > MAX_SUMMARY_LINES) found.push(findingAt(FAULTS.tooLong(lines), path));
  return found;
}
function checkEntries(inventory, epicId, hasSummary) {
  const [entry, ...repeats] = inventory.entries.get(epicId) ?? [];
  if (!entry) return [];
  const { outDir } = inventory.settings;
  const index = indexPath(outDir);
  const found = repeats.map(({ line }) => findingAt(FAULTS.entryRepeated(), index, line));
  if (isDangling(inventory, entry.supersededBy)) {
    found.push(findingAt(FAULTS.unknownSuccessor(entry.supersededBy), index, entry.line));
  }
  if (!hasSummary)
    found.push(findingAt(FAULTS.entryWithoutSummary(entrySummaryPath(outDir, entry)), index, entry.line));
  return found;
}
async function checkCoverage({ files, settings, epics }, epicId) {
  const epic = epics.get(epicId);
  if (!epic || isExempt(settings, epic) || !await isComplete(files, epic)) return [];
  return [findingAt(FAULTS.summaryMissing(), epic.folders[0] ?? epic.trackers[0]?.path ?? ".")];
}
async function excuseFor({ files, format }, { epic, stored }, outcome) {
  if (stored.edition === EDITION) {
    if (!("text" in outcome)) return void 0;
    if (isOnlyArchived(epic, stored, outcome.text)) return findingAt(FAULTS.archived(), stored.path);
    return isOnlyReformatted(stored, outcome.text) ? findingAt(FAULTS.reformatted(), stored.path) : void 0;
  }
  if (outcome.status === "failed") {
    const isOldFault = outcome.error.code === "SCHEMA_VIOLATION" || outcome.error.code === "EPIC_NOT_FOUND";
    return isOldFault ? void 0 : findingOfError(outcome.error, stored.path);
  }
  const wasEdited = await quotesLostWords(files, epic, stored, format.template.body);
  return wasEdited ? void 0 : findingAt(FAULTS.earlierEdition(), stored.path);
}
function whyStale({ format }, { stored }, outcome) {
  const { epicId, summaryPath } = outcome;
  if (outcome.status === "failed") return findingOfError(outcome.error, summaryPath);
  const hasOtherVersion = stored.version !== void 0 && stored.version !== format.template.version;
  if (hasOtherVersion) return findingAt(FAULTS.otherVersion(), summaryPath);
  return findingAt(FAULTS.summaryStale(epicId, "usedFallback" in outcome && outcome.usedFallback), summaryPath);
}
async function checkFreshness(inventory, generated) {
  const epics = generated.map(({ epic }) => epic);
  const options = { allowLegacyFallback: true, regenerate: true };
  const { outcomes } = await planSummaries(inventory.files, inventory.settings, epics, options);
  const report = { findings: [], remarks: [] };
  for (const [index, outcome] of outcomes.entries()) {
    const { epicId } = outcome;
    const subject = generated[index];
    if (!subject || outcome.status !== "failed" && outcome.status !== "updated") continue;
    const excuse = await excuseFor(inventory, subject, outcome);
    if (excuse) report.remarks.push({ epicId, ...excuse, level: "notice" });
    else report.findings.push({ epicId, ...whyStale(inventory, subject, outcome) });
  }
  return report;
}
async function summaryOf(inventory, epicId) {
  const entry = inventory.entries.get(epicId)?.[0];
  const path = entry ? entrySummaryPath(inventory.settings.outDir, entry) : inventory.summaryPaths.get(epicId);
  return path ? readStoredSummary(inventory.files, path) : void 0;
}
async function auditReport(files, settings) {
  const inventory = await takeInventory(files, settings);
  const findings = [];
  const remarks = [];
  const generated = [];
  for (const epicId of inventory.ids) {
    let isOptional = isNamed(epicId) && !inventory.entries.has(epicId);
    const found = await guarded(settings.outDir, async () => {
      const stored = await summaryOf(inventory, epicId);
      const epic = inventory.epics.get(epicId);
      if (epic && stored?.origin === "generated") generated.push({ epic, stored });
      if (isOptional && stored?.origin === "foreign") return [];
      if (stored) isOptional = false;
      const ofFile = stored ? await checkSummary(inventory, epicId, stored) : await checkCoverage(inventory, epicId);
      return [...checkEntries(inventory, epicId, stored !== void 0), ...ofFile];
    });
    for (const finding of found) {
      if (isOptional) remarks.push({ epicId, ...finding, level: "warning" });
      else findings.push({ epicId, ...finding });
    }
  }
  const freshness = await checkFreshness(inventory, generated);
  const excused = new Set(freshness.remarks.map(({ epicId }) => epicId));
  const standing = findings.filter(({ code, epicId }) => code !== "MEMORY_SUMMARY_TOO_LONG" || !excused.has(epicId));
  const inEpicOrder = (a, b) => compareEpicIds(a.epicId, b.epicId);
  return {
    findings: [...standing, ...freshness.findings].sort(inEpicOrder),
    remarks: [...remarks, ...freshness.remarks].sort(inEpicOrder)
  };
}
async function audit(files, settings) {
  return (await auditReport(files, settings)).findings;
}

export {
  auditReport,
  audit
};
