import { expect, test } from 'vitest';
import { repository } from '../support/workspace.js';
import { ownRepository } from './support/own-repository.js';
import { lintWorkflows } from './support/tools.js';

const CLEAN = { actionlint: '', zizmor: '' };

test.each([
  '--agent claude',
  '--agent codex',
  '--bot',
  '--action-ref acme/epicycle@v1',
  '--bot --agent codex --action-ref acme/tools/epicycle@v1',
])('the workflows of `init %s` pass both linters', async (flags) => {
  const repo = repository();
  expect((await repo.run(['init', ...flags.split(' ')])).exitCode).toBe(0);
  expect(await lintWorkflows(repo.root)).toEqual(CLEAN);
});

test.each(['--no-bot', '--bot'])(
  'a job that waits for answers, with both agents and %s, passes them too',
  async (flag) => {
    const repo = repository({
      '.github/epicycle.yml': 'converge: {answer-timeout: 30m, agent: claude, reviewer: codex}\n',
    });
    expect((await repo.run(['init', flag])).exitCode).toBe(0);
    expect(repo.read('.github/workflows/epicycle-converge.yml')).toMatch(/to ask in the thread.*Claude Code.*Codex/s);
    expect(await lintWorkflows(repo.root)).toEqual(CLEAN);
  },
);

test.each([
  [['package-lock.json', 'requirements.txt', 'Cargo.lock', 'go.sum', 'composer.lock']],
  [['pnpm-lock.yaml', 'requirements-dev.txt']],
  [['bun.lock', 'uv.lock']],
])('the set-up for %j passes them too', async (names) => {
  const repo = repository(Object.fromEntries(names.map((name) => [name, ''])));
  expect((await repo.run(['init'])).exitCode).toBe(0);
  expect(await lintWorkflows(repo.root)).toEqual(CLEAN);
});

test("this repository's own workflows pass both linters", async () => {
  expect(await lintWorkflows(ownRepository().root)).toEqual(CLEAN);
});

test('both linters reject a workflow that is wrong', async () => {
  const repo = repository();
  await repo.run(['init']);
  const path = '.github/workflows/epicycle-memory.yml';
  repo.write({ [path]: `${repo.read(path).replace('persist-credentials: false', 'fetch-depth: 1')}    colour: red\n` });
  expect((await lintWorkflows(repo.root)).actionlint).toContain('colour');
  repo.write({ [path]: repo.read(path).replace('    colour: red\n', '') });
  expect((await lintWorkflows(repo.root)).zizmor).toContain('artipacked');
});
