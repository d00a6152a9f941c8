// Real runs write the trailers here, and the real check, merge job and CLI read them.
import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { readTrailers } from '../../src/engine/records/trailer.js';
import { approve, build, MASTER, scenario } from '../converge/support/scenario.js';
import { checkOut } from '../events/scenes.js';
import { cleanEnv } from '../support/environment.js';
import { runAction } from '../support/run-action.js';
import { workspace } from '../support/workspace.js';
import { shop } from './support/jobs.js';

const BRANCH = 'shop/story-01';

function act({ repo }, event) {
  return runAction(checkOut(repo, event.sha).root, {
    event,
    env: { ...repo.env(), GITHUB_SHA: event.sha, GITHUB_REF: event.ref },
    inputs: { token: repo.token('write-all'), 'require-approval': true, 'close-on-merge': true },
  });
}

test('a self-approval on GitHub fails its check and stops a local run, whose own approval closes the story', async () => {
  const selfApproval = { ...build(), ...approve(), status: '🟣 IN REVIEW' };
  const site = await shop({ moves: [selfApproval, approve()] });
  const { repo } = site;

  const jobs = await site.ask();
  await jobs.restore();
  await jobs.converge();
  await jobs.finish();
  await site.say('/epic apply');
  const { number } = repo.pulls.at(-1);
  const check = () => act(site, repo.events.pullRequest(number));
  expect(await check()).toMatchObject({ exitCode: 1, outputs: { standing: 'not-approved' } });

  const clone = workspace();
  clone.git('clone', '--quiet', '--branch', BRANCH, repo.git.dir, '.');
  const converge = async (...flags) =>
    JSON.parse((await clone.run(['converge', 'shop', '01', '--json', ...flags])).stdout);
  expect(await converge()).toMatchObject({ reason: 'OVERSTEP', nextAction: expect.stringContaining('by hand') });

  const { stderr } = await clone.run(['done', 'shop', '01']);
  expect(stderr).toMatch(/^RUN_NOT_APPROVED.*OVERSTEP/);
  expect(stderr).not.toContain('runs show');

  clone.write({ 'src/voucher.js': 'Mended by hand.\n' });
  const { commit } = await converge('--accept-changes');
  execSync(`${commit.commands[0].command} && git push --quiet`, { cwd: clone.root, env: cleanEnv() });
  expect(await check()).toMatchObject({ exitCode: 0, outputs: { standing: 'approved' } });

  await act(site, repo.events.push(repo.mergePull(number, { squash: true })));
  expect(repo.read(MASTER)).toMatch(/^\| 01 .*DONE/m);
});

test.each([
  ['before', false],
  ['after', true],
])('an overstep on a DONE story that is accepted %s its commit stops no clone', async (_, isCommitted) => {
  const local = scenario([{ ...build(), ...approve(), status: '✅ DONE' }]);
  const stopped = await local.converge();
  const sh = (command) => execSync(command, { cwd: local.root, env: cleanEnv() });
  if (isCommitted) sh(stopped.commit.commands[0].command);

  const { commit } = await local.converge({ 'accept-changes': true });
  const [trailer] = /Epicycle-Run: [^"`]+/.exec(commit.commands[0]?.command ?? commit.summary);
  expect(readTrailers(trailer)).toMatchObject([{ reason: 'DONE', approved: false, doubtsDone: false, oversteps: [] }]);
  sh(`git add -A && git commit --allow-empty -m Accept -m "${trailer}"`);

  const clone = workspace();
  clone.git('clone', '--quiet', local.root, '.');
  expect(JSON.parse((await clone.run(['converge', 'shop', '01', '--json'])).stdout).reason).toBe('DONE');
});
