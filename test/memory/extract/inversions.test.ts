// A winner is never listed as rejected, and what was rejected is never listed as a decision.
import { describe, expect, test } from 'vitest';
import { FOLDER, summaryOf } from '../fixtures.js';

const lines = (section) => section.split('\n').filter((line) => line.startsWith('- '));
const toolIn = (line) => /Redis|Kafka|Cron/.exec(line)?.[0];

/** The tool that each line names first, by what the summary says of it. */
async function outcomeOf(body, more = {}) {
  const { decisions, alternatives } = await summaryOf(body, more);
  const isConsidered = (line) => line.includes('**Verdict:** considered');
  const others = lines(alternatives);

  return {
    decided: lines(decisions).map(toolIn),
    rejected: others.filter((line) => !isConsidered(line)).map(toolIn),
    considered: others.filter(isConsidered).map(toolIn),
  };
}

const OPTIONS = '## Considered Options\n\n1. Kafka\n2. Redis\n3. Cron\n\n## Decision\n\n';

test.each([
  'Kafka is too heavy, so we take the lighter one.',
  'Although Kafka lasts longer, we take the lighter one.',
  'We take the lighter one, though Kafka lasts longer.',
  'We decided against Option 1.',
  'The lighter one. Option 1 would need three servers.',
  'In the context of Kafka outages, we decided for the lighter one and neglected Kafka.',
  'We rule out Kafka and take the lighter one.',
  'Kafka needs three servers. The lighter one wins.',
  'Kafka is replaced by the lighter one.',
  'Neither Kafka nor anything hosted.',
  'Stop using Kafka.',
  "We won't adopt Kafka.",
  'Migrate off Kafka.',
  'Prefer the lighter one to Kafka.',
  'Use the lighter one. If we grow, move to Kafka.',
  'Use the lighter one, with Kafka as a fallback.',
  'Kafka: no.',
  'Kafka loses.',
  'Give up on Kafka.',
  'Keep Kafka out of the stack.',
  'We compared ours with Kafka and kept ours.',
  'Apesar de o Kafka ser durável, ficamos com o mais leve.',
  'Wir nehmen die leichte Lösung statt Kafka.',
  'Nous prenons le plus léger plutôt que Kafka.',
  'Kafka ではなく軽い方を使う。',
])('a loser that the decision mentions has not won: %s', async (decision) => {
  expect(await outcomeOf(OPTIONS + decision)).toMatchObject({ rejected: [], considered: ['Kafka', 'Redis', 'Cron'] });
});

test.each([
  ['Chosen option: "Redis" and "Cron", because they are there.', ['Kafka']],
  ['Options 2 and 3.', ['Kafka']],
  ['Option 2 + 3.', ['Kafka']],
  ['Option 2 and a small script.', ['Kafka', 'Cron']],
  ['Option 2 (Option 1 is the fallback).', ['Kafka', 'Cron']],
  ['Keep the events in Redis.', ['Kafka', 'Cron']],
  ['Redis was chosen.', ['Kafka', 'Cron']],
  ['Go with #2, as Cron has no logs.', ['Kafka', 'Cron']],
  ['Redis. Option 1 would need three servers.', ['Kafka', 'Cron']],
  ['Although Kafka lasts longer, we use Redis.', ['Kafka', 'Cron']],
])('only the losers of "%s" are rejected', async (decision, rejected) => {
  expect(await outcomeOf(OPTIONS + decision)).toMatchObject({ rejected });
});

describe('a record that does not hold is an alternative', () => {
  const HOLDS = '## Decisions\n\n- Use Redis.\n';

  test.each([
    '- ~~Use Kafka.~~',
    '- ~~Use Kafka.~~ Superseded by D2.',
    '- ❌ Use Kafka.',
    '- [Superseded] Use Kafka.',
    '- Use Kafka (rejected: cost).',
    '\n### D1: Use Kafka (superseded by D2)\n\nIt lasts.',
    '\n### ~~D1: Use Kafka~~\n\n**Decision:** Run three brokers.',
    '\n### Why not Kafka?\n\nIt is heavy.',
    '\n### Kafka\n\nIt is heavy.\n\n**Decision:** Rejected.',
    '\n### Kafka\n\n**Status:** Superseded by ADR-2\n\n**Decision:** Run three brokers.',
    '\n### Kafka\n\n**Decision:** Run three brokers.\n\n**Status:** Deprecated',
    '\n## ADR 1: Kafka\n\n### Status\n\nRejected\n\n### Decision\n\nRun three brokers.',
    '\n| Decision | Status | Rationale |\n|---|---|---|\n| Use Kafka | Rejected | It is heavy |',
    '\n## Rejected decisions\n\n- Use Kafka.',
    '\n## Superseded design decisions\n\n- Use Kafka.',
  ])('%j', async (record) => {
    expect(await outcomeOf(HOLDS + record)).toEqual({ decided: ['Redis'], rejected: ['Kafka'], considered: [] });
  });

  test.each([
    ['adr.md', '---\nstatus: superseded by ADR-2\n---\n# Queue\n\n## Decision Outcome\n\nUse Kafka.\n'],
    ['rfc-1.md', '# Queue\n\n## Status\n\nWithdrawn\n\n## Decisions\n\n- Use Kafka.\n'],
  ])('in the file %s', async (name, text) => {
    const outcome = await outcomeOf(HOLDS, { [`${FOLDER}/${name}`]: text });
    expect(outcome).toMatchObject({ decided: ['Redis'], rejected: ['Kafka'] });
  });

  test('what had lost to it is only considered, and the rest of its log still holds', async () => {
    const log =
      '# Log\n\n## One\n\nStatus: Superseded\n\n**Decision:** Use Kafka.\n\n**Alternative rejected:** Redis, since it forgets.\n\n' +
      '## Two\n\nStatus: Accepted\n\n**Decision:** Use Redis.\n';

    expect(await outcomeOf('', { [`${FOLDER}/decision-log.md`]: log })).toEqual({
      decided: ['Redis'],
      rejected: ['Kafka'],
      considered: ['Redis'],
    });
  });
});

