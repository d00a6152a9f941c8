import { expect, test } from 'vitest';
import { parseRequest } from '../../src/automation/jobs/request.js';
import { saveWork } from '../../src/automation/jobs/save-work.js';
import { manifestOf } from '../../src/automation/runs/protocol.js';
import { shop } from './shop.js';
import { asking, loopReport } from './shop-files.js';

test("a report that is posted after a later run's is marked as late, and is neither applied nor answered", async () => {
  const { repo, say, end, finish, posted } = await shop();
  await say('/converge shop 01');
  end(repo.runs[0], { work: { a: 'draft' }, report: asking('Which rounding?') });
  await say('/converge shop 01');
  await finish({ work: { a: 'approved' } });

  await say('/epic status');

  expect(await say('/epic answer Down')).toContain('NO_OPEN_QUESTION');
  await say('/epic apply');
  expect(repo.read('a', 'shop/story-01')).toBe('approved');
  expect(posted('report')[1]).toContain('This report is late');
  expect(posted('report')[1]).not.toMatch(/\/epic (apply|answer)/);
});

test('a run that gave way does not outdate the report of the older run', async () => {
  const { repo, say, end, finish, completed } = await shop();
  await say('/converge shop 01');
  end(repo.runs[0], { work: { a: 'approved' } });
  await say('/converge shop 01');
  await finish({ manifest: { olderRun: repo.runs[0].id }, report: null });

  await completed(repo.runs[0]);

  expect(await say('/epic apply')).toContain('Applied');
});

const FAULTS = [
  ['a 503 on the list', /GET .*\/artifacts$/, { status: 503 }],
  [
    'a rate limit',
    /GET .*\/zip$/,
    { status: 403, message: 'API rate limit exceeded', headers: { 'retry-after': '3000' } },
  ],
  ['a 503 from the storage', /GET \/_fake/, { status: 503 }],
];

test.each(FAULTS)(
  'after %s the thread is told once, and the report that follows is the true one',
  async (_, line, fault) => {
    const { fake, repo, say, end, completed, posted } = await shop();
    await say('/converge shop 01');
    end(repo.runs[0], { work: { a: '' } });

    for (let delivery = 0; delivery < 2; delivery++) {
      fake.fail(line, { ...fault, times: fault.status === 503 ? 4 : 1 });
      await completed(repo.runs[0]);
    }
    expect([posted('report'), posted('overdue')]).toEqual([[], [expect.stringContaining('`/epic status`')]]);

    await say('/epic status');
    expect(posted('report')).toEqual([expect.stringContaining('APPROVED')]);
  },
);

test('the saving job outlasts an outage, and after a longer one says that the work is not saved yet', async () => {
  const { fake, repo, client, say, finish, posted } = await shop();
  await say('/converge shop 01');
  const [run] = repo.runs;
  repo.addArtifact(run.id, 'epicycle-work-1', {
    'manifest.json': JSON.stringify(manifestOf({ olderRun: 1 })),
    'report.json': JSON.stringify(loopReport()),
  });
  const request = parseRequest(JSON.stringify(run.inputs));
  const save = () => saveWork({ project: { github: client() }, token: '', request, defaultBranch: 'main', run });

  fake.fail(/GET .*\/artifacts$/, { status: 503, times: 8 });
  expect((await save()).report?.result).toBe('APPROVED');

  fake.fail(/GET .*\/artifacts$/, { status: 503, times: 16 });
  await finish({ manifest: (await save()).manifest, report: null });
  expect(posted('report')[0]).toMatch(/not saved yet.*run the job "Save" again/s);
  expect(posted('report')[0]).not.toContain('STOPPED');
});

test('a report on a pull request that was merged meanwhile advises no command that would be refused there', async () => {
  const { repo, say, finish, posted } = await shop();
  const thread = repo.openPull({ head: 'shop/story-01', files: { a: '' } }).number;
  await say('/converge', { thread });
  repo.mergePull(thread);

  await finish({ work: { b: '' } });

  expect(posted('report', thread)[0]).not.toContain('/epic apply');
  expect(posted('report', thread)[0]).toMatch(/is merged.*`\/converge shop story-01` on an issue/);
});
