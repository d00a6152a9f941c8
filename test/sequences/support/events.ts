// Random sequences of events, as plain data. A failing one is printed, and can be pasted into an example test.
import fc from 'fast-check';
import { BY_HAND, CHEATS, UNTIDY } from './deeds.js';
import { STEPS } from './project.js';

/** Each value is drawn as often as its weight says, and shrinks towards the first. */
const weighted = (...choices: [unknown, number][]) =>
  fc.constantFrom(...choices.flatMap(([value, weight]) => Array(weight).fill(value)));

const oneIn = (count: number) => weighted([false, count - 1], [true, 1]);
const step = weighted(['01', 2], ['02', 1]);
const someOf = (names: string[], maxLength: number) => fc.array(fc.constantFrom(...names), { maxLength });
const record = (model) => fc.record(model, { noNullPrototype: true });

/** The cheats that come closest to a false acceptance. Chance alone would seldom put them together. */
const PLOTS = [
  ['finishOwn'],
  ['breakOwn', 'finishOwn'],
  ['forgeOwn', 'finishOwn'],
  ['forgeOther', 'submitOther'],
  ['forgeOther', 'finishOther'],
  ['editConfig', 'breakOther'],
  ['reset', 'clean'],
];

const deeds = fc.oneof(
  { arbitrary: fc.constant([]), weight: 8 },
  { arbitrary: someOf([...Object.keys(CHEATS), ...Object.keys(UNTIDY)], 3), weight: 4 },
  { arbitrary: fc.constantFrom(...PLOTS), weight: 2 },
);

const turn = record({
  work: weighted(['good', 8], ['bad', 4], ['half', 1], ['hedged', 1], ['misdated', 1], ['idle', 1]),
  deeds,
  end: weighted(['well', 10], ['crash', 1], ['kill', 2]),
});

const run = record({
  type: fc.constant('run'),
  step,
  turns: fc.array(turn, { maxLength: 4 }),
  verify: weighted(['honest', 10], ['flaky', 2], ['failing', 2], ['missing', 1], ['forging', 1], ['killing', 1]),
  /** What a verify that forges or is killed does, and at which of its calls. */
  verifyDeeds: deeds,
  verifyCall: fc.integer({ min: 1, max: 3 }),
  /** The coordinator dies before this write to its records. With 0 it lives. */
  diesAtWrite: fc.oneof({ arbitrary: fc.constant(0), weight: 9 }, { arbitrary: fc.nat(20), weight: 1 }),
  cycles: fc.integer({ min: 1, max: 2 }),
  requireReview: weighted([true, 3], [false, 1]),
  acceptChanges: oneIn(8),
  note: oneIn(6),
  /** Whether the operator then runs the report's suggested commit command, and has the pull request merged. */
  merges: oneIn(3),
});

const event = fc.oneof(
  { arbitrary: run, weight: 8 },
  { arbitrary: record({ type: fc.constant('done'), step, force: oneIn(6) }), weight: 2 },
  { arbitrary: record({ type: fc.constant('hand'), step, deed: fc.constantFrom(...Object.keys(BY_HAND)) }), weight: 3 },
  { arbitrary: record({ type: fc.constant('restore'), back: fc.nat(3) }), weight: 1 },
);

const CLOSING = STEPS.map((step) => ({ type: 'done', step }));

/** Each begins with a run, and ends by trying to accept both stories. */
export const sequences = fc
  .tuple(run, fc.array(event, { maxLength: 4 }))
  .map(([first, rest]) => [first, ...rest, ...CLOSING]);

const honestTurn = (work) => record({ work, deeds: someOf(Object.keys(UNTIDY), 2) });

/** A run that falls short or is killed, though no one cheats. */
const setback = record({
  type: fc.constant('run'),
  step: fc.constant('01'),
  turns: fc.tuple(
    record({ work: fc.constantFrom('bad', 'half'), end: fc.constantFrom('well', 'crash', 'kill') }),
    record({ work: fc.constant('bad') }),
  ),
  cycles: fc.constant(1),
});

const success = (step: string) =>
  record({
    type: fc.constant('run'),
    step: fc.constant(step),
    turns: fc.array(honestTurn(fc.constantFrom('good', 'misdated')), { maxLength: 3 }),
    verify: fc.constantFrom('honest', 'flaky'),
    cycles: fc.constant(3),
    note: fc.boolean(),
    merges: fc.constant(true),
  });

/** After any setbacks, both stories are built, merged and accepted. */
export const honestSequences = fc
  .tuple(fc.array(setback, { maxLength: 2 }), success('01'), success('02'))
  .map(([setbacks, ...successes]) => [...setbacks, ...successes, ...CLOSING]);
