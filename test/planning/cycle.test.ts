import { describe, expect, test } from 'vitest';
import validate from '../../schemas/converge-report.json?validator';
import { schemaProblems } from '../../src/base/schema.js';
import { renderPlanReport } from '../../src/loops/planning/report/report.js';
import { ask, research } from '../converge/support/scenario.js';
import {
  APPROVED,
  approve,
  draft,
  EPIC,
  feedbackEntry,
  IDEA,
  logged,
  MASTER,
  planTree,
  revise,
  reword,
  row,
  soundStory,
  storyPath,
  verdict,
  verdictEntry,
} from './support/moves.js';
import { project } from './support/simulation.js';

const ONE_APPROVED = [{ step: '01', plan: APPROVED }, { step: '02' }];
const BOTH_APPROVED = [
  { step: '01', plan: APPROVED },
  { step: '02', plan: APPROVED },
];
const listedIn = (prompt: string) => [...prompt.matchAll(/^- Step `(\w+)`/gm)].map(([, step]) => step);

test('an idea is drafted, reviewed, revised and approved', async () => {
  const shop = project();
  const turns = [draft(), [verdict('01', 'approve'), verdict('02', 'request_changes')], revise('02'), approve('02')];
  const { report, passes, prompts } = await shop.plan(turns, { idea: IDEA });

  expect(passes).toEqual(['plan-draft', 'plan-review', 'plan-resume', 'plan-review']);
  expect(prompts.map(listedIn)).toEqual([[], ['01', '02'], ['02'], ['02']]);
  for (const prompt of prompts) expect(prompt).toContain(`> ${IDEA}`);
  expect(await shop.gate('01')).toMatchObject({ decision: 'eligible', pass: 'claim' });
  expect(schemaProblems(validate, report)).toEqual([]);
  expect(renderPlanReport(report)).toMatchInlineSnapshot(`
    "**Convergence Result**: APPROVED
    **Epic**: shop / agent_coordination/epics/shop
    **Cycles Used**: 2/5
    **Final Status**: 🟢 PLAN APPROVED

    ## Stories
    - 01: Voucher part 01 (PLAN APPROVED; waits for nothing)
    - 02: Voucher part 02 (PLAN APPROVED; after 01)

    ## Trace
    - Cycle 1: plan-draft/plan-review/plan-resume -> drafted, approve 01 and request_changes 02, revised (3m, $0.00)
    - Cycle 2: plan-review -> approve (1m, $0.00)

    ## Research Board Snapshot
    - Entries: 0
    - Hotspots: none
    - New this run: 0
    - Reused and directly verified: none
    - Board-refresh signals: none
    - Persistence: session memory only; no physical cache files written

    ## Commit Recommendation
    - Commit the plan once you have read it.
    - Suggested command: \`git -C /repo add -- agent_coordination/epics/shop && git -C /repo commit -m 'Plan shop' -- agent_coordination/epics/shop\`

    ## Operational Notes
    - The plan-review in cycle 2 approved step 02.

    ## Optional Operator Follow-Ups
    - None.

    ## Next Action
    - Read the plan, commit it, and then build it with \`epicycle run shop\`
    "
  `);
});

test('a failed check goes to a resume, and buys no review', async () => {
  const unproved = { [storyPath('02')]: soundStory('02').replace(/\| A2 .*\n/, '') };
  const turns = [draft(undefined, unproved), draft(), approve('01', '02')];
  const { passes, prompts, trace, result } = await project().plan(turns, { idea: IDEA });

  expect(passes).toEqual(['plan-draft', 'plan-resume', 'plan-review']);
  expect(prompts[1]).toContain(`${storyPath('02')}:14: NO_PROOF: Step 02 has no proof for A2`);
  expect(trace.map(({ outcome }) => outcome)).toEqual(['drafted with 1 failed check, revised', 'approve']);
  expect(result).toBe('APPROVED');
});

