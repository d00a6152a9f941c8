import { describe, expect, test } from 'vitest';
import { scene } from './scenes.js';

const SUMMARY = 'ai/memory/epic-stock-summary.md';
const CONFIG = '.github/epicycle.yml';

const change = (box) => ({
  'openspec/changes/stock/proposal.md': '## Why\n\nWe oversell.\n',
  'openspec/changes/stock/tasks.md': `## 1. Build\n\n- [${box}] 1.1 Lock the rows\n`,
});

const tracker = (status) => ({
  'agent_coordination/epics/stock/MASTER.md': `# Stock\n\n| Step | Status | Spec |\n|-|-|-|\n| 01 | ${status} | a.md |\n`,
  'agent_coordination/epics/stock/a.md': '# Lock\n',
});

describe('a pull request that finishes a named epic with no decisions', () => {
  test.each([
    ['a tracker', tracker('TODO'), tracker('DONE'), true],
    ['a layout that is listed', { ...change(' '), [CONFIG]: 'layouts: [openspec]' }, change('x'), true],
    ['a layout that is only detected', change(' '), change('x'), false],
  ])('in %s', async (_, before, files, isSummarised) => {
    const { repo, run } = await scene(before);
    const { number } = repo.openPull({ head: 'finish', files });

    const check = await run(repo.events.pullRequest(number));
    expect(check.exitCode).toBe(0);
    expect(check.outputs['summary-path'] === SUMMARY).toBe(isSummarised);

    repo.mergePull(number);
    await run(repo.events.pullRequest(number, 'closed'));
    expect(repo.read(SUMMARY) !== undefined).toBe(isSummarised);
  });
});

test.each([
  ['a tracker, with no `layouts`', tracker('DONE'), 0],
  ['a layout that is only detected', change('x'), 0],
  ['a layout that is listed', { ...change('x'), [CONFIG]: 'layouts: [openspec]' }, 1],
])('the schedule proposes older epics only for listed layouts: %s', async (_, tree, pulls) => {
  const { repo, run } = await scene(tree);
  await run(repo.events.schedule());
  expect(repo.pulls).toHaveLength(pulls);
});

test('the advice for a numbered epic with no decisions is an edit, which makes the check pass', async () => {
  const { repo, run } = await scene();
  const { number } = repo.openPull({
    head: 'close',
    files: { 'ai/epics/epic-0004/epic-0004.md': '# Tax\n\nStatus: Done\n' },
  });

  const { exitCode, summary } = await run(repo.events.pullRequest(number));
  expect(exitCode).toBe(4);
  expect(summary).toContain('add EPIC-0004 to the list `memory.exempt` in .github/epicycle.yml');
  expect(summary).not.toContain('--allow-legacy-fallback');

  repo.commit('close', { [CONFIG]: 'memory:\n  exempt: [EPIC-0004]\n' });
  expect((await run(repo.events.pullRequest(number))).exitCode).toBe(0);
});
