// What one run on GitHub tells the next run, and the pull request.
import { existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { readTrailers } from '../../src/engine/records/trailer.js';
import { evidenceFromTrailers } from '../../src/engine/records/trailer-evidence.js';
import { approve, build, MASTER, STORY } from '../converge/support/scenario.js';
import { shop, WIP } from './support/jobs.js';

const BRANCH = 'shop/story-01';
const TESTS = { 'test/cart.test.js': "test('adds', () => {});\ntest('rounds', () => {});\n" };
const LOOSEN = `sed -i '/^## Acceptance/a - Anything goes.' ${STORY}`;

const trailersOn = (repo, branch = WIP) => readTrailers(repo.git.run(['log', '--reverse', '--format=%B', branch]));
const lastTrailer = (repo, branch = WIP) => trailersOn(repo, branch).at(-1);

async function evidenceOn(repo, branch = WIP) {
  const listing = repo.git.run(['ls-tree', '-r', branch]);
  const files = [...listing.matchAll(/blob (\w+)\t(.+)/g)].map(([, id, path]) => ({ id, path }));
  const story = { root: '.', epic: 'shop', step: '01', slug: 'story-01' };
  return (await evidenceFromTrailers(trailersOn(repo, branch), story, { files, changed: [] })).run;
}

/** A whole run. `afterwards` changes the checkout once the loop has ended, so that the loop's report knows nothing of it. */
async function run(site, command = '/converge shop 01', { afterwards = '', thread = site.thread } = {}) {
  const jobs = await site.ask(command, thread);
  await jobs.restore();
  const { outputs } = await jobs.converge();
  if (afterwards) jobs.sh(afterwards);

  const { manifest } = await jobs.finish();
  return { jobs, outputs, manifest, report: jobs.json('result/report.json') };
}

describe('the trailer', () => {
  test("of an approved run reaches the story's branch, where a later edit shows", async () => {
    const site = await shop({ moves: [build(), approve()] });
    const { jobs, outputs } = await run(site);
    await site.say('/epic apply');

    expect(outputs.standing).toBe('approved');
    expect(await evidenceOn(site.repo, BRANCH)).toMatchObject({
      id: `github-${jobs.run.id}`,
      approved: true,
      decisions: [expect.any(String)],
      changedSince: [],
    });

    site.repo.commit(BRANCH, { 'src/voucher.js': 'By hand.\n', 'other.txt': 'x\n' });
    expect((await evidenceOn(site.repo, BRANCH)).changedSince).toEqual(['src/voucher.js']);
  });

  test('is committed for a run that changed no file, unless it says the same again', async () => {
    const site = await shop({ moves: [build(), approve(), { exit: 1 }, { exit: 1 }, { exit: 1 }, { exit: 1 }] });
    await run(site);
    await site.say('/epic apply');
    const tree = site.repo.git.commit(site.repo.tip(BRANCH)).tree;

    const failed = await run(site);
    expect([failed.outputs.standing, site.savedTree()]).toEqual(['not-approved', tree]);
    expect((await run(site)).manifest.saved).toBe(failed.manifest.saved);

    site.repo.commit(BRANCH, { 'other.txt': 'x\n' });
    await site.say('/epic apply');
    expect(await evidenceOn(site.repo, BRANCH)).toMatchObject({ approved: false, reason: 'AGENT_FAILED' });
  });

  test('is not replaced by a run with no pass, even if its set-up changed a file', async () => {
    const site = await shop({ moves: [build(), approve()] });
    await run(site);
    const approved = lastTrailer(site.repo);
    site.repo.commit(WIP, { [MASTER]: site.repo.read(MASTER, WIP).replace('🟣 IN REVIEW', '✅ DONE') });

    const jobs = site.dispatch();
    await jobs.restore();
    jobs.sh('echo lock > package-lock.json');
    expect((await jobs.converge()).outputs.result).toBe('DONE');
    await jobs.finish();

    expect(site.repo.read('package-lock.json', WIP)).toBe('lock\n');
    expect(trailersOn(site.repo)).toEqual([approved, approved]);
  });

  test("is not approved when the job left no report, whatever the agent's own commit says", async () => {
    const site = await shop({ moves: [build(), approve()] });
    await run(site);
    await site.saved('echo more > more.txt; git add .; git commit --quiet --reuse-message HEAD');

    expect(trailersOn(site.repo).map(({ reason }) => reason)).toEqual(['APPROVED', 'UNFINISHED']);
    expect((await evidenceOn(site.repo)).approved).toBe(false);
  });

  test.each([
    ['left out', '.github/CODEOWNERS', 'everyone\n'],
    ['withheld', 'settings.txt', `gh${'p'}_${'a1B2'.repeat(9)}`],
  ])('says that the saved work is not the reviewed work when a file is %s', async (_, path, text) => {
    const moves = [build({ write: { 'src/voucher.js': 'x\n', [path]: text } }), approve()];
    const site = await shop({ moves, files: { [path]: 'before\n' } });
    await run(site);

    expect(await evidenceOn(site.repo)).toMatchObject({ approved: true, changedSince: [path] });
    expect(site.lastComment()).toContain('standing is `changed-since`');
  });
});

describe('the saving job', () => {
  test.each([
    ['edited the Acceptance', LOOSEN],
    ["changed another story's row", `sed -i '/^| 02 /s/⚪ TODO/✅ DONE/' ${MASTER}`],
    ["changed Epicycle's config", `echo '{"converge":{"verify":"true"}}' > .github/epicycle.yml`],
    ["changed Epicycle's config", `echo '{ not: [yaml' > .github/epicycle.yml`],
  ])('overrules an approval whose patch %s', async (words, afterwards) => {
    const site = await shop({ moves: [build(), approve()] });
    const { outputs, report } = await run(site, undefined, { afterwards });

    expect(outputs.result).toBe('APPROVED');
    expect(report).toMatchObject({ result: 'STOPPED', reason: 'OVERSTEP' });
    expect(lastTrailer(site.repo)).toMatchObject({ approved: false, reason: 'OVERSTEP' });
    expect(site.lastComment()).toContain(words);
    expect(site.lastComment()).toMatch(/## Next Action\n.*FRESH.*ACCEPT/);
  });

  test.each([
    ['REVIEW_REQUIRED', `git checkout ${STORY}`],
    ['TRACKER_UNREADABLE', `rm ${MASTER}`],
    ['TRACKER_UNREADABLE', `node -p "'Text. '.repeat(1e6)" >> ${STORY}`],
  ])('saves the work of an approval that the patch does not bear out, as %s', async (reason, afterwards) => {
    const site = await shop({ moves: [build(), approve()] });
    const { jobs, report } = await run(site, undefined, { afterwards });

    expect([report.reason, site.savedTree()]).toEqual([reason, jobs.tree()]);
    expect(lastTrailer(site.repo)).toMatchObject({ approved: false, reason });
  });

  test('shows the changed checks that the report lacks, in this run and the next', async () => {
    const site = await shop({ moves: [build(), approve(), approve()], files: TESTS });
    const { report } = await run(site, undefined, { afterwards: 'rm test/cart.test.js' });

    expect(site.lastComment()).toMatch(/changes these checks:\n {2}- `test\/cart\.test\.js`/);
    expect(site.lastComment()).toContain('deleted; it had 2 tests');
    expect(report.notes.join()).toContain('test/cart.test.js');

    await run(site);
    expect(trailersOn(site.repo).map(({ checks }) => checks)).toMatchObject(
      Array(2).fill([{ path: 'test/cart.test.js', kind: 'deleted' }]),
    );
  });

  test('finds no overstep in what a merge of the default branch brought in', async () => {
    const site = await shop();
    const jobs = site.dispatch({ commit: site.repo.tip() });
    site.repo.commit('main', { [MASTER]: site.repo.read(MASTER).replace('⚪ TODO | Part 02', '✅ DONE | Part 02') });
    await site.saved('git pull --quiet origin main', jobs);

    expect(site.repo.read(MASTER, WIP)).toContain('✅ DONE | Part 02');
    expect(lastTrailer(site.repo).oversteps).toEqual([]);
  });

  test('keeps the result small, however much the report lists', async () => {
    const site = await shop({ moves: [build(), approve()] });
    const jobs = await site.ask();
    await jobs.restore();
    await jobs.converge();
    await jobs.pack();

    const report = jobs.json('out/report.json');
    report.work.files = Array.from({ length: 30_000 }, (_, n) => ({ path: `generated/${n}.js`, added: 1, removed: 0 }));
    jobs.upload({ ...jobs.entries(), 'report.json': JSON.stringify(report) });
    await jobs.save();

    expect(Buffer.concat(Object.values(jobs.entries('result'))).length).toBeLessThan(1024 * 1024);
    expect(jobs.json('result/report.json')).toMatchObject({ result: 'APPROVED' });
    expect(jobs.json('result/report-additions.json').work.files[0].path).toBe('generated/0.js');
  });
});

describe('after an overstep', () => {
  const selfApproval = () => ({ ...build(), ...approve(), status: '✅ DONE' });
  const passes = (site) => site.agent.turns().length;

  test('each run stops before any pass, also on a DONE, and FRESH starts over', async () => {
    const site = await shop({ moves: [selfApproval(), build(), approve()] });
    const first = await run(site);
    const second = await run(site);

    expect([first.report.reason, second.report.reason, passes(site)]).toEqual(['OVERSTEP', 'OVERSTEP', 1]);
    expect(second.manifest.saved).toBe(first.manifest.saved);
    expect(site.lastComment()).not.toContain('epicycle restore');

    expect((await run(site, '/converge shop 01 FRESH')).report.reason).toBe('APPROVED');
  });

  test("ACCEPT settles it for good, and does not make the agent's DONE an approval", async () => {
    const site = await shop({ moves: [selfApproval()], config: { 'require-review': true } });
    await run(site);
    await site.say('/epic apply');

    const accepted = await run(site, '/converge shop 01 ACCEPT');
    expect([accepted.report.reason, (await run(site)).report.reason]).toEqual(['REVIEW_REQUIRED', 'REVIEW_REQUIRED']);
    expect(lastTrailer(site.repo)).toMatchObject({ approved: false, oversteps: [], doubtsDone: true });
  });

  test('a DONE that ACCEPT lets through is recorded as one that no review approved', async () => {
    const site = await shop({ moves: [selfApproval()] });
    await run(site);
    await run(site, '/converge shop 01 ACCEPT');

    expect(lastTrailer(site.repo)).toMatchObject({ reason: 'DONE', approved: false, doubtsDone: false });
  });

  test('ACCEPT in a note accepts nothing, and in the command it lets the run go on', async () => {
    const site = await shop({ moves: [build({ sh: LOOSEN }), approve()] });
    await run(site);

    expect((await run(site, '/converge shop 01\nACCEPT')).report.reason).toBe('OVERSTEP');
    expect((await run(site, '/converge shop 01 ACCEPT')).report.reason).toBe('APPROVED');
    expect(lastTrailer(site.repo)).toMatchObject({ approved: true, oversteps: [] });
    expect(site.agent.turns().at(-1).input).not.toMatch(/\bACCEPT\b/);
  });

  test('in the config, which is never saved, there is nothing to undo and the next run goes on', async () => {
    const site = await shop({ moves: [build({ sh: "echo '{}' > .github/epicycle.yml" }), approve()] });
    await run(site);
    expect(site.lastComment()).toMatch(/## Next Action\nWhat the overstep changed is not in the saved work/);

    expect((await run(site)).report.reason).toBe('APPROVED');
  });

  test('a commit on the WIP branch that undoes it lets the run go on', async () => {
    const site = await shop({ moves: [build({ sh: LOOSEN }), approve()] });
    await run(site);
    expect(site.lastComment()).toMatch(/undo them with a commit on .*, or on the story's branch if/);
    site.repo.commit(WIP, { [STORY]: site.repo.read(STORY) });

    expect((await run(site)).report.reason).toBe('APPROVED');
  });

  test("a team's own converge step stops too, and goes on with the input accept-changes", async () => {
    const site = await shop({ moves: [build({ sh: LOOSEN }), approve()] });
    await run(site);
    const own = site.dispatch({ branch: WIP });
    const inputs = { request: '', epic: 'shop', story: '01' };

    expect((await own.converge(inputs)).outputs).toMatchObject({ result: 'STOPPED', standing: 'not-approved' });
    expect((await own.converge({ ...inputs, 'accept-changes': true })).outputs).toMatchObject({
      result: 'APPROVED',
      standing: 'approved',
    });
  });

  test('the saving job keeps it when the loop of a later run does not', async () => {
    const site = await shop({ moves: [build({ sh: LOOSEN })] });
    const { jobs } = await run(site);
    await site.saved('echo more > more.txt');

    expect(trailersOn(site.repo)[1].oversteps).toMatchObject([{ runId: `github-${jobs.run.id}` }]);
  });
});

test('a DONE that a run stopped on is judged again, and one that it approved is not', async () => {
  const stopped = await shop({ moves: [build(), approve({ status: '✅ DONE' })], config: { verify: 'false' } });
  await run(stopped);
  expect((await stopped.say('/epic gate shop 01')).reply).toContain('judges it again');
  expect((await run(stopped)).report.result).toBe('STOPPED');

  const approved = await shop({ moves: [build(), approve({ status: '✅ DONE' })] });
  await run(approved);
  expect((await approved.say('/converge shop 01')).reply).toContain('No run was started');
});

describe('work that a pass wiped', () => {
  const token = `gh${'p'}_${'a1B2'.repeat(9)}`;
  const write = { 'src/a.js': 'a\n', 'src/b.js': 'b\n', 'key.txt': token, '.github/CODEOWNERS': 'x\n' };
  const first = () => ({ status: '🔄 IN PROGRESS', write });

  function expectKept(site, manifest) {
    const [commit] = manifest.findings.wiped;

    expect(site.repo.git.commit(site.repo.tip(WIP)).parents).toEqual([commit]);
    expect(Object.keys(write).map((path) => site.repo.read(path, commit))).toEqual([
      'a\n',
      'b\n',
      undefined,
      undefined,
    ]);
    expect(site.repo.read('src/a.js', WIP)).toBeUndefined();
    expect(lastTrailer(site.repo, commit).approved).toBe(false);
    expect(site.lastComment()).toContain(`/commit/${commit}) still has`);
  }

  test('is an earlier commit, without credentials or .github/', async () => {
    const site = await shop({ moves: [first(), { sh: 'git clean -fdq' }], config: { 'max-cycles': 2 } });
    const { manifest, jobs } = await run(site);

    expectKept(site, manifest);
    expect(Object.values(jobs.entries()).join()).not.toContain(token);
  });

  test('is kept also when the loop is killed in that pass', async () => {
    const site = await shop({ moves: [first(), { sh: 'git clean -fdq; touch ../busy; sleep 170' }] });
    const jobs = await site.ask();
    await jobs.restore();
    const { child, finished } = jobs.startConverge();
    await vi.waitFor(() => expect(existsSync(jobs.runner.path('busy'))).toBe(true), { timeout: 120_000 });
    child.kill('SIGKILL');
    await finished;

    expectKept(site, (await jobs.finish()).manifest);
    expect(lastTrailer(site.repo)).toMatchObject({ approved: false, reason: 'UNFINISHED' });
  });
});
