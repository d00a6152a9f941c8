import { expect, test } from 'vitest';
import { MASTER, research } from '../converge/support/scenario.js';
import { BRANCH, EPIC, outcomes, rowsOf, shopEpic } from '../epic/support/epic.js';
import { reviewEntry } from '../support/tracker-fixtures.js';
import { realAgents } from './support/real-agents.js';

/** Each CLI does its work with its own tools, by paths that are relative to where Epicycle started it. */
function model({ prompt }) {
  const [, pass, step] = /\/epic-story-(\w+) shop (\d+)\s*$/.exec(prompt);
  const done = { say: research('None.') };

  if (pass === 'review') {
    // The entry is written only if the reviewer sees the story's file among the uncommitted changes.
    const entry = `cat >> ${EPIC}/story-${step}.md <<'END'\n\n## Review Log\n\n${reviewEntry()}\nEND`;
    return [{ run: `git status --porcelain -uall | grep src/${step}.cjs && ${entry}` }, done];
  }

  const content = step === '03' ? "require('./01.cjs');\nrequire('./02.cjs');\n" : `// Part ${step}.\n`;
  return [
    { write: `src/${step}.cjs`, content },
    { run: `sed -i '/^| ${step} /s/⚪ TODO/🟣 IN REVIEW/' ${MASTER}` },
    done,
  ];
}

test("Claude Code builds three stories and Codex reviews them, each in a worktree of Epicycle's", {
  timeout: 600_000,
}, async () => {
  const shop = shopEpic(rowsOf('none', 'none', '01, 02'), { files: { 'src/cart.cjs': '// The cart.\n' } });
  const { env, turns } = await realAgents(model);
  const before = shop.snapshot();

  const flags = [
    '--agent',
    'claude',
    '--reviewer',
    'codex',
    '--verify',
    'for file in src/*.cjs; do node $file || exit; done',
  ];
  const report = JSON.parse((await shop.run(['run', 'shop', '--json', ...flags], { env })).stdout);

  expect(outcomes(report)).toEqual(['landed', 'landed', 'landed']);
  expect(report.costUsd).toBeGreaterThan(0);
  expect(turns.map(({ agent, prompt }) => `${agent} ${/(\w+) shop \d+\s*$/.exec(prompt)[1]}`).sort()).toEqual([
    ...Array(3).fill('claude claim'),
    ...Array(3).fill('codex review'),
  ]);
  expect(shop.git('diff', '--name-only', 'main', BRANCH, '--', ':!agent_coordination', ':!ai')).toBe(
    'src/01.cjs\nsrc/02.cjs\nsrc/03.cjs',
  );
  expect([shop.snapshot(), shop.worktrees()]).toEqual([before, []]);
});
