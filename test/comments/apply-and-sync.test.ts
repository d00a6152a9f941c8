import { describe, expect, test } from 'vitest';
import { shop } from './shop.js';
import { MASTER, WIP, withStatus } from './shop-files.js';

const BRANCH = 'shop/story-01';
const WORK = { 'logo.bin': Buffer.from([0, 255, 13, 10]), 'run.sh': { content: 'echo', mode: '100755' }, old: null };
const lines = (changes = {}) => Array.from({ length: 30 }, (_, i) => `${changes[i] ?? `line ${i}`}\n`).join('');

async function reportedOnPull(options = {}) {
  const all = await shop({ files: { old: 'x', 'a.txt': lines(), 'b.txt': lines() }, ...options });
  const thread = all.repo.openPull({ head: BRANCH, files: { started: '' } }).number;
  const say = (body) => all.say(body, { thread });
  await say('/converge');
  const work = {
    ...WORK,
    'a.txt': lines({ 0: 'agent' }),
    [MASTER]: withStatus(all.repo.read(MASTER), '01', 'IN REVIEW'),
  };
  return { ...all, say, saved: await all.finish({ work }) };
}

describe('/epic apply', () => {
  test("puts the very commit on the pull request's branch, and removes the WIP branch", async () => {
    const { repo, say, saved } = await reportedOnPull();
    expect(await say('/epic apply')).toMatch(/^Applied .* to `shop\/story-01`\.$/);
    expect([repo.tip(BRANCH), repo.tip(WIP)]).toEqual([saved, undefined]);
    expect(await say('/epic apply')).toContain('is on `shop/story-01`');
  });

  test('works on a plan that has no rulesets', async () => {
    const { fake, say } = await reportedOnPull();
    fake.fail(/rules\/branches/, { status: 403, message: 'Upgrade to GitHub Pro to enable this feature.' });
    expect(await say('/epic apply')).toMatch(/^Applied/);
  });

  test('says that checks wait when the default token pushed', async () => {
    const { say } = await reportedOnPull({ login: 'github-actions[bot]' });
    expect(await say('/epic apply')).toContain('checks wait');
  });

  test('merges with a branch that has moved, in the next row and in the same file', async () => {
    const { repo, say, saved } = await reportedOnPull();
    const moved = repo.commit(BRANCH, {
      'a.txt': lines({ 29: 'person' }),
      [MASTER]: withStatus(repo.read(MASTER), '02', 'BLOCKED'),
    });
    expect(await say('/epic apply')).toContain('Merged row by row');
    expect(repo.git.commit(repo.tip(BRANCH)).parents).toEqual([moved, saved]);
    expect(repo.read(MASTER, BRANCH)).toMatch(/IN REVIEW.*\n.*BLOCKED/);
    expect([repo.read('a.txt', BRANCH), repo.bytes('logo.bin', BRANCH), repo.read('old', BRANCH)]).toEqual([
      lines({ 0: 'agent', 29: 'person' }),
      WORK['logo.bin'],
      undefined,
    ]);
    expect(repo.git.tree(repo.tip(BRANCH)).find(({ path }) => path === 'run.sh').mode).toBe('100755');
    expect(repo.git.branches()).toEqual(['main', BRANCH]);
  });

  test('keeps a push that lands while it works', async () => {
    const { fake, repo, say } = await reportedOnPull();
    fake.before(/PATCH .*git\/refs/, () => repo.commit(BRANCH, { late: 'push' }));
    await say('/epic apply');
    expect([repo.read('late', BRANCH), repo.read('run.sh', BRANCH)]).toEqual(['push', 'echo']);
  });

  test.each([
    ['a conflict', (repo) => repo.commit(BRANCH, { 'a.txt': lines({ 0: 'person' }) }), '- `a.txt`'],
    ['a protected branch', (repo) => repo.protectedBranches.add(BRANCH), 'BRANCH_PROTECTED'],
  ])('refuses on %s, and keeps the saved work', async (_, obstacle, words) => {
    const { repo, say, saved } = await reportedOnPull();
    obstacle(repo);
    const tip = repo.tip(BRANCH);
    expect(await say('/epic apply')).toContain(words);
    expect([repo.tip(BRANCH), repo.tip(WIP), repo.bytes('logo.bin', WIP)]).toEqual([tip, saved, WORK['logo.bin']]);
  });

  test('applies what the report named, and keeps what a later run has saved', async () => {
    const { repo, say, saved } = await reportedOnPull();
    const later = repo.commit(WIP, { unreviewed: '' });
    expect(await say('/epic apply')).toContain('is kept');
    expect([repo.tip(BRANCH), repo.tip(WIP)]).toEqual([saved, later]);
  });

  test('keeps the WIP branch for a run that is continuing from it', async () => {
    const { repo, say, saved } = await reportedOnPull();
    await say('/converge');
    await say('/epic apply');
    expect([repo.tip(BRANCH), repo.tip(WIP)]).toEqual([saved, saved]);
  });

  test("names a branch that is in the way of the story's, and keeps the saved work", async () => {
    const { repo, say, finish } = await shop();
    await say('/converge shop 01');
    const saved = await finish({ work: { a: '' } });
    repo.commit('shop', { b: '' });
    expect(await say('/epic apply')).toMatch(/BRANCH_IN_THE_WAY.*Rename or delete `shop`/s);
    expect(repo.tip(WIP)).toBe(saved);
  });

  test('never commits to the default branch', async () => {
    const { repo, say, finish } = await shop();
    repo.commit('release', { a: '' });
    const [thread, tip] = [repo.openPull({ head: 'main', base: 'release' }).number, repo.tip()];
    await say('/converge shop 01', { thread });
    await finish({ work: { b: '' } });
    for (const body of ['/epic apply', '/epic sync']) expect(await say(body, { thread })).toContain('DEFAULT_BRANCH');
    expect(repo.tip()).toBe(tip);
  });

  test('from an issue, opens a pull request that names who asked', async () => {
    const { repo, say, finish } = await shop();
    expect(await say('/epic apply')).toContain('NOTHING_TO_APPLY');
    await say('/converge shop 01', { author: 'writer' });
    const saved = await finish({ work: { a: '' } });
    expect(await say('/epic apply')).toContain('Its pull request is #2.');
    expect(repo.pulls).toMatchObject([
      { head: BRANCH, base: 'main', headSha: saved, body: expect.stringMatching(/\[writer\]\S+ asked for in #1/) },
    ]);
  });

  test('where pull requests are forbidden, names the setting and links the branch', async () => {
    const { repo, say, finish } = await shop({ login: 'github-actions[bot]' });
    repo.actionsMayOpenPulls = false;
    await say('/converge shop 01');
    const saved = await finish({ work: { a: '' } });
    expect(await say('/epic apply')).toMatch(/compare\/main\.\.\.shop\/story-01.*Allow GitHub Actions to create/s);
    expect(repo.tip(BRANCH)).toBe(saved);
  });
});

describe('/epic sync', () => {
  test('ten stories that were converged side by side all merge, with no hand edit of the tracker', async () => {
    const steps = Array.from({ length: 10 }, (_, i) => String(i + 1).padStart(2, '0'));
    const { repo, say, finish } = await shop({ rows: steps.map(() => ({})), converge: { 'max-parallel': 10 } });
    const master = repo.read(MASTER);
    for (const step of steps) await say(`/converge shop ${step}`);
    for (const [i, step] of steps.entries()) {
      await finish({ work: { [`src/${step}`]: step, [MASTER]: withStatus(master, step, 'IN REVIEW') } }, repo.runs[i]);
    }
    for (const step of steps) await say(`/epic apply shop ${step}`);
    const conflicted = [];
    for (const { number } of repo.pulls) {
      if (!repo.testMerge(number)) conflicted.push(await say('/epic sync', { thread: number }));
      repo.mergePull(number, { squash: number % 2 === 0 });
    }
    expect(conflicted).toEqual(Array(9).fill(expect.stringContaining('Merged row by row')));
    expect(repo.read(MASTER)).toBe(steps.reduce((text, step) => withStatus(text, step, 'IN REVIEW'), master));
    expect(steps.map((step) => repo.read(`src/${step}`))).toEqual(steps);
  }, 120_000);

  test('names a row or a file that conflicts, and no file that would merge, and changes nothing', async () => {
    const { repo, say } = await shop({ files: { 'a.txt': lines(), 'b.txt': lines() } });
    const master = repo.read(MASTER);
    const files = {
      'a.txt': lines({ 5: 'ours' }),
      'b.txt': lines({ 0: 'ours' }),
      [MASTER]: withStatus(master, '01', 'IN REVIEW'),
    };
    const { number: thread, headSha } = repo.openPull({ head: BRANCH, files });
    repo.commit('main', {
      'a.txt': lines({ 5: 'theirs' }),
      'b.txt': lines({ 29: 'theirs' }),
      [MASTER]: withStatus(master, '01', 'BLOCKED'),
    });
    const reply = await say('/epic sync', { thread });
    expect(reply.match(/^- .*/gm)).toEqual([
      expect.stringContaining('MASTER.md`: Step 01 has two new values'),
      '- `a.txt`',
    ]);
    expect([repo.tip(BRANCH), repo.git.branches()]).toEqual([headSha, ['main', BRANCH]]);
  });

  test("merges the base's changes to workflows too, says when there is nothing to do, and needs a pull request", async () => {
    const { repo, say } = await shop();
    const thread = repo.openPull({ head: BRANCH, files: { a: '' } }).number;
    repo.commit('main', { '.github/workflows/ci.yml': 'on: push' });
    expect(await say('/epic sync', { thread })).toMatch(/^Merged `main` into/);
    expect(await say('/epic sync', { thread })).toContain('already has everything');
    expect(await say('/epic sync')).toContain('NOT_A_PULL_REQUEST');
  });
});
