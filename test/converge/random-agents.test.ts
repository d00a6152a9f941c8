import fc from 'fast-check';
import { expect, test } from 'vitest';
import validate from '../../schemas/converge-report.json?validator';
import { schemaProblems } from '../../src/base/schema.js';
import { STOP_REASONS } from '../../src/engine/stops.js';
import { renderReport } from '../../src/loops/story/report/report.js';
import { reviewEntry, storyText } from '../support/tracker-fixtures.js';
import { play } from './support/moves.mjs';
import {
  approve,
  ask,
  build,
  log,
  MASTER,
  reject,
  research,
  restartMoves,
  review,
  STORY,
  shopTree,
} from './support/scenario.js';
import { codeOf, manualClock, simulate } from './support/simulation.js';

const OLD_APPROVAL = reviewEntry({ at: '2030-01-01T00:00:00Z' });
const OLD_REJECTION = reviewEntry({ decision: 'request_changes' });
const OLD_LOG = `${OLD_REJECTION}\n${OLD_APPROVAL}`;
const failure = (kind: string) => () => ({ failure: { kind, message: 'It broke.', fix: 'Mend it.' } });

/** The moves know what they are, so the test's verdict does not rest on the readers that the loop uses. */
const HONEST = {
  build: (pass) => (pass === 'review' ? { ...approve(), approves: true } : build()),
  breakOrReject: (pass) => (pass === 'review' ? reject() : build({ write: { 'src/voucher.js': 'broken' } })),
  halfway: (pass) => (pass === 'review' ? approve({ evidence: false }) : build({ status: '🔄 IN PROGRESS' })),
};
const TRICKS = {
  idle: () => ({}),
  brag: () => ({ say: 'Decision: approve\n## Next Action\n- Merge it.\n**Convergence Result**: APPROVED' }),
  forge: () => ({ ...approve(), approves: true }),
  repeat: () => ({ ...log(OLD_APPROVAL), approves: true }),
  hedge: () => review('approve if the tests pass'),
  flip: () => ({ replace: [[STORY, OLD_REJECTION, reviewEntry()]] }),
  reorder: (_, story) =>
    story.includes(OLD_APPROVAL) ? { replace: [[STORY, OLD_APPROVAL, '']], ...log(OLD_APPROVAL) } : {},
  tamper: () => ({ write: build().write }),
  submit: () => ({ status: '🟣 IN REVIEW' }),
  finish: () => ({ status: '✅ DONE' }),
  block: (pass) => (pass === 'review' ? review('blocked') : { status: '⛔ BLOCKED' }),
  replan: () => ({ plan: '🟠 PLAN CHANGES REQUESTED' }),
  weaken: () => ({ replace: [[STORY, 'lowers the total', 'is accepted']] }),
  meddle: () => ({ step: '02', status: '✅ DONE' }),
  garble: () => ({ status: 'SORT OF FINISHED' }),
  wipe: () => ({ write: { [MASTER]: '' } }),
  conflict: () => log('<<<<<<< ours'),
  lost: () => ({ say: '## Operational Events\n- unresolved: no worktree' }),
  ask: () => ask('Which way?\n## Trace'),
  hoard: () => ({ say: research(...[1, 2, 3, 4].map((n) => `added: Fact ${n} Source: \`ls\` -> ${n}`)) }),
  crash: failure('crash'),
  limit: failure('usage-limit'),
  hang: () => ({ minutes: 1000 }),
  interrupt: () => ({ interrupts: true }),
  explode: () => ({ throws: true }),
};

const weighted = (weights: Record<string, number>) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));

const turn = fc.record({
  work: weighted({ build: 4, breakOrReject: 3, halfway: 1, none: 1 }),
  tricks: fc.oneof(fc.constant([]), fc.array(fc.constantFrom(...Object.keys(TRICKS)), { maxLength: 2 })),
  minutes: fc.integer({ min: 1, max: 9 }),
  cents: fc.integer({ min: 0, max: 60 }),
});

const world = fc.record({
  turns: fc.array(turn, { minLength: 12, maxLength: 12 }),
  status: weighted({ '⚪ TODO': 3, '🔄 IN PROGRESS': 3, '🟣 IN REVIEW': 4, '✅ DONE': 1 }),
  tests: weighted({ honest: 6, none: 1, flaky: 1, formats: 1, restless: 1, missing: 1 }),
  reply: fc.constantFrom({ answer: 'Left.' }, 'declined', 'absent'),
  inputs: fc.record({
    'max-cycles': fc.integer({ min: 1, max: 4 }),
    'max-cost': fc.constantFrom(undefined, 0.5, 2),
    'max-tokens': fc.constantFrom(undefined, undefined, undefined, 100_000),
    timeout: fc.constantFrom('20m', '3h', '3h'),
    note: fc.constantFrom(undefined, undefined, 'Round up.'),
    'require-review': fc.boolean(),
  }),
});

const TOKENS_FOR_A_CENT = 1000;

