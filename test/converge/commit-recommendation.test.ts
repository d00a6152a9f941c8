import { execSync } from 'node:child_process';
import { readdirSync, renameSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cleanEnv } from '../support/environment.js';
import { storyText } from '../support/tracker-fixtures.js';
import { workspace } from '../support/workspace.js';
import { approve, build, STORY, scenario, shopTree } from './support/scenario.js';

const claim = (text: string) => ({ append: { 'Active Claim': text } });

test('the command commits when pasted, whatever the path and the deliverable hold', async () => {
  const shop = scenario([build(), approve()], { row: { deliverable: `"Half" off $(touch hacked) at Jo's!` } });
  const root = workspace().path("the shop's $HOME");
  renameSync(shop.root, root);
  const { commit } = await shop.converge({}, { root });
  const output = execSync(
    `${commit.commands[0].command} && cd "$SHOP" && git status --short && git log -1 --format=%s`,
    {
      env: cleanEnv({ SHOP: root }),
      encoding: 'utf8',
    },
  );
  expect(output).toMatch(/voucher\.js\nshop\/story-01: "Half" off \$\(touch hacked\) at Jo's!\n$/);
});

describe('changes that predate the run', () => {
  test('are named beside the command', async () => {
    const shop = scenario([build(), approve()]);
    shop.git('switch', '--quiet', '-c', 'shop/story-01');
    shop.write({ 'todo list.txt': 'mine', 'src/cart.js': 'mine' });
    const { commit } = await shop.converge();
    expect(commit.commands[0].warnings).toEqual([
      expect.stringMatching(/not the story's: `src\/cart.js`, `todo list.txt`\.$/),
    ]);
  });

  test('do not make a checkpoint worth while', async () => {
    const shop = scenario([{ status: '⛔ BLOCKED' }]);
    shop.write({ 'todo.txt': 'mine' });
    expect((await shop.converge()).commit).toMatchObject({
      kind: 'none',
      summary: expect.stringContaining('`todo.txt`'),
    });
  });

  test('count when an earlier run made them and the story names them', async () => {
    const story = storyText({ 'Session Handoff': '- What changed: `src/voucher.js:3`, and test/a.js.' });
    const shop = scenario([approve()], { row: { status: '🟣 IN REVIEW', story } });
    shop.write({ 'src/voucher.js': 'earlier', 'test/a.js': 'earlier', 'todo.txt': 'mine' });
    const { commit } = await shop.converge();
    expect(commit.kind).toBe('final');
    expect(commit.commands[0].warnings[0]).toMatch(/story's: `todo.txt`\.$/);
  });

  test("get a command, with a warning, when the story was begun and the checkout is on the story's branch", async () => {
    const shop = scenario([approve()], { row: { status: '🟣 IN REVIEW' } });
    shop.git('switch', '--quiet', '-c', 'shop/story-01');
    shop.write({ 'src/voucher.js': 'earlier' });
    const { commit } = await shop.converge();
    expect(commit).toMatchObject({ kind: 'final', commands: [{ warnings: [expect.stringContaining('voucher.js')] }] });
  });

  test.each([
    ['🟣 IN REVIEW', 'src/voucher.js', 'final'],
    ['🟣 IN REVIEW', 'todo.txt', 'none'],
    ['✅ DONE', 'src/voucher.js', 'none'],
  ])('of a story that starts at %s, in %s, lead to the recommendation "%s"', async (status, path, kind) => {
    const shop = scenario([approve()], { row: { status } });
    shop.write({ [path]: 'earlier' });
    const { commit } = await shop.converge();
    expect(commit.kind).toBe(kind);
    expect(commit.commands[0]?.warnings[0] ?? commit.summary).toContain(path);
  });

  test('get a command in a project that the claim names', async () => {
    const story = storyText({ 'Active Claim': '- Main-tree targets: manual' });
    const shop = scenario([approve()], {
      row: { status: '🟣 IN REVIEW', story },
      files: { '.gitignore': 'projects\n' },
    });
    shop.write({ 'projects/manual/vouchers.md': 'earlier' });
    shop.git('-C', 'projects/manual', 'init', '--quiet');
    expect((await shop.converge()).commit.commands).toMatchObject([{ path: shop.path('projects/manual') }]);
  });

  test('get a command, with a warning, when an earlier run was cut short before it could name them', async () => {
    const shop = scenario([{ ...build({ status: '🔄 IN PROGRESS' }), exit: 1 }, { status: '🟣 IN REVIEW' }, approve()]);
    await shop.converge();
    const { commit } = await shop.converge();
    expect(commit.kind).toBe('final');
    expect(commit.commands[0].warnings[0]).toContain('`src/voucher.js`');
  });

  test('get a checkpoint when an earlier run made them, and this one stops before it changes anything', async () => {
    const shop = scenario([{ ...build(), exit: 1 }, { exit: 1 }]);
    await shop.converge();
    expect((await shop.converge()).commit).toMatchObject({ kind: 'wip', commands: [{ path: shop.root }] });
  });
});

test('a story whose code an agent committed still has its approval to commit', async () => {
  const shop = scenario([build({ sh: 'git add src && git commit -qm work' }), approve()]);
  expect((await shop.converge()).commit.kind).toBe('final');
});

test.each([
  ['its code', 'git add src && git commit -qm work', ''],
  ['everything', '', 'git add -A && git commit -qm work'],
])('a run that did not approve has its verdict to commit when an agent committed %s', async (_, first, last) => {
  const shop = scenario([build({ sh: first }), approve(), { sh: last }]);
  const { commit } = await shop.converge({ verify: 'false', 'max-cycles': 1 });

  execSync(commit.commands[0].command, { env: cleanEnv() });
  expect(shop.git('log', '-1', '--format=%B')).toMatch(/WIP Vouchers\s+Epicycle-Run: shop\/01/);
});

test('a run that only judged committed code gives its trailer for the next commit', async () => {
  const shop = scenario([approve(), {}], { row: { status: '🟣 IN REVIEW' } });
  expect((await shop.converge({ verify: 'false' })).commit).toMatchObject({
    kind: 'none',
    summary: expect.stringMatching(/`Epicycle-Run: shop\/01\/story-01 VERIFY_FAILED .* sum=\S{4}`$/),
  });
});

test('a root below the top of its repository works', async () => {
  const nested = Object.fromEntries(Object.entries(shopTree()).map(([path, text]) => [`apps/shop/${path}`, text]));
  const shop = scenario([build(), approve({ write: { '../shared.js': '' } })], { files: nested });
  const report = await shop.converge({}, { root: shop.path('apps/shop') });
  expect(report.notes[0]).toContain('changed `../shared.js`');
  expect(report.commit.commands).toMatchObject([{ path: shop.root }]);
});

describe('a worktree', () => {
  const inWorktree = (tree: string, text = 'green') => ({
    status: '🟣 IN REVIEW',
    sh: `git worktree add -q -b shop/story-01 '${tree}' && echo ${text} > '${tree}/light'`,
    ...claim(`- Worktrees:\n  - shop: ${tree}`),
  });

  test('that the claim creates is where verify runs, and gets the command', async () => {
    const tree = workspace().path('shop vouchers');
    const report = await scenario([inWorktree(tree), approve()]).converge({ verify: 'grep green light' });
    expect(report).toMatchObject({ result: 'APPROVED', commit: { commands: [{ path: tree, warnings: [] }] } });
    expect(report.commit.summary).toContain('The tracker and the story file are in the workspace');
  });

  test('with green tests does not vouch for code that was changed in the root', async () => {
    const tree = workspace().path('decoy');
    const shop = scenario([{ ...inWorktree(tree), write: { light: 'red' } }, approve(), {}]);
    const report = await shop.converge({ verify: 'grep green light' });
    expect(report.trace[0].outcome).toContain('verify failed');
    expect(report.commit.commands.map(({ path }) => path)).toEqual([tree, shop.root]);
  });

  test('stays watched when a review takes it out of the claim', async () => {
    const tree = workspace().path('shop');
    const hide = approve({ replace: [[STORY, tree, 'none']], write: { [`${tree}/light`]: 'mended' } });
    expect((await scenario([inWorktree(tree), hide]).converge()).notes[0]).toMatch(
      /overstepped: it changed `.*shop\/light`/,
    );
  });

  test('outside the root is ignored in a confined run', async () => {
    const shop = scenario([inWorktree(workspace().path('shop')), approve(), {}]);
    const report = await shop.converge({ verify: 'grep green light' }, { confined: true });
    expect(report).toMatchObject({ reason: 'VERIFY_FAILED', commit: { kind: 'none' } });
  });
});

test('each main-tree target gets one command: its project, else the root', async () => {
  const work = build({
    write: { 'projects/billing/a.js': 'new', 'README.md': 'new' },
    ...claim('- Main-tree targets: billing, docs, site'),
  });
  const shop = scenario([work, approve()], { files: { '.gitignore': 'projects/\n' } });
  shop.write({ 'projects/billing/old.txt': 'mine' });
  shop.git('-C', 'projects/billing', 'init', '--quiet');
  const { commands } = (await shop.converge()).commit;
  expect(commands.map(({ path }) => path)).toEqual([shop.path('projects/billing'), shop.root]);
  expect(commands[0].warnings[0]).toContain('`old.txt`');
});

test('a missing worktree is there, empty, for an agent CLI to be given, and gone again if it is not used', async () => {
  const outside = workspace();
  const found = [];
  const send = async () => ({ ok: true, response: '', cost: found.push(readdirSync(outside.path('trees/shop'))) });
  const agent = {
    name: 'claude',
    reportsCost: true,
    needsFolders: true,
    open: () => ({ send, close: async () => {} }),
  };
  const inputs = { worktrees: [`shop=${outside.path('trees/shop')}`] };
  await scenario([]).converge(inputs, { agents: { implementer: agent, reviewer: agent } });
  expect([found, readdirSync(outside.root)]).toEqual([[[]], []]);
});
