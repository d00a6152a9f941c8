import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { systemClock } from '../../src/engine/ports.js';
import { ask, build, reject, scenario } from '../converge/support/scenario.js';
import { storyText } from '../support/tracker-fixtures.js';
import { BRANCH, EPIC, latch, MASTER, outcomes, rowsOf, shopEpic, wip } from './support/epic.js';

const asksFirst = ({ step, pass, count }) =>
  step === '01' && pass === 'claim' && count === 1 ? ask('Round up or down?') : undefined;

describe('a question', () => {
  test('holds up only what depends on it, costs no pass while it is open, and reaches the next pass with its answer', async () => {
    const shop = shopEpic(rowsOf('none', '01', 'none'), { script: asksFirst });

    const first = await shop.runEpic();
    expect(outcomes(first)).toEqual(['stuck OPERATOR_ABSENT', 'waiting DEPENDENCY_NOT_DONE', 'landed']);
    expect(first).toMatchObject({ result: 'PARTIAL', stories: [{ question: 'Round up or down?' }, {}, {}] });
    expect(first.nextAction).toBe(
      "Answer the question of story 01 with `epicycle run shop 01 --answer '<your answer>'`",
    );

    expect((await shop.runEpic()).stories[0].question).toBe('Round up or down?');
    expect(shop.passes('01')).toEqual(['claim']);

    const answered = await shop.runEpic({ stories: ['01'], answer: 'Down.' });
    expect(outcomes(answered)).toEqual(['landed', 'skipped NOT_CHOSEN', 'done']);
    expect(answered).toMatchObject({
      result: 'COMPLETE',
      nextAction: 'Run the rest of the epic with `epicycle run shop`',
    });
    expect(shop.turns.at(-2).prompt).toContain('Q: Round up or down? A: Down.');
  });

  test('is put to the operator while another story takes its place', async () => {
    const shop = shopEpic(rowsOf('none', 'none'), { script: asksFirst });
    const landed = latch();
    const operator = {
      ask: ({ story, text }) => landed.opened.then(() => ({ answer: `${story.step}: ${text} Down.` })),
    };

    const report = await shop.runEpic(
      { parallel: 1 },
      { operator, onEvent: ({ stage }) => stage === 'landed' && landed.open() },
    );
    expect(report.result).toBe('COMPLETE');
    expect(shop.turns.map(({ step }) => step)).toEqual(['01', '02', '02', '01', '01']);
    expect(shop.turns[3].prompt).toBe('01: Round up or down? Down.');
  });

  test('is dropped when the plan is corrected on the base, which reaches the story', async () => {
    const shop = shopEpic(rowsOf('none', 'none'), { script: asksFirst });
    await shop.runEpic();
    shop.commit({ [`${EPIC}/story-01.md`]: storyText({ Scope: '- Round down.' }) });

    expect(outcomes(await shop.runEpic())).toEqual(['landed', 'done']);
    expect(shop.subjects(`main..${BRANCH}`)[1]).toBe(`Merge main into ${BRANCH}`);
    expect(shop.landed(`${EPIC}/story-01.md`)).toMatch(/Round down.*Decision: approve/s);
  });
});

describe('a blocked story', () => {
  const blocks = ({ step, pass }) =>
    step === '01' && pass === 'claim' ? { status: '⛔ BLOCKED', write: { 'half.txt': 'begun\n' } } : undefined;
  const unblocked = (master: string) => master.replace('⛔ BLOCKED', '🔄 IN PROGRESS');

  test('keeps its work on its branch, and goes on when it is unblocked in its worktree', async () => {
    const shop = shopEpic(rowsOf('none', 'none'), { script: blocks });
    const report = await shop.runEpic();
    const [worktree] = shop.worktrees();

    expect(outcomes(report)).toEqual(['stuck STORY_BLOCKED', 'landed']);
    expect(report.nextAction).toContain(`IN PROGRESS in ${join(worktree, MASTER)}, then run \`epicycle run shop\``);
    expect(shop.git('show', `${wip('01')}:half.txt`)).toBe('begun');

    writeFileSync(join(worktree, MASTER), unblocked(shop.turns.find(({ step }) => step === '01').read(MASTER)));
    expect(outcomes(await shop.runEpic())).toEqual(['landed', 'done']);
    expect([shop.passes('01'), shop.landed('half.txt')]).toEqual([['claim', 'resume', 'review'], 'begun']);
  });

  test('goes on from what a person commits to its branch', async () => {
    const shop = shopEpic(rowsOf('none'), { script: blocks });
    await shop.runEpic();
    shop.git('switch', '--quiet', wip('01'));
    shop.commit({ [MASTER]: unblocked(shop.read(MASTER)), 'key.txt': 'here\n' });
    shop.git('switch', '--quiet', 'main');

    expect(outcomes(await shop.runEpic())).toEqual(['landed']);
    expect(shop.landed('key.txt')).toBe('here');
  });
});

