import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { reject } from '../converge/support/scenario.js';
import { repository } from '../support/workspace.js';
import { BRANCH, EPIC, latch, MASTER, outcomes, rowsOf, shopEpic, wip } from './support/epic.js';

/** Runs the command in the first code span of an error's advice. */
function follow(shop, { fix }) {
  execFileSync('sh', ['-c', /`([^`]+)`/.exec(fix)[1]], { cwd: shop.root, env: shop.env, stdio: 'ignore' });
}

const refusalOf = (running) =>
  running.then(
    () => expect.unreachable('It was not refused.'),
    (error) => error,
  );

test('converge warns of a story that has landed on a branch which the checkout lacks', async () => {
  const shop = shopEpic(rowsOf('none', 'none'));
  await shop.runEpic({ stories: ['01'] });
  const dryRun = (step) => shop.run(['converge', 'shop', step, '--dry-run']);
  const warning = `Step 01 has already landed on ${BRANCH}`;

  expect((await dryRun('01')).stderr).toContain(warning);
  expect((await dryRun('02')).stderr).toBe('');

  const { stdout, stderr } = await shop.run(['converge', 'shop', '01', '--agent-command', 'true']);
  expect(stderr).toContain(warning);
  expect(stdout).toContain(warning);
});

test('a finished epic is verified or not as its commits are, whatever a later run is given', async () => {
  const [tested, untested] = [shopEpic(rowsOf('none')), shopEpic(rowsOf('none'))];
  await tested.runEpic();
  await untested.runEpic({ 'no-verify': true });

  expect((await tested.runEpic({ 'no-verify': true })).verified).toBe(true);
  expect((await untested.runEpic()).verified).toBe(false);

  tested.commit({ 'other.txt': 'Merged in with no test.\n' });
  expect((await tested.runEpic({ 'no-verify': true })).verified).toBe(false);
});

describe('a run is refused', () => {
  test('while the plan is not committed, with a command that commits nothing else', async () => {
    const shop = shopEpic(rowsOf('none'));
    shop.write({ [`${EPIC}/notes.md`]: 'New.\n', 'staged.js': 'staged\n' });
    shop.git('add', 'staged.js');

    const error = await refusalOf(shop.runEpic());
    expect(error.code).toBe('PLAN_NOT_COMMITTED');
    follow(shop, error);
    expect(shop.git('status', '--porcelain')).toBe('A  staged.js');
    expect((await shop.runEpic()).result).toBe('COMPLETE');
  });

  test('with no verify command, unless that is chosen, which the report then says', async () => {
    const shop = shopEpic(rowsOf('none'), { config: { converge: { verify: undefined } } });

    expect(await refusalOf(shop.runEpic())).toMatchObject({
      code: 'BAD_USAGE',
      fix: expect.stringContaining('--no-verify'),
    });
    expect(await shop.runEpic({ 'no-verify': true })).toMatchObject({ result: 'COMPLETE', verified: false });
  });

  test("while another has the epic, or a person has the epic's branch checked out", async () => {
    const [begun, refused] = [latch(), latch()];
    function script() {
      begun.open();
      return refused.opened;
    }
    const shop = shopEpic(rowsOf('none'), { script });

    const first = shop.runEpic();
    await begun.opened;
    expect((await refusalOf(shop.runEpic())).code).toBe('RUN_IN_PROGRESS');
    refused.open();
    expect(outcomes(await first)).toEqual(['landed']);

    shop.git('switch', '--quiet', BRANCH);
    expect((await refusalOf(shop.runEpic())).code).toBe('BRANCH_CHECKED_OUT');
  });

  test("from the epic's own branch as the base, or a remote's copy of it", async () => {
    const shop = shopEpic(rowsOf('none', '01'));
    await shop.runEpic({ stories: ['01'] });
    expect((await refusalOf(shop.runEpic({ base: BRANCH }))).code).toBe('BAD_USAGE');

    shop.git('update-ref', `refs/remotes/origin/${BRANCH}`, BRANCH);
    shop.git('branch', '--delete', '--force', BRANCH);
    expect((await refusalOf(shop.runEpic({ base: `origin/${BRANCH}` }))).code).toBe('BAD_USAGE');
  });

  test("in a story's own worktree, whose commits no review has seen", async () => {
    const shop = shopEpic(rowsOf('none'));
    await shop.runEpic({ setup: 'false' });

    expect((await refusalOf(shop.runEpic({}, { root: shop.worktrees()[0] }))).code).toBe('IN_STORY_WORKTREE');
  });

  test.each(['epicycle', 'epicycle/wip'])('while a branch named %s is in the way', async (name) => {
    const shop = shopEpic(rowsOf('none'));
    shop.git('branch', name);

    expect(await refusalOf(shop.runEpic())).toMatchObject({
      code: 'BRANCH_IN_THE_WAY',
      fix: expect.stringContaining(`git branch -m ${name} `),
    });
  });

  test.each([
    [{ parallel: 0 }, {}, 'BAD_USAGE'],
    [{ base: 'nowhere' }, {}, 'BAD_USAGE'],
    [{ answer: 'Down.' }, {}, 'BAD_USAGE'],
    [{ stories: ['07'] }, {}, 'STORY_NOT_FOUND'],
    [{}, { run: { copy: [MASTER] } }, 'BAD_CONFIG'],
  ])('for %j with the config %j', async (inputs, config, code) => {
    const shop = shopEpic(rowsOf('none'), { config });

    await expect(async () => shop.runEpic(inputs)).rejects.toMatchObject({ code });
    expect(shop.git('branch', '--list', 'epicycle/*')).toBe('');
  });
});

describe('a base that has changed', () => {
  async function halfDone() {
    const shop = shopEpic(rowsOf('none', 'none'), { files: { 'secret.txt': 'oops\n' } });
    await shop.runEpic({ stories: ['01'] });
    return { ...shop, tip: shop.git('rev-parse', BRANCH) };
  }

  test.each([
    ['BASE_CONFLICT', { 'src/01.txt': 'other\n' }, 'true'],
    ['BASE_FAILS_VERIFY', { 'clash.txt': 'x\n' }, '! test -f clash.txt -a -f src/01.txt'],
  ])('stops the run as %s before any pass, and says how to merge it', async (code, files, verify) => {
    const shop = await halfDone();
    shop.commit(files);

    expect(await refusalOf(shop.runEpic({ verify }))).toMatchObject({
      code,
      fix: expect.stringContaining('git merge main'),
    });
    expect([shop.git('rev-parse', BRANCH), shop.passes('02'), shop.worktrees()]).toEqual([shop.tip, [], []]);
  });

  describe("with another epic's summary", () => {
    const INDEX = 'ai/memory/_index.yaml';

    async function finishedBesideAnother() {
      const shop = shopEpic(rowsOf('none'));
      await shop.runEpic();
      shop.commit({ [INDEX]: `${shop.git('show', `${BRANCH}:${INDEX}`).replaceAll(/shop/gi, 'search')}\n` });
      return shop;
    }

    test('is merged, and the index has both epics', async () => {
      const shop = await finishedBesideAnother();

      expect((await shop.runEpic()).result).toBe('COMPLETE');
      const listed = shop.git('show', `${BRANCH}:${INDEX}`).match(/epic-\w+-summary/g);
      expect(listed).toEqual(['epic-search-summary', 'epic-shop-summary']);
    });

    test("is a conflict if a person has edited the branch's index, which would be lost", async () => {
      const shop = await finishedBesideAnother();
      shop.git('switch', '--quiet', BRANCH);
      shop.commit({ [INDEX]: `${shop.git('show', `HEAD:${INDEX}`).replace('archived: false', 'archived: true')}\n` });
      shop.git('switch', '--quiet', 'main');

      expect(await refusalOf(shop.runEpic())).toMatchObject({ code: 'BASE_CONFLICT' });
    });
  });

  test('to another branch is merged with a warning, which leads to the way back', async () => {
    const shop = await halfDone();
    shop.git('switch', '--quiet', '--create', 'other');
    shop.commit({ 'other.txt': 'x\n' });

    expect((await shop.runEpic({ stories: ['01'] })).notes).toEqual([expect.stringContaining('--base main')]);
    follow(shop, await refusalOf(shop.runEpic({ base: 'main' })));
    expect(shop.subjects()).toEqual(['shop/story-01: Part 01']);
  });

  test('by a squash merge of the branch leaves nothing to accept', async () => {
    const shop = shopEpic(rowsOf('none'));
    await shop.runEpic();
    shop.git('merge', '--quiet', '--squash', BRANCH);
    shop.commit({});
    expect((await shop.runEpic()).nextAction).toBe('None. Every story is already ✅ DONE.');
  });

  test('by a rewrite is not merged, and the rebase that is advised brings nothing back that it dropped', async () => {
    const script = ({ step, pass, count }) =>
      step === '02' && pass === 'review' && count === 1 ? reject() : undefined;
    const shop = shopEpic(rowsOf('none', 'none'), { files: { 'secret.txt': 'oops\n' }, script });
    expect(outcomes(await shop.runEpic({ 'max-cycles': 1 }))).toEqual(['landed', 'stuck MAX_CYCLES']);
    shop.git('rm', '--quiet', 'secret.txt');
    shop.git('commit', '--quiet', '--amend', '--no-edit');

    const error = await refusalOf(shop.runEpic());
    expect(error.code).toBe('BASE_REWRITTEN');
    follow(shop, error);
    shop.git('switch', '--quiet', 'main');

    expect(outcomes(await shop.runEpic())).toEqual(['done', 'landed']);
    expect(shop.git('log', '--format=%h', BRANCH, '--', 'secret.txt')).toBe('');
    expect(shop.passes('02')).toEqual(['claim', 'review', 'resume', 'review']);
  });
});

describe('a run loses nothing', () => {
  test.each([1, 2])('to a failing set-up, with %i at a time', async (parallel) => {
    const shop = shopEpic(rowsOf('none', 'none'));
    const report = await shop.runEpic({ parallel, setup: 'echo half > half.txt; echo no network; exit 7' });

    expect(report.stories.map(({ reason }) => reason)).toEqual(['SETUP_FAILED', 'SETUP_FAILED']);
    expect(report.stories[0].detail).toContain('exited with 7: “no network”');
    expect(shop.passes()).toEqual([]);

    expect(outcomes(await shop.runEpic({ stories: ['01'], setup: 'true' }))[0]).toBe('landed');
    expect(shop.git('ls-tree', BRANCH, 'half.txt')).toBe('');
  });

  test('when a worktree is deleted between two runs', async () => {
    const script = ({ pass, count }) => (pass === 'review' && count === 1 ? { failure: { kind: 'crash' } } : undefined);
    const shop = shopEpic(rowsOf('none'), { script });
    await shop.runEpic();
    rmSync(shop.worktrees()[0], { recursive: true });

    expect(outcomes(await shop.runEpic())).toEqual(['landed']);
    expect([shop.passes(), shop.landed('src/01.txt'), shop.worktrees()]).toEqual([
      ['claim', 'review', 'review'],
      'claim 1',
      [],
    ]);
  });

  test('but the running pass when a worktree is deleted under it', async () => {
    function script({ step, pass, count, cwd }) {
      if (step !== '01' || pass !== 'review' || count > 1) return undefined;
      rmSync(cwd, { recursive: true });
      return {};
    }
    const shop = shopEpic(rowsOf('none', 'none'), { script });

    const report = await shop.runEpic({ parallel: 1 });
    expect(outcomes(report)).toEqual(['stuck WORKTREE_GONE', 'landed']);
    expect(shop.git('show', `${wip('01')}:src/01.txt`)).toBe('claim 1');

    expect(outcomes(await shop.runEpic())).toEqual(['landed', 'done']);
    expect(shop.passes('01')).toEqual(['claim', 'review', 'review']);
  });
});

test('a story that was stuck for want of a file gets it once `run.copy` lists it', async () => {
  const config = { run: { copy: [], setup: 'test -f .env' } };
  const shop = shopEpic(rowsOf('none'), { config, files: { '.gitignore': '.env\n' } });
  shop.write({ '.env': 'KEY=1\n' });
  expect(outcomes(await shop.runEpic())).toEqual(['stuck SETUP_FAILED']);

  config.run.copy = ['.env'];
  expect(outcomes(await shop.runEpic())).toEqual(['landed']);
});

test.each(['note', 'answer'])('a --%s for a story that has landed is not dropped in silence', async (flag) => {
  const shop = shopEpic(rowsOf('none'));
  await shop.runEpic();

  const { notes } = await shop.runEpic({ stories: ['01'], [flag]: 'Use cents.' });
  expect(notes).toEqual([expect.stringContaining(`--${flag} was not used`)]);
});

test("a project below the repository's top is set up, built and verified in its own folder", async () => {
  const shop = shopEpic(rowsOf('none', 'none'), { folder: 'apps/the shop', config: { run: { copy: ['.env'] } } });
  shop.write({ 'apps/the shop/.env': 'KEY=1\n' });
  const report = await shop.runEpic({ setup: 'test -f .env', verify: `test -f ${MASTER}` });

  expect(outcomes(report)).toEqual(['landed', 'landed']);
  expect(shop.landed(`apps/the shop/${MASTER}`).match(/✅ DONE/g)).toHaveLength(2);
  expect(shop.landed(`apps/the shop/${report.summary}`)).toContain('[story-02]');
  expect(outcomes(await shop.runEpic())).toEqual(['done', 'done']);
});

test('a submodule is there for every story, and a story that edits it is stuck with its edit kept', async () => {
  const library = repository({ 'money.txt': 'cents\n' });
  const script = ({ step, pass, write }) =>
    void (step === '02' && pass === 'claim' && write('lib/money.txt', 'edited\n'));
  const shop = shopEpic(rowsOf('none', 'none'), { script });
  shop.git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', library.root, 'lib');
  shop.commit({});

  expect(outcomes(await shop.runEpic({ verify: 'test -f lib/money.txt' }))).toEqual([
    'landed',
    'stuck SUBMODULE_CHANGED',
  ]);
  expect(shop.turns.find(({ step }) => step === '02').read('lib/money.txt')).toBe('edited\n');
  expect([shop.read('lib/money.txt'), existsSync(join(shop.worktrees()[0], 'lib/.git'))]).toEqual(['cents\n', true]);
});
