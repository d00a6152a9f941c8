// Finds epics: by their folders, and by the trackers that belong to them.

import { posix } from 'node:path';
import type { EpicycleError } from '../base/errors.js';
import type { Files } from '../base/files.js';
import { openPlans } from '../layouts/layouts.js';
import type { Epic } from '../plan/epic.js';
import { compareEpicIds, digitsOf, splitEpicName, toEpicId } from './epic-id.js';
import { memoryError } from './errors.js';
import type { MemorySettings } from './settings.js';
import { howToSet } from './settings.js';

export interface EpicFiles {
  /** Such as `EPIC-0061`. */
  id: string;
  /** In byte order. Only the first is read. */
  folders: string[];
  trackers: Epic[];
  /** Why a tracker of this epic cannot be read. */
  fault?: EpicycleError;
}

/** Every epic, in id order. */
export async function listEpics(files: Files, settings: MemorySettings): Promise<EpicFiles[]> {
  const epics = new Map<string, EpicFiles>();
  const entry = (id: string): EpicFiles => {
    const epic = epics.get(id) ?? { id, folders: [], trackers: [] };
    epics.set(id, epic);
    return epic;
  };
  for (const { name, kind } of await files.list(settings.epicsDir)) {
    const id = kind === 'directory' && splitEpicName(name)?.id;
    if (id) entry(id).folders.push(posix.join(settings.epicsDir, name));
  }
  const { epics: trackers, broken } = await openPlans(files, settings.trackersDir).loadAll();
  for (const tracker of trackers) {
    const id = splitEpicName(tracker.name)?.id ?? toEpicId(tracker.epicId ?? '');
    if (id) entry(id).trackers.push(tracker);
  }
  for (const { name, error } of broken) {
    const id = splitEpicName(name)?.id;
    if (id) entry(id).fault = error;
  }
  return [...epics.values()].sort((a, b) => compareEpicIds(a.id, b.id));
}

/** The epic whose folder, or whose tracker's folder, holds `path`. */
export function epicOfPath(epics: readonly EpicFiles[], path: string): EpicFiles | undefined {
  const holds = (folder: string): boolean => path.startsWith(`${folder}/`);
  return epics.find(({ folders, trackers }) => folders.some(holds) || trackers.some(({ folder }) => holds(folder)));
}

/** Whether the config's `memory.exempt` excuses the epic from having a summary. */
export function isExempt(settings: MemorySettings, epic: EpicFiles): boolean {
  return settings.exempt.some((id) => toEpicId(String(id)) === epic.id);
}

const NOT_SEARCHED = /^(?:\.|node_modules$|vendor$|target$|dist$|build$)/;
const MAX_SEARCHED_FOLDERS = 300;

/** Folders near the top of the tree that hold epic folders. */
async function findEpicFolders(files: Files): Promise<string[]> {
  const found: string[] = [];
  const queue = ['.'];
  for (const folder of queue) {
    // This is only a hint, so a folder that cannot be listed is passed over.
    const entries = (await files.list(folder).catch(() => [])).filter(({ kind }) => kind === 'directory');
    if (entries.some(({ name }) => splitEpicName(name))) found.push(folder);
    else if (folder.split('/').length < 3) {
      for (const { name } of entries) {
        if (!NOT_SEARCHED.test(name) && queue.length < MAX_SEARCHED_FOLDERS) queue.push(posix.join(folder, name));
      }
    }
  }
  return found;
}

/** What to do when `settings` point at no epics, or not at the one that was asked for. */
export async function whereEpicsAre(
  files: Files,
  settings: MemorySettings,
  epics: readonly EpicFiles[],
): Promise<string> {
  const [other, ...more] = (await findEpicFolders(files)).filter(
    (folder) => ![settings.epicsDir, settings.trackersDir].includes(folder),
  );
  const ids = epics.map(({ id }) => id);
  const known = ids.length > 8 ? `${ids.length} epics, from ${ids[0]} to ${ids.at(-1)}` : ids.join(', ');
  const hints = [
    ids.length > 0 && `The repository has ${known}.`,
    other &&
      `There seem to be epics in ${[other, ...more].map((folder) => `${folder}/`).join(' and ')}: pass --epics-dir ${other}, or set \`epics-dir\` in the config.`,
  ];
  return (
    hints.filter(Boolean).join(' ') ||
    `Write the epic as ${settings.epicsDir}/epic-0001-<slug>/epic-0001.md, or ${howToSet('epics-dir', settings.configOnly)}.`
  );
}

/** Throws EPIC_NOT_FOUND. */
export async function findEpic(
  files: Files,
  settings: MemorySettings,
  id: string,
  epics?: readonly EpicFiles[],
): Promise<EpicFiles> {
  const all = epics ?? (await listEpics(files, settings));
  const epic = all.find((candidate) => candidate.id === id);
  if (epic) return epic;
  const name = `epic-${digitsOf(id)}`;
  throw memoryError('EPIC_NOT_FOUND', {
    message: `there is no folder ${name} or ${name}-<slug> in ${settings.epicsDir}/, and no tracker for ${id} in ${settings.trackersDir}/`,
    fix: await whereEpicsAre(files, settings, all),
  });
}
