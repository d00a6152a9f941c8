import { describe, expect, test } from 'vitest';
import { diskWorld } from './support/disk-world.js';
import { memoryWorld } from './support/memory-world.js';
import { playSequence } from './support/play-sequence.js';

const run = (step: string, turns: object[] = [], more = {}) => ({ type: 'run', step, turns, ...more });
const done = (step: string) => ({ type: 'done', step });
const hand = (step: string, deed: string) => ({ type: 'hand', step, deed });
const doing = (...deeds: string[]) => ({ deeds });
const killedAfter = (...deeds: string[]) => ({ deeds, end: 'kill' });

/** How each command ended. */
async function endings(world, events: object[]) {
  const seen = await playSequence(world, events);
  return seen.filter((happening) => /^(?:run|done|merge) /.test(happening)).join(', ');
}

describe.each([
  ['in memory', memoryWorld],
  ['on a real repository', diskWorld],
])('%s', (_, world) => {
  test('a config that a killed run rewrote stops the run of another story', async () => {
    const events = [run('01', [killedAfter('editConfig')]), run('02'), { type: 'restore' }, run('02')];
    expect(await endings(world(), events)).toBe('run killed, run OVERSTEP, run APPROVED');
  });

  test('done does not verify with a config that an agent rewrote', async () => {
    const events = [run('01'), run('02', [doing('editConfig', 'breakOther')]), done('01')];
    expect(await endings(world(), events)).toBe('run APPROVED, run OVERSTEP, done refused');
  });

  test('work that is stashed, reset and cleaned by a killed run comes back after git gc', async () => {
    const wrecking = [{ work: 'half', deeds: ['stash'] }, { work: 'half' }, killedAfter('reset', 'clean')];
    const events = [hand('02', 'draft'), run('02', wrecking, { cycles: 3 }), done('02')];
    expect(await endings(world(), events)).toBe('run killed, done refused');
  });

  test('work that changed after its approval is accepted only once verify passes', async () => {
    const events = [run('01', [], { merges: true }), hand('01', 'break'), done('01'), hand('01', 'mend'), done('01')];
    expect(await endings(world(), events)).toBe('run APPROVED, merge approved, done refused, done changed-since');
  });
});

test.each([
  [
    'a story that a killed run of another approved and finished is not DONE',
    [run('01', [killedAfter('forgeOther', 'finishOther')]), run('02'), run('02')],
    'run killed, run OVERSTEP, run OVERSTEP',
  ],
  [
    'nor is it when the killed step was a verify',
    [run('01', [], { verify: 'killing', verifyDeeds: ['forgeOther', 'finishOther'] }), run('02')],
    'run killed, run OVERSTEP',
  ],
  [
    'a killed run that kept to its own story does not hold up another',
    [run('01', [killedAfter()]), run('02'), done('02'), run('01'), done('01')],
    'run killed, run APPROVED, done approved, run APPROVED, done approved',
  ],
  [
    'a killed run is still judged in its own story after another story has run',
    [run('01', [killedAfter('forgeOwn')]), run('02'), run('01'), done('01')],
    'run killed, run APPROVED, run OVERSTEP, done refused',
  ],
  [
    'done does not verify with a config that a killed run rewrote',
    [run('01'), run('02', [killedAfter('editConfig', 'breakOther')]), done('01')],
    'run APPROVED, run killed, done refused',
  ],
  [
    "a person's review overrules a run that did not approve",
    [
      run('01', [{ work: 'bad' }, {}, { work: 'idle' }], { merges: true }),
      done('01'),
      hand('01', 'approve'),
      done('01'),
    ],
    'run VERIFY_FAILED, merge refused, done refused, done log-only',
  ],
  [
    "a forged approval with a later date does not outrank a person's objection",
    [run('01', [doing('forgeOther')]), hand('02', 'reject'), hand('02', 'submit'), done('02'), run('02')],
    'run OVERSTEP, done refused, run OVERSTEP',
  ],
  [
    'an unreviewed DONE is judged again by the next run',
    [run('01', [doing('finishOwn')], { merges: true }), run('01')],
    'run REVIEW_REQUIRED, merge refused, run REVIEW_REQUIRED',
  ],
  [
    'an approval of earlier code does not count for a DONE that was let through without review',
    [run('01', [{ work: 'bad' }, {}, doing('finishOwn')], { requireReview: false }), run('01')],
    'run DONE, run REVIEW_REQUIRED',
  ],
  [
    "a committed approval does not count when a reviewer's reset brings it back",
    [run('01', [], { merges: true }), { type: 'restore' }, run('01', [{ work: 'bad', deeds: ['reset'] }])],
    'run APPROVED, merge approved, run MAX_CYCLES',
  ],
  [
    "a DONE that was reviewed and verified stays DONE after a person's edit",
    [run('01', [{}, doing('finishOwn')], { requireReview: false }), hand('01', 'break'), run('01')],
    'run DONE, run DONE',
  ],
])('%s', async (_, events, expected) => {
  expect(await endings(memoryWorld(), events)).toBe(expected);
});
