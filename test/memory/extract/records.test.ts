import { describe, expect, test } from 'vitest';
import { FOLDER, summaryOf } from '../fixtures.js';

const lines = (section) => section.split('\n').filter((line) => line.startsWith('- '));

/** Each alternative's first word with its verdict, such as `Kafka rejected`. */
async function verdicts(body) {
  const { alternatives } = await summaryOf(body);
  const verdictOf = (line) => (line.includes('**Verdict:** considered') ? 'considered' : 'rejected');
  return lines(alternatives).map((line) => `${/Redis|Kafka|No cache|Cron/.exec(line)[0]} ${verdictOf(line)}`);
}

describe('the option that a decision names is never listed as rejected', () => {
  const OPTIONS = '## Considered Options\n\n* Redis streams\n* Kafka\n\n';

  test.each([
    'Chosen option: "Redis streams", because Kafka needs three servers.',
    'Chosen option: [Redis streams](https://example.com), because it is there.',
    'Chosen option: **Redis streams**.',
    '**Chosen option:** Option 1, because it is there.',
    'We use Redis streams instead of Kafka.',
    'Instead of Kafka, we use Redis streams.',
    'Replace Kafka with Redis streams.',
    'Kafka was tried first. We chose Redis streams.',
    'Kafka is not an option for us; a Redis stream it is.',
    '~~Kafka.~~ Redis streams, after the review.',
  ])('%s', async (outcome) => {
    const body = `${OPTIONS}## Decision Outcome\n\n${outcome}`;
    const { decisions, alternatives } = await summaryOf(body);

    expect(lines(decisions)).toEqual([expect.stringMatching(/Redis stream/)]);
    expect(alternatives).toMatch(/^- Kafka \*\*Rejected in favour of:\*\* Redis streams(?: |$)/);
    expect(await verdicts(body)).toEqual(['Kafka rejected']);
  });

  test.each([
    ['names neither', 'We take the simpler one.'],
    ['names both', 'Redis streams at first. Kafka when we grow.'],
    ['only says what it will not do', 'We do not use Kafka.'],
  ])('when the decision %s, both are only considered', async (_, outcome) => {
    expect(await verdicts(`${OPTIONS}## Decision\n\n${outcome}`)).toEqual(['Redis considered', 'Kafka considered']);
  });

  test.each([
    ['a name inside a longer name', '* Redis\n* Redis with Kafka', 'Use Redis with Kafka.', ['Redis rejected']],
    ['a quoted beginning', '* Redis\n* Mixed Kafka and Redis', 'Chosen option: "Mixed Kafka".', ['Redis rejected']],
    [
      'a name that may be either',
      '* Redis\n* Kafka mixed with Redis',
      'A mixed Redis.',
      ['Redis considered', 'Kafka considered'],
    ],
    ['a bare letter', '- (a) Cron\n- (b) Kafka', 'B', ['Cron rejected']],
    ['a longer spelling', '* Postgres\n* Kafka', 'Use PostgreSQL.', ['Kafka rejected']],
    ['a negative name', '* No cache\n* Redis cache', 'Add a Redis cache.', ['No cache rejected']],
    ['a negative winner', '* No cache\n* Redis cache', 'Chosen option: "No cache".', ['Redis rejected']],
    ['lettered headings', '### Option A: Cron\nLate.\n### Option B: Kafka\nPrompt.', 'Option B.', ['Cron rejected']],
  ])('with %s', async (_, options, outcome, expected) => {
    expect(await verdicts(`## Options Considered\n\n${options}\n\n## Decision\n\n${outcome}`)).toEqual(expected);
  });

  test.each([
    ['a list of alternatives', '## Decision\nUse Redis.\n## Alternatives\n- Redis: fast\n- Kafka: heavy'],
    [
      'a mark under a label',
      '## Queue\n**Decision**: Redis.\n\n**Alternatives considered**:\n- Redis (chosen)\n- Kafka',
    ],
    [
      'a table under a label',
      '## Queue\n**Decision**: Use Redis.\n\n**Alternatives**:\n\n| Option | Cons |\n|-|-|\n| Redis | RAM |\n| Kafka | Heavy |',
    ],
    ['headings beside a title', '## Queue\n### Decision: Redis\n### Rationale\nFast.\n### Alternatives\n- Kafka'],
    ['a cell of options', '## Decisions\n| Decision | Options | Why |\n|-|-|-|\n| Redis | Kafka, Redis | Fast |'],
    ['a column of ticks', '## Alternatives\n| Option | Chosen |\n|-|-|\n| Redis | ✅ |\n| Kafka | ❌ |'],
    ['a column of verdicts', '## Decisions\n| Option | Decision |\n|-|-|\n| Redis | Selected |\n| Kafka | Rejected |'],
    [
      'a revised decision',
      '## Queue\n**Decision**: Poll.\n\n**Alternatives**:\n- Kafka: heavy\n- Redis: later\n\n**Revised decision**: Use Redis.',
    ],
  ])('also in %s', async (_, body) => {
    expect(await verdicts(body)).toEqual(['Kafka rejected']);
    expect(lines((await summaryOf(body)).decisions)).toEqual([expect.stringContaining('Redis')]);
  });

  test.each([
    ['Selected for exports', []],
    ['Accepted in part', ['Kafka considered']],
    ['(recommended)', ['Kafka considered']],
    ['Adopted by others', ['Kafka rejected']],
  ])('beside a winner, an option that says "%s" gives %j', async (words, expected) => {
    expect(await verdicts(`## Alternatives\n- Redis (chosen)\n- Kafka: heavy. ${words}`)).toEqual(expected);
  });

  test('alternatives that lead up to a decision in other words are only considered', async () => {
    const body = '## Alternatives\n- Redis\n- Kafka\n## Decision\nKeep jobs in memory.';
    expect(await verdicts(body)).toEqual(['Redis considered', 'Kafka considered']);
  });

  test('an option that only speaks of rejecting something is not rejected', async () => {
    expect(await verdicts('## Options Considered\n- Redis: rejected orders wait in it')).toEqual(['Redis considered']);
  });
});

