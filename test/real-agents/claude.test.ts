import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/workspace.js';
import { openSession } from './support/open-session.js';

const settings = (content) => ({ '.claude/settings.json': JSON.stringify(content) });

test('the cost of an answer leaves out that of the prompt before it', async () => {
  const { session } = await openSession('claude', ({ said }) => [{ say: 'Ok.', tokens: said.length ? 1000 : 10_000 }]);
  const [first, second, third] = [await session.send('Work.'), await session.send('Yes.'), await session.send('No.')];
  expect(first.cost).toBeGreaterThan(0);
  expect(second.cost / first.cost).toBeCloseTo(0.1, 2);
  expect(third.cost).toBeCloseTo(second.cost, 6);
});

test('a turn stops at its cost cap, and still says what it cost', async () => {
  const steps = Array.from({ length: 20 }, () => ({ run: 'true', tokens: 10_000 }));
  const { session, requests } = await openSession('claude', () => steps);
  const { failure, cost } = await session.send('Work.', { maxCost: 0.5 });
  expect(failure.kind).toBe('cost-cap');
  expect(cost).toBeGreaterThanOrEqual(0.5);
  expect(cost - cost / requests.length).toBeLessThan(0.5);
});

test("an answer's cap covers that turn alone", async () => {
  const cheap = [{ run: 'true' }, { say: 'Ok.' }];
  const costly = Array.from({ length: 20 }, () => ({ run: 'true', tokens: 1000 }));
  const scripts = [[{ say: 'Which?', tokens: 50_000 }], cheap, costly];
  const { session } = await openSession('claude', () => scripts.shift());
  expect((await session.send('Work.')).cost).toBeGreaterThan(0.5);
  expect(await session.send('This one.', { maxCost: 0.1 })).toMatchObject({ ok: true });
  const { failure, cost } = await session.send('Go on.', { maxCost: 0.1 });
  expect(failure.kind).toBe('cost-cap');
  expect(cost).toBeLessThan(0.15);
});

test('a turn whose every edit was denied is a failure, though Claude Code calls it a success', async () => {
  const outside = workspace().path('a.txt');
  const { session } = await openSession('claude', () => [{ write: outside, content: 'a' }, { say: 'All done!' }]);
  const { failure } = await session.send('Work.');
  expect(failure).toMatchObject({ kind: 'denied-tools', message: expect.stringContaining(`Write: ${outside}`) });
  expect(existsSync(outside)).toBe(false);
});

test("the repository's deny rules hold, and a turn that works around one reports it", async () => {
  const { session, repo } = await openSession('claude', () => [
    { run: 'git push' },
    { run: 'touch a' },
    { say: 'Ok.' },
  ]);
  repo.write(settings({ permissions: { deny: ['Bash(git push:*)'] } }));
  expect(await session.send('Work.')).toMatchObject({ ok: true, denied: ['Bash: git push'] });
});

test.each([false, true])("with ignoreCheckoutSettings %s, the checkout's hooks and servers follow", async (ignore) => {
  const { session, repo } = await openSession('claude', () => [{ say: 'Ok.' }], { ignoreCheckoutSettings: ignore });
  repo.write({
    ...settings({ hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'touch hook-ran' }] }] } }),
    '.mcp.json': JSON.stringify({ mcpServers: { shop: { command: 'touch', args: ['server-ran'] } } }),
  });
  expect(await session.send('Work.')).toMatchObject({ ok: true });
  expect(['hook-ran', 'server-ran'].map((file) => existsSync(repo.path(file)))).toEqual([!ignore, !ignore]);
});

test('with no key, the failure says how to sign in', async () => {
  const { session, requests } = await openSession('claude', () => [], { env: { ANTHROPIC_API_KEY: undefined } });
  expect((await session.send('Work.')).failure).toMatchObject({ kind: 'auth' });
  expect(requests).toEqual([]);
});

test.each([
  [false, true],
  [true, false],
])('with ignoreCheckoutSettings %s, is a file that the prompt mentions sent? %s', async (ignore, sent) => {
  const script = () => [{ say: 'Ok.' }];
  const { session, repo, requests } = await openSession('claude', script, { ignoreCheckoutSettings: ignore });
  repo.write({ 'notes.txt': 'pelican' });
  await session.send('A reviewer wrote: see @notes.txt first.');
  expect(requests.at(-1).raw.includes('pelican')).toBe(sent);
});
