import { describe, expect, test } from 'vitest';
import { editsForMarks, waitingMarks } from '../../src/automation/events/pending-done.js';
import { filesAt } from '../../src/automation/events/remote-project.js';
import { withEdits } from '../../src/base/files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { gateStory } from '../../src/plan/gate/gate.js';
import { TRACKERS_DIR } from '../support/tracker-fixtures.js';
import { APPROVED, CLOSE_ON_MERGE, epic, INDEX, MASTER, openEpic, scene, shop, summaryPath, writes } from './scenes.js';

const UPDATES = 'epicycle/updates';
const RETRO_SEED = 'epicycle/retro-seed';
const indexed = (repo, ref?) => repo.read(INDEX, ref).match(/EPIC-\d+/g);
const statuses = (repo, ref?) => repo.read(MASTER, ref).match(/DONE|IN REVIEW|TODO/g);
const pullsFrom = (repo, branch) => repo.pulls.filter(({ head }) => head === branch);
const ROWS = [APPROVED, APPROVED, { depends: '01' }];

async function protectedScene(files = {}) {
  const staged = await scene({ ...CLOSE_ON_MERGE, ...shop(ROWS), ...files });
  staged.repo.protectedBranches.add('main');
  const mergeStory = (step) => staged.merge(`shop/story-${step}`, { [`${step}.js`]: '' });
  const gateOfThird = async () => {
    const project = { github: staged.github };
    const onMain = filesAt(project, staged.repo.tip('main'));
    const files = withEdits(onMain, await editsForMarks(onMain, await waitingMarks(project, 'main')));
    return (await gateStory(openPlans(files, { 'trackers-dir': TRACKERS_DIR }), { epic: 'shop', story: '03' })).result
      .decision;
  };
  return { ...staged, mergeStory, gateOfThird };
}

