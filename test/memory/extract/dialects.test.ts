import { expect, test } from 'vitest';
import { parseMarkdown } from '../../../src/markdown/document.js';
import { reportSaysUnfinished, statusSaysComplete } from '../../../src/memory/extract/facts/completion.js';
import { summaryOf } from '../fixtures.js';

const QUEUE = '- Use a queue. **Why:** Peaks are short.';
const LABELLED = '**Decision:** Use a queue.\n**Why:** Peaks are short.';

test.each(['Decision Rationale — storage', 'Decisões & Trade-offs', 'Decisões-chave', 'Decision Log'])(
  'the heading "%s" holds decisions',
  async (title) => expect((await summaryOf(`## 6. ${title}\n${LABELLED}`)).decisions).toBe(QUEUE),
);

test.each([
  ['labels before a dash', '**Decisão** — Use a queue.\n\n**Motivo** — Peaks are short.', QUEUE],
  ['labels with a full stop', '**Decision.** Use a queue.\n\n**Rationale.** Peaks are short.', QUEUE],
  ['labels on their own lines', '**Decisão**\n\nUse a queue.\n\n**Motivo**\n\nPeaks are short.', QUEUE],
  ['a table of labels', '| Field | Value |\n|-|-|\n| Decision | Use a queue. |\n| Why | Peaks are short. |', QUEUE],
  ['a statement before its reason', 'Use a queue.\n\n**Why:** Peaks are short.', QUEUE],
  ['paragraphs with ids', '**D-1:** A. **Motivo:** B.\n\n**D-2:** C.', '- **D-1:** A. **Why:** B.\n- **D-2:** C.'],
  [
    'a context before each',
    '**Context:** X.\n**Decision:** A.\n**Why:** B.\n\n**Context:** Y.\n**Decision:** C.',
    '- A. **Why:** B. **Context:** X.\n- C. **Why:** Y.',
  ],
  ['labelled and plain bullets', '- **Decision:** A. **Why:** B.\n- C.', '- A. **Why:** B.\n- C.'],
  [
    'a Choice column',
    '| Decision | Choice | Why |\n|-|-|-|\n| Queue | SQS | Cheap |',
    '- **Queue** — SQS **Why:** Cheap',
  ],
  ['an unknown column', '| Decision | Risco |\n|-|-|\n| Queue | Lag |', '- Queue **Risco:** Lag'],
  ['a row with bare pipes', '| Decision | Why |\n|-|-|\n| Use `a|b` | x | y |', '- Use `a|b` **Why:** x | y'],
  [
    'a sentence that starts with TODO',
    '**Decision:** TODO comments are banned from main.',
    '- TODO comments are banned from main.',
  ],
  ['beside open questions', '### Queue\n**Decision:** SQS.\n### Open questions\n- FIFO?', '- **Queue** — SQS.'],
])('decisions are read from %s', async (_, body, decisions) => {
  expect((await summaryOf(`## Decisions\n\n${body}\n`)).decisions).toBe(decisions);
});

test.each([
  '## Decisions\n### Decisão 1: {{TITLE}}\n\n**Motivo:** TODO',
  '## Decisions\n### D1 — Title\n\n> Describe the decision and its reason.',
  '## Decisions\n- Nenhuma decisão registrada até o momento.',
  '## Locked Decisions\nNo decisions have been locked yet.',
  '## Locked Decisions\nNone — the story is trivial.',
  '## Decisions (pending)\n- Which queue?',
])('%j holds no decision', async (body) => expect((await summaryOf(body)).usedFallback).toBe(true));

test.each([
  '### Queue ✅\nPrompt.',
  '### Queue (ESCOLHIDA — MVP)\nPrompt.',
  '### B (alternativa escolhida): Queue\nPrompt.',
  '### Queue\n- **Descrição:** pedido rejeitado volta\n- **Decisão:** Escolhida — é rápida.',
  '### Queue\nPrompt.\n\n**Status:** Accepted',
  '### Queue\n**Por que escolhida:** é rápida.',
  '### Queue\n**Decisão de rejeição:** N/A — esta é a alternativa escolhida.',
  '### Option B: Queue\nPrompt.\n### Decision\nWe take Option B.',
  '### Rejected\n| Option | Verdict |\n|-|-|\n| Queue | **Chosen** — prompt |',
])('%j is chosen', async (body) => {
  const summary = await summaryOf(`## Alternatives\n### Cron\nLate.\n${body}`);
  expect(summary.decisions).toContain('Queue');
  expect(summary.alternatives).toBe('- **Cron** — Late. **Rejected in favour of:** Queue');
});

