import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { PROJECT } from './built.js';

const TOOLS = (
  'awk basename bash cat chmod cp cut date dirname env false find flock git grep head ln ls mkdir mktemp mv printf ps ' +
  'pwd readlink rm sed setsid sh sleep sort tail tar tee test touch tr true uname wc xargs'
).split(' ');

let folder: string | undefined;

/** A PATH with Node, git and the shell's basics only, so that no test can find an agent CLI that it did not install. */
export function toolsPath() {
  if (folder) return folder;
  folder = join(PROJECT, '.cache', `bin-${process.version}`);
  mkdirSync(folder, { recursive: true });
  const inherited = (process.env.PATH ?? '').split(delimiter);
  const targets = TOOLS.map((name) => [name, inherited.map((dir) => join(dir, name)).find(existsSync)]);
  for (const [name, target] of [['node', process.execPath], ...targets]) {
    try {
      if (target) symlinkSync(target, join(folder, name));
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
    }
  }
  return folder;
}

/** The whole environment of a child process under test. */
export function cleanEnv(extra: Record<string, string | undefined> = {}) {
  return {
    PATH: toolsPath(),
    HOME: join(PROJECT, '.cache/no-home'),
    TMPDIR: tmpdir(),
    TZ: 'UTC',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'Test',
    GIT_AUTHOR_EMAIL: 'test@example.com',
    GIT_COMMITTER_NAME: 'Test',
    GIT_COMMITTER_EMAIL: 'test@example.com',
    ...extra,
  };
}
