// Finds Backlog.md's folder, and reads the settings that say how to read its tasks.
import { posix } from 'node:path';
import { isFileFault } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { joinInside } from '../../base/paths.js';
import { type Problem, problemOfError } from '../../plan/problem.js';
import { readSource } from '../fields/source.js';
import { listOf, readYamlFields, textOf, type YamlFields } from './yaml-fields.js';

export interface BacklogConfig {
  folder: string;
  /** False when only the names of the folder and the file suggest Backlog.md. */
  isBacklogMd: boolean;
  /** The board's columns, from left to right. */
  statuses: string[];
  /** The `task` of `task-12`, if the config states it. */
  prefix: string | undefined;
  problems: Problem[];
}

const ROOT_CONFIG = 'backlog.config.yml';
const USUAL_FOLDERS = ['backlog', '.backlog'];
const FOLDER_CONFIGS = ['config.yml', 'config.yaml'];
const USUAL_STATUSES = ['To Do', 'In Progress', 'Done'];

/** The config at `path`, or undefined when there is none. One that cannot be read gives the defaults and a problem. */
async function readConfig(files: Files, path: string, usualFolder: string): Promise<BacklogConfig | undefined> {
  const config = { ...defaults(usualFolder), isBacklogMd: path === ROOT_CONFIG };

  try {
    const source = await readSource(files, path);
    if (!source) return undefined;

    config.isBacklogMd ||= /^project_name:/m.test(source.text);

    const fields = readYamlFields(source.text.split('\n'), 1, path);
    const statuses = listOf(fields.get('statuses'));
    if (statuses.length > 0) config.statuses = statuses;
    config.prefix = textOf(fields.get('task_prefix')) || undefined;
    if (path === ROOT_CONFIG) config.folder = statedFolder(fields) ?? usualFolder;
  } catch (error) {
    if (!isFileFault(error)) throw error;
    config.problems.push(problemOfError(error, { file: path }));
  }

  return config;
}

function statedFolder(fields: YamlFields): string | undefined {
  const field = fields.get('backlog_directory') ?? fields.get('backlogdirectory');
  const folder = textOf(field);
  return folder === '' ? undefined : joinInside('.', folder, { file: ROOT_CONFIG, line: field?.line });
}

function defaults(folder: string): BacklogConfig {
  return { folder, isBacklogMd: false, statuses: USUAL_STATUSES, prefix: undefined, problems: [] };
}

/** Undefined when the repository has neither a config nor a folder of Backlog.md's. */
export async function findConfig(files: Files): Promise<BacklogConfig | undefined> {
  const top = new Map((await files.list('.')).map(({ name, kind }) => [name, kind]));
  const folders = USUAL_FOLDERS.filter((folder) => top.get(folder) === 'directory');

  if (top.has(ROOT_CONFIG)) return readConfig(files, ROOT_CONFIG, folders[0] ?? 'backlog');

  // `backlog/` may hold something else, while the tasks are in `.backlog/`.
  for (const folder of folders) {
    for (const name of FOLDER_CONFIGS) {
      const config = await readConfig(files, posix.join(folder, name), folder);
      if (config) return config;
    }
  }

  return folders[0] === undefined ? undefined : defaults(folders[0]);
}