test.each([
  ['has no table', { [MASTER]: '# Vouchers\n' }, 'NO_TRACKER_TABLE'],
  ['is missing', { [storyPath('01')]: soundStory('01') }, 'EPIC_NOT_FOUND'],
])('a drafted tracker that %s is a failed check', async (_, write, code) => {
  const { prompts, result } = await project().plan([{ write }, draft(), approve('01', '02')], { idea: IDEA });

  expect(prompts[1]).toContain(code);
  expect(result).toBe('APPROVED');
});

test('an idea for an epic that exists adds stories, and only those are reviewed', async () => {
  const shop = project(
    planTree([
      { step: '01', plan: APPROVED, status: '✅ DONE' },
      { step: '02', plan: APPROVED },
    ]),
  );
  const write = {
    [MASTER]: shop.files[MASTER] + row({ step: '03', depends: '02' }),
    [storyPath('03')]: soundStory('03'),
  };
  const { prompts, stories, result } = await shop.plan([{ write }, approve('03')], { idea: IDEA });

  expect(listedIn(prompts[1])).toEqual(['03']);
  expect(stories.at(-1)).toEqual({ step: '03', title: 'Voucher part 03', plan: 'PLAN APPROVED', depends: ['02'] });
  expect(result).toBe('APPROVED');
});

test('with no idea, the stories that are not approved are reviewed', async () => {
  const { passes, prompts, result } = await project(planTree(ONE_APPROVED)).plan([approve('02')]);

  expect({ passes, listed: listedIn(prompts[0]), result }).toEqual({
    passes: ['plan-review'],
    listed: ['02'],
    result: 'APPROVED',
  });
});

test('a named story is reviewed alone, even if it is approved and another fails a check', async () => {
  const shop = project({ ...planTree(ONE_APPROVED), [storyPath('02')]: '# Nothing yet\n' });
  const { prompts, result, step, finalStatus } = await shop.plan([approve('01')], { story: '01' });

  expect(prompts.map(listedIn)).toEqual([['01']]);
  expect({ result, step, finalStatus }).toEqual({ result: 'APPROVED', step: '01', finalStatus: APPROVED });
});

test.each([
  ['approved', BOTH_APPROVED, 'APPROVED'],
  ['DONE', [{ step: '01', status: '✅ DONE' }], 'DONE'],
])('an epic whose stories are all %s needs no agent', async (_, rows, result) => {
  expect(await project(planTree(rows)).plan([])).toMatchObject({ result, passes: [], cyclesUsed: 0 });
});

test('an approved story that a resume edits is reviewed again, whatever its cell says', async () => {
  const turns = [verdict('02', 'request_changes'), [revise('02'), reword('01')], approve('01', '02')];
  const { prompts, result } = await project(planTree(ONE_APPROVED)).plan(turns);

  expect(listedIn(prompts[2])).toEqual(['01', '02']);
  expect(result).toBe('APPROVED');
});

test('a reviewer may object to a story that was approved before', async () => {
  const objection = logged('01', verdictEntry('request_changes'));
  const { prompts, result } = await project(planTree(ONE_APPROVED)).plan([
    [...approve('02'), objection],
    revise('01'),
    approve('01'),
  ]);

  expect(prompts.map(listedIn)).toEqual([['02'], ['01'], ['01']]);
  expect(result).toBe('APPROVED');
});

test('a note starts with a resume, and a change to the decisions alone has every story reviewed', async () => {
  const decided = { replace: [[MASTER, 'one voucher at most', 'two vouchers at most']] };
  const { passes, prompts, cyclesUsed } = await project(planTree(BOTH_APPROVED)).plan([decided, approve('01', '02')], {
    note: 'Allow two.',
  });

  expect({ passes, cyclesUsed }).toEqual({ passes: ['plan-resume', 'plan-review'], cyclesUsed: 1 });
  expect(listedIn(prompts[1])).toEqual(['01', '02']);
  for (const prompt of prompts) expect(prompt).toContain('> Allow two.');
});

