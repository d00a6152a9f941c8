import { isAbsolute, posix, relative, resolve, sep } from 'node:path';
import { type EpicycleError, inputError } from './errors.js';

/** Where a path was written, for the error. */
export interface PathSource {
  file?: string | undefined;
  line?: number | undefined;
}

export function outsideRoot(path: string, source: PathSource = {}): EpicycleError {
  return inputError({
    code: 'PATH_OUTSIDE_ROOT',
    message: `the path ${JSON.stringify(path)} leaves the repository`,
    fix: 'Use a relative path that stays inside the repository, also when symbolic links are followed.',
    ...source,
  });
}

/** Joins `path`, which came from a file, a comment or an event, onto `folder`. Refuses one that leaves the root. */
export function joinInside(folder: string, path: string, source: PathSource = {}): string {
  const written = path.replaceAll('\\', '/');
  const joined = posix.join(folder, written);
  // A flag may name a folder outside the root. Paths below that folder are as good as the folder.
  const belowFolder = `${joined}/`.startsWith(`${folder}/`) && !joined.slice(folder.length).startsWith('/..');
  const escapes = /^\.\.(\/|$)/.test(joined) && !belowFolder;
  if (escapes || /^(\/|[a-z]:\/)|\0/i.test(written)) throw outsideRoot(path, source);
  return joined.length > 1 && joined.endsWith('/') ? joined.slice(0, -1) : joined;
}

/** A path from a flag as results show it: relative to the root, with forward slashes. */
export function toRootRelative(root: string, path: string): string {
  return relative(root, resolve(root, path)).split(sep).join('/') || '.';
}

/** Whether the absolute `path` is `folder` or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}