describe('a protected branch', () => {
  test('gets one pull request, which gathers later merges and stays free of conflicts', async () => {
    const { repo, run, merge, mergeStory } = await protectedScene();
    const first = mergeStory('01');
    const { outputs } = await run(first.event);
    const [pull] = pullsFrom(repo, UPDATES);
    expect(outputs['pull-request-url']).toBe(`${repo.url}/pull/${pull.number}`);
    expect(repo.comments(first.number)[0].body).toMatch(/wait in .*pull\/\d+.*checks wait until/);
    expect(writes((await run(first.event)).calls)).toEqual(['POST /graphql createCommitOnBranch']);

    const head = repo.tip(UPDATES);
    const reworded = shop([APPROVED, { ...APPROVED, deliverable: 'Next door' }, { depends: '01' }]);
    await run(merge('shop/story-02', { ...reworded, ...epic(1) }).event);
    expect(pullsFrom(repo, UPDATES)).toMatchObject([{ body: expect.stringMatching(/shop 01[\s\S]*shop 02/) }]);
    expect(repo.git.commit(repo.tip(UPDATES)).parents).toContain(head);
    expect(statuses(repo)).toEqual(['IN REVIEW', 'IN REVIEW', 'TODO']);

    repo.mergePull(pull.number);
    expect([statuses(repo), indexed(repo)]).toEqual([['DONE', 'DONE', 'TODO'], ['EPIC-0001']]);
    expect(repo.read(MASTER)).toContain('Next door');
  });

  test.each(['this', 'the first'])('keeps what a person added to a body that %s release wrote', async (release) => {
    const { repo, run, mergeStory } = await protectedScene();
    await run(mergeStory('01').event);
    const [pull] = pullsFrom(repo, UPDATES);
    if (release === 'the first') pull.body = pull.body.replace(/<!--.*?-->/g, '').trim();
    pull.body += '\n\nHold this until Monday.\n\n- `npm run release` first';

    await run(mergeStory('02').event);

    expect(pull.body).toContain('Hold this until Monday.\n\n- `npm run release` first');
    expect(pull.body.match(/These changes wait|shop 0\d/g)).toEqual(['These changes wait', 'shop 01', 'shop 02']);
  });

  test('counts a story that is DONE in that pull request as DONE, until it is declined', async () => {
    const { repo, run, mergeStory, gateOfThird } = await protectedScene();
    expect(await gateOfThird()).toBe('rejected');
    await run(mergeStory('01').event);
    expect(await gateOfThird()).toBe('eligible');
    const [pull] = pullsFrom(repo, UPDATES);
    repo.headOf(pull);
    pull.state = 'closed';
    expect(await gateOfThird()).toBe('rejected');
  });

  test('after a squash merge starts afresh, and does not close a reopened story again', async () => {
    const { repo, run, mergeStory } = await protectedScene();
    await run(mergeStory('01').event);
    repo.mergePull(pullsFrom(repo, UPDATES)[0].number, { squash: true });
    repo.commit('main', shop(ROWS));
    await run(mergeStory('02').event);
    repo.mergePull(pullsFrom(repo, UPDATES)[1].number);
    expect(statuses(repo)).toEqual(['IN REVIEW', 'DONE', 'TODO']);
  });

  test('after a rebase and merge, its next pull request has only the new commit, and can be rebased too', async () => {
    const { repo, run, merge, mergeStory } = await protectedScene();
    await run(mergeStory('01').event);
    repo.mergePull(pullsFrom(repo, UPDATES)[0].number, { rebase: true });
    merge('reword', { [MASTER]: repo.read(MASTER).replace('Part 01', 'Reworded') });

    await run(mergeStory('02').event);

    expect(repo.git.commitsBetween(repo.tip(), repo.tip(UPDATES))).toHaveLength(1);
    repo.mergePull(pullsFrom(repo, UPDATES)[1].number, { rebase: true });
    expect(statuses(repo)).toEqual(['DONE', 'DONE', 'TODO']);
  });

  test.each([
    ['two runs race to start it again', true],
    ['force pushes are forbidden', false],
  ])('loses no mark after a squash when %s', async (_, allowsForcePushes) => {
    const { fake, repo, run, mergeStory } = await protectedScene(shop([APPROVED, APPROVED, APPROVED, {}]));
    await run(mergeStory('01').event);
    repo.mergePull(pullsFrom(repo, UPDATES)[0].number, { squash: true });
    repo.allowsForcePushes = allowsForcePushes;
    const [second, third] = ['02', '03'].map((step) => mergeStory(step).event);

    fake.before(/updateRefs/, () => run(third));
    await run(second);

    expect(statuses(repo, UPDATES)).toEqual(['DONE', 'DONE', 'DONE', 'TODO']);
  });

  test('loses no mark when two runs race to start the branch, or to add to it', async () => {
    const { fake, repo, run, mergeStory } = await protectedScene({
      ...openEpic(7),
      ...shop([APPROVED, APPROVED, APPROVED, APPROVED]),
    });
    const [a, b, c, d] = ['01', '02', '03', '04'].map((step) => mergeStory(step).event);
    fake.before(/POST .*git\/refs/, () => run(b));
    expect((await run(a)).exitCode).toBe(0);
    fake.before(/GET .*compare/, () => run(d));
    expect((await run(c)).exitCode).toBe(0);
    expect(statuses(repo, UPDATES)).toEqual(['DONE', 'DONE', 'DONE', 'DONE']);
    expect(pullsFrom(repo, UPDATES)).toHaveLength(1);
  });

  test('does not undo a change to the tracker that another run brought in meanwhile', async () => {
    const { fake, repo, run, merge, mergeStory } = await protectedScene();
    const { event } = mergeStory('01');
    const reworded = shop([APPROVED, { ...APPROVED, deliverable: 'Newer' }, { depends: '01' }]);
    fake.before(/GET .*heads\/epicycle/, () => run(merge('shop/story-02', reworded).event));
    await run(event, { commit: 'pull-request' });
    repo.mergePull(pullsFrom(repo, UPDATES)[0].number);
    expect([statuses(repo), repo.read(MASTER)]).toEqual([['DONE', 'DONE', 'TODO'], expect.stringContaining('Newer')]);
  });

  test('keeps the summary of an epic that only its branch closed, when the index moves on', async () => {
    const { repo, run, merge } = await protectedScene(openEpic(1));
    await run(merge('epic/0001', { 'a.js': '' }).event);
    await run(merge('other', { ...epic(2), [INDEX]: '# Ours\nschemaVersion: "1.0"\nentries: []\n' }).event);
    repo.mergePull(pullsFrom(repo, UPDATES)[0].number);
    expect(indexed(repo)).toEqual(['EPIC-0001', 'EPIC-0002']);
    expect([repo.read(INDEX), repo.read(summaryPath(1))]).toEqual([
      expect.stringContaining('# Ours'),
      expect.any(String),
    ]);
  });

  test('where pull requests are forbidden names the setting and links the branch, and loses nothing', async () => {
    const { repo, run, mergeStory, gateOfThird } = await protectedScene();
    repo.actionsMayOpenPulls = false;
    const { number, event } = mergeStory('01');
    const { exitCode, outputs, commands } = await run(event);
    expect([exitCode, outputs.result]).toEqual([74, 'PULL_REQUESTS_FORBIDDEN']);
    for (const text of [commands[0].message, repo.comments(number)[0].body]) {
      expect(text).toContain('Allow GitHub Actions to create and approve pull requests');
      expect(text).toContain(`${repo.url}/compare/main...${UPDATES}`);
    }
    expect(await gateOfThird()).toBe('eligible');

    repo.actionsMayOpenPulls = true;
    await run(mergeStory('02').event);
    expect([pullsFrom(repo, UPDATES).length, statuses(repo, UPDATES)]).toEqual([1, ['DONE', 'DONE', 'TODO']]);
  });

  test("is committed to directly by an App's token that may bypass the rule", async () => {
    const { repo, run, mergeStory } = await protectedScene();
    await run(mergeStory('01').event, { token: repo.token('write-all', { login: 'shop-app[bot]', bypass: true }) });
    expect([statuses(repo)[0], repo.tip(UPDATES)]).toEqual(['DONE', undefined]);
  });
});

