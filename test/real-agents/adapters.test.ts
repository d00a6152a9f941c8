import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import { namedAgent } from '../../src/agents/select-agent.js';
import { AGENTS } from '../../src/agents/table.js';
import { listProcesses } from '../../src/process/process-table.js';
import { repository, workspace } from '../support/workspace.js';
import { openSession } from './support/open-session.js';
import { realAgents } from './support/real-agents.js';

describe.each(['claude', 'codex'])('%s', (name) => {
  test('is the release that Epicycle pins, and passes its preflight with no call to the model', async () => {
    const { env, requests } = await realAgents(() => []);
    const { stdout } = await execa(name, ['--version'], { env, extendEnv: false });
    expect(stdout).toContain(AGENTS[name].version);
    expect(await namedAgent(name, env).preflight({ cwd: repository().root })).toBeUndefined();
    expect(requests).toEqual([]);
  });

  test('edits files, runs a command, and returns only its final response', async () => {
    const { session, repo, requests } = await openSession(name, () => [
      { write: 'src/price.js', content: 'console.log(6 * 7);\n' },
      { run: 'node src/price.js' },
      { say: 'The price is right.' },
    ]);
    const activities = [];
    const result = await session.send('Work.', { onActivity: (activity) => activities.push(activity) });
    expect(result).toMatchObject({ ok: true, response: 'The price is right.' });
    expect(repo.read('src/price.js')).toBe('console.log(6 * 7);\n');
    expect(requests.at(-1).toolResults.at(-1)).toMatch(/^42$/m);
    expect(activities.at(-1)).toMatch(/^\w+: node src\/price\.js$/);
  });

  test('takes an answer in the same session, and can still write afterwards', async () => {
    const outside = workspace();
    const script = ({ said }) =>
      said.length === 0
        ? [{ say: 'Which folder?' }]
        : [{ write: 'a.txt', content: 'a' }, { write: outside.path('b.txt'), content: 'b' }, { say: 'Done.' }];
    const { session, repo, turns } = await openSession(name, script, { writableFolders: [outside.root] });
    await session.send('Work.');
    expect(await session.send('/cost centre, as before')).toMatchObject({ ok: true, response: 'Done.' });
    expect(turns[1].said).toEqual(['Which folder?']);
    expect(turns[1].prompt).toContain('/cost centre, as before');
    expect([repo.read('a.txt'), outside.read('b.txt')]).toEqual(['a', 'b']);
  });

  test('starts each session with nothing of an earlier one', async () => {
    const { session, agent, repo, requests } = await openSession(name, () => [{ say: 'Heron noted.' }]);
    await session.send('Remember the pelican.');
    await agent.open({ pass: 'review', cwd: repo.root }).send('Review.');
    expect(requests).toHaveLength(2);
    expect(requests[1].raw).not.toMatch(/pelican|heron/i);
  });

  test('removes its own session file on close, and no other', async () => {
    const { session, agent, repo, filesHolding } = await openSession(name, () => [{ run: 'true' }, { say: 'Ok.' }]);
    await agent.open({ pass: 'claim', cwd: repo.root }).send('A heron.');
    await session.send('A pelican.');
    // Codex deletes its rows, but SQLite keeps their bytes until it reuses the pages.
    const sessionFiles = (text) => filesHolding(text).filter((path) => !path.includes('.sqlite'));
    expect(sessionFiles('A pelican.')).toHaveLength(1);
    await session.close();
    expect(sessionFiles('A pelican.')).toEqual([]);
    expect(sessionFiles('A heron.')).toHaveLength(1);
  });

  test('asks for the chosen model, and sends it a prompt of 1 MB whole', async () => {
    const prompt = `${'A line of the board.\n'.repeat(47_620)}/epic-story-claim shop 02`;
    const { session, requests } = await openSession(name, () => [{ say: 'Read.' }], { model: 'large-model[1m]' });
    expect(await session.send(prompt)).toMatchObject({ ok: true });
    expect(requests[0].model).toMatch(/^large-model/);
    expect(requests[0].prompt === prompt).toBe(true);
  });

  test("gives its commands none of GitHub's tokens", async () => {
    const env = { GITHUB_TOKEN: 'withheld', INPUT_NOTE: 'withheld', SHOP_URL: 'kept', CLAUDECODE: '1' };
    const { session, repo } = await openSession(name, () => [{ run: 'env > env.txt' }, { say: 'Ok.' }], { env });
    await session.send('Work.');
    expect(repo.read('env.txt')).toContain('SHOP_URL=kept');
    expect(repo.read('env.txt')).not.toContain('withheld');
  });

  test.each([
    [401, 'auth', AGENTS[name].keyVariable],
    [429, 'rate-limit', 'limit resets'],
    [529, 'unavailable', '--retries'],
    [400, 'crash', AGENTS[name].version],
  ])('reports HTTP %i as %s', async (status, kind, fix) => {
    const { session } = await openSession(name, () => [{ fail: status, message: `Refused with ${status}.` }]);
    const { failure } = await session.send('Work.');
    expect(failure).toEqual({ kind, message: expect.stringContaining(`${status}`), fix: expect.stringContaining(fix) });
  });

  test('leaves no process behind when it is aborted in the middle of a command', async () => {
    const script = () => [{ run: 'setsid sleep 600 & touch started; sleep 600' }];
    const marker = `MARKER_${process.pid}_${name}`;
    const { session, repo } = await openSession(name, script, { env: { [marker]: '1' } });
    const marked = () => listProcesses().filter((entry) => entry.hasInEnvironment(marker));
    const controller = new AbortController();
    const turn = session.send('Work.', { signal: controller.signal });
    await vi.waitUntil(() => existsSync(join(repo.root, 'started')), 120_000);
    expect(marked().length).toBeGreaterThan(2);
    controller.abort();
    expect(await turn).toMatchObject({ ok: false, failure: { kind: 'aborted' } });
    expect(marked()).toEqual([]);
  });

  test('with no tools, can neither run a command nor see a file that the prompt mentions', async () => {
    const script = () => [{ run: 'touch ran' }, { say: 'Ok.' }];
    const { session, repo, requests } = await openSession(name, script, { pass: 'handoff', noTools: true });
    repo.write({ 'notes.txt': 'pelican' });
    expect(await session.send(`They read @notes.txt and @${repo.path('notes.txt')} twice.`)).toMatchObject({
      ok: true,
    });
    // Codex always offers a tool for talking to the user.
    expect(requests[0].tools.filter((tool) => tool !== 'message_user')).toEqual([]);
    expect(requests.at(-1).raw).not.toContain('pelican');
    expect(existsSync(repo.path('ran'))).toBe(false);
  });
});
