import { expect, test } from 'vitest';
import { OPENSPEC_CHANGE, openSpecRepository } from '../layouts/fixtures-boxes.js';
import { repository } from '../support/workspace.js';
import { realAgents } from './support/real-agents.js';

const TASKS = `${OPENSPEC_CHANGE}/tasks.md`;

/** The journal is found as a model would find it: in the prompt. */
const journalIn = (prompt) => /^- Journal: `([^`]+)`/m.exec(prompt)[1];
const setStatus = (journal, status) => ({ run: `sed -i 's/^Status: .*/Status: ${status}/' ${journal}` });
const review = (journal, minute, decision) => ({
  run: `cat >> ${journal} <<'END'
- 2026-03-02T09:${minute}:00Z Review by agent
  - Decision: ${decision}
  - Risk lenses reviewed: bad input
  - Finding closure: none
END`,
});

test('Claude Code takes an OpenSpec change through a rejected review to DONE, and only its boxes change', async () => {
  const tree = openSpecRepository();
  const repo = repository(tree);
  const passes = [
    (journal) => [
      { write: 'src/wishlist.js', content: '// removes an item\n' },
      { run: `sed -i 's/\\[ \\]/[x]/' ${TASKS}` },
      { write: journal, content: '# Wishlist\n\nStatus: 🟣 IN REVIEW\n\n## Review Log\n' },
    ],
    (journal) => [review(journal, 10, 'request_changes'), setStatus(journal, 'IN PROGRESS')],
    (journal) => [{ write: 'test/wishlist.js', content: '// an unknown item\n' }, setStatus(journal, 'IN REVIEW')],
    (journal) => [review(journal, 20, 'approve')],
  ];
  const { env } = await realAgents(({ prompt }) => [
    ...passes.shift()(journalIn(prompt)),
    { say: '## Research Events\n- None.' },
  ]);

  const { stdout } = await repo.run(['converge', 'add-wishlist', '--agent', 'claude', '--json'], { env });
  expect(JSON.parse(stdout)).toMatchObject({
    result: 'APPROVED',
    trace: [{ passes: ['claim', 'review', 'resume'] }, { passes: ['review'] }],
  });

  expect((await repo.run(['done', 'add-wishlist'])).stdout).toContain('`openspec archive add-wishlist`');
  expect(repo.git('status', '--porcelain', 'openspec')).toBe(` M ${TASKS}`);
  expect(repo.read(TASKS)).toBe(tree[TASKS].replaceAll('[ ]', '[x]'));
});
