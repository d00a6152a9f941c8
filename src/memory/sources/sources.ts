// Reads the files that one epic consists of.

import { posix } from 'node:path';
import type { Files, FolderEntry } from '../../base/files.js';
import { type MarkdownDocument, readMarkdown } from '../../markdown/document.js';
import { areFinished } from '../../plan/epic.js';
import { isSecret } from '../content/redaction.js';
import { bareId, isNamed, splitEpicName } from '../epic-id.js';
import { memoryError } from '../errors.js';
import { reportSaysUnfinished, statusSaysComplete } from '../extract/facts/completion.js';
import type { EpicFiles } from './epics.js';
import { isInForce, readReasons } from './reasons.js';

export interface EpicSources {
  /** The epic file, or the tracker that stands in for it. */
  document: MarkdownDocument;
  reports: MarkdownDocument[];
  reportsFolder: string | undefined;
  /** Those in the epic's folder. */
  storyPaths: string[];
  /** Reads the epic's own spec and design files. */
  companions(): Promise<MarkdownDocument[]>;
}

export interface StorySource {
  document: MarkdownDocument;
  /** Whether a tracker lists it. */
  tracked: boolean;
}

const STORY = /^story-.*\.md$/i;
const COMPLETION_REPORT = /^(?:epic-execution-report|epic-completion-report|phase-report-epic-|integrity-gate).*$/i;
const COMPANION =
  /^(?:tech(?:nical)?[-_])?(?:spec|specification|design|research|decisions?|architecture|adr|rfc)(?:[-_. ].*)?\.md$/i;
const TEXT_FILE = /^[^.]*$|\.(?:md|markdown|txt|json|ya?ml)$/i;

function filesIn(folder: string, entries: readonly FolderEntry[], keep: (name: string) => boolean): string[] {
  return entries.filter(({ name, kind }) => kind === 'file' && keep(name)).map(({ name }) => posix.join(folder, name));
}

async function readAll(files: Files, paths: readonly string[]): Promise<MarkdownDocument[]> {
  const documents = await Promise.all(paths.map((path) => readMarkdown(files, path)));
  return documents.filter((document) => document !== undefined);
}

function epicFileAmong(epic: EpicFiles, folder: string, entries: readonly FolderEntry[]): string | undefined {
  const named = filesIn(
    folder,
    entries,
    (name) => /\.md$/i.test(name) && splitEpicName(name.slice(0, -3))?.id === epic.id,
  );
  const exact = `epic-${bareId(epic.id)}.md`;
  const plain = named.filter((path) => splitEpicName(posix.basename(path).slice(0, -3))?.slug === '');
  const best = named.find((path) => posix.basename(path) === exact) ?? plain[0];
  if (best || named.length < 2) return best ?? named[0];
  throw memoryError('EPIC_NOT_FOUND', {
    message: `several files could be the epic: ${named.join(', ')}`,
    fix: `Rename the right one to ${exact}.`,
  });
}

/** Undefined when the epic has neither an epic file nor a tracker. */
async function findSources(files: Files, epic: EpicFiles): Promise<EpicSources | undefined> {
  if (epic.fault) throw epic.fault;

  const [plan] = epic.trackers;
  if (plan && plan.layout !== 'tracker') {
    const [document, ...others] = await readReasons(files, plan);
    return { document, reports: [], reportsFolder: undefined, storyPaths: [], companions: async () => others };
  }

  const [folder = epic.trackers[0]?.folder ?? '.'] = epic.folders;
  const entries = await files.list(folder);
  const subfolder = (wanted: string): string | undefined => {
    const entry = entries.find(({ name, kind }) => kind === 'directory' && name.toLowerCase() === wanted);
    return entry && posix.join(folder, entry.name);
  };
  const hereAndIn = async (below: string | undefined, keep: (name: string) => boolean): Promise<string[]> => [
    ...filesIn(folder, entries, keep),
    ...(below ? filesIn(below, await files.list(below), keep) : []),
  ];

  const epicFile = epicFileAmong(epic, folder, entries);
  const mainFile = epicFile ?? epic.trackers[0]?.path;
  const document = mainFile === undefined ? undefined : await readMarkdown(files, mainFile);
  if (!document) return undefined;
  const reportsFolder = subfolder('reports');
  const isReport = (name: string): boolean =>
    COMPLETION_REPORT.test(name) && TEXT_FILE.test(name) && !/story-\d/i.test(name);
  return {
    document,
    reportsFolder,
    reports: await readAll(files, await hereAndIn(reportsFolder, isReport)),
    companions: () =>
      readAll(
        files,
        filesIn(folder, entries, (name) => COMPANION.test(name)),
      ),
    // A tracker's own folder may hold drafts that it does not list.
    storyPaths: epic.folders.length > 0 ? await hereAndIn(subfolder('stories'), (name) => STORY.test(name)) : [],
  };
}

export async function readSources(files: Files, epic: EpicFiles): Promise<EpicSources> {
  const sources = await findSources(files, epic);
  if (sources) return sources;
  const name = `epic-${bareId(epic.id)}`;
  const [first, ...others] = epic.folders;
  const orRemove = others.length > 0 ? ` Or remove that folder, which is read in place of ${others.join(', ')}.` : '';

  throw memoryError('EPIC_NOT_FOUND', {
    message: `${first}/ has no ${name}.md or ${name}-<slug>.md`,
    fix: `Name the epic's file ${name}.md.${orRemove}`,
  });
}

/** The other files that hold the epic's reasons, but for those marked secret. A story is not one, whatever its name. */
export async function readCompanions(epic: EpicFiles, sources: EpicSources): Promise<MarkdownDocument[]> {
  const stories = trackedPaths(epic);
  const isOldRecord = (document: MarkdownDocument): boolean =>
    /^(?:adr|decision)[-_ ](?!log\b|records\b)/i.test(posix.basename(document.path)) && !isInForce(document);

  const documents = await sources.companions();
  return documents.filter((document) => !stories.has(document.path) && !isSecret(document) && !isOldRecord(document));
}

function trackedPaths({ trackers }: EpicFiles): Set<string> {
  return new Set(trackers.flatMap(({ stories }) => stories.flatMap(({ path }) => path ?? [])));
}

/** The epic's stories and its trackers', but for those marked secret. */
export async function readStories(files: Files, epic: EpicFiles, sources: EpicSources): Promise<StorySource[]> {
  const tracked = trackedPaths(epic);
  const documents = await readAll(files, [...new Set([...sources.storyPaths, ...tracked])]);
  return documents
    .filter((document) => !isSecret(document))
    .map((document) => ({ document, tracked: tracked.has(document.path) }));
}

/** By its status field, a completion report, or a tracker whose every story is DONE. A named epic goes by its stories, or by being archived. */
export async function isComplete(files: Files, epic: EpicFiles): Promise<boolean> {
  if (epic.fault) throw epic.fault;

  const stories = epic.trackers.flatMap((tracker) => tracker.stories);
  if (areFinished(stories)) return true;
  if (isNamed(epic.id)) return epic.trackers.some(({ isArchived }) => isArchived);

  const sources = await findSources(files, epic);
  if (!sources) return false;
  return statusSaysComplete(sources.document) || sources.reports.some((report) => !reportSaysUnfinished(report));
}
