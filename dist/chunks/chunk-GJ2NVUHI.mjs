import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readEntries
} from "./chunk-OG5LB4HM.mjs";
import {
  isComplete,
  listEpics,
  loadToolkit,
  planSummaries
} from "./chunk-N5Q72WC3.mjs";
import {
  entrySummaryPath,
  isEpicFault,
  readStoredSummary
} from "./chunk-V3KMRTUR.mjs";
import {
  parseMarkdown
} from "./chunk-GTFMPU6O.mjs";
import {
  schemaProblems
} from "./chunk-H2I4CDJ7.mjs";
import {
  keyOf
} from "./chunk-MQR4DVYG.mjs";
import {
  MAX_SUMMARY_LINES,
  SECTION_TITLES,
  SUMMARY_FILE,
  compareEpicIds,
  indexPath,
  toEpicId
} from "./chunk-6OPL4ZIO.mjs";
import {
  readFrontMatter
} from "./chunk-EX5CQYNK.mjs";

// src/memory/audit.ts
import { posix } from "node:path";
function finding(code, file, message, fix, line = null) {
  return { code, file, line, message, fix };
}
async function guarded(file, check) {
  try {
    return await check();
  } catch (error) {
    if (!isEpicFault(error)) throw error;
    return [fromError(error, file)];
  }
}
function fromError({ code, file, line, message, fix }, fallback) {
  return finding(code, file ?? fallback, message, fix, line ?? null);
}
async function checkForm(toolkit, epicId, { path, text }, known) {
  const document = parseMarkdown(text, path);
  const fix = `Correct the file, or generate it again with \`epicycle summarize ${epicId}\`.`;
  const frontMatter = await guarded(path, () => {
    const data = readFrontMatter(document);
    const problems = document.frontMatter ? schemaProblems(toolkit.validate, data).map(({ message }) => message) : ["there is none"];
    if (problems.length === 0 && data["epic-id"] !== epicId) problems.push(`\`epic-id\` is not ${epicId}`);
    const invalid = finding(
      "INVALID_FRONT_MATTER",
      path,
      `the front matter is invalid: ${problems.join("; ")}`,
      fix,
      1
    );
    return [...problems.length > 0 ? [invalid] : [], ...checkSuccessor(data["superseded-by"], known, path, 1)];
  });
  const titles = new Set(document.sections.map(({ key }) => key));
  const missing = Object.values(SECTION_TITLES).filter((title) => !titles.has(keyOf(title)));
  const lines = text.trimEnd().split("\n").length;
  return [
    ...frontMatter,
    ...missing.map((title) => finding("SECTION_MISSING", path, `the section "## ${title}" is missing`, fix)),
    ...lines > MAX_SUMMARY_LINES ? [finding("MEMORY_SUMMARY_TOO_LONG", path, `it has ${lines} lines, over ${MAX_SUMMARY_LINES}`, "Shorten it.")] : []
  ];
}
function checkSuccessor(successor, known, file, line) {
  if (typeof successor !== "string" || known.has(toEpicId(successor) ?? "")) return [];
  const message = `\`superseded-by\` names ${successor}, which is neither an epic nor in the index`;
  return [finding("SUPERSEDED_BY_UNKNOWN", file, message, "Name the epic that replaced it, or write null.", line)];
}
async function checkCoverage(files, settings, epic) {
  if (settings.exempt.some((id) => toEpicId(String(id)) === epic.id) || !await isComplete(files, epic)) return [];
  const fix = "Run `epicycle retro-seed`, or list the epic under `memory.exempt` in the config.";
  return [
    finding(
      "SUMMARY_MISSING",
      epic.folders[0] ?? epic.trackers[0]?.path ?? ".",
      "the epic is complete, but has no summary",
      fix
    )
  ];
}
async function checkFreshness(files, settings, epics) {
  const { outcomes } = await planSummaries(files, settings, epics, { allowLegacyFallback: true, regenerate: true });
  return outcomes.flatMap(({ epicId, summaryPath, ...outcome }) => {
    if (outcome.status === "failed") return { epicId, ...fromError(outcome.error, summaryPath) };
    if (outcome.status !== "updated") return [];
    const fix = `Run \`epicycle summarize ${epicId}${outcome.usedFallback ? " --allow-legacy-fallback" : ""}\`.`;
    return { epicId, ...finding("SUMMARY_STALE", summaryPath, "the summary no longer matches its sources", fix) };
  });
}
async function audit(files, settings) {
  const { outDir } = settings;
  const toolkit = await loadToolkit(files, settings);
  const epics = new Map((await listEpics(files, settings)).map((epic) => [epic.id, epic]));
  const entries = /* @__PURE__ */ new Map();
  for (const entry of await readEntries(files, outDir) ?? [])
    entries.set(entry.epicId, [...entries.get(entry.epicId) ?? [], entry]);
  const onDisk = /* @__PURE__ */ new Map();
  for (const { name } of await files.list(outDir)) {
    const id = toEpicId(SUMMARY_FILE.exec(name)?.[1] ?? "");
    if (id) onDisk.set(id, posix.join(outDir, name));
  }
  const known = /* @__PURE__ */ new Set([...epics.keys(), ...entries.keys(), ...onDisk.keys()]);
  const generated = [];
  async function checkEpic(epicId) {
    const [entry, ...repeats] = entries.get(epicId) ?? [];
    const epic = epics.get(epicId);
    const path = entry ? entrySummaryPath(outDir, entry) : onDisk.get(epicId);
    const stored = path ? await readStoredSummary(files, path) : void 0;
    const index = indexPath(outDir);
    const found = repeats.map(
      ({ line }) => finding("ENTRY_REPEATED", index, "the epic has more than one entry", "Remove this one.", line)
    );
    if (entry) found.push(...checkSuccessor(entry.supersededBy, known, index, entry.line));
    if (entry && !stored) {
      found.push(
        finding(
          "ENTRY_WITHOUT_SUMMARY",
          index,
          `the entry names ${path}, which does not exist`,
          "Restore the file, generate it, or remove the entry.",
          entry.line
        )
      );
    }
    if (!stored) return [...found, ...epic ? await checkCoverage(files, settings, epic) : []];
    if (!entry)
      found.push(
        finding(
          "SUMMARY_WITHOUT_ENTRY",
          stored.path,
          "the summary has no entry in the index",
          `Add one to ${index}. For a generated summary, \`epicycle retro-seed\` does that.`
        )
      );
    if (epic && stored.origin === "generated") generated.push(epic);
    const form = await checkForm(toolkit, epicId, stored, known);
    return [
      ...found,
      ...form.filter(({ code }) => code !== "SUPERSEDED_BY_UNKNOWN" || !found.some((other) => other.code === code))
    ];
  }
  const findings = [];
  for (const epicId of known) {
    for (const found of await guarded(outDir, () => checkEpic(epicId))) findings.push({ epicId, ...found });
  }
  return [...findings, ...await checkFreshness(files, settings, generated)].sort(
    (a, b) => compareEpicIds(a.epicId, b.epicId)
  );
}

export {
  audit
};
