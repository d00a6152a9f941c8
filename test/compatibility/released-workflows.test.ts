// A repository keeps the workflow files of a release, while the Action and the bot are upgraded.
import { describe, expect, test } from 'vitest';
import { fakeGitHub } from '../support/fake-github/for-test.js';
import { serveBot } from './support/bot.js';
import { releases } from './support/releases.js';
import { runConverge, runJob, say } from './support/runner.js';
import { CONFIG, configText, epicText } from './support/shop.js';
import { markerOf, markersIn, restoreGitHub, THREAD } from './support/stored-github.js';

const WIP = 'epicycle/wip/shop/story-01';

describe.each(releases())('$name', (release) => {
  test('with no server, an answer continues from the saved work to approval', async () => {
    const repo = await restoreGitHub(release);
    const saved = repo.tip(WIP);

    await say(repo, THREAD.asked, '/epic answer After a year.');
    const { steps } = await runConverge(repo, repo.runs.at(-1));

    expect(steps).toMatchObject({
      'restore-work': { exitCode: 0, outputs: { result: 'CONTINUED', 'saved-commit': saved } },
      converge: { exitCode: 0, outputs: { result: 'APPROVED', 'report-path': expect.stringMatching(/report\.json$/) } },
      'pack-work': { exitCode: 0, outputs: { 'artifact-name': 'epicycle-work-1' } },
      'save-work': { exitCode: 0, outputs: { 'artifact-name': 'epicycle-result-1', 'saved-commit': repo.tip(WIP) } },
    });
    expect(repo.read('vouchers.txt', WIP)).toMatch(/^01 claim\n/);
    expect(repo.git.commit(repo.tip(WIP)).parents).toContain(saved);
    expect(markersIn(repo, THREAD.asked, 'report').at(-1)).toMatchObject({ saved: repo.tip(WIP), question: null });
  });

  test("with the app, today's bot starts a run and reports it", async () => {
    const files = { ...release.files('project'), ...release.files('with-app'), [CONFIG]: configText() };
    const { repo } = await fakeGitHub({ files });
    const bot = await serveBot(repo, release.data('app-permissions.json'));
    const { number } = repo.openIssue();

    await bot.say(number, '/converge shop 01');
    await runConverge(repo, repo.runs[0]);
    await bot.send(repo.events.workflowRunCompleted(repo.runs[0]));

    const { body } = repo.comments(number).at(-1);
    expect(markerOf(body)).toMatchObject({ kind: 'report', saved: repo.tip(WIP), passes: 2 });
    expect(body).toContain('APPROVED');
  });

  test("the saving job commits the work that the release's agent job uploaded", async () => {
    const repo = await restoreGitHub(release);
    const [run] = repo.runs;
    const { tree } = repo.git.commit(repo.tip(WIP));
    repo.git.setRef(`refs/heads/${WIP}`, null);

    const needs = { agent: { result: 'failure', outputs: { attempt: '1' } } };
    const save = await runJob(repo, run.workflow, 'save', { event: repo.events.workflowDispatch(run), run, needs });

    const report = JSON.parse(save.artifacts['epicycle-result-1']['report.json']);
    expect(repo.git.commit(repo.tip(WIP)).tree).toBe(tree);
    expect(report).toMatchObject(release.data(`github/runs/${run.id}/epicycle-work-1/report.json`));
  });

  test("the check updates the release's comment, and the merge is recorded", async () => {
    const repo = await restoreGitHub(release);
    repo.commit('close-tax', { 'ai/epics/epic-0003-tax/epic-0003.md': epicText('0003', 'Tax', 'Round tax down.') });
    const [{ id }] = repo.comments(THREAD.pull);

    const check = await runJob(repo, 'epicycle-check.yml', 'check', { event: repo.events.pullRequest(THREAD.pull) });
    expect(check.steps.auto).toMatchObject({ exitCode: 0, outputs: { result: 'OK' } });
    expect(repo.comments(THREAD.pull)).toMatchObject([{ id, body: expect.stringContaining('Round tax down.') }]);

    const event = repo.events.push(repo.mergePull(THREAD.pull));
    const memory = await runJob(repo, 'epicycle-memory.yml', 'memory', { event });
    expect(memory.steps.auto).toMatchObject({ exitCode: 0, outputs: { changed: 'true', 'commit-sha': repo.tip() } });
    expect(repo.read('ai/memory/epic-0003-summary.md')).toContain('Round tax down.');
  });
});
