import { expect, test } from 'vitest';
import { mergeLines } from '../../src/layouts/journalled/merge-lines.js';

function merged(path, base, ours, theirs) {
  const versions = { base: Buffer.from(base), ours: Buffer.from(ours), theirs: Buffer.from(theirs) };
  const { bytes, conflicts } = mergeLines(path, versions);
  return bytes ? Buffer.from(bytes).toString() : conflicts.map(({ message }) => message);
}

const tasks = (boxes, more = '') =>
  `\uFEFF# Tasks\r\n- [${boxes[0]}] 1. Cart\r\n  - [${boxes[1]}]* Test it\r\n  - [${boxes[2]}]* Test it\r\n${more}`;
const sprint = (day, first, second) =>
  `last_updated: 2026-03-0${day}\ndevelopment_status:\n  1-1-cart: ${first} # first\n  1-2-pay: ${second}\n`;

test('boxes on adjacent lines are merged, with a task that one side added, and no other byte changes', () => {
  const added = '- [x] 2. Pay\r\n';
  expect(merged('tasks.md', tasks('   '), tasks('x x'), tasks(' - ', added))).toBe(tasks('x-x', added));
});

test('keys on adjacent lines are merged, and the later time is kept', () => {
  const [base, ours, theirs] = [
    sprint(1, 'backlog', 'backlog'),
    sprint(3, 'done', 'backlog'),
    sprint(2, 'backlog', 'review'),
  ];
  expect(merged('sprint-status.yaml', base, ours, theirs)).toBe(sprint(3, 'done', 'review'));
});

test('two different states of one line are a conflict that quotes it', () => {
  const [base, ours, theirs] = ['backlog', 'done', 'review'].map((status) => sprint(1, 'done', status));
  expect(merged('sprint-status.yaml', base, ours, theirs)).toEqual(['Both sides changed "1-2-pay: backlog"']);
});

test('a tick is not carried over to a task that the other side reworded', () => {
  const reworded = tasks('   ').replace('Cart', 'Cart and coupons');
  expect(merged('tasks.md', tasks('   '), tasks('x  '), reworded)).toEqual(['Both sides changed "- [ ] 1. Cart"']);
});

test('two different rewordings are a conflict', () => {
  const [ours, theirs] = ['Basket', 'Trolley'].map((word) => tasks('   ').replace('Cart', word));
  expect(merged('tasks.md', tasks('   '), ours, theirs)).toEqual(['Both sides changed the same text']);
});

test('a last line that is the name of a built-in property is text like any other', () => {
  const text = (first, middle) => `${first}\n\nKept\n\n${middle}\n\nconstructor`;

  expect(merged('tasks.md', text('A', 'B'), text('A2', 'B'), text('A', 'B2'))).toBe(text('A2', 'B2'));
});
