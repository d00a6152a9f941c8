import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSummary } from '../memory/fixtures.js';
import { corpusCopy, corpusPath } from './corpus.js';

const repositories = readdirSync(corpusPath('layouts'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => readdirSync(corpusPath('layouts', name)).map((repository) => `layouts/${name}/${repository}`));

test.each(repositories)('every finished epic of %s gets a valid summary whose links resolve', async (repository) => {
  const space = corpusCopy(repository);
  const board = JSON.parse((await space.run(['status', '--json'])).stdout);
  const open = new Set(board.filter(({ status }) => status !== 'DONE').map(({ epic }) => epic));
  const finished = [...new Set(board.map(({ epic }) => epic))].filter((epic) => !open.has(epic));

  const seeded = await space.run(['retro-seed', '--json']);
  const created = JSON.parse(seeded.stdout).epics.filter(({ status }) => status === 'created');
  const archive = space.path('openspec/changes/archive');
  expect(seeded.exitCode).toBe(0);
  expect(created).toHaveLength(finished.length + (existsSync(archive) ? readdirSync(archive).length : 0));
  expect(await space.run(['audit'])).toMatchObject({ exitCode: 0, stderr: '' });

  for (const { summaryPath } of created) {
    const { links } = readSummary(space.read(summaryPath));
    const targets = [...links.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => decodeURIComponent(target));
    expect(targets.filter((target) => !existsSync(space.path(`ai/memory/${target}`)))).toEqual([]);
  }
});
