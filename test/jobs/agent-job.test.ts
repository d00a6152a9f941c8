import { chmodSync, readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect, test, vi } from 'vitest';
import { approve, ask, build, MASTER, STORY, scenario } from '../converge/support/scenario.js';
import { toolsPath } from '../support/environment.js';
import { runAction } from '../support/run-action.js';
import { masterText, reviewEntry, storyText } from '../support/tracker-fixtures.js';
import { workspace } from '../support/workspace.js';
import { shop, WIP } from './support/jobs.js';

const STORY_INPUTS = { command: 'converge', epic: 'shop', story: '01' };

test('on a plain checkout, converge needs no token and leaves the work and a report there', async () => {
  const repo = scenario([build(), approve()]);
  const { exitCode, outputs, summary, log } = await runAction(repo.root, {
    inputs: { ...STORY_INPUTS, verify: 'echo 12 tests passed | tr a-z A-Z' },
  });
  expect([exitCode, outputs.result], log).toEqual([0, 'APPROVED']);
  expect(JSON.parse(readFileSync(outputs['report-path'], 'utf8'))).toMatchObject({ result: 'APPROVED' });
  expect(summary).toContain('**Convergence Result**: APPROVED');
  expect(log).toContain('12 TESTS PASSED');
  expect(repo.git('status', '--porcelain')).toContain('src/voucher.js');
});

test('a dry run shows the first prompt, and a wish to commit is refused, with no agent started', async () => {
  const repo = scenario([]);
  const dry = await runAction(repo.root, { inputs: { ...STORY_INPUTS, 'dry-run': true } });
  expect(dry.outputs).toMatchObject({ result: 'eligible', pass: 'claim' });
  expect(dry.summary).toContain('/epic-story-claim shop 01');
  expect((await runAction(repo.root, { inputs: { ...STORY_INPUTS, commit: 'push' } })).exitCode).toBe(64);
  expect(repo.passes()).toEqual([]);
});

test("an agent gives no workflow command, and sees neither the job's token nor its command files", async () => {
  const sh = 'echo "::add-mask::a"; echo "x ##[error]b"';
  const site = await shop({ moves: [build({ sh }), approve()], config: { verify: sh } });
  const jobs = site.dispatch();
  await jobs.restore();
  const { commands, log, outputs } = await jobs.converge();
  expect([outputs.result, commands]).toEqual(['APPROVED', []]);
  expect(log).toMatch(/::stop-commands::[\s\S]*add-mask/);
  expect(JSON.stringify(site.agent.turns())).not.toMatch(new RegExp(`${site.repo.jobToken}|GITHUB_OUTPUT`));
});

test("the config and the instructions are the default branch's, and a request only lowers the cycles", async () => {
  const skill = '.claude/skills/epic-story-claim/SKILL.md';
  const site = await shop({ moves: [{}, {}], config: { 'max-cycles': 3 }, files: { [skill]: 'Trusted words.\n' } });
  site.repo.commit('topic', { [skill]: 'Other words.\n', '.github/epicycle.yml': 'converge: { max-cycles: 9 }\n' });
  const note = '"; touch pwned; $(id) ${{ secrets.KEY }}\n../..';
  for (const [asked, allowed] of [
    ['40', 3],
    ['2', 2],
  ]) {
    const jobs = site.dispatch({ branch: 'topic', 'max-cycles': asked, note });
    await jobs.restore();
    await jobs.converge();
    site.repo.finishRun(jobs.run.id);
    expect(jobs.json('out/report.json').maxCycles).toBe(allowed);
    expect(jobs.sh('git status --short --branch')).toBe('## topic');
  }
  const [{ input }] = site.agent.turns();
  expect(input).toMatch(/^Trusted words\./);
  expect(input).toContain(note.split('\n')[0]);
});

test("the loop ends within the job's time, whatever the config allows", async () => {
  const site = await shop({ moves: [{ sh: 'sleep 170' }], config: { timeout: '9h' } });
  const jobs = site.dispatch();
  await jobs.restore();
  await jobs.converge({ timeout: '2s' });
  expect(jobs.json('out/report.json')).toMatchObject({ result: 'STOPPED', reason: 'RUN_TIMEOUT' });
});

