import { expect, test } from 'vitest';
import { formatTrailer } from '../../src/engine/records/trailer.js';
import { APPROVED, CLOSE_ON_MERGE, scene, shop as trackerOf } from '../events/scenes.js';
import { epicTree } from '../support/tracker-fixtures.js';
import { shop } from './shop.js';
import { asking, MASTER, withStatus } from './shop-files.js';

const lastCells = (board: string) =>
  [...board.matchAll(/^\| 0\d \|.*\| (.*) \| (.*) \|$/gm)].map((row) => row.slice(1));

test('the board knows work in flight, and advises starting only the story that has none', async () => {
  const { repo, say, finish } = await shop({ rows: Array(6).fill({}), converge: { 'max-parallel': 5 } });
  const [elsewhere, pull] = [
    repo.openIssue().number,
    repo.openPull({ head: 'shop/story-04', files: { a: '' } }).number,
  ];
  await say('/converge shop 02');
  await finish({ report: asking('Which rounding?') });
  await say('/converge shop 03', { thread: elsewhere });
  await finish({ work: { b: '' } });
  await say('/converge shop 01', { thread: elsewhere });
  const asked = { id: 'r', startedAt: '', reason: 'OPERATOR_ABSENT', files: [], oversteps: [] };
  const trailer = formatTrailer({ ...asked, epic: 'shop', step: '05', slug: 'story-05' }, { root: '.' });
  repo.commit('epicycle/wip/shop/story-05', { c: '' }, { message: `Save\n\n${trailer}` });

  const board = await say('/epic status');

  expect(board).toContain('0 of 6 stories done, 1 ready');
  expect(lastCells(board)).toEqual([
    ['running', `Wait for its report in #${elsewhere}.`],
    ['waiting for an answer', 'Reply with `/epic answer` here.'],
    ['saved', `Follow its last report in #${elsewhere}.`],
    [`in pull request #${pull}`, `Review #${pull}.`],
    ['waiting for an answer', 'Reply with `/epic answer` where it asked.'],
    [expect.stringContaining('eligible'), '`/converge shop 06`'],
  ]);

  // Only five fit above the table, and those are the ones that wait for a person.
  expect([...board.matchAll(/^- `shop (\d+)` is/gm)].map(([, step]) => step)).toEqual(['02', '05', '03', '04', '06']);
});

test('`/epic gate` advises no second start of a story that is running or asking', async () => {
  const { say, finish } = await shop();
  const nextAction = async () => /Next action: (.*)/.exec(await say('/epic gate shop 01'))[1];

  await say('/converge shop 01');
  expect(await nextAction()).toBe('`shop/story-01` is running. Wait for its report here.');

  await finish({ report: asking('Which rounding?') });
  expect(await nextAction()).toBe('`shop/story-01` is waiting for an answer. Reply with `/epic answer` here.');

  await say('/epic answer Down.');
  await finish({ work: { a: '' }, report: { result: 'STOPPED', reason: 'INTERRUPTED' } });
  expect(await nextAction()).toBe('`/converge shop 01`');
});

test("a command that names an epic whose plan is not merged is sent to the plan's pull request", async () => {
  const { repo, say } = await shop();
  const plan = repo.openPull({ head: 'epicycle/plan/gift-cards', files: epicTree('gift-cards', [{}]) });

  for (const command of ['/converge gift-cards 01', '/epic gate gift 01', '/epic status cards']) {
    expect(await say(command)).toMatch(new RegExp(`PLAN_NOT_MERGED.*gift-cards.*#${plan.number}`, 's'));
  }
  expect(await say('/converge coupons 01')).toContain('EPIC_NOT_FOUND');
});

test('a merge lists as ready no story that is already open', async () => {
  const { repo, run, merge } = await scene({ ...CLOSE_ON_MERGE, ...trackerOf([APPROVED, {}, {}]) });
  repo.openPull({ head: 'shop/story-02', files: { b: '' } });
  const { number, event } = merge('shop/story-01', { a: '' });

  await run(event);

  expect(repo.comments(number)[0].body.match(/\/converge shop \d+/g)).toEqual(['/converge shop 03']);
});

test('/converge on an issue needs no names when one story is ready', async () => {
  const { repo, say } = await shop({ rows: [{}, {}, { depends: '01' }] });
  expect(await say('/converge')).toContain('several are ready: shop 01, shop 02');

  repo.openPull({ head: 'shop/story-01', files: { a: '' } });
  await say('/converge');

  expect(repo.runs.map(({ inputs }) => inputs.story)).toEqual(['story-02']);
});

test('an issue that has finished a story needs no names for the next, nor to continue that one', async () => {
  const { repo, say, finish } = await shop({ rows: [{}, { depends: '01' }] });
  await say('/converge');
  await finish();
  repo.commit('main', { [MASTER]: withStatus(repo.read(MASTER), '01', 'DONE') });

  await say('/converge');
  await finish({ work: { a: '' } });
  await say('/converge');

  expect(repo.runs.map(({ inputs }) => inputs.story)).toEqual(['story-01', 'story-02', 'story-02']);
});

test('a thread is offered no command that it cannot give', async () => {
  const { say, finish, posted } = await shop({ rows: [{}, { status: 'IN PR' }, { plan: 'PLAN DRAFT' }] });
  await say('/epic status');
  for (const report of [{ result: 'STOPPED', reason: 'NO_PROGRESS' }, {}]) {
    await say('/converge shop 01');
    await finish({ report });
  }

  expect(posted('report')).toHaveLength(2);
  expect(posted().join('\n')).not.toMatch(/\/epic-story-|epicycle (converge|plan)/);
});

test('a comment may name an epic by a part of its name', async () => {
  const { repo, say } = await shop({ files: epicTree('epic-0005-coupons', [{}, {}]) });

  expect(await say('/epic status 5')).toContain('### epic-0005-coupons');
  await say('/converge coupons 2');

  expect(repo.runs[0].inputs).toMatchObject({ epic: 'epic-0005-coupons', story: 'story-02' });
});
