import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseBuiltInCatalog, parseCatalog } from '../../../src/memory/extract/facts/tags.js';
import { DECISION, EPIC, epicText, FOLDER, summaryOf } from '../fixtures.js';

describe('why the epic existed', () => {
  test.each([
    ['after metadata', '## 1. Visão Geral\n\n**Chave Jira:** —\n\nStock runs\nout.\n\nMore.', 'Stock runs out.'],
    ['straight after metadata', '## Overview\n**Jira**: SHOP-1\n**Team:** Web\nStock runs out.', 'Stock runs out.'],
    ['after guidance', '## Problem\n\n> Describe the pain.\n\nStock runs out.', 'Stock runs out.'],
    [
      'with a label of its own',
      '## Problem\n\n**Today:** stock runs out every week.',
      '**Today:** stock runs out every week.',
    ],
    [
      'from the preferred heading',
      '## Summary\nNo.\n## Contexto & Escopo\nNor.\n### 1.1 Problema\nStock runs out.',
      'Stock runs out.',
    ],
    [
      'from the next heading when one is unfilled',
      '## Problem\n{{PROBLEM}}\n## Why\nStock runs out.',
      'Stock runs out.',
    ],
    [
      'from a list when there is no prose',
      '## Goal / Context\n- Stock runs out\n- Nobody knows',
      'Stock runs out; Nobody knows',
    ],
    ['not from a longer title', '## Problem solving tips\nNo.', 'None recorded.'],
    [
      'to the end of the sentence on line five',
      '## Why\nA\nb\nc.\nD\ne, e.g. F `x. Y`\nends. Next\none.',
      'A b c. D e, e.g. F `x. Y` ends.',
    ],
    ['to line five when a sentence ends there', '## Why\nA\nb\nc\nd\ne.\nNext.', 'A b c d e.'],
  ])('is read %s', async (_, body, why) => {
    expect((await summaryOf(body)).why).toBe(why);
  });
});

describe('the hypothesis', () => {
  test.each([
    ['lines', '**Se** a,\n**então** b,\n**porque** c.\n\nOther text.', '**Se** a, **então** b, **porque** c.'],
    ['paragraphs', 'If a,\n\nthen b,\n\nbecause c.\n\nOther text.', 'If a, then b, because c.'],
    ['a quote with bullets', '> Se a, então:\n> - b;\n> - c.', 'Se a, então: b; c.'],
    ['one bullet per clause', '- **If** a\n- **Then** b\n- **Because** c', '**If** a **Then** b **Because** c'],
    ["the template's example and a real one", '> Se <ação>, então <efeito>.\n\nSe a, então b.', 'Se a, então b.'],
    ['other words', 'We expect fewer refunds.', 'We expect fewer refunds.'],
  ])('is read from %s', async (_, body, statement) => {
    expect((await summaryOf(`## 3. Hipótese & OKRs\n\n${body}`)).hypothesis).toBe(`${statement}\n\noutcome: pending`);
  });

  test('is not the template', async () => {
    expect((await summaryOf('## Hypothesis\n\nSe <ação>, então <efeito>, porque <razão>.')).hypothesis).toBe(
      'None recorded.',
    );
  });

  const link = '([report](../epics/epic-0007-stock/reports/epic-execution-report.md))';
  test.each([
    ['**Status:** COMPLETE (0 failed)', `outcome: completed ${link}`],
    ['| Metric | Value |\n|-|-|\n| Stories Failed | 0 |', `outcome: completed ${link}`],
    ['The hypothesis was refuted: refunds rose.', `outcome: completed, hypothesis refuted ${link}`],
    ['**Hipótese:** confirmada', `outcome: completed, hypothesis confirmed ${link}`],
    ['The hypothesis was not confirmed. Payment is confirmed by email.', `outcome: completed ${link}`],
    ['> **Status:** PARTIAL', 'outcome: pending'],
  ])('has its outcome from a report that says %j', async (report, outcome) => {
    const summary = await summaryOf('## Hypothesis\nIf a, then b.', {
      [`${FOLDER}/reports/epic-execution-report.md`]: `# Report\n\n${report}`,
    });
    expect(summary.hypothesis).toBe(`If a, then b.\n\n${outcome}`);
  });
});

test('a list that is nested too deeply for remark keeps its words', async () => {
  const { why } = await summaryOf(`## Why\n\n${'- '.repeat(11)}Carts are abandoned.\n`);
  expect(why).toBe('Carts are abandoned.');
});