test('a run gives way to an older one for its story, however that names it', async () => {
  const site = await shop();
  const older = site.dispatch({ story: 'story-01' });
  const newer = site.dispatch({ story: '01' });
  expect(await newer.restore()).toMatchObject({ exitCode: 1, outputs: { result: 'OLDER_RUN' } });
  expect((await older.restore()).exitCode).toBe(0);
  expect((await site.dispatch({ story: '02' }).restore()).exitCode).toBe(0);
  newer.upload();
  expect(await newer.save()).toMatchObject({ exitCode: 0, manifest: { olderRun: older.run.id, saved: null } });
});

test('a shallow checkout is refused, and the thread is told why', async () => {
  const site = await shop();
  const jobs = await site.ask();
  jobs.sh('git rev-parse HEAD > .git/shallow');
  expect((await jobs.restore()).exitCode).toBe(64);
  jobs.upload();
  await jobs.save();
  expect(site.lastComment()).toContain('fetch-depth: 0');
});

test('a branch that would keep the work from being saved stops the run before any agent', async () => {
  const site = await shop();
  site.repo.commit('epicycle', { a: '' });
  const jobs = await site.ask();
  expect((await jobs.restore()).exitCode).toBe(1);
  jobs.upload();
  await jobs.save();
  expect(site.lastComment()).toContain('Rename or delete `epicycle`');
});

test('a sandbox that cannot start stops the run before any pass', async () => {
  const bin = workspace({ codex: '#!/bin/sh\necho "$1" >> "$(dirname "$0")/calls"\ntest "$1" = --version\n' });
  chmodSync(bin.path('codex'), 0o755);
  const jobs = (await shop()).dispatch();
  await jobs.restore();
  const { summary } = await jobs.converge({ agent: 'codex' }, { PATH: [bin.root, toolsPath()].join(delimiter) });
  expect(bin.read('calls')).toBe('--version\nsandbox\n');
  expect(summary).toContain('user namespaces');
});

test('a dependency that is DONE only in the rolling pull request counts as DONE', async () => {
  const rows = (status: string) => masterText([{ depends: '02' }, { status }]);
  const site = await shop({
    moves: [build(), approve()],
    files: { [MASTER]: rows('🟣 IN REVIEW'), [STORY.replace('01', '02')]: storyText({ 'Review Log': reviewEntry() }) },
  });
  site.repo.openPull({ head: 'epicycle/updates', files: { [MASTER]: rows('✅ DONE') } });
  const jobs = await site.ask();
  await jobs.restore();
  expect((await jobs.converge()).outputs.result).toBe('APPROVED');
  await jobs.finish();
  expect(site.repo.read(MASTER, WIP)).not.toContain('DONE');
});

test.each([
  ['is declined', '2m', '/epic decline', 'OPERATOR_DECLINED'],
  ['is not answered in time', '1s', undefined, 'OPERATOR_ABSENT'],
])('a question that %s ends the waiting run with its work saved', async (_, timeout, reply, reason) => {
  const site = await shop({ moves: [build(ask('Which rounding?'))], config: { 'answer-timeout': timeout } });
  const jobs = await site.ask();
  await jobs.restore();
  const running = jobs.converge();
  await vi.waitFor(() => expect(site.lastComment()).toContain('Which rounding?'), { timeout: 120_000 });
  if (reply) await site.say(reply);
  await running;
  await jobs.finish();
  expect(jobs.json('result/report.json').reason).toBe(reason);
  expect(site.savedTree()).toBe(jobs.tree());
});

test("the job's own key, whatever its shape, reaches neither the question nor the report", async () => {
  const key = 'a gateway key of no known shape';
  const site = await shop({ moves: [ask(`Is ${key} the right one?`)], config: { 'answer-timeout': '1s' } });
  const jobs = await site.ask();
  await jobs.restore();
  await jobs.converge({}, { ANTHROPIC_API_KEY: key });
  await jobs.finish();
  const posted = site.repo.comments(site.thread).map(({ body }) => body);
  expect(posted.filter((body) => body.includes('the right one?'))).toHaveLength(2);
  expect([...posted, ...Object.values(jobs.entries())].join()).not.toContain(key);
});

test('a job that may not comment falls back on asking in its report', async () => {
  const site = await shop({ moves: [build(ask('Which rounding?'))] });
  const config = JSON.stringify({ converge: { 'agent-command': site.agent.command, 'answer-timeout': '2m' } });
  site.repo.commit('main', { '.github/epicycle.yml': config });
  const jobs = await site.ask();
  await jobs.restore();
  await jobs.converge();
  await jobs.finish();
  expect(site.lastComment()).toMatch(/Which rounding\?[\s\S]*could not be asked/);
});