test.each([
  '### Cron (não escolhida)\nLate.',
  '### Cron (adopted by others)\nLate.',
  '### Cron\nNot chosen: late.',
  '### Cron ✅\nRejected: late.',
  '### Cron\n**Rejected** — late. **Chosen:** the queue.',
  '### Cron\n**Cons:** late; accepted.',
  '- Cron is slower than the queue (chosen).',
])('%j is not chosen', async (body) => {
  const summary = await summaryOf(`## Alternatives\n${body}`);
  expect(summary.usedFallback).toBe(true);
  expect(summary.alternatives).toContain('Cron');
});

test.each([
  [
    'consecutive lines',
    '## Alternatives\n**Alt-A:** Poll.\n**Alt-B:** Cron.',
    '- **Alt-A:** Poll. **Verdict:** considered\n- **Alt-B:** Cron. **Verdict:** considered',
  ],
  [
    'an Approach column',
    '## Alternatives\n| # | Approach | Why not |\n|-|-|-|\n| A | Poll | Slow |',
    '- **Poll** — Slow **Verdict:** rejected',
  ],
  [
    'a Rejected label',
    `## Decisions\n${LABELLED}\n**Rejected:** Threads.`,
    '- Threads. **Rejected in favour of:** Use a queue. **Why that won:** Peaks are short.',
  ],
  [
    'a rejected subject',
    '## Decisions\n### Threads\n**Rejected because:** locks.',
    '- **Threads** — **Rejected because:** locks.',
  ],
  [
    'a sub-heading of the decisions',
    '## Decisions\n### Alternative 1: Cron\nLate.',
    '- **Alternative 1: Cron** — Late. **Verdict:** considered',
  ],
  ['no template', '## Alternatives\n### Alternativa 2: {{NAME}}\n> Descreva a alternativa.', 'None recorded.'],
  ['no comparison', '## Alternatives\n### Comparison\n| a | b |\n|-|-|\n| 1 | 2 |', 'None recorded.'],
])('alternatives are read from %s', async (_, body, alternatives) => {
  expect((await summaryOf(body)).alternatives).toBe(alternatives);
});

test.each([
  ['> Se houver cache, o p95 cai.', 'Se houver cache, o p95 cai.\n\noutcome: pending'],
  ['| If | Then |\n|-|-|\n| we cache | p95 drops |', 'If we cache Then p95 drops\n\noutcome: pending'],
  ['> A hipótese deve ser testável.\n### OKRs\nSe falhar então paramos.', 'None recorded.'],
])('the hypothesis in %j', async (body, hypothesis) => {
  expect((await summaryOf(`## Hipótese\n${body}`)).hypothesis).toBe(hypothesis);
});

test('an epic that a remark or an address names is no dependency', async () => {
  const { frontMatter } = await summaryOf(
    '**Depends on:** EPIC-0002 (unlike EPIC-0003), [EPIC-0004](../epic-0005/x.md)\n\n**Blocks:** none (not even EPIC-0006)',
  );
  expect(frontMatter).toMatchObject({ 'dependencies-of': ['EPIC-0002', 'EPIC-0004'], 'dependencies-for': [] });
});

test.each([
  [':tada: Done', true],
  ['~~Concluída~~ Reaberta', false],
  ['Concluída parcialmente', false],
  ['Done | In Progress | Draft', false],
])('the status %j is complete: %s', (status, complete) => {
  expect(statusSaysComplete(parseMarkdown(`# E\n**Status:** ${status}`, 'e.md'))).toBe(complete);
});

test.each([
  ['\n**Result:** 95/95 PASS (failed: 0)', false],
  ['\n**Status:** COMPLETE\n## Story 2\n**Status:** BLOCKED', false],
  ['\n**Status:** COMPLETE WITH FAILURES', true],
  ['\n**Status:** ❌', true],
  ['\n**Gate Status:** FAIL', true],
  ['\n**Result:** 95/95 PASS\n**Status:** FAILED', true],
  ['\nThe epic failed in its second phase.', true],
  [' — PARTIAL', true],
])('the report %j is unfinished: %s', (text, unfinished) => {
  expect(reportSaysUnfinished(parseMarkdown(`# Report${text}`, 'r.md'))).toBe(unfinished);
});
