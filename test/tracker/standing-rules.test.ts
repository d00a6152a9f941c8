import { expect, test } from 'vitest';
import { readLog } from '../../src/plan/logs/entries.js';
import { printOf } from '../../src/plan/standing/likeness.js';
import { standingOf } from '../../src/plan/standing/standing.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';
import { epicTree, reviewEntry, storyText } from '../support/tracker-fixtures.js';
import { gateTree } from './gate-of.js';

const ENTRIES = {
  yes: { at: '2026-03-02T10:00:00Z' },
  no: { at: '2026-03-03T10:00:00Z', decision: 'request_changes' },
  'yes again': { at: '2026-03-04T10:00:00Z' },
  'bare yes': { at: '2026-03-05T10:00:00Z', evidence: false },
};

function logOf(names) {
  const text = storyText({ 'Review Log': names.map((name) => reviewEntry(ENTRIES[name])).join('\n') });
  return readLog(parseStoryFile(text, 'story.md'), 'Review Log');
}

/** Each run left the entry `yes` in the log. */
const APPROVED = {
  id: 'a1',
  reason: 'APPROVED',
  approved: true,
  decisions: logOf(['yes']).map(printOf),
  changedSince: [],
};
const RUNS = {
  none: undefined,
  approved: APPROVED,
  changed: { ...APPROVED, changedSince: ['a.js'] },
  stopped: { ...APPROVED, approved: false },
  killed: { ...APPROVED, approved: false, decisions: null },
};

test.each([
  ['none', [], 'not-approved', 'not-approved'],
  ['none', ['yes'], 'log-only', 'not-approved'],
  ['none', ['bare yes'], 'not-approved', 'not-approved'],
  ['approved', ['yes'], 'approved', 'approved'],
  ['approved', ['yes', 'no'], 'not-approved', 'not-approved'],
  ['approved', ['yes', 'no', 'yes again'], 'approved', 'not-approved'],
  ['changed', ['yes'], 'changed-since', 'changed-since'],
  ['changed', ['yes', 'yes again'], 'log-only', 'changed-since'],
  ['stopped', ['yes'], 'not-approved', 'not-approved'],
  ['stopped', ['yes', 'bare yes'], 'not-approved', 'not-approved'],
  ['stopped', ['yes', 'yes again'], 'log-only', 'not-approved'],
  ['killed', ['yes', 'yes again'], 'not-approved', 'not-approved'],
])('with the run %s, the log %j gives %s, and %s if an overstep wrote to it', (run, names, plain, tampered) => {
  expect(standingOf(logOf(names), { run: RUNS[run] }).name).toBe(plain);
  expect(standingOf(logOf(names), { run: RUNS[run], tamperedBy: 'b2' }).name).toBe(tampered);
});

test.each(['TODO', 'IN PROGRESS', 'BLOCKED', 'DONE'])('no record is read for a story that is %s', async (status) => {
  const runs = () => Promise.reject(new Error('The records were read.'));
  expect((await gateTree(epicTree('shop', [{ status }]), '01', { runs })).result.standing).toBeNull();
});

test('an approved story whose pull request has changes requested is still to be converged', async () => {
  const options = { runs: async () => ({ run: APPROVED }), changesRequested: true };
  const { result } = await gateTree(epicTree('shop', [{ status: 'IN PR' }]), '01', options);
  expect(result).toMatchObject({ standing: 'approved', pass: 'resume', nextAction: 'epicycle converge shop 01' });
});
