// Plans the summaries of a set of epics, and the one change to the index that records them. It writes nothing.
import type { EpicycleError } from '../base/errors.js';
import type { FileEdit, Files } from '../base/files.js';
import { extractContent, type SummaryContent } from './content/content.js';
import { indexPath } from './conventions.js';
import { isNamed } from './epic-id.js';
import { isEpicFault, memoryError } from './errors.js';
import type { IndexEntry } from './index/index-entry.js';
import { type MemoryIndex, parseIndex, readIndex } from './index/index-file.js';
import { EMPTY_INDEX, type EntryUpdate, updateIndex } from './index/index-update.js';
import type { MemorySettings } from './settings.js';
import type { EpicFiles } from './sources/epics.js';
import { composeSummary, requireDecisions } from './summary/compose.js';
import { type Existing, readExisting, summaryPath } from './summary/stored-summary.js';
import { loadSummaryFormat, type SummaryFormat } from './summary/summary-format.js';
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

/** What planning one epic needs, besides the stored files. */
interface Planning {
  format: SummaryFormat;
  settings: MemorySettings;
  options: PlanOptions;
  /** What was extracted so far, by epic id. */
  contents: Map<string, SummaryContent>;
}

interface Epic {
  outcome: SummaryOutcome;
  entry?: EntryUpdate;
}

/** `outdated` is the error for an index entry of another version. It ranks after the epic's own. */
async function planEpic(
  { format, settings, options, contents }: Planning,
  epic: EpicFiles,
  existing: Existing,
  outdated: EpicycleError | undefined,
): Promise<Epic> {
  const { stored } = existing;
  if (stored?.origin === 'refined' || (stored?.origin === 'foreign' && !options.replaceForeign)) {
    const { path, origin, markerLine } = stored;
    return { outcome: { epicId: epic.id, summaryPath: path, status: 'kept', origin, markerLine } };
  }
  if (!options.regenerate && stored?.version && stored.version !== format.template.version) {
    throw versionMismatch(format, 'the stored summary', stored.version, stored.path);
  }
  if (outdated) throw outdated;
  const content = contents.get(epic.id) ?? (await extractContent(format, epic));
  contents.set(epic.id, content);
  if (!options.allowLegacyFallback && !isNamed(epic.id)) requireDecisions(content, settings);

  const { text, changed, entry } = composeSummary(format, content, existing, settings.date);
  const path = summaryPath(settings.outDir, epic.id);
  const status = stored?.path !== path ? 'created' : changed ? 'updated' : 'unchanged';
  const warnings = [...content.warnings];
  if (stored?.origin === 'foreign') warnings.push(`this replaces ${stored.path}, which Epicycle did not generate`);
  const usedFallback = content.decisions.length === 0;
  return { outcome: { epicId: epic.id, summaryPath: path, status, text, usedFallback, warnings }, entry };
}

/** Any word has the form of an epic's name, so the schema alone would accept `superseded-by: soon`. */
function requireKnownSuccessor(index: MemoryIndex, entry: IndexEntry | undefined): void {
  const successor = entry?.supersededBy;
  if (!successor || !isNamed(successor) || index.entries.some(({ epicId }) => epicId === successor)) return;

  throw memoryError('SCHEMA_VIOLATION', {
    message: `the \`superseded-by\` of ${entry.epicId} is ${successor}, which is neither an id such as EPIC-0061 nor a name in the index`,
    fix: 'Name the epic that replaced it, or write null.',
    file: index.path,
    line: entry.line,
  });
}

function planOf(planned: readonly Epic[], index: MemoryIndex): MemoryPlan {
  const outcomes = planned.map(({ outcome }) => outcome);
  const edits: FileEdit[] = outcomes.flatMap((outcome) =>
    outcome.status === 'created' || outcome.status === 'updated'
      ? { path: outcome.summaryPath, bytes: Buffer.from(outcome.text) }
      : [],
  );
  const entries = planned.flatMap(({ entry }) => entry ?? []);
  const bytes = updateIndex(index, entries);
  return { outcomes, edits: bytes ? [...edits, { path: index.path, bytes }] : edits };
}

export async function createPlanner(
  files: Files,
  settings: MemorySettings,
  epics: readonly EpicFiles[],
  options: PlanOptions = {},
): Promise<Planner> {
  const { outDir } = settings;
  const planning: Planning = {
    format: await loadSummaryFormat(files, settings),
    settings,
    options,
    contents: new Map(),
  };
  return async (stored) => {
    const index = (await readIndex(stored, outDir)) ?? parseIndex(Buffer.from(EMPTY_INDEX), indexPath(outDir));
    const entries = new Map(index.entries.toReversed().map((entry) => [entry.epicId, entry]));
    const outdated = options.regenerate ? undefined : await findOutdatedEntry(planning.format, settings, index);
    const planned: Epic[] = [];
    for (const [done, epic] of epics.entries()) {
      if (!planning.contents.has(epic.id)) options.onProgress?.(done, epics.length, epic.id);
      try {
        const existing = await readExisting(stored, outDir, epic.id, entries.get(epic.id));
        const result = await planEpic(planning, epic, existing, outdated);
        if (result.entry) requireKnownSuccessor(index, existing.entry);
        planned.push(result);
      } catch (error) {
        if (!isEpicFault(error)) throw error;
        planned.push({
          outcome: { epicId: epic.id, summaryPath: summaryPath(outDir, epic.id), status: 'failed', error },
        });
      }
    }
    return planOf(planned, index);
  };
}

/** One epic's failure is its outcome, and does not stop the others. */
export async function planSummaries(
  files: Files,
  settings: MemorySettings,
  epics: readonly EpicFiles[],
  options?: PlanOptions,
): Promise<MemoryPlan> {
  return (await createPlanner(files, settings, epics, options))(files);
}
