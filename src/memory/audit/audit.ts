import { posix } from 'node:path';
import type { Files } from '../../base/files.js';
import { groupBy } from '../../base/group-by.js';
import { schemaProblems } from '../../base/schema.js';
import { keyOf } from '../../base/text.js';
import { type MarkdownDocument, parseMarkdown } from '../../markdown/document.js';
import { readFrontMatter } from '../../markdown/front-matter.js';
import { EDITION, indexPath, MAX_SUMMARY_LINES, SECTION_TITLES, SUMMARY_FILE } from '../conventions.js';
import { compareEpicIds, isNamed, storedId } from '../epic-id.js';
import { readEntries } from '../index/index-entries.js';
import type { IndexEntry } from '../index/index-entry.js';
import { planSummaries, type SummaryOutcome } from '../plan.js';
import type { MemorySettings } from '../settings.js';
import { type EpicFiles, isExempt, listEpics } from '../sources/epics.js';
import { isComplete } from '../sources/sources.js';
import { entrySummaryPath, readStoredSummary, type StoredSummary } from '../summary/stored-summary.js';
import { loadSummaryFormat, type SummaryFormat } from '../summary/summary-format.js';
import { FAULTS, type Finding, findingAt, findingOfError, guarded } from './audit-findings.js';
import { isOnlyArchived, isOnlyReformatted, quotesLostWords } from './freshness.js';

export interface AuditFinding extends Finding {
  epicId: string;
}

export interface AuditReport {
  /** Each of these fails the audit. */
  findings: AuditFinding[];
  /** These are worth a look, and fail nothing. */
  remarks: (AuditFinding & { level: 'warning' | 'notice' })[];
}

/** What the repository holds, by epic id. */
interface Inventory {
  files: Files;
  settings: MemorySettings;
  format: SummaryFormat;
  epics: Map<string, EpicFiles>;
  entries: Map<string, IndexEntry[]>;
  summaryPaths: Map<string, string>;
  /** Every id in any of the three. */
  ids: Set<string>;
}

async function takeInventory(files: Files, settings: MemorySettings): Promise<Inventory> {
  const format = await loadSummaryFormat(files, settings);
  const epics = new Map((await listEpics(files, settings)).map((epic) => [epic.id, epic]));
  const entries = groupBy((await readEntries(files, settings.outDir)) ?? [], ({ epicId }) => epicId);
  const summaryPaths = new Map<string, string>();
  for (const { name } of await files.list(settings.outDir)) {
    const id = storedId(SUMMARY_FILE.exec(name)?.[1] ?? '');
    if (id) summaryPaths.set(id, posix.join(settings.outDir, name));
  }
  const ids = new Set([...epics.keys(), ...entries.keys(), ...summaryPaths.keys()]);
  return { files, settings, format, epics, entries, summaryPaths, ids };
}

function isDangling({ ids }: Inventory, successor: unknown): successor is string {
  return typeof successor === 'string' && !ids.has(storedId(successor) ?? '');
}

function checkFrontMatter(inventory: Inventory, epicId: string, document: MarkdownDocument): Finding[] {
  const data = readFrontMatter(document);
  const problems = document.frontMatter
    ? schemaProblems(inventory.format.validatorFor(epicId), data).map(({ message }) => message)
    : ['there is none'];
  if (problems.length === 0 && data['epic-id'] !== epicId) problems.push(`\`epic-id\` is not ${epicId}`);
  const faults = problems.length > 0 ? [FAULTS.invalidFrontMatter(epicId, problems)] : [];
  // The summary mirrors its entry, so a dangling successor is reported once.
  const isReported = isDangling(inventory, inventory.entries.get(epicId)?.[0]?.supersededBy);
  const successor = data['superseded-by'];
  if (!isReported && isDangling(inventory, successor)) faults.push(FAULTS.unknownSuccessor(successor));
  return faults.map((fault) => findingAt(fault, document.path, 1));
}

async function checkSummary(inventory: Inventory, epicId: string, { path, text }: StoredSummary): Promise<Finding[]> {
  const document = parseMarkdown(text, path);
  const found = await guarded(path, () => checkFrontMatter(inventory, epicId, document));
  if (!inventory.entries.has(epicId)) {
    found.unshift(findingAt(FAULTS.summaryWithoutEntry(indexPath(inventory.settings.outDir)), path));
  }
  const titles = new Set(document.sections.map(({ key }) => key));
  for (const title of Object.values(SECTION_TITLES)) {
    if (!titles.has(keyOf(title))) found.push(findingAt(FAULTS.sectionMissing(epicId, title), path));
  }
  const lines = text.trimEnd().split('\n').length;
  if (lines > MAX_SUMMARY_LINES) found.push(findingAt(FAULTS.tooLong(lines), path));
  return found;
}

