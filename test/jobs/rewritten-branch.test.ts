// Saved work carries the agents' changes, and none of the commits that it was done on.
import { expect, test } from 'vitest';
import { shop, WIP } from './support/jobs.js';

const BRANCH = 'shop/story-01';
const PRIVATE = { 'salaries.csv': 'private\n' };

/** A pull request with a private file, and a run that has saved work on it. */
async function savedOnPull(script = 'echo one > one.txt', head = BRANCH) {
  const site = await shop();
  const { number } = site.repo.openPull({ head, files: PRIVATE });
  await site.saved(script, await site.ask('/converge shop 01', number));

  const history = (ref: string) => site.repo.git.run(['log', '--format=%H %B', '--name-only', ref]);
  const changedOn = (ref: string) => site.repo.git.run(['diff', '--name-only', `main...${ref}`]).split('\n');
  return { ...site, number, history, changedOn };
}

test('after a force push, apply brings the work and its verdict, and not the commit that was pushed away', async () => {
  const { repo, say, number, history, changedOn } = await savedOnPull();
  repo.rewrite(BRANCH, { 'notes.md': 'New.\n' });

  const { reply } = await say('/epic apply', number);

  expect(changedOn(BRANCH)).toEqual(['notes.md', 'one.txt']);
  expect(reply).toContain('Its changes were copied');
  expect(history(BRANCH)).not.toContain('salaries.csv');
  expect(history(BRANCH)).toContain('Epicycle-Run: shop/01/story-01');
  expect(repo.git.branches()).toEqual(['main', BRANCH]);
  expect((await say('/epic apply', number)).reply).toContain('is on `shop/story-01`');
});

test("an abandoned pull request's commits reach neither the next run, the WIP branch nor a new pull request", async () => {
  const { repo, ask, say, number, history, changedOn } = await savedOnPull(undefined, 'first-try');
  repo.threads.get(number).state = 'closed';
  const second = repo.openPull({ head: BRANCH, files: { 'notes.md': 'New.\n' } }).number;

  const jobs = await ask('/converge', second);
  await jobs.restore();
  expect(jobs.sh('git log --name-only; ls')).not.toContain('salaries.csv');
  jobs.sh('cat one.txt > two.txt');
  await jobs.finish();
  expect(history(WIP)).not.toContain('salaries.csv');

  await say('/epic apply', second);
  expect(changedOn(BRANCH)).toEqual(['notes.md', 'one.txt', 'two.txt']);
  expect(history(BRANCH)).not.toContain('salaries.csv');
});

test('where force pushes are forbidden the work is saved all the same, and apply leaves the old commits out', async () => {
  const site = await savedOnPull();
  const { repo, number, history, changedOn } = site;
  repo.rewrite(BRANCH, { 'notes.md': 'New.\n' });
  repo.allowsForcePushes = false;

  await site.saved('echo more >> one.txt', await site.ask('/converge', number));
  await site.say('/epic apply', number);

  expect([changedOn(BRANCH), repo.read('one.txt', BRANCH)]).toEqual([['notes.md', 'one.txt'], 'one\nmore\n']);
  expect(history(BRANCH)).not.toContain('salaries.csv');
});

test('work that changes a file which was pushed away is refused and kept, and no merge is advised', async () => {
  const { repo, say, ask, number, lastComment } = await savedOnPull('echo more >> salaries.csv');
  const [tip, saved] = [repo.rewrite(BRANCH, { 'notes.md': 'New.\n' }), repo.tip(WIP)];

  expect((await say('/epic apply', number)).reply).toMatch(/Nothing was applied.*salaries\.csv.*git apply --3way/s);

  const jobs = await ask('/converge', number);
  await jobs.restore();
  jobs.upload();
  await jobs.save();
  expect(lastComment(number)).toContain('git apply --3way');
  expect([repo.tip(BRANCH), repo.tip(WIP)]).toEqual([tip, saved]);
});

test("the first release's saves, which name no base, are copied too, with what a person added to them", async () => {
  const site = await shop();
  const { repo } = site;
  const { number } = repo.openPull({ head: BRANCH, files: PRIVATE });
  repo.commit(WIP, { 'one.txt': 'one\n' }, { from: BRANCH, message: "shop/story-01: Save the agents' work" });
  repo.commit(WIP, { 'by-hand.txt': 'x\n' });
  repo.rewrite(BRANCH, { 'notes.md': 'New.\n' });

  await site.saved('echo two > two.txt', await site.ask('/converge', number));

  expect(repo.git.run(['diff', '--name-only', BRANCH, WIP])).toBe('by-hand.txt\none.txt\ntwo.txt');
  expect(repo.git.run(['log', '--name-only', WIP])).not.toContain('salaries.csv');
});