test('a story that has used its cycles says where its review and its notes are', async () => {
  const shop = shopEpic(rowsOf('none'), { script: ({ pass }) => (pass === 'review' ? reject() : undefined) });
  const { nextAction } = await shop.runEpic({ 'max-cycles': 1 });
  const show = /`epicycle (runs show \w+)`/.exec(nextAction)[1];

  expect(nextAction).toContain(`Its files are in ${shop.worktrees()[0]},`);
  expect((await shop.run(show.split(' '))).stdout).toContain('Too much off.');
});

describe('a usage limit', () => {
  const HOUR = 3_600_000;

  /** A wait of that many hours on it ends as soon as `other` has opened. */
  function hurriedClock(hours: number, other: Promise<void>) {
    const isTheWait = (ms: number) => Math.abs(ms - hours * HOUR) < 60_000;
    function after(ms, call) {
      if (!isTheWait(ms)) return systemClock.after(ms, call);
      other.then(call);
      return () => {};
    }
    return { ...systemClock, after };
  }

  const limited =
    (hours: number) =>
    ({ step, count, pass }) =>
      step === '01' && pass === 'claim' && count === 1
        ? { failure: { kind: 'usage-limit', resetsAt: Date.now() + hours * HOUR } }
        : undefined;

  test.each([
    ["the story's own time", 2],
    ["only the epic's time", 5],
  ])('that ends inside %s is waited out, while another story lands', async (_, hours) => {
    const shop = shopEpic(rowsOf('none', 'none'), { script: limited(hours) });
    const landed = latch();
    const options = {
      clock: hurriedClock(hours, landed.opened),
      onEvent: ({ stage }) => stage === 'landed' && landed.open(),
    };

    expect(outcomes(await shop.runEpic({ 'max-cycles': 1 }, options))).toEqual(['landed', 'landed']);
    expect(shop.passes('01')).toEqual(['claim', 'claim', 'review']);
    expect(shop.subjects()[0]).toBe('shop/story-02: Part 02');
  });

  test('that outlasts the timeout stops new starts, and says when it ends', async () => {
    const shop = shopEpic(rowsOf('none', 'none'), { script: limited(13) });
    const report = await shop.runEpic({ parallel: 1 });

    expect(outcomes(report)).toEqual(['stuck USAGE_LIMIT', 'waiting USAGE_LIMIT']);
    expect(report.stories[0].detail).toMatch(/resets at \d{4}-/);
  });
});

describe('a failure', () => {
  test.each([
    [
      'a crash',
      { script: ({ step }) => (step === '01' ? { failure: { kind: 'crash' } } : undefined) },
      {},
      ['stuck AGENT_FAILED', 'landed'],
    ],
    [
      'credentials',
      { script: () => ({ failure: { kind: 'auth' } }) },
      {},
      ['stuck AGENT_FAILED', 'waiting AGENT_FAILED'],
    ],
    [
      'a verify that cannot start',
      {},
      { verify: 'no-such-program' },
      ['stuck VERIFY_UNUSABLE', 'waiting VERIFY_UNUSABLE'],
    ],
  ])('from %s stops new starts only if every story would meet it', async (_, options, inputs, expected) => {
    expect(outcomes(await shopEpic(rowsOf('none', 'none'), options).runEpic({ parallel: 1, ...inputs }))).toEqual(
      expected,
    );
  });

  test('by an overstep lands nothing, also on the next run, until it is accepted', async () => {
    const forge = { ...build(), replace: [[`${EPIC}/story-01.md`, 'lowers the total', 'is ignored']] };
    const shop = shopEpic(rowsOf('none'), { script: ({ pass }) => (pass === 'claim' ? forge : undefined) });

    const { nextAction } = await shop.runEpic();
    expect(nextAction).toMatch(`--root ${shop.worktrees()[0]} `);
    expect(nextAction).toContain('`epicycle run shop 01 --accept-changes`');
    expect(outcomes(await shop.runEpic())).toEqual(['stuck OVERSTEP']);
    expect(outcomes(await shop.runEpic({ 'accept-changes': true }))).toEqual(['landed']);
  });

  test('by a DONE that no review approved lands nothing', async () => {
    const shop = shopEpic(rowsOf('none', '01'), { script: () => build({ status: '✅ DONE' }) });
    const expected = ['stuck REVIEW_REQUIRED', 'waiting DEPENDENCY_NOT_DONE'];

    expect(outcomes(await shop.runEpic())).toEqual(expected);
    expect(outcomes(await shop.runEpic())).toEqual(expected);
    expect(shop.subjects()).toEqual([]);
  });
});

