import { expect, test } from 'vitest';
import { formatProblems } from '../../src/handoff/blocked.js';
import { readTranscript } from '../../src/handoff/transcript.js';
import { validateHandoff } from '../../src/handoff/validate.js';
import { summaryText } from './summaries.js';

test('more lines than inheritance takes are refused by name, and are valid without it', () => {
  const huge = summaryText({ Entities: '- a\n'.repeat(100_001) });
  expect(validateHandoff(huge)).toEqual([]);
  expect(() => validateHandoff(summaryText(), huge)).toThrow(
    expect.objectContaining({ code: 'TOO_MANY_ITEMS', line: 3 }),
  );
});

test('a very long dropped item is named by its opening', () => {
  const [{ message }] = validateHandoff(summaryText(), summaryText({ Constraints: `- ${'word '.repeat(9000)}` }));
  expect(message).toMatch(/^the constraint "word word.{200,300}…", from line/);
});

test('problems past the thousandth are counted', () => {
  const problems = validateHandoff(summaryText() + '## States\nAgain\n'.repeat(1005));
  expect(problems).toHaveLength(1005);
  expect(formatProblems(problems).split('\n').slice(1000)).toEqual(['- and 5 more, which --json lists']);
});

test("a tool's input that nests too deep is left out, and says so", () => {
  const call = `{"type":"tool_use","name":"Edit","input":{"edits":${'['.repeat(50_000)}${']'.repeat(50_000)}}}`;
  const { parts } = readTranscript(`{"type":"assistant","sessionId":"a","message":{"content":[${call}]}}`, 'a.jsonl');
  expect(parts).toEqual(['[Tool call]\nEdit\nedits: [left out: it nests too deep]']);
});

test('a chat that opens with a pasted record is read whole, as plain text', () => {
  const chat = `{"type":"user","sessionId":"a","message":{"content":"Hi"}}\n${'Why does this record fail?\n'.repeat(20)}`;
  expect(readTranscript(chat, 'chat.txt')).toEqual({ parts: [chat.trim()], warnings: [] });
});
