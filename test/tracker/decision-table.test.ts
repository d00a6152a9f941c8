import { describe, expect, test } from 'vitest';
import validate from '../../schemas/gate-result.json?validator';
import { COLUMNS, epicTree, LEGACY_COLUMNS, planReviewEntry, storyText } from '../support/tracker-fixtures.js';
import { gateOf, gateTree, MASTER, outcome, STORY } from './gate-of.js';

const UNPLANNED = 'PLAN_NOT_APPROVED';
const BLOCKED = 'STORY_BLOCKED';
const UNKNOWN = 'UNKNOWN_STATUS';
const WAITING = 'PR_NOT_REQUESTING_CHANGES';

const PLANS = [
  { name: 'draft', plan: '🟡 PLAN DRAFT' },
  { name: 'in review', plan: '🟣 PLAN IN REVIEW' },
  { name: 'changes requested', plan: '🟠 PLAN CHANGES REQUESTED' },
  { name: 'approved', plan: '🟢 PLAN APPROVED' },
  { name: 'blocked', plan: '⛔ PLAN BLOCKED' },
  { name: 'unknown', plan: 'maybe' },
  { name: 'no column, and no approval in the log' },
  { name: 'no column, and an approval in the log', log: planReviewEntry('approve') },
];

// One outcome for each of PLANS, in order.
const TABLE = [
  ['⚪ TODO', false, [UNPLANNED, UNPLANNED, UNPLANNED, 'claim', UNPLANNED, UNPLANNED, UNPLANNED, 'claim']],
  ['⬜ TODO', false, [UNPLANNED, UNPLANNED, UNPLANNED, 'claim', UNPLANNED, UNPLANNED, UNPLANNED, 'claim']],
  ['⚪ TODO', true, [UNPLANNED, UNPLANNED, UNPLANNED, 'STATUS_DRIFT', UNPLANNED, UNPLANNED, UNPLANNED, 'STATUS_DRIFT']],
  ['🔄 IN PROGRESS', false, [UNPLANNED, UNPLANNED, UNPLANNED, 'resume', UNPLANNED, UNPLANNED, UNPLANNED, 'resume']],
  ['🔄 IN PROGRESS', true, [UNPLANNED, UNPLANNED, UNPLANNED, 'resume', UNPLANNED, UNPLANNED, UNPLANNED, 'resume']],
  ['🟣 IN REVIEW', false, [UNPLANNED, UNPLANNED, UNPLANNED, 'review', UNPLANNED, UNPLANNED, UNPLANNED, 'review']],
  ['🟣 IN REVIEW', true, [UNPLANNED, UNPLANNED, UNPLANNED, 'review', UNPLANNED, UNPLANNED, UNPLANNED, 'review']],
  ['🔵 IN PR', false, [UNPLANNED, UNPLANNED, UNPLANNED, WAITING, UNPLANNED, UNPLANNED, UNPLANNED, WAITING]],
  ['🔵 IN PR', true, [UNPLANNED, UNPLANNED, UNPLANNED, 'resume', UNPLANNED, UNPLANNED, UNPLANNED, 'resume']],
  ['✅ DONE', false, ['done', 'done', 'done', 'done', 'done', 'done', 'done', 'done']],
  ['✅ DONE', true, ['done', 'done', 'done', 'done', 'done', 'done', 'done', 'done']],
  ['⛔ BLOCKED', false, [BLOCKED, BLOCKED, BLOCKED, BLOCKED, BLOCKED, BLOCKED, BLOCKED, BLOCKED]],
  ['⛔ BLOCKED', true, [BLOCKED, BLOCKED, BLOCKED, BLOCKED, BLOCKED, BLOCKED, BLOCKED, BLOCKED]],
  ['⚫ REMAPPED', false, [UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN]],
  ['⚫ REMAPPED', true, [UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN]],
];

const RUNTIME = { 'Progress Log': '- 2026-03-02 Began.', 'PR Tracking': '- PR status: changes_requested' };

describe.each(TABLE)('%s, with runtime sections: %s', (status, started, outcomes) => {
  test.each(PLANS.map((plan, index) => [plan.name, outcomes[index], plan]))(
    'plan %s: %s',
    async (_, expected, { plan, log }) => {
      const story = storyText({ ...(log && { 'Plan Review Log': log }), ...(started && RUNTIME) });
      const gated = await gateOf([{ status, plan, story }], { columns: plan ? COLUMNS : LEGACY_COLUMNS });
      expect(outcome(gated)).toBe(expected);
      expect(validate(gated.result)).toBe(true);
      if (gated.result.decision === 'rejected')
        expect(gated.result.nextAction).toContain(`${gated.place.file}:${gated.place.line}`);
    },
  );
});

describe('next actions', () => {
  test.each([
    [{ status: '✅ DONE' }, ['None. Story is already ✅ DONE.']],
    [{}, ['epicycle converge shop 01']],
    [
      { status: '⚫ REMAPPED' },
      ['"⚫ REMAPPED"', `${MASTER}:5`, '⚪ TODO, 🔄 IN PROGRESS, 🟣 IN REVIEW, 🔵 IN PR, ✅ DONE'],
    ],
    [{ status: 'blocked' }, [`set the Status cell at ${MASTER}:5`]],
    [{ plan: 'PLAN DRAFT' }, ['epicycle plan shop 01', `set the Plan cell at ${MASTER}:5 to 🟢 PLAN APPROVED`]],
    [{ status: 'IN PR' }, ['- PR status: changes_requested', 'epicycle done shop 01']],
    [
      { story: '## Active Claim\n- Scope: all\n## Review Log\n- Looked.' },
      [`Active Claim (${STORY}:1), Review Log (${STORY}:3)`],
    ],
  ])('for %j says what to do', async (row, parts) => {
    const { result } = await gateOf([row]);
    for (const part of parts) expect(result.nextAction).toContain(part);
  });

  test('quotes a step that the shell would split', async () => {
    const { result } = await gateTree(epicTree('shop', [{ step: 'A 1; ls', spec: 'a.md' }]), 'a');
    expect(result.nextAction).toBe("epicycle converge shop 'A 1; ls'");
  });
});

