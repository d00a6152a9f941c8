// Chooses the sprint files. Beside the one that BMAD works from, a repository may hold stale copies, or one for each sprint.

import { posix } from 'node:path';
import { isFileFault, unlessBroken } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import type { Problem } from '../../plan/problem.js';
import { readSource, type Source } from '../fields/source.js';
import { type BmadFolders, entriesOf } from './folders.js';
import { isSprintFile, readSprintEpics, type SprintEpic } from './sprint-file.js';

const USUAL_NAME = /^sprint-status\.ya?ml$/i;
const ANY_NAME = /sprint[-_]status.*\.ya?ml$/i;

/** The sprint files, starting with the one that decides. One that cannot be read counts, so that its error is shown. */
async function findSprintFiles(files: Files, folders: BmadFolders): Promise<string[]> {
  const usual: string[] = [];
  const others: string[] = [];

  for (const folder of folders.sprint) {
    for (const { name, kind } of await entriesOf(files, folder)) {
      if (kind !== 'file' || !ANY_NAME.test(name) || /template/i.test(name)) continue;

      const path = posix.join(folder, name);
      const counts = await unlessBroken(async () => {
        const source = await readSource(files, path);
        return source !== undefined && isSprintFile(source);
      }, true);
      if (counts) (USUAL_NAME.test(name) ? usual : others).push(path);
    }
  }

  return [...usual, ...others];
}

export interface SprintFile {
  source: Source;
  epics: SprintEpic[];
}

async function readSprintFile(files: Files, path: string): Promise<SprintFile | undefined> {
  const source = await readSource(files, path);
  return source && { source, epics: readSprintEpics(source) };
}

function unreadSprintFile(file: string, why: string, fix: string): Problem {
  const message = `This sprint file is not read, because ${why}`;
  return { severity: 'drift', code: 'SECOND_SPRINT_FILE', message, fix, file, line: undefined };
}

/**
 * The first sprint file, and each later one that has only epics of its own. A file that repeats an epic is a stale copy
 * or another plan, in which the same numbers mean other stories. Only a fault in the first is an error.
 */
export async function readSprintFiles(
  files: Files,
  folders: BmadFolders,
): Promise<{ read: SprintFile[]; problems: Problem[] }> {
  const read: SprintFile[] = [];
  const problems: Problem[] = [];
  const listedIn = new Map<string, string>();

  for (const path of await findSprintFiles(files, folders)) {
    try {
      const file = await readSprintFile(files, path);
      if (!file) continue;

      const repeated = file.epics.find(({ id }) => listedIn.has(id));
      if (repeated) {
        const why = `${listedIn.get(repeated.id)} comes first and also has epic ${repeated.id}`;
        const fix = 'Keep each epic in one file, or set `implementation_artifacts` in _bmad/bmm/config.yaml.';
        problems.push(unreadSprintFile(path, why, fix));
        continue;
      }

      read.push(file);
      for (const { id } of file.epics) listedIn.set(id, path);
    } catch (error) {
      if (!isFileFault(error) || read.length === 0) throw error;
      problems.push(unreadSprintFile(path, error.message, error.fix));
    }
  }

  return { read, problems };
}
