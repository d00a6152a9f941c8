import type { DiskFiles } from '../base/disk-files.js';
import { type ErrorJson, usageError } from '../base/errors.js';
import type { FileEdit, Files } from '../base/files.js';
import { summaryName } from './conventions.js';
import { compareEpicIds, isNamed, numberedId } from './epic-id.js';
import { isEpicFault } from './errors.js';
import { readEntries } from './index/index-entries.js';
import { createPlanner, type MemoryPlan, type Planner, type PlanOptions, type SummaryOutcome } from './plan.js';
import type { MemorySettings } from './settings.js';
import { type EpicFiles, findEpic, listEpics, maySeedUnasked } from './sources/epics.js';
import { isComplete } from './sources/sources.js';
import { whereEpicsAre } from './sources/where-epics-are.js';
import { planAndStore } from './store.js';
import { readStoredSummary, summaryPath } from './summary/stored-summary.js';

export interface RetroSeedOptions extends Pick<PlanOptions, 'regenerate' | 'onProgress'> {
  /** Also epics that are not complete. */
  all?: boolean | undefined;
  from?: string | undefined;
  to?: string | undefined;
  dryRun?: boolean | undefined;
  /** Set when nobody asked for this run, as on a schedule. It then leaves out the layouts that the config does not list. */
  unasked?: boolean | undefined;
}

export interface SeededEpic {
  epicId: string;
  status: SummaryOutcome['status'] | 'skipped';
  summaryPath: string | null;
  /** Why it was kept or skipped, or that the fallback was used. */
  note: string | null;
  error: ErrorJson | null;
}

export interface RetroSeedResult {
  /** Whether a file changed, or in a dry run would. */
  changed: boolean;
  failed: number;
  epics: SeededEpic[];
  warnings: string[];
}

interface Selection {
  planner: Planner;
  skipped: string[];
  warnings: string[];
}

async function epicsInRange(
  files: Files,
  settings: MemorySettings,
  options: RetroSeedOptions,
): Promise<{ epics: EpicFiles[]; warnings: string[] }> {
  const all = await listEpics(files, settings);
  const idOf = async (text: string | undefined): Promise<string | undefined> =>
    text === undefined ? undefined : (numberedId(text) ?? (await findEpic(files, settings, text, all)).id);

  const [from, to] = [await idOf(options.from), await idOf(options.to)];
  if (from && to && compareEpicIds(from, to) > 0) {
    throw usageError(`--from ${from} comes after --to ${to}`, 'Swap them.');
  }

  // A range of numbers holds no named epic, even when it is open at one end.
  const isNumbersOnly = [from, to].every((id) => !id || !isNamed(id)) && (from ?? to) !== undefined;
  const epics = all
    .filter(({ id }) => !(isNumbersOnly && isNamed(id)))
    .filter(({ id }) => compareEpicIds(from ?? id, id) <= 0 && compareEpicIds(id, to ?? id) <= 0);
  if (epics.length > 0) return { epics, warnings: [] };
  const what = all.length > 0 ? 'in that range' : `in ${settings.epicsDir}/`;
  return { epics, warnings: [`there is no epic ${what}. ${await whereEpicsAre(files, settings, all)}`] };
}

async function isGenerated(files: Files, path: string): Promise<boolean> {
  try {
    return (await readStoredSummary(files, path))?.origin === 'generated';
  } catch (error) {
    if (isEpicFault(error)) return false;
    throw error;
  }
}

async function select(files: Files, settings: MemorySettings, options: RetroSeedOptions): Promise<Selection> {
  const { epics: inRange, warnings } = await epicsInRange(files, settings, options);
  const stored = new Set((await files.list(settings.outDir)).map(({ name }) => name));
  const epics = inRange.filter(
    (epic) => !options.unasked || maySeedUnasked(settings, epic, stored.has(summaryName(epic.id))),
  );

  const indexed = new Set(
    options.regenerate ? (await readEntries(files, settings.outDir))?.map(({ epicId }) => epicId) : [],
  );
  const isWanted = async (epic: EpicFiles): Promise<boolean> => {
    if (options.all || indexed.has(epic.id)) return true;

    const hasSummary = stored.has(summaryName(epic.id));
    if (options.regenerate && hasSummary) return true;

    // The audit checks a summary of ours even when its epic is not complete, so it is kept current too.
    if (hasSummary && (await isGenerated(files, summaryPath(settings.outDir, epic.id)))) return true;

    // A plan that cannot be read is not known to be finished. The audit warns of it.
    if (isNamed(epic.id) && epic.fault) return false;

    return isComplete(files, epic).catch((error: unknown) => {
      // The planner meets the same fault, and reports it.
      if (isEpicFault(error)) return true;
      throw error;
    });
  };
  const wanted: EpicFiles[] = [];
  const skipped: string[] = [];
  for (const epic of epics) {
    if (await isWanted(epic)) wanted.push(epic);
    else skipped.push(epic.id);
  }
  const { regenerate, onProgress } = options;
  const planner = await createPlanner(files, settings, wanted, {
    allowLegacyFallback: true,
    replaceForeign: regenerate,
    regenerate,
    onProgress,
  });
  return { planner, skipped, warnings };
}

const KEPT_NOTES = { refined: 'manually refined', foreign: 'written by another tool' };

function rowOf(outcome: SummaryOutcome): SeededEpic {
  const row = {
    epicId: outcome.epicId,
    status: outcome.status,
    summaryPath: outcome.summaryPath,
    note: null,
    error: null,
  };
  if (outcome.status === 'failed') return { ...row, summaryPath: null, error: outcome.error.toJSON() };
  if (outcome.status === 'kept') return { ...row, note: KEPT_NOTES[outcome.origin] };
  return { ...row, note: outcome.usedFallback ? 'no formal decisions' : null };
}

function resultOf({ outcomes, edits }: MemoryPlan, { skipped, warnings }: Selection): RetroSeedResult {
  const left = skipped.map(
    (epicId): SeededEpic => ({ epicId, status: 'skipped', summaryPath: null, note: 'not complete', error: null }),
  );
  return {
    changed: edits.length > 0,
    failed: outcomes.filter(({ status }) => status === 'failed').length,
    epics: [...outcomes.map(rowOf), ...left].sort((a, b) => compareEpicIds(a.epicId, b.epicId)),
    warnings: [...warnings, ...outcomes.flatMap((outcome) => ('warnings' in outcome ? outcome.warnings : []))],
  };
}

/** What retro-seed would do, with the edits that would do it. */
export async function planRetroSeed(
  files: Files,
  settings: MemorySettings,
  options: RetroSeedOptions = {},
): Promise<{ result: RetroSeedResult; edits: FileEdit[] }> {
  const selection = await select(files, settings, options);
  const plan = await selection.planner(files);
  return { result: resultOf(plan, selection), edits: plan.edits };
}

export async function retroSeed(
  disk: DiskFiles,
  settings: MemorySettings,
  options: RetroSeedOptions = {},
): Promise<RetroSeedResult> {
  if (options.dryRun) return (await planRetroSeed(disk, settings, options)).result;
  const selection = await select(disk, settings, options);
  return resultOf(await planAndStore(disk, settings.outDir, selection.planner), selection);
}
