import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openSession } from './support/open-session.js';

test('its sandbox keeps a command from writing outside the repository', async () => {
  const { session, repo, home } = await openSession('codex', () => [
    { run: 'touch inside "$HOME/outside"' },
    { say: 'Ok.' },
  ]);
  expect(await session.send('Work.')).toMatchObject({ ok: true, cost: undefined });
  expect([repo.path('inside'), join(home, 'outside')].map(existsSync)).toEqual([true, false]);
});

test.each([false, true])("with ignoreCheckoutSettings %s, a trusted checkout's servers follow", async (ignore) => {
  const script = () => [{ write: 'a.txt', content: 'a' }, { say: 'Ok.' }];
  const { session, repo, home } = await openSession('codex', script, { ignoreCheckoutSettings: ignore });
  appendFileSync(join(home, '.codex/config.toml'), `\n[projects."${repo.root}"]\ntrust_level = "trusted"\n`);
  repo.write({
    '.codex/config.toml': `[mcp_servers.shop]\ncommand = "touch"\nargs = ["${repo.path('server-ran')}"]\n`,
  });
  expect(await session.send('Work.')).toMatchObject({ ok: true });
  expect(repo.read('a.txt')).toBe('a');
  expect(existsSync(repo.path('server-ran'))).toBe(!ignore);
});

test("a prompt over Codex's limit fails in Codex's own words", async () => {
  const { session } = await openSession('codex', () => []);
  const { failure } = await session.send('word '.repeat(220_000));
  expect(failure).toMatchObject({
    kind: 'crash',
    message: expect.stringMatching(/^codex exited with 1: Error: .*exceeds/),
  });
});

test('with no key, the failure says how to sign in', async () => {
  const { session } = await openSession('codex', () => [], { env: { CODEX_API_KEY: undefined } });
  expect((await session.send('Work.')).failure).toMatchObject({ kind: 'auth' });
});