test.each([
  '- Use Redis, not Kafka (rejected: cost).',
  '- ❌ No Redis in tests.',
  '- ~~Wait.~~ Use Redis.',
  '### Redis\n\n**Decision:** Rejected orders are kept for a day.',
  '### Redis\n\n**Decision:** Deprecated.',
  '### ~~Do we need Redis?~~\n\n**Decision:** Yes.',
  '### Redis\n\n**Decision:** Keep orders there.\n\n#### Status\n\nRejected orders are shown in red.',
  '### Redis\n\nWe tried **a broker** first.\n\n**Status:** Rejected\n\n**Decision:** Keep orders there.',
])('a decision that only sounds overturned holds: %j', async (record) => {
  expect((await outcomeOf(`## Decisions\n\n${record}`)).decided).toContain('Redis');
});

test.each([
  '| Option | Why rejected | Verdict |\n|---|---|---|\n| Kafka | Heavy | No |\n| Redis | — | Yes |',
  '| Option | Why rejected |\n|---|---|\n| Kafka | Heavy |\n| Redis | — |',
  '| Alternative | Verdict |\n|---|---|\n| Kafka | Use the other |\n| Redis | **Use** |',
  '- Kafka\n- Redis (gewählt)',
  '- Kafka\n- Redis (elegida)',
  '- Kafka\n- Redis (採用)',
])('the winner among alternatives is not rejected: %j', async (list) => {
  const { rejected } = await outcomeOf(`## Decision\n\nThe lighter one.\n\n## Alternatives\n\n${list}`);
  expect(rejected).toEqual(['Kafka']);
});

test.each([
  'In the context of orders, facing loss, we decided for Redis and neglected Kafka, to achieve speed.',
  '- **In the context of** orders\n- **we decided for** Redis\n- **and neglected** Kafka',
])('a Y-statement is one decision: %j', async (statement) => {
  expect((await outcomeOf(`## Decisions\n\n${statement}`)).decided).toEqual(['Redis']);
});

test('decisions that are numbered inside one paragraph are each found', async () => {
  const notes = (label) => `## Notes\n\n${label} decisions (2 May): (1) Use Redis. (2) Sweep with Cron.`;

  expect((await outcomeOf(notes('Confirmed'))).decided).toEqual(['Redis', 'Cron']);
  for (const label of ['Open', 'Rejected']) expect((await outcomeOf(notes(label))).decided).toEqual([]);
});

test.each([
  '| Option | Pros | Cons |\n|-|-|-|\n| Kafka | Lasts | Heavy |\n| Redis (chosen) | Light | Evicts |',
  '### Kafka\nHeavy\n### Redis (chosen)\n| Pros | Cons |\n|-|-|\n| Light | Evicts |',
  '**Kafka**\n\n**Redis** (chosen)\n\n| Pros | Cons |\n|-|-|\n| Light | Evicts |',
])("a winner's reason is its pros, and not its cons: %j", async (options) => {
  const { decisions } = await summaryOf(`## Alternatives\n${options}`);
  expect(decisions).toMatch(/^- \*\*Redis\W+chosen\W+ \*\*Why:\*\* Light \*\*Consequence:\*\* Evicts$/);
});

test('a decision with no reason of its own takes the pros of the option that it names', async () => {
  const table = '| Option | Pros | Cons |\n|-|-|-|\n| Kafka | Lasts | Heavy |\n| Redis | Light | Evicts |';
  const { decisions } = await summaryOf(`## Alternatives\n${table}\n\n**Decision:** Redis`);
  expect(decisions).toBe('- Redis **Why:** Light');
});

test.each([
  ['Redis (what we picked)', { rejected: ['Kafka'], considered: ['Redis'] }],
  ['Redis: light. We went with this one.', { rejected: ['Kafka'], considered: ['Redis'] }],
  ['Redis: é a que vamos usar', { rejected: ['Kafka'], considered: ['Redis'] }],
  ['Redis: it evicts, so we chose a table', { rejected: ['Kafka', 'Redis'], considered: [] }],
  ['Redis, which we chose not to run', { rejected: ['Kafka', 'Redis'], considered: [] }],
])('an alternative is not rejected if its authors call it their choice: %s', async (option, expected) => {
  const body = `## Decisions\n**Decision:** Use a small store.\n\n**Alternatives:**\n- Kafka: heavy\n- ${option}`;
  expect(await outcomeOf(body)).toMatchObject(expected);
});
