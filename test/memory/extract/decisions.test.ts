import { describe, expect, test } from 'vitest';
import { DECISION, FOLDER, summaryOf } from '../fixtures.js';

const WHOLE = '- Use a queue. **Why:** Peaks are short. **Consequence:** Replies lag.';

describe('four labels give one decision and one alternative', () => {
  const pt = [
    '**Decisão:** Use a queue.',
    '**Motivo:** Peaks are short.',
    '**Alternativa descartada:** Threads.',
    '**Consequência:** Replies lag.',
  ];
  test.each(
    Object.entries({
      'as paragraphs': pt.join('\n\n'),
      'on consecutive lines': pt.join('\n'),
      'on one line': pt.join(' '),
      'as bullets': pt.map((line) => `- ${line}`).join('\n'),
      'as nested bullets': `- ${pt.join('\n  - ')}`,
      'in a quote': pt.map((line) => `> ${line}`).join('\n'),
      'with the colon outside the bold': pt.join('\n').replaceAll(':**', '**:'),
      'without bold': pt.join('\n').replaceAll('**', ''),
      'in capitals without accents':
        '**DECISAO:** Use a queue.\n**MOTIVO:** Peaks are short.\n**ALTERNATIVA DESCARTADA:** Threads.\n**CONSEQUENCIA:** Replies lag.',
      'in English':
        '**Choice:** Use a queue.\n**Rationale:** Peaks are short.\n**Alternatives considered:** Threads.\n**Trade-off:** Replies lag.',
      numbered: pt.join('\n\n').replace('Decisão:', 'Decisão 1:').replace('descartada:', 'descartada 1:'),
      'with the alternative before the reason': [pt[0], pt[2], pt[1], pt[3]].join('\n\n'),
      'after guidance and an introduction': `> Record each choice here.\n\nOne choice was made.\n\n${pt.join('\n\n')}`,
      'in a table':
        '| Decision | Why | Alternative rejected | Consequence |\n|-|-|-|-|\n| Use a queue. | Peaks are short. | Threads. | Replies lag. |',
      'as headings':
        '### Decision\nUse a queue.\n### Rationale\nPeaks are short.\n### Alternatives\n- Threads.\n### Consequences\nReplies lag.',
    }),
  )('%s', async (_, body) => {
    expect(await summaryOf(`## 8. Decision Rationale\n\n${body}\n`)).toMatchObject({
      decisions: WHOLE,
      alternatives: '- Threads. **Rejected in favour of:** Use a queue. **Why that won:** Peaks are short.',
    });
  });
});

test.each([
  [
    'a label whose value is a list',
    '**Decision:**\n\n- Cache reads\n- Batch writes\n\n**Why:**\n- It is cheap',
    '- Cache reads; Batch writes **Why:** It is cheap',
  ],
  [
    'a reason of several paragraphs',
    '**Decision:** A.\n\n**Why:** First.\n\nSecond.\n\n- Third',
    '- A. **Why:** First. Second. Third',
  ],
  [
    'repeated labels',
    '**Decision:** A.\n**Why:** B.\n\n**Decision:** C.\n**Why:** D.',
    '- A. **Why:** B.\n- C. **Why:** D.',
  ],
  [
    'a sub-heading with an unlabelled reason',
    '### 6.1 Storage\n\nDisks are cheap.\n\n**Decision:** Keep all.',
    '- **Storage** — Keep all. **Why:** Disks are cheap.',
  ],
  [
    'a sub-heading that is the decision',
    '### Keep all rows\n\nDisks are cheap.',
    '- **Keep all rows** **Why:** Disks are cheap.',
  ],
  [
    'a sub-heading called Decision 1',
    '### Decision 1\n\n**Decision:** A.\n\n### Decision 2\n\n**Decision:** B.',
    '- **Decision 1** — A.\n- **Decision 2** — B.',
  ],
  [
    'a bold line as the subject',
    '**D1 — Storage**\n\n**Decision:** Keep all.\n\n**D2 — Time**\n\n**Decision:** UTC.',
    '- **D1 — Storage** — Keep all.\n- **D2 — Time** — UTC.',
  ],
  [
    'a bullet as the subject',
    '- **Storage**\n  - Decision: Keep all.\n- **Time**\n  - Decision: UTC.',
    '- **Storage** — Keep all.\n- **Time** — UTC.',
  ],
  [
    'plain bullets',
    '- Keep all rows,\n  for audits.\n  - Even deleted ones\n- Use UTC.\n  - Why: No summer time.',
    '- Keep all rows, for audits. Even deleted ones\n- Use UTC. **Why:** No summer time.',
  ],
  [
    'a table with ids',
    '| ID | Decisão | Rationale |\n|-|-|-|\n| **D-1** | Use `a \\| b` | Shorter |',
    '- **D-1** — Use `a | b` **Why:** Shorter',
  ],
  [
    'a wrapped sentence that ends in a label word',
    '**Decision:** Pick one, for this\nreason: cost.',
    '- Pick one, for this reason: cost.',
  ],
])('decisions are read from %s', async (_, body, decisions) => {
  expect((await summaryOf(`## Decisões Arquitetônicas\n\n${body}\n`)).decisions).toBe(decisions);
});

