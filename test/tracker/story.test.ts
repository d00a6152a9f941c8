import { expect, test } from 'vitest';
import { readActiveClaim, readPrTracking, readSessionHandoff } from '../../src/plan/story-file/runtime-sections.js';
import { findProofMatrix, findSection } from '../../src/plan/story-file/sections.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';
import { storyText } from '../support/tracker-fixtures.js';

const storyOf = (...lines) => parseStoryFile(lines.join('\n'), 'story.md');

test('a section is found in any case, with its text and line', () => {
  const story = storyOf('# Scope', '', '## 2. SCOPE', '', 'Carts.', '### Out', 'Tax.', '## Next');
  expect(findSection(story, 'Scope')).toMatchObject({ line: 3, text: 'Carts.\n### Out\nTax.' });
  expect(findSection(story, 'Locked Decisions')).toBeUndefined();
  expect(findProofMatrix(parseStoryFile(storyText(), 'story.md')).text).toMatch(/^\| Item \| Proof \|/);
});

test('the header ends at the first section', () => {
  expect(storyOf('# T', '## Session Handoff', '- Status: done').header.status).toBeUndefined();
});

test('a claim gives its worktrees and main-tree targets', () => {
  const story = storyOf(
    '## Active Claim',
    '- **Claimed at:** `2026-03-02T10:32:00Z`',
    '- Claimed by: codex',
    '- Worktrees:',
    '  - api: /srv/my trees/api',
    '  - `web`: `C:\\trees\\web` (branch shop/01)',
    '  - **jobs:** ../jobs',
    '- Main-tree targets: `docs`, billing',
  );
  expect(readActiveClaim(story)).toMatchObject({
    claimedAt: '2026-03-02T10:32:00Z',
    claimedBy: 'codex',
    worktrees: [
      { name: 'api', path: '/srv/my trees/api', line: 5 },
      { name: 'web', path: 'C:\\trees\\web' },
      { name: 'jobs', path: '../jobs' },
    ],
    mainTreeTargets: ['docs', 'billing'],
  });
});

test.each([
  ['- Worktree: /srv/trees/shop/', [{ name: 'shop', path: '/srv/trees/shop/' }]],
  ['- Worktree: `/srv/trees/shop`', [{ name: 'shop', path: '/srv/trees/shop' }]],
  ['- Worktrees: none', []],
  ['- Worktrees: none (working in the main tree)', []],
])('the claim form %j is read', (line, worktrees) => {
  const claim = readActiveClaim(storyOf('## Active Claim', '- Scope: all', line, '- Main-tree targets: none'));
  expect(claim).toMatchObject({ worktrees, mainTreeTargets: [] });
});

test('the last of two handoffs counts', () => {
  const story = storyOf(
    '## Session Handoff',
    '- Status: old',
    '## Session Handoff',
    '- Status: in review',
    '- Remaining work:',
    '  - A2',
    '  - A3',
    '- Exact next step: run',
    '  the tests',
  );
  expect(readSessionHandoff(story)).toMatchObject({
    status: 'in review',
    remainingWork: [{ text: 'A2' }, { text: 'A3' }],
    nextStep: [{ text: 'run the tests', line: 8 }],
  });
});

test.each(['open', 'changes_requested', 'approved', 'merged', 'closed'])(
  'the PR status %s may be followed by prose',
  (status) => {
    const story = storyOf(
      '## PR Tracking',
      '- PR URL: [#7](https://github.com/a/b/pull/7)',
      `- PR status: ${status}, since Monday`,
    );
    expect(readPrTracking(story)).toMatchObject({ url: 'https://github.com/a/b/pull/7', status, statusLine: 3 });
  },
);