describe('a TODO story', () => {
  test.each([
    '',
    '<!-- Agents write here. -->',
    '_None yet._',
    '- None.',
    '### Notes',
    '- Claimed at:\n- Claimed by: <agent>',
  ])('has not begun when a runtime section holds only %j', async (text) =>
    expect(outcome(await gateOf([{ story: storyText({ 'Active Claim': text }) }]))).toBe('claim'),
  );

  test.each([
    'Active Claim',
    'Progress Log',
    'Session Handoff',
    'Review Log',
    'PR Tracking',
    'REVIEW LOG (newest first)',
  ])('has begun when %s has content', async (title) =>
    expect(outcome(await gateOf([{ story: storyText({ [title]: 'Some work.' }) }]))).toBe('STATUS_DRIFT'),
  );

  test.each(['- 2026-03-02T10:00Z', '```\nnpm test\n```', 'Worked on this:\n'.concat('  the cart'), '<b>Began</b>'])(
    'has begun with the content %j',
    async (text) =>
      expect(outcome(await gateOf([{ story: storyText({ 'Progress Log': text }) }]))).toBe('STATUS_DRIFT'),
  );

  test('ignores a runtime section that is quoted in a code fence', async () => {
    expect(outcome(await gateOf([{ story: storyText({ Notes: '```md\n## Progress Log\n- Began.\n```' }) }]))).toBe(
      'claim',
    );
  });
});

describe('dependencies', () => {
  const core = epicTree('core', [
    { step: '06', status: 'IN PR' },
    { step: '07', status: 'DONE' },
  ]);
  const gateDepending = (depends) =>
    gateTree({ ...core, ...epicTree('shop', [{ depends }, { status: 'DONE' }, { status: 'IN REVIEW' }]) });

  test.each(['none', '-', '—', '', '02', '`2`', '02, core 07', 'shop 02', '[02](story-02.md)', '02 (cart, totals)'])(
    '%j is met',
    async (depends) => {
      expect((await gateDepending(depends)).result).toMatchObject({ pass: 'claim', drift: [] });
    },
  );

  test.each([
    ['02, 03', '03 (IN REVIEW)'],
    ['02 and 03', '03 (IN REVIEW)'],
    ['Step 3', 'Step 3 (IN REVIEW)'],
    ['core 06', 'core 06 (IN PR)'],
    ['`core` 6', 'core 6 (IN PR)'],
  ])('%j is not met', async (depends, named) => {
    expect((await gateDepending(depends)).result).toMatchObject({
      reason: 'DEPENDENCY_NOT_DONE',
      nextAction: expect.stringContaining(named),
    });
  });

  test.each(['09', 'core 09', 'billing 01', 'constructor', '../../../.. 01', '/etc 01'])(
    '%j cannot be found, which is drift',
    async (depends) => {
      const drift = [`Step 01 depends on "${depends}", which cannot be found (${MASTER}:5)`];
      expect((await gateDepending(depends)).result).toMatchObject({ pass: 'claim', drift });
    },
  );

  test('hold back only a story that has not begun', async () => {
    expect(outcome(await gateOf([{ status: 'IN PROGRESS', depends: '02' }, {}]))).toBe('resume');
  });
});

describe('a story in a pull request', () => {
  const inPr = (status) => [{ status: 'IN PR', story: storyText({ 'PR Tracking': `- PR status: ${status}` }) }];

  test.each([
    ['`changes_requested` by two reviewers', 'resume'],
    ['Changes requested.', 'resume'],
    ['open', WAITING],
    ['approved (was changes_requested)', WAITING],
    ['merged', WAITING],
    ['closed', WAITING],
  ])('with PR status %j: %s', async (status, expected) => expect(outcome(await gateOf(inPr(status)))).toBe(expected));

  test('resumes when live reviews request changes, which overrides no other rule', async () => {
    const live = (rows) => gateTree(epicTree('shop', rows), '01', { changesRequested: true });
    expect(outcome(await live(inPr('open')))).toBe('resume');
    expect(outcome(await live([{ status: 'IN PR', plan: 'PLAN DRAFT' }]))).toBe(UNPLANNED);
    expect(outcome(await live([{ status: 'BLOCKED' }]))).toBe(BLOCKED);
  });
});

describe('the header', () => {
  const withHeader = (header) => gateOf([{ status: 'IN PROGRESS', story: storyText({}, { header }) }]);

  test.each(['Status: `in_progress`', '**Status:** 🔄 In progress', 'Status: in-progress\nPlan: `approved`'])(
    '%j agrees',
    async (header) => {
      expect((await withHeader(header)).result.drift).toEqual([]);
    },
  );

  test('is drift when it disagrees, and the tracker decides', async () => {
    expect((await withHeader('Status: `done`\nPlan: PLAN DRAFT')).result).toMatchObject({
      pass: 'resume',
      drift: [
        `The story's header says Status "done", but the tracker says IN PROGRESS (${STORY}:3)`,
        `The story's header says Plan "PLAN DRAFT", but the tracker says PLAN APPROVED (${STORY}:4)`,
      ],
    });
  });
});
