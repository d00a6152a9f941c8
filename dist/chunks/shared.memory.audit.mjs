import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isComplete,
  isExempt,
  listEpics,
  loadSummaryFormat,
  planSummaries
} from "./shared.memory.epics.mjs";
import {
  readFrontMatter
} from "./shared.markdown.front-matter.mjs";
import {
  readEntries
} from "./shared.memory.index-entries.mjs";
import {
  entrySummaryPath,
  isEpicFault,
  readStoredSummary
} from "./shared.memory.errors.mjs";
import {
  parseMarkdown
} from "./shared.markdown.containers.mjs";
import {
  schemaProblems
} from "./shared.base.schema.mjs";
import {
  groupBy
} from "./shared.base.group-by.mjs";
import {
  keyOf
} from "./shared.base.remembered.mjs";
import {
  MAX_SUMMARY_LINES,
  SECTION_TITLES,
  SUMMARY_FILE,
  compareEpicIds,
  indexPath,
  toEpicId
} from "./shared.memory.conventions.mjs";

// src/memory/audit.ts
import { posix } from "node:path";

// src/memory/audit-findings.ts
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

// src/memory/audit.ts
async function takeInventory(files, settings) {
  const format = await loadSummaryFormat(files, settings);
  const epics = new Map((await listEpics(files, settings)).map((epic) => [epic.id, epic]));
  const entries = groupBy(await readEntries(files, settings.outDir) ?? [], ({ epicId }) => epicId);
  const summaryPaths = /* @__PURE__ */ new Map();
  for (const { name } of await files.list(settings.outDir)) {
    const id = toEpicId(SUMMARY_FILE.exec(name)?.[1] ?? "");
    if (id) summaryPaths.set(id, posix.join(settings.outDir, name));
  }
  const ids = /* @__PURE__ */ new Set([...epics.keys(), ...entries.keys(), ...summaryPaths.keys()]);
  return { files, settings, format, epics, entries, summaryPaths, ids };
}
function isDangling({ ids }, successor) {
  return typeof successor === "string" && !ids.has(toEpicId(successor) ?? "");
}
function checkFrontMatter(inventory, epicId, document) {
  const data = readFrontMatter(document);
  const problems = document.frontMatter ? schemaProblems(inventory.format.validate, data).map(({ message }) => message) : ["there is none"];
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
async function checkFreshness({ files, settings }, epics) {
  const { outcomes } = await planSummaries(files, settings, epics, { allowLegacyFallback: true, regenerate: true });
  return outcomes.flatMap(({ epicId, summaryPath, ...outcome }) => {
    if (outcome.status === "failed") return { epicId, ...findingOfError(outcome.error, summaryPath) };
    if (outcome.status !== "updated") return [];
    return { epicId, ...findingAt(FAULTS.summaryStale(epicId, outcome.usedFallback), summaryPath) };
  });
}
async function summaryOf(inventory, epicId) {
  const entry = inventory.entries.get(epicId)?.[0];
  const path = entry ? entrySummaryPath(inventory.settings.outDir, entry) : inventory.summaryPaths.get(epicId);
  return path ? readStoredSummary(inventory.files, path) : void 0;
}
async function audit(files, settings) {
  const inventory = await takeInventory(files, settings);
  const findings = [];
  const generated = [];
  for (const epicId of inventory.ids) {
    const found = await guarded(settings.outDir, async () => {
      const stored = await summaryOf(inventory, epicId);
      const epic = inventory.epics.get(epicId);
      if (epic && stored?.origin === "generated") generated.push(epic);
      const ofFile = stored ? await checkSummary(inventory, epicId, stored) : await checkCoverage(inventory, epicId);
      return [...checkEntries(inventory, epicId, stored !== void 0), ...ofFile];
    });
    for (const finding of found) findings.push({ epicId, ...finding });
  }
  const stale = await checkFreshness(inventory, generated);
  return [...findings, ...stale].sort((a, b) => compareEpicIds(a.epicId, b.epicId));
}

export {
  audit
};