test('the front matter has sixteen keys in order, from the epic outside code fences', async () => {
  const body = `**Depende de:** EPIC-0003 and story-0007-0001, see EPIC-0007
**Bloqueia:**
- EPIC-0012

## Cache invalidation
Rule-14, Rule 6, Rules 24/27, RULE-001, Rule 14, ADR-12 and ADR-0003.
\`\`\`
Rule 99 ADR-0099
Depends on: EPIC-0099
\`\`\`
## Segurança
## Blocked By Epics
| Epic | Why |
|-|-|
| EPIC-0002 | after EPIC-0001 |
## Blocks (derived)
| Epic |
|-|
| EPIC-0011 |
| (none) |
`;
  const { frontMatter } = await summaryOf(body, {
    [`${FOLDER}/story-1.md`]: '---\nrequires-capabilities:\n  - shop.stock\n---\n# One',
    [`${FOLDER}/story-2.md`]: '# Two\n**requires-capabilities:** `[shop.cart, shop.stock]`',
  });
  expect(Object.entries(frontMatter)).toEqual([
    ['epic-id', 'EPIC-0007'],
    ['slug', 'stock'],
    ['summary-version', '1.0'],
    ['created', '2026-05-04'],
    ['last-updated', '2026-05-04'],
    ['indexable', true],
    ['archived', false],
    ['superseded-by', null],
    ['tags', ['performance']],
    ['capabilities-affected', ['shop.cart', 'shop.stock']],
    ['rules-affected', ['Rule 06', 'Rule 14', 'Rule 24', 'Rule 27']],
    ['adrs-referenced', ['ADR-0003', 'ADR-0012']],
    ['patterns-introduced', []],
    ['antipatterns-rejected', []],
    ['dependencies-of', ['EPIC-0002', 'EPIC-0003']],
    ['dependencies-for', ['EPIC-0011', 'EPIC-0012']],
  ]);
});

test('links resolve from the output folder, also those inside copied text', async () => {
  const summary = await summaryOf(
    '## Why\nSee [the plan](<x>), [notes](my%20notes.md#top), [gone](gone.md), [out](../../../../x) and ADR-0001, ADR-0002.',
    {
      [`${FOLDER}/my notes.md`]: '',
      [`${FOLDER}/story-1 (a).md`]: '',
      [`${FOLDER}/reports/epic-execution-plan-0007.md`]: 'PR #9',
      [`${FOLDER}/epic-completion-report.md`]: 'PRs #3 and #12, finding #1, https://example.com/o/r/pull/3',
      'records/0001-cents.md': '---\nstatus: Accepted\n---\n# ADR-0001: Cents',
    },
    { memory: { 'adr-dirs': ['records'] } },
  );
  expect(summary.why).toBe(
    'See the plan, [notes](../epics/epic-0007-stock/my%20notes.md#top), gone, out and ADR-0001, ADR-0002.',
  );
  expect(summary.links.split('\n')).toEqual([
    '- Epic: [epic-0007.md](../epics/epic-0007-stock/epic-0007.md)',
    '- [ADR-0001](../../records/0001-cents.md): Cents (Accepted)',
    '- ADR-0002 (no file found)',
    '- Stories: [story-1 (a)](../epics/epic-0007-stock/story-1%20%28a%29.md)',
    '- PRs: [#3](https://example.com/o/r/pull/3), #12',
    '- Reports: [epic-completion-report.md](../epics/epic-0007-stock/epic-completion-report.md), [reports/](../epics/epic-0007-stock/reports/)',
  ]);
});

test('a credential is redacted everywhere, with a warning', async () => {
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const summary = await summaryOf('', {
    [EPIC]: epicText(`## Decisions\n- The ${token} pattern.`).replace('Stock', token),
  });
  expect(summary.text.toLowerCase()).not.toContain('a1b2');
  expect(summary.warnings).toEqual([expect.stringContaining('GitHub token')]);
});

test("a repository's own template keeps its comments and keys, and its catalog gives the tags", async () => {
  const template = `---
# Filled in by the summarizer
epic-id: EPIC-{{EPIC_ID}}
slug: {{EPIC_SLUG}}
summary-version: "2.0"
team: team-{{EPIC_SLUG}}
tags: [] # from the catalog
---
# Memory: EPIC-{{EPIC_ID}} — {{ EPIC_TITLE }}
<!-- manually-refined: add this to lock the file -->
${['Why this epic existed', 'Hypothesis tested', 'Alternatives rejected (with why)', 'Reusable patterns produced', 'Anti-patterns observed'].map((title) => `## ${title}\n`).join('')}## Decisions taken (with why)
{{DECISIONS_LIST}}
## Links
- ADRs: {{ADR_LINKS}}
- PRs: {{PR_LINKS}}
`;
  const files = {
    '.claude/templates/_TEMPLATE-EPIC-MEMORY-SUMMARY.md': template,
    'tags.md': '```yaml\ntags:\n  - {id: stock, description: Goods}\n```',
  };
  const summary = await summaryOf(DECISION, files, { memory: { 'tags-catalog': 'tags.md' } });
  expect(summary.text).toContain('# Filled in by the summarizer\n');
  expect(summary.text).toContain('tags: [stock] # from the catalog\n');
  expect(summary.text).toContain('# Memory: EPIC-0007 — Stock\n\n<!-- Generated by Epicycle');
  expect(summary.text).not.toContain('<!-- manually-refined');
  expect(summary.frontMatter).toMatchObject({ team: 'team-stock', 'summary-version': '2.0', 'dependencies-for': [] });
  expect(summary.links).toBe('- ADRs: None recorded.\n- PRs: None recorded.');
});

test('the built-in catalog reads the same by line as it does as YAML', () => {
  const text = readFileSync('templates/tags-catalog.md', 'utf8');
  expect(parseBuiltInCatalog(text)).toEqual(parseCatalog(text, 'tags-catalog.md'));
});
