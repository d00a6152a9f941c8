import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode } from '../../src/base/encoding.js';
import { mergeTracker } from '../../src/layouts/tracker/merge.js';
import { LEGACY_COLUMNS, masterText } from '../support/tracker-fixtures.js';
import { MASTER } from './gate-of.js';

function merge(...versions) {
  const [base, ours, theirs] = versions.map((version) =>
    Buffer.from(Array.isArray(version) ? masterText(version) : version),
  );
  const { bytes, conflicts } = mergeTracker({ path: MASTER, base, ours, theirs });
  return bytes ? Buffer.from(bytes).toString() : conflicts.map(({ message }) => message);
}

const [A, B, C, D] = ['01', '02', '03', '04'].map((step) => ({ step }));
const done = (row) => ({ ...row, status: '✅ DONE' });

test('ten parallel stories on adjacent rows all land, in any order', () => {
  const steps = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  const withDone = (finished) => masterText(steps.map((step) => (finished.includes(step) ? done({}) : {})));
  fc.assert(
    fc.property(fc.shuffledSubarray(steps, { minLength: 10 }), (order) => {
      const main = order.reduce((theirs, step) => merge(withDone([]), withDone([step]), theirs), withDone([]));
      expect(main).toBe(withDone(steps));
    }),
    { numRuns: 10 },
  );
});

test.each([
  [
    'different cells of one row',
    [A, B],
    [done(A), B],
    [{ ...A, deliverable: 'x \\| y' }, B],
    [done({ ...A, deliverable: 'x \\| y' }), B],
  ],
  ['the same edit on both sides', [A, B], [done(A), B], [done(A), done(B)], [done(A), done(B)]],
  ['rows added at one place', [A, B], [A, B, D], [A, B, C], [A, B, C, D]],
  ['one row added by both', [A], [done(A), B], [A, B, C], [done(A), B, C]],
  ['a removed row beside an edit', [A, B, C], [A, done(B), C], [B, C], [done(B), C]],
  ['neighbours removed by each side', [A, B, C], [A, C], [A, B], [A]],
  ['an edit of a row that moved', [A, B, C], [done(A), B, C], [B, C, A], [B, C, done(A)]],
  [
    'an edit of a row that was archived',
    [A, B],
    [done(A), B],
    [{ ...A, spec: 'archive/story-01.md' }, B],
    [done({ ...A, spec: 'archive/story-01.md' }), B],
  ],
  [
    'an edit of a row that was renumbered',
    [A],
    [done(A)],
    [
      { ...A, spec: 'new.md' },
      { ...B, spec: 'story-01.md' },
    ],
    [{ ...A, spec: 'new.md' }, done({ ...B, spec: 'story-01.md' })],
  ],
])('merges %s', (_, base, ours, theirs, expected) => expect(merge(base, ours, theirs)).toBe(masterText(expected)));

test('merges text around the table', () => {
  const theirs = masterText([A], { after: '\nA note.\n' });
  expect(merge([A], masterText([done(A), B], { title: 'Books' }), theirs)).toBe(
    masterText([done(A), B], { title: 'Books', after: '\nA note.\n' }),
  );
});

test('merges a line that is named like a property of every object', () => {
  const after = '\nconstructor\n__proto__\n';
  expect(merge([A], masterText([A], { after }), [A, B])).toBe(masterText([A, B], { after }));
});

test('keeps an edit when the other side only realigned the table', () => {
  const realigned = masterText([A, B]).replaceAll(' |', '   |');
  expect(merge([A, B], [done(A), B], realigned)).toMatch(/Status {3}\|.*\n.*\n\| 01 .*✅ DONE.*\n\| 02 {3}\|/);
});

test('keeps the encoding and the line endings', () => {
  const saved = (rows) => encode({ text: masterText(rows).replaceAll('\n', '\r\n'), encoding: 'utf-16le' });
  const { bytes } = mergeTracker({
    path: MASTER,
    base: saved([A, B]),
    ours: saved([done(A), B]),
    theirs: saved([A, done(B)]),
  });
  expect(bytes).toEqual(saved([done(A), done(B)]));
});

const legacy = (rows) => masterText(rows, { columns: LEGACY_COLUMNS });

test.each([
  ['Step 01 has two new values for status: "✅ DONE" and "BLOCKED"', [A], [done(A)], [{ status: 'BLOCKED' }]],
  ['Step 02 was changed on one side and removed on the other', [A, B], [A, done(B)], [A]],
  ['Step 02 was added on both sides, differently', [A], [A, B], [A, done(B)]],
  ['Each side has its own step 02', [A], [A, { spec: 'ours.md' }], [A, { spec: 'theirs.md' }]],
  [
    'Both sides changed the same text outside the rows',
    [A],
    masterText([A], { title: 'X' }),
    masterText([A], { title: 'Y' }),
  ],
  ['Step 01 was changed on one side, and given other columns on the other', legacy([A]), legacy([done(A)]), [A]],
  ['Step 02 does not fit its table as the other side changed it', legacy([A]), legacy([A, B]), [A]],
  ['A version cannot be read: the file has merge-conflict markers', [A], '<<<<<<< HEAD', [done(A)]],
])('names the conflict: %s', (message, base, ours, theirs) => expect(merge(base, ours, theirs)).toEqual([message]));
