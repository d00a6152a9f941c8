// A three-way merge of MASTER.md. Git takes edits of adjacent lines for a conflict, and parallel stories always make those.
// So each row stands in the text as a token that its edits do not change; the text and the rows are merged apart.

import { type DecodedText, decode, encode } from '../../base/encoding.js';
import { isFileFault } from '../../base/errors.js';
import type { FileMerge, FileVersions } from '../../base/file-merge.js';
import { sameBytes } from '../../base/same-bytes.js';
import { type Clash, MAX_COMPARED_LINES, mergeSkeletons } from '../merge-skeletons.js';
import { mergeRow, type RowVersion } from './merge-rows.js';
import { trackerProblems } from './problems.js';
import { parseTracker, type Tracker } from './tracker.js';

export interface TrackerVersions extends FileVersions {
  path: string;
}

export interface MergeConflict {
  /** The row's Step. Undefined for a conflict outside the rows. */
  step: string | undefined;
  /** In our version, where there is one. */
  line: number | undefined;
  message: string;
}

export interface TrackerMerge extends FileMerge {
  conflicts: MergeConflict[];
}

interface Row extends RowVersion {
  step: string;
  line: number;
}

interface Side extends Pick<DecodedText, 'encoding'> {
  tracker: Tracker;
  eol: string;
  /** The lines, with a token in place of each row. */
  skeleton: string[];
  rows: Map<string, Row>;
}

/** No text file holds a NUL, so no line can be taken for a token. */
const TOKEN = '\0';

function readSide(bytes: Uint8Array, path: string): Side {
  const tracker = parseTracker(bytes, path);
  const { text, encoding } = decode(bytes, path);
  const skeleton = text.split(/\r\n|\r|\n/);

  const rows = new Map<string, Row>();
  const counts = new Map<string, number>();
  for (const { slug, step, line, table } of tracker.stories) {
    // The slug survives renumbering and a move to `archive/`.
    const name = slug || step;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const token = `${TOKEN}${name}${TOKEN}${counts.get(name)}`;
    rows.set(token, { text: skeleton[line - 1] ?? '', titles: table.titles, step, line });
    skeleton[line - 1] = token;
  }

  return { tracker, encoding, eol: /\r\n|\r|\n/.exec(text)?.[0] ?? '\n', skeleton, rows };
}

const conflictAt = (message: string, line?: number, step?: string): MergeConflict => ({ step, line, message });

const hasProse = (lines: readonly string[]): boolean => lines.some((line) => !line.startsWith(TOKEN));

/** The lines that stand for a clash. One that involves more than rows is added to `conflicts`. */
function settleClash({ base, ours, theirs, line }: Clash, conflicts: MergeConflict[]): string[] {
  // Rows added at a table's end, and text added below it, only seem to be in one place.
  const addsRowsAndText = base.length === 0 && hasProse(ours) !== hasProse(theirs);
  if (addsRowsAndText) return hasProse(ours) ? [...theirs, ...ours] : [...ours, ...theirs];

  if ([base, ours, theirs].some(hasProse))
    conflicts.push(conflictAt('Both sides changed the same text outside the rows', line));

  // Rows that both sides added at one place are all kept, theirs first. A row that either side removed is dropped.
  const [before, mine, other] = [new Set(base), new Set(ours), new Set(theirs)];
  return [...new Set([...theirs, ...ours])].filter((row) => !before.has(row) || (mine.has(row) && other.has(row)));
}

function mergedSkeleton(base: Side, ours: Side, theirs: Side, conflicts: MergeConflict[]): string[] {
  const regions = mergeSkeletons(base.skeleton, ours.skeleton, theirs.skeleton);
  if (regions) return regions.flatMap((region) => (Array.isArray(region) ? region : settleClash(region, conflicts)));

  conflicts.push(conflictAt(`Both sides changed more than cells, in a file of over ${MAX_COMPARED_LINES} lines`));
  return ours.skeleton;
}

/** Two edits that are each sound can clash in the result: the same new Step, or a new row under changed columns. */
function checkResult(merged: Tracker, rows: ReadonlyMap<number, Row>, sides: readonly Side[]): MergeConflict[] {
  const found = new Map(merged.stories.map((row) => [row.line, row]));
  const misplaced = [...rows].filter(([line, row]) => found.get(line)?.table.titles.join('|') !== row.titles.join('|'));

  const duplicates = (tracker: Tracker): string[] => {
    const lines = new Set(
      trackerProblems(tracker).flatMap(({ code, line }) => (code === 'DUPLICATE_STEP' ? [line] : [])),
    );
    return tracker.stories.filter(({ line }) => lines.has(line)).map(({ step }) => step);
  };
  const known = new Set(sides.flatMap(({ tracker }) => duplicates(tracker)));

  return [
    ...misplaced.map(([, { step }]) =>
      conflictAt(`Step ${step} does not fit its table as the other side changed it`, undefined, step),
    ),
    ...duplicates(merged)
      .filter((step) => !known.has(step))
      .map((step) => conflictAt(`Each side has its own step ${step}`, undefined, step)),
  ];
}

function mergeSides(base: Side, ours: Side, theirs: Side): TrackerMerge {
  const conflicts: MergeConflict[] = [];
  const skeleton = mergedSkeleton(base, ours, theirs, conflicts);

  const lineOf = new Map(skeleton.map((text, index) => [text, index + 1]));
  const placed = new Map<number, Row>();
  for (const [token, { step }] of new Map([...theirs.rows, ...ours.rows])) {
    const merged = mergeRow(base.rows.get(token), ours.rows.get(token), theirs.rows.get(token));
    const line = lineOf.get(token);
    const refuse = (problem: string): number =>
      conflicts.push(conflictAt(`Step ${step} ${problem}`, ours.rows.get(token)?.line, step));

    if ('conflict' in merged) refuse(merged.conflict);
    else if (merged.row && line) placed.set(line, merged.row);
    else if (merged.row) refuse('was moved on both sides');
  }
  if (conflicts.length > 0) return { bytes: undefined, conflicts };

  const lines: string[] = [];
  const rows = new Map<number, Row>();
  for (const [index, text] of skeleton.entries()) {
    const row = placed.get(index + 1);
    if (row) rows.set(lines.push(row.text), row);
    else if (!text.startsWith(TOKEN)) lines.push(text);
  }

  const pick = <Key extends 'eol' | 'encoding'>(key: Key): Side[Key] => (ours[key] === base[key] ? theirs : ours)[key];
  const bytes = encode({ text: lines.join(pick('eol')), encoding: pick('encoding') });
  const clashes = checkResult(parseTracker(bytes, ours.tracker.path), rows, [ours, theirs]);
  return { bytes: clashes.length > 0 ? undefined : bytes, conflicts: clashes };
}

/** Merges row by row, and cell by cell within a row. Other text merges as it does in git. */
export function mergeTracker({ path, base, ours, theirs }: TrackerVersions): TrackerMerge {
  if (sameBytes(ours, base)) return { bytes: theirs, conflicts: [] };
  if (sameBytes(theirs, base) || sameBytes(theirs, ours)) return { bytes: ours, conflicts: [] };
  try {
    return mergeSides(readSide(base, path), readSide(ours, path), readSide(theirs, path));
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return { bytes: undefined, conflicts: [conflictAt(`A version cannot be read: ${error.message}`)] };
  }
}
