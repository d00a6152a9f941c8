import { existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { MAX_PART_LENGTH, readTranscript } from '../../src/handoff/transcript.js';
import { home, summaryText, TOKEN } from './summaries.js';

/** Keeps its nth prompt in `prompt-n`, and replies with `reply-n`, or else `reply-1`. */
const AGENT = 'n=1; while test -f prompt-$n; do n=$((n+1)); done; cat > prompt-$n; cat reply-$n || cat reply-1';

function withReplies(...replies) {
  const space = home(Object.fromEntries(replies.map((reply, index) => [`reply-${index + 1}`, reply])));
  const create = (input, ...args) => space.handoff(['create', '--agent-command', AGENT, ...args], input);
  const prompts = () =>
    Object.keys(space.snapshot())
      .filter((name) => name.startsWith('prompt-'))
      .map(space.read);
  return { ...space, create, prompts };
}

const jsonLines = (...records) => records.map((record) => JSON.stringify(record)).join('\n');
const claudeSays = (type, content, more) => ({ type, sessionId: 'a', message: { role: type, content }, ...more });

test('the summary is printed without the chatter and fence around it, and nothing is written', async () => {
  const { create, prompts, snapshot } = withReplies(`Here it is:\n\n\`\`\`md\n${summaryText()}\`\`\`\nAnything else?`);
  expect(await create('We fixed the expiry.')).toMatchObject({ exitCode: 0, stdout: summaryText(), stderr: '' });
  expect(prompts()[0]).toContain('The date is 2026-03-09 23:45.\n\n<transcript>\nWe fixed the expiry.\n</transcript>');
  expect(Object.keys(snapshot())).toEqual(['prompt-1', 'reply-1']);
});

test("the config's agent is used, and is told which pass this is", async () => {
  const config = 'converge:\n  agent-command: test $EPICYCLE_PASS = handoff && cat reply.md\n';
  const space = home({ '.github/epicycle.yml': config, 'reply.md': summaryText() });
  expect((await space.handoff(['create'], 'We fixed it.')).stdout).toBe(summaryText());
});

test('a credential reaches neither the agent nor the output', async () => {
  const { create, prompts } = withReplies(summaryText({ Notes: `Made up: ${TOKEN}` }));
  const { exitCode, stdout } = await create(`Use ${TOKEN} to push.`);
  expect(exitCode).toBe(0);
  expect(prompts()[0]).toContain('Use [REDACTED GitHub token] to push.');
  expect(stdout).toContain('Made up: [REDACTED GitHub token]');
});

test('an invalid summary gets one retry, with the problems and the transcript', async () => {
  const { create, prompts } = withReplies(summaryText({ States: null }), summaryText());
  expect((await create('We fixed the expiry.')).stdout).toBe(summaryText());
  expect(prompts()[1]).toMatch(/We fixed the expiry\..*there is no `## States` section/s);
});

test.each([
  ['INVALID_SUMMARY', 'We fixed it.', 'Sure!', [], 2],
  ['NOTHING_TO_SUMMARISE', 'Hello.', 'BLOCKED: only a greeting', [], 1],
  ['NOTHING_TO_SUMMARISE', ' \n', summaryText(), [], 0],
  ['NOTHING_TO_SUMMARISE', jsonLines({ type: 'queue-operation', sessionId: 'a' }), summaryText(), [], 0],
  ['BAD_TITLE', 'We fixed it.', summaryText(), ['--save', 'Bad Title'], 0],
  ['AGENT_FAILED', 'We fixed it.', '', ['--agent-command', 'exit 3'], 0],
  ['AGENT_FAILED', 'We fixed it.', '', ['--agent-command', 'sleep 600', '--pass-timeout', '50ms'], 0],
  ['AGENT_FAILED', 'We fixed it.', '', ['--agent-command', 'sleep 600', '--timeout', '50ms'], 0],
])('%s blocks %j', async (reason, input, reply, args, calls) => {
  const { create, prompts } = withReplies(reply);
  const { exitCode, stdout } = await create(input, '--json', ...args);
  expect([exitCode, JSON.parse(stdout).error.reason, prompts().length]).toEqual([1, reason, calls]);
});

test('a cost budget that the agent cannot keep is refused', async () => {
  expect(await withReplies('').create('We fixed it.', '--max-cost', '1')).toMatchObject({ exitCode: 64 });
});

test('a summary that cannot be saved is not lost', async () => {
  const { create } = withReplies(summaryText());
  await create('We fixed it.', '--save', 'vouchers');
  const { exitCode, stdout, stderr } = await create('We fixed it.', '--save', 'vouchers');
  expect([exitCode, stdout]).toEqual([1, '']);
  expect(stderr).toContain(summaryText());
});

test('SIGINT stops the agent and blocks', async () => {
  const space = home();
  const run = space.handoff(['create', '--agent-command', 'touch started; sleep 600'], 'We fixed it.');
  await vi.waitUntil(() => existsSync(space.path('started')), 60_000);
  run.kill('SIGINT');
  expect(await run).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/^BLOCKED: .*stopped/) });
});

