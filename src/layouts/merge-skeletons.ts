// A three-way merge of lines. A skeleton is a file's lines, with a token in place of each that is merged by other rules.
import { diff3Merge } from 'node-diff3';

/** Comparing lines is quadratic. */
export const MAX_COMPARED_LINES = 5000;

/** Lines that both sides changed, each in its own way. */
export interface Clash {
  base: string[];
  ours: string[];
  theirs: string[];
  /** Where it starts in our version, counted from 1. */
  line: number;
}

/** Merged lines, or a clash. */
export type Region = string[] | Clash;

const isSame = (a: string[], b: string[]): boolean =>
  a.length === b.length && a.every((line, index) => line === b[index]);

// The library looks lines up in a plain object, where `constructor` would be found. A leading space prevents that.
const pad = (lines: string[]): string[] => lines.map((line) => ` ${line}`);
const unpad = (lines: string[] = []): string[] => lines.map((line) => line.slice(1));

/** Undefined when both sides changed a file that is too long to compare. */
export function mergeSkeletons(base: string[], ours: string[], theirs: string[]): Region[] | undefined {
  if (isSame(ours, base)) return [theirs];
  if (isSame(theirs, base) || isSame(theirs, ours)) return [ours];
  if (Math.max(base.length, ours.length, theirs.length) > MAX_COMPARED_LINES) return undefined;

  return diff3Merge(pad(ours), pad(base), pad(theirs)).map(({ ok, conflict }) => {
    if (!conflict) return unpad(ok);
    return { base: unpad(conflict.o), ours: unpad(conflict.a), theirs: unpad(conflict.b), line: conflict.aIndex + 1 };
  });
}
