import { describe, expect, test } from 'vitest';
import { newestReview, readLog } from '../../src/plan/logs/entries.js';
import { chronological } from '../../src/plan/logs/timestamps.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';

const newestEntry = (entries) => chronological(entries).at(-1);
const storyOf = (...lines) => parseStoryFile(['## Review Log', ...lines].join('\n'), 'story.md');
const logOf = (...lines) => readLog(storyOf(...lines), 'Review Log');
const entryWith = (...lines) => logOf('- 2026-03-02T10:00:00Z Review', ...lines.map((line) => `  ${line}`))[0];

describe('an entry', () => {
  test('runs to the next top-level bullet, over blank lines and details', () => {
    const first = [
      '- 2026-03-02 One',
      '',
      '<details>',
      '',
      '## Output',
      '- 3 tests pass',
      '',
      '</details>',
      '',
      '  - Decision: approve',
    ];
    const entries = logOf(...first, '', '- 2026-03-03 Two', '## Notes', '- 2026-03-04 No entry');
    expect(entries).toMatchObject([
      { line: 2, text: first.join('\n'), headline: 'One', timestamp: '2026-03-02', verdict: 'approve' },
      { line: 13, headline: 'Two', verdict: undefined },
    ]);
  });

  test('stays its own when older entries are folded into details', () => {
    const entries = logOf(
      '- 2026-03-03 New',
      '',
      '<details>',
      '',
      '- 2026-03-01 Old',
      '- 2026-03-02 Less old',
      '',
      '</details>',
    );
    expect(entries.map(({ headline }) => headline)).toEqual(['New', 'Old', 'Less old']);
  });

  test('may be a dated sub-heading with bullets', () => {
    expect(logOf('### 2026-03-02 Review', '- Decision: blocked', '- Finding closure: none')).toMatchObject([
      { verdict: 'blocked' },
    ]);
  });

  test('counts in a second section of the same title, but not in the Plan Review Log, a fence or a comment', () => {
    const hidden = [
      '```',
      '- 2026-03-05 Quoted',
      '```',
      '<!-- - 2026-03-06 Hidden -->',
      '## Plan Review Log',
      '- 2026-03-07 Plan',
    ];
    const entries = logOf('- 2026-03-01 One', ...hidden, '## Review Log', '- 2026-03-02 Two');
    expect(entries.map(({ headline }) => headline)).toEqual(['One', 'Two']);
  });

  test.each([
    '- **Decision:** `approve`',
    '- **Decision**: **approve**',
    '- decision: approve',
    'Verdict: ✅ approve',
    '- Decision:\n    - approve',
  ])('may label its verdict as %j', (line) => expect(entryWith(line).verdict).toBe('approve'));

  test('gives its key findings with their lines', () => {
    const entry = entryWith(
      '- Key findings:',
      '  - Totals round twice,',
      '    in `a.js:3`.',
      '  - No test.',
      '- Next: fix',
    );
    expect(entry.keyFindings).toEqual([
      { text: 'Totals round twice, in `a.js:3`.', line: 4 },
      { text: 'No test.', line: 6 },
    ]);
    expect(entryWith('- Key findings: none').keyFindings).toEqual([]);
  });
});

describe('verdicts', () => {
  test.each([
    ['approve', 'approve'],
    ['APPROVED', 'approve'],
    ['approve.', 'approve'],
    ['approve — each item has a test that fails if the code is removed', 'approve'],
    ['approve; nothing pending', 'approve'],
    ['approve. If the cart grows, consider an index.', 'approve'],
    ['approve with two optional remarks', 'approve'],
    ['approve (tests pass locally)', 'approve'],
    ['request_changes', 'request_changes'],
    ['REQUEST CHANGES', 'request_changes'],
    ['request_changes / partial approval', 'request_changes'],
    ['not approved', 'request_changes'],
    ['not_reviewable: the branch is empty', 'not_reviewable'],
    ['Blocked by the vendor', 'blocked'],
    ['approve locally; gate still pending', undefined],
    ['approve, provided that CI passes', undefined],
    ['approve once the migration lands', undefined],
    ['approve with conditions', undefined],
    ['Approved. Security sign-off is pending.', undefined],
    ['approve / request_changes', undefined],
    ['approve?', undefined],
    ['conditionally approved', undefined],
    ['disapprove', undefined],
  ])('%j is %s', (text, verdict) =>
    expect(entryWith(`- Decision: ${text}`)).toMatchObject({ verdict, statedVerdict: text }),
  );

  test.each([
    ['Plan review APPROVED.', 'approve'],
    ['Review by a fresh session: approved', 'approve'],
    ['Second review — **request_changes**', 'request_changes'],
    ['Review NOT APPROVED', 'request_changes'],
    ['Review APPROVED pending CI', undefined],
    ['Review will be APPROVED tomorrow', undefined],
    ['Review cannot yet be marked APPROVED', undefined],
    ['Not-approved', 'request_changes'],
    ['Review of the approved suppliers list', undefined],
    ['Fixed the findings after request_changes', undefined],
    ['Review by a fresh session', undefined],
  ])('the first line %j says %s', (text, verdict) =>
    expect(logOf(`- 2026-03-02T10:00Z ${text}`)[0].verdict).toBe(verdict),
  );

  test('a verdict quoted in details yields to that of the entry', () => {
    expect(entryWith('<details>', '', '- Decision: approve', '', '</details>', '', '- Decision: blocked').verdict).toBe(
      'blocked',
    );
  });

  test('a labelled verdict outranks the first line', () => {
    expect(logOf('- 2026-03-02 Review APPROVED', '  - Decision: blocked')[0].verdict).toBe('blocked');
  });
});

