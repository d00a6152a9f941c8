// Plans the summaries of a set of epics, and the one change to the index that records them. It writes nothing.
import type { EpicycleError } from '../base/errors.js';
import type { FileEdit, Files } from '../base/files.js';
import { type Composed, composeSummary, requireDecisions } from './compose.js';
import { extractContent, type SummaryContent } from './content.js';
import type { Epic } from './epics.js';
import { isEpicFault } from './errors.js';
import { indexPath } from './format.js';
import { parseIndex, readIndex } from './index-file.js';
import { EMPTY_INDEX, updateIndex } from './index-update.js';
import type { MemorySettings } from './settings.js';
import { type Existing, readExisting, summaryPath } from './stored-summary.js';
import { loadToolkit } from './toolkit.js';
import { findOutdatedEntry, versionMismatch } from './versions.js';

export interface PlanOptions {
  /** Accept an epic with no decisions. */
  allowLegacyFallback?: boolean | undefined;
  /** Replace a summary that another tool wrote. Otherwise it is `kept`. */
  replaceForeign?: boolean | undefined;
  /** Rewrite summaries of another `summary-version`. */
  regenerate?: boolean | undefined;
  onProgress?: ((done: number, total: number, epicId: string) => void) | undefined;
}

interface OutcomeBase {
  epicId: string;
  summaryPath: string;
}

export type SummaryOutcome =
  | (OutcomeBase & {
      status: 'created' | 'updated' | 'unchanged';
      text: string;
      usedFallback: boolean;
      warnings: string[];
    })
  | (OutcomeBase & { status: 'kept'; origin: 'refined' | 'foreign'; markerLine: number | undefined })
  | (OutcomeBase & { status: 'failed'; error: EpicycleError });

export interface MemoryPlan {
  outcomes: SummaryOutcome[];
  /** Only files whose bytes change. The index comes last. */
  edits: FileEdit[];
}

/** Plans against the stored files that it is given. Call it again after they change: each epic is read only once. */
export type Planner = (stored: Files) => Promise<MemoryPlan>;

export async function createPlanner(
  files: Files,
  settings: MemorySettings,
  epics: readonly Epic[],
  options: PlanOptions = {},
): Promise<Planner> {
  const toolkit = await loadToolkit(files, settings);
  const contents = new Map<string, SummaryContent>();

  async function compose(
    epic: Epic,
    existing: Existing,
    outdated: EpicycleError | undefined,
  ): Promise<Composed & { usedFallback: boolean; warnings: string[] }> {
    const content = contents.get(epic.id) ?? (await extractContent(toolkit, epic));
    contents.set(epic.id, content);
    const { stored } = existing;
    if (!options.regenerate && stored?.version && stored.version !== toolkit.template.version) {
      throw versionMismatch(toolkit, 'the stored summary', stored.version, stored.path);
    }
    if (outdated) throw outdated;
    if (!options.allowLegacyFallback) requireDecisions(content);
    const composed = composeSummary(toolkit, content, existing, settings.date);
    const replaced =
      stored?.origin === 'foreign' ? [`this replaces ${stored.path}, which Epicycle did not generate`] : [];
    return { ...composed, warnings: [...content.warnings, ...replaced], usedFallback: content.decisions.length === 0 };
  }

  return async (store) => {
    const index =
      (await readIndex(store, settings.outDir)) ?? parseIndex(Buffer.from(EMPTY_INDEX), indexPath(settings.outDir));
    const entries = new Map(index.entries.toReversed().map((entry) => [entry.epicId, entry]));
    const outdated = options.regenerate ? undefined : await findOutdatedEntry(toolkit, settings, index);
    const plan: MemoryPlan = { outcomes: [], edits: [] };
    const updates: Composed['entry'][] = [];
    for (const [done, epic] of epics.entries()) {
      if (!contents.has(epic.id)) options.onProgress?.(done, epics.length, epic.id);
      const base = { epicId: epic.id, summaryPath: summaryPath(settings.outDir, epic.id) };
      try {
        const existing = await readExisting(store, settings.outDir, epic.id, entries.get(epic.id));
        const { stored } = existing;
        if (stored?.origin === 'refined' || (stored?.origin === 'foreign' && !options.replaceForeign)) {
          plan.outcomes.push({
            ...base,
            summaryPath: stored.path,
            status: 'kept',
            origin: stored.origin,
            markerLine: stored.markerLine,
          });
          continue;
        }
        const { text, changed, entry, warnings, usedFallback } = await compose(epic, existing, outdated);
        const status = stored?.path !== base.summaryPath ? 'created' : changed ? 'updated' : 'unchanged';
        if (status !== 'unchanged') plan.edits.push({ path: base.summaryPath, bytes: Buffer.from(text) });
        plan.outcomes.push({ ...base, status, text, usedFallback, warnings });
        updates.push(entry);
      } catch (error) {
        if (!isEpicFault(error)) throw error;
        plan.outcomes.push({ ...base, status: 'failed', error });
      }
    }
    const bytes = updateIndex(index, updates);
    if (bytes) plan.edits.push({ path: index.path, bytes });
    return plan;
  };
}

/** One epic's failure is its outcome, and does not stop the others. */
export async function planSummaries(
  files: Files,
  settings: MemorySettings,
  epics: readonly Epic[],
  options?: PlanOptions,
): Promise<MemoryPlan> {
  return (await createPlanner(files, settings, epics, options))(files);
}
