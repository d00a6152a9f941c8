import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { type Environment, homeFolder } from '../process/environment.js';

const WINDOWS_CALL_MS = 10_000;

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function userDirsSetting(env: Environment, home: string): string | undefined {
  try {
    const text = readFileSync(join(env.XDG_CONFIG_HOME || join(home, '.config'), 'user-dirs.dirs'), 'utf8');
    const settings = [...text.matchAll(/^[ \t]*XDG_DESKTOP_DIR=(.*)$/gm)];
    return settings
      .at(-1)?.[1]
      ?.trim()
      .replace(/^"(.*)"$/, '$1')
      .replace(/\\(.)/g, '$1');
  } catch {
    return undefined;
  }
}

function xdgDesktop(env: Environment, home: string): string[] {
  const setting = env.XDG_DESKTOP_DIR || userDirsSetting(env, home);
  const folder = setting?.replace(/^\$(?:HOME\b|\{HOME\})/, () => home);
  // Pointing it at the home folder is how XDG says that there is no Desktop.
  return folder && isAbsolute(folder) && resolve(folder) !== resolve(home) ? [folder] : [];
}

function outputOf(program: string, args: string[], env: Environment): string {
  const { status, stdout } = spawnSync(program, args, { env, timeout: WINDOWS_CALL_MS });
  return status === 0 ? stdout.toString(stdout.includes(0) ? 'utf16le' : 'utf8').trim() : '';
}

function windowsDesktops(env: Environment): string[] {
  if (process.platform !== 'win32' && !env.WSL_DISTRO_NAME && !env.WSL_INTEROP) return [];
  // `/u` asks for UTF-16. Otherwise a name with an accent arrives in the console's code page.
  const written = env.USERPROFILE || outputOf('cmd.exe', ['/u', '/c', 'echo', '%USERPROFILE%'], env);
  const profile = written === '' || isAbsolute(written) ? written : outputOf('wslpath', ['-u', written], env);
  return profile ? [join(profile, 'Desktop'), join(profile, 'OneDrive', 'Desktop')] : [];
}

/** The first that exists of the XDG Desktop, the Windows profile's under WSL, and `~/Desktop`. */
export function findDesktop(env: Environment): string | undefined {
  const home = homeFolder(env);
  return xdgDesktop(env, home).find(isFolder) ?? [...windowsDesktops(env), join(home, 'Desktop')].find(isFolder);
}