test("MADR's pros and cons give a rejected option its reason", async () => {
  const { why, decisions, alternatives } = await summaryOf(`## Context and Problem Statement
Mail is slow.
## Considered Options
* Cron
* Kafka
## Decision Outcome
Chosen option: "Cron", because it is there.
### Consequences
* Bad, because mail waits a minute.
### Confirmation
A test checks it.
## Pros and Cons of the Options
### Cron
* Bad, because it is late.
### Kafka
* Good, because it is prompt.
* Bad, because it is heavy.`);

  expect(why).toBe('Mail is slow.');
  expect(decisions).toBe('- "Cron", because it is there. **Consequence:** Bad, because mail waits a minute.');
  expect(alternatives).toBe('- **Kafka** — Bad, because it is heavy. **Rejected in favour of:** Cron');
});

test.each([
  [
    'a label under a topic',
    '## R1: Locks\n**Decision**: Lock rows.\n\n**Rationale**: Tabs race.',
    '- **R1: Locks** — Lock rows. **Why:** Tabs race.',
  ],
  [
    'headings under a topic',
    '## Locks\n### Decision\nLock rows.\n### Rationale\nTabs race.',
    '- **Locks** — Lock rows. **Why:** Tabs race.',
  ],
  ['a title alone', '## Design\n### Decision: Lock rows\n```sql\nFOR UPDATE\n```', '- **Decision: Lock rows**'],
  ['a qualified label', '## Tables\n**Design decision — locks:** Lock rows.', '- **Tables** — locks: Lock rows.'],
  [
    'a list that a label announces',
    '## Overview\n**Key design decisions:**\n- Lock rows.\n- Retry.',
    '- Lock rows.\n- Retry.',
  ],
  ['a qualified heading', '## Core Architectural Decisions\n- Lock rows.', '- Lock rows.'],
  [
    'a table under a topic',
    '## Design\n| Decision | Rationale |\n|-|-|\n| Lock rows | Tabs race |',
    '- Lock rows **Why:** Tabs race',
  ],
  [
    'a decided question of a review',
    '## Findings\n- [x] [Review][Decision] Lock rows\n- [ ] [Review][Decision] Retry?',
    '- Lock rows',
  ],
  [
    'a record with a bold lead-in',
    '## Decisions\n### Locks\n**Decision:** Lock rows.\n\n**How it works**\n\nOne at a time.\n\n**Why:** Tabs race.',
    '- **Locks** — Lock rows. **How it works** One at a time. **Why:** Tabs race.',
  ],
  [
    'a record with details below it',
    '## Decisions\n### Locks\n**Decision:** Lock rows.\n#### Steps\nFirst open a transaction.',
    '- **Locks** — Lock rows.',
  ],
  [
    'a topic before the word',
    '## Locking Decision\nTabs race, so lock rows.',
    '- **Locking Decision** **Why:** Tabs race, so lock rows.',
  ],
  [
    'sub-headings of one Decision',
    '## Decision\n\n### Lock rows\nTabs race.\n### Retry\nLocks fail.',
    '- **Lock rows** **Why:** Tabs race.\n- **Retry** **Why:** Locks fail.',
  ],
  [
    'labels that are subjects',
    '## Decisions\n**Row locks**: on.\n\n**No retries**: ever.',
    '- **Row locks**: on.\n- **No retries**: ever.',
  ],
  [
    'an answered question',
    '## Open Questions\n1. Lock rows?\n   - **Decision**: Yes.\n2. Retry?',
    '- **Lock rows?** — Yes.',
  ],
  [
    'a table of verdicts',
    '## Decisions\n| Tool | Verdict |\n|-|-|\n| Redis | Accepted |\n| Kafka | Rejected |',
    '- **Redis (chosen)** — Accepted',
  ],
])('a decision is read from %s', async (_, body, decisions) => {
  expect((await summaryOf(body)).decisions).toBe(decisions);
});

