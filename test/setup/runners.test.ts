// What the workflows need of GitHub's runners and settings.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import ci from '../../.github/workflows/ci.yml?raw';
import { repository } from '../support/workspace.js';

const CONVERGE = '.github/workflows/epicycle-converge.yml';

async function initialised(files = {}) {
  const repo = repository(files);
  await repo.run(['init']);

  const advice = async () => {
    const { checks } = JSON.parse((await repo.run(['doctor', '--json'])).stdout);
    return checks.filter(({ check, status }) => check === 'workflows' && status !== 'ok').map(({ fix }) => fix);
  };
  return { repo, advice, agent: parse(repo.read(CONVERGE)).jobs.agent };
}

test("the jobs that need Miniconda or an agent's sandbox run on the image that has them", async () => {
  const { repo, agent, advice } = await initialised();
  expect([agent['runs-on'], parse(ci).jobs.test['runs-on']]).toEqual(['ubuntu-24.04', 'ubuntu-24.04']);

  repo.write({ [CONVERGE]: repo.read(CONVERGE).replace('ubuntu-24.04', 'ubuntu-latest') });
  expect(await advice()).toEqual(['Write `runs-on: ubuntu-24.04`.']);
});

test('a run records no deployment', async () => {
  expect((await initialised()).agent.environment).toEqual({ name: 'epicycle', deployment: false });
});

test('doctor names our tags in a repository that pins its actions to commits, until they are pinned too', async () => {
  const pin = `@${'a'.repeat(40)}`;
  const { repo, advice } = await initialised({
    '.github/workflows/ci.yml': `steps:\n  - uses: actions/checkout${pin}\n`,
  });
  expect(await advice()).toEqual(Array(4).fill(expect.stringContaining('Replace each tag')));

  for (const name of ['check', 'commands', 'converge', 'memory']) {
    const path = `.github/workflows/epicycle-${name}.yml`;
    repo.write({ [path]: repo.read(path).replace(/@v\d+$/gm, `${pin} # v1`) });
  }
  expect(await advice()).toEqual([]);
});

test.each([
  [{ 'package.json': '{}', 'package-lock.json': '' }, 'npm ci'],
  [{ 'package.json': '{"devDependencies":{"a":"1"}}' }, 'npm install --no-package-lock'],
  [{ 'yarn.lock': '__metadata:\n' }, 'corepack enable && yarn install --immutable'],
  [{ 'package-lock.json': '', 'go.sum': '' }, 'npm ci && go mod download'],
  [{ 'requirements.txt': '' }, expect.stringContaining('pip install -r requirements.txt')],
  [{ 'package.json': '{"dependencies":{}}' }, 'echo Nothing to install'],
])('for %j, init fills in the set-up', async (files, command) => {
  const { repo } = await initialised(files);
  const { steps } = parse(repo.read('.github/actions/epicycle-setup/action.yml')).runs;
  expect(steps).toMatchObject([{ shell: 'bash', 'working-directory': 'work', run: command }]);
});
