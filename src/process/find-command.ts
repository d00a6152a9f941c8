import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import type { Environment } from './environment.js';

export type Command = readonly [file: string, ...args: string[]];

/** The end of a shim's last line, such as `"%dp0%\node_modules\@openai\codex\bin\codex.js" %*`. */
const SHIM_TARGET = /"%(?:~dp0|dp0%)\\([^"]+)"\s+%\*/;

function isFile(path: string, mode: number = constants.F_OK): boolean {
  try {
    accessSync(path, mode);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * What a `.cmd` shim from npm starts. Node runs a shim only through cmd.exe, which would read `&` or `%` in an
 * argument as its own, so the shim's target is started directly.
 */
function shimCommand(shim: string): Command | undefined {
  const relative = isFile(shim) ? SHIM_TARGET.exec(readFileSync(shim, 'utf8'))?.[1] : undefined;
  const target = relative && join(dirname(shim), ...relative.split('\\'));
  if (!target || !isFile(target)) return undefined;

  return /\.exe$/i.test(target) ? [target] : [process.execPath, target];
}

function commandAt(path: string, platform: NodeJS.Platform): Command | undefined {
  if (platform !== 'win32') return isFile(path, constants.X_OK) ? [path] : undefined;

  return isFile(`${path}.exe`) ? [`${path}.exe`] : shimCommand(`${path}.cmd`);
}

/** How to start `name` from PATH. Relative entries are skipped: they would let a checkout supply the program. */
export function findCommand(name: string, env: Environment, platform = process.platform): Command | undefined {
  const folders = (env.PATH ?? env.Path ?? '').split(delimiter).filter((folder) => isAbsolute(folder));

  for (const folder of folders) {
    const command = commandAt(join(folder, name), platform);
    if (command) return command;
  }
  return undefined;
}
