import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { planMerger } from '../../src/layouts/layouts.js';
import { masterText, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import { gateOf, MASTER } from './gate-of.js';

const SRC = fileURLToPath(new URL('../../src/', import.meta.url));
const SOURCES = readdirSync(SRC, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts'))
  .map((path) => ({ path, text: readFileSync(SRC + path, 'utf8') }));

test.each([
  ["the name of a tracker's file", /MASTER/, []],
  ["a tracker's cells or columns", /\b(?:Step|Plan|Status|Deliverable|Depends|Spec)`? (?:cell|column)/, []],
  ["a tracker's types", /\bTracker(?:Row|Table)\b/, []],
  [
    "the tracker layout's modules",
    /['"][./]+(?:layouts\/)?tracker\//,
    [
      'layouts/help.ts',
      'layouts/layouts.ts',
      'layouts/planning.ts',
      'layouts/choose.ts',
      'layouts/no-plan.ts',
      'layouts/mixed-plans.ts',
    ],
  ],
  // These read markdown tables of their own, which are not trackers.
  [
    'the cells of a row',
    /\.cells\b|\{ cells\b/,
    ['markdown/', 'memory/extract/', 'handoff/statements.ts', 'plan/story-file/acceptance-items.ts'],
  ],
])('only the tracker layout and setup know %s', (_, pattern, alsoAllowed) => {
  const allowed = ['layouts/tracker/', 'setup/', ...alsoAllowed];
  const knowing = SOURCES.filter(({ text }) => pattern.test(text)).map(({ path }) => path);

  expect(knowing, 'the pattern must still match something').not.toEqual([]);
  expect(knowing.filter((path) => !allowed.some((start) => path.startsWith(start)))).toEqual([]);
});

test.each([
  ['converge', {}],
  ['none', { status: 'DONE' }],
  ['edit', { status: 'BLOCKED' }],
  ['approve-plan', { plan: 'PLAN DRAFT' }],
  ['follow-pull-request', { status: 'IN PR' }],
])("the gate's next action %s is data, whose advice names no command", async (kind, row) => {
  const { next, result } = await gateOf([row]);

  expect(next).toMatchObject({ kind, story: { epic: 'shop', step: '01', selector: '01' } });
  expect('advice' in next).toBe(result.decision === 'rejected');
  expect(next.advice ?? '').not.toMatch(/epicycle |\/epic-/);
});

test('the merger joins edits of adjacent rows of a tracker', async () => {
  const version = (...statuses) => Buffer.from(masterText(statuses.map((status) => ({ status }))));
  const versions = { base: version('TODO', 'TODO'), ours: version('DONE', 'TODO'), theirs: version('TODO', 'DONE') };

  const { bytes } = await planMerger({ 'trackers-dir': TRACKERS_DIR })(MASTER, async () => versions);
  expect(Buffer.from(bytes)).toEqual(version('DONE', 'DONE'));
});

test.each([`${TRACKERS_DIR}/shop/story-01.md`, `${TRACKERS_DIR}/shop/old/MASTER.md`, 'docs/shop/MASTER.md'])(
  'the merger leaves %s to git, and does not read it',
  async (path) => {
    const read = vi.fn();

    expect(await planMerger({ 'trackers-dir': TRACKERS_DIR })(path, read)).toBeUndefined();
    expect(read).not.toHaveBeenCalled();
  },
);
