import { expect, test } from 'vitest';
import { reviewEntry, storyText } from '../support/tracker-fixtures.js';
import { runMessage } from '../support/trailers.js';
import { shop } from './shop.js';
import { MASTER, WIP, withStatus } from './shop-files.js';

const story = storyText({ 'Review Log': reviewEntry() });
const code = { 'src/voucher.js': 'export const off = 5;\n' };

/** Commits the work of a run on story 01 to `branch`. */
function commitRun(repo, branch, { status = 'IN REVIEW', ...run } = {}) {
  const tracker = withStatus(repo.read(MASTER), '01', status);
  const files = { [MASTER]: tracker, [MASTER.replace('MASTER', 'story-01')]: story, ...code };
  repo.commit(branch, files, { message: runMessage({ story, code, ...run }) });
}

test('a thread is told to apply approved saved work, and not to converge it', async () => {
  const { repo, say } = await shop();
  commitRun(repo, WIP);

  const reply = await say('/epic gate shop 01');
  expect(reply).toMatch(/Standing: \*\*approved\*\*.*\n- Next action: Comment `\/epic apply shop story-01`/);
  expect(reply).not.toContain('/converge');
  expect(await say('/epic handoff shop 01')).toContain('The story is approved.');
});

test('a thread is told to accept approved work that is on its branch', async () => {
  const { repo, say } = await shop();
  commitRun(repo, 'shop/story-01');
  expect(await say('/epic gate shop 01')).toMatch(/Next action: Merge its pull request.*`epicycle done shop 01`/);
});

test('a handoff names the branch that has the work', async () => {
  const { repo, say } = await shop();
  expect(await say('/epic handoff shop 01')).toContain('## Entities\n- **main**: the branch');

  for (const branch of ['shop/story-01', WIP]) {
    commitRun(repo, branch);
    expect(await say('/epic handoff shop 01')).toContain(`## Entities\n- **${branch}**: the branch`);
  }
});

test("the board has each story's standing", async () => {
  const { repo, say } = await shop();
  commitRun(repo, 'main', { reason: 'VERIFY_FAILED' });
  expect(await say('/epic status')).toMatch(/IN REVIEW · not-approved \| eligible: review \| `\/converge shop 01`/);
});

test('a /converge that starts no run gives the standing on its pull request', async () => {
  const { repo, say } = await shop();
  commitRun(repo, 'shop/story-01', { status: 'IN PR', reason: 'MAX_CYCLES' });
  const { number } = repo.openPull({ head: 'shop/story-01' });
  expect(await say('/converge', { thread: number })).toMatch(/No run was started[\s\S]*not-approved.*MAX.{1,2}CYCLES/);
});