describe('a story does not start', () => {
  test('when it could not be judged or ordered, and the rest go on', async () => {
    const shop = shopEpic([
      { plan: '🟡 PLAN DRAFT' },
      { story: '# A story\n\n## Purpose\n\nSomething.\n' },
      { depends: '99' },
      { depends: '05' },
      { depends: '04' },
      { story: null },
      { depends: '01' },
      { spec: 'story-07.md' },
      {},
    ]);
    const report = await shop.runEpic();

    expect(outcomes(report)).toEqual([
      'skipped PLAN_NOT_APPROVED',
      'skipped NO_ACCEPTANCE',
      'skipped DEPENDENCY_UNRESOLVED',
      'skipped DEPENDENCY_CYCLE',
      'skipped DEPENDENCY_CYCLE',
      'skipped STORY_FILE_NOT_FOUND',
      'waiting DEPENDENCY_NOT_DONE',
      'skipped AMBIGUOUS_STORY',
      'landed',
    ]);
    expect(report).toMatchObject({
      summary: null,
      nextAction: expect.stringMatching(/^For story 01: Review the plan/),
    });
  });

  test('behind a DONE that a run stopped on, until a person has made it their own', async () => {
    const earlier = scenario([build({ status: '✅ DONE' })]);
    await earlier.converge({ 'require-review': true });
    earlier.git('commit', '--quiet', '--all', '--message', 'Keep what the agent left');

    const preview = async () => JSON.parse((await earlier.run(['run', 'shop', '--dry-run', '--json'])).stdout).others;
    expect(await preview()).toMatchObject([{ step: '01', outcome: 'skipped', reason: 'DONE_DOUBTED' }]);

    await earlier.run(['done', 'shop', '01', '--force']);
    expect(await preview()).toMatchObject([{ step: '01', outcome: 'done' }]);
  });
});

describe("the epic's budget", () => {
  test('is shared among the passes, and charges a pass that reports no cost its share', async () => {
    const [first, second] = [latch(), latch()];
    async function script({ step, pass }) {
      if (pass !== 'claim' || step === '03') return undefined;
      (step === '01' ? first : second).open();
      await Promise.all([first.opened, second.opened]);
      return { failure: { kind: 'crash' } };
    }
    const shop = shopEpic(rowsOf('none', 'none', 'none'), { script, reportsCost: true });
    const report = await shop.runEpic({ parallel: 2, 'max-cost': 3 });

    expect(shop.turns.map(({ maxCost }) => maxCost)).toEqual([1.5, 1.5]);
    expect(report).toMatchObject({
      costUsd: 3,
      stories: [{ costUsd: 1.5 }, { costUsd: 1.5 }, { reason: 'COST_BUDGET' }],
    });
  });

  test.each([
    ['claim', 'A budget twice as large starts with `epicycle run shop --max-cost 4`'],
    ['review', 'A new budget starts with `epicycle run shop --max-cost 2`'],
  ])('is doubled for the next run only if it finished no work (spent in the %s)', async (costly, advice) => {
    const script = ({ pass, maxCost }) =>
      pass === costly ? { failure: { kind: 'cost-cap' }, cost: maxCost } : undefined;
    const report = await shopEpic(rowsOf('none'), { script, reportsCost: true }).runEpic({ 'max-cost': 2 });

    expect(report.nextAction).toContain(advice);
  });

  test('lets a pass that used up only its share go on', async () => {
    const script = ({ count, step, pass, maxCost }) =>
      step === '01' && pass === 'claim' && count === 1 ? { failure: { kind: 'cost-cap' }, cost: maxCost } : undefined;
    const shop = shopEpic(rowsOf('none', '01'), { script, reportsCost: true });

    expect(await shop.runEpic({ 'max-cost': 2 })).toMatchObject({ result: 'COMPLETE', costUsd: 1.4 });
  });

  test("leaves each story within converge's own", async () => {
    const script = ({ step, pass }) => (step === '01' && pass === 'review' ? reject({ cost: 0.5 }) : undefined);
    const shop = shopEpic(rowsOf('none', 'none'), {
      script,
      reportsCost: true,
      config: { converge: { 'max-cost': 0.6 } },
    });

    const report = await shop.runEpic({ 'max-cost': 50 });
    expect(outcomes(report)).toEqual(['stuck COST_BUDGET', 'landed']);
    expect(report.nextAction).toContain('raise it under `converge` in the config');
  });

  test('is refused for an agent that reports no cost', async () => {
    await expect(shopEpic(rowsOf('none')).runEpic({ 'max-cost': 5 })).rejects.toMatchObject({ code: 'BAD_USAGE' });
  });

  test('in time ends the running pass, and keeps its work', async () => {
    let timeUp: () => void;
    function after(ms, call) {
      if (ms === 7_200_000) timeUp = call;
      return systemClock.after(ms, call);
    }
    function script({ write, signal }) {
      write('half.txt', 'begun\n');
      timeUp();
      return { failure: { kind: signal.aborted ? 'aborted' : 'crash' } };
    }
    const shop = shopEpic(rowsOf('none', 'none'), { script });
    const report = await shop.runEpic({ timeout: '2h', parallel: 1 }, { clock: { ...systemClock, after } });

    expect(outcomes(report)).toEqual(['stuck RUN_TIMEOUT', 'waiting RUN_TIMEOUT']);
    expect(report.nextAction).toContain('--timeout 4h`');
    expect(shop.git('show', `${wip('01')}:half.txt`)).toBe('begun');
  });
});
