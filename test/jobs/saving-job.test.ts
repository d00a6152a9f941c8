import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_WORK_BYTES } from '../../src/automation/runs/protocol.js';
import { shop, WIP } from './support/jobs.js';

const newFile = (path: string) =>
  `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+x\n`;

const claiming = (entries, fields) => ({
  ...entries,
  'manifest.json': JSON.stringify({ ...JSON.parse(entries['manifest.json']), ...fields }),
});

/** A story with saved work, and a second run that has packed a change. */
async function secondRun(script = 'echo two > two.txt') {
  const site = await shop();
  const earlier = site.repo.commit(WIP, { 'one.txt': 'one\n' });
  const jobs = await site.ask();
  await jobs.restore();
  jobs.sh(script);
  await jobs.pack();
  return { ...site, earlier, jobs };
}

test('an artifact that is missing, oversized or malformed saves nothing, loses nothing and is reported', async () => {
  const { repo, earlier, jobs, thread, lastComment } = await secondRun();
  const good = jobs.entries();
  const { 'changes.patch': _, ...withoutPatch } = good;
  const withPatch = (patch: string) => () => jobs.upload({ ...good, 'changes.patch': patch });
  const cases = [
    ['NO_ARTIFACT', 'left no artifact', () => {}],
    ['ARTIFACT_TOO_LARGE', 'over the limit', () => Object.assign(jobs.upload(), { size: MAX_WORK_BYTES + 1 })],
    ['BAD_ARTIFACT', 'not a readable zip', () => jobs.upload(Buffer.from('no zip'))],
    ['BAD_ARTIFACT', 'is not JSON', () => jobs.upload({ ...good, 'manifest.json': '{' })],
    ['BAD_ARTIFACT', 'has no changes.patch', () => jobs.upload(withoutPatch)],
    ['BAD_ARTIFACT', 'is not for', () => jobs.upload(claiming(good, { base: earlier }))],
    ['BAD_ARTIFACT', 'does not apply', withPatch('no patch')],
    ['BAD_ARTIFACT', 'does not apply', withPatch(newFile('../outside'))],
    ['BAD_ARTIFACT', 'does not apply', withPatch(newFile('.git/hooks/pre-push'))],
    ['BAD_ARTIFACT', 'over 1 GiB', withPatch('diff --git a/a b/a\nGIT binary patch\nliteral 2000000000\n')],
  ];
  const comments = [...repo.comments(thread)];
  for (const [code, words, upload] of cases) {
    jobs.run.artifacts.length = 0;
    repo.threads.get(thread).comments = [...comments];
    upload();
    const { exitCode, manifest } = await jobs.save();
    expect([exitCode, manifest.problem.code, repo.tip(WIP)]).toEqual([74, code, earlier]);
    expect(repo.comments(thread)).toHaveLength(comments.length + 1);
    expect(lastComment()).toContain(words);
    expect(lastComment()).toContain(earlier);
  }
});

test('work is saved beside a report that cannot be read', async () => {
  const { repo, jobs, lastComment } = await secondRun();
  jobs.upload({ ...jobs.entries(), 'report.json': '{"result":"APPROVED"}' });
  await jobs.save();
  expect(repo.read('two.txt', WIP)).toBe('two\n');
  expect(lastComment()).toContain('report.json is not valid');
});

test.each([
  [
    'edits',
    'echo x > .github/workflows/new.yml; rm .github/epicycle.yml',
    ['.github/epicycle.yml', '.github/workflows/new.yml'],
  ],
  [
    'replaces with a link',
    'rm -r .github; ln -s src .github',
    ['.github', '.github/epicycle.yml', '.github/workflows/epicycle-converge.yml'],
  ],
  ['spells in another case', 'mkdir .GitHub; echo x > .GitHub/CODEOWNERS', ['.GitHub/CODEOWNERS']],
])('a .github that the agent %s is left out and listed', async (_, script, leftOut) => {
  const { repo, jobs, earlier, lastComment } = await secondRun(`${script}; echo two > two.txt`);
  jobs.upload();
  expect((await jobs.save()).manifest.leftOut).toEqual(leftOut);
  expect(repo.git.run(['diff', '--name-only', earlier, WIP])).toBe('two.txt');
  expect(lastComment()).toContain(`\`${leftOut[0]}\``);
});

