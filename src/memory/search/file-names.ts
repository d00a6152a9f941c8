// Tells whether a story and a record speak of the same file.
import { posix } from 'node:path';
import { groupBy } from '../../base/group-by.js';

/** As in `src/cart/total.ts` and `Total.java`. An address on the web is no file of the project. */
const FILE_NAME = /(?<![\w./:@-])(?:[\w.@-]{1,80}\/){0,12}[\w-][\w.-]{0,80}\.[a-z][a-z\d]{0,5}(?![\w/(])/gi;

/** Without a folder, these could be any of many files, or are products and no files at all. */
const ANY_FILE =
  /^(?:(?:index|main|mod|lib|app|utils?|types|config|readme|master|spec|plan|tasks|design|package|__init__|node|next|vue)\.\w+|\w\.\w|story-.*)$/i;

/** A file that more records than this name is part of every change, and says nothing about one story. */
const MAX_RECORDS_OF_A_FILE = 8;

export function filesNamedIn(text: string): string[] {
  const names = text.replace(/\]\([^()]*\)/g, ']').match(FILE_NAME) ?? [];
  return names.map((name) => name.replace(/^(?:\.\.?\/)+/, ''));
}

/** `cart/total.ts` is `src/cart/total.ts`, and is not `src/order/total.ts`. */
function isSameFile(a: string, b: string): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  return !ANY_FILE.test(shorter) && `/${longer}`.endsWith(`/${shorter}`);
}

/** Whether a record's files include one of the story's. `ofRecords` has the files of every record. */
export function fileMatcher(
  ofStory: readonly string[],
  ofRecords: readonly (readonly string[])[],
): (files: readonly string[]) => boolean {
  const wanted = groupBy(ofStory, (path) => posix.basename(path));
  const mentions = groupBy(
    ofRecords.flatMap((files) => [...new Set(files)]),
    (path) => path,
  );

  const isWanted = (path: string): boolean =>
    (mentions.get(path)?.length ?? 0) <= MAX_RECORDS_OF_A_FILE &&
    (wanted.get(posix.basename(path)) ?? []).some((other) => isSameFile(path, other));
  return (files) => files.some(isWanted);
}