test.each([
  ['a label inside backticks', 'Write `**Decision:**` and then the choice.\n\n- Use `**Decisão:** x` for each'],
  ['a placeholder', '**Decision:** {{DECISION}}\n\n**Why:** {{WHY}}'],
  ['a placeholder in angle brackets', '### <title>\n\n**Decisão:** <o que foi decidido>'],
  ['TODO', '**Decision:** TODO\n\n**Why:** We shall see.'],
  ['a way of saying none', '- None.'],
  ['a code fence', '```\n**Decision:** A.\n```'],
  ['a comment', '<!--\n**Decision:** A.\n-->'],
  ['guidance', '> List the decisions:\n> - one bullet each'],
])('%s is no decision', async (_, body) => {
  expect((await summaryOf(`## Decisions\n\n${body}\n`)).usedFallback).toBe(true);
});

test.each([
  [
    'numbered labels',
    '## Decisions\n**Decision:** A.\n**Alternativa descartada 1:** B.\n**Alternativa descartada 2:** C.',
    '- B. **Rejected in favour of:** A.\n- C. **Rejected in favour of:** A.',
  ],
  [
    'a label with a list',
    '## Decisions\n**Decision:** A.\n\n**Alternatives rejected:**\n- B: slow\n  - and costly\n- C: odd',
    '- B: slow and costly **Rejected in favour of:** A.\n- C: odd **Rejected in favour of:** A.',
  ],
  [
    'a label with its own reason',
    '## Decisions\n**Decision:** A.\n**Why:** W.\n**Alternative:** B.\n**Rejected because:** slow.',
    '- B. **Rejected because:** slow. **Rejected in favour of:** A.',
  ],
  [
    'sub-headings',
    '## Alternativas Avaliadas\n### Fila\nUma fila.\n\n**Por que rejeitada:** cara.',
    '- **Fila** — Uma fila. **Por que rejeitada:** cara.',
  ],
  [
    'pros and cons alone',
    '## Alternatives\n### Queue\n| Pros | Cons |\n|-|-|\n| Fast | Costly |\n| Neat | New |',
    '- **Queue** — Costly; New **Verdict:** considered',
  ],
  [
    'a table',
    '## Alternatives\n| Option | Pros | Why rejected |\n|-|-|-|\n| Queue | Fast | Costly |',
    '- **Queue** — Costly **Verdict:** rejected',
  ],
  [
    'bold paragraphs',
    '## Alternatives\n**Queue.** Fast.\n\n**Rejected** as costly.\n\n**Cron.** Late.',
    '- **Queue.** Fast. **Rejected** as costly.\n- **Cron.** Late. **Verdict:** considered',
  ],
])('alternatives are read from %s', async (_, body, alternatives) => {
  expect((await summaryOf(body)).alternatives).toBe(alternatives);
});

test.each(['(chosen)', '(ESCOLHIDA)', '— Escolhida'])('an alternative marked %s is a decision', async (mark) => {
  const summary = await summaryOf(
    `## Alternatives\n### Cron\nRejected: the queue (chosen) is sooner.\n### Queue ${mark}\nIt is prompt.`,
  );
  expect(summary.decisions).toBe(`- **Queue ${mark}** — It is prompt.`);
  expect(summary.alternatives).toBe(
    '- **Cron** — Rejected: the queue (chosen) is sooner. **Rejected in favour of:** Queue',
  );
});

test('patterns and anti-patterns are picked by their words, and a listed alternative is only named', async () => {
  const summary = await summaryOf(`## Decisions
- Adotar o padrão outbox.
- Adotar o padrão outbox.
- Ligado por padrão.
- Polling is an anti-pattern here.
## Alternatives
- A naming convention. Rejected because nobody follows it.`);
  expect(summary.patterns).toBe('- Adotar o padrão outbox.');
  expect(summary.antiPatterns).toBe('- A naming convention.');
  expect(summary.frontMatter['patterns-introduced']).toEqual(['adotar-padrao-outbox']);
  expect(summary.frontMatter['antipatterns-rejected']).toEqual(['naming-convention']);
});

describe('stories', () => {
  const stories = {
    [`${FOLDER}/story-01.md`]: '# One\n## 8. Decision Rationale\n**Decisão:** A.\n**Alternativa descartada:** B.',
    [`${FOLDER}/stories/STORY-02.md`]: '# Two\n## Decisions\n- C.',
    [`${FOLDER}/story-03.md`]: '# Three\n<!-- secret -->\nrequires-capabilities: [hidden.one]\n## Decisions\n- Hidden.',
    [`${FOLDER}/plans/story-04.md`]: '## Decisions\n- Only a plan.',
  };

  test('stand in for an epic with no decision, each by name, unless secret', async () => {
    const summary = await summaryOf('', stories);
    expect(summary.decisions).toBe('- A. **Story:** story-01\n- C. **Story:** STORY-02');
    expect(summary.alternatives).toBe('- B. **Rejected in favour of:** A. **Story:** story-01');
    expect(summary.text).not.toMatch(/hidden|story-03|story-04/i);
  });

  test('are not read for decisions when the epic has its own', async () => {
    expect((await summaryOf(DECISION, stories)).decisions).toBe(
      '- Reserve stock at checkout. **Why:** Carts are often abandoned.',
    );
  });
});

test("the fallback shows its notice in a code span, then the epic's own rules", async () => {
  const summary = await summaryOf(
    '## Rules\n| ID | Title | Text |\n|-|-|-|\n| **[RULE-001]** | Never oversell | … |\n| RULE-07-02 | Log it | … |',
  );
  expect(summary.decisions).toBe(
    '`<no formal decisions recorded — extracted from prose>`\n\n- **RULE-001** Never oversell\n- **RULE-07-02** Log it',
  );
});

test('the config adds heading synonyms', async () => {
  const summary = await summaryOf(
    '## 3. Beschlüsse\n- A.',
    {},
    { memory: { headings: { decisions: ['BESCHLUSSE'] } } },
  );
  expect(summary.decisions).toBe('- A.');
});
