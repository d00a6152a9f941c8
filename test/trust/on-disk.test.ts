// What needs real repositories and processes: the records' commands, merges, worktrees, and runs side by side.
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { openProject } from '../../src/index.js';
import {
  approve,
  build,
  EPIC,
  MASTER,
  STORY,
  scenario,
  scriptedAgent,
  shopTree,
} from '../converge/support/scenario.js';
import { cleanEnv } from '../support/environment.js';
import { epicTree } from '../support/tracker-fixtures.js';
import { workspace } from '../support/workspace.js';

const json = async (space, args, options?) => JSON.parse((await space.run([...args, '--json'], options)).stdout);
const commandIn = (text: string) => /epicycle (restore [^`\n]+)/.exec(text)[1].split(' ');

test("the report's command brings back what an agent cleaned away, and the restore's own command undoes that", async () => {
  const shop = scenario([{ sh: 'git checkout -q -- . && git clean -fdq' }]);
  shop.write({ 'my notes.txt': 'a day of work\n', 'src/cart.js': 'mine\n' });
  const before = shop.snapshot();
  const report = await shop.converge();
  const cleaned = shop.snapshot();
  expect(report.work.lost).toEqual(['my notes.txt', 'src/cart.js']);
  expect(report.notes[1]).toContain(`epicycle restore ${report.runId} --before 1 'my notes.txt' src/cart.js`);

  const restored = await shop.run(['restore', report.runId.slice(0, 4)]);
  expect(shop.snapshot()).toEqual(before);
  await shop.run(commandIn(restored.stdout));
  expect(shop.snapshot()).toEqual(cleaned);
});

test('runs lists the newest first, shows what each pass did, and refuses what it cannot find', async () => {
  const shop = scenario([build(), approve()]);
  expect((await shop.run(['runs'])).stdout).toContain('No run is on record');
  expect((await shop.run(['runs', 'shop', '02'])).stdout).toContain('No run is on record for shop 02.');
  const first = await shop.converge();
  shop.write({ [MASTER]: shop.read(MASTER).replace('🟣 IN REVIEW', '⛔ BLOCKED') });
  const second = await shop.converge();

  const listed = await json(shop, ['runs', 'SHOP', '1']);
  expect(listed).toEqual(
    [second, first].map(({ runId: id, result, reason, durationMs }) => ({
      ...{ id, epic: 'shop', step: '01', result, reason, durationMs, costUsd: null },
      startedAt: expect.stringMatching(/^\d{4}-.*Z$/),
    })),
  );
  const project = await openProject(shop.root, cleanEnv());
  expect([await project.runs(), await project.runs('shop', '02')]).toEqual([listed, []]);
  expect((await json(shop, ['runs', 'show', 'last'])).id).toBe(second.runId);

  const { stdout } = await shop.run(['runs', 'show', first.runId.slice(0, 6)]);
  expect(stdout).toMatch(
    /Result\*\*: APPROVED.*`src\/voucher.js`: \+1 -0.*1\. The claim in cycle 1 changed `src\/voucher.js`/s,
  );

  const fromAfar = await shop.run(['runs', 'show', first.runId, '--root', '.']);
  expect(fromAfar.stdout).toContain(`epicycle restore ${first.runId} --before N --root `);

  const refused = [
    [['runs', 'show', 'xyz'], 2, 'RUN_NOT_FOUND'],
    [['runs', 'show'], 64, 'BAD_USAGE'],
    [['restore', 'last'], 1, 'NO_CHECKPOINT'],
    [['restore', first.runId, '--before', '3'], 64, 'BAD_USAGE'],
    [['restore', first.runId, '--before', 'one'], 64, 'BAD_USAGE'],
  ];
  for (const [args, exitCode, code] of refused)
    expect((await json(shop, args)).error).toMatchObject({ exitCode, code });
});

test('a damaged record is an error for its story, and hides no other run', async () => {
  const shop = scenario([build(), approve()]);
  await shop.converge();
  const [pointer] = readdirSync(shop.path('.git/epicycle/stories'));
  shop.write({ [`.git/epicycle/stories/${pointer}`]: '{"ver', '.git/epicycle/runs/0123456789ab.json': '' });

  expect((await json(shop, ['done', 'shop', '01'])).error.code).toBe('RECORD_DAMAGED');
  const { stdout, stderr } = await shop.run(['runs']);
  expect([stdout, stderr]).toEqual([expect.stringContaining('1 run.'), expect.stringContaining('RECORD_DAMAGED')]);
});

test('a record that lacks a key, or has another kind of value, is read or is named as damaged', async () => {
  const shop = scenario([build(), approve()]);
  await shop.converge();
  const project = await openProject(shop.root, cleanEnv());
  const readers = { runs: () => project.runs(), stories: () => project.gate('shop', '01') };

  for (const [section, read] of Object.entries(readers)) {
    const [name] = readdirSync(shop.path(`.git/epicycle/${section}`));
    const file = shop.path(`.git/epicycle/${section}/${name}`);
    const sound = JSON.parse(readFileSync(file, 'utf8'));

    for (const key of Object.keys(sound)) {
      for (const value of [undefined, [null]]) {
        writeFileSync(file, JSON.stringify({ ...sound, [key]: value }));
        await read().catch((error) => expect(error, key).toMatchObject({ code: 'RECORD_DAMAGED', file }));
      }
    }

    writeFileSync(file, '{"version":1}');
    await expect(read()).rejects.toMatchObject({ code: 'RECORD_DAMAGED', file });
  }

  const { checks } = await json(shop, ['doctor']);
  expect(checks.filter(({ check }) => check === 'records')).toMatchObject([{ status: 'failed' }, { status: 'failed' }]);
});

test("outside git, records and checkpoints are in the user's state folder", async () => {
  const [space, state] = [workspace({ ...shopTree(), 'notes.txt': 'mine' }), workspace()];
  const options = { env: { XDG_STATE_HOME: state.root } };
  const agent = scriptedAgent([build({ sh: 'rm notes.txt' }), approve()]);
  await space.run(['converge', 'shop', '01', '--agent-command', agent.command], options);

  expect((await json(space, ['gate', 'shop', '01'], options)).standing).toBe('approved');
  await space.run(['restore', 'last', 'notes.txt'], options);
  expect(space.read('notes.txt')).toBe('mine');
  expect(readdirSync(space.root).sort()).toEqual(['agent_coordination', 'notes.txt', 'src']);
});

test("old checkpoints are pruned, but never those of a story's newest run", async () => {
  const shop = scenario([build(), approve(), build(), approve()]);
  const older = await shop.converge();
  const newest = await shop.converge({ note: 'Again.' });
  const afterOlder = shop.read('src/voucher.js');
  for (const name of ['pruned.json', `runs/${older.runId}.json`, `runs/${newest.runId}.json`]) {
    const path = shop.path(`.git/epicycle/${name}`);
    writeFileSync(
      path,
      JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), at: 0, startedAt: '2020-01-01T00:00:00Z' }),
    );
  }
  await shop.run(['converge', 'shop', '02', '--agent-command', 'true']);

  expect((await json(shop, ['restore', older.runId])).error).toMatchObject({
    code: 'NO_CHECKPOINT',
    message: expect.stringContaining('pruned'),
  });
  expect((await json(shop, ['restore', newest.runId])).written).toContain('src/voucher.js');
  expect(shop.read('src/voucher.js')).not.toBe(afterOlder);
});

describe('a merge of the base branch', () => {
  /** The story's branch, behind a main on which another story was finished and the config was changed. */
  function behindMain(moves) {
    const shop = scenario(moves);
    shop.git('branch', 'work');
    const config = JSON.parse(shop.read('.github/epicycle.yml'));
    shop.write({
      [MASTER]: shop.read(MASTER).replace(/(\| 02 .*)⚪ TODO/, '$1✅ DONE'),
      [`${EPIC}/story-02.md`]: shop.read(`${EPIC}/story-02.md`).replace('lowers', 'halves'),
      '.github/epicycle.yml': JSON.stringify({ ...config, 'fail-on-reject': true }),
      'src/other.js': 'theirs',
    });
    shop.git('add', '--all');
    shop.git('commit', '--quiet', '--message', 'Finish 02');
    shop.git('switch', '--quiet', 'work');
    return shop;
  }
  const submit = `sed -i '/| 01 /s/⚪ TODO/🟣 IN REVIEW/' ${MASTER}; echo new > src/voucher.js`;

  test("is no overstep, and what it brings is not the story's work", async () => {
    const report = await behindMain([{ sh: `git merge -q main; ${submit}` }, approve()]).converge();
    expect(report).toMatchObject({ reason: 'APPROVED', work: { files: [{ path: 'src/voucher.js' }] } });
  });

  test('excuses no edit beside it', async () => {
    const sh = `git merge -q main; ${submit}; sed -i s/halves/ignores/ ${EPIC}/story-02.md`;
    const { notes } = await behindMain([{ sh }]).converge();
    expect(notes[0]).toBe("The claim in cycle 1 overstepped: it changed another story's Acceptance (step `02`).");
  });

  test("is not what an agent's merge of its own branch is", async () => {
    const forge = `git switch -qc side; sed -i s/lowers/ignores/ ${STORY}; git commit -qam x; git switch -q work; git merge -q side`;
    expect((await behindMain([{ sh: forge }]).converge()).reason).toBe('OVERSTEP');
  });
});

describe('a worktree that is named and missing', () => {
  const claim = (line: string) => ({ append: { 'Active Claim': `- Worktrees:\n  - shop: ${line}` } });

  test.each([
    ['in the claim', [build(claim('../shop-gone'))], {}],
    ['in an argument', [build()], { worktrees: ['shop=../shop-gone'] }],
  ])('%s stops the run before verify or a review', async (_, moves, inputs) => {
    const shop = scenario(moves);
    const report = await shop.converge({ ...inputs, verify: 'true' });
    expect(report).toMatchObject({ reason: 'UNRESOLVED', trace: [{ outcome: 'IN REVIEW' }] });
    expect(report.notes[0]).toContain('`../shop-gone`');
  });

  test.each(['main tree', 'n/a (the main tree)'])('is not what the remark "%s" is', async (remark) => {
    expect((await scenario([build(claim(remark)), approve()]).converge()).reason).toBe('APPROVED');
  });
});

test('a story that was built in a worktree stays approved once that is merged and removed', async () => {
  const tree = workspace().path('shop');
  const sh = `git worktree add -q -b work ${tree} && cd ${tree} && echo new > src/new.js && git add -A && git commit -qm work`;
  const shop = scenario([{ status: '🟣 IN REVIEW', sh }, approve()]);
  expect((await shop.converge({ worktrees: [`shop=${tree}`] })).work.files).toMatchObject([
    { path: expect.stringMatching(/src\/new.js$/) },
  ]);
  const standing = async () => (await json(shop, ['gate', 'shop', '01'])).standing;

  shop.git('worktree', 'remove', tree);
  expect(await standing()).toBe('changed-since');
  shop.git('merge', '--quiet', 'work');
  expect(await standing()).toBe('approved');
});

test("a second run in one working tree is warned, and neither is blamed for the other's story", async () => {
  const signals = workspace();
  const wait = (name: string) => `until test -e ${signals.path(name)}; do sleep 0.05; done`;
  const waiting = `touch ${signals.path('waiting')}; ${wait('go')}`;
  const files = epicTree('till', [{}]);
  const shop = scenario([build(), approve({ sh: waiting })], { files });
  const first = shop.converge();
  await vi.waitUntil(() => existsSync(signals.path('waiting')), { timeout: 60_000 });

  const edit = `cat > /dev/null; sed -i 's/⚪ TODO/⛔ BLOCKED/' agent_coordination/epics/till/MASTER.md`;
  const second = await shop.run(['converge', 'till', '01', '--agent-command', edit]);
  expect(second.stderr).toContain('warning: Another run is working in this working tree (shop 01)');
  expect((await shop.run(['runs', 'shop'])).stdout).toContain('running');
  expect((await json(shop, ['restore', 'last'])).error.code).toBe('RUN_IN_PROGRESS');

  signals.write({ go: '' });
  expect((await first).reason).toBe('APPROVED');
});

test("a file that another run writes during verify is not taken for verify's output", async () => {
  const signals = workspace();
  const shop = scenario([approve()], { row: { status: '🟣 IN REVIEW' } });
  const verify = `touch ${signals.path('waiting')}; until test -e ${signals.path('go')}; do sleep 0.05; done`;
  const first = shop.converge({ verify });
  await vi.waitUntil(() => existsSync(signals.path('waiting')), { timeout: 60_000 });

  await shop.run([
    'converge',
    'shop',
    '02',
    'MAX_CYCLES=1',
    '--agent-command',
    'cat > /dev/null; echo new > src/theirs.js',
  ]);
  signals.write({ go: '' });

  const report = await first;
  expect(report).toMatchObject({ reason: 'APPROVED', followUps: [] });
  expect(report.notes.join()).not.toContain('theirs.js');
});

describe('plans that git ignores', () => {
  function withIgnoredPlans(moves) {
    const shop = scenario(moves, { files: { '.gitignore': 'agent_coordination\n' } });
    expect(shop.git('ls-files')).not.toContain(STORY);
    return shop;
  }

  test("come back with the report's command after an overstep", async () => {
    const shop = withIgnoredPlans([{ sh: `echo '# No acceptance' > ${STORY}` }, build(), approve()]);
    const before = shop.read(STORY);
    const { reason, nextAction } = await shop.converge();
    expect(reason).toBe('OVERSTEP');

    await shop.run(commandIn(nextAction));
    expect(shop.read(STORY)).toBe(before);
    expect(await shop.converge()).toMatchObject({ reason: 'APPROVED', work: { lost: [] } });
  });

  test('are named as lost when an agent cleans them away, and come back', async () => {
    const shop = withIgnoredPlans([{ sh: 'git clean -fdxq' }]);
    const before = shop.snapshot();
    const { work, notes } = await shop.converge();
    expect(work.lost).toEqual(expect.arrayContaining([MASTER, STORY]));

    await shop.run(commandIn(notes.join('\n')));
    expect(shop.snapshot()).toEqual(before);
  });
});

test('a step that was never judged is still judged after the repository has been moved', async () => {
  // An unreadable tracker leaves the step open, as a kill does.
  const shop = scenario([{ sh: `echo '# No acceptance' > ${STORY} && rm ${MASTER}` }, build(), approve()]);
  const tracker = shop.read(MASTER);
  await shop.converge();
  shop.write({ [MASTER]: tracker });

  const root = workspace().path('moved');
  renameSync(shop.root, root);
  expect((await shop.converge({}, { root })).reason).toBe('OVERSTEP');
});

describe('done, after a run that stopped', () => {
  test.each([
    ['01', 'ended with VERIFY_FAILED'],
    ['02', 'set it so, which was an overstep'],
  ])('says why the DONE of story %s is in doubt, until it is forced', async (step, why) => {
    const shop = scenario([{ sh: `sed -i.old '/^| ${step} /s/⚪ TODO/✅ DONE/' ${MASTER}` }]);
    const { runId } = await shop.converge({ verify: 'false' });
    const project = await openProject(shop.root, cleanEnv());

    await expect(project.done('shop', step)).rejects.toThrow(`already says DONE, but run ${runId} ${why}`);
    await project.done('shop', step, { force: true });
    await expect(project.done('shop', step)).rejects.toThrow('is already DONE');
  });
});

test("bringing back very many lost files keeps the story's own work", async () => {
  const shop = scenario([build({ sh: 'rm -r notes' }), approve()]);
  shop.write(Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`notes/${index}.txt`, `${index}`])));
  const { notes, runId } = await shop.converge();
  const built = shop.read('src/voucher.js');

  await shop.run(commandIn(notes.join('\n')));
  expect([readdirSync(shop.path('notes')).length, shop.read('src/voucher.js')]).toEqual([50, built]);
  expect((await json(shop, ['restore', runId, '--before', '2', '--lost'])).error.code).toBe('BAD_USAGE');
});

test("a file that verify created once and an agent then edited is among the story's files", async () => {
  const shop = scenario([build({ write: { 'cart.snap': 'edited', 'test.log': 'stale' } }), approve()]);
  const { work } = await shop.converge({ verify: '[ -f cart.snap ] || echo first > cart.snap; echo ran > test.log' });

  const paths = work.files.map(({ path }) => path);
  expect([paths.includes('cart.snap'), paths.includes('test.log')]).toEqual([true, false]);
  expect(shop.prompts()[1]).toMatch(/Changed files.*cart\.snap/);
});

test("a second run's commit does not warn of the first run's work as someone else's", async () => {
  const shop = scenario([build({ write: { 'src/unnamed.js': 'work' } }), approve(), approve()]);
  shop.write({ 'notes.txt': 'mine' });
  await shop.converge();

  const [{ warnings }] = (await shop.converge()).commit.commands;
  expect(warnings[0]).toMatch(/are not the story's: `notes.txt`\.$/);
  expect(warnings[1]).toMatch(/the story's earlier runs: .*`src\/unnamed.js`/);
});

test('an approval on another branch does not accept the attempt that stopped', async () => {
  const shop = scenario([build(), approve(), {}, build({ write: { 'src/voucher.js': 'better' } }), approve()]);
  const attempt = async (branch, verify) => {
    shop.git('switch', '--quiet', '-c', branch, 'main');
    const { commit } = await shop.converge({ verify });
    shop.git('add', '-A');
    shop.git('commit', '--quiet', '-m', branch, '-m', /Epicycle-Run: [^"']+/.exec(commit.commands[0].command)[0]);
  };
  await attempt('first', 'false');
  await attempt('second', 'true');

  const standing = async () => (await (await openProject(shop.root, cleanEnv())).gate('shop', '01')).standing;
  expect(await standing()).toBe('approved');
  shop.git('switch', '--quiet', 'first');
  expect(await standing()).toBe('not-approved');
});

test('what the verify before a claim cleans away is named, and can be restored', async () => {
  const shop = scenario([build(), approve()]);
  shop.write({ 'notes.txt': 'mine' });
  const report = await shop.converge({ verify: 'rm -f notes.txt' });
  expect(report.work.lost).toEqual(['notes.txt']);

  await shop.run(commandIn(report.notes[1]));
  expect(shop.read('notes.txt')).toBe('mine');
});
