import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import schema from '../../schemas/config.json';
import { installCommand } from '../../src/agents/known-agents.js';
import { selectAgent } from '../../src/agents/select-agent.js';
import { AGENTS } from '../../src/agents/table.js';
import pinned from '../real-agents/package.json';
import { cleanEnv } from '../support/environment.js';
import { runBundled } from './run-bundled.js';
import { withPrograms } from './with-programs.js';

const RESULT = '{"type":"result","subtype":"success","is_error":false,"result":"Done.","total_cost_usd":0.25}';

test('the real-CLI tests install the releases that Epicycle pins', () => {
  expect(pinned.dependencies).toEqual(Object.fromEntries(Object.values(AGENTS).map((c) => [c.package, c.version])));
});

test.each(['../..', '../real-agents', '../oracles'])(
  'the lockfile in %s suits `npm ci`, and names no registry',
  (folder) => {
    const { packages } = JSON.parse(readFileSync(new URL(`${folder}/package-lock.json`, import.meta.url), 'utf8'));
    const names = new Set(Object.keys(packages).map((path) => path.split('node_modules/').at(-1)));
    const optional = Object.values(packages).flatMap(({ optionalDependencies = {} }) =>
      Object.keys(optionalDependencies),
    );

    expect(optional.filter((name) => !names.has(name))).toEqual([]);
    expect(Object.values(packages).filter(({ resolved }) => resolved)).toEqual([]);
  },
);

test("the config's schema allows the agents of the table", () => {
  const { agent, reviewer } = schema.properties.converge.properties;
  expect([agent.enum, reviewer.enum], 'Run `npm run bundle`.').toEqual([Object.keys(AGENTS), Object.keys(AGENTS)]);
});

test('the manual gives the install command of each agent', () => {
  const manual = readFileSync(new URL('../../docs/agents.md', import.meta.url), 'utf8');
  expect(manual.match(/^npm install --global .*/gm)).toEqual(Object.values(AGENTS).map(installCommand));
});

describe('choosing the agent', () => {
  test.each([
    [['claude', 'codex'], [{}, {}], 'claude'],
    [['codex'], [{}, {}], 'codex'],
    [['claude'], [{}, { agent: 'codex' }], 'codex'],
    [['claude'], [{ command: 'cat' }, { agent: 'codex' }], 'command'],
    [[], [{ agent: 'claude' }, { command: 'cat' }], 'claude'],
  ])('with %j on PATH, the flags and config %j choose %s', (installed, choices, name) => {
    const { env } = withPrograms(Object.fromEntries(installed.map((program) => [program, ''])));
    expect(selectAgent(choices, env).name).toBe(name);
  });

  test.each([
    [{}, 'NO_AGENT'],
    [{ agent: 'constructor' }, 'BAD_USAGE'],
    [{ command: ' ' }, 'BAD_USAGE'],
    [{ agent: 'codex', command: 'cat' }, 'BAD_USAGE'],
  ])('with nothing on PATH, %j is %s', (choice, code) => {
    expect(() => selectAgent([choice], cleanEnv())).toThrow(expect.objectContaining({ code }));
  });
});

describe('an agent command', () => {
  test('gets a prompt of 1 MB on stdin, and its stdout is the response', async () => {
    const prompt = 'é $HOME `x` "y"\n'.repeat(60_000);
    const result = await withPrograms().open({ command: 'cat' }).send(prompt);
    expect(result.response === prompt).toBe(true);
  });

  test('need not read its prompt', async () => {
    const result = await withPrograms().open({ command: 'echo Ok.' }).send('a'.repeat(1_000_000));
    expect(result).toEqual({ ok: true, response: 'Ok.\n', cost: undefined });
  });

  test('runs again with the same id for an answer, and with a new one for the next pass', async () => {
    const { root, env } = withPrograms();
    const command =
      'printf %s "$EPICYCLE_SESSION_ID,$EPICYCLE_PASS,${EPICYCLE_ANSWER-unset},$EPICYCLE_MODEL,$(cat),$PWD"';
    const agent = selectAgent([{ command }], { ...env, EPICYCLE_ANSWER: '1' });
    const fields = async (session, text) => (await session.send(text)).response.split(',');
    const session = agent.open({ pass: 'claim', cwd: root, model: 'small' });
    const [id, ...first] = await fields(session, 'prompt');
    expect(first).toEqual(['claim', 'unset', 'small', 'prompt', root]);
    expect(await fields(session, 'answer')).toEqual([id, 'claim', '1', 'small', 'answer', root]);
    expect(await fields(agent.open({ pass: 'review', cwd: root }), 'prompt')).not.toContain(id);
  });

  test('shows its stderr as activity, and never part of a line', async () => {
    const activities = [];
    const command = `printf 'using ghp_aB3' >&2; sleep 0.1; echo ${'aB3'.repeat(11)} >&2`;
    await withPrograms()
      .open({ command })
      .send('', { onActivity: (line) => activities.push(line) });
    expect(activities).toEqual(['using [REDACTED GitHub token]']);
  });

  test.each([
    ['echo All done.; echo "No credit left." >&2; exit 4', 'crash', 'the agent command exited with 4: No credit left.'],
    ['echo Busy. >&2; exit 75', 'unavailable', 'the agent command exited with 75: Busy.'],
    ['echo 429 usage limit >&2; exit 1', 'crash', 'the agent command exited with 1: 429 usage limit'],
    ['kill -9 $$', 'crash', 'the agent command was killed by SIGKILL'],
    ['absent-agent', 'not-installed', expect.stringContaining('absent-agent')],
  ])('`%s` fails as %s', async (command, kind, message) => {
    expect((await withPrograms().open({ command }).send('')).failure).toMatchObject({ kind, message });
  });
});