function checkEntries(inventory: Inventory, epicId: string, hasSummary: boolean): Finding[] {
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

async function checkCoverage({ files, settings, epics }: Inventory, epicId: string): Promise<Finding[]> {
  const epic = epics.get(epicId);
  if (!epic || isExempt(settings, epic) || !(await isComplete(files, epic))) return [];
  return [findingAt(FAULTS.summaryMissing(), epic.folders[0] ?? epic.trackers[0]?.path ?? '.')];
}

interface Generated {
  epic: EpicFiles;
  stored: StoredSummary;
}

/** The notice for a summary that differs from a fresh one although its sources say the same. */
async function excuseFor(
  { files, format }: Inventory,
  { epic, stored }: Generated,
  outcome: SummaryOutcome,
): Promise<Finding | undefined> {
  if (stored.edition === EDITION) {
    if (!('text' in outcome)) return undefined;
    if (isOnlyArchived(epic, stored, outcome.text)) return findingAt(FAULTS.archived(), stored.path);

    return isOnlyReformatted(stored, outcome.text) ? findingAt(FAULTS.reformatted(), stored.path) : undefined;
  }

  // This edition reads more files and finds more in them, so it may fail where the other one did not.
  if (outcome.status === 'failed') {
    const isOldFault = outcome.error.code === 'SCHEMA_VIOLATION' || outcome.error.code === 'EPIC_NOT_FOUND';
    return isOldFault ? undefined : findingOfError(outcome.error, stored.path);
  }

  const wasEdited = await quotesLostWords(files, epic, stored, format.template.body);
  return wasEdited ? undefined : findingAt(FAULTS.earlierEdition(), stored.path);
}

function whyStale({ format }: Inventory, { stored }: Generated, outcome: SummaryOutcome): Finding {
  const { epicId, summaryPath } = outcome;
  if (outcome.status === 'failed') return findingOfError(outcome.error, summaryPath);

  // `summarize` refuses such a summary, so the usual advice would fail.
  const hasOtherVersion = stored.version !== undefined && stored.version !== format.template.version;
  if (hasOtherVersion) return findingAt(FAULTS.otherVersion(), summaryPath);

  return findingAt(FAULTS.summaryStale(epicId, 'usedFallback' in outcome && outcome.usedFallback), summaryPath);
}

async function checkFreshness(inventory: Inventory, generated: readonly Generated[]): Promise<AuditReport> {
  const epics = generated.map(({ epic }) => epic);
  const options = { allowLegacyFallback: true, regenerate: true };
  const { outcomes } = await planSummaries(inventory.files, inventory.settings, epics, options);
  const report: AuditReport = { findings: [], remarks: [] };

  for (const [index, outcome] of outcomes.entries()) {
    const { epicId } = outcome;
    const subject = generated[index];
    if (!subject || (outcome.status !== 'failed' && outcome.status !== 'updated')) continue;

    const excuse = await excuseFor(inventory, subject, outcome);
    if (excuse) report.remarks.push({ epicId, ...excuse, level: 'notice' });
    else report.findings.push({ epicId, ...whyStale(inventory, subject, outcome) });
  }

  return report;
}

async function summaryOf(inventory: Inventory, epicId: string): Promise<StoredSummary | undefined> {
  const entry = inventory.entries.get(epicId)?.[0];
  const path = entry ? entrySummaryPath(inventory.settings.outDir, entry) : inventory.summaryPaths.get(epicId);
  return path ? readStoredSummary(inventory.files, path) : undefined;
}

/** Everything that is missing, stale or inconsistent in the memory folder, in epic order. */
export async function auditReport(files: Files, settings: MemorySettings): Promise<AuditReport> {
  const inventory = await takeInventory(files, settings);
  const findings: AuditFinding[] = [];
  const remarks: AuditReport['remarks'] = [];
  const generated: Generated[] = [];

  for (const epicId of inventory.ids) {
    // Nothing requires a named epic to be remembered, so one that is not yet in memory fails nothing.
    let isOptional = isNamed(epicId) && !inventory.entries.has(epicId);

    const found = await guarded(settings.outDir, async () => {
      const stored = await summaryOf(inventory, epicId);
      const epic = inventory.epics.get(epicId);
      if (epic && stored?.origin === 'generated') generated.push({ epic, stored });

      // A person's own notes may happen to be named like a summary.
      if (isOptional && stored?.origin === 'foreign') return [];
      if (stored) isOptional = false;

      const ofFile = stored ? await checkSummary(inventory, epicId, stored) : await checkCoverage(inventory, epicId);
      return [...checkEntries(inventory, epicId, stored !== undefined), ...ofFile];
    });

    for (const finding of found) {
      if (isOptional) remarks.push({ epicId, ...finding, level: 'warning' });
      else findings.push({ epicId, ...finding });
    }
  }

  const freshness = await checkFreshness(inventory, generated);

  // Wrapping adds lines, and the refresh takes them away again.
  const excused = new Set(freshness.remarks.map(({ epicId }) => epicId));
  const standing = findings.filter(({ code, epicId }) => code !== 'MEMORY_SUMMARY_TOO_LONG' || !excused.has(epicId));

  const inEpicOrder = (a: AuditFinding, b: AuditFinding): number => compareEpicIds(a.epicId, b.epicId);
  return {
    findings: [...standing, ...freshness.findings].sort(inEpicOrder),
    remarks: [...remarks, ...freshness.remarks].sort(inEpicOrder),
  };
}

/** The findings that fail the audit. */
export async function audit(files: Files, settings: MemorySettings): Promise<AuditFinding[]> {
  return (await auditReport(files, settings)).findings;
}
