import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ClaudeStream } from '../../src/agents/claude/claude-stream.js';
import { CodexStream } from '../../src/agents/codex/codex-stream.js';
import { kindOfApiError } from '../../src/agents/failure.js';
import { parseJsonLine } from '../../src/agents/json-lines.js';
import { LineSplitter, Tail } from '../../src/process/output.js';
import { runs } from '../support/seed.js';

const RUNS = runs(1000);
const cuts = fc.array(fc.nat());

function feed(reader, text, places) {
  const bytes = Buffer.from(text);
  const ends = [...places.map((place) => place % (bytes.length + 1)), bytes.length].sort((a, b) => a - b);
  for (const [index, end] of ends.entries()) reader.push(bytes.subarray(ends[index - 1] ?? 0, end));
}

const texts = fc.string({ unit: fc.constantFrom('a', 'b', 'é', '🙂', ' ', '\n'), size: 'medium' });

test('wherever the chunks are cut, the lines are the same, and only over-long ones are skipped', () => {
  fc.assert(
    fc.property(texts, cuts, fc.integer({ min: 1, max: 30 }), (text, places, limit) => {
      const lines = [];
      const splitter = new LineSplitter(limit, (line) => lines.push(line));
      feed(splitter, text, places);
      splitter.flush();
      expect(lines).toEqual(text.split('\n').filter((line) => line !== '' && Buffer.byteLength(line) <= limit));
    }),
    RUNS,
  );
});

test('a tail is the whole text if that fits, and else the whole words in its last bytes', () => {
  fc.assert(
    fc.property(texts, cuts, fc.integer({ min: 1, max: 60 }), (text, places, limit) => {
      const tail = new Tail(limit);
      feed(tail, text, places);
      const end = Buffer.from(text).subarray(-limit).toString();
      expect(tail.text()).toBe(Buffer.byteLength(text) <= limit ? text : end.replace(/^\S*\s?/, ''));
    }),
    RUNS,
  );
});

/** Events with the real names and nesting, in which any value may be of any type. */
const maybe = (...values) =>
  fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 5 }, fc.jsonValue({ maxDepth: 1 }));
const shape = (fields) => fc.oneof({ arbitrary: fc.record(fields, { requiredKeys: [] }), weight: 9 }, maybe(null));
const call = { name: maybe('Bash', 'Read'), tool_name: maybe('Bash'), input: shape({ command: maybe('ls') }) };
const event = shape({
  type: maybe(
    'result',
    'result',
    'assistant',
    'system',
    'turn.completed',
    'turn.failed',
    'item.started',
    'item.completed',
    'thread.started',
    'error',
  ),
  subtype: maybe('success', 'success', 'error_max_budget_usd', 'api_retry'),
  is_error: maybe(false, true),
  result: maybe('Done.'),
  errors: maybe(['No.'], [{ toString: 1 }]),
  total_cost_usd: maybe(0, 0.5, -1, 3),
  thread_id: maybe('--last', '0a1b2c3d-0000-4000-8000-0123456789ab'),
  permission_denials: fc.array(shape(call), { maxLength: 2 }),
  error: shape({ message: maybe('status 401') }),
  message: shape({ content: fc.array(shape({ type: maybe('tool_use'), ...call }), { maxLength: 2 }) }),
  item: shape({
    type: maybe('agent_message', 'command_execution', 'file_change'),
    text: maybe('Hi.'),
    changes: maybe([1]),
  }),
});
const line = fc.oneof(
  { arbitrary: event.map((value) => JSON.stringify(value)), weight: 9 },
  fc.tuple(event, fc.nat(80)).map(([value, length]) => JSON.stringify(value).slice(0, length)),
  fc.string(),
);

test.each([
  [
    'Claude Code',
    () => new ClaudeStream(1),
    (events) => {
      const results = events.filter(({ type }) => type === 'result');
      const succeeded = (result) => result.is_error === false && result.subtype === 'success';
      const firstWithWords = results.find((result) => !succeeded(result) || result.result?.trim?.());
      return results.length > 0 && succeeded(firstWithWords ?? results[0]);
    },
  ],
  [
    'Codex',
    () => new CodexStream(),
    (events) => {
      const types = events.map(({ type }) => type);
      return types.includes('turn.completed') && !types.includes('turn.failed');
    },
  ],
])(
  'no output of %s breaks its reader, or passes for a success that it did not report',
  (_, create, reportedSuccess) => {
    let successes = 0;
    fc.assert(
      fc.property(fc.array(line), (lines) => {
        const reader = create();
        const events = lines.map(parseJsonLine).filter(Boolean);
        for (const parsed of events) expect(reader.read(parsed) ?? '').toBeTypeOf('string');
        const outcome = reader.outcome();
        expect(reader.cost() ?? 0).toBeGreaterThanOrEqual(0);
        expect(reader.threadId ?? '').not.toMatch(/^-/);
        if (outcome?.kind) expect(outcome.words).toMatch(/./s);
        if (!outcome || outcome.kind) return;
        successes++;
        expect(outcome.response).toBeTypeOf('string');
        expect(reportedSuccess(events)).toBe(true);
      }),
      RUNS,
    );
    expect(successes).toBeGreaterThan(5);
  },
);

test.each([
  ["You've hit your usage limit. Try again at 4 PM.", 'usage-limit'],
  ['Credit balance is too low', 'usage-limit'],
  ['unexpected status 403 Forbidden', 'auth'],
  ['Your refresh token has expired. Please sign in again.', 'auth'],
  ['unexpected status 500, url: http://127.0.0.1:42901/v1/responses, request 401', 'unavailable'],
  ['API Error: 529 Overloaded', 'unavailable'],
  ['stream disconnected before completion: error sending request', 'unavailable'],
  ['exceeded retry limit, last status: 429 Too Many Requests', 'rate-limit'],
  ['API Error: 429 You exceeded your current quota', 'usage-limit'],
  ['API Error: 429 Quota exceeded for input_tokens_per_minute_per_base_model', 'rate-limit'],
  ['Prompt is too long', 'crash'],
])('%j is a failure of the kind %s', (words, kind) => {
  expect(kindOfApiError(words)).toBe(kind);
});
