import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withDefaults } from '../../../src/base/config.js';
import { diskFiles } from '../../../src/base/disk-files.js';
import { memoryFiles } from '../../../src/base/files.js';
import { recall } from '../../../src/memory/recall.js';
import { searchMemory } from '../../../src/memory/search/search.js';
import { PROJECT } from '../../support/built.js';
import { workspace } from '../../support/workspace.js';
import { entryText, INDEX, indexText } from '../fixtures.js';

const summary = (id, frontMatter, decisions) => [
  `ai/memory/epic-${id}-summary.md`,
  `---\n${frontMatter}\n---\n# Memory: EPIC-${id} — Title ${id}\n\n## Why this epic existed\n\nThe shop was slow.\n\n## Decisions taken (with why)\n\n${decisions}\n`,
];
const TREE = Object.fromEntries([
  summary(
    '0001',
    'tags: [data]\nrules-affected: [Rule 14]\nadrs-referenced: [ADR-0012]',
    '- Cache the catalogue.\n- Migração sem parada. **Why:** The shop never closes.',
  ),
  summary(
    '0002',
    'tags:\n  - data\n  - ui\nrules-affected:\n  - Rule-14\ncapabilities-affected: [shop.cart]\npatterns-introduced: [write-through-cache]',
    '1. Caching carts, with retries.',
  ),
  summary('0003', 'tags: []', '- Cache nothing.'),
  summary('0004', 'tags: []', '- Cache secrets.'),
  [
    INDEX,
    indexText(
      entryText('0001'),
      entryText('0002'),
      entryText('0003', '    archived: true\n'),
      entryText('0004', '    indexable: false\n'),
      entryText('0005'),
    ),
  ],
]);

test.each([
  [{ query: 'cached carts' }, ['0002', '0001']],
  [{ query: 'MIGRACAO' }, ['0001']],
  [{ query: 'retry' }, ['0002']],
  [{ query: 'cached carts', limit: 1 }, ['0002']],
  [{ query: 'nothing secrets' }, []],
  [{ query: 'nothing secrets', includeArchived: true }, ['0003']],
  [{ query: 'decisions existed' }, []],
  [{ query: '(.*' }, []],
  [{}, ['0001', '0002']],
  [{ byRule: '14' }, ['0001', '0002']],
  [{ byRule: 'Rule-14', byTag: 'UI' }, ['0002']],
  [{ byRule: 'Rule 1' }, []],
  [{ byAdr: '12' }, ['0001']],
  [{ byCapability: 'shop.cart' }, ['0002']],
  [{ byPattern: 'write-through' }, ['0002']],
  [{ byEpic: '1', query: 'cache' }, ['0001']],
  [{ byEpic: '4' }, []],
])('%j finds %j', async (options, ids) => {
  const { hits } = await searchMemory(memoryFiles(TREE), 'ai/memory', options);
  expect(hits.map(({ epicId }) => epicId.slice(5))).toEqual(ids);
  for (const { path, line, text } of hits) expect(TREE[path].split('\n')[line - 1]).toContain(text);
});

describe('the command', () => {
  test('shows the epic, its best line and where that is, and warns of a missing file', async () => {
    expect(await workspace(TREE).run(['search', 'shop', 'closes', '--limit', '1'])).toMatchObject({
      exitCode: 0,
      stdout:
        'EPIC-0001  Title 0001\n  Migração sem parada. Why: The shop never closes.\n  ai/memory/epic-0001-summary.md:15\n',
      stderr: 'warning: the index lists EPIC-0005, but ai/memory/epic-0005-summary.md is missing\n',
    });
  });

  test('gives every matching line with --format full', async () => {
    const { stdout } = await workspace(TREE).run(['search', 'shop', '--by-epic', '1', '--format', 'full', '--json']);
    const hit = { epicId: 'EPIC-0001', title: 'Title 0001', path: 'ai/memory/epic-0001-summary.md' };
    expect(JSON.parse(stdout)).toEqual([
      { ...hit, line: 15, text: 'Migração sem parada. **Why:** The shop never closes.' },
      { ...hit, line: 10, text: 'The shop was slow.' },
    ]);
  });

  test('exits 0 with no hits, and 1 with no index', async () => {
    expect(await workspace(TREE).run(['search', 'zebra', '--json'])).toMatchObject({ exitCode: 0, stdout: '[]\n' });
    expect(await workspace(TREE).run(['search', 'x', '--out-dir', 'other'])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/^INDEX_NOT_FOUND/),
    });
  });
});

describe('recall', () => {
  const example = diskFiles(join(PROJECT, 'examples/bookshop'));
  const story = (purpose, log = '') => `# Story\n\n## Purpose\n\n${purpose}\n\n## Progress Log\n\n${log}\n`;
  const ROUNDING = 'A coupon takes a percentage off the cart total. The discount is rounded to whole cents.';

  test('brings the decisions and rejected alternatives that bear on a story', async () => {
    const recalled = await recall(example, withDefaults(), story(ROUNDING));
    expect(new Set(recalled.map(({ epicId }) => epicId))).toEqual(new Set(['EPIC-0001']));
    expect(recalled.map(({ text }) => text).join('\n')).toMatch(
      /Round a percentage discount.*Rounding the discount on each line|Rounding the discount on each line.*Round a percentage/s,
    );
  });

  test('brings nothing for an unrelated story, whatever its log says, or without memory', async () => {
    expect(
      await recall(
        example,
        withDefaults(),
        story('Shoppers can sort reviews of a book by date, in either order.', ROUNDING),
      ),
    ).toEqual([]);
    expect(await recall(memoryFiles({}), withDefaults(), story(ROUNDING))).toEqual([]);
  });
});

test.each([
  [['--by-tag', 'ui', '--by-tag', 'data'], ['EPIC-0002']],
  [['--by-rule', '99', '--by-rule', '14'], []],
  [['--by-epic', '1', '--by-epic', '2'], []],
])('a repeated filter narrows twice: %j', async (flags, ids) => {
  const { stdout } = await workspace(TREE).run(['search', ...flags, '--json']);
  expect(JSON.parse(stdout).map(({ epicId }) => epicId)).toEqual(ids);
});
