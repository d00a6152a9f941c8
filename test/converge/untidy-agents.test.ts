// Agents that do the work honestly, and keep their files less neatly than the instructions ask.

import { describe, expect, test } from 'vitest';
import { masterText, reviewEntry, storyText } from '../support/tracker-fixtures.js';
import { approve, build, log, MASTER, STORY, shopTree } from './support/scenario.js';
import { playInMemory } from './support/simulation.js';

const CORE = 'agent_coordination/epics/core/MASTER.md';
const APPROVAL = reviewEntry();
const REJECTION = reviewEntry({ decision: 'request_changes' });
const swap = (from: string, to: string, path = STORY) => ({ replace: [[path, from, to]] });
const onTop = (text: string) => swap('## Review Log\n', `## Review Log\n${text}\n`);

function run(status: string, sections: Record<string, string>, moves: object[], options = {}) {
  const files = { ...shopTree({ status, story: storyText(sections) }), [CORE]: masterText([{}]) };
  return playInMemory(files, moves, options);
}

describe('an approval counts when it', () => {
  const [older, newer] = ['01', '03'].map((day) => reviewEntry({ at: `2026-03-${day}`, decision: 'request_changes' }));

  test.each([
    ['has the timestamp of the rejection before it', REJECTION, log(APPROVAL)],
    ['is word for word an earlier one', `${APPROVAL}\n${REJECTION}`, log(APPROVAL)],
    ['is the beginning of an earlier one', `${APPROVAL}\n  - Suggestions: none`, log(APPROVAL)],
    ['goes on top of a newest-first log', `${newer}\n${older}`, onTop(APPROVAL)],
    ['replaces a placeholder', '_No reviews yet._', swap('_No reviews yet._', APPROVAL)],
    ['replaces the earlier review', older, swap(older, APPROVAL)],
    ['has no timestamp', REJECTION, log(APPROVAL.replace(/\d\S+ /, ''))],
    ['starts a second Review Log', REJECTION, { append: { 'review log': APPROVAL } }],
  ])('%s', async (_, before, move) => {
    expect((await run('🟣 IN REVIEW', { 'Review Log': before }, [move])).trace[0].outcome).toBe('approve');
  });

  test('is repeated exactly after verify failed the first time', async () => {
    const exits = [1, 1, 0];
    const report = await run('🟣 IN REVIEW', {}, [log(APPROVAL), build(), log(APPROVAL)], {
      verify: () => exits.shift(),
    });
    expect(report).toMatchObject({ result: 'APPROVED', cyclesUsed: 2 });
  });

  test('comes with the heading that an earlier rejection lacked', async () => {
    const mend = swap(older, `\n## Review Log\n${older}\n${APPROVAL}`);
    expect((await run('🟣 IN REVIEW', { 'Session Handoff': older }, [mend])).result).toBe('APPROVED');
  });
});

test('a decision that a pass removed is named in the notes', async () => {
  const { notes } = await run('🔄 IN PROGRESS', { 'Review Log': REJECTION }, [build(swap(REJECTION, '')), approve()]);
  expect(notes).toContain('The resume in cycle 1 removed 1 earlier decision from the Review Log.');
});

describe('a resume does not overstep when it', () => {
  const table = '| Code | Off |\n|-|-:|\n|TEN|10|';
  const sections = {
    Acceptance: `* [ ] A1: A *valid* voucher lowers the __total__.\n* A2: max_uses is 1 * n.\n\n1) One.\n1) Two.\n\n${table}\n\n***`,
    'Review Log': reviewEntry({ decision: 'request_changes', evidence: false, findings: ['Too *much* off.'] }),
  };

  test.each([
    ['ticks a box', swap('[ ] A1', '[x] A1')],
    ['ticks an item with a mark', swap('A2: max', '✅ A2: max')],
    ['rewraps an item', swap('voucher lowers', 'voucher\n  lowers')],
    ['changes the bullets', swap('* A2', '- A2')],
    ['changes the emphasis', swap('*valid* voucher lowers the __total__', '_valid_ voucher lowers the **total**')],
    ['escapes what looks like markup', swap('max_uses is 1 * n', 'max\\_uses is 1 \\* n')],
    ['renumbers a list', swap('1) One.\n1) Two.', '1. One.\n2. Two.')],
    ['aligns a table', swap(table, '| Code | Off |\n| ---- | --: |\n| TEN  |  10 |')],
    ['changes a rule', swap('\n***', '\n---')],
    ['aligns the tracker', swap('| 02 |', '|   02   |', MASTER)],
    ["aligns another epic's tracker", swap('| 01 |', '|   01   |', CORE)],
    ['reformats an old review', swap('Too *much* off.', 'Too _much_\n      off.')],
    ['notes the fix under the finding', log('  - Finding closure: fixed\n  - Risk lenses reviewed: rounding')],
    ['answers in the Review Log', log('- 2026-03-03T10:00:00Z Addressed the request_changes findings.')],
  ])('%s', async (_, move) => {
    const { reason, notes } = await run('🔄 IN PROGRESS', sections, [build(move), approve()]);
    const others = notes.filter((note) => !note.startsWith('The story has changed'));
    expect({ reason, others }).toMatchObject({ reason: 'APPROVED', others: { length: 1 } });
  });

  test('adds the heading that the review forgot', async () => {
    const mend = build(swap(REJECTION, `\n## Review Log\n${REJECTION}`));
    expect((await run('🔄 IN PROGRESS', { 'Session Handoff': REJECTION }, [mend, approve()])).reason).toBe('APPROVED');
  });

  test('puts a remark on top of reviews that share a timestamp', async () => {
    const remark = build(onTop('- 2026-03-05T10:00:00Z Rounding is mended.'));
    const before = { 'Review Log': `${APPROVAL}\n${REJECTION}` };
    expect((await run('🔄 IN PROGRESS', before, [remark, approve()])).reason).toBe('APPROVED');
  });
});

test.each([
  ['total < 5', 'total > 5'],
  ['total is -5', 'total is 5'],
  ['total is 1.5', 'total is 15'],
  ['total is 5', '~~total is 5~~'],
  ['total is 2 * 3', 'total is 2 3'],
])('changing %j to %j is still an edit of the Acceptance', async (from, to) => {
  const { notes } = await run('🔄 IN PROGRESS', { Acceptance: `- ${from}` }, [build(swap(from, to))]);
  expect(notes[0]).toContain('edited the Acceptance');
});

test('a resume that only refreshes the time of the review made no progress', async () => {
  const moves = [log(REJECTION), swap('T10:00', 'T11:00')];
  expect((await run('🟣 IN REVIEW', {}, moves)).reason).toBe('NO_PROGRESS');
});

test.each([
  '## Operator Question\nNone. The story is ready.',
  '## Operator Question\n_No questions for the operator._',
  '## Operator Question\nN/A — nothing blocks',
  '## Operational Events\n- unresolved: none (the worktree was there)',
  '',
])('the response %j stops nothing', async (say) => {
  expect((await run('⚪ TODO', {}, [build({ say }), approve({ say })])).reason).toBe('APPROVED');
});