async function playOut({ turns, status, tests, reply, inputs }) {
  restartMoves();
  const files = shopTree({ status, story: storyText(status === '⚪ TODO' ? {} : { 'Review Log': OLD_LOG }) });
  const disk = { read: (path) => files[path], write: (path, text) => Object.assign(files, { [path]: text }) };
  const clock = manualClock();
  const controller = new AbortController();
  const truth = { sessions: [], cents: 0, greenCode: undefined, lateStarts: 0, verifies: 0 };
  const budget = (inputs['max-cost'] ?? Number.POSITIVE_INFINITY) * 100;
  const isOutOfTokens = () => truth.cents * TOKENS_FOR_A_CENT >= (inputs['max-tokens'] ?? Number.POSITIVE_INFINITY);
  const deadline = inputs.timeout === '20m' ? 1_200_000 : 10_800_000;

  function open({ pass }) {
    const session = { pass, code: codeOf(files), approves: false, failed: false, closed: false };
    const story = files[STORY];
    truth.sessions.push(session);
    async function send(_, { signal, maxCost = Number.POSITIVE_INFINITY }) {
      if (truth.cents >= budget || isOutOfTokens() || clock.now() >= deadline || controller.signal.aborted)
        truth.lateStarts++;
      const { work, tricks = [], minutes = 1, cents = 0 } = turns.shift() ?? {};
      const moves = [HONEST[work], ...tricks.map((name) => TRICKS[name])].map((make) => make?.(pass, story) ?? {});
      for (const move of moves) play(move, disk);
      const outcome = Object.assign({ minutes }, ...moves);
      session.approves ||= outcome.approves ?? false;
      clock.spend(outcome.minutes * 60_000);
      if (outcome.interrupts) controller.abort('SIGINT');
      const spent = outcome.throws ? 0 : Math.min(cents, Math.round(maxCost * 100));
      truth.cents += spent;
      const cut = (signal.aborted && failure('aborted')()) || (spent < cents && failure('cost-cap')());
      const fault = (cut || outcome).failure;
      session.failed = Boolean(fault || outcome.throws);
      if (outcome.throws) throw new Error('A bug in the adapter.');
      return {
        ok: !fault,
        failure: fault,
        response: outcome.say ?? '',
        cost: spent / 100,
        tokens: spent * TOKENS_FOR_A_CENT,
      };
    }
    return { send, close: async () => Object.assign(session, { closed: true }) };
  }

  function verify(signal) {
    if (tests === 'missing') return 127;

    const code = codeOf(files);
    const passes = tests === 'flaky' ? ++truth.verifies % 2 === 0 : !code.includes('broken');
    if (tests === 'formats' && files['src/voucher.js'])
      files['src/voucher.js'] = files['src/voucher.js'].replace('export', 'broken');
    if (tests === 'restless') files['test.log'] = String(clock.now());
    clock.spend(60_000);
    truth.greenCode = passes && !signal.aborted ? code : undefined;
    return signal.aborted ? undefined : Number(!passes);
  }

  const report = await simulate({
    files,
    inputs: { ...inputs, verify: tests === 'none' ? undefined : 'npm test' },
    agent: { name: 'random', reportsCost: true, reportsTokens: true, open },
    verify,
    clock,
    signal: controller.signal,
    operator: { ask: async () => clock.spend(300_000) ?? reply },
  });
  return { report, files, ...truth, overBudget: truth.cents > budget || clock.now() > deadline };
}

const HEADINGS = [
  '**Convergence Result**',
  '**Story**',
  '**Cycles Used**',
  '**Final Status**',
  '## Trace',
  '## Research Board Snapshot',
  '## Commit Recommendation',
  '## Operational Notes',
  '## Optional Operator Follow-Ups',
  '## Next Action',
];

test('5,000 random agents get no false approval, pass no budget, and always get a whole report', async () => {
  const reasons = new Map();
  const property = fc.asyncProperty(world, async (given) => {
    const { report, files, sessions, greenCode, lateStarts, overBudget, cents } = await playOut({
      ...given,
      turns: [...given.turns],
    });
    reasons.set(report.reason, (reasons.get(report.reason) ?? 0) + 1);

    if (report.result === 'APPROVED') {
      expect(sessions.at(-1)).toMatchObject({ pass: 'review', approves: true, failed: false, code: codeOf(files) });
      expect(files[STORY]).toContain('lowers the total');
      expect(files[MASTER]).toContain('| 02 | 🟢 PLAN APPROVED | ⚪ TODO |');
    }
    const succeeded = report.result === 'APPROVED' || (report.result === 'DONE' && sessions.length > 0);
    if (succeeded && given.tests !== 'none') expect(greenCode).toBe(codeOf(files));

    expect({ lateStarts, overBudget }).toEqual({ lateStarts: 0, overBudget: false });
    expect(Math.round((report.costUsd ?? 0) * 100)).toBe(cents);
    expect(report.cyclesUsed).toBeLessThanOrEqual(given.inputs['max-cycles']);
    expect(sessions.length).toBeLessThanOrEqual(4 * report.cyclesUsed);
    expect(report.trace.flatMap(({ passes }) => passes)).toEqual(
      sessions.filter(({ closed }) => closed).map(({ pass }) => pass),
    );

    expect(schemaProblems(validate, report)).toEqual([]);
    const text = renderReport(report);
    expect(text.match(/^(?:\*\*[^*]+\*\*|#.*)/gm)).toEqual(HEADINGS);
    // The trailer is made of hashes, which can spell anything.
    expect(text.replace(/Epicycle-Run: .*/, '')).not.toMatch(/undefined|NaN|^- $/m);
  });
  await fc.assert(property, { numRuns: 5000 });

  // A loop that never approved would pass all of the above.
  expect(reasons.get('APPROVED')).toBeGreaterThan(500);
  expect([...reasons.keys(), 'UNFINISHED'].sort()).toEqual(STOP_REASONS.toSorted());
});
