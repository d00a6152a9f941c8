// Reads `milestones/`. A task names its milestone by id or by title, and both must lead to one epic.
import { posix } from 'node:path';
import { isFileFault } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { fold } from '../../base/text.js';
import { type Problem, problemOfError } from '../../plan/problem.js';
import { readSource } from '../fields/source.js';
import { readHead } from './task.js';
import { textOf } from './yaml-fields.js';

export interface Milestone {
  id: string;
  title: string;
  path: string;
}

export interface Milestones {
  find(idOrTitle: string): Milestone | undefined;
  problems: Problem[];
}

export async function readMilestones(files: Files, backlogFolder: string): Promise<Milestones> {
  const folder = posix.join(backlogFolder, 'milestones');
  const byId = new Map<string, Milestone>();
  const byTitle = new Map<string, Milestone>();
  const problems: Problem[] = [];

  for (const { name } of await files.list(folder)) {
    if (!/^m-\d.*\.md$/i.test(name)) continue;

    const path = posix.join(folder, name);
    try {
      const source = await readSource(files, path);
      if (!source) continue;

      const { fields } = readHead(source.text.split('\n'), path);
      const milestone = { id: textOf(fields.get('id')), title: textOf(fields.get('title')), path };
      byId.set(fold(milestone.id), milestone);
      byTitle.set(fold(milestone.title), milestone);
    } catch (error) {
      if (!isFileFault(error)) throw error;
      problems.push(problemOfError(error, { file: path }));
    }
  }

  return { find: (text) => byId.get(fold(text)) ?? byTitle.get(fold(text)), problems };
}
