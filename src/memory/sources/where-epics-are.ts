// A hint for someone whose settings do not lead to their epics.
import { posix } from 'node:path';
import type { Files } from '../../base/files.js';
import { splitEpicName } from '../epic-id.js';
import type { MemorySettings } from '../settings.js';
import { howToSet } from '../settings.js';
import type { EpicFiles } from './epics.js';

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