test('an artifact that claims to continue another commit does not bring it in, and the earlier work stays', async () => {
  const { repo, jobs } = await secondRun();
  const other = repo.commit('other', { '.github/CODEOWNERS': 'x\n' });
  jobs.upload({ ...claiming(jobs.entries(), { saved: other }), 'changes.patch': newFile('two.txt') });
  await jobs.save();
  expect(repo.git.run(['diff', '--name-only', 'main', WIP])).toBe('one.txt\ntwo.txt');
  expect(repo.git.mergeBase(other, repo.tip(WIP))).toBe(repo.tip('main'));
});

test('a push to the WIP branch during the saving is merged in', async () => {
  const { fake, repo, jobs } = await secondRun();
  fake.before(/git-receive-pack$/, () => repo.commit(WIP, { 'by-hand.txt': 'x\n' }));
  jobs.upload();
  expect((await jobs.save()).manifest).toMatchObject({ saved: repo.tip(WIP), problem: null });
  expect(repo.git.run(['diff', '--name-only', 'main', WIP])).toBe('by-hand.txt\none.txt\ntwo.txt');
});

test('when the WIP branch has changed the same lines, both versions are kept', async () => {
  const { repo, jobs, lastComment } = await secondRun();
  const byHand = repo.commit(WIP, { 'two.txt': 'By hand.\n' });
  jobs.upload();
  expect((await jobs.save()).outputs.result).toBe('SAVED_WORK_MOVED');
  const aside = repo.git.branches().find((name) => name.startsWith(`${WIP}-run-`));
  expect([repo.tip(WIP), repo.git.commit(repo.tip(aside)).tree]).toEqual([byHand, jobs.tree()]);
  expect(lastComment()).toContain(aside);
});

test("when a workflow changed during the run, so that GitHub refuses the run's commit, the change is merged in", async () => {
  const { repo, jobs } = await secondRun();
  const moved = repo.commit('main', { '.github/workflows/ci.yml': 'on: push\n' });
  const hook = `#!/bin/sh
    read old new ref; git diff --quiet main $new -- .github/workflows && exit
    echo 'refusing to allow a GitHub App to create or update workflow'; exit 1`;
  mkdirSync(join(repo.git.dir, 'hooks'));
  writeFileSync(join(repo.git.dir, 'hooks/pre-receive'), hook, { mode: 0o755 });
  jobs.upload();
  expect((await jobs.save()).outputs.result).toBe('SAVED');
  expect(repo.git.run(['diff', '--name-only', moved, WIP])).toBe('one.txt\ntwo.txt');
});

test('a push that GitHub refuses through a passing fault of its own is sent again', async () => {
  const { repo, jobs, savedTree } = await secondRun();
  const words = 'Unable to determine if workflow can be created or updated due to timeout';
  const hook = `#!/bin/sh\nrm "$0"\necho '${words}'\nexit 1\n`;
  mkdirSync(join(repo.git.dir, 'hooks'), { recursive: true });
  writeFileSync(join(repo.git.dir, 'hooks/pre-receive'), hook, { mode: 0o755 });
  jobs.upload();
  expect((await jobs.save()).outputs.result).toBe('SAVED');
  expect(savedTree()).toBe(jobs.tree());
});

test('a refused push is reported, and running the job again saves the work once', async () => {
  const { fake, repo, jobs, lastComment, savedTree } = await secondRun();
  jobs.upload();
  repo.protectedBranches.add(WIP);
  const refused = await jobs.save();
  expect(refused.outputs.result).toBe('SAVE_FAILED');
  expect(lastComment()).toContain('GH006');
  expect(refused.log + lastComment()).not.toContain(repo.jobToken);

  repo.protectedBranches.clear();
  fake.fail(/git-receive-pack$/);
  const again = () => jobs.save({ 'agent-job-attempt': 1 }, { GITHUB_RUN_ATTEMPT: '2' });
  const { outputs } = await again();
  expect(savedTree()).toBe(jobs.tree());
  expect((await again()).outputs['saved-commit']).toBe(outputs['saved-commit']);
  expect(repo.tip(WIP)).toBe(outputs['saved-commit']);
});

test('the report of a job that left nothing says how that job ended', async () => {
  const site = await shop();
  await (await site.ask()).save({ 'agent-job-result': 'cancelled' });
  expect(site.lastComment()).toContain('was cancelled without a report');
});
