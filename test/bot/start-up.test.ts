import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createBotMiddleware } from '../../src/bot/middleware.js';
import { shop } from '../comments/shop.js';
import { deliver } from '../support/fake-github/events.js';
import '../support/loopback-only.mjs';
import { workspace } from '../support/workspace.js';
import { botEnv, SECRET, startBot } from './start-bot.js';

async function listening(handler = undefined) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { server, port: String(server.address().port) };
}

test.each([
  [{ WEBHOOK_SECRET: '' }, 'WEBHOOK_SECRET is not set'],
  [{ WEBHOOK_SECRET: 'development' }, 'public default'],
  [{ APP_ID: 'my-app' }, 'APP_ID'],
  [{ PRIVATE_KEY: '' }, 'neither PRIVATE_KEY nor PRIVATE_KEY_PATH'],
  [{ PRIVATE_KEY: 'not a key' }, 'the private key cannot be read'],
  [{ PORT: 'http' }, 'PORT is "http"'],
])('with %j the bot refuses to start', async (changes, words) => {
  const { fake } = await shop();
  const { exitCode, stderr } = await workspace().run(['bot'], { env: { ...botEnv(fake), ...changes } });
  expect([exitCode, stderr]).toEqual([78, expect.stringContaining(words)]);
});

test('a port that is taken is named', async () => {
  const { fake } = await shop();
  const { exitCode, stderr } = await workspace().run(['bot'], {
    env: { ...botEnv(fake), PORT: (await listening()).port },
  });
  expect([exitCode, stderr]).toEqual([74, expect.stringContaining('EADDRINUSE')]);
});

test('--setup offers our manifest and keeps the credentials in .env, from which the bot then starts', async () => {
  const { fake, repo } = await shop();
  const { server, port } = await listening();
  await once(server.close(), 'close');
  const { APP_ID, PRIVATE_KEY, WEBHOOK_SECRET, ...env } = botEnv(fake);
  const home = workspace({ 'app.yml': 'name: Something else' });
  const setup = home.start(['bot', '--setup'], {
    env: { ...env, PORT: port, WEBHOOK_PROXY_URL: 'https://bot.example.com/' },
  });
  onTestFinished(() => void setup.kill('SIGKILL'));
  const page = await vi.waitFor(async () => (await fetch(`http://127.0.0.1:${port}/probot`)).text(), {
    timeout: 30_000,
  });
  expect(page).toMatch(/"public":false.*"default_events":\["issue_comment","workflow_run"\]/s);
  expect(page).toContain('"hook_attributes":{"url":"https://bot.example.com/"}');
  const body = JSON.stringify({ appId: APP_ID, pem: PRIVATE_KEY, webhook_secret: WEBHOOK_SECRET });
  await fetch(`http://127.0.0.1:${port}/probot/import`, { method: 'POST', body });
  setup.kill('SIGINT');
  expect([(await setup).exitCode, statSync(home.path('.env')).mode & 0o777]).toEqual([0, 0o600]);

  const bot = await startBot(fake, { env, files: { '.env': home.read('.env') } });
  // The registration gives GitHub the server's root.
  await deliver(bot.url, SECRET, repo.events.issueComment(repo.comment(1, '/converge shop 01')));
  await bot.stop();
  expect(repo.runs).toHaveLength(1);
});

test('--setup registers on the server that GITHUB_SERVER_URL names', async () => {
  const { server, port } = await listening();
  await once(server.close(), 'close');
  const { fake } = await shop({ enterprise: true });
  const { HOST, NODE_OPTIONS } = botEnv(fake);
  const env = { HOST, NODE_OPTIONS, PORT: port, GITHUB_SERVER_URL: fake.serverUrl };
  const setup = workspace().start(['bot', '--setup'], { env });
  onTestFinished(() => void setup.kill('SIGKILL'));

  const open = async () => (await fetch(`http://127.0.0.1:${port}/probot`)).text();
  expect(await vi.waitFor(open, { timeout: 30_000 })).toContain(`action="${fake.serverUrl}/settings/apps/new"`);
});

