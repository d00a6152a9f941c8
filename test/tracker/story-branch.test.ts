import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { epicOfBranch, storyBranch } from '../../src/plan/story-names.js';
import { shop } from '../comments/shop.js';
import { scenario } from '../converge/support/scenario.js';
import { epicTree } from '../support/tracker-fixtures.js';

test.each([
  ['shop', 'story-01', 'shop/story-01'],
  ['my shop', 'task-1 - Add coupons', 'my%20shop/task-1%20-%20Add%20coupons'],
  ['.shop', 'a..b.lock', '%2eshop/a%2e.b%2elock'],
  ['50%', 'why? [v2]', '50%25/why%3f%20%5bv2]'],
  ['café', 'crème', 'café/crème'],
])('the branch of %j and %j is %s, which git accepts and which names its epic', (epic, slug, branch) => {
  expect(storyBranch({ epic, slug })).toBe(branch);
  expect(spawnSync('git', ['check-ref-format', `refs/heads/${branch}`]).status).toBe(0);
  expect(epicOfBranch(branch)).toBe(epic);
});

test.each(['main', '%2e%2e/story', '%2e%2e%2f%2e%2e/story', 'a%00/story'])('the branch %s names no epic', (branch) => {
  expect(epicOfBranch(branch)).toBeUndefined();
});

test('the prompt, the report and the commit recommendation name the encoded branch', async () => {
  const work = { write: { 'src/voucher.js': 'export {};\n' } };
  // A prompt names the branch only where it may be needed, as with a project's own instructions.
  const files = { '.claude/skills/epic-story-claim/SKILL.md': 'Build it.' };
  const project = scenario([work], { row: { spec: 'my story.md' }, files });
  const report = await project.converge({ 'max-cycles': 1 });

  expect(report.branch).toBe('shop/my%20story');
  expect(project.prompts()[0]).toContain('Story branch: `shop/my%20story`');
  expect(report.commit.commands[0].warnings.join()).toContain('switch -c shop/my%20story');
});

test('a comment on a pull request finds its story by the encoded branch', async () => {
  const { repo, say } = await shop({ files: epicTree('my shop', [{ spec: 'my story.md' }]) });
  const { number: thread } = repo.openPull({ head: 'my%20shop/my%20story', files: { 'code.js': '' } });

  expect(await say('/epic gate', { thread })).toContain('`/converge "my shop" 01`');
});
