import { describe, expect, test } from 'vitest';
import { memoryFiles, withEdits } from '../../../src/base/files.js';
import { auditReport } from '../../../src/memory/audit/audit.js';
import { planRetroSeed } from '../../../src/memory/retro-seed.js';
import { listEpics } from '../../../src/memory/sources/epics.js';
import { planSummary } from '../../../src/memory/summarize.js';
import { EPIC, epicText, readSummary, settingsOf } from '../fixtures.js';

const DECIDED = '**Decision**: Lock rows.\n\n**Rationale**: Tabs race.\n';

const change = (folder) => ({
  [`openspec/changes/${folder}/proposal.md`]: '## Why\n\nWe oversell.\n',
  [`openspec/changes/${folder}/design.md`]: `## Decisions\n\n### Locks\n\n${DECIDED}`,
  [`openspec/changes/${folder}/tasks.md`]: '## 1. Build\n\n- [x] 1.1 Lock the rows\n',
});

const BMAD = {
  '_bmad-output/implementation-artifacts/sprint-status.yaml':
    'development_status:\n  epic-1: in-progress\n  1-1-browse: backlog\n  epic-2: done\n  2-1-lock: done\n',
  '_bmad-output/implementation-artifacts/2-1-lock.md': `# Story 2.1: Lock\n\nStatus: done\n\n## Locks\n\n${DECIDED}`,
  '_bmad-output/planning-artifacts/epics.md':
    '# Epics\n\n## Overview\n\nA shop.\n\n## Epic 1: Browsing\n\nNobody finds a book.\n\n**Decision:** Use tags.\n\n## Epic 2: Stock\n\nWe oversell.\n\n### Story 2.1: Lock\n\nText.\n',
};

const TREES = {
  stock: change('stock'),
  '001-stock': {
    'specs/001-stock/spec.md': '# Feature Specification: Stock\n\n**Status**: Draft\n\nWe oversell.\n',
    'specs/001-stock/plan.md': '# Implementation Plan: Stock\n',
    'specs/001-stock/research.md': `# Research\n\n## Locks\n\n${DECIDED}`,
    'specs/001-stock/tasks.md': '# Tasks\n\n## Phase 1: Setup\n\n- [x] T001 Lock the rows\n',
  },
  shelves: {
    '.kiro/specs/shelves/requirements.md': '# Requirements Document\n\n## Introduction\n\nWe oversell.\n',
    '.kiro/specs/shelves/design.md': `# Design\n\n## Locks\n\n${DECIDED}`,
    '.kiro/specs/shelves/tasks.md': '# Implementation Plan\n\n- [x] 1. Lock the rows\n',
  },
  'bmad-epic-2': BMAD,
  backlog: {
    'backlog/config.yml': 'project_name: Shop\nstatuses: ["To Do", "In Progress", "Done"]\n',
    'backlog/tasks/task-1 - Lock.md':
      '---\nid: task-1\ntitle: Lock\nstatus: Done\n---\n\n## Description\n\nWe oversell.\n\nSee [one](../decisions/decision-1%20-%20A.md) and [two](../decisions/decision-2.md).\n',
    'backlog/decisions/decision-1 - A.md': `---\nstatus: accepted\n---\n## Locks\n\n${DECIDED}`,
    'backlog/decisions/decision-2.md': '---\nstatus: rejected\n---\n## Decision\n\nHope.\n',
  },
};

async function seeded(files, config = {}, options = {}) {
  return withEdits(files, (await planRetroSeed(files, settingsOf(config), options)).edits);
}

const summaryIn = async (files, id) =>
  readSummary(Buffer.from(await files.read(`ai/memory/epic-${id}-summary.md`)).toString());
const added = (files, tree) =>
  withEdits(
    files,
    Object.entries(tree).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
  );

async function foldersById(files, config = {}) {
  return Object.fromEntries(
    (await listEpics(files, settingsOf(config))).map(({ id, trackers }) => [id, trackers[0]?.folder]),
  );
}

test.each(Object.entries(TREES))('%s is a warning until it is summarised from its own files', async (id, tree) => {
  expect(await auditReport(memoryFiles(tree), settingsOf())).toMatchObject({
    findings: [],
    remarks: [{ epicId: id, code: 'SUMMARY_MISSING', level: 'warning' }],
  });

  const files = await seeded(memoryFiles(tree));
  expect(await summaryIn(files, id)).toMatchObject({
    why: 'We oversell.',
    decisions: '- **Locks** — Lock rows. **Why:** Tabs race.',
  });
  expect(await auditReport(files, settingsOf())).toEqual({ findings: [], remarks: [] });
});

test("a journal's locked decisions count, and its review does not", async () => {
  const journal =
    'Status: DONE\n\n## Locked Decisions\n\n- Retry twice.\n\n## Review Log\n\n- Decision: approve it as it is now\n';
  const files = await seeded(memoryFiles({ ...change('stock'), '.epicycle/stories/stock/1.md': journal }));

  expect((await summaryIn(files, 'stock')).decisions).toMatch(/Tabs race\.\n- Retry twice\. \*\*Story:\*\* 1$/);
});

