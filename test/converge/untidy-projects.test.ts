// Workspaces that are not one clean repository with a complete .gitignore.
import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { repository } from '../support/workspace.js';
import { approve, build, MASTER, reject, STORY, scenario, shopTree } from './support/scenario.js';

const inReview = { row: { status: '🟣 IN REVIEW' } };
const TESTS = 'echo ran >> test.log; mkdir -p coverage; mktemp coverage/XXXXXX';

describe('files that the tests leave on every run', () => {
  test('stop nothing, cost no second verify, and are named beside the commit command', async () => {
    const { trace, commit } = await scenario([build(), approve()]).converge({ verify: TESTS });
    expect(trace[0].outcome).toBe('IN REVIEW, verify passed, approve');
    expect(commit.commands[0].warnings[0]).toMatch(
      /that verify writes: `coverage\/\w+`, `coverage\/\w+`, `test\.log`\.$/,
    );
  });

  test('stop nothing when the agent has run the tests and committed them', async () => {
    const work = () => build({ sh: `${TESTS}; git add -A; git commit -qm work` });
    const { trace } = await scenario([work(), reject(), work(), approve()], {
      row: { status: '🔄 IN PROGRESS' },
    }).converge({ verify: TESTS });
    expect(trace.map(({ outcome }) => outcome)).toEqual([
      'IN REVIEW, verify passed and changed files, verify passed, request_changes, IN REVIEW',
      'verify passed, approve',
    ]);
  });

  test('are no progress, and no reason for a checkpoint', async () => {
    const shop = scenario([reject(), { sh: 'echo ran >> test.log' }], inReview);
    expect(await shop.converge({ verify: TESTS })).toMatchObject({ reason: 'NO_PROGRESS', commit: { kind: 'none' } });
  });

  test('are pointed out to the reviewer, and to the operator if the reviewer rewrites them', async () => {
    const shop = scenario([approve({ sh: 'echo ran >> test.log' })], inReview);
    const { reason, followUps } = await shop.converge({ verify: 'echo ran >> test.log' });
    expect(shop.prompts()[0]).toContain('- Verify writes `test.log`, which git does not ignore.');
    expect({ reason, followUps }).toEqual({ reason: 'OVERSTEP', followUps: [expect.stringContaining('.gitignore')] });
  });
});

describe('a root that git does not follow', () => {
  function outsideGit(moves: object[], files = {}) {
    const shop = scenario(moves, { files });
    rmSync(shop.path('.git'), { recursive: true });
    return shop;
  }

  test('converges, gains no file of ours, and has nothing to commit to', async () => {
    const shop = outsideGit([build(), approve({ write: { 'dist/app.js': '' } })], { '.gitignore': 'dist\n' });
    const before = Object.keys(shop.snapshot());
    const { result, commit } = await shop.converge({ verify: 'true' });
    expect({ result, commit }).toMatchObject({ result: 'APPROVED', commit: { kind: 'none', commands: [] } });
    expect(commit.summary).toContain('not under git');
    expect(Object.keys(shop.snapshot()).sort()).toEqual([...before, 'dist/app.js', 'src/voucher.js'].sort());
  });

  test('gets a commit command for the repository under projects/', async () => {
    const shop = outsideGit([build({ write: { 'projects/api/a.js': 'new' } }), approve()], { 'projects/api/b.js': '' });
    shop.git('-C', 'projects/api', 'init', '--quiet');
    expect((await shop.converge()).commit.commands).toMatchObject([{ path: shop.path('projects/api') }]);
  });

  test('still shows what a review changed', async () => {
    const shop = outsideGit([build(), approve({ write: { 'src/cart.js': 'mended' } })]);
    expect((await shop.converge()).notes[0]).toContain('overstepped: it changed `src/cart.js`');
  });

  test('because its repository ignores it still shows what a review changed', async () => {
    const copy = Object.fromEntries(Object.entries(shopTree()).map(([path, text]) => [`tmp/shop/${path}`, text]));
    const moves = [build(), approve({ write: { 'src/cart.js': 'mended' } })];
    const shop = scenario(moves, { files: { ...copy, '.gitignore': 'tmp\n' } });
    const { notes } = await shop.converge({}, { root: shop.path('tmp/shop') });
    expect(notes[0]).toContain('overstepped: it changed `src/cart.js`');
  });
});

test('a submodule that the claim does not name gets its command, before the repository that holds it', async () => {
  const shop = scenario([build({ write: { 'projects/api/a.js': 'new', 'README.md': 'new' } }), approve()]);
  const { root } = repository({ 'a.js': 'old' });
  shop.git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', root, 'projects/api');
  shop.git('commit', '--quiet', '--message', 'Add the API');
  const { commands } = (await shop.converge()).commit;
  expect(commands.map(({ path }) => path)).toEqual([shop.path('projects/api'), shop.root]);
  expect(commands[1].warnings.join()).not.toContain('predate');
});

test('a worktree inside the root is not taken for code in the root', async () => {
  const sh = 'git worktree add -q -b shop/story-01 trees/shop && touch trees/shop/built';
  const work = { status: '🟣 IN REVIEW', sh, append: { 'Active Claim': '- Worktree: trees/shop' } };
  const shop = scenario([work, approve(), approve()]);
  expect(await shop.converge({ verify: 'test -f built' })).toMatchObject({
    result: 'APPROVED',
    commit: { commands: [{ path: shop.path('trees/shop') }] },
  });

  shop.write({ [STORY]: shop.read(STORY).replace('- Worktree: trees/shop', '- Scope: root.js'), 'root.js': '' });
  expect((await shop.converge()).commit.commands[0].warnings).toEqual([
    expect.stringContaining('belong in .gitignore: `trees/shop/`'),
    expect.stringContaining(`is checked out in \`${shop.path('trees/shop')}\``),
  ]);
});

test('a repository with no commit, and CRLF files that the agent rewrites with LF, converges', async () => {
  const shop = scenario([{ ...build(), write: { ...shopTree({ status: '🟣 IN REVIEW' }), 'a.js': '' } }, approve()]);
  shop.write(Object.fromEntries([MASTER, STORY].map((path) => [path, shop.read(path).replaceAll('\n', '\r\n')])));
  rmSync(shop.path('.git'), { recursive: true });
  shop.git('init', '--quiet');
  expect(await shop.converge()).toMatchObject({ result: 'APPROVED', commit: { kind: 'final' } });
});
