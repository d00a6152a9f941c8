import { describe, expect, test } from 'vitest';
import { memoryMachine } from './support/memory-machine.js';
import { play, STORY } from './support/moves.mjs';
import { approve, ask, build, reject, shopTree } from './support/scenario.js';
import { manualClock, simulate } from './support/simulation.js';

const MINUTE = 60_000;
const MIDNIGHT = Date.parse('2026-03-01T00:00:00Z');

const fail = (kind: string, more = {}) => ({ kind, message: `It met ${kind}.`, fix: 'Mend it.', ...more });
const overloaded = { failure: fail('unavailable') };
const limitUntil = (minutes: number) => ({ failure: fail('usage-limit', { resetsAt: MIDNIGHT + minutes * MINUTE }) });

/** Plays one move for each turn, on a clock that jumps over every wait. A person makes `edit` during a wait. A move may have `failure`, `cost`, `tokens` and `ms`. */
async function night(
  moves: object[],
  inputs = {},
  { onWait = undefined, edit = {}, files = shopTree(), ...controls } = {},
) {
  const disk = { read: (path) => files[path], write: (path, text) => Object.assign(files, { [path]: text }) };
  const clock = { ...manualClock(), date: () => MIDNIGHT + clock.now() };
  const turns = [];
  const waits = [];

  const open = ({ pass }) => ({
    async send(prompt, options) {
      const { failure, tokens, usedModel, ms = 0, ...move } = moves[turns.length];
      const cost = 'cost' in move ? move.cost : 0;
      turns.push({ pass, prompt, at: clock.now(), ...options });
      play(move, disk);
      clock.spend(ms);

      if (options.signal.aborted) return { ok: false, failure: fail('aborted'), cost: undefined };
      return failure
        ? { ok: false, failure, cost, tokens, usedModel }
        : { ok: true, response: move.say ?? '', cost, tokens };
    },
    close: async () => {},
  });
  function onProgress(event) {
    if (!event.waitsUntil) return;
    waits.push(event);
    play(edit, disk);
    setImmediate(onWait ?? (() => clock.spend(Number.POSITIVE_INFINITY)));
  }

  const agent = { name: 'claude', reportsCost: true, reportsTokens: true, open };
  const report = await simulate({ files, inputs, agent, clock, onProgress, ...controls });
  return { report, turns, waits };
}

describe('a passing failure', () => {
  test.each(['unavailable', 'rate-limit', 'silence'])('%s is retried in the same cycle, and charged', async (kind) => {
    const { report, turns } = await night([
      build({ cost: 1 }),
      { failure: fail(kind), cost: 0.25 },
      approve({ cost: 1 }),
    ]);

    expect(turns.map(({ pass }) => pass)).toEqual(['claim', 'review', 'review']);
    expect(report).toMatchObject({ reason: 'APPROVED', cyclesUsed: 1, costUsd: 2.25 });
    expect(report.notes).toContain(`The review in cycle 1 was tried again after 3s, having met: It met ${kind}.`);
  });

  test('waits longer each time, and then stops with its kind', async () => {
    const { report, turns } = await night(Array(4).fill(overloaded));

    expect(turns.map(({ at }) => at)).toEqual([0, 3000, 15_000, 63_000]);
    expect(report).toMatchObject({ reason: 'AGENT_FAILED', failure: 'unavailable' });
  });

  test('in a claim that has begun the story goes on as a resume', async () => {
    const { report, turns } = await night([
      overloaded,
      build({ status: '🔄 IN PROGRESS', ...overloaded }),
      build(),
      approve(),
    ]);

    expect(turns.map(({ pass }) => pass)).toEqual(['claim', 'claim', 'resume', 'review']);
    expect(turns[2].prompt).toMatch(/^An earlier attempt at this pass was cut off.*\/epic-story-resume shop 01\s*$/s);
    expect(report).toMatchObject({ reason: 'APPROVED', cyclesUsed: 1 });
  });

  test("does not lose the operator's answer", async () => {
    const operator = { ask: async () => ({ answer: 'Use euros.' }) };
    const { turns } = await night([ask('Which currency?'), overloaded, build(), approve()], {}, { operator });

    expect(turns[2].prompt).toContain('It asked: Which currency?\nThe operator answered: Use euros.');
  });

  test('does not make an approval count when every attempt at the review fails', async () => {
    const { report } = await night([build(), approve(overloaded), overloaded], { retries: 1 });

    expect(report.reason).toBe('AGENT_FAILED');
  });

  test("does not make a failed attempt's approval count when the retry decides nothing", async () => {
    const { report, turns } = await night([build(), approve(overloaded), {}, {}]);

    expect(turns[2].prompt).toContain('An approval that it logged does not count');
    expect(report.reason).toBe('NO_PROGRESS');
    expect(report.notes.join()).toContain('left an approval in the Review Log. It does not count');
  });

  test.each([
    ['its own approval', approve(overloaded), approve(), 'APPROVED'],
    ["the failed attempt's evidence", approve(overloaded), approve({ evidence: false }), 'NO_EVIDENCE'],
    ["the failed attempt's objection", reject({ ...overloaded, status: undefined }), approve(), 'NO_PROGRESS'],
  ])('in a review is judged rightly, given %s', async (_, failed, retry, reason) => {
    const last = reason === 'NO_EVIDENCE' ? approve({ evidence: false }) : {};

    expect((await night([build(), failed, retry, last])).report.reason).toBe(reason);
  });

  test("does not hide a failed attempt's overstep", async () => {
    const { report } = await night([{ ...approve(), ...overloaded }, build()]);

    expect(report.reason).toBe('OVERSTEP');
  });
});

