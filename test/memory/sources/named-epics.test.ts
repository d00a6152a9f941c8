import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { withDefaults } from '../../../src/base/config.js';
import { memoryFiles, withEdits } from '../../../src/base/files.js';
import { auditReport } from '../../../src/memory/audit/audit.js';
import { recall } from '../../../src/memory/recall.js';
import { planRetroSeed } from '../../../src/memory/retro-seed.js';
import { searchMemory } from '../../../src/memory/search/search.js';
import { listEpics } from '../../../src/memory/sources/epics.js';
import { planSummary } from '../../../src/memory/summarize.js';
import { workspace } from '../../support/workspace.js';
import { EPIC, epicText, INDEX, readSummary, settingsOf } from '../fixtures.js';

const LOCKED = '## Locked Decisions\n\n- Keep saved titles in the browser storage, because guests have no account.\n';

const tracker = (name, story = LOCKED, status = 'DONE') => ({
  [`agent_coordination/epics/${name}/MASTER.md`]: `# Saved books\n\nReaders forget what they meant to buy.\n\n| Step | Status | Spec |\n|-|-|-|\n| 01 | ${status} | story-01.md |\n`,
  [`agent_coordination/epics/${name}/story-01.md`]: `# Save a book\n\n${story}`,
});

async function seeded(tree) {
  const files = memoryFiles(tree);
  return withEdits(files, (await planRetroSeed(files, settingsOf())).edits);
}

const idsIn = async (files) => (await listEpics(files, settingsOf())).map(({ id }) => id);
const summarised = async (tree, name, config = {}) =>
  readSummary((await planSummary(memoryFiles(tree), settingsOf(config), name)).result.summary);

test('an epic with no number is summarised, audited and searched under its name', async () => {
  const project = workspace({ ...tracker('wishlist'), [EPIC]: epicText() });
  await project.run(['summarize', '7']);

  const before = await project.run(['audit']);
  expect(before.exitCode).toBe(0);
  expect(before.stderr).toMatch(/SUMMARY_MISSING: wishlist: /);

  expect((await project.run(['summarize', 'Wishlist'])).stdout).toBe(
    'OK: created ai/memory/epic-wishlist-summary.md\n',
  );
  expect(project.read(INDEX).match(/epic-id: .*/g)).toEqual(['epic-id: EPIC-0007', 'epic-id: wishlist']);
  expect(await project.run(['audit'])).toMatchObject({ exitCode: 0, stderr: '' });
  expect((await project.run(['search', 'guests', '--by-epic', 'wishlist'])).stdout).toMatch(
    /^wishlist {2}Saved books\n/,
  );
});

test('the opening paragraph is the Why, and no decision is needed', async () => {
  const summary = await summarised(tracker('wishlist', ''), 'wishlist');
  expect(summary.text).toContain('# Memory: wishlist — Saved books\n');
  expect(summary).toMatchObject({
    why: 'Readers forget what they meant to buy.',
    frontMatter: { 'epic-id': 'wishlist' },
  });
  expect(summary.decisions).toContain('no formal decisions recorded');
});

test('a tracker that stands in for a numbered epic gives its opening paragraph too', async () => {
  expect((await summarised(tracker('epic-0009-wishlist'), '9')).why).toBe('Readers forget what they meant to buy.');
});

test("a tracker in the form of the planner's example gives its summary a date", async () => {
  const prompt = readFileSync('templates/prompts/planning/tracker-writing.md', 'utf8');
  const [, example] = /```md\n(.*?)```/s.exec(prompt);
  const { frontMatter } = await summarised({ 'agent_coordination/epics/coupons/MASTER.md': example }, 'coupons');

  expect(frontMatter.created).toBe('2024-05-17');
});

test('its decisions are recalled for a later story', async () => {
  const story = '# Share\n\n## Purpose\n\nGuests share the titles that they saved in browser storage.';
  const recalled = await recall(await seeded(tracker('wishlist')), withDefaults({}), story);
  expect(recalled).toMatchObject([{ epicId: 'wishlist' }]);
});