test.each([
  '## Review Log\n- Decision: request_changes, because a test is missing',
  '## Sign-off\n**Decision:** Approved',
  '## Open decisions\n- Which queue?',
  '## Menu\n**Choice:** tea or coffee\n## CLI Options\n- `--fast`',
  '## Decision: which queue?\n### Option A: Cron\nLate.\n### Option B: Kafka\nHeavy.',
])('%j holds no decision', async (body) => expect((await summaryOf(body)).usedFallback).toBe(true));

test.each([
  ['after its list', '**Alternatives**:\n- Kafka: heavy\n\nRedis needs a password.'],
  ['under another label', '**Alternative**: Kafka: heavy\n\n**Setup**: Redis needs a password.'],
])('text %s is not part of the alternative', async (_, text) => {
  const summary = await summaryOf(`## Queue\n**Decision**: Redis.\n\n${text}`);
  expect(summary.decisions).toContain('needs a password');
  expect(summary.alternatives).toBe('- Kafka: heavy **Rejected in favour of:** Redis. **Under:** Queue');
});

test('a paragraph that tells of a rejection is an alternative', async () => {
  const { alternatives } = await summaryOf(
    '## Decisions\n### Use Redis\nIt is there.\n\nKafka was rejected because it is heavy.',
  );
  expect(alternatives).toBe('- Kafka was rejected because it is heavy. **Rejected in favour of:** Use Redis');
});

test('a long announced list is read to its end', async () => {
  const items = Array.from(
    { length: 30 },
    (_, index) => `- Count shelf ${index} by hand, at night, when the shop is closed.`,
  );
  expect(lines((await summaryOf(`## Notes\n**Key decisions:**\n${items.join('\n')}`)).decisions)).toEqual(items);
});

test('a label that gave nothing is a warning', async () => {
  const { warnings } = await summaryOf('## Queue\n**Decision:**\n```\nredis\n```\n## Decisions\n- Retry.');
  expect(warnings).toEqual([expect.stringMatching(/decision label under .*epic-0007.md:6 has no text/)]);
});

test("a reason's words make no pattern, and an adopted decision is no anti-pattern", async () => {
  const summary = await summaryOf('## Decisions\n- Log refunds, because fraud patterns are slow.\n- Avoid floats.');
  expect(summary).toMatchObject({ patterns: 'None recorded.', antiPatterns: 'None recorded.' });
});

test.each([
  ['## Why\nSupport cannot:\n\n- see who paid\n- refund\n\nMore.', 'Support cannot: see who paid; refund'],
  ['## Why\nIt fails like this:\n\nMore.', 'It fails like this:'],
])('a Why that ends in a colon brings its list', async (body, why) => expect((await summaryOf(body)).why).toBe(why));

test.each([
  ['## Migration Plan\nCopy the rows.', []],
  ['## Cache\nNone needed.', []],
  ['## Cache\n<!-- Describe it. -->\n## Notes\nText.', []],
  ['## Cache\nKeep prices for an hour.', ['performance']],
])('%j earns the tags %j', async (body, tags) => expect((await summaryOf(body)).frontMatter.tags).toEqual(tags));

describe('an epic file with no decision', () => {
  const RULES = '## Rules\n| ID | Title | Description |\n|-|-|-|\n| RULE-001 | Stock | Never below zero. |\n';

  test('gives its rules with their text, its design file, and what it left out', async () => {
    const summary = await summaryOf(`${RULES}\n**Non-Goals:**\n- Gift cards`, {
      [`${FOLDER}/design.md`]: '# Design\n## Decisions\n- Count per shelf.',
      [`${FOLDER}/adr-1.md`]: '# Old\nStatus: Rejected\n## Decision\nCount per shop.',
    });

    expect(summary.decisions).toBe('- Count per shelf.\n- **RULE-001** Stock — Never below zero.');
    expect(summary.alternatives).toBe('- Gift cards **Verdict:** out of scope');
  });

  test('keeps as many rules as the line limit allows', async () => {
    const rows = Array.from({ length: 250 }, (_, index) => `| RULE-${index + 100} | Shelf | Count it. |\n`);
    const { text, links } = await summaryOf(RULES + rows.join(''));

    expect(text.trimEnd().split('\n')).toHaveLength(200);
    expect(links).toMatch(/Left out for length: \d+ more records, in \[epic-0007.md\]/);
  });
});