test.each(['auth', 'not-installed', 'denied-tools', 'crash'])('%s is not retried', async (kind) => {
  const { report, turns } = await night([{ failure: fail(kind) }]);

  expect(turns).toHaveLength(1);
  expect(report).toMatchObject({ reason: 'AGENT_FAILED', failure: kind });
});

test.each([
  [{ 'max-cost': 0.5 }, [{ failure: fail('cost-cap') }], '--max-cost 1'],
  [{ 'max-cost': 0.5 }, [build(), { failure: fail('cost-cap') }], '--max-cost 0.5'],
  [{ 'max-tokens': 50 }, [{ failure: fail('token-cap') }], '--max-tokens 100'],
  [{ 'idle-timeout': '45s', retries: 0 }, [{ failure: fail('silence') }], '--idle-timeout 1m30s --retries 0'],
  [{ retries: 0 }, [{ failure: fail('silence') }], '--idle-timeout 20m --retries 0'],
])(
  'the command that continues doubles a limit that the next run would stop at too (%#)',
  async (inputs, moves, flags) => {
    const { report } = await night(moves, inputs);
    expect(report.nextAction).toContain(`\`epicycle converge shop 01 ${flags}\``);
  },
);

describe('a retry', () => {
  test('gets only what is left of each budget', async () => {
    const moves = [{ ...overloaded, cost: 0.75, tokens: 300, ms: 20 * MINUTE }, build(), approve()];
    const { turns } = await night(moves, { 'max-cost': 1, 'max-tokens': 1000 });

    expect(turns[1]).toMatchObject({ maxCost: 0.25, maxTokens: 700, timeLeftMs: 10 * MINUTE });
  });

  test.each([
    ['cost', { cost: 1 }, { 'max-cost': 1 }, 'COST_BUDGET'],
    ['tokens', { tokens: 50 }, { 'max-tokens': 50 }, 'TOKEN_BUDGET'],
    ["run's time", {}, { timeout: '2s' }, 'AGENT_FAILED'],
    ['cost, for all that is known,', { cost: undefined, tokens: 50 }, { 'max-cost': 1 }, 'AGENT_FAILED'],
    ['tokens, for all that is known,', { usedModel: true }, { 'max-tokens': 50 }, 'AGENT_FAILED'],
  ])('does not start when the %s would be passed', async (_, spent, inputs, reason) => {
    const { report, turns } = await night([{ ...overloaded, ...spent }], inputs);

    expect(turns).toHaveLength(1);
    expect(report.reason).toBe(reason);
  });
});

test('the report counts tokens, and the attempts that gave no cost', async () => {
  const { report } = await night([{ ...overloaded, cost: undefined, tokens: 5 }, build({ tokens: 1000 }), approve()]);

  expect(report).toMatchObject({ reason: 'APPROVED', tokens: 1005, passesWithoutCost: 1 });
});

