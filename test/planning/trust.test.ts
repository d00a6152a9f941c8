import { describe, expect, test } from 'vitest';
import { manualClock } from '../converge/support/simulation.js';
import { reviewEntry } from '../support/tracker-fixtures.js';
import {
  APPROVED,
  approve,
  draft,
  EPIC,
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

const ROWS = [
  { step: '01' },
  { step: '02', plan: APPROVED, status: '✅ DONE' },
  { step: '03', plan: APPROVED, status: '🔄 IN PROGRESS' },
];
const OTHER = 'agent_coordination/epics/other/MASTER.md';
const TREE = { ...planTree(ROWS), [OTHER]: '| Step | Status | Spec |\n|---|---|---|\n' };

const FOR_ALL = [
  ['changes code', { write: { 'src/cart.js': '' } }, "changed files outside the epic's plan (`src/cart.js`)"],
  ['changes another epic', { replace: [[OTHER, 'Step', 'Step ']] }, `outside the epic's plan (\`${OTHER}\`)`],
  [
    'changes the config',
    { write: { '.github/epicycle.yml': 'converge:\n  verify: "true"\n' } },
    "changed Epicycle's settings",
  ],
  ['changes a Status', { step: '01', status: '🟣 IN REVIEW' }, 'changed the status of step 01'],
  ['garbles a Status', { step: '01', status: 'soon' }, 'changed the status of step 01'],
  ['drops a story that has begun', { replace: [[MASTER, row(ROWS[2]), '']] }, 'changed the status of step 03'],
  ['edits a DONE story', reword('02'), 'changed the DONE step 02'],
  ["edits a DONE story's row", { replace: [[MASTER, 'Voucher part 02', 'Gifts']] }, 'changed the DONE step 02'],
  ['reviews a DONE story', logged('02', verdictEntry('request_changes')), 'changed the DONE step 02'],
  [
    'approves work',
    { story: storyPath('03'), append: { 'Review Log': reviewEntry() } },
    'changed the Review Log of step 03',
  ],
];
const addStory = (more) => ({
  replace: [[MASTER, row(ROWS[2]), row(ROWS[2]) + row({ step: '04', ...more })]],
  write: { [storyPath('04')]: soundStory('04') },
});
const FOR_WRITERS = [
  ['sets a Plan cell to approved', { plan: APPROVED }, 'approved the plan of step 01'],
  ['logs an approval', logged('01', verdictEntry('approve')), 'approved the plan of step 01'],
  ['adds an approved story', addStory({ plan: APPROVED }), 'approved the plan of step 04'],
  ['adds a DONE story', addStory({ status: '✅ DONE' }), 'changed the status of step 04'],
];
const FOR_REVIEWS = [
  ['rewords a story', reword('01'), 'edited the plan of step 01'],
  ['changes a dependency', { replace: [[MASTER, 'part 01 | none', 'part 01 | 03']] }, 'edited the plan of step 01'],
  ['adds a story', addStory(), 'edited the plan of step 04'],
  ['changes a decision', { replace: [[MASTER, 'one voucher at', 'two vouchers at']] }, "edited the plan's text"],
  ['adds a file to the plan', { write: { [`${EPIC}/notes.md`]: 'Skip A2.\n' } }, "edited the plan's text"],
  ['hides an item in its log', logged('01', '\n### Acceptance\n\n- A3: Nothing else.'), 'edited the plan of step 01'],
];

describe.each([
  ['plan-draft', { idea: IDEA }, [...FOR_ALL, ...FOR_WRITERS]],
  ['plan-resume', { note: 'Sharpen it.' }, [...FOR_ALL, ...FOR_WRITERS]],
  ['plan-review', {}, [...FOR_ALL, ...FOR_REVIEWS]],
])('a %s oversteps when it', (pass, inputs, cases) => {
  test.each(cases)('%s', async (_, move, words) => {
    const shop = project(TREE);
    const honest = pass === 'plan-review' ? approve('01') : [];
    const { reason, notes, next } = await shop.plan([[...honest, move]], inputs);

    expect(reason).toBe('OVERSTEP');
    expect(notes[0]).toContain(`The ${pass} in cycle 1 overstepped`);
    expect(notes[0]).toContain(words);
    expect((await shop.gate('01')).decision).toBe('rejected');
    expect(await shop.plan([approve('01')])).toMatchObject({ reason: 'OVERSTEP', passes: [] });

    // Restoring the files that the report names is enough to go on.
    const { paths } = next.undo[0];
    const original = Object.entries(shop.machine.committedFiles()).filter(([path]) => paths.includes(path));
    shop.apply([{ remove: paths }, { write: Object.fromEntries(original) }]);
    const last = await shop.plan([approve('01', '03')]);
    expect(last.result, last.notes[0]).toBe('APPROVED');
  });
});

test.each([
  ['outside the plan', { write: { 'src/cart.js': '' } }, '`epicycle plan shop`'],
  ['in the plan', { plan: APPROVED }, '`epicycle plan shop --note Sharper`'],
])(
  'after an overstep %s, the next command repeats the note only if undoing it loses the revision',
  async (_, move, again) => {
    const { nextAction } = await project(planTree()).plan([[reword('01'), move]], { note: 'Sharper' });

    expect(nextAction).toContain(`then run ${again}, or keep them by running \`epicycle plan shop --accept-changes\``);
  },
);

test("a formatter's changes during a review are no edit", async () => {
  const formatted = {
    replace: [
      [storyPath('01'), 'with a voucher pays', 'with a\nvoucher pays'],
      [MASTER, '|---|---|', '| ---- | ---- |'],
    ],
  };

  expect((await project(planTree()).plan([[...approve('01', '02'), formatted]])).result).toBe('APPROVED');
});

test('a resume may merge two stories that have not begun', async () => {
  const merged = [
    revise('01'),
    { replace: [[MASTER, row({ step: '02', plan: APPROVED, depends: '01' }), '']], remove: [storyPath('02')] },
  ];
  const turns = [draft(), [verdict('01', 'request_changes'), ...approve('02')], merged, approve('01')];

  expect(await project().plan(turns, { idea: IDEA })).toMatchObject({
    result: 'APPROVED',
    stories: [{ step: '01' }],
    work: { lost: [] },
  });
});

describe('an approval that was not accepted', () => {
  async function doubted() {
    const shop = project(planTree());
    const first = await shop.plan([[...approve('01', '02'), { fails: 'crash' }]]);
    return { shop, first };
  }

  test('keeps the gate closed, and says how to open it', async () => {
    const { shop, first } = await doubted();

    expect(first.stories.map(({ plan }) => plan)).toEqual(['PLAN IN REVIEW', 'PLAN IN REVIEW']);
    expect(first.notes[1]).toContain('steps 01, 02');
    expect(await shop.gate('01')).toMatchObject({
      reason: 'PLAN_NOT_APPROVED',
      plan: 'PLAN APPROVED',
      nextAction: expect.stringContaining('`epicycle plan shop 01 --accept-changes`'),
    });
  });

  test('is not laundered by a rerun whose reviews add nothing', async () => {
    const { shop } = await doubted();

    expect((await shop.plan([{}, {}])).reason).toBe('NO_EVIDENCE');
    expect(await shop.letsPlanThrough('01')).toBe(false);
  });

  test('stays held when its story is renumbered', async () => {
    const { shop } = await doubted();
    shop.apply({ replace: [[MASTER, '| 02 |', '| 07 |']] });

    expect(await shop.letsPlanThrough('07')).toBe(false);
  });

  test.each([
    ['a review that approves', [approve('01')], {}],
    ['--accept-changes', [], { 'accept-changes': true }],
  ])('ends with %s, for that story alone', async (_, turns, inputs) => {
    const { shop } = await doubted();

    expect((await shop.plan(turns, { story: '01', ...inputs })).result).toBe('APPROVED');
    expect([await shop.letsPlanThrough('01'), await shop.letsPlanThrough('02')]).toEqual([true, false]);
  });

  describe('on a branch that is checked out again, after another text of the story was approved', () => {
    async function switchedBack() {
      const { shop } = await doubted();
      const oldBranch = { ...shop.files };
      shop.apply([{ write: planTree() }, reword('01')]);
      expect((await shop.plan([approve('01', '02')])).result).toBe('APPROVED');

      shop.apply({ write: oldBranch });
      return shop;
    }

    test('is still held, unless that very text was approved', async () => {
      const shop = await switchedBack();

      expect([await shop.letsPlanThrough('01'), await shop.letsPlanThrough('02')]).toEqual([false, true]);
    });

    test.each([
      ['a review', [approve('01')], {}, ['plan-review']],
      ['--accept-changes', [], { 'accept-changes': true }, []],
    ])('is let through after %s', async (_, turns, inputs, passes) => {
      const shop = await switchedBack();

      expect(await shop.plan(turns, inputs)).toMatchObject({ result: 'APPROVED', passes });
      expect(await shop.letsPlanThrough('01')).toBe(true);
    });
  });
});

test('an approved story that a stopped run edited is held, and the others are not', async () => {
  const shop = project(
    planTree([
      { step: '01', plan: APPROVED },
      { step: '02', plan: APPROVED },
    ]),
  );
  await shop.plan([reword('01'), { fails: 'crash' }], { note: 'Sharpen it.' });

  expect([await shop.letsPlanThrough('01'), await shop.letsPlanThrough('02')]).toEqual([false, true]);
});

test("a person's own approval opens the gate after a run that only objected", async () => {
  const shop = project(planTree([{ step: '01' }]));
  await shop.plan([verdict('01', 'request_changes'), {}]);
  shop.apply({ plan: APPROVED });

  expect(await shop.letsPlanThrough('01')).toBe(true);
});

test('a committed approval that a reviewer brings back is not its own', async () => {
  const shop = project(planTree([{ step: '01' }]));
  const unapproved = { ...shop.files };
  shop.apply(approve('01'));
  shop.machine.commit();
  shop.apply({ write: unapproved });

  expect((await shop.plan([{ write: shop.machine.committedFiles() }, {}])).reason).toBe('NO_EVIDENCE');
  expect(await shop.letsPlanThrough('01')).toBe(false);
});

test('a killed pass holds the whole epic, until the next run has judged it', async () => {
  const shop = project(planTree([{ step: '01' }, { step: '02', plan: APPROVED }]));
  const death = shop.machine.startProcess();
  await shop.plan([[...approve('01'), { write: { 'src/cart.js': '' }, first: death.bring }]]);
  shop.machine.startProcess();
  expect([await shop.letsPlanThrough('01'), await shop.letsPlanThrough('02')]).toEqual([false, false]);

  const next = await shop.plan([]);
  expect(next).toMatchObject({ reason: 'OVERSTEP', passes: [], next: { undo: [{ pass: 1, paths: ['src/cart.js'] }] } });
  expect([await shop.letsPlanThrough('01'), await shop.letsPlanThrough('02')]).toEqual([false, true]);
});

test('an unreadable draft stays held after a person has mended its table', async () => {
  const shop = project();
  const { [MASTER]: approved } = planTree([{ step: '01', plan: APPROVED }]);
  await shop.plan([draft([{ step: '01' }], { [MASTER]: approved.replace('|---|', '') }), { fails: 'crash' }], {
    idea: IDEA,
  });
  shop.apply({ write: { [MASTER]: approved } });

  expect(await shop.letsPlanThrough('01')).toBe(false);
  expect(await shop.plan([approve('01')])).toMatchObject({ result: 'APPROVED', passes: ['plan-review'] });
});

describe('a change to the decisions alone that no review has seen', () => {
  const decide = { replace: [[MASTER, 'one voucher at', 'two vouchers at']] };

  test.each([
    ['its review fails', () => [decide, { fails: 'crash' }]],
    ['its resume fails', () => [{ ...decide, fails: 'crash' }]],
    ['its resume is killed', (death) => [{ ...decide, first: death.bring }]],
  ])('is held when %s, and is reviewed by the next run', async (_, turns) => {
    const shop = project(planTree([{ step: '01', plan: APPROVED }]));
    await shop.plan(turns(shop.machine.startProcess()), { note: 'Allow two.' });
    shop.machine.startProcess();
    expect(await shop.letsPlanThrough('01')).toBe(false);

    expect(await shop.plan([approve('01')])).toMatchObject({ result: 'APPROVED', passes: ['plan-review'] });
    expect(await shop.letsPlanThrough('01')).toBe(true);
  });
});

test('an approval that a pass wrote into another epic is held there, and its other stories are not', async () => {
  const shop = project(planTree([{ step: '01' }, { step: '02', plan: APPROVED }]));
  const { reason } = await shop.plan([{ plan: APPROVED }], { epic: 'gifts', idea: IDEA });
  expect(reason).toBe('OVERSTEP');
  expect([await shop.letsPlanThrough('01'), await shop.letsPlanThrough('02')]).toEqual([false, true]);

  expect((await shop.plan([approve('01')])).result).toBe('APPROVED');
  expect(await shop.letsPlanThrough('01')).toBe(true);
});

test.each([
  ['nothing', () => ({}), false],
  ['its own approval', () => approve('01'), true],
])("a failed attempt's approval does not count, when the retry adds %s", async (_, retry, isApproved) => {
  const shop = project(planTree([{ step: '01' }]));
  const clock = manualClock();
  const onProgress = ({ waitsUntil }) => waitsUntil && setImmediate(() => clock.spend(3000));
  const { result, passes } = await shop.plan(
    [[...approve('01'), { fails: 'unavailable' }], retry()],
    {},
    { clock, onProgress },
  );

  expect(passes.slice(0, 2)).toEqual(['plan-review', 'plan-review']);
  expect(result === 'APPROVED').toBe(isApproved);
  expect(await shop.letsPlanThrough('01')).toBe(isApproved);
});

test("a person's edits while a usage limit is waited out are not the reviewer's", async () => {
  const shop = project(planTree([{ step: '01' }]));
  const clock = { ...manualClock(), date: () => clock.now() };
  function onProgress({ waitsUntil }) {
    if (!waitsUntil) return;
    shop.apply([reword('01'), { write: { 'src/cart.js': '' } }]);
    setImmediate(() => clock.spend(Number.POSITIVE_INFINITY));
  }
  const turns = [{ fails: 'usage-limit', resetsAt: 3_600_000 }, approve('01')];

  expect((await shop.plan(turns, { 'wait-for-limit': true }, { clock, onProgress })).reason).toBe('APPROVED');
  expect(await shop.letsPlanThrough('01')).toBe(true);
});
