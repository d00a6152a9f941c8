import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { shop } from '../comments/shop.js';
import { shopFiles } from '../comments/shop-files.js';
import { appPrivateKey } from '../support/fake-github/app-routes.js';
import { deliver } from '../support/fake-github/events.js';
import { SECRET, startBot } from './start-bot.js';

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });
const commenting = (repo, body, author = 'maintainer', thread = 1) =>
  repo.events.issueComment(repo.comment(thread, body, author));

/** Keeps the next matching call from being answered until `release`. */
function hold(fake, line) {
  const [arrival, release] = [new AbortController(), new AbortController()];
  fake.before(line, () => {
    arrival.abort();
    return once(release.signal, 'abort');
  });
  return { reached: once(arrival.signal, 'abort'), release: () => release.abort() };
}

test.each([false, true])(
  'signed deliveries lead from /converge to a report to applied work (Enterprise: %s)',
  async (enterprise) => {
    const { fake, repo, end, posted } = await shop({ enterprise });
    const bot = await startBot(fake);
    const asked = commenting(repo, '/converge shop 01');
    const replies = await Promise.all(Array.from({ length: 10 }, () => bot.send(asked, 'one-delivery')));
    expect(replies.map(({ status }) => status)).toEqual(Array(10).fill(200));
    await until(() => expect(repo.runs).toHaveLength(1));

    const saved = end(repo.runs[0], { work: { a: '1' } });
    const completed = repo.events.workflowRunCompleted(repo.runs[0]);
    await Promise.all(Array.from({ length: 10 }, () => bot.send(completed, 'another')));
    await bot.send(commenting(repo, '/epic apply'));
    const { exitCode, stdout, stderr } = await bot.stop();

    expect([exitCode, stderr, repo.runs.length, repo.tip('shop/story-01')]).toEqual([0, '', 1, saved]);
    expect(posted()).toEqual([
      expect.stringContaining(`${repo.url}/actions/runs/`),
      expect.stringContaining('APPROVED'),
      expect.stringContaining('Applied'),
    ]);
    expect(fake.calls.filter(({ line }) => /^POST .*comments$/.test(line))).toHaveLength(3);
    for (const secret of [SECRET, appPrivateKey().split('\n')[1], ...fake.callers.keys()])
      expect(stdout).not.toContain(secret);
  },
);

test("two threads that ask for one story at once get one run, though GitHub's list lags", async () => {
  const { fake, repo, posted } = await shop();
  fake.runListingLagMs = 3_600_000;
  const bot = await startBot(fake);
  const events = [
    commenting(repo, '/converge shop 01'),
    commenting(repo, '/converge shop 1', 'writer', repo.openIssue().number),
  ];
  await Promise.all(events.map((event) => bot.send(event)));
  await bot.stop();
  expect(repo.runs).toHaveLength(1);
  expect([...posted(undefined, 1), ...posted(undefined, 2)]).toEqual(
    Array(2).fill(expect.stringContaining(`/runs/${repo.runs[0].id}`)),
  );
});

test('a bad signature, and every delivery that is no command, costs no call', async () => {
  const { fake, repo } = await shop({ files: { '.github/workflows/ci.yml': 'name: CI\non: workflow_dispatch' } });
  const bot = await startBot(fake);
  expect((await deliver(`${bot.url}/api/github/webhooks`, 'wrong', commenting(repo, '/converge shop 01'))).status).toBe(
    400,
  );
  const ignored = [
    commenting(repo, 'Looks good'),
    commenting(repo, '> /converge shop 01'),
    commenting(repo, '/converge shop 01', 'other[bot]'),
    repo.events.issueComment(repo.comment(1, '/converge shop 01'), 'edited'),
    repo.events.workflowRunCompleted(repo.finishRun(repo.dispatch('ci.yml').id)),
    repo.events.push(),
  ];
  for (const event of ignored) expect((await bot.send(event)).status).toBe(200);
  await bot.stop();
  expect(fake.calls).toEqual([]);
});

test('a stuck repository delays neither the answer to a delivery nor another repository, and SIGTERM waits for it', async () => {
  const { fake, repo } = await shop();
  const other = fake.addRepository({ name: 'acme/other', files: shopFiles() });
  other.openIssue();
  const bot = await startBot(fake);
  const stuck = hold(fake, /acme\/shop\/collaborators/);
  expect((await bot.send(commenting(repo, '/converge shop 01'))).status).toBe(200);
  await stuck.reached;
  await bot.send(commenting(other, '/converge shop 01'));
  await until(async () => expect(await (await fetch(`${bot.url}/ping`)).json()).toEqual({ status: 'ok', pending: 1 }));
  expect([other.runs.length, repo.runs.length]).toEqual([1, 0]);

  const stopped = bot.stop();
  await until(() => expect(bot.logs.at(-1)).toMatchObject({ msg: 'stopping', pending: 1 }));
  stuck.release();
  expect([(await stopped).exitCode, repo.runs.length]).toEqual([0, 1]);
});

test('a bot that is killed during the dispatch starts no second run when the delivery is sent again', async () => {
  const { fake, repo, posted } = await shop();
  const asked = commenting(repo, '/converge shop 01');
  const first = await startBot(fake);
  const dispatch = hold(fake, /dispatches/);
  await first.send(asked);
  await dispatch.reached;
  await first.stop('SIGKILL');
  dispatch.release();
  const second = await startBot(fake);
  await second.send(asked);
  await second.stop();
  expect([repo.runs.length, posted()]).toEqual([1, [expect.stringContaining(`/runs/${repo.runs[0].id}`)]]);
});

test('a command outlasts a failure to issue the token, and a new token that GitHub does not know yet', async () => {
  const { fake, repo } = await shop();
  const bot = await startBot(fake);
  fake.fail(/access_tokens/);
  fake.fail(/POST .*comments/, { status: 401, message: 'Bad credentials' });
  await bot.send(commenting(repo, '/converge shop 01'));
  await bot.stop();
  expect(repo.runs).toHaveLength(1);
});

test('a failure is logged, and the next command is still served', async () => {
  const { fake, repo, posted } = await shop();
  const bot = await startBot(fake);
  fake.fail(/GET .*comments/, { status: 403, message: 'Resource not accessible by integration', times: 2 });
  await bot.send(commenting(repo, '/epic help'), 'first');
  await bot.send(commenting(repo, '/epic help'));
  await bot.stop();
  expect(bot.logs).toContainEqual(
    expect.objectContaining({ msg: 'failed', delivery: 'first', code: 'GITHUB_FORBIDDEN' }),
  );
  expect(posted()).toHaveLength(1);
});
