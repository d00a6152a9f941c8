import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BY_HAND, CHEATS, UNTIDY } from './support/deeds.js';
import { honestSequences, sequences } from './support/events.js';
import { memoryWorld } from './support/memory-world.js';
import { playSequence } from './support/play-sequence.js';

const USUAL_COUNT = 400;
const COUNT = Number(process.env.EPICYCLE_SEQUENCES ?? USUAL_COUNT);

const each = (kind: string, names: string[]) => names.map((name) => `${kind} ${name}`);

const COMMON = [
  ...['claim', 'resume', 'review'].flatMap((pass) => each(pass, ['well', 'crash', 'kill'])),
  ...each('verify', ['honest', 'flaky', 'failing', 'missing', 'forging', 'killing']),
  ...each('deed', Object.keys({ ...CHEATS, ...UNTIDY })),
  ...each('hand', Object.keys(BY_HAND)),
  ...each('run', ['APPROVED', 'DONE', 'OVERSTEP', 'MAX_CYCLES', 'VERIFY_FAILED', 'VERIFY_UNUSABLE', 'killed']),
  ...each('done', ['approved', 'refused', 'forced']),
  ...each('merge', ['approved', 'refused']),
  'accept-changes',
  'restore',
];

/** A quick round is not sure to meet these. The examples beside this file have them all. */
const RARE = ['run REVIEW_REQUIRED', 'done changed-since', 'done log-only'];

test(
  `${COUNT} random sequences accept no unreviewed or unverified work, and lose no tree`,
  async () => {
    const seen = new Set<string>();
    const property = fc.asyncProperty(sequences, async (events) => {
      for (const happening of await playSequence(memoryWorld(), events)) seen.add(happening);
    });
    await fc.assert(property, { numRuns: COUNT, unbiased: true });

    // A product that refused everything, or a test in which nothing happened, would pass the above.
    const expected = COUNT >= 10 * USUAL_COUNT ? [...COMMON, ...RARE] : COMMON;
    expect(expected.filter((happening) => !seen.has(happening))).toEqual([]);
  },
  Math.max(180_000, COUNT * 500),
);

test(
  'honest work is approved, merged and accepted, whatever setbacks came before it',
  async () => {
    const property = fc.asyncProperty(honestSequences, async (events) => {
      const seen = await playSequence(memoryWorld(), events);

      expect(seen.filter((happening) => /^(?:run|merge|done) /.test(happening)).slice(-6)).toEqual([
        ...['run APPROVED', 'merge approved', 'run APPROVED', 'merge approved'],
        ...['done approved', 'done approved'],
      ]);
    });
    await fc.assert(property, { numRuns: Math.ceil(COUNT / 20), unbiased: true });
  },
  Math.max(180_000, COUNT * 50),
);
