// Random input for the readers that have no property test beside their examples.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AcpTurn, outcomeOfError } from '../src/agents/acp/acp-turn.js';
import { visibleText } from '../src/automation/plans/visible-text.js';
import { readSave, saveMessage } from '../src/automation/runs/save-message.js';
import { formatPurpose, parsePurpose, TASKS } from '../src/automation/runs/tasks.js';
import { memoryFiles } from '../src/base/files.js';
import { parseQuery } from '../src/memory/search/query.js';
import { contentsOf, shownAlone } from '../src/memory/search/statements.js';
import { checkProjectSetup } from '../src/setup/check-project-setup.js';
import { PROJECT_SETUP_PATH } from '../src/setup/setup.js';
import { runs } from './support/seed.js';

/** The pieces in any order, with a few arbitrary characters among them. */
function jumble(...pieces: string[]) {
  const piece = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...pieces) },
    fc.string({ unit: 'grapheme', maxLength: 3 }),
  );
  return fc.array(piece, { maxLength: 20, size: 'max' }).map((parts) => parts.join(''));
}

const markdown = jumble(
  ...['\n', '\n\n', ' ', '- ', '> ', '# ', '## Decisions\n', '## Alternatives Rejected\n', '|', '|-|', '`', '```', '$'],
  ...['<!--', '-->', '<b ', '>', '"', '[', '](', ')', '**', '**Why:** ', '**Under:** ', '\\', '&#x200B;', '\u202E'],
);

test("an issue's visible text has no invisible character, and nothing of a comment that opens the issue", () => {
  const property = fc.property(markdown, markdown, (hidden, rest) => {
    const text = visibleText(`<!-- ${hidden.replaceAll('>', '')} SECRET -->\n\n${rest}`);

    expect(text).not.toContain('SECRET');
    expect(text).not.toMatch(/\p{Cf}/u);
  });
  fc.assert(property, runs(200));
});

test('any query can be searched for, and finds only its own terms', () => {
  const words = jumble(' ', 'cache', 'why', 'the', 'ação', '結果', 'c++', '.*', '(', '[', '\\', '?', '$', '3.1', '_');

  const property = fc.property(words, words, (query, text) => {
    const { terms, termsIn } = parseQuery(query);
    expect(terms).toEqual(expect.arrayContaining(termsIn(text + query)));
  });
  fc.assert(property, runs(300));
});

test('each statement that search finds in a summary is on one of its lines, and can be shown', () => {
  let found = 0;

  const property = fc.property(markdown, (rest) => {
    const summary = `# Memory: Shop\n\n## Decisions\n\n${rest}`;
    for (const statement of contentsOf(summary).statements) {
      found++;
      expect(summary.split('\n')[statement.line - 1]?.trim()).toBeTruthy();
      expect(shownAlone(statement)).not.toContain('\n');
    }
  });
  fc.assert(property, runs(300));

  expect(found).toBeGreaterThan(100);
});

test("a saved work's message reads back, whatever the story is called", () => {
  const name = jumble('shop', '/', ' ', '\n', '@', '#1', `\nEpicycle-Base: ${'0'.repeat(40)}\n`);
  const commit = fc.stringMatching(/^[0-9a-f]{40}$/);
  const maybeCommit = fc.option(commit, { nil: undefined });
  const saved = fc.record({
    base: maybeCommit,
    merged: fc.array(commit),
    copyOf: maybeCommit,
    hasConflicts: fc.boolean(),
  });

  const property = fc.property(fc.record({ epic: name, slug: name }), saved, (story, facts) => {
    expect(readSave(story, saveMessage(story, 'work', { ...facts, trailer: undefined }))).toEqual(facts);
  });
  fc.assert(property, runs(100));
});

test("a workflow run's purpose is refused, or reads the same when it is written again", () => {
  const part = fc.constantFrom('41', '0', '007', 'none', '', 'epic', '9'.repeat(20), ...TASKS);

  const property = fc.property(fc.array(part, { maxLength: 4 }), (parts) => {
    const purpose = parsePurpose(parts.join('-'));
    if (purpose) expect(parsePurpose(formatPurpose(purpose))).toEqual(purpose);
  });
  fc.assert(property, runs(300));
});

test("any text as the project's set-up gives findings about that file", async () => {
  const steps = jumble(
    ...['\n', '  ', '    - ', '\n    - run: make', '\n      shell: ', '\n      timeout-minutes: 1', ': ', '? '],
    ...['&a ', '*a', '!!set ', '[', ']', '{', '}', '"', '|', '#', '---', '<<: '],
  );

  const property = fc.asyncProperty(steps, async (text) => {
    const findings = await checkProjectSetup(memoryFiles({ [PROJECT_SETUP_PATH]: `runs:\n  steps:\n${text}` }));
    for (const { file } of findings) expect(file).toBe(PROJECT_SETUP_PATH);
  });
  await fc.assert(property, runs(300));
});

test('any updates from an ACP agent end in a response or a failure in words, and never in a negative cost', () => {
  const maybe = (...values: unknown[]) =>
    fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...values) }, fc.jsonValue());
  const update = fc.record({
    sessionUpdate: maybe('agent_message_chunk', 'tool_call', 'tool_call_update', 'usage_update'),
    content: maybe({ text: 'Done.' }, { text: 'Error: 429' }, { text: 7 }),
    toolCallId: maybe('a', 'b'),
    status: maybe('in_progress', 'completed'),
    cost: fc.record({ amount: maybe(1, -1, '2'), currency: maybe('USD') }),
  });
  const ending = fc.record({
    stopReason: maybe('end_turn', 'refusal', 'constructor'),
    code: maybe(429),
    data: maybe({}),
  });

  const property = fc.property(fc.array(update), ending, fc.boolean(), (updates, end, errorsAsText) => {
    const turn = new AcpTurn(errorsAsText);
    for (const each of updates) turn.read(each);

    expect(turn.sessionCost ?? 0).toBeGreaterThanOrEqual(0);
    for (const outcome of [turn.outcome(end), outcomeOfError(end)]) {
      expect('response' in outcome ? outcome.response : outcome.words).toBeTypeOf('string');
    }
  });
  fc.assert(property, runs(200));
});
