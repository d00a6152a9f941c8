import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  planAndStore
} from "./shared.memory.store.mjs";
import {
  createPlanner,
  findEpic,
  isComplete,
  listEpics,
  maySeedUnasked,
  whereEpicsAre
} from "./shared.memory.index.index-update.mjs";
import {
  isEpicFault,
  readEntries,
  readStoredSummary,
  summaryPath
} from "./shared.memory.errors.mjs";
import {
  compareEpicIds,
  isNamed,
  numberedId,
  summaryName
} from "./shared.memory.conventions.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";

// src/memory/retro-seed.ts
async function epicsInRange(files, settings, options) {
  const all = await listEpics(files, settings);
  const idOf = async (text) => text === void 0 ? void 0 : numberedId(text) ?? (await findEpic(files, settings, text, all)).id;
  const [from, to] = [await idOf(options.from), await idOf(options.to)];
  if (from && to && compareEpicIds(from, to) > 0) {
    throw usageError(`--from ${from} comes after --to ${to}`, "Swap them.");
  }
  const isNumbersOnly = [from, to].every((id) => !id || !isNamed(id)) && (from ?? to) !== void 0;
  const epics = all.filter(({ id }) => !(isNumbersOnly && isNamed(id))).filter(({ id }) => compareEpicIds(from ?? id, id) <= 0 && compareEpicIds(id, to ?? id) <= 0);
  if (epics.length > 0) return { epics, warnings: [] };
  const what = all.length > 0 ? "in that range" : `in ${settings.epicsDir}/`;
  return { epics, warnings: [`there is no epic ${what}. ${await whereEpicsAre(files, settings, all)}`] };
}
async function isGenerated(files, path) {
  try {
    return (await readStoredSummary(files, path))?.origin === "generated";
  } catch (error) {
    if (isEpicFault(error)) return false;
    throw error;
  }
}
async function select(files, settings, options) {
  const { epics: inRange, warnings } = await epicsInRange(files, settings, options);
  const stored = new Set((await files.list(settings.outDir)).map(({ name }) => name));
  const epics = inRange.filter(
    (epic) => !options.unasked || maySeedUnasked(settings, epic, stored.has(summaryName(epic.id)))
  );
  const indexed = new Set(
    options.regenerate ? (await readEntries(files, settings.outDir))?.map(({ epicId }) => epicId) : []
  );
  const isWanted = async (epic) => {
    if (options.all || indexed.has(epic.id)) return true;
    const hasSummary = stored.has(summaryName(epic.id));
    if (options.regenerate && hasSummary) return true;
    if (hasSummary && await isGenerated(files, summaryPath(settings.outDir, epic.id))) return true;
    if (isNamed(epic.id) && epic.fault) return false;
    return isComplete(files, epic).catch((error) => {
      if (isEpicFault(error)) return true;
      throw error;
    });
  };
  const wanted = [];
  const skipped = [];
  for (const epic of epics) {
    if (await isWanted(epic)) wanted.push(epic);
    else skipped.push(epic.id);
  }
  const { regenerate, onProgress } = options;
  const planner = await createPlanner(files, settings, wanted, {
    allowLegacyFallback: true,
    replaceForeign: regenerate,
    regenerate,
    onProgress
  });
  return { planner, skipped, warnings };
}
var KEPT_NOTES = { refined: "manually refined", foreign: "written by another tool" };
function rowOf(outcome) {
  const row = {
    epicId: outcome.epicId,
    status: outcome.status,
    summaryPath: outcome.summaryPath,
    note: null,
    error: null
  };
  if (outcome.status === "failed") return { ...row, summaryPath: null, error: outcome.error.toJSON() };
  if (outcome.status === "kept") return { ...row, note: KEPT_NOTES[outcome.origin] };
  return { ...row, note: outcome.usedFallback ? "no formal decisions" : null };
}
function resultOf({ outcomes, edits }, { skipped, warnings }) {
  const left = skipped.map(
    (epicId) => ({ epicId, status: "skipped", summaryPath: null, note: "not complete", error: null })
  );
  return {
    changed: edits.length > 0,
    failed: outcomes.filter(({ status }) => status === "failed").length,
    epics: [...outcomes.map(rowOf), ...left].sort((a, b) => compareEpicIds(a.epicId, b.epicId)),
    warnings: [...warnings, ...outcomes.flatMap((outcome) => "warnings" in outcome ? outcome.warnings : [])]
  };
}
async function planRetroSeed(files, settings, options = {}) {
  const selection = await select(files, settings, options);
  const plan = await selection.planner(files);
  return { result: resultOf(plan, selection), edits: plan.edits };
}
async function retroSeed(disk, settings, options = {}) {
  if (options.dryRun) return (await planRetroSeed(disk, settings, options)).result;
  const selection = await select(disk, settings, options);
  return resultOf(await planAndStore(disk, settings.outDir, selection.planner), selection);
}

export {
  retroSeed
};
