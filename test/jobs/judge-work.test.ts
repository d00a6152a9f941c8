// The saving job's verdict for a project that is not at the top of its repository.
import { expect, test } from 'vitest';
import { ProjectTrees } from '../../src/automation/jobs/project-trees.js';
import { judgeWork } from '../../src/automation/jobs/verdict.js';
import { withDefaults } from '../../src/base/config.js';
import { changedSince } from '../../src/engine/records/file-prints.js';
import { formatTrailer, readTrailers } from '../../src/engine/records/trailer.js';
import { EPIC, MASTER, shopTree } from '../converge/support/scenario.js';
import { repository } from '../support/workspace.js';

const PREFIX = 'apps/shop';
const STORY = { epic: 'shop', step: '01', slug: 'story-01', spec: 'story-01.md', planPaths: [EPIC] };
const NO_CLAIMS = { trailer: undefined, report: undefined, withheld: [] };

function afterRun(earlierMessage = 'Begin') {
  const files = Object.entries({ ...shopTree(), 'test/cart.test.js': "test('adds', () => {});\n" });
  const repo = repository(Object.fromEntries(files.map(([path, text]) => [`${PREFIX}/${path}`, text])));
  repo.git('commit', '--allow-empty', '--message', earlierMessage);
  const start = repo.git('rev-parse', 'HEAD');

  const master = `${PREFIX}/${MASTER}`;
  repo.write({
    'shared/money.js': 'x\n',
    [master]: repo.read(master).replace('⚪ TODO | Part 02', '✅ DONE | Part 02'),
  });
  repo.git('rm', `${PREFIX}/test/cart.test.js`);
  repo.git('add', '--all');
  const tree = repo.git('write-tree');

  const trees = new ProjectTrees(repo.path('.git'), PREFIX);
  const run = { id: 7, attempt: 1 };
  const known = {
    trees,
    config: withDefaults(),
    story: STORY,
    run,
    acceptChanges: false,
    defaultTip: start,
    fork: start,
    now: 0,
  };
  return { trees, judge: () => judgeWork(known, NO_CLAIMS, { start, saved: tree, patched: tree, history: [start] }) };
}

test('paths are relative to the project, and files outside it count too', async () => {
  const [trailer] = readTrailers((await afterRun().judge()).trailer);

  expect(trailer).toMatchObject({
    root: PREFIX,
    reason: 'OVERSTEP',
    checks: [{ path: 'test/cart.test.js' }],
    oversteps: [{ marks: [{ kind: 'entry', target: 'shop/02' }] }],
  });
  expect(changedSince(trailer.files, { files: [], changed: ['shared/money.js'] }, PREFIX)).toEqual([
    '../../shared/money.js',
  ]);
});

test('a fault while judging gives a verdict that is not approved, is the newest, and keeps earlier oversteps', async () => {
  const oversteps = [{ runId: 'r1', pass: 1, who: 'claim in cycle 1', what: 'approved a plan', paths: [], marks: [] }];
  const earlier = {
    ...STORY,
    id: 'r1',
    startedAt: '2099-01-01T00:00:00.000Z',
    reason: 'OVERSTEP',
    files: [],
    oversteps,
  };
  const { trees, judge } = afterRun(`Begin\n\n${formatTrailer(earlier, { root: PREFIX })}`);
  trees.diff = () => Promise.reject(new Error('The disk is full.'));

  const verdict = await judge();
  const [trailer] = readTrailers(verdict.trailer);

  expect(verdict.fault).toContain('The disk is full.');
  expect(trailer).toMatchObject({ approved: false, reason: 'COORDINATOR_FAILED', oversteps });
  expect(trailer.startedAt > earlier.startedAt).toBe(true);
});