test('a part of a name finds the one epic that has it', async () => {
  const tree = { ...tracker('epic-0005-coupons'), ...tracker('big-cart'), ...tracker('big-search') };
  const idOf = async (name, options = {}) =>
    (await planSummary(memoryFiles(tree), settingsOf(), name, options)).result.epicId;

  expect([await idOf('coupons'), await idOf('cart')]).toEqual(['EPIC-0005', 'big-cart']);
  await expect(idOf('big')).rejects.toMatchObject({ code: 'EPIC_NOT_FOUND' });
  await expect(idOf('cart', { exact: true })).rejects.toMatchObject({ code: 'EPIC_NOT_FOUND' });
});

test('a mistyped name gets a suggestion', async () => {
  await expect(summarised(tracker('wishlist'), 'wishlst')).rejects.toMatchObject({
    code: 'EPIC_NOT_FOUND',
    fix: 'Did you mean wishlist?',
  });
});

test('a summary that would be too long keeps whole records and links the rest', async () => {
  const many = Array.from({ length: 300 }, (_, index) => `- Keep shelf ${index}.`).join('\n');
  const { text, decisions, links } = await summarised(
    tracker('wishlist', `## Locked Decisions\n\n${many}`),
    'wishlist',
  );
  const kept = decisions.split('\n').length;

  expect(text.trimEnd().split('\n')).toHaveLength(200);
  expect(links).toContain(`Left out for length: ${300 - kept} more records, in [story-01.md](`);
});

test("a repository's own schema for numbered epics does not refuse a name", async () => {
  const schema = JSON.stringify({ properties: { 'epic-id': { pattern: '^EPIC-' } } });
  const tree = { ...tracker('wishlist'), 'own.json': schema };
  expect((await summarised(tree, 'wishlist', { memory: { schema: 'own.json' } })).frontMatter.slug).toBe('wishlist');
});

describe('ids', () => {
  test.each([
    ['Gift_Cards', /^gift-cards$/],
    ['promoções', /^promocoes$/],
    ['2027', /^tracker-2027$/],
    ['null', /^null$/],
    ['1e3', /^1e3$/],
    ['検索', /^tracker-[0-9a-f]{6}$/],
  ])('the folder %s gets an id like %s, which the index and the audit read back', async (name, id) => {
    const files = await seeded(tracker(name));
    const { hits } = await searchMemory(files, 'ai/memory', { query: 'guests' });

    expect(hits[0].epicId).toMatch(id);
    expect(await auditReport(files, settingsOf())).toEqual({ findings: [], remarks: [] });
  });

  test('a later epic with the same name does not take the id of one that has a summary', async () => {
    const files = await seeded(tracker('Gift_Cards'));
    const later = Object.entries(tracker('gift-cards')).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
    const both = withEdits(files, later);

    expect(await idsIn(both)).toEqual(['gift-cards', 'tracker-gift-cards']);
    expect((await auditReport(both, settingsOf())).findings).toEqual([]);
  });
});

test.each([
  ['a tracker that cannot be read', { 'agent_coordination/epics/wishlist/MASTER.md': Buffer.from([0xc3, 0x28]) }],
  ['notes that are named like a summary', { 'ai/memory/epic-review-summary.md': '# Our notes' }],
])('%s fails no audit', async (_, tree) => {
  expect((await auditReport(memoryFiles(tree), settingsOf())).findings).toEqual([]);
});

test('a named epic can be exempt, and a range of numbers leaves it out', async () => {
  const files = memoryFiles({ ...tracker('wishlist'), [EPIC]: epicText() });
  const { result } = await planRetroSeed(files, settingsOf(), { from: '5' });

  expect(result.epics.map(({ epicId }) => epicId)).toEqual(['EPIC-0007']);
  expect((await auditReport(files, settingsOf({ memory: { exempt: ['wishlist'] } }))).remarks).toEqual([]);
});
