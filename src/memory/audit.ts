import { posix } from 'node:path';
import type { EpicycleError } from '../base/errors.js';
import type { Files } from '../base/files.js';
import { schemaProblems } from '../base/schema.js';
import { keyOf } from '../base/text.js';
import { parseMarkdown } from '../markdown/document.js';
import { readFrontMatter } from '../markdown/front-matter.js';
import { compareEpicIds, toEpicId } from './epic-id.js';
import { type Epic, listEpics } from './epics.js';
import { isEpicFault } from './errors.js';
import { indexPath, MAX_SUMMARY_LINES, SECTION_TITLES, SUMMARY_FILE } from './format.js';
import { readEntries } from './index-entries.js';
import type { IndexEntry } from './index-entry.js';
import { planSummaries } from './plan.js';
import type { MemorySettings } from './settings.js';
import { isComplete } from './sources.js';
import { entrySummaryPath, readStoredSummary, type StoredSummary } from './stored-summary.js';
import { loadToolkit, type Toolkit } from './toolkit.js';

export interface AuditFinding {
  code: string;
  epicId: string;
  file: string;
  line: number | null;
  message: string;
  fix: string;
}

type Finding = Omit<AuditFinding, 'epicId'>;

function finding(code: string, file: string, message: string, fix: string, line: number | null = null): Finding {
  return { code, file, line, message, fix };
}

/** Runs one check. A file that it cannot read is a finding, and hides no other. */
async function guarded(file: string, check: () => Promise<Finding[]> | Finding[]): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (!isEpicFault(error)) throw error;
    return [fromError(error, file)];
  }
}

function fromError({ code, file, line, message, fix }: EpicycleError, fallback: string): Finding {
  return finding(code, file ?? fallback, message, fix, line ?? null);
}

async function checkForm(
  toolkit: Toolkit,
  epicId: string,
  { path, text }: StoredSummary,
  known: ReadonlySet<string>,
): Promise<Finding[]> {
  const document = parseMarkdown(text, path);
  const fix = `Correct the file, or generate it again with \`epicycle summarize ${epicId}\`.`;
  const frontMatter = await guarded(path, () => {
    const data = readFrontMatter(document);
    const problems = document.frontMatter
      ? schemaProblems(toolkit.validate, data).map(({ message }) => message)
      : ['there is none'];
    if (problems.length === 0 && data['epic-id'] !== epicId) problems.push(`\`epic-id\` is not ${epicId}`);
    const invalid = finding(
      'INVALID_FRONT_MATTER',
      path,
      `the front matter is invalid: ${problems.join('; ')}`,
      fix,
      1,
    );
    return [...(problems.length > 0 ? [invalid] : []), ...checkSuccessor(data['superseded-by'], known, path, 1)];
  });
  const titles = new Set(document.sections.map(({ key }) => key));
  const missing = Object.values(SECTION_TITLES).filter((title) => !titles.has(keyOf(title)));
  const lines = text.trimEnd().split('\n').length;
  return [
    ...frontMatter,
    ...missing.map((title) => finding('SECTION_MISSING', path, `the section "## ${title}" is missing`, fix)),
    ...(lines > MAX_SUMMARY_LINES
      ? [finding('MEMORY_SUMMARY_TOO_LONG', path, `it has ${lines} lines, over ${MAX_SUMMARY_LINES}`, 'Shorten it.')]
      : []),
  ];
}

function checkSuccessor(successor: unknown, known: ReadonlySet<string>, file: string, line: number): Finding[] {
  if (typeof successor !== 'string' || known.has(toEpicId(successor) ?? '')) return [];
  const message = `\`superseded-by\` names ${successor}, which is neither an epic nor in the index`;
  return [finding('SUPERSEDED_BY_UNKNOWN', file, message, 'Name the epic that replaced it, or write null.', line)];
}

