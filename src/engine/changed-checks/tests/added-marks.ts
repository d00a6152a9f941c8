import { groupBy } from '../../../base/group-by.js';
import { count } from '../../../base/text.js';
import type { ChangedCheck } from '../change.js';
import type { Census } from './census.js';
import type { SkipMark } from './languages.js';
import type { Moves, TestFile } from './moves.js';

type Tally = Map<SkipMark, number>;

function tallyOf(marks: readonly SkipMark[]): Tally {
  return new Map(
    Array.from(
      groupBy(marks, (mark) => mark),
      ([mark, same]) => [mark, same.length],
    ),
  );
}

function sum(tallies: readonly Tally[]): Tally {
  const total: Tally = new Map();
  for (const [mark, amount] of tallies.flatMap((tally) => [...tally])) total.set(mark, (total.get(mark) ?? 0) + amount);
  return total;
}

function beyond(found: Tally, allowed: Tally): Tally {
  const differences = Array.from(found, ([mark, amount]) => [mark, amount - (allowed.get(mark) ?? 0)] as const);
  return new Map(differences.filter(([, amount]) => amount > 0));
}

/**
 * A test that we could follow is compared with its earlier self, so a skip that moves to another test counts, and
 * one that moves with its test does not. The other marks are compared by their number.
 */
function addedMarks(before: Census | undefined, after: Census, moves: Moves): [SkipMark, number][] {
  const onOldTests: Tally[] = [];
  const elsewhere = [after.groupMarks];
  const origins = new Set([before]);

  for (const test of after.tests) {
    const predecessor = moves.predecessors.get(test);
    if (predecessor) {
      onOldTests.push(beyond(tallyOf(test.marks), tallyOf(predecessor.test.marks)));
      origins.add(predecessor.file.before);
    } else {
      elsewhere.push(tallyOf(test.marks));
    }
  }

  const unfollowed = before?.tests.filter((test) => !moves.successors.has(test)) ?? [];
  const allowed = sum([
    ...unfollowed.map(({ marks }) => tallyOf(marks)),
    ...[...origins].flatMap((origin) => origin?.groupMarks ?? []),
  ]);
  const added = [...sum([...onOldTests, beyond(sum(elsewhere), allowed)])];

  const isAllNew = !before && onOldTests.length === 0;
  return isAllNew ? added.filter(([mark]) => !mark.ordinaryWhenNew) : added;
}

/** One check for the skips that a file gained, and one for its focus marks. `before` may be from its earlier path. */
export function markChecks({ path, after }: TestFile, before: Census | undefined, moves: Moves): ChangedCheck[] {
  if (!after) return [];

  const byKind = groupBy(addedMarks(before, after, moves), ([{ kind }]) => kind);
  return Array.from(byKind, ([kind, marks]) => {
    const labels = marks.slice(0, 3).map(([{ label }]) => `\`${label}\``);
    const total = marks.reduce((subtotal, [, amount]) => subtotal + amount, 0);
    const amount = count(total, kind === 'skip-added' ? 'skip mark' : 'focus mark');
    return { path, kind, detail: `${amount} added: ${labels.join(', ')}` };
  });
}