test("BMAD's epic-2 is not EPIC-0002, and is found by its name when there is none", async () => {
  const idOf = async (tree, config = {}) =>
    (await planSummary(memoryFiles(tree), settingsOf(config), 'epic-2')).result.epicId;
  const both = { ...BMAD, 'ai/epics/epic-0002/epic-0002.md': epicText() };

  expect(await idOf(BMAD)).toBe('bmad-epic-2');
  expect(await idOf(both, { layouts: ['bmad'] })).toBe('EPIC-0002');
});

describe("of BMAD's architecture, an epic gets what is headed with its number and what it cites", () => {
  const STORY = '_bmad-output/implementation-artifacts/2-1-lock.md';
  const ARCHITECTURE = [
    '# Architecture\n\n## Core Architectural Decisions',
    '### Decision 1: Storage\n\n**Decision:** Use Postgres.',
    '### Decision 12: Mail\n\n**Decision:** Send by SMTP.',
    '### Hosting\n\n**Decision:** Rent one server.',
    '## Epic 2: Stock\n\n### Decision: Count nightly\n\nShelves drift.',
    '## Epic 21: Gifts\n\n### Decision: Wrap by hand\n\nIt is rare.\n',
  ].join('\n\n');

  test.each([
    ['architecture.md', '', ['nightly']],
    ['architecture.md', '[Source: docs/architecture.md#Decision 12]', ['SMTP', 'nightly']],
    ['architecture.md', 'See `architecture.md`, Decision 1 for why.', ['Postgres', 'nightly']],
    ['architecture/core.md', '[Source: architecture/core.md#hosting]', ['server', 'nightly']],
  ])('%s, with the citation "%s"', async (name, citation, expected) => {
    const tree = {
      ...BMAD,
      [STORY]: `${BMAD[STORY]}\n## References\n\n${citation}\n`,
      [`_bmad-output/planning-artifacts/${name}`]: ARCHITECTURE,
    };
    const { decisions } = await summaryIn(await seeded(memoryFiles(tree)), 'bmad-epic-2');

    expect(decisions.match(/Postgres|SMTP|server|nightly|Wrap/g)).toEqual(expected);
  });
});

describe('an OpenSpec change', () => {
  test('keeps its name when it is archived, and a later one of that name is counted', async () => {
    const first = change('archive/2026-03-01-stock');
    const summary = await summaryIn(await seeded(memoryFiles(first)), 'stock');
    expect(summary.frontMatter).toMatchObject({ 'epic-id': 'stock', created: '2026-03-01' });

    for (const later of ['stock', 'archive/2026-09-01-stock']) {
      expect(await foldersById(memoryFiles({ ...first, ...change(later) }))).toEqual({
        stock: 'openspec/changes/archive/2026-03-01-stock',
        'stock-2': `openspec/changes/${later}`,
      });
    }
  });

  test.each([
    ['is only a notice', (text) => text, { findings: [], remarks: [{ code: 'SUMMARY_OUTDATED', level: 'notice' }] }],
    ['hides no edit', (text) => text.replace('Lock rows', 'Lock tables'), { findings: [{ code: 'SUMMARY_STALE' }] }],
  ])('that is archived after its summary was written %s, until retro-seed runs', async (_, edit, expected) => {
    const treeAt = (folder, rewrite = (text) => text) => ({
      ...change(folder),
      [`openspec/changes/${folder}/design.md`]: rewrite(`## Decisions\n\n${DECIDED}See [the rules](../../rules.md).\n`),
      'openspec/rules.md': '',
      '.epicycle/stories/stock/1.md': 'Status: DONE\n\n## Locked Decisions\n\n- Retry twice.\n',
    });
    const { edits } = await planRetroSeed(memoryFiles(treeAt('stock')), settingsOf());
    const archived = withEdits(memoryFiles(treeAt('archive/2026-03-01-stock', edit)), edits);
    expect(await auditReport(archived, settingsOf())).toMatchObject(expected);

    const refreshed = await seeded(archived);
    expect(await auditReport(refreshed, settingsOf())).toEqual({ findings: [], remarks: [] });
    expect((await summaryIn(refreshed, 'stock')).decisions).toContain('Retry twice.');
  });

  test('keeps its id when a tracker takes the same name', async () => {
    const config = { layouts: ['tracker', 'openspec'] };
    const tracker = {
      'agent_coordination/epics/stock/MASTER.md': '| Step | Status | Spec |\n|-|-|-|\n| 01 | TODO | a.md |\n',
    };
    const files = added(await seeded(memoryFiles(change('stock')), config), tracker);

    expect(await foldersById(files, config)).toEqual({
      stock: 'openspec/changes/stock',
      'tracker-stock': 'agent_coordination/epics/stock',
    });
  });
});

test('a repository with numbered epics gets nothing new until it lists the layout', async () => {
  expect(Object.keys(await foldersById(memoryFiles({ [EPIC]: epicText(), ...change('stock') })))).toEqual([
    'EPIC-0007',
  ]);
});

test('a change with no tasks yet gets no link to a tasks file', async () => {
  const linksOf = async (tree) =>
    readSummary((await planSummary(memoryFiles(tree), settingsOf(), 'stock')).result.summary).links;
  const { 'openspec/changes/stock/tasks.md': _, ...withoutTasks } = change('stock');

  expect(await linksOf(change('stock'))).toContain('tasks.md');
  expect(await linksOf(withoutTasks)).not.toContain('tasks.md');
});
