// `epicycle mcp`, as the official client sees it.
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, PACKAGE, PROJECT } from '../support/built.js';
import { cleanEnv } from '../support/environment.js';
import { repository, workspace } from '../support/workspace.js';

const COUPONS = 'epic-0005-coupons';

async function connect() {
  const repo = repository();
  cpSync(join(PROJECT, 'examples/bookshop'), repo.root, { recursive: true });

  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'], cwd: repo.root, env: cleanEnv() }),
  );
  onTestFinished(() => client.close());

  async function call(name: string, input = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return `${isError ? 'ERROR ' : ''}${content[0].text}`;
  }
  const lineAt = (text: string) => {
    const [, path, line] = /([\w./-]+\.md):(\d+)/.exec(text);
    return repo.read(path).split('\n')[line - 1];
  };
  return { repo, client, call, lineAt };
}

test('each tool answers with the place that it rests on, and changes nothing', async () => {
  const { repo, client, call, lineAt } = await connect();
  const before = repo.snapshot();

  const { tools } = await client.listTools();
  expect(tools.filter(({ annotations }) => annotations.readOnlyHint).map(({ name }) => name)).toEqual([
    'search_memory',
    'read_summary',
    'status',
    'gate',
    'draft_handoff',
    'validate_handoff',
  ]);

  const found = await call('search_memory', { query: 'why integer cents' });
  expect(found).toMatch(/^EPIC-0001 /);
  expect(lineAt(found)).toMatch(/cents/);
  expect(await call('search_memory', { query: 'integer cents', tag: 'no-such-tag' })).toBe('No summary matches.');
  expect(await call('read_summary', { epic: '1' })).toContain(repo.read('ai/memory/epic-0001-summary.md'));

  const gate = await call('gate', { epic: COUPONS, story: 2 });
  expect(gate).toMatch(/^eligible: claim/);
  expect(lineAt(gate)).toContain('story-02-percentage.md');
  expect(await call('status')).toMatch(
    /^epic-0005-coupons: 1 of 2 stories done.*\n02 .*eligible: claim \| \S+MASTER\.md:\d+/m,
  );

  const summary = await call('draft_handoff', { epic: COUPONS, story: '02' });
  expect(await call('validate_handoff', { summary })).toBe('The summary is valid.');

  const previous = summary.replace('## Entities\n', '## Entities\n- **Ledger**: The table of balances.\n');
  expect(await call('draft_handoff', { epic: COUPONS, story: '02', previous })).toContain('The table of balances.');
  expect(await call('validate_handoff', { path: 'package.json' })).toMatch(
    /not valid.\npackage.json:1: .*MISSING_SECTION/,
  );

  expect(repo.snapshot()).toEqual(before);
});

test('bad arguments and bad files get an error, and the server lives on', async () => {
  const { repo, call } = await connect();
  const outside = workspace({ 'notes.md': '# Notes\n' }).path('notes.md');
  symlinkSync(outside, repo.path('link.md'));

  for (const [name, input, words] of [
    ['search_memory', { query: 7 }, /query/],
    ['search_memory', { qeury: 'cents' }, /qeury/],
    ['search_memory', { limit: 0 }, /limit/],
    ['read_summary', { epic: '99' }, /EPIC_NOT_FOUND/],
    ['read_summary', { epic: '../../package' }, /not an epic id/],
    ['gate', { epic: COUPONS }, /story/],
    ['gate', { epic: 'coupns', story: '02' }, /EPIC_NOT_FOUND/],
    ['draft_handoff', { epic: COUPONS, story: 2, previous: 'Notes.' }, /leave `previous` out/],
    ['validate_handoff', { path: 'a\0' }, /PATH_OUTSIDE_ROOT/],
    ['validate_handoff', {}, /exactly one of/],
    ['validate_handoff', { path: outside }, /outside|leaves/],
    ['validate_handoff', { path: 'link.md' }, /outside|leaves/],
  ]) {
    const text = await call(name, input);
    expect(text, JSON.stringify(input)).toMatch(/^ERROR /);
    expect(text).toMatch(words);
  }
  await expect(call('done', {})).rejects.toThrow(/done/);

  repo.write({ '.github/epicycle.yml': 'out-dri: x\n' });
  expect(await call('status')).toMatch(/^ERROR BAD_CONFIG/);
  repo.write({ '.github/epicycle.yml': '' });
  expect(await call('gate', { epic: COUPONS, story: '02' })).toMatch(/^eligible/);
});

