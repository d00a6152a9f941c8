import { describe, expect, test } from 'vitest';
import { approvesWithEvidence, newestReview } from '../../src/plan/logs/entries.js';
import { readPlanReview } from '../../src/plan/logs/plan-review.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';

const EVIDENCE = '  - Risk lenses reviewed: money\n  - Finding closure: none';
const review = (at, decision) => `- ${at} Review\n  - Decision: ${decision}\n${EVIDENCE}`;
const APPROVAL = review('2026-05-01T10:00Z', 'approve');
const newest = (...entries) => newestReview(parseStoryFile(`# S\n\n## Review Log\n\n${entries.join('\n')}\n`, 's.md'));

describe('as editors and other scripts write it', () => {
  test.each(['：', ' ： ', '﹕', '꞉ ', ' - ', ' – ', '—', ' -- ', ' = ', ' → ', ' -> ', '\t', '; '])(
    '%j after a label is a colon',
    (colon) => {
      const entry = (decision) => review('2026-05-02', decision).replaceAll(': ', colon);
      expect(newest(APPROVAL, entry('blocked'))).toMatchObject({ verdict: 'blocked', text: entry('blocked') });
      expect(approvesWithEvidence(newest(entry('approve')))).toBe(true);
    },
  );

  test.each([
    ['•\t', 'o\t'],
    ['\uF0B7\t', 'o   '],
    ['● ', '○ '],
    ['• ', '    • '],
    ['・', '\u3000・'],
    ['– ', '  – '],
    ['▪ ', '  ▪ '],
    ['-', '  -'],
    ['', ''],
  ])('%j and %j are bullets', (outer, inner) => {
    const entry = (decision) => review('2026-05-02', decision).replace('- ', outer).replaceAll('  - ', inner);
    expect(newest(APPROVAL, entry('blocked'))).toMatchObject({ verdict: 'blocked', line: 9 });
    expect(newest(entry('blocked'), APPROVAL)).toMatchObject({ verdict: 'blocked', line: 5 });
    expect(approvesWithEvidence(newest(review('2026-05-01', 'blocked'), entry('approve')))).toBe(true);
  });

  test.each([
    ['[ ]', '[x]'],
    ['[]', '[X]'],
    ['[_]', '[✓]'],
    ['( )', '(x)'],
    ['☐', '☒'],
    ['□', '■'],
    ['⬜', '✅'],
    ['［ ］', '［ｘ］'],
  ])('%s and %s are tick boxes', (empty, ticked) => {
    for (const gap of [' ', '\n    - ']) {
      const choice = (first, second) => newest(review('2026-05-02', `${gap}${first} approve${gap}${second} blocked`));
      expect(choice(empty, ticked).verdict).toBe('blocked');
      expect(choice(ticked, empty)).toMatchObject({ verdict: 'approve', hasDoubtfulRemark: false });
      expect(choice(empty, empty).verdict).toBeUndefined();
      expect(choice(ticked, ticked).verdict).toBeUndefined();
    }
  });

  test.each(['2026/5/2', '2026.05.02', '2026–05–02', '2026年5月2日', '２０２６-０５-０２'])('%s is a date', (date) => {
    expect(newest(review(date, 'blocked'), APPROVAL).verdict).toBe('blocked');
  });
});

test.each([
  '- [ ] Decision: approve',
  '- ~~Decision: approve~~',
  '- Decision: ❌ approve',
  '- Decision: approve [ ] request_changes [x]',
])('%j approves nothing', (line) => {
  expect(newest(`- 2026-05-02 Review\n  ${line}\n${EVIDENCE}`).verdict).toBeUndefined();
});

