// Reads the tasks that are on the board: those in `tasks/` and `completed/`, and none in `archive/` or `drafts/`.

import { posix } from 'node:path';
import { isFileFault, unlessBroken } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import type { Problem } from '../../plan/problem.js';
import { filesIn } from '../boxes/plan-files.js';
import { readSource } from '../fields/source.js';
import type { BacklogConfig } from './config.js';
import { parseFileName, parseTask, type Task, unreadableTask } from './task.js';

const TASK_FOLDERS = ['tasks', 'completed'];

const OFF_BOARD_FOLDERS = { drafts: 'a draft', 'archive/tasks': 'archived' };

/** A draft or an archived task. Only its file's name is read. */
export interface OffBoardTask {
  id: string;
  path: string;
  state: string;
}

export async function listOffBoard(files: Files, { folder }: BacklogConfig): Promise<OffBoardTask[]> {
  const tasks: OffBoardTask[] = [];

  for (const [subfolder, state] of Object.entries(OFF_BOARD_FOLDERS)) {
    const home = posix.join(folder, subfolder);

    for (const name of await unlessBroken(() => filesIn(files, home), [])) {
      const named = parseFileName(name);
      if (named) tasks.push({ id: named.id, path: `${home}/${name}`, state });
    }
  }

  return tasks;
}

function otherPrefix(file: string, prefix: string): Problem {
  const message = `This file is not on the board, because its name does not start with "${prefix}-"`;
  const fix = "Rename it and its id, or change `task_prefix` in Backlog.md's config.";
  return { severity: 'drift', code: 'NOT_A_STORY', message, fix, file, line: undefined };
}

export async function readTasks(files: Files, config: BacklogConfig): Promise<{ tasks: Task[]; problems: Problem[] }> {
  const tasks: Task[] = [];
  const problems: Problem[] = [];

  for (const subfolder of TASK_FOLDERS) {
    const folder = posix.join(config.folder, subfolder);

    for (const { name, kind } of await files.list(folder)) {
      const named = kind === 'file' ? parseFileName(name) : undefined;
      if (!named) continue;

      const path = `${folder}/${name}`;
      if (config.prefix && named.prefix.toLowerCase() !== config.prefix.toLowerCase()) {
        problems.push(otherPrefix(path, config.prefix));
        continue;
      }

      try {
        const source = await readSource(files, path);
        if (source) tasks.push(parseTask(source, subfolder === 'completed'));
      } catch (error) {
        if (!isFileFault(error)) throw error;
        tasks.push(unreadableTask(path, named, error));
      }
    }
  }

  return { tasks, problems };
}

/** With `backlog_directory: src`, a folder such as `src/tasks` may also hold code. Then only the tasks in it are plan. */
export async function planPathsOf(files: Files, folder: string, tasks: readonly Task[]): Promise<string[]> {
  const paths: string[][] = [];

  for (const subfolder of TASK_FOLDERS) {
    const home = posix.join(folder, subfolder);
    const holdsCode = (await files.list(home)).some(({ name }) => !/^\.|\.md$/i.test(name));
    paths.push(holdsCode ? tasks.map(({ path }) => path).filter((path) => path.startsWith(`${home}/`)) : [home]);
  }

  return paths.flat();
}
