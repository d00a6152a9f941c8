import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { BRANCH, outcomes, rowsOf, shopEpic } from './support/epic.js';

const COPY = `origin/${BRANCH}`;

/** As after a fetch: the stories have landed on a remote's copy of the branch, and there is no local one. */
async function fetched(stories = ['01'], remote = 'origin') {
  const shop = shopEpic(rowsOf('none', 'none', 'none'));
  shop.git('remote', 'add', 'origin', shop.home.path('origin.git'));
  await shop.runEpic({ stories, parallel: 1 });
  shop.git('update-ref', `refs/remotes/${remote}/${BRANCH}`, BRANCH);
  shop.git('branch', '--delete', '--force', BRANCH);
  shop.turns.length = 0;

  return {
    ...shop,
    status: async () => (await shop.run(['status'])).stdout,
    dryRun: () => shop.run(['run', 'shop', '--dry-run', '--verify', 'true']),
  };
}

/** Gives the remote the branch on which `/epic run` keeps its state. */
function fetchState(shop, state) {
  shop.git('switch', '--quiet', '--detach');
  shop.commit({ 'run.json': JSON.stringify({ version: 1, epic: 'shop', stories: [], ...state }) });
  shop.git('update-ref', 'refs/remotes/origin/epicycle/run/shop', 'HEAD');
  shop.git('switch', '--quiet', 'main');
}

/** Checks that a run, a dry run and the status say the same, and returns the commands that they advise. */
async function refused(shop, code: string, words: string) {
  const error = await shop.runEpic().catch((thrown) => thrown);
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
  expect((await shop.dryRun()).stderr).toContain(error.message);
  expect(await shop.status()).toMatch(/^01 .* landed: not merged here$/m);
  expect(await shop.status()).toContain(error.fix);

  const commands = [...error.fix.matchAll(/`(git [^`]+)`/g)].map(([, command]) => command);
  const [take, ignore] = commands.map(
    (command) => () => execFileSync('sh', ['-c', command], { cwd: shop.root, env: shop.env, stdio: 'ignore' }),
  );
  return { take, ignore };
}

describe("a remote's copy of the epic's branch", () => {
  test('is continued when there is no local branch, as the dry run, the status and converge say', async () => {
    const shop = await fetched();
    const note = `The run continues from ${COPY}, as you last fetched it.`;

    expect(await shop.status()).toContain(`landed on ${COPY} and not merged here: 01`);
    expect((await shop.run(['converge', 'shop', '01', '--dry-run'])).stderr).toContain(`already landed on ${COPY}`);
    expect(await shop.dryRun()).toMatchObject({
      stdout: expect.stringMatching(/^2 stories would run/),
      stderr: expect.stringContaining(note),
    });
    expect(shop.git('branch', '--list', BRANCH)).toBe('');

    const report = await shop.runEpic();
    expect([outcomes(report), report.notes, shop.passes('01')]).toEqual([['done', 'landed', 'landed'], [note], []]);
  });

  test('is continued when the local branch is behind it, and the base has moved', async () => {
    const shop = await fetched(['01', '02']);
    shop.git('branch', BRANCH, `${COPY}^`);
    shop.commit({ 'other.txt': 'x\n' });

    expect(outcomes(await shop.runEpic())).toEqual(['done', 'done', 'landed']);
    expect(shop.landed('other.txt')).toBe('x');
    expect((await shop.runEpic()).notes).toEqual([]);
  });

  test('is left alone once it is squash-merged, although the base has changed its files since', async () => {
    const shop = await fetched();
    shop.git('merge', '--quiet', '--squash', COPY);
    shop.commit({ 'src/01.txt': 'changed\n' });

    expect(await shop.status()).not.toContain('checkout lacks');
    const report = await shop.runEpic();
    expect([outcomes(report), report.notes]).toEqual([['done', 'landed', 'landed'], []]);
  });

  test('is left alone when the local branch has the same stories in rebased commits', async () => {
    const shop = await fetched();
    shop.commit({ 'other.txt': 'x\n' });
    shop.git('branch', BRANCH, COPY);
    shop.git('rebase', '--quiet', 'main', BRANCH);
    shop.git('switch', '--quiet', 'main');

    expect(await shop.runEpic({ stories: ['01'] })).toMatchObject({ result: 'COMPLETE', notes: [] });
  });
});

describe("a remote's stories stop a run", () => {
  test('when the local branch has other commits, until the two are merged', async () => {
    const shop = await fetched();
    shop.git('switch', '--quiet', '--create', BRANCH, 'main');
    shop.commit({ 'mine.txt': 'x\n' });
    shop.git('switch', '--quiet', 'main');

    (await refused(shop, 'WORK_ON_REMOTE', 'the local branch has other commits')).take();
    shop.git('switch', '--quiet', 'main');
    expect(outcomes(await shop.runEpic({ stories: ['01'] }))[0]).toBe('done');
    expect(shop.landed('mine.txt')).toBe('x');
  });

  test("when they are on someone's fork, until they are ignored", async () => {
    const shop = await fetched(['01'], 'fork');

    (await refused(shop, 'WORK_ON_REMOTE', 'fork is not the remote of main')).ignore();
    expect(outcomes(await shop.runEpic({ stories: ['01'] }))[0]).toBe('landed');
  });

  test("when they start from a commit that neither the base nor the remote's base has", async () => {
    const shop = await fetched();
    shop.git('commit', '--quiet', '--amend', '--message', 'Rewritten');
    await refused(shop, 'WORK_ON_REMOTE', 'starts from a commit that main does not have');

    shop.git('update-ref', 'refs/remotes/origin/main', `${COPY}^`);
    expect(await shop.status()).toContain(`landed on ${COPY}`);
  });

  test('while `/epic run` is building them, and afterwards until a person takes them', async () => {
    const shop = await fetched();
    fetchState(shop, { isOver: false });
    await refused(shop, 'RUN_IN_PROGRESS', 'on GitHub at your last fetch');

    fetchState(shop, { isOver: true });
    (await refused(shop, 'WORK_ON_REMOTE', '`/epic run` built it')).take();
    expect(outcomes(await shop.runEpic())).toEqual(['done', 'landed', 'landed']);
  });
});
