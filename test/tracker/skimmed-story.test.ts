import fc from 'fast-check';
import { expect, test } from 'vitest';
import { skimMarkdown } from '../../src/markdown/skim.js';
import { approvesWithEvidence, newestReview } from '../../src/plan/logs/entries.js';
import { hasPlainWorkApproval } from '../../src/plan/logs/plain-approvals.js';
import { readPlanReview } from '../../src/plan/logs/plan-review.js';
import { readPrTracking } from '../../src/plan/story-file/runtime-sections.js';
import { startedSections } from '../../src/plan/story-file/sections.js';
import { skimStoryFile } from '../../src/plan/story-file/skimmed-story.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';
import { runs } from '../support/seed.js';

/** Lines that could mislead a skim about the file's structure. */
const MARKUP = [
  ...['', ' ', 'words', '  words', 'Status: DONE', '- **Plan:** approved', '- item', '> quote', 'title: x', 'a | b'],
  ...[
    '# Title',
    '## Part ##',
    '##',
    '##\u3000',
    '##\tTab',
    '  ## Indented',
    '#12',
    '- ## In a list',
    '## A <!-- b -->',
  ],
  ...['### Review Log', '# Plan Review Log', '## Review Log (old)', '## PR Tracking', '- PR status: changes_requested'],
  ...['===', '---', '-', '  ---  ', '|---|---|', '```', '```js', '````', '  ```', '- ```', '~~~', '`\u200B``', '``` `'],
  ...['```\n## Review Log\n```', '<!--\n## Review Log\n-->', '<!-- a -->', '<!-->', '<!--->', '<!--', '-->', 'a <!--'],
  ...['<!-- a --> <!--', '--><<<<<<< ours', '<details>', '</details>', '>>>>>>> theirs', `${'> '.repeat(101)}deep`],
];

/** Lines that could mislead it about a log. */
const REMARKS = [
  ...['  - Verdict: blocked', '  - Vérdict: blocked', '  - Decision: request_changes', '  - Verdict: approve if green'],
  ...['    - only if the tests pass', '  \t- only if green', '   only if green', 'only if green', ' - One space'],
  ...[
    '  - Previous review:',
    '    - Decision: approve',
    '  - Decision - blocked',
    '  • Decision：blocked',
    '  - [ ] ok',
  ],
  ...['  - Key findings:', '    - Do not merge', '  - 2026-06-01 Review: rejected', '- 2026/6/1 Review: rejected'],
  ...['  <details>\n  - Verdict: approve\n  - Decision: approve\n  </details>', '  <details>\n## Pasted\n  </details>'],
  ...['- A note', '- 2026-04-01 Review: rejected', '### 2026-06-01 Review', '  - Suggestions: none  ', '', '  '],
];

const mostly = (usual, other) => fc.oneof({ weight: 8, arbitrary: fc.constant(usual) }, other);
const someOf = (lines) => mostly([], fc.array(fc.constantFrom(...lines), { minLength: 1, maxLength: 2 }));
const evidence = mostly('none', fc.constantFrom('', 'TBD', ' pending ', 'F1 is fixed', 'do not merge'));

function entry(label, day) {
  const otherTimes = [
    '2026-05-02T10:00Z',
    '2026-05-02',
    '2026-04-33T10:00Z',
    '2026-05-09T10:00+02:00',
    '2026-04-01T10:00Z',
  ];
  const otherHeadlines = ['Plan feedback addressed', 'Plan updated', 'Do not merge', 'Review. Verdict: blocked.'];

  return fc
    .tuple(
      mostly(`2026-05-0${day}T10:00:00Z`, fc.constantFrom(...otherTimes)),
      mostly('Review', fc.constantFrom(...otherHeadlines)),
      someOf(REMARKS),
      fc.constantFrom([`  - ${label}: approve`], [`  - ${label}: approve`], [`  - ${label}: request_changes`], []),
      someOf(REMARKS),
      evidence,
      evidence,
      mostly(
        [],
        fc.subarray(['  - Key findings: none', '  - Key findings: do not merge', '  - Suggestions: do not merge']),
      ),
    )
    .map(([time, headline, above, verdict, below, lenses, closure, lists]) => [
      ...[`- ${time} ${headline}`, ...above, ...verdict, ...below],
      ...[`  - Risk lenses reviewed: ${lenses}`, `  - Finding closure: ${closure}`, ...lists],
    ]);
}

