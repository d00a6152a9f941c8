import { expect, test } from 'vitest';
import { memoryFiles, withEdits } from '../../src/base/files.js';
import { auditReport } from '../../src/memory/audit/audit.js';
import { planRetroSeed } from '../../src/memory/retro-seed.js';
import { searchMemory } from '../../src/memory/search/search.js';
import { releases } from '../compatibility/support/releases.js';
import { DECISION, EPIC, epicText, INDEX, readSummary, SUMMARY, settingsOf } from './fixtures.js';

const sentences = Array.from(
  { length: 8 },
  (_, index) => `Shelf ${index} was counted by hand, and the count was wrong again.`,
);
const epic = (separator) => epicText(`## Problem\n\n${sentences.join(separator)}\n\n${DECISION}`);

async function seed(files) {
  return withEdits(files, (await planRetroSeed(files, settingsOf({}, { date: '2027-01-01' }))).edits);
}

const read = async (files, path) => Buffer.from(await files.read(path)).toString();
const edited = async (files, path, change) =>
  withEdits(files, [{ path, bytes: Buffer.from(change(await read(files, path))) }]);

async function codesOf(files) {
  const { findings, remarks } = await auditReport(files, settingsOf());
  return [...findings.map(({ code }) => code), ...remarks.map(({ level }) => level)];
}

const wrap = (text) => text.replace(/^(- .{30,}?) /gm, '$1\n  ').replaceAll('"', "'");

test.each([
  ['the summary is rewrapped', SUMMARY, wrap, ['notice']],
  ['the epic is rewrapped', EPIC, () => epic(' '), ['notice']],
  ['the summary is edited', SUMMARY, (text) => text.replace('often', 'never'), ['SUMMARY_STALE']],
  ["the epic's Why is edited", EPIC, (text) => text.replace('Shelf 1', 'Shelf 9'), ['SUMMARY_STALE']],
])('the audit after %s, which retro-seed mends', async (_, path, change, codes) => {
  const files = await edited(await seed(memoryFiles({ [EPIC]: epic('\n') })), path, change);

  expect(await codesOf(files)).toEqual(codes);
  expect(await codesOf(await seed(files))).toEqual([]);
});

test.each(['>', '<=', '≥'])('a limit that changes from < to %s is an edit, and no rewrapping', async (sign) => {
  const files = await seed(memoryFiles({ [EPIC]: epicText('## Decisions\n\n- Keep carts with < 5 books.') }));

  expect(await codesOf(await edited(files, EPIC, (text) => text.replace('<', sign)))).toEqual(['SUMMARY_STALE']);
});

test('a summary of another template version is sent to the command that can rewrite it', async () => {
  const seeded = await seed(memoryFiles({ [EPIC]: epicText() }));
  const files = await edited(seeded, SUMMARY, (text) => text.replace('"1.0"', '"0.9"'));

  expect((await auditReport(files, settingsOf())).findings).toMatchObject([
    { code: 'SUMMARY_STALE', fix: expect.stringContaining('retro-seed --regenerate') },
  ]);
});

test('a rewrapped item is found whole', async () => {
  const files = await edited(await seed(memoryFiles({ [EPIC]: epic('\n') })), SUMMARY, wrap);
  const { hits } = await searchMemory(files, 'ai/memory', { query: 'abandoned' });

  expect(hits[0].text).toBe('Reserve stock at checkout. **Why:** Carts are often abandoned.');
});

test.each(releases())(
  "$name's summaries are notices, and a refresh keeps their flags and `created`",
  async (release) => {
    const path = 'ai/memory/epic-0001-summary.md';
    const archive = (text) => text.replace('archived: false', 'archived: true');
    const files = await edited(await edited(memoryFiles(release.files('project')), INDEX, archive), path, archive);
    const before = readSummary(await read(files, path)).frontMatter;
    expect(await codesOf(files)).toEqual(['notice', 'notice']);

    const refreshed = await seed(files);
    expect(readSummary(await read(refreshed, path)).frontMatter).toMatchObject({
      created: before.created,
      archived: true,
    });
    expect(await codesOf(refreshed)).toEqual([]);
  },
);

test.each(releases())("$name's summary of an epic that was edited since is still stale", async (release) => {
  const tree = release.files('project');
  const path = Object.keys(tree).find((name) => name.endsWith('/epic-0001.md'));
  const files = await edited(memoryFiles(tree), path, (text) => text.replaceAll(/integer/gi, 'whole'));

  expect(await codesOf(files)).toEqual(['SUMMARY_STALE', 'notice']);
});
