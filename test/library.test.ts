import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../src/index.js';
import { PROJECT } from './support/built.js';
import { cleanEnv } from './support/environment.js';
import { repository } from './support/workspace.js';

const COUPONS = 'epic-0005-coupons';

async function bookshop() {
  const space = repository();
  cpSync(join(PROJECT, 'examples/bookshop'), space.root, { recursive: true });
  const json = async (...args) => JSON.parse((await space.run([...args, '--json'])).stdout);
  return { json, project: await library.openProject(space.root, cleanEnv()) };
}

test('the exports are those that programs were promised', () => {
  expect(Object.keys(library).sort()).toEqual([
    'EpicycleError',
    'createBotMiddleware',
    'openProject',
    'renderPlanReport',
    'renderReport',
    'validateHandoff',
  ]);
});

test('a method returns what its command prints', async () => {
  const { json, project } = await bookshop();
  expect(await project.gate(COUPONS, '2')).toEqual(await json('gate', COUPONS, '2'));
  expect(await project.status()).toEqual(await json('status'));
  expect(await project.audit()).toEqual(await json('audit'));
  expect((await project.search('cents')).hits).toEqual(await json('search', 'cents'));
  expect(await json('summarize', '1')).toMatchObject(await project.summarize('1'));
  expect(await json('retro-seed')).toMatchObject(await project.retroSeed());
});

test('a run that achieves nothing is a report, and accepting its story is an error', async () => {
  const { project } = await bookshop();
  const report = await project.converge(COUPONS, '2', { 'agent-command': 'echo Done.' });
  expect(library.renderReport(report)).toMatch(/^\*\*Convergence Result\*\*: STOPPED/);
  await expect(project.done(COUPONS, '2')).rejects.toBeInstanceOf(library.EpicycleError);
  expect((await project.done(COUPONS, '2', { force: true })).changed).toContain(
    `agent_coordination/epics/${COUPONS}/MASTER.md`,
  );
});