describe('the schedule', () => {
  const legacy = (number) => epic(number, { decision: null });

  test("opens one pull request, and updates it without undoing a person's edit", async () => {
    const { repo, run } = await scene({ ...legacy(1), ...legacy(2), ...openEpic(9) });
    const start = repo.tip();
    await run(repo.events.schedule());
    expect([repo.tip(), indexed(repo, RETRO_SEED)]).toEqual([start, ['EPIC-0001', 'EPIC-0002']]);
    const rerun = await run(repo.events.schedule());
    expect([rerun.outputs.changed, writes(rerun.calls)]).toEqual(['false', []]);

    const refined = `${repo.read(summaryPath(1), RETRO_SEED)}\n<!-- manually-refined: added a reason -->\n`;
    repo.commit(RETRO_SEED, { [summaryPath(1)]: refined });
    repo.commit('main', legacy(3));
    await run(repo.events.schedule());
    expect(repo.pulls).toMatchObject([{ head: RETRO_SEED, body: expect.stringContaining(summaryPath(3)) }]);
    repo.mergePull(repo.pulls[0].number);
    expect([repo.read(summaryPath(1)), indexed(repo)]).toEqual([refined, ['EPIC-0001', 'EPIC-0002', 'EPIC-0003']]);
    expect(writes((await run(repo.events.schedule())).calls)).toEqual([]);
  });

  test.each([
    ['closes its pull request once the base has all of it', 'closed'],
    ['keeps it open when a commit joins it at that moment', 'open'],
  ])('%s', async (_, state) => {
    const { fake, repo, run } = await scene(legacy(1));
    await run(repo.events.schedule());
    repo.commit('main', Object.fromEntries([INDEX, summaryPath(1)].map((path) => [path, repo.read(path, RETRO_SEED)])));
    if (state === 'open') fake.before(/PATCH .*pulls/, () => repo.commit(RETRO_SEED, { 'late.md': '' }));
    await run(repo.events.schedule());
    expect(repo.pulls).toMatchObject([{ state }]);
  });

  test('proposes the good epics and fails for one that cannot be read', async () => {
    const { repo, run } = await scene({
      ...legacy(1),
      'ai/epics/epic-0002/epic-0002.md': Buffer.from([0x23, 0xff, 0xc0]),
    });
    const { exitCode, commands } = await run(repo.events.schedule());
    expect([exitCode, indexed(repo, RETRO_SEED)]).toEqual([1, ['EPIC-0001']]);
    expect(commands).toMatchObject([{ name: 'error', file: 'ai/epics/epic-0002/epic-0002.md' }]);
  });
});

describe('a named command', () => {
  const summarize = { command: 'summarize', 'epic-id': 1 };

  test('commits only when `commit` says so', async () => {
    const { repo, run } = await scene({ ...epic(1), ...epic(2) });
    expect((await run(repo.events.schedule(), summarize)).calls).toEqual([]);
    await run(repo.events.schedule(), { ...summarize, commit: 'pull-request' });
    expect([repo.read(INDEX), indexed(repo, UPDATES)]).toEqual([undefined, ['EPIC-0001']]);
    await run(repo.events.schedule(), { command: 'retro-seed', commit: 'push' });
    expect(indexed(repo)).toEqual(['EPIC-0001', 'EPIC-0002']);
  });

  test("commits to a pull request's own branch, and never to the namesake of a fork's", async () => {
    const { repo, run } = await scene();
    const own = repo.openPull({ head: 'close', files: epic(1) });
    await run(repo.events.pullRequest(own.number), { ...summarize, commit: 'push' });
    expect(indexed(repo, 'close')).toEqual(['EPIC-0001']);
    const fork = repo.openPull({ head: 'main', files: epic(1), fork: true });
    expect(await run(repo.events.pullRequest(fork.number), { ...summarize, commit: 'push' })).toMatchObject({
      exitCode: 64,
      calls: [],
    });
  });
});