test('a tracker with no Plan column is approved in its logs', async () => {
  const master = '| Step | Status | Spec |\n|---|---|---|\n| 01 | TODO | story-01.md |\n';
  const shop = project({ [MASTER]: master, [storyPath('01')]: soundStory('01') });

  expect((await shop.plan([logged('01', verdictEntry('approve'))])).result).toBe('APPROVED');
  expect(await shop.letsPlanThrough('01')).toBe(true);
});

test.each([
  ['no entry', () => ({ plan: APPROVED }), 'added no verdict'],
  ['no evidence', () => verdict('01', 'approve', { evidence: false }), 'without `Risk lenses reviewed`'],
  ['a remark', () => verdict('01', 'approve (nice work)'), 'with a remark'],
  ['no Plan cell', () => logged('01', verdictEntry('approve')), 'do not show it as approved'],
])('an approval with %s gets one more review', async (_, move, lack) => {
  const tree = planTree([{ step: '01' }]);
  const mended = await project(tree).plan([move(), approve('01')]);
  expect(mended).toMatchObject({ result: 'APPROVED', passes: ['plan-review', 'plan-review'], cyclesUsed: 1 });
  expect(mended.prompts[1]).toContain(lack);

  const shop = project(tree);
  expect((await shop.plan([move(), move()])).reason).toBe('NO_EVIDENCE');
  expect(await shop.letsPlanThrough('01')).toBe(false);
});

test('a conditional approval goes to a resume', async () => {
  const { passes } = await project(planTree([{ step: '01' }])).plan([verdict('01', 'approve if A2 is sharpened')]);

  expect(passes).toEqual(['plan-review', 'plan-resume']);
});

test("the operator's answer goes to the session that asked", async () => {
  const operator = { ask: async ({ from, text }) => ({ answer: `${from} asked: ${text}` }) };
  const { passes, prompts, result } = await project().plan(
    [ask('Fixed or percent?'), draft(), approve('01', '02')],
    { idea: IDEA },
    { operator },
  );

  expect(prompts[1]).toBe('plan-draft asked: Fixed or percent?');
  expect({ passes, result }).toEqual({ passes: ['plan-draft', 'plan-review'], result: 'APPROVED' });
});

test("the draft's research reaches the review", async () => {
  const say = research('added: Totals are in cents. Source: `grep cents` -> 3 Reuse: units');
  const { prompts } = await project().plan([{ ...draft(), say }, approve('01', '02')], { idea: IDEA });

  expect(prompts[1]).toContain('Totals are in cents.');
});

const facts = research(...[1, 2, 3, 4].map((n) => `added: Fact ${n} Source: \`ls\` -> ${n}`));
const rejectBoth = () => [verdict('01', 'request_changes'), verdict('02', 'request_changes')];
const AGAIN = '`epicycle plan shop`';
const WITH_IDEA = `epicycle plan shop --idea='${IDEA}'`;

