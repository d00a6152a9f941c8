import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readTrailers } from '../../src/engine/records/trailer.js';
import { BRANCH, latch, MASTER, outcomes, rowsOf, shopEpic, wip } from './support/epic.js';

const IN_REVIEW = '🟣 IN REVIEW';

describe('an epic lands', () => {
  test.each([
    ['a chain', ['none', '01', '02']],
    ['a diamond', ['none', '01', '01', '02, 03']],
    ['a wide one', ['none', 'none', 'none', 'none']],
  ])('as %s, with a verified commit for each story and the summary last', async (_, depends) => {
    const shop = shopEpic(rowsOf(...depends), { files: { 'cart.js': 'committed\n', 'staged.js': 'committed\n' } });
    shop.write({ 'cart.js': 'edited\n', 'staged.js': 'staged\n', 'notes.txt': 'untracked\n' });
    shop.git('add', 'staged.js');
    const checkout = () => [
      shop.snapshot(),
      readFileSync(shop.path('.git/index')),
      shop.git('rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD'),
    ];
    const before = checkout();

    // Verify logs the tree of the files that it sees.
    const index = `GIT_INDEX_FILE='${shop.home.root}'/$$`;
    const report = await shop.runEpic({
      verify: `${index} git add -A && ${index} git write-tree >> '${shop.home.path('trees')}'`,
    });

    expect(report).toMatchObject({ result: 'COMPLETE', branch: BRANCH, verified: true, notes: [] });
    expect(checkout()).toEqual(before);
    expect(shop.subjects().slice(0, -1).sort()).toEqual(depends.map((_, n) => `shop/story-0${n + 1}: Part 0${n + 1}`));
    expect(shop.subjects().at(-1)).toBe('shop: summarize the epic');
    expect(shop.landed(report.summary)).toContain('[story-01]');

    const trees = shop.git('log', '--format=%T', `main..${BRANCH}`).split('\n');
    expect(shop.home.read('trees').split('\n')).toEqual(expect.arrayContaining(trees));

    for (const [place, { step, commit }] of report.stories.entries()) {
      expect(readTrailers(shop.git('log', '-1', '--format=%B', commit))).toMatchObject([{ step, approved: true }]);
      expect(shop.git('show', commit, '--', MASTER).match(/^\+\|.*/gm)).toEqual([
        expect.stringMatching(`${step} .*✅ DONE`),
      ]);
      expect(shop.passes(step)).toEqual(['claim', 'review']);
      for (const needed of depends[place].match(/\d+/g) ?? [])
        shop.git('cat-file', '-e', `${commit}^:src/${needed}.txt`);
    }
    expect([shop.worktrees(), shop.git('branch', '--list', 'epicycle/wip/*')]).toEqual([[], '']);
    expect(shop.turns.filter(({ cwd }) => cwd.startsWith(shop.root))).toEqual([]);
  });

  test('once: another run changes nothing and buys no pass', async () => {
    const shop = shopEpic(rowsOf('none'));
    const first = await shop.runEpic();
    const tip = shop.git('rev-parse', BRANCH);

    const second = await shop.runEpic();
    expect(second).toMatchObject({
      result: 'COMPLETE',
      stories: [{ outcome: 'done', commit: first.stories[0].commit }],
    });
    expect([shop.git('rev-parse', BRANCH), shop.passes()]).toEqual([tip, ['claim', 'review']]);

    shop.git('merge', '--quiet', BRANCH);
    expect((await shop.runEpic()).nextAction).toBe('None. Every story is already ✅ DONE.');
  });

  test('one story at a time while verify fails on the branch as it was found', async () => {
    const stages = [];
    const shop = shopEpic(rowsOf('none', 'none', 'none'));
    const onEvent = ({ type, story, stage }) =>
      type === 'stage' && /working|landed/.test(stage) && stages.push(`${story.step} ${stage}`);

    const report = await shop.runEpic({ verify: 'test -f src/01.txt' }, { onEvent });
    expect(stages.slice(0, 4)).toEqual(['01 working', '01 landed', '02 working', '03 working']);
    expect(report.notes).toEqual([expect.stringContaining('Stories run one at a time')]);
  });
});

