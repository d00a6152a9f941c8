import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { selectAgent } from '../../src/agents/select-agent.js';
import { withPrograms } from './with-programs.js';

const STAND_IN = `node '${fileURLToPath(new URL('acp-stand-in.mjs', import.meta.url))}'`;

function open(options = {}, acp = STAND_IN) {
  const space = withPrograms();
  const session = space.open({ acp }, options);
  onTestFinished(() => session.close());
  return {
    play: (steps: object[], turn = {}) => session.send(JSON.stringify(steps), turn),
    received: () =>
      space
        .read('received.jsonl')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}

test('one session takes several turns, each with its own response, cost and tokens', async () => {
  const { play, received } = open({ model: 'large' });
  const activities = [];
  const noise = [{ print: 'An update is available.' }, { print: '{"level":"info"}' }];
  const work = [{ say: 'I will look.' }, { call: 'npm test' }, ...noise, { say: 'Which ' }, { say: 'way?' }];
  const end = { stopReason: 'end_turn', usage: { totalTokens: 70 } };

  const first = await play([...work, { cost: { amount: 0.5 } }, { end }], {
    onActivity: (line) => activities.push(line),
  });
  expect(first).toEqual({ ok: true, response: 'Which way?', cost: 0.5, tokens: 70 });
  expect(activities).toEqual(['npm test']);
  expect(await play([{ say: 'Done.' }, { cost: { amount: 0.75 } }])).toEqual({
    ok: true,
    response: 'Done.',
    cost: 0.25,
  });
  expect((await play([{ say: 'Done.' }, { cost: { amount: 5, currency: 'EUR' } }])).cost).toBeUndefined();

  const [, opened, model, ...prompts] = received();
  expect(opened.method).toBe('session/new');
  expect(model.params).toEqual({ sessionId: 's', configId: 'brain', value: 'large' });
  expect(prompts.map(({ method }) => method)).toEqual(Array(3).fill('session/prompt'));
});

test.each([
  [{}, 'allow_once!'],
  [{ noTools: true }, 'reject_once!'],
])('with %j, a request for permission gets %s', async (options, response) => {
  expect(await open(options).play([{ ask: true }])).toMatchObject({ response });
});

test.each([
  [[{ error: { code: 401, message: 'No.' } }], 'auth', 'No.'],
  [[{ error: { code: -32000, message: 'Who are you?' } }], 'auth', 'Who are you?'],
  [
    [{ error: { code: -32603, message: 'Internal error', data: { details: 'Overloaded' } } }],
    'unavailable',
    'Overloaded',
  ],
  [[{ say: 'Looking.' }, { say: 'Error: the provider gave HTTP 429' }], 'rate-limit', 'HTTP 429'],
  [[{ say: 'Error: ' }, { say: 'HTTP 401' }], 'auth', 'HTTP 401'],
  [[{ say: 'Looking.' }, { say: 'Error: HTTP 503' }, { say: '\n' }], 'unavailable', 'HTTP 503'],
  [[{ call: 'make' }, { say: 'Error: HTTP 401' }, { update: 'failed' }], 'auth', 'HTTP 401'],
  [[{ say: 'No.' }, { end: { stopReason: 'refusal' } }], 'crash', 'refused'],
  [[], 'crash', 'without a final response'],
  [[{ exit: 3 }], 'crash', 'the ACP agent exited with 3: Error: out of memory'],
])('%j fails as %s', async (steps, kind, words) => {
  expect((await open().play(steps)).failure).toMatchObject({ kind, message: expect.stringContaining(words) });
});

test('a response that quotes an error is no failure', async () => {
  const quoting = [{ say: 'Error: usage limit is what the log says.\n\n## Research Events\n- None.' }];
  expect(await open().play(quoting)).toMatchObject({ ok: true });

  const asking = [{ say: '## Operator Question\nMay I ignore this?\n' }, { say: 'Error: quota exceeded' }];
  expect(await open().play(asking)).toMatchObject({ ok: true });
});

test('a late word on an old call does not cut a question in two', async () => {
  const steps = [{ call: 'make' }, { say: '## Operator Question\n' }, { update: 'completed' }, { say: 'Which way?' }];
  expect(await open().play(steps)).toMatchObject({ response: '## Operator Question\nWhich way?' });
});

test('a command that was allowed is no silence, even if the agent does not say that it runs', async () => {
  const { play } = open();
  await play([{ say: 'Which way?' }]);
  expect(await play([{ ask: true, workMs: 2500 }], { idleTimeoutMs: 2000 })).toMatchObject({ ok: true });
});

test('stray messages are passed over, and not printed', async () => {
  const printed = ['error', 'warn'].map((level) => vi.spyOn(console, level));
  onTestFinished(() => void vi.restoreAllMocks());
  const strays = [{ id: 'a-secret', result: {} }, { method: 'session/update', params: 'a-secret' }, { a: 'secret' }];
  const steps = strays.map((stray) => ({ print: JSON.stringify({ jsonrpc: '2.0', ...stray }) }));

  expect(await open().play([...steps, { say: 'Done.' }])).toMatchObject({ response: 'Done.' });
  expect(printed.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test('a program that never answers is no passing failure, and is not waited for long', async () => {
  const { play } = open({}, 'read request; echo Type your message.; sleep 600');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());

  function onOutput() {
    vi.advanceTimersByTime(3 * 60_000);
    vi.useRealTimers();
  }
  const { failure } = await play([], { onOutput });
  expect(failure).toMatchObject({ kind: 'crash', message: 'it did not answer `initialize` in 3m' });
});

test.each([
  ['absent-agent', 'not-installed', 'absent-agent'],
  [`${STAND_IN} 7`, 'crash', 'version 7 of the protocol'],
  [`${STAND_IN} none`, 'crash', 'has no protocol version'],
  ['echo Hello.', 'crash', 'exited with 0'],
])('`%s` does not start, as %s', async (command, kind, words) => {
  expect((await open({}, command).play([])).failure).toMatchObject({ kind, message: expect.stringContaining(words) });
});

describe('a turn is cancelled, and its cost is still read', () => {
  const running = { call: 'make', status: 'in_progress' };

  test('when the caller aborts, even if the agent then claims to have finished', async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onActivity: () => controller.abort() };
    expect(await open().play([running, { hang: true }], options)).toMatchObject({
      failure: { kind: 'aborted' },
      cost: 9,
    });
  });

  test('when it has spent its budget', async () => {
    const steps = [{ cost: { amount: 2 } }, running, { hang: true }];
    expect(await open().play(steps, { maxCost: 1 })).toMatchObject({ failure: { kind: 'cost-cap' }, cost: 9 });
  });

  test('when it is silent', async () => {
    const { play } = open();
    await play([{ say: 'Which way?' }]);
    expect(await play([{ hang: true }], { idleTimeoutMs: 50 })).toMatchObject({
      failure: { kind: 'silence' },
      cost: 9,
    });
  });
});

test.each([{ agent: 'opencode' }, { agent: 'copilot' }, { acp: 'opencode' }])(
  '%j is refused, and never started, on a checkout that nobody has vetted',
  async (choice) => {
    const space = withPrograms({ opencode: 'touch started', copilot: 'touch started' });
    const options = { cwd: space.root, ignoreCheckoutSettings: true };
    const failure = { kind: 'unvetted-checkout', message: expect.stringContaining('hooks and plugins') };

    expect(await selectAgent([choice], space.env).preflight(options)).toMatchObject(failure);
    expect(await space.open(choice, options).send('Work.')).toMatchObject({ failure });
    expect(space.snapshot()).not.toHaveProperty('started');
  },
);
