// A print is a short hash of a file's path and content, which lets a trailer list a story's files. The path cannot be
// read back from it, so a reader compares prints with those of the files that it has. This is stored format.

import { posix } from 'node:path';
import { shortHash } from '../../base/short-hash.js';
import { count, sortedUnique } from '../../base/text.js';
import type { StoryFileId } from './record.js';

/** A print for each file, or one digest for a story with very many. */
export type FilePrints = { each: string[] } | { count: number; digest: string };

/** A file of a commit, by its path in the repository. The id is git's, or null for a file that is absent. */
export interface RepositoryFile {
  path: string;
  id: string | null;
}

export interface Head {
  /** Every file of the commit. Add the paths that are known to be gone, so that they can be named. */
  files: readonly RepositoryFile[];
  /** The paths in the repository that its branch changed outside the epic's folder. A digest is compared with these. */
  changed: readonly string[];
}

const MAX_PRINTS = 60;
const PATH_LENGTH = 5;
const DIGEST_LENGTH = 12;
const ABSENT = '....';

function pathPrint(path: string): string {
  return shortHash(path.normalize('NFC'), PATH_LENGTH);
}

function filePrint({ path, id }: RepositoryFile): string {
  const content = id === null ? ABSENT : Buffer.from(id.slice(0, 6), 'hex').toString('base64url');
  return pathPrint(path) + content;
}

function digestOf(prints: readonly string[]): string {
  return shortHash(sortedUnique(prints).join(), DIGEST_LENGTH);
}

/** A file of another repository is left out, because no commit of this one can have it. */
export function printFiles(files: readonly StoryFileId[], root: string): FilePrints {
  const placed = files.map(({ path, home, id }) => ({ path: posix.join(root, home ?? path), id }));
  const each = sortedUnique(placed.filter(({ path }) => !path.startsWith('../')).map(filePrint));
  return each.length > MAX_PRINTS ? { count: each.length, digest: digestOf(each) } : { each };
}

/** Those of `paths` that have a print of their own. */
export function printedPaths(prints: FilePrints, paths: readonly string[]): string[] {
  const known = new Set('each' in prints ? prints.each.map((print) => print.slice(0, PATH_LENGTH)) : []);
  return known.size === 0 ? [] : paths.filter((path) => known.has(pathPrint(path)));
}

/** The files that are no longer as they were printed, relative to `root`. Those that cannot be named are described. */
export function changedSince(prints: FilePrints, head: Head, root: string): string[] {
  const ids = new Map(head.files.map(({ path, id }) => [path, id]));
  const printNow = (path: string): string => filePrint({ path, id: ids.get(path) ?? null });

  if ('digest' in prints) {
    const isSame = digestOf(head.changed.map(printNow)) === prints.digest;
    return isSame ? [] : [`some of its ${prints.count} files`];
  }

  const candidates = printedPaths(prints, sortedUnique([...ids.keys(), ...head.changed]));
  const named: string[] = [];
  let unnamed = 0;

  for (const print of prints.each) {
    // Two paths can share a print. The file is unchanged if either of them fits.
    const paths = candidates.filter((path) => print.startsWith(pathPrint(path)));
    if (paths.some((path) => printNow(path) === print)) continue;

    if (paths.length > 0) named.push(...paths.map((path) => posix.relative(`/${root}`, `/${path}`)));
    else if (!print.endsWith(ABSENT)) unnamed += 1;
  }

  const gone = unnamed > 0 ? [count(unnamed, 'file that is gone', 'files that are gone')] : [];
  return [...sortedUnique(named), ...gone];
}
