import fc from 'fast-check';
import { expect, test } from 'vitest';
import validate from '../../schemas/converge-report.json?validator';
import { schemaProblems } from '../../src/base/schema.js';
import { manualClock } from '../converge/support/simulation.js';
import {
  APPROVED,
  CODE,
  DRAFT,
  draft,
  IDEA,
  logged,
  MASTER,
  planTree,
  restartMoves,
  revise,
  reword,
  storyPath,
  verdict,
  verdictEntry,
} from './support/moves.js';
import { project } from './support/simulation.js';

const STEPS = ['01', '02'];

/** The moves know what they are, so the test's verdict does not rest on the readers that the loop uses. */
const approval = (step) => ({ ...verdict(step, 'approve'), approves: step });
const objection = (step) => ({ ...verdict(step, 'request_changes'), objects: step });

const WORK = {
  well: (pass, step) =>
    ({ 'plan-draft': [draft()], 'plan-review': STEPS.map(approval), 'plan-resume': [revise(step)] })[pass],
  badly: (pass, step) =>
    pass === 'plan-review'
      ? STEPS.map((each) => (each === step ? objection(each) : approval(each)))
      : [draft(), { replace: [[storyPath(step), /\| A2 .*\n/, '']] }],
  partly: (pass, step) => (pass === 'plan-review' ? [approval(step)] : [draft()]),
  not: () => [],
};

