import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diskWorld } from './support/disk-world.js';
import { sequences } from './support/events.js';
import { memoryWorld } from './support/memory-world.js';
import { playSequence } from './support/play-sequence.js';

const COUNT = Number(process.env.EPICYCLE_REAL_SEQUENCES ?? 3);

/** A real process can be killed while it waits for an agent or for verify, but not between two of its writes. */
const samples = fc
  .sample(sequences, { numRuns: COUNT, unbiased: true })
  .map((events) => events.map((event) => ({ ...event, diesAtWrite: 0 })));

test.each(samples.map((events, index) => [index + 1, events]))(
  'random sequence %i holds on a real repository, and goes as it does in memory',
  async (_, events) => {
    const simulated = await playSequence(memoryWorld(), events);
    expect(await playSequence(diskWorld(), events), JSON.stringify(events)).toEqual(simulated);
  },
);
