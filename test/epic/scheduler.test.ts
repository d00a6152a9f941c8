// The scheduler, the driver and the purse, against crews that do anything in any order.
import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drive } from '../../src/epic/drive.js';
import { forecast } from '../../src/epic/schedule/forecast.js';
import { buildGraph } from '../../src/epic/schedule/graph.js';
import { Purse } from '../../src/epic/schedule/purse.js';
import { schedule } from '../../src/epic/schedule/scheduler.js';

const LIMITS = { parallel: 2, isBranchFailing: false, isHalted: false };
const storiesOf = (depends: Record<string, string[]>) =>
  Object.entries(depends).map(([key, on]) => ({ key, depends: on }));
const allQueued = (stories) => new Map(stories.map(({ key }) => [key, 'queued']));
const keysOf = (stories) => stories.map(({ key }) => key);

/** Any graph with no circle, listed in any order. */
const anyStories = fc
  .array(fc.array(fc.nat(), { maxLength: 3 }), { minLength: 1, maxLength: 12 })
  .map((all) => all.map((picks, n) => ({ key: `s${n}`, depends: n === 0 ? [] : picks.map((pick) => `s${pick % n}`) })))
  .chain((stories) => fc.shuffledSubarray(stories, { minLength: stories.length }));

test('the story with the longest chain behind it starts first, and ties keep their order', () => {
  const stories = storiesOf({ a: [], b: [], c: [], d: ['c'], e: ['d'], f: ['b'], g: ['b'] });
  const { start } = schedule(buildGraph(stories), allQueued(stories), { ...LIMITS, parallel: 3 });

  expect(keysOf(start)).toEqual(['c', 'b', 'a']);
});

test('after a halt, a story that has begun still goes on and lands', () => {
  const graph = buildGraph(storiesOf({ a: [], b: [], c: [] }));
  const stages = new Map(Object.entries({ a: 'queued', b: 'resuming', c: 'approved' }));

  expect(schedule(graph, stages, { ...LIMITS, parallel: 3, isHalted: true })).toMatchObject({
    start: [{ key: 'b' }],
    land: { key: 'c' },
  });
});

test('a dry run foretells what the scheduler does', () => {
  fc.assert(
    fc.property(
      anyStories,
      fc.integer({ min: 1, max: 4 }),
      fc.array(fc.constantFrom('done', 'skipped', 'queued')),
      (stories, parallel, first) => {
        const graph = buildGraph(stories);
        const stages = new Map(stories.map(({ key }, n) => [key, first[n * 3] ?? 'queued']));
        const foretold = forecast(graph, stages, parallel).map(keysOf);

        const rounds = [];
        for (;;) {
          const { start, isOver } = schedule(graph, stages, { ...LIMITS, parallel });
          if (isOver) break;
          rounds.push(keysOf(start));
          for (const { key } of start) stages.set(key, 'landed');
        }
        expect(foretold).toEqual(rounds);
      },
    ),
  );
});

/** What one call to a model may cost beyond a pass's share. */
const ONE_CALL = 0.25;

const anyEvent = fc.record({
  turns: fc.nat(4),
  outcome: fc.constantFrom('fine', 'fine', 'fine', 'fine', 'fine', 'ask', 'back', 'stuck', 'throw', 'halt', 'kill'),
  cost: fc.option(fc.double({ min: 0, max: 2, noNaN: true }), { nil: undefined }),
});

/** One run over `branch`, which outlasts it. It plays `events` while there are any, and then everything goes well. */
async function playRun({ stories, limits, maxCost, events, branch }) {
  const purse = new Purse(maxCost, limits.parallel);
  const positions = new Map(stories.map(({ key }) => [key, { stage: branch.includes(key) ? 'done' : 'queued' }]));
  const [atWork, landing, begun] = [new Set(), new Set(), new Set()];
  const faults = [];
  const check = (holds, fault) => holds || faults.push(fault);
  const landedBefore = branch.length;
  let isHalted = false;
  let kill: () => void;
  const killed = new Promise<void>((resolve) => {
    kill = resolve;
  });
  let isDead = false;

  async function next() {
    const event = events.shift() ?? { turns: 0, outcome: 'fine', cost: 0.1 };
    for (let turn = 0; turn < event.turns; turn++) await nextTurn();
    if (event.outcome === 'kill') isDead = true;
    if (isDead) await new Promise(kill);
    if (event.outcome === 'throw') throw new Error('It broke.');
    return event;
  }

  async function pass(key) {
    const places = limits.isBranchFailing && branch.length === landedBefore ? 1 : limits.parallel;
    check(atWork.add(key).size <= places, `too many agents with ${key}`);
    const reservation = await purse.reserve();
    let event = { outcome: 'halt', cost: 0 };
    try {
      if (reservation) event = await next();
      return event.outcome;
    } finally {
      reservation?.settle(event.cost && Math.min(event.cost, (reservation.share ?? event.cost) + ONE_CALL));
      atWork.delete(key);
    }
  }

  const crew = {
    async work({ key, depends }, stepAside) {
      check(
        depends.every((other) => branch.includes(other)),
        `${key} started early`,
      );
      check(!branch.includes(key), `${key} was worked on after it landed`);
      begun.add(key);

      let outcome = await pass(key);
      while (outcome === 'ask') {
        await stepAside(next);
        outcome = await pass(key);
      }
      const isStuck = outcome === 'stuck' || outcome === 'halt';
      return isStuck ? { stage: 'stuck', setback: { haltsEpic: outcome === 'halt' } } : { stage: 'approved' };
    },
    async land({ key }) {
      check(landing.add(key).size === 1, `${key} landed beside another`);
      const { outcome } = await next().finally(() => landing.delete(key));
      if (outcome === 'back') return { stage: 'resuming' };

      branch.push(key);
      return { stage: 'landed' };
    },
  };

  function onMove({ key }, { stage, setback }) {
    check(!(isHalted && stage === 'working' && !begun.has(key)), `${key} started after a halt`);
    isHalted ||= setback?.haltsEpic;
  }

  await Promise.race([
    killed,
    drive({ graph: buildGraph(stories), crew, positions, limits, halt: () => undefined, onMove }),
  ]);
  expect(faults).toEqual([]);
  if (maxCost) expect(purse.spent ?? 0).toBeLessThanOrEqual(maxCost + limits.parallel * ONE_CALL + 1e-6);

  const wasLeftReady = ({ key, depends }) =>
    positions.get(key).stage === 'queued' && depends.every((other) => branch.includes(other));
  if (!isDead && !isHalted) expect(stories.filter(wasLeftReady)).toEqual([]);
}

test('whatever happens, stories land once and in order, the limits hold, and running again finishes the epic', async () => {
  const anyLimits = fc.record({ parallel: fc.integer({ min: 1, max: 4 }), isBranchFailing: fc.boolean() });
  const anyBudget = fc.option(fc.constantFrom(0.5, 3, 10), { nil: undefined });

  await fc.assert(
    fc.asyncProperty(
      anyStories,
      anyLimits,
      anyBudget,
      fc.array(anyEvent, { maxLength: 40, size: 'max' }),
      async (stories, limits, maxCost, given) => {
        const [events, branch] = [[...given], []];
        while (events.length > 0 && branch.length < stories.length)
          await playRun({ stories, limits, maxCost, events, branch });
        await playRun({ stories, limits, maxCost: undefined, events: [], branch });

        expect(branch.toSorted()).toEqual(keysOf(stories).toSorted());
      },
    ),
    { numRuns: 400 },
  );
});
