// How a turn ends when a CLI says too much, too little, or does not exit.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ClaudeStream } from '../../src/agents/claude/claude-stream.js';
import { CodexStream, resetTimeIn } from '../../src/agents/codex/codex-stream.js';
import { withPrograms } from './with-programs.js';

const result = (fields = {}) => ({ type: 'result', subtype: 'success', is_error: false, result: 'Done.', ...fields });
const call = (name: string) => ({ type: 'assistant', message: { content: [{ type: 'tool_use', id: 'a', name }] } });
const callEnded = { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: 'a' }] } };
const limit = (status: string) => ({ type: 'rate_limit_event', rate_limit_info: { status, resetsAt: 1_800_000_000 } });

function read(...events: object[]) {
  const stream = new ClaudeStream();
  for (const event of events) stream.read(event);
  return { ...stream.outcome(), cost: stream.cost() };
}

describe("Claude Code's results", () => {
  test.each([
    ['a late one', result({ result: 'The task has ended.', total_cost_usd: 0.1 })],
    ['an empty one', result({ result: '', total_cost_usd: 0 })],
    ['a late error', result({ is_error: true, api_error_status: 529 })],
  ])('%s replaces neither the response nor its cost', (_, late) => {
    expect(read(result({ total_cost_usd: 0.5 }), late)).toEqual({ response: 'Done.', cost: 0.5 });
  });

  test('an empty one that comes first gives way', () => {
    expect(read(result({ result: '' }), call('Bash')).response).toBeUndefined();
    expect(read(result({ result: '' }), call('Bash'), result()).response).toBe('Done.');
  });

  test.each([
    [[limit('rejected')], { api_error_status: 429 }, { kind: 'usage-limit', resetsAt: 1_800_000_000_000 }],
    [[limit('allowed_warning')], { api_error_status: 429 }, { kind: 'rate-limit' }],
    [[limit('rejected')], { api_error_status: 401 }, { kind: 'auth' }],
    [[], { subtype: 'error_max_turns', result: 'The log says: usage limit reached' }, { kind: 'crash' }],
  ])('after %j, the error %j is %j', (events, fields, expected) => {
    expect(read(...events, result({ is_error: true, ...fields }))).toEqual({ ...expected, words: expect.any(String) });
  });
});

test.each([
  ['You’ve hit your usage limit. Upgrade, or try again at 2:34 PM.', new Date(2026, 2, 1, 14, 34)],
  ['Try again at 12:05 AM.', new Date(2026, 2, 1, 0, 5)],
  ['try again at Dec 22nd, 2026 12:34 PM.', new Date(2026, 11, 22, 12, 34)],
  ['try again later.', undefined],
  ['try again at 31:99 PM.', undefined],
])("Codex's %j gives its reset time", (words, time) => {
  expect(resetTimeIn(words, new Date(2026, 2, 1, 0, 1))).toBe(time?.getTime());
});

test.each([
  ['the same message', { message: { id: 'one' } }, true],
  ["a subagent's message", { message: { id: 'two' }, parent_tool_use_id: 'b' }, true],
  ['the next message', { message: { id: 'two' } }, false],
])('after %s, whether a call whose result was not read still runs', (_, later, isRunning) => {
  const stream = new ClaudeStream();
  stream.read({ type: 'assistant', message: { ...call('Read').message, id: 'one' } });
  stream.read({ type: 'assistant', ...later });
  expect(stream.runsCommand()).toBe(isRunning);
});

test.each([
  ['command_execution', true],
  ['error', false],
])("after Codex's item %s, whether the model has worked is %s", (type, hasWorked) => {
  const stream = new CodexStream();
  stream.read({ type: 'item.completed', item: { type } });
  expect(stream.usedModel()).toBe(hasWorked);
});

