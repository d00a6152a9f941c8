import { expect, test } from 'vitest';
import { withDefaults } from '../../src/base/config.js';
import { conflictMerger } from '../../src/layouts/layouts.js';

const BASE = '# Vouchers\n\n## Scope\nOne code.\n\n## Plan Review Log\n- First\n';
const WORK = '\n## Review Log\n- Approved\n';

async function merged(ours: string, theirs: string, path = 'agent_coordination/epics/shop/story-01.md') {
  const versions = { base: Buffer.from(BASE), ours: Buffer.from(ours), theirs: Buffer.from(theirs) };
  const result = await conflictMerger(withDefaults())(path, async () => versions);
  return result && Buffer.from(result.bytes).toString();
}

test('a new entry of the plan stays in its own log, above the sections that the work added', async () => {
  const revised = `${BASE.replace('One code', 'Two codes')}- Second\n`;

  expect(await merged(BASE + WORK, revised)).toBe(revised + WORK);
  expect(await merged(revised, BASE + WORK, '.epicycle/stories/shop/1.md')).toBe(revised + WORK);
  expect(await merged(BASE + WORK, revised, 'docs/vouchers.md')).toBeUndefined();
});

test.each([
  ['both sides change one line', BASE.replace('One', 'Two') + WORK, BASE.replace('One', 'Three')],
  ['both sides add one section', BASE + WORK, BASE + WORK.replace('Approved', 'Rejected')],
  ['one side removes what the other changed', BASE.replace('One', 'Two') + WORK, BASE.replace(/## Scope\n.*\n\n/, '')],
])('it is left to git when %s', async (_, ours, theirs) => {
  expect(await merged(ours, theirs)).toBeUndefined();
  expect(await merged(theirs, ours)).toBeUndefined();
});
