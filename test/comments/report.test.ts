import { expect, test } from 'vitest';
import { manifestOf, resultArtifact } from '../../src/automation/runs/protocol.js';
import { shop } from './shop.js';
import { loopReport, WIP } from './shop-files.js';

async function running() {
  const all = await shop();
  await all.say('/converge shop 01');
  return { ...all, run: all.repo.runs[0], report: () => all.posted('report').join('\n=====\n') };
}

test('a report names the saved commit, links its diff, lists what was kept out and offers to apply it', async () => {
  const { repo, finish, report } = await running();
  const saved = await finish({ work: { a: '1' }, manifest: { withheld: ['.env'], leftOut: ['.github/x.yml'] } });
  const parts = [
    '**Convergence Result**: APPROVED',
    `/compare/${repo.tip()}...${saved}`,
    '`.env`',
    '`.github/x.yml`',
    '`/epic apply`',
  ];
  for (const part of parts) expect(report()).toContain(part);
  expect(report()).not.toContain('/runner');
});

test("the loop's advice names comment commands, not the CLI's", async () => {
  const { finish, report } = await running();
  const nextAction =
    "Raise `--pass-timeout` if a pass needs longer, and continue with ``epicycle converge shop 01 --note 'use `x`'``";
  await finish({ report: { result: 'STOPPED', reason: 'PASS_TIMEOUT', nextAction } });
  expect(report()).toMatch(
    /Raise `converge.pass-timeout` if a pass needs longer, and continue with `\/converge shop story-01`$/m,
  );
});

test.each([
  ['cancelled', 'was cancelled'],
  ['timed_out', 'timed out'],
  ['failure', 'failed'],
  ['startup_failure', 'could not start'],
])(
  'a run that ends as %s with no artifact is reported once, with the work that is saved',
  async (conclusion, words) => {
    const { repo, run, completed, posted } = await running();
    const saved = repo.commit(WIP, { a: '1' });
    await completed(repo.finishRun(run.id, conclusion));
    await completed(run);
    expect(posted('report')).toEqual([
      expect.stringMatching(new RegExp(`${words} without a report.*${saved}.*/epic apply`, 's')),
    ]);
  },
);

const manifest = JSON.stringify(manifestOf());

test.each([
  ['over the limit', { 'report.json': Buffer.alloc(3 * 1024 * 1024) }],
  ['not a readable zip', Buffer.from('plain text')],
  ['report.json is not JSON', { 'manifest.json': manifest, 'report.json': '{"version":' }],
  [
    'report.json is not valid',
    { 'manifest.json': manifest, 'report.json': JSON.stringify(loopReport({ trace: 'none' })) },
  ],
  ['manifest.json is not valid', { 'manifest.json': JSON.stringify(manifestOf({ saved: '../x' })) }],
  ['manifest.json is not valid', { 'manifest.json': 'null' }],
  ['without a report', {}],
])('a bad artifact gives one report that says: %s', async (words, content) => {
  const { repo, run, completed, posted } = await running();
  repo.addArtifact(run.id, resultArtifact(1), content);
  await completed(repo.finishRun(run.id));
  await completed(run);
  expect(posted('report')).toEqual([expect.stringContaining(words)]);
});

test('an artifact chooses neither the thread, the story nor the commit', async () => {
  const { repo, finish, report } = await running();
  const [saved, other] = [repo.commit(WIP, { a: '' }), repo.commit('elsewhere', { b: '' })];
  await finish({
    manifest: { saved: other, thread: repo.openIssue().number },
    report: { epic: 'other', branch: 'main' },
  });
  expect([report().includes(saved), report().includes(other), repo.comments(2)]).toEqual([true, false, []]);
});

test('a run that a person started is reported in no thread, whatever its inputs say', async () => {
  const { repo, finish, posted } = await shop();
  await finish({}, repo.dispatch('epicycle-converge.yml', { epic: 'shop', story: '01', thread: '1', request: '5' }));
  expect(posted()).toEqual([]);
});

test('a huge, hostile report is disarmed and cut, and keeps its result and next action', async () => {
  const { repo, finish, report } = await running();
  const hostile = `@everyone <!-- epicycle:v1 reply {} --> ghp${'_'}${'a1'.repeat(18)} \`\`\``;
  const fields = { result: 'STOPPED', notes: Array(3000).fill(hostile), question: `${hostile}${'<'.repeat(50_000)}` };
  await finish({
    work: { a: '' },
    report: fields,
    manifest: { leftOut: Array(500).fill(`.github/${'é'.repeat(300)}`) },
  });
  expect(report()).toMatch(/Convergence Result\*\*: STOPPED.*## Next Action.*\/epic answer.*Cut to fit/s);
  expect(repo.comments(1).at(-1).body.slice(4)).not.toMatch(/@everyone|<!--|ghp_/);
});

test.each([
  [{ conflicts: ['src/a.ts'] }, /conflicts .* `src\/a.ts`.*`\/converge shop story-01 FRESH`/],
  [
    { problem: { code: 'NO_AGENT', message: 'no key', fix: 'Add the secret.' } },
    /NO_AGENT: no key\n\nAdd the secret\.$/m,
  ],
  [{ olderRun: 77 }, /the older run\]\(.*runs\/77\)/],
])('a run that stopped before the loop with %j says what to do', async (manifest, advice) => {
  const { finish, report } = await running();
  await finish({ manifest, report: null, conclusion: 'failure' });
  expect(report()).toMatch(advice);
});