test.each([
  '- 2026-05-02 Review\n  - Decision:',
  '- 2026-05-02 Review\n  - Decision: let me think',
  '- 2026-05-02 Review\n  - Decision request_changes',
  '- 2026-05-02 Review\n  - Desicion: no',
  '- 2026-05-02 Review\n  - My final decision: later',
  '- 2026-05-02 Review\n  - Entscheidung: abgelehnt',
  '- 2026-05-02 Review\n  - Решение: отклонить',
  '- 2026-05-02 评审\n  - 结论：不通过',
  '- 2026-05-02 리뷰\n  - 결정: 글쎄요',
  '- 2026-05-02 Review\n  - Approved: no',
  '- 2026-05-02 Review\n  - Status: rejected',
  '- 2026-05-02 Review\n  - Result: FAIL',
  '- 2026-05-02 Review\n  - Recommendation: needs work',
  '- 2026-05-02 Review\n  - request_changes',
  '- 2026-05-02 Review\n  - [ ] approve\n  - [x] request_changes',
  '- 2026-05-02 Review\n  - Deci\u00ADsion: blocked',
  '- 2026-05-02 Review\n\n  | Field | Value |\n  |-|-|\n  | Decision | blocked |',
  '- 2026-05-02 Review, decision: later',
  '- 2026-05-02 Review 👎',
  '- 2026-05-02 NACK',
  '- 2026-05-02 Please do not merge this yet.',
  '- 2026-05-02 I withdraw my approval.',
  '- 2026-05-02 Fixed one finding. Do not merge.',
  '- 2026-05-02 Revue : modifications demandées',
  '- 2026-05-02 レビュー 差し戻し',
  '\n### Second review\n\nDecision: blocked',
  '\n### Second review: REQUEST CHANGES',
  '\n**Review of 2026-05-02**\nDecision: blocked',
  '\n| Date | Decision |\n|-|-|\n| 2026-05-02 | request_changes |',
  '\n| Date | Decision |\n|-|-|\n| 2026-05-01 | request_changes |',
  '\n> 2026-05-02 Review\n> Decision: blocked',
  '  - 2026-05-02 Review\n    - Decision: blocked',
])('an approval does not stand after %j', (entry) => {
  const found = newest(APPROVAL, entry);
  expect(found.verdict).not.toBe('approve');
  expect(found.verdictLine).toBeGreaterThan(8);
});

test.each([
  '- 2026-05-02 Opened the pull request.',
  '- 2026-05-02 Rebased\n  - Status: in review\n  - Result: 14 tests pass\n  - Blocked: no',
  '- 2026-05-02 Addressed the requested changes.\n  - Expired coupon: rejected',
  '- 2026-05-02 Note: no changes required after the rebase',
  '- 2026-05-02 Note on the blocked users story',
  '- 2026-05-02 Note\n  - Design decision: keep cents',
  '- 2026-05-02 Note\n  - Previous review:\n    - Decision: blocked',
  '- 2026-05-02 Note\n  ```\n  • Decision - blocked\n  ```',
  '<!--\n• 2026-05-02 Review\no\tDecision：blocked\n-->',
  '- 2026-04-30 Review\n  - Decision：blocked',
  '  - 2026-06-01 is the release date.',
  '\n> 2026-04-30 Review: request_changes',
])('an approval stands after %j', (entry) => expect(approvesWithEvidence(newest(APPROVAL, entry))).toBe(true));

test('a line that explains the format of a newest-first log is no decision', () => {
  const legend = 'Decision: approve | request_changes\n';
  expect(newest(legend, APPROVAL, review('2026-04-01', 'blocked')).verdict).toBe('approve');
});

describe('a date without a time ties with its whole day', () => {
  test.each([
    ['after a time', ['2026-05-01T10:00Z', '2026-05-01'], 1],
    ['before a time', ['2026-05-01', '2026-05-01T10:00Z'], 1],
    ['between times', ['2026-05-01T09:00Z', '2026-05-01', '2026-05-01T10:00Z'], 2],
    ['in a log that runs oldest first', ['2026-04-30', '2026-05-01T23:59Z', '2026-05-01'], 2],
    ['on top of a log that runs newest first', ['2026-05-01', '2026-05-01T10:00Z', '2026-04-30'], 0],
    ['second in a log that runs newest first', ['2026-05-01T10:00Z', '2026-05-01', '2026-04-30'], 0],
    ['after an evening in the west', ['2026-05-01T23:00-08:00', '2026-05-01'], 1],
    ['on the day after an evening in the west', ['2026-05-01T23:00-08:00', '2026-05-02'], 1],
    ['before a morning in the east', ['2026-05-01', '2026-05-01T07:00+09:00'], 1],
    ['but not with the next day', ['2026-04-01', '2026-05-02T00:01Z', '2026-05-01'], 1],
  ])('%s', (_, dates, index) => {
    expect(newest(...dates.map((date) => review(date, 'approve'))).line).toBe(5 + 4 * index);
  });

  test('except in the Plan Review Log, where it is its midnight', () => {
    const log = `## Plan Review Log\n${review('2026-05-01T10:00Z', 'approve')}\n${review('2026-05-01', 'blocked')}`;
    expect(readPlanReview(parseStoryFile(log, 's.md')).openFinding).toBeUndefined();
  });
});