describe('risk evidence', () => {
  test.each([
    [['- Risk lenses reviewed: money', '- Finding closure: all fixed'], true],
    [['- **Risk lenses activated:** none material', '- Prior finding closure: `none`'], true],
    [['- Risk lenses reviewed:', '  - money', '- Finding closure:', '  - F1 fixed'], true],
    [['- Risk lenses reviewed: money'], false],
    [['- Risk lenses reviewed:', '- Finding closure: none'], false],
    [['- Risk lenses reviewed: money', '- Finding closure required: F1'], false],
    [['- Risk lenses reviewed: money', '- Finding closure: required'], false],
    [['- Risk lenses reviewed: <lenses>', '- Finding closure: …'], false],
  ])('%j: %s', (lines, expected) => expect(entryWith(...lines).hasRiskEvidence).toBe(expected));
});

describe('the newest entry', () => {
  test.each([
    ['oldest first', ['2026-03-01 a', '2026-03-02 newest']],
    ['newest first', ['2026-03-02 newest', '2026-03-01 a']],
    ['mixed', ['2026-03-02 a', '2026-03-03 newest', '2026-03-01 b']],
    [
      'of mixed precision',
      ['2026-03-01T10:00:30Z newest', '2026-03-01T10:00Z a', '2026-03-01 b', '2026-03-01 09:00 c'],
    ],
    ['across time zones', ['2026-03-01T09:00:00-03:00 newest', '2026-03-01T11:00:00Z a']],
    ['with bold timestamps', ['**2026-03-02** newest', '`2026-03-01` a']],
    ['tied', ['2026-03-01 a', '2026-03-01 newest']],
    ['tied and otherwise newest first', ['2026-03-02 newest', '2026-03-02 a', '2026-03-01 b']],
    ['tied and otherwise mixed', ['2026-03-02 a', '2026-03-01 b', '2026-03-02 newest']],
    ['ending without a timestamp', ['2026-03-01 a', '2026-03-02 b', 'newest']],
    ['newest first and starting without a timestamp', ['newest', '2026-03-02 b', '2026-03-01 a']],
  ])('is found in a log that is %s', (_, entries) => {
    expect(newestEntry(logOf(...entries.map((entry) => `- ${entry}`))).headline).toBe('newest');
  });

  test('is not the newest review when it states no verdict', () => {
    expect(newestReview(storyOf('- 2026-03-01 Review APPROVED', '- 2026-03-02 Opened the PR.')).line).toBe(2);
  });
});

test.each([
  [['- Previous review:', '  - Decision: approve', '- Decision: request_changes'], 'request_changes'],
  [['- Previous review:', '  - Decision: request_changes', '- Decision: approve'], 'approve'],
  [['- Earlier entry: 2026-03-01', '  - Decision: approve'], undefined],
  [['- From Monday', '  - Decision: approve', '- Decision: blocked'], 'blocked'],
  [['> Decision: approve', '- Decision: request_changes'], 'request_changes'],
  [['- Decision: approve', '- Final decision: request_changes'], 'request_changes'],
  [['- Decision: approve', '- Finding closure:', '  - Decision: request_changes, now closed'], 'approve'],
  [['- Decision: approve', '- Decision: keep amounts in cents'], 'approve'],
])('an entry with the lines %j decides %s', (lines, verdict) => {
  expect(entryWith(...lines).verdict).toBe(verdict);
});

test('the risk evidence of a review that an entry cites is not its own', () => {
  const cited = ['- Previous review:', '  - Risk lenses reviewed: time', '  - Finding closure: none'];
  expect(entryWith('- Decision: approve', ...cited).hasRiskEvidence).toBe(false);
});

test.each([
  ['Review of a PLAN APPROVED story', undefined],
  ['Review (plan: approved)', undefined],
  ['Review\n  - Plan verdict: approve', undefined],
  ['Review (PLAN APPROVED): REQUEST CHANGES', 'request_changes'],
  ['Review\n  - Plan verdict: blocked\n  - Decision: approve', 'approve'],
])("in the Review Log, the plan's verdict in %j is not the review's, which is %s", (entry, verdict) => {
  expect(logOf(`- 2026-03-02 ${entry}`)[0].verdict).toBe(verdict);
});
