// Installs the committed package as a user would, outside the checkout. This needs the npm registry, for Probot.
import { generateKeyPairSync } from 'node:crypto';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { PROJECT } from '../support/built.js';
import { cleanEnv } from '../support/environment.js';
import { repository, workspace } from '../support/workspace.js';

const SOURCES = {
  'a tarball': async () => {
    const { root } = workspace();
    const { stdout } = await execa('npm', ['pack', '--silent', '--pack-destination', root], { cwd: PROJECT });
    return join(root, stdout);
  },
  'a git URL': async () =>
    `git+${pathToFileURL(PROJECT)}#${(await execa('git', ['rev-parse', 'HEAD'], { cwd: PROJECT })).stdout}`,
};

const CONSUMER = `
import { EpicycleError, type GateResult, openProject, validateHandoff } from 'epicycle';

const project = await openProject();
const board: GateResult[] = await project.status();
// @ts-expect-error The types are real: a story is named by text.
const wrong = () => project.gate('epic', 1);
const missing = await project.summarize('99').catch((error) => error instanceof EpicycleError && error.code);
console.log(JSON.stringify([board[0]?.decision, missing, validateHandoff('').length]));
`;

async function botHealth(bin, cwd) {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const PRIVATE_KEY = privateKey.export({ type: 'pkcs1', format: 'pem' });
  const env = cleanEnv({
    NODE_OPTIONS: `--import=${pathToFileURL(join(PROJECT, 'test/support/loopback-only.mjs'))}`,
    APP_ID: '1',
    PRIVATE_KEY,
    WEBHOOK_SECRET: 'test',
    HOST: '127.0.0.1',
    PORT: '0',
    GHE_HOST: '127.0.0.1:1',
  });
  const bot = execa(bin, ['bot'], { cwd, env, extendEnv: false, reject: false, all: true });
  onTestFinished(() => void bot.kill());
  for await (const line of createInterface({ input: bot.stdout })) {
    const { msg, port } = JSON.parse(line);
    if (msg === 'listening') return (await fetch(`http://127.0.0.1:${port}/ping`)).status;
  }
  return (await bot).all;
}

test.each(Object.keys(SOURCES))('from %s, the CLI, init, the bot and the typed library work', async (source) => {
  const space = repository({
    'package.json': '{ "private": true, "type": "module" }',
    '.gitignore': 'node_modules',
    'use.ts': CONSUMER,
  });
  const options = { cwd: space.root, env: cleanEnv(), extendEnv: false };
  await execa(
    'npm',
    ['install', '--no-audit', '--no-fund', '--allow-git=all', await SOURCES[source](), '@types/node@20'],
    {
      cwd: space.root,
    },
  );
  const bin = space.path('node_modules/.bin/epicycle');

  expect((await execa(bin, ['--version'], options)).stdout).toBe(version);
  await execa(bin, ['init', '--example'], options);
  expect(space.read('.github/actions/epicycle/dist/action.mjs')).toBe(
    space.read('node_modules/epicycle/dist/action.mjs'),
  );
  expect(await botHealth(bin, space.root)).toBe(200);

  const tsc = join(PROJECT, 'node_modules/typescript/bin/tsc');
  await execa(
    'node',
    [tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', '--types', 'node', 'use.ts'],
    options,
  );
  expect(JSON.parse((await execa('node', ['use.js'], options)).stdout)).toEqual(['eligible', 'EPIC_NOT_FOUND', 4]);
});