describe('a long transcript', () => {
  const lines = (amount) => Array.from({ length: amount }, (_, n) => `Line ${n} ${'of talk '.repeat(10)}ends`);

  test('is read whole, in parts that each build on the summary so far', async () => {
    const { create, prompts } = withReplies(
      summaryText({ Notes: 'First half' }),
      summaryText({ Notes: 'Both halves' }),
    );
    const { stdout, stderr } = await create(lines(5000).join('\n'));
    expect(
      prompts()
        .join('\n')
        .match(/^Line .*/gm),
    ).toEqual(lines(5000));
    expect(prompts()[1]).toContain('First half');
    expect(stdout).toContain('Both halves');
    expect(stderr).toContain('in 2 parts');
  });

  test('is blocked when the agent declines a later part', async () => {
    const { create } = withReplies(summaryText(), 'BLOCKED: too long');
    expect(await create(lines(5000).join('\n'))).toMatchObject({ exitCode: 1, stdout: '' });
  });

  test('is refused beyond ten parts, before any call', async () => {
    const { create, prompts } = withReplies(summaryText());
    const { exitCode, stderr } = await create(lines(40_000).join('\n'));
    expect([exitCode, stderr.split(':')[0], prompts()]).toEqual([65, 'TRANSCRIPT_TOO_LARGE', []]);
  });

  test('of one line is split between characters', () => {
    const text = `a${'🙂'.repeat(MAX_PART_LENGTH / 2)}`;
    const { parts } = readTranscript(text, 'chat');
    expect(parts.map((part) => Buffer.from(part).toString()).join('') === text).toBe(true);
  });

  test('loses the middle of tool output, after redaction and with a warning', () => {
    const content = `${'a '.repeat(290)}${TOKEN} ${'b '.repeat(MAX_PART_LENGTH)}`;
    const said = 'word '.repeat(1000);
    const session = jsonLines(claudeSays('user', said), claudeSays('user', [{ type: 'tool_result', content }]));
    const { parts, warnings } = readTranscript(session, 'session.jsonl');
    expect(parts).toEqual([expect.stringMatching(/\[\d+ characters left out\]/)]);
    expect(parts[0]).toContain(said);
    expect(parts[0]).not.toContain('ghp_');
    expect(warnings).toEqual([expect.stringContaining('lost their middle')]);
  });
});

test('a session file gives its conversation, with a warning for a line that was cut short', () => {
  const session = jsonLines(
    claudeSays('user', 'Injected', { isMeta: true }),
    claudeSays('user', [{ type: 'text', text: 'Fix it.' }, { type: 'image' }]),
    claudeSays('assistant', [{ type: 'thinking' }, { type: 'tool_use', name: 'Bash', input: { command: 'ls' } }]),
    claudeSays('assistant', 'A sub-agent', { isSidechain: true }),
    { type: 'attachment', attachment: { type: 'queued_command', prompt: 'And test it.' } },
  );
  expect(readTranscript(`${session}\n{"type":"assis`, 'session.jsonl')).toEqual({
    parts: ['[User]\nFix it.\n\n[User]\n[image left out]\n\n[Tool call]\nBash\ncommand: ls\n\n[User]\nAnd test it.'],
    warnings: ['skipped 1 damaged line of the session file'],
  });
});

test('JSON lines of another tool are read as plain text', () => {
  const text = jsonLines({ role: 'user', content: 'Fix it.' });
  expect(readTranscript(text, 'chat.jsonl').parts).toEqual([text]);
});

test('a call that fails for the moment is tried again', async () => {
  const space = home({ 'reply.md': summaryText(), '.github/epicycle.yml': 'converge:\n  retry-delay: 1ms\n' });
  const busyOnce = 'test -f tried || { touch tried; exit 75; }; cat reply.md';

  expect(await space.handoff(['create', '--agent-command', busyOnce], 'We fixed it.')).toMatchObject({
    stdout: summaryText(),
    stderr: expect.stringContaining('trying again'),
  });
});
