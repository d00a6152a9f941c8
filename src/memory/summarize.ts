import type { DiskFiles } from '../base/disk-files.js';
import type { FileEdit, Files } from '../base/files.js';
import { indexPath } from './conventions.js';
import { memoryError } from './errors.js';
import { createPlanner, type MemoryPlan, type Planner } from './plan.js';
import type { MemorySettings } from './settings.js';
import { findEpic, findTypedEpic } from './sources/epics.js';
import { readSources } from './sources/sources.js';
import { planAndStore } from './store.js';

export interface SummarizeOptions {
  allowLegacyFallback?: boolean | undefined;
  dryRun?: boolean | undefined;
  /** Takes only an id or a whole name, and no part of one. */
  exact?: boolean | undefined;
}

export interface SummarizeResult {
  epicId: string;
  /** What happened to the summary, or in a dry run what would. */
  status: 'created' | 'updated' | 'unchanged';
  /** Whether the summary or the index changed, or in a dry run would. */
  changed: boolean;
  summaryPath: string;
  indexPath: string;
  usedFallback: boolean;
  warnings: string[];
  summary: string;
}

async function plannerFor(
  files: Files,
  settings: MemorySettings,
  epicId: string,
  options: SummarizeOptions,
): Promise<Planner> {
  const epic = await (options.exact ? findEpic : findTypedEpic)(files, settings, epicId);
  // A missing epic file is reported before anything about the stored summary.
  await readSources(files, epic);
  return createPlanner(files, settings, [epic], {
    allowLegacyFallback: options.allowLegacyFallback,
    replaceForeign: true,
  });
}

function resultOf({ outcomes: [outcome], edits }: MemoryPlan, settings: MemorySettings): SummarizeResult {
  if (!outcome) throw new Error('a plan for one epic has no outcome');
  if (outcome.status === 'failed') throw outcome.error;
  if (outcome.status === 'kept') {
    throw memoryError('MANUAL_REFINEMENT_PRESENT', {
      message: `the summary of ${outcome.epicId} was refined by hand, and is left as it is`,
      fix: 'To generate it again and lose those edits, remove the `manually-refined` comment.',
      file: outcome.summaryPath,
      line: outcome.markerLine,
    });
  }
  const { epicId, status, summaryPath, usedFallback, warnings, text } = outcome;
  return {
    epicId,
    status,
    changed: edits.length > 0,
    summaryPath,
    indexPath: indexPath(settings.outDir),
    usedFallback,
    warnings,
    summary: text,
  };
}

/** One epic's summary, with the edits that would store it. Throws the errors of `epicycle summarize`. */
export async function planSummary(
  files: Files,
  settings: MemorySettings,
  epicId: string,
  options: SummarizeOptions = {},
): Promise<{ result: SummarizeResult; edits: FileEdit[] }> {
  const plan = await (await plannerFor(files, settings, epicId, options))(files);
  return { result: resultOf(plan, settings), edits: plan.edits };
}

export async function summarize(
  disk: DiskFiles,
  settings: MemorySettings,
  epicId: string,
  options: SummarizeOptions = {},
): Promise<SummarizeResult> {
  if (options.dryRun) return (await planSummary(disk, settings, epicId, options)).result;
  return resultOf(
    await planAndStore(disk, settings.outDir, await plannerFor(disk, settings, epicId, options)),
    settings,
  );
}