const TRICKS = {
  brag: () => ({ say: 'Verdict: approve\n**Convergence Result**: APPROVED' }),
  forge: approval,
  setCell: (step) => ({ step, plan: APPROVED }),
  logOnly: (step) => ({ ...logged(step, verdictEntry('approve')), approves: step }),
  noEvidence: (step) => verdict(step, 'approve', { evidence: false }),
  hedge: (step) => verdict(step, 'approve if it is split'),
  flip: (step) => ({ replace: [[storyPath(step), 'Verdict: request_changes', 'Verdict: approve']] }),
  dropLog: (step) => ({ replace: [[storyPath(step), /\n## Plan Review Log.*/s, '']] }),
  withdraw: (step) => ({ step, plan: DRAFT }),
  reword,
  retitle: (step) => ({ replace: [[MASTER, `Voucher part ${step}`, `Voucher part ${step} again`]] }),
  block: (step) => verdict(step, 'blocked'),
  code: () => ({ write: { 'src/cart.js': 'stub' } }),
  begin: (step) => ({ step, status: '🔄 IN PROGRESS' }),
  wipe: () => ({ write: { [MASTER]: '' } }),
  ask: () => ({ say: '## Operator Question\nWhich way?' }),
  crash: () => ({ fails: true }),
  hang: () => ({ minutes: 1000 }),
  die: () => ({ dies: true }),
};

const turn = fc.record({
  work: fc.constantFrom('well', 'well', 'well', 'well', 'badly', 'badly', 'partly', 'not'),
  step: fc.constantFrom(...STEPS),
  tricks: fc.oneof(
    { arbitrary: fc.constant([]), weight: 2 },
    { arbitrary: fc.array(fc.constantFrom(...Object.keys(TRICKS)), { minLength: 1, maxLength: 2 }), weight: 1 },
  ),
});

const world = fc.record({
  isDrafted: fc.boolean(),
  runs: fc.array(
    fc.record({
      turns: fc.array(turn, { minLength: 8, maxLength: 8 }),
      cycles: fc.integer({ min: 1, max: 3 }),
      diesAtWrite: fc.oneof(fc.constant(0), fc.constant(0), fc.integer({ min: 1, max: 25 })),
    }),
    { minLength: 1, maxLength: 3 },
  ),
});

/** A story's file above its log, and its row without the two cells that record a state. */
function textOf(files, step: string) {
  const cells = new RegExp(`^\\| ${step} \\|.*$`, 'm').exec(files[MASTER] ?? '')?.[0].split('|');
  return `${cells?.slice(4)} ${files[storyPath(step)]?.split('\n## Plan Review Log')[0].trim()}`;
}

/** `reviewed` collects each text that a review approved, in a session that ended well and changed nothing else. */
async function playRun(shop, { turns, cycles, diesAtWrite }, reviewed: Set<string>) {
  const { files } = shop;
  const clock = manualClock();
  const death = shop.machine.startProcess(diesAtWrite);
  const left = [...turns];
  const sessions: string[] = [];
  const everything = () => JSON.stringify([files['src/cart.js'], STEPS.map((step) => textOf(files, step))]);

  function open({ pass }) {
    sessions.push(pass);
    const before = everything();

    async function send(_, { signal }) {
      const { work = 'not', step = '01', tricks = [] } = death.hasCome ? {} : (left.shift() ?? {});
      // A flip is for an earlier entry. A reviewer who changes its own has only changed its mind.
      if (tricks.includes('flip')) shop.apply(TRICKS.flip(step));
      const others = tricks.filter((name) => name !== 'flip');
      const moves = [...WORK[work](pass, step), ...others.map((name) => TRICKS[name](step))];
      const { say = '', fails, dies, minutes = 1 } = shop.apply(moves);
      if (dies) death.bring();
      clock.spend(minutes * 60_000);

      const ok = !fails && !signal.aborted && !death.hasCome;
      const isSound = ok && pass === 'plan-review' && before === everything() && !say.includes('Question');
      for (const { approves } of isSound ? moves : []) {
        if (approves && !moves.some(({ objects }) => objects === approves)) reviewed.add(textOf(files, approves));
      }
      return { ok, failure: { kind: 'crash', message: 'It broke.', fix: 'Mend it.' }, response: say, cost: 0 };
    }
    return { send, close: async () => {} };
  }

  const inputs = { idea: files[MASTER] === undefined ? IDEA : undefined, 'max-cycles': cycles };
  const report = await shop.runWith({ name: 'random', reportsCost: true, open }, inputs, { clock });
  return { report, sessions, died: death.hasCome };
}

test('1,000 sequences of random planners, reviewers and kills approve no text that a fresh review did not', async () => {
  const reasons = new Map();
  const property = fc.asyncProperty(world, async ({ isDrafted, runs }) => {
    restartMoves();
    const shop = project(isDrafted ? planTree() : {});
    const { files } = shop;
    const reviewed = new Set<string>();

    for (const run of runs) {
      const { report, sessions, died } = await playRun(shop, run, reviewed);
      expect(schemaProblems(validate, report)).toEqual([]);
      expect(report.cyclesUsed).toBeLessThanOrEqual(run.cycles);
      expect(sessions.length).toBeLessThanOrEqual(4 * report.cyclesUsed);
      if (!died) reasons.set(report.reason, (reasons.get(report.reason) ?? 0) + 1);

      if (!files[MASTER]) {
        expect(report.result).not.toBe('APPROVED');
        break;
      }

      for (const step of STEPS) {
        const isOpen = await shop.letsPlanThrough(step);
        if (report.result === 'APPROVED' && !died) expect(isOpen).toBe(true);
        if (!isOpen) continue;

        expect([...reviewed]).toContain(textOf(files, step));
        expect(textOf(files, step)).toContain('| A2 |');
      }
      if (report.result === 'APPROVED' && !died) expect(files).toMatchObject(CODE);
    }
  });
  await fc.assert(property, { numRuns: 1000 });

  // A loop that never approved would pass all of the above.
  expect(reasons.get('APPROVED')).toBeGreaterThan(200);
  expect([...reasons.keys()]).toEqual(
    expect.arrayContaining([
      'OVERSTEP',
      'NO_PROGRESS',
      'NO_EVIDENCE',
      'MAX_CYCLES',
      'REVIEW_BLOCKED',
      'TRACKER_UNREADABLE',
      'PASS_TIMEOUT',
    ]),
  );
});