test.each([
  ['NO_PROGRESS', 'a draft writes nothing', [{}], {}, WITH_IDEA],
  ['NO_PROGRESS', 'a resume only logs', [draft(), rejectBoth(), logged('01', feedbackEntry())], {}, '`--note`'],
  [
    'NO_PROGRESS',
    'a resume only reformats',
    [draft(), rejectBoth(), { replace: [[storyPath('01'), '- A1', '*   A1']] }],
    {},
    AGAIN,
  ],
  [
    'MAX_CYCLES',
    'reviews keep objecting',
    [draft(), rejectBoth(), revise('01')],
    { 'max-cycles': 1 },
    'shop MAX_CYCLES=1`',
  ],
  [
    'REVIEW_BLOCKED',
    'a review blocks',
    [draft(), [verdict('01', 'blocked'), ...approve('02')]],
    {},
    'Remove the blocker',
  ],
  ['STORY_BLOCKED', 'a draft blocks', [draft([{ step: '01', plan: '⛔ PLAN BLOCKED' }])], {}, 'Remove the blocker'],
  ['NO_EVIDENCE', 'two reviews write nothing', [draft(), {}, {}], {}, '--accept-changes'],
  [
    'TRACKER_UNREADABLE',
    'a review wipes the tracker',
    [draft(), { write: { [MASTER]: '' } }],
    {},
    `--before 2 ${MASTER}`,
  ],
  ['TRACKER_UNREADABLE', 'a review deletes the tracker', [draft(), { remove: [MASTER] }], {}, `--before 2 ${MASTER}`],
  ['UNRESOLVED', 'the agent is lost', [{ say: '## Operational Events\n- unresolved: no such folder' }], {}, WITH_IDEA],
  ['AGENT_FAILED', 'the agent crashes', [draft(), { fails: 'crash' }], {}, `Mend it. Then run ${AGAIN}`],
  ['USAGE_LIMIT', 'the agent is out of credit', [{ fails: 'usage-limit' }], {}, 'usage limit resets'],
  ['PASS_TIMEOUT', 'a pass hangs', [{ minutes: 99 }], { 'pass-timeout': '45m' }, '--pass-timeout 1h30m`'],
  [
    'RUN_TIMEOUT',
    'time runs out',
    [{ ...draft(), minutes: 9 }, { minutes: 9 }],
    { timeout: '10m' },
    'shop --timeout 20m`',
  ],
  ['TOKEN_BUDGET', 'tokens run out', [{ ...draft(), tokens: 5000 }], { 'max-tokens': 5000 }, 'shop --max-tokens 5000`'],
  ['COST_BUDGET', 'money runs out in the draft', [{ fails: 'cost-cap', cost: 1 }], { 'max-cost': 1 }, '--max-cost 2`'],
  ['COST_BUDGET', 'money runs out', [{ ...draft(), cost: 1 }], { 'max-cost': 1 }, 'spend more'],
  [
    'OPERATOR_ABSENT',
    'nobody answers',
    [ask('Fixed or percent?')],
    {},
    `${WITH_IDEA} --answer 'Q: Fixed or percent? A:`,
  ],
  ['BOARD_FULL', 'the board overflows', [{ ...draft(), say: facts }], {}, 'board-limit'],
])('%s: %s', async (reason, _, turns, inputs, advice) => {
  const { report } = await project().plan(turns, { idea: IDEA, ...inputs });

  expect(report.reason).toBe(reason);
  expect(report.nextAction).toContain(advice);
  expect(report.commit.commands).toEqual([]);
  expect(schemaProblems(validate, report)).toEqual([]);
});

test('OPERATOR_DECLINED keeps the question', async () => {
  const operator = { ask: async () => 'declined' };

  expect(await project().plan([ask('Which?')], { idea: IDEA }, { operator })).toMatchObject({
    reason: 'OPERATOR_DECLINED',
    question: 'Which?',
  });
});

test('INTERRUPTED voids the approval of the review that was cut short', async () => {
  const controller = new AbortController();
  const shop = project(planTree());
  const turn = [...approve('01', '02'), { first: () => controller.abort('SIGINT') }];

  expect((await shop.plan([turn], {}, { signal: controller.signal })).reason).toBe('INTERRUPTED');
  expect(await shop.letsPlanThrough('01')).toBe(false);
});

test('COORDINATOR_FAILED still gives a report', async () => {
  const first = () => Promise.reject(new Error('A bug in the adapter.'));

  expect((await project(planTree()).plan([{ first }])).reason).toBe('COORDINATOR_FAILED');
});

test('an approval stands though its review used up the budget', async () => {
  const { result } = await project(planTree()).plan([[...approve('01', '02'), { cost: 1 }]], { 'max-cost': 1 });

  expect(result).toBe('APPROVED');
});

test.each([
  ['an idea', {}, draft, { idea: IDEA }],
  ['a note', planTree(), () => reword('01'), { note: 'Sharpen it.' }],
])('%s that a failed pass had finished writing goes on to its review', async (_, tree, write, inputs) => {
  const shop = project(tree);
  const failed = await shop.plan([[write(), { fails: 'crash' }]], inputs);
  expect(failed.nextAction).toMatch(/--idea|--note/);

  const { result, prompts } = await shop.plan([{}, approve('01', '02')], inputs);
  expect(result).toBe('APPROVED');
  expect(prompts[1]).toContain(`> ${inputs.idea ?? inputs.note}`);
});

