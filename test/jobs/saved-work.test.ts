import { existsSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { approve, ask, build, MASTER } from '../converge/support/scenario.js';
import { shop, WIP } from './support/jobs.js';

const FILES = {
  '.gitignore': 'build/\n',
  'old.bin': Buffer.from([0, 1, 2, 255]),
  'gone.txt': 'Gone.\n',
  'was-a-file': 'A file.\n',
};

const EVERY_KIND_OF_CHANGE = String.raw`
  echo committed > committed.txt; git add committed.txt; git commit --quiet --message Mine
  printf '\000\377\r\n\200' > new.bin; printf '\000\003' >> old.bin; head -c 300000 /dev/urandom > random.bin
  printf 'dos  \r\nno end' > crlf.txt; : > empty; rm gone.txt; chmod +x src/cart.js; ln -s src/cart.js link
  rm was-a-file; mkdir was-a-file build; echo in > was-a-file/inner; echo ignored > build/out
  echo odd > 'a "quoted" café.txt'; echo latin > "$(printf 'caf\351')"
`;

test("after a stop, the saved work is the agent's tree, and the patch alone gives it too", async () => {
  const {
    repo,
    ask: start,
    savedTree,
    lastComment,
  } = await shop({
    files: FILES,
    moves: [{ status: '🔄 IN PROGRESS', sh: EVERY_KIND_OF_CHANGE, ...ask('Which rounding?') }],
  });
  const jobs = await start();
  await jobs.restore();
  const { summary } = await jobs.converge();
  expect(summary).toMatch(/STOPPED[\s\S]*\/epic answer/);
  expect(summary).not.toMatch(/git -C|epicycle converge/);
  const { outputs } = await jobs.finish();

  expect(savedTree()).toBe(jobs.tree());
  expect(repo.bytes('new.bin', WIP)).toEqual(Buffer.from([0, 255, 13, 10, 128]));
  expect(repo.read('build/out', WIP)).toBeUndefined();
  expect(outputs).toMatchObject({ result: 'SAVED', 'saved-commit': repo.tip(WIP) });
  expect(lastComment()).toContain('Which rounding?');
  expect(lastComment()).toContain('/epic apply');
  jobs.runner.git('-C', 'trusted', 'apply', '--index', '--whitespace=nowarn', '../out/changes.patch');
  expect(jobs.runner.git('-C', 'trusted', 'write-tree')).toBe(savedTree());
});

test.each([
  ['SIGINT', 'INTERRUPTED'],
  ['SIGKILL', 'UNFINISHED'],
])("after %s in the middle of a pass, the saved work is the agent's tree, with a report", async (signal, reason) => {
  const {
    ask: start,
    savedTree,
    lastComment,
  } = await shop({
    files: FILES,
    moves: [build({ status: '🔄 IN PROGRESS' }), { sh: `${EVERY_KIND_OF_CHANGE} touch ../busy; sleep 170` }],
  });
  const jobs = await start();
  await jobs.restore();
  const { child, finished } = jobs.startConverge();
  await vi.waitFor(() => expect(existsSync(jobs.runner.path('busy'))).toBe(true), { timeout: 120_000 });
  child.kill(signal);
  await finished;
  await jobs.finish({ 'agent-job-result': 'cancelled' });

  expect(savedTree()).toBe(jobs.tree());
  expect(jobs.json('result/report.json')).toMatchObject({
    reason,
    trace: expect.arrayContaining([expect.objectContaining({ passes: ['claim'] })]),
  });
  expect(lastComment()).toContain('was cancelled');
});

test('a refused apply keeps the saved work, the next run names the conflict, and FRESH gets out of it', async () => {
  const moves = [build({ sh: `${EVERY_KIND_OF_CHANGE} echo ours > src/cart.js` }), approve()];
  const { repo, ask: start, say, savedTree, lastComment } = await shop({ files: FILES, moves });
  const { number } = repo.openPull({ head: 'shop/story-01', files: { 'notes.md': 'Started.\n' } });
  const first = await start('/converge', number);
  await first.restore();
  await first.converge();
  await first.finish();
  const saved = repo.tip(WIP);
  const head = repo.commit('shop/story-01', { 'src/cart.js': 'theirs\n' });

  expect((await say('/epic apply', number)).reply).toContain('Nothing was applied');
  expect([repo.tip('shop/story-01'), savedTree()]).toEqual([head, first.tree()]);

  const second = await start('/converge', number);
  expect(await second.restore()).toMatchObject({ exitCode: 1, outputs: { result: 'SAVED_WORK_CONFLICT' } });
  second.upload();
  expect((await second.save()).exitCode).toBe(0);
  expect(lastComment(number)).toMatch(/conflicts with .* `src\/cart\.js`.*FRESH/);
  expect(repo.tip(WIP)).toBe(saved);

  const third = await start('/converge FRESH', number);
  expect((await third.restore()).outputs.result).toBe('NO_SAVED_WORK');
  expect(third.sh('git rev-parse HEAD')).toBe(head);
});

test("the next run continues from the saved work, with the branch's newer commits and tracker rows", async () => {
  const site = await shop();
  const { repo } = site;
  await site.saved(`echo one > one.txt; sed -i '/^| 01 /s/⚪ TODO/🔄 IN PROGRESS/' ${MASTER}`);
  const first = repo.tip(WIP);
  const moved = repo.commit('main', {
    '.github/workflows/new.yml': 'on: push\n',
    [MASTER]: repo.read(MASTER).replace('⚪ TODO | Part 02', '✅ DONE | Part 02'),
  });
  const { jobs, manifest } = await site.saved('cat one.txt > two.txt', site.dispatch({ story: 'story-01.md' }));

  expect(site.savedTree()).toBe(jobs.tree());
  expect(repo.read('two.txt', WIP)).toBe('one\n');
  expect(repo.read(MASTER, WIP)).toMatch(/IN PROGRESS.*\n.*DONE/);
  expect(manifest).toMatchObject({ leftOut: [], problem: null });
  expect([first, moved].map((commit) => repo.git.mergeBase(commit, repo.tip(WIP)))).toEqual([first, moved]);
});

test('a run that changes nothing makes no branch and no commit', async () => {
  const site = await shop();
  expect((await site.saved('true')).outputs.result).toBe('NOTHING_TO_SAVE');
  expect(site.repo.tip(WIP)).toBeUndefined();
  const { manifest } = await site.saved('echo one > one.txt');
  expect((await site.saved('true')).manifest.saved).toBe(manifest.saved);
});

test('a file with a new credential is withheld and named, and one that had it before is saved', async () => {
  const token = `gh${'p'}_${'a1B2'.repeat(9)}`;
  const shapeless = 'a gateway key of no known shape';
  const site = await shop({ files: { 'fixture.txt': `${token}\n` } });
  await site.saved('echo earlier > settings.txt');
  const jobs = await site.ask();
  await jobs.restore();
  const fresh = token.replaceAll('a', 'c');
  jobs.runner.write({
    'work/settings.txt': fresh,
    'work/wide.txt': Buffer.from(`\uFEFF${fresh}`, 'utf16le'),
    'work/key.txt': shapeless,
    'work/fixture.txt': `${token}\nMore.\n`,
  });
  await jobs.pack({ ANTHROPIC_API_KEY: shapeless });
  jobs.upload();
  const { manifest } = await jobs.save();

  expect(manifest.withheld).toEqual(['key.txt', 'settings.txt', 'wide.txt']);
  expect(site.lastComment()).toContain('`key.txt`, `settings.txt`, `wide.txt`');
  expect(Object.values(jobs.entries()).join()).not.toMatch(new RegExp(`${fresh}|${shapeless}`));
  expect(['settings.txt', 'key.txt', 'fixture.txt'].map((path) => site.repo.read(path, WIP))).toEqual([
    'earlier\n',
    undefined,
    `${token}\nMore.\n`,
  ]);
});

test('the files of a repository that the agent made inside the checkout are saved', async () => {
  const site = await shop({ files: FILES });
  await site.saved(`
    git init --quiet unborn; echo a > unborn/a; mkdir unborn/build; echo ignored > unborn/build/out
    git init --quiet app; echo b > app/b; git -C app add b; git -C app commit --quiet --message B
    git init --quiet app/inner; echo c > app/inner/c
  `);
  expect(site.repo.git.run(['diff', '--name-only', 'main', WIP]).split('\n')).toEqual([
    'app/b',
    'app/inner/c',
    'unborn/a',
  ]);
});
