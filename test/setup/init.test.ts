import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadConfig } from '../../src/base/config.js';
import { diskFiles } from '../../src/base/disk-files.js';
import { fingerprint } from '../../src/setup/init-record.js';
import { ACTION } from '../support/built.js';
import { toolsPath } from '../support/environment.js';
import { epicTree } from '../support/tracker-fixtures.js';
import { repository, workspace } from '../support/workspace.js';

const CONFIG = '.github/epicycle.yml';
const CHECK = '.github/workflows/epicycle-check.yml';
const MEMORY = '.github/workflows/epicycle-memory.yml';
const RECORD = '.github/epicycle-init.json';
const BUNDLE = '.github/actions/epicycle/dist/action.mjs';

async function init(repo, ...flags) {
  const { stdout, stderr, exitCode } = await repo.run(['init', '--json', ...flags]);
  expect(exitCode, stderr).toBe(0);
  const result = JSON.parse(stdout);
  return { ...result, states: Object.fromEntries(result.files.map(({ path, state }) => [path, state])) };
}

describe('a first run', () => {
  test('writes a config that holds what it found, and the budgets', async () => {
    const repo = repository({
      'package.json': '{"scripts":{"test":"node --test"}}',
      'docs/plans/epic-0003-cart/EPIC-0003.md': '# Cart',
      'work items/cart/MASTER.md': '# Cart',
    });
    expect((await init(repo)).warnings).toEqual([]);
    expect(await loadConfig(diskFiles(repo.root))).toMatchObject({
      'epics-dir': 'docs/plans',
      'trackers-dir': 'work items',
      'close-on-merge': true,
      'require-approval': true,
      converge: { verify: 'npm test', timeout: '2h', 'max-cost': 20, 'require-review': true, 'live-reviews': true },
    });
  });

  test('copies the Action so that git takes it even where dist/ is ignored', async () => {
    const repo = repository({ '.gitignore': 'dist\n' });
    await init(repo);
    repo.git('add', '--all');
    expect(repo.git('ls-files', BUNDLE)).toBe(BUNDLE);
    expect(repo.read(BUNDLE) === readFileSync(ACTION, 'utf8')).toBe(true);
  });

  test('warns when no test command is found, and ends with what is still to do', async () => {
    const { stdout, stderr } = await repository().run(['init']);
    expect(stderr).toContain('No test command was found');
    expect(stdout.split('Still to do')[1]).toContain('Allow GitHub Actions to create and approve pull requests');
  });

  test('follows the agent on PATH: its skill folder, and no cost budget where it reports no cost', async () => {
    const [repo, bin] = [repository(), workspace({ codex: '#!/bin/sh\n' })];
    chmodSync(bin.path('codex'), 0o755);
    await repo.run(['init'], { env: { PATH: `${bin.root}:${toolsPath()}` } });
    const { converge } = await loadConfig(diskFiles(repo.root));
    expect([converge.agent, converge['max-cost']]).toEqual(['codex', undefined]);
    expect(repo.read('.agents/skills/epicycle-handoff/SKILL.md')).toContain('epicycle handoff save');
  });

  test("watches the remote's default branch, not the one that is checked out", async () => {
    const repo = repository();
    repo.git('update-ref', 'refs/remotes/origin/release/2.0', 'HEAD');
    repo.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/release/2.0');
    await init(repo);
    expect(parse(repo.read(MEMORY)).on.push.branches).toEqual(['release/2.0']);
  });

  test('keeps a test command with YAML in it as text', async () => {
    const repo = repository();
    const verify = 'make a # b: "c"\nagent: codex';
    await init(repo, '--verify', verify);
    expect((await loadConfig(diskFiles(repo.root))).converge).toMatchObject({ verify, agent: 'claude' });
  });

  test('with --dry-run lists the files and writes none', async () => {
    const repo = repository();
    expect((await init(repo, '--dry-run', '--example')).states[CHECK]).toBe('created');
    expect(repo.snapshot()).toEqual({});
  });

  test('warns outside the top of a git repository', async () => {
    expect((await init(workspace(), '--verify', 'true')).warnings).toEqual([expect.stringContaining('not the top')]);
  });

  test.each([
    [['--agent', 'eliza'], 64, 'Choose claude, codex, gemini'],
    [['--action-ref', 'epicycle'], 64, 'owner/repo@ref'],
    [['--action-ref', 'a/b@${{ secrets.X }}'], 64, 'owner/repo@ref'],
    [['--epics-dir', '../elsewhere'], 65, 'PATH_OUTSIDE_ROOT'],
  ])('refuses %j and writes nothing', async (flags, exitCode, text) => {
    const repo = repository();
    expect(await repo.run(['init', ...flags])).toMatchObject({ exitCode, stderr: expect.stringContaining(text) });
    expect(repo.snapshot()).toEqual({});
  });

  test('writes nothing through a link that leaves the repository', async () => {
    const [repo, outside] = [repository(), workspace()];
    symlinkSync(outside.root, repo.path('.claude'));
    expect((await repo.run(['init'])).exitCode).toBe(65);
    expect([outside.snapshot(), existsSync(repo.path('.github'))]).toEqual([{}, false]);
  });
});