test('the server prints nothing of its own, and exits when its stdin closes', async () => {
  expect(await workspace().start(['mcp'], { input: '' })).toMatchObject({ exitCode: 0, stdout: '', stderr: '' });
});

/** The text of a chunk, and of every chunk that it imports as it loads. */
function loadedWith(path: string, seen = new Set<string>()): string {
  if (seen.has(path)) return '';
  seen.add(path);

  const text = readFileSync(path, 'utf8');
  const imports = [...text.matchAll(/^(?:\} from|import(?: .* from)?) "(\.[^"]+)";$/gm)];
  return [text, ...imports.map(([, name]) => loadedWith(join(path, '..', name), seen))].join('\n');
}

test('no command loads an SDK that it does not use, and the Action has no MCP', () => {
  const sdksIn = (text: string) => [...new Set(text.match(/(?<=^\/\/ node_modules\/)(?:@\w+protocol|zod)/gm))].sort();
  const chunks = [...readFileSync(CLI, 'utf8').matchAll(/import\("(\.\/chunks\/[^"]+)"\)/g)].map(([, name]) => name);
  const withSdk = chunks.filter((name) => sdksIn(loadedWith(join(CLI, '..', name))).length > 0);

  expect(chunks.filter((name) => /gate|converge/.test(name))).not.toEqual([]);
  expect(withSdk).toEqual([expect.stringMatching(/mcp/)]);
  expect(sdksIn(loadedWith(CLI))).toEqual([]);
  expect(sdksIn(readFileSync(join(PACKAGE, 'dist/action.mjs'), 'utf8'))).toEqual(['@agentclientprotocol', 'zod']);
});

describe('init --mcp', () => {
  const OURS = { command: 'epicycle', args: ['mcp'] };
  const init = (repo, ...flags) => repo.run(['init', '--mcp', '--action-ref', 'o/epicycle@v1', ...flags]);
  const serversIn = (repo) => JSON.parse(repo.read('.mcp.json')).mcpServers;

  test('keeps the other servers and the indentation, and prints the line for Codex', async () => {
    const saved = { note: 1, mcpServers: { db: { command: 'db' } } };
    const repo = repository({ '.mcp.json': JSON.stringify(saved, null, '\t') });

    expect((await init(repo)).stdout).toContain('`codex mcp add epicycle -- epicycle mcp`');
    const wanted = { note: 1, mcpServers: { db: { command: 'db' }, epicycle: OURS } };
    expect(repo.read('.mcp.json')).toBe(`${JSON.stringify(wanted, null, '\t')}\n`);
    expect((await init(repo)).stdout).toMatch(/unchanged +\.mcp\.json/);
  });

  test('replaces an edited entry only with --force', async () => {
    const edited = { command: '/opt/epicycle', env: { TZ: 'UTC' } };
    const repo = repository({ '.mcp.json': JSON.stringify({ mcpServers: { epicycle: edited } }) });

    await init(repo);
    expect(serversIn(repo)).toEqual({ epicycle: edited });
    await init(repo, '--force');
    expect(serversIn(repo)).toEqual({ epicycle: { ...edited, ...OURS } });
  });

  test("starts the project's own copy where it is a dependency", async () => {
    const repo = repository({ 'node_modules/epicycle/package.json': '{}' });
    await init(repo);
    expect(serversIn(repo).epicycle).toEqual({ command: 'npx', args: ['--no', 'epicycle', 'mcp'] });
  });

  test.each(['{ "mcpServers": ', '[]', '{ "mcpServers": [] }'])('writes nothing at all beside %j', async (text) => {
    const repo = repository({ '.mcp.json': text });
    expect(await init(repo)).toMatchObject({ exitCode: 78, stderr: expect.stringContaining('.mcp.json') });
    expect(repo.snapshot()).toEqual({ '.mcp.json': text });
  });
});
