import { groupBy } from '../../../base/group-by.js';
import { count } from '../../../base/text.js';
import type { ChangedCheck } from '../change.js';
import type { Census } from './census.js';
import type { Mark } from './languages.js';
import type { Moves, TestFile } from './moves.js';

/** `marks`, less one for each of `allowed`. */
function beyond(marks: readonly Mark[], allowed: readonly Mark[]): Mark[] {
  const left = groupBy(allowed, (mark) => mark);
  return marks.filter((mark) => !left.get(mark)?.pop());
}

/**
 * A test that we could follow is compared with its earlier self, so a skip that moves to another test counts, and
 * one that moves with its test does not. The other marks are compared by their number.
 */
function addedMarks(before: Census | undefined, after: Census, moves: Moves): Mark[] {
  const onOldTests: Mark[][] = [];
  const elsewhere = [after.groupMarks];
  const origins = new Set([before]);

  for (const test of after.tests) {
    const predecessor = moves.predecessors.get(test);
    if (predecessor) {
      onOldTests.push(beyond(test.marks, predecessor.test.marks));
      origins.add(predecessor.file.before);
    } else {
      elsewhere.push(test.marks);
    }
  }

  const unfollowed = before?.tests.filter((test) => !moves.successors.has(test)) ?? [];
  const allowed = [
    ...unfollowed.flatMap(({ marks }) => marks),
    ...[...origins].flatMap((origin) => origin?.groupMarks ?? []),
  ];
  const added = [...onOldTests.flat(), ...beyond(elsewhere.flat(), allowed)];

  const isAllNew = !before && onOldTests.length === 0;
  return isAllNew ? added.filter((mark) => !mark.ordinaryWhenNew) : added;
}

/** One check for the skips that a file gained, and one for its focus marks. `before` may be from its earlier path. */
export function markChecks({ path, after }: TestFile, before: Census | undefined, moves: Moves): ChangedCheck[] {
  if (!after) return [];

  const byKind = groupBy(addedMarks(before, after, moves), ({ kind }) => kind);
  return Array.from(byKind, ([kind, marks]) => {
    const labels = [...new Set(marks)].slice(0, 3).map(({ label }) => `\`${label}\``);
    const amount = count(marks.length, kind === 'skip-added' ? 'skip mark' : 'focus mark');
    return { path, kind, detail: `${amount} added: ${labels.join(', ')}` };
  });
}
