import { describe, expect, test } from 'vitest';
import { readArtifact } from '../../src/github/artifacts.js';
import { cancelRun, dispatchWorkflow, getRun, listWorkflowRuns } from '../../src/github/workflow-runs.js';
import { fakeGitHub } from '../support/fake-github/for-test.js';

const files = {
  '.github/workflows/work.yml':
    "run-name: Work on ${{ inputs.story || 'nothing' }}\non: {workflow_dispatch: {inputs: {story: {}}}}",
};

test('a dispatched run is listed under its name, and can be cancelled until it ends', async () => {
  const { repo, github } = await fakeGitHub({ files });
  const id = await dispatchWorkflow(github, 'work.yml', 'main', { story: '3' });
  expect(await listWorkflowRuns(github, 'work.yml', '2020-01-01T00:00:00Z')).toMatchObject([
    { id, title: 'Work on 3', workflow: 'work.yml', active: true },
  ]);
  expect(await cancelRun(github, id)).toBe(true);
  repo.finishRun(id, 'cancelled');
  expect([await cancelRun(github, id), (await getRun(github, id)).conclusion]).toEqual([false, 'cancelled']);
});

test('the list of runs ends with the page that reaches back far enough, and keeps an old run that is active', async () => {
  const { fake, repo, github } = await fakeGitHub({ files });
  const recent = repo.dispatch('work.yml');
  const old = (id) => ({
    ...recent,
    id,
    createdAt: '2020-01-01T00:00:00Z',
    status: id === 150 ? 'queued' : 'completed',
  });
  repo.runs.unshift(...Array.from({ length: 150 }, (_, index) => old(index + 1)));
  const runs = await listWorkflowRuns(github, 'work.yml', '2021-01-01T00:00:00Z');
  expect([runs.map(({ id }) => id), fake.calls.length]).toEqual([[recent.id, 150], 1]);
});

test('a dispatch is not sent again after a 502', async () => {
  const { fake, repo, github } = await fakeGitHub({ files });
  fake.fail(/dispatches/, { landed: true });
  await expect(dispatchWorkflow(github, 'work.yml', 'main', {})).rejects.toMatchObject({ code: 'GITHUB_UNAVAILABLE' });
  expect(repo.runs).toHaveLength(1);
});

test('a server that does not know run details still starts one run', async () => {
  const { fake, repo, github } = await fakeGitHub({ files, enterprise: true });
  fake.fail(/dispatches/, { status: 422, message: '"return_run_details" is not a permitted key.' });
  expect([await dispatchWorkflow(github, 'work.yml', 'main', {}), repo.runs.length]).toEqual([undefined, 1]);
});

describe('an artifact', () => {
  async function uploaded(content) {
    const { repo, github } = await fakeGitHub({ files });
    const runId = repo.dispatch('work.yml').id;
    const artifact = repo.addArtifact(runId, 'out', content);
    return {
      artifact,
      read: (name = 'out') => readArtifact(github, { runId, name, entries: ['a'], maxBytes: 10_000 }),
    };
  }

  test('gives only the entries asked for, from a host that takes no token', async () => {
    const { read } = await uploaded({ a: 'one', huge: Buffer.alloc(1_000_000) });
    expect([...(await read())].map(([name, bytes]) => [name, Buffer.from(bytes).toString()])).toEqual([['a', 'one']]);
  });

  test('is absent when missing or expired', async () => {
    const { artifact, read } = await uploaded({ a: '' });
    artifact.expired = true;
    expect([await read(), await read('other')]).toEqual([undefined, undefined]);
  });

  test('is refused when it inflates beyond the cap, or is larger than it was listed', async () => {
    await expect((await uploaded({ a: Buffer.alloc(1_000_000) })).read()).rejects.toMatchObject({
      code: 'ARTIFACT_TOO_LARGE',
    });
    const { artifact, read } = await uploaded(Buffer.alloc(20_000));
    artifact.size = 10;
    await expect(read()).rejects.toMatchObject({ code: 'ARTIFACT_TOO_LARGE' });
  });

  test('is refused when it is no zip', async () => {
    await expect((await uploaded(Buffer.from('plain text'))).read()).rejects.toMatchObject({ code: 'BAD_ARTIFACT' });
  });
});
