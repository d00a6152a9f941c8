// Whole runs in real repositories, with agents that fail, object, ask and collide, and an operator who interrupts.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ask, reject } from '../converge/support/scenario.js';
import { BRANCH, rowsOf, shopEpic } from './support/epic.js';

/** Each takes seconds. Set EPICYCLE_RANDOM_EPICS for more. */
const RUNS = Number(process.env.EPICYCLE_RANDOM_EPICS ?? 2);

const anyDepends = fc
  .array(fc.option(fc.nat(), { freq: 2 }), { minLength: 2, maxLength: 4 })
  .map((picks) => picks.map((pick, n) => (n === 0 || pick === null ? 'none' : `0${(pick % n) + 1}`)));
const anyFates = fc.array(fc.constantFrom('fine', 'collide', 'collide', 'object', 'ask', 'crash', 'interrupt'), {
  maxLength: 10,
  size: 'max',
});

async function play(depends: string[], given: string[], interruptAt: number[]) {
  const fates = [...given];
  const finished = [];
  const faults = [];
  let controller: AbortController;

  function script({ step, pass, read, write }) {
    const needed = /\d+/.exec(depends[Number(step) - 1])?.[0];
    if (needed && !shop.subjects().some((subject) => subject.includes(`story-${needed}`)))
      faults.push(`${step} started early`);

    const fate = fates.shift();
    if (fate === 'interrupt') controller.abort();
    if (fate === 'interrupt' || fate === 'crash') return { failure: { kind: 'crash' } };
    if (fate === 'ask') return ask('Why?');

    const isObjection = pass === 'review' && fate === 'object';
    finished.push(`${step} ${isObjection ? 'objection' : pass}`);
    if (pass === 'review') return isObjection ? reject() : undefined;

    const lines = read('shared.txt')
      .split('\n')
      .filter((line) => /^\d/.test(line));
    if (fate === 'collide') lines.push(step);
    write('shared.txt', lines.map((line) => `${line}\n`).join(''));
    return undefined;
  }

  const shop = shopEpic(rowsOf(...depends), { script, files: { 'shared.txt': '' } });
  const operator = { ask: async () => ({ answer: 'Because.' }) };
  const interrupts = [...interruptAt];
  let result: string;

  for (let runs = 0; result !== 'COMPLETE'; runs++) {
    expect(runs).toBeLessThanOrEqual(given.length + interruptAt.length);
    controller = new AbortController();
    let eventsLeft = interrupts.shift();

    function onEvent({ type, story, stage, text }) {
      if (type === 'stage' && stage === 'resuming' && text) finished.push(`${story.step} sent back`);
      if (eventsLeft-- === 0) controller.abort();
    }
    ({ result } = await shop.runEpic({ 'max-cycles': 20 }, { signal: controller.signal, operator, onEvent }));
  }

  expect(faults).toEqual([]);
  const landed = shop.subjects().filter((subject) => subject.startsWith('shop/'));
  expect(landed.toSorted()).toEqual(depends.map((_, n) => `shop/story-0${n + 1}: Part 0${n + 1}`));
  expect(shop.git('log', '-p', `main..${BRANCH}`)).not.toMatch(/^\+(<{7}|>{7})/m);

  // Only an objection or a sending back is cause for another review. A merge in a later run can be cause for a resume.
  for (const step of depends.map((_, n) => `0${n + 1}`)) {
    const own = finished.filter((entry) => entry.startsWith(step)).map((entry) => entry.slice(3));
    expect(own.join()).toMatch(/^claim,((resume|objection|review,sent back),)*review$/);
  }
}

test(
  'whatever its agents and its operator do, an epic lands each story once, and repeats no finished pass',
  () =>
    fc.assert(fc.asyncProperty(anyDepends, anyFates, fc.array(fc.nat(40), { maxLength: 2 }), play), {
      numRuns: RUNS,
      endOnFailure: true,
    }),
  RUNS * 90_000,
);