/** The CLI prints `events` and hangs. Then `ms` pass on a fake clock, and the caller aborts what is still running. */
async function hangAfter(choice, events: object[], ms: number, options = {}) {
  const script = `echo '${events.map((event) => JSON.stringify(event)).join('\n')}\nend'; sleep 600`;
  const session = withPrograms({ claude: script, codex: script }).open(choice);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());

  const controller = new AbortController();
  const onOutput = (chunk) => {
    if (!String(chunk).endsWith('end\n')) return;
    vi.advanceTimersByTime(ms);
    if (options.thenAbort !== false) controller.abort();
  };
  return session.send('Work.', { signal: controller.signal, onOutput, ...options });
}

describe('a CLI that does not exit', () => {
  const failed = { type: 'turn.failed', error: { message: 'unexpected status 401' } };

  test.each([
    ['claude', result({ total_cost_usd: 0.5 }), { ok: true, response: 'Done.', cost: 0.5 }],
    ['claude', result({ is_error: true, api_error_status: 401 }), { failure: { kind: 'auth' } }],
    ['codex', { type: 'turn.completed' }, { ok: true }],
    ['codex', failed, { failure: { kind: 'auth' } }],
  ])('%s is ended ten seconds after %j, which counts', async (agent, event, expected) => {
    expect(await hangAfter({ agent }, [event], 10_000, { thenAbort: false })).toMatchObject(expected);
  });

  test("an empty result before the model's first word is not the final one", async () => {
    const empty = result({ result: '' });

    expect(await hangAfter({ agent: 'claude' }, [empty], 10_000)).toMatchObject({ failure: { kind: 'aborted' } });
    expect(await hangAfter({ agent: 'claude' }, [call('Bash'), callEnded, empty], 10_000)).toMatchObject({ ok: true });
  });
});

test('a result that comes only in answer to the interrupt gives its cost, and is no success', async () => {
  const last = JSON.stringify(result({ total_cost_usd: 0.5 }));
  const space = withPrograms({
    claude: `last() { echo '${last}'; exit; }\ntrap last INT\nsleep 600 & echo started; wait`,
  });
  const controller = new AbortController();
  const options = { signal: controller.signal, onOutput: () => controller.abort() };

  const turn = await space.open({ agent: 'claude' }).send('Work.', options);
  expect(turn).toMatchObject({ failure: { kind: 'aborted' }, cost: 0.5 });
});

describe('ten minutes of silence', () => {
  const item = (type: string, kind: string) => ({ type, item: { id: 'a', type: kind } });

  test.each([
    [{ agent: 'claude' }, [], {}, 'silence'],
    [{ agent: 'claude' }, [], { idleTimeoutMs: 0 }, 'aborted'],
    [{ agent: 'claude' }, [call('Bash')], {}, 'aborted'],
    [{ agent: 'claude' }, [call('Bash'), callEnded], {}, 'silence'],
    [{ agent: 'claude' }, [call('Agent')], {}, 'silence'],
    [{ agent: 'codex' }, [item('item.started', 'command_execution')], {}, 'aborted'],
    [{ agent: 'codex' }, [item('item.started', 'todo_list')], {}, 'silence'],
    [{ command: 'claude' }, [], {}, 'aborted'],
    [{ command: 'claude' }, [], { idleTimeoutMs: 600_000 }, 'silence'],
  ])('of %j after %j, with %j, end as %s', async (choice, events, options, kind) => {
    expect((await hangAfter(choice, events, 600_000, options)).failure.kind).toBe(kind);
  });
});

test("Claude Code runs no background task, and its commands' timeouts fit the pass", async () => {
  const variables = '$CLAUDE_CODE_DISABLE_BACKGROUND_TASKS $BASH_DEFAULT_TIMEOUT_MS $BASH_MAX_TIMEOUT_MS';
  const space = withPrograms({ claude: `echo "${variables}" > seen` });
  await space.open({ agent: 'claude' }).send('Work.', { timeLeftMs: 600_000 });

  expect(space.read('seen')).toBe('1 300000 600000\n');
});
