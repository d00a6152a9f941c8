import { describe, expect, test } from 'vitest';
import { withDefaults } from '../../../src/base/config.js';
import { memoryFiles, withEdits } from '../../../src/base/files.js';
import { ResearchBoard } from '../../../src/engine/research-board/research-board.js';
import { recall } from '../../../src/memory/recall.js';
import { planRetroSeed } from '../../../src/memory/retro-seed.js';
import { searchMemory } from '../../../src/memory/search/search.js';
import { workspace } from '../../support/workspace.js';
import { epicText, settingsOf } from '../fixtures.js';

const treeOf = (bodies) =>
  Object.fromEntries(bodies.map((body, index) => [`ai/epics/epic-${index + 1}/epic-${index + 1}.md`, epicText(body)]));

async function memoryOf(...bodies) {
  const files = memoryFiles(treeOf(bodies));
  return withEdits(files, (await planRetroSeed(files, settingsOf())).edits);
}

const found = async (files, query) =>
  (await searchMemory(files, 'ai/memory', { query })).hits.map(({ epicId }) => epicId);
const recalled = (files, purpose, changed = []) =>
  recall(files, withDefaults(), `# Story\n## Purpose\n${purpose}`, changed);

describe('an alternative that is shown alone', () => {
  const padding = 'It would also need a plugin. '.repeat(30);
  const BODY = `## Decisions\n**Decision:** Print labels at night.\n**Alternative:** Stream parcel barcodes to the courier: flaky. ${padding}`;

  test('opens with its verdict and keeps its winner in search', async () => {
    const project = workspace(treeOf([BODY]));
    await project.run(['retro-seed']);

    expect((await project.run(['search', 'barcodes'])).stdout).toMatch(
      /\n {2}Rejected: Stream parcel barcodes to the courier: flaky\..*… Rejected in favour of: Print labels at night\.\n/,
    );
    expect(JSON.parse((await project.run(['search', 'barcodes', '--json'])).stdout)).toMatchObject([
      { verdict: 'rejected' },
    ]);
  });

  test.each([
    [
      `**Decision:** Print at night.\n**Alternative:** Stream barcodes. ${padding} **Rejected because:** couriers lose them.`,
      /Stream barcodes\..*… Rejected because: couriers lose them\. Rejected in favour of: Print at night\.$/,
    ],
    [
      `**Decision:** Print ${'all the labels and '.repeat(30)}go.\n**Why:** it is quiet.\n**Alternative:** Barcodes.`,
      /Barcodes\. Rejected in favour of: Print all.*… Why that won: it is quiet\.$/,
    ],
  ])('keeps its reason when it is cut short (%#)', async (record, expected) => {
    const project = workspace(treeOf([`## Decisions\n${record}`]));
    await project.run(['retro-seed']);

    const [, line] = (await project.run(['search', 'barcodes'])).stdout.split('\n');
    expect(line).toMatch(expected);
    expect(line.trim().length).toBeLessThanOrEqual(320);
  });

  test.each([
    [BODY.replaceAll('plugin', 'parcel'), /^Rejected: Stream.*Print labels at night\.$/, /^Rejected in EPIC-0001/],
    ['## Options Considered\n- Stream parcel barcodes to the courier', /^Only considered: /, /^Only considered in/],
  ])('is not called settled on the board', async (body, claim, reuse) => {
    const board = new ResearchBoard();
    for (const entry of await recalled(await memoryOf(body), 'Stream each parcel barcode to the courier.'))
      board.recall(entry);

    expect(board.entries).toMatchObject([{ claim: expect.stringMatching(claim), reuse: expect.stringMatching(reuse) }]);
  });

  test('does not stand in for the decision when the query names the winner', async () => {
    const { hits } = await searchMemory(await memoryOf(BODY), 'ai/memory', {
      query: 'labels at night',
      allLines: true,
    });
    expect(hits.map(({ text }) => text)).toEqual(['Print labels at night.']);
  });
});

test('a long summary that has each word somewhere ranks below a record that has them together', async () => {
  const scattered = ['refund', 'coupon', 'expiry'].flatMap((word) =>
    Array.from({ length: 30 }, (_, index) => `- Log each ${word} on shelf ${index}.`),
  );
  const files = await memoryOf(
    '## Decisions\n- A refund restores a coupon and its expiry.',
    `## Decisions\n${scattered.join('\n')}`,
  );

  expect((await found(files, 'refund coupon expiry'))[0]).toBe('EPIC-0001');
});

test.each(['erase drafts', 'apagar drafts', 'stale'])(
  '"%s" finds a line that says it in other words',
  async (query) => {
    const files = await memoryOf(
      '## Decisions\n- Delete them with `purgeStaleDrafts`.',
      '## Decisions\n- Print drafts.',
    );
    expect((await found(files, query))[0]).toBe('EPIC-0001');
  },
);

test('a query that matches nothing well finds nothing', async () => {
  const files = await memoryOf('## Decisions\n- Roll back a failed import.', '## Decisions\n- Import at night.');

  expect(await found(files, 'import tariffs on Peruvian coffee beans')).toEqual([]);
  expect(await found(files, 'what did we decide to use for a failed import?')).toEqual(['EPIC-0001', 'EPIC-0002']);
});

test.each([
  [
    '在庫は決済の開始時に予約する。カート放棄が多いため。',
    '決済の開始時に在庫を予約して、期限後に解放する。',
    'レビューを日付順に表示する。',
  ],
  ['结账时预留库存，因为购物车经常被放弃。', '用户结账时为每本书预留库存。', '按日期排序书评。'],
])('a language without spaces is recalled and searched: %s', async (decision, related, unrelated) => {
  const files = await memoryOf(`## Decisions\n- ${decision}`);

  expect(await recalled(files, related)).toHaveLength(1);
  expect(await recalled(files, unrelated)).toEqual([]);
  expect(await found(files, related.slice(0, 8))).toEqual(['EPIC-0001']);
});

test.each([
  ['Speed up `src/cart/total.ts`.', [], 1],
  ['Speed up total.ts.', [], 1],
  ['Speed up the page.', ['src/cart/total.ts'], 1],
  ['Speed up `src/order/total.ts`.', [], 0],
  ['Speed up index.ts.', ['src/order/index.ts'], 0],
])('%s with the changes %j recalls %i by file', async (purpose, changed, amount) => {
  const files = await memoryOf('## Decisions\n- Round once, in `cart/total.ts`, which `index.ts` exports.');
  expect(await recalled(files, purpose, changed)).toHaveLength(amount);
});

test.each([
  ['nightly', undefined],
  ['nightly labels', undefined],
  ['labels on demand', 'rejected'],
])(
  "a decision's title finds the decision, and an alternative's words find the alternative: %s",
  async (query, verdict) => {
    const files = await memoryOf(
      [
        '## Decisions',
        '### Nightly labels',
        '- Decision: The printer works through the whole queue once the warehouse has closed, and sorts it by courier.',
        '- Rationale: The packers lose no time at the printer, and each courier finds one pile in the morning.',
        '- Rejected alternative: Labels on demand.',
      ].join('\n'),
    );
    const { hits } = await searchMemory(files, 'ai/memory', { query });

    expect(hits.map((hit) => hit.verdict)).toEqual([verdict]);
  },
);