async function checkCoverage(files: Files, settings: MemorySettings, epic: Epic): Promise<Finding[]> {
  if (settings.exempt.some((id) => toEpicId(String(id)) === epic.id) || !(await isComplete(files, epic))) return [];
  const fix = 'Run `epicycle retro-seed`, or list the epic under `memory.exempt` in the config.';
  return [
    finding(
      'SUMMARY_MISSING',
      epic.folders[0] ?? epic.trackers[0]?.path ?? '.',
      'the epic is complete, but has no summary',
      fix,
    ),
  ];
}

async function checkFreshness(files: Files, settings: MemorySettings, epics: readonly Epic[]): Promise<AuditFinding[]> {
  const { outcomes } = await planSummaries(files, settings, epics, { allowLegacyFallback: true, regenerate: true });
  return outcomes.flatMap(({ epicId, summaryPath, ...outcome }) => {
    if (outcome.status === 'failed') return { epicId, ...fromError(outcome.error, summaryPath) };
    if (outcome.status !== 'updated') return [];
    const fix = `Run \`epicycle summarize ${epicId}${outcome.usedFallback ? ' --allow-legacy-fallback' : ''}\`.`;
    return { epicId, ...finding('SUMMARY_STALE', summaryPath, 'the summary no longer matches its sources', fix) };
  });
}

/** Everything that is missing, stale or inconsistent in the memory folder, in epic order. */
export async function audit(files: Files, settings: MemorySettings): Promise<AuditFinding[]> {
  const { outDir } = settings;
  const toolkit = await loadToolkit(files, settings);
  const epics = new Map((await listEpics(files, settings)).map((epic) => [epic.id, epic]));
  const entries = new Map<string, IndexEntry[]>();
  for (const entry of (await readEntries(files, outDir)) ?? [])
    entries.set(entry.epicId, [...(entries.get(entry.epicId) ?? []), entry]);
  const onDisk = new Map<string, string>();
  for (const { name } of await files.list(outDir)) {
    const id = toEpicId(SUMMARY_FILE.exec(name)?.[1] ?? '');
    if (id) onDisk.set(id, posix.join(outDir, name));
  }
  const known = new Set([...epics.keys(), ...entries.keys(), ...onDisk.keys()]);
  const generated: Epic[] = [];

  async function checkEpic(epicId: string): Promise<Finding[]> {
    const [entry, ...repeats] = entries.get(epicId) ?? [];
    const epic = epics.get(epicId);
    const path = entry ? entrySummaryPath(outDir, entry) : onDisk.get(epicId);
    const stored = path ? await readStoredSummary(files, path) : undefined;
    const index = indexPath(outDir);
    const found = repeats.map(({ line }) =>
      finding('ENTRY_REPEATED', index, 'the epic has more than one entry', 'Remove this one.', line),
    );
    if (entry) found.push(...checkSuccessor(entry.supersededBy, known, index, entry.line));
    if (entry && !stored) {
      found.push(
        finding(
          'ENTRY_WITHOUT_SUMMARY',
          index,
          `the entry names ${path}, which does not exist`,
          'Restore the file, generate it, or remove the entry.',
          entry.line,
        ),
      );
    }
    if (!stored) return [...found, ...(epic ? await checkCoverage(files, settings, epic) : [])];
    if (!entry)
      found.push(
        finding(
          'SUMMARY_WITHOUT_ENTRY',
          stored.path,
          'the summary has no entry in the index',
          `Add one to ${index}. For a generated summary, \`epicycle retro-seed\` does that.`,
        ),
      );
    if (epic && stored.origin === 'generated') generated.push(epic);
    const form = await checkForm(toolkit, epicId, stored, known);
    // The summary mirrors its entry, so a dangling successor is reported once.
    return [
      ...found,
      ...form.filter(({ code }) => code !== 'SUPERSEDED_BY_UNKNOWN' || !found.some((other) => other.code === code)),
    ];
  }

  const findings: AuditFinding[] = [];
  for (const epicId of known) {
    for (const found of await guarded(outDir, () => checkEpic(epicId))) findings.push({ epicId, ...found });
  }
  return [...findings, ...(await checkFreshness(files, settings, generated))].sort((a, b) =>
    compareEpicIds(a.epicId, b.epicId),
  );
}