describe('an agent CLI', () => {
  const send = (script, options) => withPrograms({ claude: script }).open({ agent: 'claude' }).send('Work.', options);

  test.each([
    ['exits with 0 and no result', 'echo "{}"', 'claude ended without a final response'],
    [
      'writes only to stderr',
      'echo "Error: the id is in use." >&2; exit 1',
      'claude exited with 1: Error: the id is in use.',
    ],
    ['reports success, then fails', `echo '${RESULT}'; exit 143`, 'claude exited with 143'],
  ])('has crashed when it %s', async (_, script, message) => {
    expect((await send(script)).failure).toMatchObject({ kind: 'crash', message });
  });

  test('may print other text, and end without a newline', async () => {
    expect(await send(`echo Update available; printf %s '${RESULT}'`)).toEqual({
      ok: true,
      response: 'Done.',
      cost: 0.25,
    });
  });

  test('is not started with no budget left', async () => {
    expect(await send(`echo '${RESULT}'`, { maxCost: 0 })).toMatchObject({ failure: { kind: 'cost-cap' }, cost: 0 });
  });

  test('that is missing says how to install it, in its preflight and in a turn', async () => {
    const { root, env, open } = withPrograms();
    const failure = { kind: 'not-installed', fix: expect.stringContaining('npm install --global @openai/codex@') };
    expect(await selectAgent([{ agent: 'codex' }], env).preflight({ cwd: root })).toMatchObject(failure);
    expect(await open({ agent: 'codex' }).send('Work.')).toMatchObject({ failure });
  });

  test('ends its preflight, and the process that it started, when aborted', async () => {
    const { root, env, path, read } = withPrograms({ claude: 'echo $$ > next; mv next pid; exec sleep 600' });
    const controller = new AbortController();
    const check = selectAgent([{ agent: 'claude' }], env).preflight({ cwd: root, signal: controller.signal });
    await expect.poll(() => existsSync(path('pid')), { timeout: 20_000 }).toBe(true);
    controller.abort();
    expect(await check).toMatchObject({ kind: 'aborted' });
    await vi.waitFor(() => expect(() => process.kill(Number(read('pid')), 0)).toThrow(/ESRCH/), 20_000);
  });

  test.runIf(process.platform === 'linux')("fails its preflight when Codex's sandbox cannot start", async () => {
    const { root, env } = withPrograms({
      codex: 'test "$1" != sandbox || { echo "bwrap: no namespaces" >&2; exit 1; }',
    });
    expect(await selectAgent([{ agent: 'codex' }], env).preflight({ cwd: root })).toMatchObject({
      message: '`codex sandbox` exited with 1: bwrap: no namespaces',
      fix: expect.stringContaining('user namespaces'),
    });
  });
});

test.each(['command', 'claude'])('%s: the response survives one line of 500 MB, in a heap of 32 MB', async (name) => {
  const space = withPrograms({ claude: `head -c 500000000 /dev/zero; echo; echo '${RESULT}'` });
  const choice = name === 'claude' ? { agent: name } : { command: 'claude' };
  const source = `import { selectAgent } from './src/agents/select-agent.js';
    let held = 0;
    const onOutput = () => { held = Math.max(held, process.memoryUsage().arrayBuffers); };
    const session = selectAgent([${JSON.stringify(choice)}], process.env).open({ pass: 'claim', cwd: '.' });
    console.log(JSON.stringify({ ...(await session.send('', { onOutput })), held }));`;
  const { child } = await runBundled(source, space, { env: space.env, nodeFlags: ['--max-old-space-size=32'] });
  const { response, held } = JSON.parse((await child).stdout);
  expect(response).toContain('Done.');
  expect(held).toBeLessThan(150_000_000);
});
