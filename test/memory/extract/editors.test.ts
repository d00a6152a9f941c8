import { expect, test } from 'vitest';
import { parseTracker } from '../../../src/layouts/tracker/tracker.js';
import { summaryOf } from '../fixtures.js';

const ONE = '- Lock rows. **Why:** Tabs race.';

test.each([
  [
    'a callout',
    '## Decisions\n> [!tip]- Decision\n> Lock rows.\n> **Why:** Tabs race.\n\n- Retry.',
    `${ONE}\n- Retry.`,
  ],
  ['a callout of its own type', '## Design\n> [!decision]\n> Lock rows.', '- **Design** — Lock rows.'],
  ['a callout with a title', '## Decisions\n> [!info] Lock rows\n> Tabs race.', '- **Lock rows** — Tabs race.'],
  ["Obsidian's comment", '## Decisions\n- Lock rows. %% ask the team %%', '- Lock rows.'],
  ["Word's bullets", '## Decisions\n•\tLock rows.\no\tWhy: Tabs race.\n•\tRetry.', `${ONE}\n- Retry.`],
  ["Word's underlining", '## Decisions\n**[Decision:]{.underline}** Lock rows.\n\n**Why:** Tabs race.', ONE],
  ['a bold line for a heading', '**3. Decisions**\n\n·  Lock rows.', '- Lock rows.'],
  ["Google Docs' heading", '## **4\\. Decision Log** {#4.-decision-log}\n* Lock rows.', '- Lock rows.'],
  ["Notion's aside", '## Decisions\n<aside>\n💡 **Decision:** Lock rows.\n**Why:** Tabs race.\n\n</aside>', ONE],
  ['full-width colons', '## Decisions\n**Decision**：Lock rows.\nWhy：Tabs race.', ONE],
  ['labels in French', '## Decisions\n**Décision :** Lock rows.\n\n**Pourquoi :** Tabs race.', ONE],
  ['labels in Japanese', '## Decisions\n**決定：** Lock rows.\n**理由：** Tabs race.', ONE],
  [
    'labels that are not known',
    '## Decisions\n**Päätös:** A.\n\n**Syy:** B.\n\n**Päätös:** C.',
    '- **Päätös:** A. **Syy:** B.\n- **Päätös:** C.',
  ],
  ['a fold', '## Decisions\n<details>\n<summary>More</summary>\n\n- Lock rows.\n\n</details>', '- Lock rows.'],
  [
    'tags as words',
    '## Decisions\n- <summary> comes first.\n- End no line with <br>, and wrap in <p>.',
    '- &lt;summary> comes first.\n- End no line with &lt;br>, and wrap in &lt;p>.',
  ],
])('decisions are read from %s', async (_, body, decisions) => {
  expect((await summaryOf(body)).decisions).toBe(decisions);
});

test('the config adds labels', async () => {
  const labels = { decision: ['Päätös'], why: ['Syy'], alternative: ['Vaihtoehto'] };
  const body = '## Lukot\n**Päätös:** Lock rows.\n\nSyy: Tabs race.\n\n**Vaihtoehto:** Hope: it fails.';

  expect(await summaryOf(body, {}, { memory: { labels } })).toMatchObject({
    decisions: '- **Lukot** — Lock rows. **Why:** Tabs race.',
    alternatives: '- Hope: it fails. **Rejected in favour of:** Lock rows. **Under:** Lukot',
  });
});

test("Google Docs' escapes hide no reference", async () => {
  const { frontMatter } = await summaryOf('**Depends on:** EPIC\\-0002\n\nSee ADR\\-0012.');
  expect(frontMatter).toMatchObject({ 'dependencies-of': ['EPIC-0002'], 'adrs-referenced': ['ADR-0012'] });
});

test.each([
  ['[[story-01]]', 'story-01.md'],
  ['[[done/story-01#Goal\\|the story]]', 'done/story-01.md'],
  ['[[plans/shop/story-01.md]]', 'story-01.md'],
  ['[story-01.md](https://story-01.md/)', 'story-01.md'],
  ['done/[story-01.md](http://story-01.md)', 'done/story-01.md'],
  ['[S](/plans/shop/done/story-01.md)', 'done/story-01.md'],
  ['story\\-01.md', 'story-01.md'],
  ['done\\story-01.md', 'done/story-01.md'],
])("a tracker's Spec cell %s names %s", (cell, spec) => {
  const tracker = parseTracker(`| Step | Status | Spec |\n|-|-|-|\n| 01 | TODO | ${cell} |`, 'plans/shop/MASTER.md');
  expect(tracker.stories[0]).toMatchObject({ spec, path: `plans/shop/${spec}` });
});
