import { expect, test } from 'vitest';
import { research } from '../converge/support/scenario.js';
import { CODE, IDEA, MASTER, planTree, storyPath, verdictEntry } from '../planning/support/moves.js';
import { reviewEntry } from '../support/tracker-fixtures.js';
import { repository } from '../support/workspace.js';
import { realAgents } from './support/real-agents.js';

const append = (step: string, title: string, entry: string) => ({
  run: `cat >> ${storyPath(step)} <<'END'\n\n## ${title}\n\n${entry}\nEND`,
});
const inRow = (step: string, from: string, to: string) => ({ run: `sed -i '/^| ${step} /s/${from}/${to}/' ${MASTER}` });

/** What the model does for each pass. It knows the pass and the story from the prompt alone. */
function stepsFor(prompt: string) {
  if (prompt.includes('# Draft a plan'))
    return Object.entries(planTree()).map(([write, content]) => ({ write, content }));

  if (prompt.includes('# Review a plan')) {
    return [...prompt.matchAll(/^- Step `(\d+)`/gm)].flatMap(([, step]) => [
      append(step, 'Plan Review Log', verdictEntry('approve')),
      inRow(step, '🟡 PLAN DRAFT', '🟢 PLAN APPROVED'),
    ]);
  }

  const [, pass, step] = /\/epic-story-(\w+) shop (\d+)\s*$/.exec(prompt);
  if (pass === 'review') return [append(step, 'Review Log', reviewEntry())];
  return [{ write: `src/voucher-${step}.js`, content: `// part ${step}\n` }, inRow(step, '⚪ TODO', '🟣 IN REVIEW')];
}

test('claude takes an idea to a finished branch with its summary, and nobody writes a file', async () => {
  const repo = repository(CODE);
  const { env, turns } = await realAgents(({ prompt }) => [...stepsFor(prompt), { say: research('None.') }]);
  const json = async (...args: string[]) =>
    JSON.parse((await repo.run([...args, '--agent', 'claude', '--json'], { env })).stdout);

  const planned = await json('plan', 'shop', '--idea', IDEA);
  expect(planned).toMatchObject({ result: 'APPROVED', trace: [{ passes: ['plan-draft', 'plan-review'] }] });
  expect(planned.costUsd).toBeGreaterThan(0);
  expect(turns.map(({ said }) => said)).toEqual([[], []]);

  repo.git('add', '--all');
  repo.git('commit', '--quiet', '--message', 'Plan shop');
  const built = await json('run', 'shop', '--verify', 'node src/voucher-01.js');
  expect(built.stories, built.nextAction).toMatchObject([{ outcome: 'landed' }, { outcome: 'landed' }]);

  const added = repo.git('diff', '--name-only', 'main', built.branch).split('\n');
  expect(added).toEqual(expect.arrayContaining(['src/voucher-01.js', 'src/voucher-02.js']));

  const summary = repo.git('show', `${built.branch}:${added.find((path) => path.endsWith('-summary.md'))}`);
  expect(summary).toMatch(/^## Why.*\n+The shop cannot run a promotion/m);
  expect(summary).toMatch(/^## Hypothesis.*\n+.*If shoppers can enter a voucher/m);
  expect(summary).toMatch(/^- .*An order takes one voucher at most.*Stacked discounts/m);
  expect(summary).toMatch(/^- .*Stacking, with the largest first/m);
});