describe('a story goes back', () => {
  const price = (text: string) => ({ status: IN_REVIEW, write: { 'price.txt': `${text}\n` } });

  /** Both start from the same tip, and 01 lands first. */
  function rivals(script, options = {}) {
    const landed = latch();
    const shop = shopEpic(rowsOf('none', 'none'), {
      files: { 'price.txt': 'plain\n' },
      script: (turn) => (turn.step === '02' ? landed.opened.then(() => script(turn)) : script(turn)),
    });
    const onEvent = ({ stage }) => stage === 'landed' && landed.open();
    return { ...shop, runEpic: (inputs = {}) => shop.runEpic(inputs, { onEvent, ...options }) };
  }

  test('when it edits the same line as another, and is mended by a resume and reviewed again', async () => {
    let seen: string;
    const shop = rivals(({ step, pass, read }) => {
      if (pass === 'claim') return price(step);
      if (pass === 'review') return undefined;
      seen = read('price.txt');
      return price('01 and 02');
    });

    expect(outcomes(await shop.runEpic())).toEqual(['landed', 'landed']);
    expect(shop.passes('02')).toEqual(['claim', 'review', 'resume', 'review']);
    expect(seen).toMatch(/^<{7} \w{40} \(the epic's branch\)\n01\n={7}\n02\n>{7} \w{40} \(this story\)\n$/);
    expect(shop.turns.find(({ pass }) => pass === 'resume').prompt).toContain('these conflict: `price.txt`');
    expect(shop.landed('price.txt')).toBe('01 and 02');
  });

  test('when it passes alone and fails together with another', async () => {
    const shop = rivals(({ pass }) => (pass === 'resume' ? { write: { 'mended.txt': 'yes\n' } } : undefined));
    const verify = 'if [ -f src/01.txt -a -f src/02.txt -a ! -f mended.txt ]; then echo they clash; exit 3; fi';

    expect(outcomes(await shop.runEpic({ verify }))).toEqual(['landed', 'landed']);
    expect(shop.passes('02')).toEqual(['claim', 'review', 'resume', 'review']);
    expect(shop.turns.find(({ pass }) => pass === 'resume').prompt).toMatch(/exited with 3.*> they clash/s);
    expect(shop.landed('mended.txt')).toBe('yes');
  });

  test('while it keeps conflict markers, until its cycles are used up', async () => {
    const shop = rivals(({ step, pass }) => (pass === 'claim' ? price(step) : undefined));
    const report = await shop.runEpic({ 'max-cycles': 2 });

    expect(outcomes(report)).toEqual(['landed', 'stuck MAX_CYCLES']);
    expect(report.stories[1].detail).toBe('Conflict markers are left in `price.txt`. It has used its 2 cycles.');
    expect(shop.landed('price.txt')).toBe('01');
    expect(shop.git('show', `${wip('02')}:src/02.txt`)).toBe('resume 1');
  });

  test('while it keeps conflict markers that it has moved to another file', async () => {
    const shop = rivals(({ step, pass, read }) => {
      if (pass === 'claim') return price(step);
      return pass === 'resume' ? { write: { 'cost.txt': read('price.txt'), 'price.txt': '01\n' } } : undefined;
    });

    const { stories } = await shop.runEpic({ 'max-cycles': 2 });
    expect(stories[1].detail).toContain('Conflict markers are left in `cost.txt`');
  });

  test('when it passes only because of a file that git ignores', async () => {
    const shop = shopEpic(rowsOf('none'), {
      files: { '.gitignore': 'generated.txt\n' },
      script: ({ pass }) =>
        ({
          claim: { status: IN_REVIEW, write: { 'generated.txt': 'x', 'uses.txt': 'x' } },
          resume: { write: { '.gitignore': '' } },
        })[pass],
    });

    expect(outcomes(await shop.runEpic({ verify: 'test ! -f uses.txt -o -f generated.txt' }))).toEqual(['landed']);
    expect(shop.passes()).toEqual(['claim', 'review', 'resume', 'review']);
  });
});

describe('a story does not go back', () => {
  test('when verify needs a set-up that only its agent has done, and it lands once that is given', async () => {
    const script = ({ write }) => void write('installed.txt', 'x');
    const shop = shopEpic(rowsOf('none', 'none'), { files: { '.gitignore': 'installed.txt\n' }, script });
    const verify = 'test -f installed.txt';

    expect(outcomes(await shop.runEpic({ verify }))).toEqual(['stuck SETUP_NEEDED', 'waiting SETUP_NEEDED']);
    expect(outcomes(await shop.runEpic({ verify, setup: 'touch installed.txt', stories: ['01'] }))[0]).toBe('landed');
    expect(shop.passes()).toEqual(['claim', 'review']);
  });

  test('when verify fails only once as it lands', async () => {
    const shop = shopEpic(rowsOf('none'));
    const count = shop.home.path('count');
    const report = await shop.runEpic({ verify: `echo >> '${count}'; [ $(wc -l < '${count}') != 3 ]` });

    expect(report).toMatchObject({ result: 'COMPLETE', notes: [expect.stringContaining('so it is flaky')] });
    expect(shop.passes()).toEqual(['claim', 'review']);
  });
});

describe('a commit', () => {
  test('holds the files of an agent that commits and switches branches, and moves none of its branches', async () => {
    const shop = shopEpic(rowsOf('none'), {
      script({ pass, cwd, write }) {
        if (pass !== 'claim') return;
        write('committed.txt', 'mine\n');
        const line = `git switch -qc own && git add -A && git commit -qm Mine && ! git switch ${BRANCH}`;
        execFileSync('sh', ['-c', line], { cwd, env: shop.env, stdio: 'ignore' });
      },
    });

    expect(outcomes(await shop.runEpic())).toEqual(['landed']);
    expect(shop.subjects()).toEqual(['shop/story-01: Part 01', 'shop: summarize the epic']);
    expect([shop.landed('committed.txt'), shop.landed('src/01.txt'), shop.subjects('main..own')]).toEqual([
      'mine',
      'claim 1',
      ['Mine'],
    ]);
  });

  test('leaves out copied files, and what the set-up and verify wrote', async () => {
    const shop = shopEpic(rowsOf('none'), {
      files: { '.gitignore': '.env\n', 'lock.txt': 'committed\n' },
      config: { run: { copy: ['.env'], setup: 'cp .env built.txt && echo resolved > lock.txt' } },
      script: ({ pass }) =>
        pass === 'claim' ? { status: IN_REVIEW, write: { '.gitignore': '', 'own.txt': 'x' } } : undefined,
    });
    shop.write({ '.env': 'KEY=1\n' });

    expect(outcomes(await shop.runEpic({ verify: 'grep KEY built.txt .env && echo $$ > verify.log' }))).toEqual([
      'landed',
    ]);
    const changed = shop.git('diff', '--name-only', 'main', BRANCH, '--', ':!agent_coordination', ':!ai');
    expect(changed.split('\n')).toEqual(['.gitignore', 'own.txt']);
  });

  test('leaves out a copy that git does not ignore, also after it has left the list', async () => {
    const config = { run: { copy: ['key.txt'] } };
    const shop = shopEpic(rowsOf('none'), { config });
    shop.write({ 'key.txt': 'secret\n' });
    expect(outcomes(await shop.runEpic({ setup: 'false' }))).toEqual(['stuck SETUP_FAILED']);

    config.run.copy = [];
    expect(outcomes(await shop.runEpic())).toEqual(['landed']);
    expect(shop.git('log', '--all', '--format=%s', '--', 'key.txt')).toBe('');
  });

  test('does not pass on what an earlier test built', async () => {
    const script = ({ step, pass, cwd }) => {
      if (step === '02' && pass === 'claim') rmSync(join(cwd, 'source.txt'));
    };
    const shop = shopEpic(rowsOf('none', '01'), {
      script,
      files: { '.gitignore': 'built.txt\n', 'source.txt': 'x\n' },
    });
    const report = await shop.runEpic({ verify: 'cp source.txt built.txt; test -f built.txt', 'max-cycles': 1 });

    expect(outcomes(report)).toEqual(['landed', 'stuck MAX_CYCLES']);
    expect(shop.landed('source.txt')).toBe('x');
  });

  test('runs no hook, is signed as git is set to, and has a fallback identity', async () => {
    // Two stories side by side make the run merge their rows of the tracker, in an index of its own.
    const shop = shopEpic(rowsOf('none', 'none'));
    const hooks = [
      'pre-commit',
      'commit-msg',
      'post-commit',
      'post-checkout',
      'post-merge',
      'post-index-change',
      'reference-transaction',
    ];
    const signer = `cat >/dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; printf -- '-----BEGIN PGP SIGNATURE-----\\nx\\n-----END PGP SIGNATURE-----\\n'`;
    const programs = [
      ...hooks.map((name) => [`.git/hooks/${name}`, `touch '${shop.home.path('hooked')}'`]),
      ['.git/signer', signer],
    ];
    for (const [path, line] of programs) {
      shop.write({ [path]: `#!/bin/sh\n${line}\n` });
      chmodSync(shop.path(path), 0o755);
    }

    const nameless = Object.keys(shop.env).filter((name) => /^GIT_(AUTHOR|COMMITTER)/.test(name));
    const env = { ...shop.env, ...Object.fromEntries(nameless.map((name) => [name, undefined])) };
    for (const setting of ['user.useConfigOnly true', 'commit.gpgSign true', 'gpg.program false'])
      shop.git('config', ...setting.split(' '));
    await expect(shop.runEpic({}, { env })).rejects.toMatchObject({ code: 'SIGNING_FAILED' });
    expect(shop.passes()).toEqual([]);

    shop.git('config', 'gpg.program', shop.path('.git/signer'));
    const { stories } = await shop.runEpic({}, { env });
    expect(shop.git('cat-file', 'commit', stories[0].commit)).toMatch(
      /^author Epicycle <epicycle@localhost>.*^gpgsig /ms,
    );
    expect(existsSync(shop.home.path('hooked'))).toBe(false);
  });
});
