import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, statSync, symlinkSync } from 'node:fs';
import { delimiter } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { CLI } from '../support/built.js';
import { cleanEnv, toolsPath } from '../support/environment.js';
import { workspace } from '../support/workspace.js';
import { home, summaryText, TOKEN } from './summaries.js';

const NAME = 'summary-202603092345-vouchers.md';
const save = (space, env = {}, args = []) => space.handoff(['save', 'vouchers', ...args], summaryText(), env);

test('the bytes are saved as they came, for the owner alone, and the absolute path is printed', async () => {
  const space = home();
  const text = summaryText({ Notes: `'a' "b" $HOME $(id) \`id\` \\n %s e\u0301\u00A0 \r\n\n\nEOF` }).trimEnd();
  const { exitCode, stdout } = await space.handoff(['save', 'vouchers'], text);
  const path = space.path(`Desktop/${NAME}`);
  expect([exitCode, stdout]).toEqual([0, `${path}\n`]);
  expect(readFileSync(path)).toEqual(Buffer.from(text));
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readdirSync(space.path('Desktop'))).toEqual([NAME]);
});

test('the name has the local time, and a title may have 50 characters', async () => {
  const title = `${'a'.repeat(48)}-2`;
  const { stdout } = await home().handoff(['save', title], summaryText(), { TZ: 'Asia/Kolkata' });
  expect(stdout).toContain(`/summary-202603100515-${title}.md`);
});

test('of twenty savers at once, one wins and nineteen are told why not', async () => {
  const space = home();
  const texts = Array.from({ length: 20 }, (_, saver) => summaryText({ Notes: `Saver ${saver}` }));
  const results = await Promise.all(texts.map((text) => space.handoff(['save', 'vouchers'], text)));
  const refused = results.filter(
    ({ exitCode, stdout, stderr }) => exitCode === 1 && !stdout && /^BLOCKED: .*already saved/.test(stderr),
  );
  expect(refused).toHaveLength(19);
  expect(space.snapshot()).toEqual({ [`Desktop/${NAME}`]: texts[results.findIndex(({ exitCode }) => exitCode === 0)] });
});

test('where there are no hard links, it still saves, and still never overwrites', async () => {
  const preload = workspace({
    'no-links.cjs': `require('fs').linkSync = () => { throw Object.assign(new Error(), { code: 'EPERM', syscall: 'link' }); };
      globalThis.Date = class extends Date { constructor() { super(0); } };`,
  });
  const space = home();
  const env = { NODE_OPTIONS: `--require "${preload.path('no-links.cjs')}"` };
  expect((await save(space, env)).exitCode).toBe(0);
  expect((await space.handoff(['save', 'vouchers'], summaryText({ Notes: 'Later' }), env)).exitCode).toBe(1);
  expect(Object.values(space.snapshot())).toEqual([summaryText()]);
});

describe('a blocked save prints no path and leaves nothing', () => {
  test.each([
    ['INVALID_SUMMARY', ['vouchers'], ''],
    ['INVALID_SUMMARY', ['vouchers'], summaryText({ Notes: TOKEN })],
    ...['Vouchers', 'a--b', 'a-', '../up', 'a b', 'a\n', '', 'a'.repeat(51)].map((title) => [
      'BAD_TITLE',
      [title],
      summaryText(),
    ]),
    ['NO_FOLDER', ['vouchers', '--dir', 'absent'], summaryText()],
  ])('%s for %j', async (reason, args, input) => {
    const space = home();
    const { exitCode, stdout, stderr } = await space.handoff(['save', ...args, '--json'], input);
    expect([exitCode, JSON.parse(stdout).error.reason]).toEqual([1, reason]);
    expect(stderr).toMatch(/^BLOCKED: /);
    expect(stdout + stderr).not.toContain(space.root);
    expect(readdirSync(space.root, { recursive: true })).toEqual(['Desktop']);
  });

  test('with no Desktop, which it does not create', async () => {
    const space = home();
    rmdirSync(space.path('Desktop'));
    expect(await save(space)).toMatchObject({
      exitCode: 1,
      stdout: '',
      stderr: expect.stringMatching(/^BLOCKED: .*no Desktop/),
    });
    expect(readdirSync(space.root)).toEqual([]);
  });

  test('when a link to nothing has the name', async () => {
    const space = home();
    symlinkSync(space.path('elsewhere'), space.path(`Desktop/${NAME}`));
    expect((await save(space)).exitCode).toBe(1);
    expect(existsSync(space.path('elsewhere'))).toBe(false);
  });

  test('when the write fails part of the way', async () => {
    const space = home();
    const args = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, CLI, 'handoff', 'save', 'vouchers'];
    const input = summaryText({ Notes: 'word '.repeat(2000) });
    const result = await execa('sh', args, {
      input,
      env: cleanEnv({ HOME: space.root }),
      extendEnv: false,
      reject: false,
    });
    expect(result).toMatchObject({ exitCode: 1, stdout: '', stderr: expect.stringMatching(/^BLOCKED: .*EFBIG/) });
    expect(space.snapshot()).toEqual({});
  });
});

describe('the folder', () => {
  test('is --dir, relative to the root', async () => {
    const space = home({ 'repo/notes/keep': '' });
    expect((await save(space, {}, ['--root', 'repo', '--dir', 'notes'])).stdout).toBe(
      `${space.path(`repo/notes/${NAME}`)}\n`,
    );
  });

  test.each([
    ['"$HOME/Área de Trabalho"', 'Área de Trabalho'],
    ['"$HOME/"', 'Desktop'],
    ['"$HOME/absent"', 'Desktop'],
  ])('with XDG_DESKTOP_DIR=%s is %s', async (setting, folder) => {
    const space = home({ '.config/user-dirs.dirs': `# XDG_DESKTOP_DIR="/"\nXDG_DESKTOP_DIR=${setting}\n` });
    mkdirSync(space.path('Área de Trabalho'));
    expect((await save(space)).stdout).toBe(`${space.path(`${folder}/${NAME}`)}\n`);
  });

  test("under WSL is the Windows profile's Desktop", async () => {
    const space = home({
      profile: Buffer.from('C:\\Users\\Dév\r\n', 'utf16le'),
      'bin/cmd.exe': '#!/bin/sh\ncat "$HOME/profile"',
      'bin/wslpath': `#!/bin/sh\nprintf '%s/%s\\n' "$HOME" "$2" | tr -d : | tr '\\\\' /`,
      'C/Users/Dév/Desktop/keep': '',
    });
    for (const program of ['cmd.exe', 'wslpath']) chmodSync(space.path(`bin/${program}`), 0o755);
    const env = { WSL_DISTRO_NAME: 'Debian', PATH: [space.path('bin'), toolsPath()].join(delimiter) };
    expect((await save(space, env)).stdout).toBe(`${space.path(`C/Users/Dév/Desktop/${NAME}`)}\n`);
  });
});