describe('a usage limit', () => {
  const waiting = { 'wait-for-limit': true };

  test('stops the run with its reset time', async () => {
    const { report } = await night([build(), limitUntil(90)]);

    expect(report).toMatchObject({ reason: 'USAGE_LIMIT', failure: 'usage-limit', resetsAt: '2026-03-01T01:30:00Z' });
    expect(report.nextAction).toContain('resets at 2026-03-01T01:30:00Z');
  });

  test("is waited out and shown, and takes nothing from the pass's time or its retries", async () => {
    const { report, turns, waits } = await night([build(), limitUntil(90), approve()], { ...waiting, retries: 0 });

    expect(waits).toMatchObject([{ text: 'waiting 1h30m1s for the usage limit to reset, until 2026-03-01T01:30:01Z' }]);
    expect(turns[2]).toMatchObject({ at: 90 * MINUTE + 1000, timeLeftMs: 30 * MINUTE });
    expect(report).toMatchObject({ reason: 'APPROVED', cyclesUsed: 1 });
  });

  test.each([
    ['ends after the timeout', limitUntil(181)],
    ['has no reset time', { failure: fail('usage-limit') }],
  ])('that %s stops the run at once', async (_, limit) => {
    const { report } = await night([limit], waiting);

    expect(report).toMatchObject({ reason: 'USAGE_LIMIT', durationMs: 0 });
    expect(report.nextAction).toContain('--wait-for-limit');
  });

  test('that outlasts its reset time is tried a few more times, and not for ever', async () => {
    const { report, turns } = await night(Array(6).fill(limitUntil(1)), waiting);

    expect(turns.map(({ at }) => at / 1000)).toEqual([0, 61, 63, 73, 123, 243]);
    expect(report.reason).toBe('USAGE_LIMIT');
  });

  describe("is no reason to blame a pass for a person's edits during the wait", () => {
    const README = { write: { 'README.md': 'Mine.\n' } };

    function editedNight(moves: object[], edit: object, inputs = {}, controls = {}) {
      return night(moves, { ...waiting, ...inputs }, { ...controls, edit });
    }

    test.each([
      ['a file during a review', [build(), limitUntil(90), approve()], README],
      ['the Acceptance', [limitUntil(90), build(), approve()], { replace: [[STORY, 'lowers', 'halves']] }],
      ["another story's row", [limitUntil(90), build(), approve()], { step: '02', status: '⛔ BLOCKED' }],
    ])('to %s', async (_, moves, edit) => {
      expect((await editedNight(moves, edit)).report.reason).toBe('APPROVED');
    });

    test('and the edited code is verified before it is approved', async () => {
      let verifies = 0;
      function verify() {
        verifies += 1;
        return 0;
      }
      const { report } = await editedNight(
        [build(), limitUntil(90), approve()],
        README,
        { verify: 'test' },
        { verify },
      );

      expect([report.reason, verifies]).toEqual(['APPROVED', 3]);
      expect(report.notes[0]).not.toContain('flaky');
    });

    test('and the work of the attempt before it is still progress', async () => {
      const { report } = await editedNight([build(), reject(), build(limitUntil(90)), {}, approve()], {});

      expect(report.reason).toBe('APPROVED');
    });

    test("and the person's approval is not the reviewer's", async () => {
      expect((await editedNight([build(), limitUntil(90), {}, {}], approve())).report.reason).toBe('NO_PROGRESS');
    });

    test('and a story that they block gets no further attempt', async () => {
      const { report, turns } = await editedNight([build(), limitUntil(90)], { status: '⛔ BLOCKED' });

      expect([report.reason, turns.length]).toEqual(['STORY_BLOCKED', 2]);
    });

    test('when they then interrupt the run', async () => {
      const controller = new AbortController();
      const controls = { signal: controller.signal, onWait: () => controller.abort('SIGINT') };

      expect((await editedNight([build(), limitUntil(90)], README, {}, controls)).report.reason).toBe('INTERRUPTED');
    });

    test('when they then kill the run', async () => {
      const files = shopTree();
      const machine = memoryMachine(files);
      await new Promise((onWait) => editedNight([build(), limitUntil(90)], README, {}, { files, machine, onWait }));

      expect((await night([approve()], {}, { files, machine })).report.reason).toBe('APPROVED');
    });
  });

  test('is not waited out by a pass that has overstepped', async () => {
    const { report, waits } = await night([build(), { write: { 'src/cart.js': '' }, ...limitUntil(90) }], waiting);

    expect([report.reason, waits]).toEqual(['OVERSTEP', []]);
  });

  test('can be interrupted while it is waited out', async () => {
    const controller = new AbortController();
    const controls = { signal: controller.signal, onWait: () => controller.abort('SIGINT') };
    const { report } = await night([limitUntil(90)], waiting, controls);

    expect(report).toMatchObject({ reason: 'INTERRUPTED', resetsAt: '2026-03-01T01:30:00Z' });
  });
});