function log(title, label) {
  const parts = [fc.constant([`## ${title}`, '']), someOf(MARKUP), entry(label, 1), entry(label, 3), someOf(MARKUP)];
  return fc.tuple(...parts).map((lines) => lines.flat());
}

const loggedStory = fc
  .tuple(
    someOf(MARKUP),
    fc.constant(['# Coupons', '', 'Status: in review', '', '## Purpose', '']),
    someOf(MARKUP),
    log('Plan Review Log', 'Verdict'),
    log('Review Log', 'Decision'),
    mostly([], fc.oneof(log('Plan Review Log', 'Verdict'), log('Review Log', 'Decision'))),
  )
  .map((parts) => parts.flat());

const FOLDED_APPROVAL = [
  '## Plan Review Log',
  '- 2026-05-01T10:00Z Review: rejected',
  '  <details>',
  '  - Verdict: approve',
  '  - Its remarks',
  '  </details>',
];

function whatTheGateReads(parse, text) {
  try {
    const story = parse(Buffer.from(text), 'story.md');
    const headings = story.skim?.headings ?? story.document.sections;
    return {
      title: story.title,
      header: story.header,
      headings: headings.map(({ level, title, key }) => [level, title, key]),
      unclosed: story.skim ? undefined : story.document.unclosed,
      planReview: readPlanReview(story),
      review: newestReview(story),
      isApproved: hasPlainWorkApproval(story) || approvesWithEvidence(newestReview(story)),
      started: startedSections(story),
      tracking: readPrTracking(story),
    };
  } catch (error) {
    return error.toJSON();
  }
}

test.each([
  ['any markup', fc.array(fc.constantFrom(...MARKUP), { maxLength: 6 })],
  ['logs with a few irregular lines', loggedStory],
])('a skimmed story reads as a parsed one does, with %s', (_, stories) => {
  const { numRuns } = runs(3000);
  let skimmed = 0;

  fc.assert(
    fc.property(stories, fc.constantFrom('\n', '\r\n'), fc.constantFrom('', '\n'), (lines, ending, last) => {
      const text = lines.join(ending) + last;
      if (skimMarkdown(text, 'story.md')) skimmed++;
      expect(whatTheGateReads(skimStoryFile, text)).toEqual(whatTheGateReads(parseStoryFile, text));
    }),
    { numRuns, examples: [[FOLDED_APPROVAL, '\n', '']] },
  );

  expect(skimmed).toBeGreaterThan(numRuns / 5);
});

test.each([
  ['Risk lenses reviewed:// rounding', 'Finding closure: none'],
  ['Risk lenses reviewed: rounding', 'Finding closure://none'],
])('a label that reads as a URL gives no evidence to a skim either: %s, %s', (...evidence) => {
  const entry = ['- 2026-05-03T10:00Z Review', 'Decision: approve', ...evidence].join('\n  - ');
  const text = `# Coupons\n\n## Review Log\n\n${entry}\n`;

  expect(whatTheGateReads(parseStoryFile, text).isApproved).toBe(false);
  expect(whatTheGateReads(skimStoryFile, text).isApproved).toBe(false);
});

test('the approvals in a story as agents write it are found without parsing all of it', () => {
  const text = `# Coupons

<!-- Agents add the logs. -->

## Verification

\`\`\`sh
# All of the tests
npm test
\`\`\`

## Plan Review Log

- 2026-05-01T10:00:00Z Plan review
  - Verdict: approve

## Review Log

- 2026-05-02T10:00:00Z Review
  - Decision: request_changes
- 2026-05-03T10:00:00Z Review
  - Decision: approve
  - Risk lenses reviewed: rounding
  - Finding closure: the total is rounded once
  - Key findings: none
  - Suggestions: none
`;
  const story = skimStoryFile(Buffer.from(text), 'story.md');
  Object.defineProperty(story, 'document', { get: () => expect.unreachable('the story was parsed') });

  expect(readPlanReview(story).approval).toEqual({ line: 14 });
  expect(newestReview(story)).toMatchObject({ line: 21, verdict: 'approve' });
  expect(hasPlainWorkApproval(story)).toBe(true);
  expect(readPrTracking(story)).toBeUndefined();
});
