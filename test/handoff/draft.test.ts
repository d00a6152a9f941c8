import { expect, test } from 'vitest';
import { memoryFiles } from '../../src/base/files.js';
import { draftSummary } from '../../src/handoff/draft.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { gateStory } from '../../src/plan/gate/gate.js';
import { epicTree, reviewEntry, storyText, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import { repository, workspace } from '../support/workspace.js';
import { home, PREVIOUS, summaryText, TOKEN } from './summaries.js';

const rejected = reviewEntry({ decision: 'request_changes', findings: ['An expired voucher applies.'] });
const shop = (status, sections) =>
  epicTree('shop', [{ status: 'DONE' }, { status, depends: '01', story: storyText(sections) }]);

const draftOf = async (files, now) =>
  draftSummary(await gateStory(openPlans(files, { 'trackers-dir': TRACKERS_DIR }), { epic: 'shop', story: '02' }), {
    now,
  });

async function draft(status, sections = {}) {
  return (await draftOf(memoryFiles(shop(status, sections)), new Date())).text;
}

test("a draft tells the story's claim, progress, findings and limits, and git's status", async () => {
  const worktree = repository({ 'voucher.ts': '' });
  worktree.git('switch', '--quiet', '--create', 'shop/story-02');
  worktree.write({ 'voucher.ts': 'edited', 'new test.ts': '' });
  const repo = repository(
    shop('IN PROGRESS', {
      Scope: '- One voucher per order.\n\n### Out of scope\n- Gift cards',
      'Locked Decisions': '- Round half up,\n  once per order.',
      'Active Claim': `- Claimed at: 2026-03-02T08:00:00Z\n- Claimed by: codex\n- Worktrees:\n  - shop: ${worktree.root}`,
      'Progress Log': '- 2026-03-02T09:30:00Z Made it pass.\n- 2026-03-02T09:00:00Z Added a failing test.',
      'Session Handoff':
        '- What changed: voucher.ts\n- Tests run: `npm test`, green\n- Remaining work: none\n- Exact next step: compare dates in UTC',
      'Review Log': `${reviewEntry({ at: '2026-03-01T10:00:00Z', decision: 'request_changes', findings: ['An old one.'] })}\n${rejected}`,
    }),
  );
  const { stdout } = await home().handoff(['draft', 'shop', '2', '--root', repo.root]);
  expect(stdout.replaceAll(worktree.root, '/tree').replaceAll(`${TRACKERS_DIR}/`, '')).toMatchInlineSnapshot(`
    "# Context Summary: Part 02 (shop 02)

    **Date**: 2026-03-09 23:45
    **Session Goal**: Shoppers can pay less with a voucher.

    ## Entities
    - **shop/story-02.md**: step 02 of shop, with its acceptance criteria and logs
    - **shop/MASTER.md**: the epic's tracker, and the authority on status
    - **/tree**: the worktree of shop for this story

    ## States
    - **shop/story-02.md**: IN PROGRESS - PLAN APPROVED; the next pass is a resume
    - **Claim**: taken by codex at 2026-03-02T08:00:00Z
    - **Newest review**: request_changes - \`shop/story-02.md:58\`
    - **Tests run**: \`npm test\`, green
    - **Working tree**: on \`main\` - clean
    - **/tree**: on \`shop/story-02\` - 2 uncommitted changes: \`voucher.ts\` (modified), \`new test.ts\` (new)
    - **Progress**: 1 of 2 stories in the epic DONE

    ## Actions
    ### Completed
    - 2026-03-02T09:00:00Z Added a failing test.
    - 2026-03-02T09:30:00Z Made it pass.
    - Changed: voucher.ts

    ### Pending
    - Open finding: An expired voucher applies.

    ### Recommended Next Steps
    1. Close the open findings, and record how each was closed.
    2. From the last session: compare dates in UTC
    3. To have agents continue, run \`epicycle converge shop 02\`.

    ## Constraints
    - **Scope**: The Acceptance section of \`shop/story-02.md\` is the contract. Changing it is a matter for planning.
    - **Scope**: One voucher per order.
    - **Scope**: Out of scope: Gift cards
    - **Technical**: Round half up, once per order.
    - **Dependencies**: Step 02 builds on step 01.

    ## Additional Notes
    Drafted with no model, from the tracker and the story.
    "
  `);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test.each(['TODO', 'IN PROGRESS', 'IN REVIEW', 'IN PR', 'BLOCKED', 'DONE', 'SHELVED'])(
  'a bare %s story has a draft with no clone',
  async (status) => {
    expect(await draft(status)).toMatch(new RegExp(`story-02.md\\*\\*: ${status}.*status was not available`, 's'));
  },
);

test('findings stay open until a later review approves', async () => {
  const approved = `${rejected}\n${reviewEntry({ at: '2026-03-03T10:00:00Z' })}`;
  expect(await draft('IN REVIEW', { 'Review Log': rejected })).toContain('next review must check: An expired voucher');
  expect(await draft('IN REVIEW', { 'Review Log': approved })).not.toContain('An expired voucher');
});

test('a long log gives its newest entries whole, and says how many it left out', async () => {
  const entries = Array.from({ length: 12 }, (_, n) => `- 2026-03-${n + 10}T09:00:00Z Step ${n}\n  went well.`);
  const text = await draft('IN PROGRESS', { 'Progress Log': entries.join('\n') });
  expect(text).toContain('has 2 earlier entries.\n- 2026-03-12T09:00:00Z Step 2 went well.\n');
});

test("a story's credentials are redacted, and its markup adds no structure", async () => {
  const text = await draft('IN PROGRESS', {
    'Locked Decisions': `- Push with ${TOKEN}\n\n\`\`\`md\n## States\n\`\`\``,
  });
  expect(text).toContain('Push with [REDACTED GitHub token]');
  expect(text.match(/^## States/gm)).toHaveLength(1);
});

test('a draft inherits from --previous, and --save prints only the path', async () => {
  const space = home({ ...shop('TODO'), [PREVIOUS]: summaryText() });
  const { stdout, stderr } = await space.handoff(['draft', 'shop', '02', '--previous', PREVIOUS, '--save', 'next']);
  const path = 'Desktop/summary-202603092345-next.md';
  expect([stdout, stderr]).toEqual([
    `${space.path(path)}\n`,
    'warning: added back 2 items from the previous summary\n',
  ]);
  expect(space.read(path)).toMatch(/applies a voucher.*Amounts are whole cents/s);
  expect(space.read(path)).not.toContain('expiry');
});

test.each([
  [['shop', '09'], 2],
  [['shop', '02', '--dir', '.'], 64],
])('draft %j exits with %i', async (args, exitCode) => {
  expect(await workspace(shop('TODO')).run(['handoff', 'draft', ...args])).toMatchObject({ exitCode, stdout: '' });
});

test('a story whose newest review approves is offered for acceptance', async () => {
  const files = memoryFiles(shop('IN REVIEW', { 'Review Log': reviewEntry({ decision: 'approve' }) }));
  const { text } = await draftOf(files, new Date(0));
  expect(text).toMatch(/^1\. The newest review approves\..*`epicycle done shop 02`/m);
});
