// The install commands that the README and Epicycle give, on the oldest and the newest npm that they support.
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { installCommand, knownAgent } from '../../src/agents/known-agents.js';
import { PROJECT } from '../support/built.js';
import { cleanEnv } from '../support/environment.js';
import { workspace } from '../support/workspace.js';

const QUIET = {
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** A clone of the committed package, a folder for global installs, and a shell whose `npm` is `release`. */
async function withNpm(release: string) {
  const space = workspace({ 'npm/package.json': '{}' });
  await execa('npm', ['install', `npm@${release}`], { cwd: space.path('npm'), env: QUIET });
  await execa('git', ['clone', '--quiet', '--depth=1', pathToFileURL(PROJECT).href, space.path('clone')]);

  // The registry's address and credentials stay as this machine has them.
  const env = {
    ...QUIET,
    PATH: [space.path('npm/node_modules/.bin'), process.env.PATH].join(delimiter),
    npm_config_prefix: space.path('global'),
    npm_config_globalconfig: (await execa('npm', ['config', 'get', 'globalconfig'])).stdout,
  };
  const shell = (line: string) => execa('sh', ['-c', line], { cwd: space.path('clone'), env });
  expect((await shell('npm --version')).stdout).toBe(release);

  async function versionOf(program: string) {
    const options = {
      env: cleanEnv({ HOME: space.root, DISABLE_AUTOUPDATER: '1', DISABLE_TELEMETRY: '1' }),
      extendEnv: false,
    };
    return (await execa(space.path(`global/bin/${program}`), ['--version'], options)).stdout;
  }
  return { space, shell, versionOf };
}

const README_COMMANDS = readFileSync(join(PROJECT, 'README.md'), 'utf8').match(/^npm install --global [^#\n]*/gm);

describe.each(['10.9.4', '12.2.3'])('on npm %s', (release) => {
  test("the README's commands install Epicycle, and Epicycle's command installs Claude Code", async () => {
    const { space, shell, versionOf } = await withNpm(release);
    const url = `git+${pathToFileURL(space.path('clone'))}`;

    expect(README_COMMANDS).toHaveLength(2);
    for (const command of README_COMMANDS) {
      await shell(command.replace(/git\+https:\S+/, url));
      expect(await versionOf('epicycle'), command).toBe(version);
      await shell('npm uninstall --global epicycle');
    }

    const claude = knownAgent('claude');
    await shell(installCommand(claude));
    expect(await versionOf('claude')).toContain(claude.version);
  });
});
