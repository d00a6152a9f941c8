import { describe, expect, test } from 'vitest';
import { memoryFiles } from '../../../src/base/files.js';
import { listEpics } from '../../../src/memory/sources/epics.js';
import { isComplete } from '../../../src/memory/sources/sources.js';
import { planSummary } from '../../../src/memory/summarize.js';
import { DECISION, EPIC, epicText, FOLDER, readSummary, settingsOf } from '../fixtures.js';

async function complete(tree) {
  const files = memoryFiles(tree);
  return isComplete(files, (await listEpics(files, settingsOf()))[0]);
}

const plan = async (tree, id = '7') => (await planSummary(memoryFiles(tree), settingsOf(), id)).result;

test.each([
  ['**Status:** Concluída', true],
  ['> **Status**: CONCLUIDO (docs entregues)', true],
  ['Status: "Completed"', true],
  ['## Status: ✅ Done', true],
  ['## Status\n\nClosed', true],
  ['**Date:** 2026-01-01 | **Status:** Done', true],
  ['| Field | Value |\n|-|-|\n| Status | Done |', true],
  ['**Status:** Parcialmente Concluído', false],
  ['**Status:** Pronto', false],
  ['**Status:** Not done', false],
  ['**Status:** Pendente\n\n**Status:** Done', false],
  ['```\nStatus: Done\n```', false],
])('an epic with %j is complete: %s', async (header, expected) => {
  expect(await complete({ [EPIC]: epicText('', header) })).toBe(expected);
});

test.each([
  ['epic-execution-report.md', '# Report', true],
  ['reports/Integrity-Gate-7.md', '**Result:** PASS', true],
  ['reports/phase-report-epic-0007.md', '**Status:** FAILED', false],
  ['epic-completion-report.md', '> **Final Status:** **PARTIAL**', false],
  ['epic-execution-report.md', '# Report\n## Summary\nThe execution failed.', false],
  ['epic-completion-report.md', 'This is a partial delivery: 3 of 9 stories.', false],
  ['integrity-gate.json', '{\n  "passed": false\n}', false],
  ['epic-completion-report.md', 'The first build failed, and was repaired.', true],
  ['reports/epic-execution-plan-0007.md', '**Status:** COMPLETE', false],
  ['reports/story-completion-report-story-1.md', '**Status:** COMPLETE', false],
])('%s saying %j overrides a stale status: %s', async (name, text, expected) => {
  expect(await complete({ [EPIC]: epicText('', 'Status: Draft'), [`${FOLDER}/${name}`]: text })).toBe(expected);
});

test.each([
  ['Epic-0007-Stock/EPIC-0007.md', 'Status: Done', 'stock'],
  ['epic-0007/EPIC-007.md', '**Slug:** `on-hand`', 'on-hand'],
  ['epic-0007/epic-0007-anything.md', 'Status: Done', 'stock'],
])('%s with %s has the slug %s', async (path, header, slug) => {
  const { summary } = await plan({ [`ai/epics/${path}`]: epicText(DECISION, header) }, 'epic-0007');
  expect(readSummary(summary).frontMatter.slug).toBe(slug);
});

test('a first folder with no epic file is refused, and the folder that it hides is named', async () => {
  await expect(plan({ [EPIC]: epicText(), 'ai/epics/epic-0007/notes.md': '' })).rejects.toMatchObject({
    code: 'EPIC_NOT_FOUND',
    fix: expect.stringContaining(`read in place of ${FOLDER}.`),
  });
});

test('of several folders the first in byte order is read, with a warning', async () => {
  const result = await plan({ [EPIC]: epicText(), 'ai/epics/epic-0007-Zebra/epic-0007.md': epicText() });
  expect(result.warnings).toEqual([`EPIC-0007 has several folders: read ai/epics/epic-0007-Zebra, not ${FOLDER}`]);
});

describe('an epic with a tracker', () => {
  const tracker = (folder, status, header = '') => ({
    [`agent_coordination/epics/${folder}/MASTER.md`]: `# Stock levels\n${header}\n## Goal / Context\nWe oversell.\n\n| Step | Status | Spec |\n|-|-|-|\n| 01 | ✅ DONE | archive/story-01.md |\n| 02 | ${status} | story-02.md |\n`,
    [`agent_coordination/epics/${folder}/archive/story-01.md`]:
      '# One\n## Locked Decisions\n- Count per shelf.\n  - Why: Books move.',
    [`agent_coordination/epics/${folder}/story-02.md`]:
      '# Two\n## Locked Decisions\nNever go below zero.\n\nRecount at night.',
  });
  const LOCKED =
    '- Count per shelf. **Why:** Books move. **Story:** story-01\n- Never go below zero. **Story:** story-02\n- Recount at night. **Story:** story-02';

  test('is complete once every row is DONE', async () => {
    expect(await complete(tracker('epic-0007-stock', 'IN REVIEW'))).toBe(false);
    expect(await complete(tracker('epic-0007-stock', 'DONE'))).toBe(true);
  });

  test('has MASTER.md stand in for a missing epic file', async () => {
    const summary = readSummary((await plan(tracker('stock', 'DONE', 'Epic ID: EPIC-0007'))).summary);
    expect(summary).toMatchObject({ why: 'We oversell.', decisions: LOCKED, frontMatter: { slug: 'stock' } });
  });

  test("adds the locked decisions to the epic's own", async () => {
    const summary = readSummary((await plan({ [EPIC]: epicText(), ...tracker('epic-0007', 'DONE') })).summary);
    expect(summary.decisions).toBe(`- Reserve stock at checkout. **Why:** Carts are often abandoned.\n${LOCKED}`);
  });
});