test("the middleware serves the webhook in another's server, and passes other paths on", async () => {
  const { fake, repo } = await shop();
  const middleware = await createBotMiddleware({ ...botEnv(fake), WEBHOOK_PATH: '/hooks', LOG_LEVEL: 'fatal' });
  const { port } = await listening((request, response) => middleware(request, response, () => response.end('ours')));
  expect(await (await fetch(`http://127.0.0.1:${port}/other`)).text()).toBe('ours');
  await deliver(
    `http://127.0.0.1:${port}/hooks`,
    SECRET,
    repo.events.issueComment(repo.comment(1, '/converge shop 01')),
  );
  await middleware.idle();
  expect(repo.runs).toHaveLength(1);
});

test.each([undefined, 'http://localhost:3000/'])(
  '--setup warns of the webhook address %s, and its page still works through a tunnel',
  async (url) => {
    const { server, port } = await listening();
    await once(server.close(), 'close');
    const env = { HOST: '127.0.0.1', PORT: port, WEBHOOK_PROXY_URL: url, NODE_OPTIONS: botEnv({}).NODE_OPTIONS };
    const setup = workspace().start(['bot', '--setup'], { env });
    onTestFinished(() => void setup.kill('SIGKILL'));

    const headers = { 'x-forwarded-host': 'tunnel.example.com', 'x-forwarded-proto': 'https' };
    const open = async () => (await fetch(`http://127.0.0.1:${port}/probot`, { headers })).text();
    const page = await vi.waitFor(open, { timeout: 30_000 });
    setup.kill('SIGINT');

    expect(page).toContain(`"hook_attributes":{"url":"${url ?? 'https://tunnel.example.com/'}"}`);
    expect(await setup).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('only with a public address') });
  },
);

test.each([
  ['JSON', (bytes) => ({ body: JSON.parse(bytes) }), 200, 1],
  ['bytes', (bytes) => ({ body: bytes }), 200, 1],
  ['JSON that it has changed, and the text', (bytes) => ({ body: {}, rawBody: String(bytes) }), 200, 1],
  ['only JSON that it has changed', (bytes) => ({ body: { ...JSON.parse(bytes), seen: true } }), 400, 0],
])('behind a body parser that keeps %s, the middleware answers the truth', async (_, parse, status, runs) => {
  const { fake, repo } = await shop();
  const middleware = await createBotMiddleware({ ...botEnv(fake), LOG_LEVEL: 'fatal' });
  const { port } = await listening(async (request, response) =>
    middleware(Object.assign(request, parse(await buffer(request))), response),
  );

  const event = repo.events.issueComment(repo.comment(1, '/converge shop 01'));
  const reply = await deliver(`http://127.0.0.1:${port}/api/github/webhooks`, SECRET, event);
  await middleware.idle();

  expect([reply.status, repo.runs.length]).toEqual([status, runs]);
});

test.each([
  ['is revoked', (fake, token) => fake.callers.delete(token)],
  [
    'was issued before a permission was granted',
    (fake, token) => Object.assign(fake.callers.get(token), { permissions: {} }),
  ],
])('a token that %s is renewed at once', async (_, spoil) => {
  const { fake, repo, posted } = await shop();
  const middleware = await createBotMiddleware({ ...botEnv(fake), LOG_LEVEL: 'fatal' });
  const { port } = await listening(middleware);
  const askForHelp = async () => {
    const event = repo.events.issueComment(repo.comment(1, '/epic help'));
    await deliver(`http://127.0.0.1:${port}/api/github/webhooks`, SECRET, event);
    await middleware.idle();
  };

  await askForHelp();
  spoil(fake, [...fake.callers.keys()].at(-1));
  await askForHelp();

  expect(posted('reply')).toHaveLength(2);
});

test('a report whose result GitHub did not hand over is posted a minute later', async () => {
  const { fake, repo, say, end, posted } = await shop();
  await say('/converge shop 01');
  end(repo.runs[0], { work: { a: '' } });
  fake.fail(/GET .*zip$/, { status: 429, headers: { 'retry-after': '3000' } });

  const middleware = await createBotMiddleware({ ...botEnv(fake), LOG_LEVEL: 'fatal' });
  const { port } = await listening(middleware);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());

  await deliver(`http://127.0.0.1:${port}/api/github/webhooks`, SECRET, repo.events.workflowRunCompleted(repo.runs[0]));
  await middleware.idle();
  expect(posted('report')).toEqual([]);

  vi.advanceTimersByTime(60_000);
  await middleware.idle();
  expect(posted('report')).toEqual([expect.stringContaining('APPROVED')]);
});