describe('a later run', () => {
  test('changes nothing, also after a checkout with CRLF', async () => {
    const repo = repository(epicTree('shop', [{}]));
    await init(repo, '--example', '--bot');
    repo.write({ [CHECK]: repo.read(CHECK).replaceAll('\n', '\r\n') });
    const before = repo.snapshot();
    expect(new Set(Object.values((await init(repo, '--example')).states))).toEqual(new Set(['unchanged']));
    expect(repo.snapshot()).toEqual(before);
  });

  test('upgrades a file that an older version wrote, and keeps an edited one until --force', async () => {
    const repo = repository();
    await init(repo);
    const [current, record] = [repo.snapshot(), JSON.parse(repo.read(RECORD))];
    record.files[CHECK] = fingerprint(Buffer.from('name: Old\n'));
    repo.write({ [CHECK]: 'name: Old\n', [MEMORY]: 'name: Mine\n', [RECORD]: JSON.stringify(record) });

    expect((await init(repo)).states).toMatchObject({ [CHECK]: 'updated', [MEMORY]: 'kept' });
    expect((await init(repo)).states[MEMORY]).toBe('kept');
    expect(repo.read(MEMORY)).toBe('name: Mine\n');
    await init(repo, '--force');
    expect(repo.snapshot()).toEqual(current);
  });

  test.each(['.github/epicycle.yml', '.github/epicycle.yaml'])('keeps %s, and says what it lacks', async (path) => {
    const repo = repository({ [path]: 'out-dir: notes\n', 'go.mod': 'module shop' });
    const result = await init(repo);
    expect(result.warnings).toEqual(['Your config was kept. In it, set `converge.verify` to `go test ./...`.']);
    expect((await loadConfig(diskFiles(repo.root))).converge.verify).toBeUndefined();
    expect(result.outDir).toBe('notes');
  });

  test('with --force keeps every setting of the config and the linter, and so does the run after it', async () => {
    const repo = repository({
      [CONFIG]: 'close-on-merge: false\nmemory: { exempt: [3] }\nconverge: { agent-command: ./run, max-cycles: 9 }\n',
      '.github/zizmor.yml': 'rules:\n  artipacked:\n    ignore: [ci.yml]\n',
    });
    await init(repo, '--force', '--verify', 'make check');
    expect(new Set(Object.values((await init(repo)).states))).toEqual(new Set(['unchanged']));
    const { converge, ...top } = parse(repo.read(CONFIG));
    expect(top).toMatchObject({ 'close-on-merge': false, memory: { exempt: [3] } });
    expect(top).not.toHaveProperty('require-approval');
    expect(converge).toMatchObject({ 'agent-command': './run', 'max-cycles': 9, verify: 'make check', timeout: '2h' });
    expect([converge.agent, converge['max-cost']]).toEqual([undefined, undefined]);
    expect(Object.keys(parse(repo.read('.github/zizmor.yml')).rules)).toEqual(['unpinned-uses', 'artipacked']);
  });

  test.each(['agent: claude', 'agent-command: ./run'])('with --agent drops what belonged to `%s`', async (old) => {
    const repo = repository({ [CONFIG]: `converge: { ${old}, model: large, max-cost: 5, timeout: 1h }` });
    await init(repo, '--force', '--agent', 'codex');
    const { converge } = parse(repo.read(CONFIG));
    expect(converge).toMatchObject({ agent: 'codex', timeout: '1h' });
    expect(['agent-command', 'model', 'max-cost'].filter((key) => key in converge)).toEqual([]);
    expect(repo.read('.github/workflows/epicycle-converge.yml')).toContain('@openai/codex');
  });

  test('with --action-ref removes the copy, and remembers that until --no-action-ref', async () => {
    const repo = repository();
    await init(repo);
    expect((await init(repo, '--action-ref', 'acme/epicycle@v1')).states[BUNDLE]).toBe('removed');
    await init(repo);
    expect(existsSync(repo.path(BUNDLE))).toBe(false);
    expect(parse(repo.read(CHECK)).jobs.check.steps.map(({ uses }) => uses)).toEqual([
      'actions/checkout@v7',
      'acme/epicycle@v1',
    ]);
    expect((await init(repo, '--no-action-ref')).states[BUNDLE]).toBe('created');
  });

  test('stops at a damaged record, and names it', async () => {
    const { exitCode, stderr } = await repository({ [RECORD]: '<<<<<<< HEAD' }).run(['init']);
    expect([exitCode, stderr]).toEqual([78, expect.stringContaining(RECORD)]);
  });
});