test('a draft that adds nothing to an approved plan has made no progress', async () => {
  const shop = project(planTree([{ step: '01', plan: APPROVED }]));

  expect((await shop.plan([{}], { idea: IDEA })).reason).toBe('NO_PROGRESS');
});

test('no pass is asked to delete the work that a TODO story had recorded', async () => {
  const shop = project(planTree([{ step: '01' }]));
  shop.apply({ append: { 'Progress Log': '- 2026-03-01T10:00:00Z Built half of it.' } });
  const { passes, notes } = await shop.plan([approve('01')]);

  expect(passes).toEqual(['plan-review']);
  expect(notes).toContain(
    'The plan of step 01 has 1 failed check from before this run. `epicycle plan shop --check` shows what to mend.',
  );
  expect((await shop.gate('01')).reason).toBe('STATUS_DRIFT');
});

test('the report tells of a check that a hand edit broke in an approved story', async () => {
  const shop = project(planTree([{ step: '01', plan: APPROVED }]));
  shop.apply({ replace: [[storyPath('01'), '- A2:', '- A3: It is logged.\n- A2:']] });

  expect((await shop.plan([])).notes[1]).toContain('step 01 has 1 failed check');
});

describe('the idea', () => {
  const IDEA_FILE = `${EPIC}/idea.txt`;

  test('reaches the passes of later commands, from a file beside the plan', async () => {
    const shop = project();
    await shop.plan([draft(), approve('01', '02')], { idea: IDEA });
    expect(shop.files[IDEA_FILE]).toBe(`${IDEA}\n`);

    const noted = await shop.plan([revise('01'), approve('01')], { note: 'Name the currency.' });
    const plain = await project(shop.files).plan([approve('02')], { story: '02' });

    expect([noted.result, plain.result]).toEqual(['APPROVED', 'APPROVED']);
    expect([...noted.prompts, ...plain.prompts]).toEqual(Array(3).fill(expect.stringContaining(`> ${IDEA}`)));
  });

  test('is kept once though its run is repeated, and a second idea goes below it', async () => {
    const shop = project();
    await shop.plan([{ ...draft([{ step: '01' }]), fails: 'crash' }], { idea: 'Vouchers\nfor all.' });
    const repeated = await shop.plan([reword('01'), approve('01')], { idea: 'Vouchers for all.' });
    expect(repeated.prompts[1].match(/for all/g)).toHaveLength(1);

    const { prompts } = await shop.plan([draft(), approve('01', '02')], { idea: 'They expire.' });
    expect(shop.files[IDEA_FILE]).toBe('Vouchers\nfor all.\n\n---\n\nThey expire.\n');
    expect(prompts[1]).toMatch(/> for all\..*> They expire\./s);
  });

  test('leaves no file while nothing is drafted, and no credential after that', async () => {
    const shop = project();
    const idea = `Vouchers come from the API, whose token is ghp_${'a1B2'.repeat(9)}`;
    await shop.plan([{ say: '## Operator Question\nFor whom?' }], { idea });
    expect(shop.files[IDEA_FILE]).toBeUndefined();

    await shop.plan([draft(), approve('01', '02')], { idea });
    expect(shop.files[IDEA_FILE]).toMatch(/^Vouchers come from the API, whose token is (?!ghp_)/);
  });

  test('is not for a resume to change', async () => {
    const shop = project({ ...planTree(), [IDEA_FILE]: `${IDEA}\n` });
    const { reason, notes } = await shop.plan([{ write: { [IDEA_FILE]: 'Less.\n' } }], { note: 'Cover all of it.' });

    expect([reason, notes[0]]).toEqual(['OVERSTEP', expect.stringContaining('changed the idea')]);
  });
});
