import { describe, expect, test } from 'vitest';
import { encode } from '../../src/base/encoding.js';
import { memoryFiles } from '../../src/base/files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { parseTracker } from '../../src/layouts/tracker/tracker.js';
import { gateStory } from '../../src/plan/gate/gate.js';
import { resolveStory } from '../../src/plan/graph/resolve.js';
import { storyBranch } from '../../src/plan/story-names.js';
import { epicTree, LEGACY_COLUMNS, masterText, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import { FOLDER, gateOf, gateTree, MASTER, outcome, STORY } from './gate-of.js';

const trackerOf = (rows, options) => parseTracker(masterText(rows, options), MASTER);

describe('cells', () => {
  test.each([
    ['DONE', 'DONE'],
    ['🔴 done', 'DONE'],
    ['⚪\uFE0F TODO', 'TODO'],
    ['**🔄 IN PROGRESS**', 'IN PROGRESS'],
    ['`in_review`', 'IN REVIEW'],
    ['🔵 IN PR (#12)', 'IN PR'],
    ['⛔ BLOCKED — until 02 is DONE', 'BLOCKED'],
    [':white_check_mark: DONE', 'DONE'],
    ['~~DONE~~ TODO', 'TODO'],
    ['✅ NOT DONE', undefined],
    ['UNDONE', undefined],
    ['IN PRODUCTION', undefined],
    ['✅', undefined],
  ])('the status %j is %s', (status, expected) => expect(trackerOf([{ status }]).stories[0].status).toBe(expected));

  test.each([
    ['`plan approved` (twice)', 'PLAN APPROVED'],
    ['🟢 PLAN NOT APPROVED', undefined],
  ])('the plan %j is %s', (plan, expected) => expect(trackerOf([{ plan }]).stories[0].plan).toBe(expected));

  test.each([
    ['story-01.md', 'story-01.md', 'story-01'],
    ['`archive/story-01.md` (moved)', 'archive/story-01.md', 'story-01'],
    ['[the story](./story-01.md#scope "Title")', 'story-01.md', 'story-01'],
    ['[`a`](my%20story.md)', 'my story.md', 'my story'],
    ['[a](<my story (2).md>)', 'my story (2).md', 'my story (2)'],
    ['archive\\story-01.md', 'archive/story-01.md', 'story-01'],
  ])('the spec %j is %s', (cell, spec, slug) => {
    const tracker = trackerOf([{ spec: cell }]);
    expect(tracker.stories[0]).toMatchObject({ spec, slug, path: `${FOLDER}/${spec}` });
    expect(storyBranch({ epic: tracker.name, slug: tracker.stories[0].slug })).toBe(
      `shop/${slug.replaceAll(' ', '%20')}`,
    );
  });

  test('an escaped pipe stays in its cell', () => {
    expect(trackerOf([{ deliverable: 'In \\| out' }]).stories[0]).toMatchObject({
      deliverable: 'In | out',
      spec: 'story-01.md',
    });
  });
});

test('rows come from every tracker table, and from no other', () => {
  const after = [
    '\n**Epic ID:** `EPIC-0061`\n',
    '| Risk | Status |\n|---|---|\n| Fraud | DONE |\n',
    '```\n| Step | Status | Spec |\n|---|---|---|\n| 08 | TODO | a.md |\n```\n',
    '| Spec | **status** | STEP |\n|---|---|---|\n| **Later** | | |\n<!-- | c.md | TODO | 09 | -->\n| b.md | DONE | 02 |',
  ].join('\n');
  const tracker = trackerOf([{}], { after });
  expect(tracker.epicId).toBe('EPIC-0061');
  expect(tracker.stories.map(({ step, line, written }) => [step, line, written.plan])).toEqual([
    ['01', 5, '🟢 PLAN APPROVED'],
    ['02', 23, undefined],
  ]);
});

test.each(['utf-8-bom', 'utf-16le', 'utf-16be'])(
  'a %s file with CRLF and non-breaking spaces reads the same',
  (encoding) => {
    const text = masterText([{ status: 'IN\u00A0REVIEW' }], { columns: LEGACY_COLUMNS }).replaceAll('\n', ' \r\n');
    expect(parseTracker(encode({ text, encoding }), MASTER).stories).toMatchObject([
      { step: '01', status: 'IN REVIEW', line: 5 },
    ]);
  },
);

describe('resolving a story', () => {
  const tracker = trackerOf([
    { step: '02', spec: 'archive/story-cart.md' },
    { step: '3' },
    { step: '03' },
    { step: '10a', spec: '7.md' },
    { step: '07' },
  ]);

  test.each([
    ['02', '02'],
    ['archive/story-cart.md', '02'],
    ['2', '02'],
    ['story-cart', '02'],
    [`${FOLDER}/archive/story-cart.md`, '02'],
    ['3', '3'],
    ['03', '03'],
    ['10A', '10a'],
  ])('%j finds step %s', (selector, step) => expect(resolveStory(tracker, selector).step).toBe(step));

  test.each([
    [tracker, '003', 'step 3 (story-3.md, line 6), step 03 (story-03.md, line 7)'],
    [tracker, '7', 'step 07 (story-07.md, line 9), step 10a (7.md, line 8)'],
    [
      trackerOf([{ step: 'a.md' }, { spec: 'a.md' }]),
      'a.md',
      'step a.md (story-a.md.md, line 5), step 02 (a.md, line 6)',
    ],
  ])('an ambiguous selector names each row (%#)', (among, selector, names) => {
    expect(() => resolveStory(among, selector)).toThrow(
      expect.objectContaining({ code: 'AMBIGUOUS_STORY', exitCode: 2, message: expect.stringContaining(names) }),
    );
  });

  test('no match lists the steps and specs, and a row that is cut off', () => {
    const cut = trackerOf([{}], { after: '\n| 02 | PLAN APPROVED | TODO | B | none | b.md |' });
    expect(() => resolveStory(cut, '02')).toThrow(
      expect.objectContaining({
        code: 'STORY_NOT_FOUND',
        fix: expect.stringMatching(/Line 7 .*\n {2}01 {2}story-01.md/),
      }),
    );
  });
});

describe('loading', () => {
  const CONFLICT = '<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main\n';

  test.each([
    [
      'a missing story file',
      [{ story: null }],
      {},
      { code: 'STORY_FILE_NOT_FOUND', exitCode: 2, file: MASTER, line: 5 },
    ],
    [
      'a row without a spec',
      [{ spec: '—', story: null }],
      {},
      { code: 'STORY_FILE_NOT_FOUND', message: 'step 01 names no file' },
    ],
    [
      'a spec above the root',
      [{ spec: '../../../../a.md', story: null }],
      {},
      { code: 'PATH_OUTSIDE_ROOT', file: MASTER, line: 5 },
    ],
    ['an absolute spec', [{ spec: '/srv/a.md', story: null }], {}, { code: 'PATH_OUTSIDE_ROOT' }],
    [
      'a conflict in the tracker',
      [{}],
      { after: CONFLICT },
      { code: 'MERGE_CONFLICT', exitCode: 65, file: MASTER, line: 6 },
    ],
    ['a conflict in the story', [{ story: CONFLICT }], {}, { code: 'MERGE_CONFLICT', file: STORY, line: 1 }],
    [
      'a tracker without the columns',
      [{}],
      { columns: ['Step', 'Status'] },
      { code: 'NO_TRACKER_TABLE', file: MASTER },
    ],
  ])('%s has its own error', async (_, rows, options, error) => {
    await expect(gateOf(rows, options)).rejects.toMatchObject(error);
  });

  test('conflict markers in a code fence are only quoted', async () => {
    expect(outcome(await gateOf([{ story: `\`\`\`\n${CONFLICT}\`\`\`` }]))).toBe('claim');
  });

  test.each(['SHOP', 'shop/', FOLDER])('the epic may be given as %j', async (epic) => {
    expect((await gateTree(epicTree('shop', [{}]), '01', { epic })).result.epic).toBe('shop');
  });

  test.each([
    ['shpo', { code: 'EPIC_NOT_FOUND', exitCode: 2, fix: expect.stringContaining('Did you mean shop?') }],
    ['..', { code: 'EPIC_NOT_FOUND' }],
    ['../../../other', { code: 'PATH_OUTSIDE_ROOT' }],
  ])('the epic %j is refused', async (epic, error) => {
    await expect(gateTree(epicTree('shop', [{}]), '01', { epic })).rejects.toMatchObject(error);
  });

  test('the gate reads only the tracker and the story', async () => {
    const base = memoryFiles({
      ...epicTree('shop', [{ status: 'IN REVIEW', depends: '02, core 01' }, {}]),
      ...epicTree('core', [{}]),
    });
    const read = [];
    const files = { read: (path) => read.push(path) && base.read(path) };
    await gateStory(openPlans(files, { 'trackers-dir': TRACKERS_DIR }), { epic: 'shop', story: '1' });
    expect(read).toEqual([MASTER, STORY]);
  });
});
