// The epic's pull request meets the check and the memory workflow, and is merged in each of GitHub's three ways.
import { expect, test } from 'vitest';
import { WORKFLOWS } from '../../src/setup/workflows.js';
import { runJob } from '../compatibility/support/runner.js';
import { MASTER } from '../converge/support/moves.mjs';
import { APPROVED, planTree } from '../planning/support/moves.js';
import { epicWorld } from './support/for-test.js';
import { epicPulls } from './support/invariants.js';

const CHECK = 'epicycle-check.yml';
const MEMORY = 'epicycle-memory.yml';

const workflows = WORKFLOWS.filter(({ file }) => [CHECK, MEMORY].includes(file)).map(({ file, render }) => [
  `.github/workflows/${file}`,
  render({ defaultBranch: 'main' }),
]);

test('the check passes and shows only the story that needs a look, and no merge adds a second record', async () => {
  const world = await epicWorld({
    files: {
      ...Object.fromEntries(workflows),
      ...planTree(['01', '02', '03'].map((step) => ({ step, plan: APPROVED }))),
    },
    config: { 'require-approval': true, 'fail-on-reject': true, 'close-on-merge': true },
    script: ({ step, pass }) =>
      step === '02' && pass === 'claim' ? { write: { 'test/check.sh': 'true\n' } } : undefined,
  });
  const { repo } = world;
  await world.say('/epic run shop');
  const [{ number }] = epicPulls(world);

  const check = await runJob(repo, CHECK, 'check', { event: repo.events.pullRequest(number) });
  const [{ body }] = repo.comments(number);
  expect(check.result, check.steps.auto.log).toBe('success');
  expect(body).toMatch(/\*\*shop 02\*\*.*Changed checks.*test\/check\.sh.*approved by a run: `01`, `03`\./s);
  expect(body).not.toContain('**shop 01**');

  const goBack = world.snapshot();
  for (const how of [{}, { squash: true }, { rebase: true }]) {
    const merged = repo.mergePull(number, how);
    const { result, steps } = await runJob(repo, MEMORY, 'memory', { event: repo.events.push(merged) });

    expect([result, repo.tip(), repo.pulls.length], steps.auto.log).toEqual(['success', merged.after, 1]);
    expect(repo.read(MASTER).match(/DONE/g)).toHaveLength(3);
    expect(repo.read('ai/memory/epic-shop-summary.md')).toContain('An order takes one voucher at most.');
    expect(repo.read('ai/memory/_index.yaml').match(/epic-shop-summary/g)).toHaveLength(1);
    expect(repo.comments(number).map((comment) => comment.body.match(/^### .*/gm))).toEqual([
      ['### ✅ 3 stories of `shop` are DONE', '### ✅ shop is closed'],
    ]);
    goBack();
  }
});
