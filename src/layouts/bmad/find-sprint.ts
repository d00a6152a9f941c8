// Chooses the sprint file. A repository may hold several, and BMAD itself works from one.

import { posix } from 'node:path';
import { unlessBroken } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import type { Problem } from '../../plan/problem.js';
import { readSource } from '../fields/source.js';
import { type BmadFolders, entriesOf } from './folders.js';
import { isSprintFile } from './sprint-file.js';

const USUAL_NAME = /^sprint-status\.ya?ml$/i;
const ANY_NAME = /sprint[-_]status.*\.ya?ml$/i;

/** The sprint files, starting with the one that decides. One that cannot be read counts, so that its error is shown. */
export async function findSprintFiles(files: Files, folders: BmadFolders): Promise<string[]> {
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

export function unreadSprintFile(file: string, chosen: string): Problem {
  const message = `This sprint file is not read, because ${chosen} comes first`;
  const fix = 'Move its stories into that file, or set `implementation_artifacts` in _bmad/bmm/config.yaml.';
  return { severity: 'drift', code: 'SECOND_SPRINT_FILE', message, fix, file, line: undefined };
}
