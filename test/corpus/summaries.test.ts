import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSummary } from '../memory/fixtures.js';
import { corpusCopy } from './corpus.js';

const words = (text) =>
  text
    .replace(/\]\([^)]*\)/g, ' ')
    .replaceAll('&lt;', '<')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ') ?? '';

test('retro-seed writes 38 valid summaries of the legacy epics, and then nothing', async () => {
  const space = corpusCopy('legacy');
  const args = ['--epics-dir', 'plans'];
  expect((await space.run(['retro-seed', '--all', ...args])).exitCode).toBe(0);
  const names = readdirSync(space.path('ai/memory')).filter((name) => name.endsWith('.md'));
  expect(names).toHaveLength(38);
  expect((await space.run(['audit', ...args])).exitCode).toBe(0);

  const uses = new Map();
  for (const name of names) {
    const { text, why, links, frontMatter } = readSummary(space.read(`ai/memory/${name}`));
    const targets = [...text.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(
      ([, target]) => `ai/memory/${decodeURIComponent(target)}`,
    );
    expect(
      targets.filter((path) => !existsSync(space.path(path))),
      name,
    ).toEqual([]);

    const source = space.read(`ai/memory/${/\((.*)\)/.exec(links)[1]}`);
    const opening = source.split(/^## .*\n/m)[1].replace(/^\*\*Chave Jira.*$/m, '');
    expect(why.length, name).toBeGreaterThan(80);
    expect(words(opening).slice(0, words(why).length), name).toBe(words(why));
    for (const tag of frontMatter.tags) uses.set(tag, (uses.get(tag) ?? 0) + 1);
  }
  console.log(`${uses.size} tags in use; the most common is on ${Math.max(...uses.values())} of 38 epics`);
  expect(uses.size).toBeGreaterThanOrEqual(8);
  expect(Math.max(...uses.values())).toBeLessThanOrEqual(38 * 0.6);

  const before = space.snapshot();
  await space.run(['retro-seed', '--all', ...args]);
  expect(space.snapshot()).toEqual(before);
});

test.each([
  ['0061', 1, 1, []],
  ['0074', 5, 5, []],
  ['0076', 4, 0, []],
  ['0080', 1, 3, []],
  ['0079', 0, 3, ['--allow-legacy-fallback']],
])(
  'EPIC-%s has %i decisions and %i rejected alternatives, all in its own words',
  async (id, decisions, alternatives, flags) => {
    const space = corpusCopy('current');
    expect((await space.run(['summarize', id, '--dry-run'])).exitCode).toBe(flags.length > 0 ? 4 : 0);
    const summary = readSummary((await space.run(['summarize', id, '--dry-run', ...flags])).stdout);
    const items = (section) => section.split('\n').filter((line) => line.startsWith('- '));
    expect([items(summary.decisions).length, items(summary.alternatives).length]).toEqual([decisions, alternatives]);

    const source = words(space.read(`ai/memory/${/\((.*)\)/.exec(summary.links)[1]}`));
    for (const item of items(`${summary.decisions}\n${summary.alternatives}`)) {
      for (const piece of item.split(/\*\*[^*]+:\*\*|\*\* — /)) expect(source).toContain(words(piece));
    }
  },
);

test('adding an epic to the real index leaves its other bytes alone', async () => {
  const space = corpusCopy('current');
  const before = space.read('ai/memory/_index.yaml');
  await space.run(['summarize', '80']);
  const after = space.read('ai/memory/_index.yaml');
  expect(after.slice(0, before.length)).toBe(before);
  expect(after.slice(before.length)).toMatch(/^\n {2}- epic-id: EPIC-0080\n( {4}.+\n){8}$/);
});
