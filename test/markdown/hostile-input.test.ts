import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EpicycleError } from '../../src/base/errors.js';
import { memoryFiles } from '../../src/base/files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { parseTracker } from '../../src/layouts/tracker/tracker.js';
import { splitRow } from '../../src/markdown/table-row.js';
import { audit } from '../../src/memory/audit/audit.js';
import { searchMemory } from '../../src/memory/search/search.js';
import { readLog } from '../../src/plan/logs/entries.js';
import { loadBoard } from '../../src/plan/status-board/status-board.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';
import { DECISION, entryText, INDEX, indexText, SUMMARY, settingsOf, summaryOf } from '../memory/fixtures.js';
import { runs } from '../support/seed.js';

const HEADER = '| Step | Status | Depends | Spec |\n|-|-|-|-|\n';
const PIECES = [
  ...[
    '\n',
    '\n\n',
    ' ',
    '  ',
    '\t',
    '*',
    '**',
    '`',
    '```',
    '[',
    '](',
    ')',
    '(',
    '<!--',
    '-->',
    '|',
    '\\',
    ':',
    '- ',
    '> ',
  ],
  ...['\n## Decisions\n', '\n## Alternatives\n', '\n## Hypothesis\n', '\n## Plan Review Log\n', '\n### ', '\n|-|-|\n'],
  ...[
    '**Decision:**',
    '**Rejected:**',
    'Option A',
    '(chosen)',
    'If',
    'Verdict: approve',
    '2026-13-01',
    '1-3',
    '%',
    '\u0301',
  ],
  ...['constructor', '<details>', '{{', '\n---\n'],
];
const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));

const READERS = {
  summarize: (text) => summaryOf(`## Decisions\n${text}`),
  status: (text) =>
    loadBoard(
      openPlans(memoryFiles({ 'e/a/MASTER.md': `${HEADER}| 1 | TODO | | s.md |\n|${text}`, 'e/a/s.md': text }), {
        'trackers-dir': 'e',
      }),
    ),
  search: (text) =>
    searchMemory(memoryFiles({ [INDEX]: indexText(entryText('0007')), [SUMMARY]: text }), 'ai/memory', { query: text }),
  audit: (text) => audit(memoryFiles({ [INDEX]: indexText(entryText('0007')), [SUMMARY]: text }), settingsOf()),
  index: (text) => summaryOf(DECISION, { [INDEX]: indexText(entryText('0001')) + text }),
};

test.each(Object.keys(READERS))('%s answers any text with a result or a named error', async (name) => {
  const property = fc.asyncProperty(noise, async (text) => {
    await READERS[name](text).catch((error) => expect(error).toBeInstanceOf(EpicycleError));
  });
  await fc.assert(property, runs(100));
});

test.each([
  ['MEMORY_SUMMARY_TOO_LONG', () => summaryOf(`## Alternatives\n${'- a\n'.repeat(5001)}`)],
  ['BAD_INDEX', () => summaryOf(DECISION, { [INDEX]: `${indexText()}#${'x'.repeat(1024 * 1024)}` })],
  ['BAD_INDEX', () => summaryOf(DECISION, { [INDEX]: '['.repeat(900_000) })],
  ['FILE_TOO_LARGE', async () => parseStoryFile('#\n'.repeat(200_001), 's.md')],
  ['TRACKER_TOO_LARGE', async () => parseTracker(HEADER + '|a|b|\n'.repeat(50_001), 'e/MASTER.md')],
  ['TRACKER_TOO_LARGE', async () => parseTracker(`${HEADER}|1|TODO|${'1,'.repeat(300_000)}|s.md|`, 'e/MASTER.md')],
  [
    'LOG_TOO_LONG',
    async () => readLog(parseStoryFile(`## Review Log\n${'- a\n'.repeat(100_001)}`, 's.md'), 'Review Log'),
  ],
])('input past a limit is refused with %s', async (code, read) => {
  await expect(read()).rejects.toMatchObject({ code });
});

test('a row of over a thousand cells keeps the rest of its text in the last', () => {
  const cells = splitRow(`${'a|'.repeat(1002)}b`);
  expect([cells.length, cells.at(-1).text]).toEqual([1001, 'a|a|b']);
});

test('search passes over a summary of over 50,000 lines, with a warning', async () => {
  const search = (lines) => {
    const files = memoryFiles({ [INDEX]: indexText(entryText('0007')), [SUMMARY]: `# Stock${'\n'.repeat(lines - 1)}` });
    return searchMemory(files, 'ai/memory', { query: 'stock' });
  };

  expect(await search(50_000)).toMatchObject({ hits: [{ title: 'Stock' }], warnings: [] });
  expect(await search(50_001)).toEqual({ hits: [], warnings: [expect.stringContaining('over 50000 lines')] });
});

test('a key that the index repeats is refused, with its line', async () => {
  const index = indexText(entryText('0001', '    slug: again\n'));
  await expect(summaryOf(DECISION, { [INDEX]: index })).rejects.toMatchObject({ code: 'BAD_INDEX', line: 7 });
});