test('a run that continues from work which was copied meanwhile does not conflict with that copy', async () => {
  const site = await savedOnPull();
  const { repo, number } = site;
  const jobs = await site.ask('/converge', number);
  await jobs.restore();
  repo.rewrite(BRANCH, { 'notes.md': 'New.\n' });
  await site.say('/epic apply', number);

  jobs.sh('echo other > one.txt');
  await jobs.finish();
  await site.say('/epic apply', number);

  expect(repo.read('one.txt', BRANCH)).toBe('other\n');
  expect(site.history(BRANCH)).not.toContain('salaries.csv');
});

/** A person's `git merge` of `from` into the WIP branch. */
function mergeIntoSavedWork(repo, from: string, message = `Merge branch '${from}' into ${WIP}`) {
  const parents = [repo.tip(WIP), repo.tip(from)];
  const tree = repo.git.run(['merge-tree', '--write-tree', ...parents]);
  repo.git.setRef(`refs/heads/${WIP}`, repo.git.writeCommit(tree, parents, message, 'maintainer'));
}

test('a branch that a person merged into the saved work stays in it, with its commits', async () => {
  const site = await savedOnPull();
  const { repo, number } = site;
  const byHand = repo.commit('helping-hand', { 'by-hand.txt': 'x\n' }, { from: BRANCH });
  mergeIntoSavedWork(repo, 'helping-hand');

  await site.saved('echo two > two.txt', await site.ask('/converge', number));
  await site.say('/epic apply', number);

  expect(site.changedOn(BRANCH)).toEqual(['by-hand.txt', 'one.txt', 'salaries.csv', 'two.txt']);
  expect(site.history(BRANCH)).toContain(byHand);
});

test('of the merges into saved work, a copy leaves out only those that hold commits which were pushed away', async () => {
  const site = await savedOnPull();
  const { repo, number } = site;
  repo.commit('helping-hand', { 'by-hand.txt': 'x\n' });
  mergeIntoSavedWork(repo, 'helping-hand');
  repo.commit(BRANCH, { 'bonuses.csv': 'private\n' });
  mergeIntoSavedWork(repo, BRANCH, 'Catch up');
  repo.rewrite(BRANCH, { 'notes.md': 'New.\n' });

  await site.saved('true', await site.ask('/converge', number));
  await site.say('/epic apply', number);

  expect(site.changedOn(BRANCH)).toEqual(['by-hand.txt', 'notes.md', 'one.txt']);
});

test("a commit that came by a merge of the pull request's branch, and alone was pushed away, does not come back", async () => {
  const site = await savedOnPull();
  const { repo, number } = site;
  const before = repo.tip(BRANCH);
  repo.commit(BRANCH, { 'bonuses.csv': 'private\n' });
  mergeIntoSavedWork(repo, BRANCH, `Merge remote-tracking branch 'origin/${BRANCH}' into ${WIP}`);
  repo.git.setRef(`refs/heads/${BRANCH}`, before);

  await site.saved('echo two > two.txt', await site.ask('/converge', number));

  expect(site.changedOn(WIP)).toEqual(['one.txt', 'salaries.csv', 'two.txt']);
});

test.each(['apply', 'a run'])(
  "a copy by %s claims no merge that was pushed away, which would undo the base branch's changes",
  async (copier) => {
    const site = await savedOnPull();
    const { repo, number, say } = site;
    const beforeMerge = repo.tip(BRANCH);
    await say('/epic apply', number);
    repo.commit('main', { 'newer.txt': 'theirs\n' });
    await say('/epic sync', number);
    await site.saved('echo two > two.txt', await site.ask('/converge', number));
    repo.rewrite(BRANCH, { 'notes.md': 'New.\n' }, beforeMerge);

    if (copier === 'a run') await site.saved('echo three > three.txt', await site.ask('/converge', number));
    await say('/epic apply', number);
    repo.mergePull(number);

    expect([repo.read('two.txt'), repo.read('newer.txt')]).toEqual(['two\n', 'theirs\n']);
  },
);
