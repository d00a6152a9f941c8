import fc from 'fast-check';
import { expect, test } from 'vitest';
import validate from '../../schemas/gate-result.json?validator';
import { EpicycleError } from '../../src/base/errors.js';
import { memoryFiles } from '../../src/base/files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { mergeTracker } from '../../src/layouts/tracker/merge.js';
import { parseTracker } from '../../src/layouts/tracker/tracker.js';
import { planDoneEdits, statusEditsOf } from '../../src/plan/gate/done.js';
import { readLog } from '../../src/plan/logs/entries.js';
import { boardMarkdown } from '../../src/plan/status-board/markdown.js';
import { boardResults, loadBoard } from '../../src/plan/status-board/status-board.js';
import { PLANS, STATUSES } from '../../src/plan/statuses.js';
import { readActiveClaim, readPrTracking, readSessionHandoff } from '../../src/plan/story-file/runtime-sections.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';
import { runs } from '../support/seed.js';
import {
  COLUMNS,
  epicTree,
  LEGACY_COLUMNS,
  masterText,
  planReviewEntry,
  reviewEntry,
  storyText,
  TRACKERS_DIR,
} from '../support/tracker-fixtures.js';
import { gateOf, gateTree, MASTER, outcome, STORY } from './gate-of.js';

const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
const withShuffle = (arbitrary) => arbitrary.chain((items) => fc.tuple(fc.constant(items), shuffled(items)));
const at = (index) =>
  ['2026-03-01', '2026-03-01T08:00Z', '2026-03-01T08:00:30Z', '2026-03-02', '2026-03-02T01:00:00Z', '2026-04-01'][
    index
  ];
const verdict = fc.constantFrom('approve', 'approve', 'request_changes', 'blocked', 'not_reviewable');

const planLog = fc
  .array(fc.oneof(verdict, fc.integer({ min: -1, max: 5 })), { maxLength: 6 })
  .map((kinds) =>
    kinds.map((kind, index) =>
      typeof kind === 'string'
        ? planReviewEntry(kind, at(index))
        : `- ${at(index)} Plan feedback addressed${kind < 0 ? '' : `\n  - Original plan review entry: ${at(kind)}`}`,
    ),
  );
// In the Review Log a date alone ties with every time on that day, so here it has its day to itself.
const reviewedAt = (index) => ['2026-02-28', at(1), at(2), '2026-03-03', at(4), at(5)][index];
const reviewLog = fc
  .array(fc.record({ decision: verdict, evidence: fc.boolean() }), { maxLength: 6 })
  .map((reviews) => reviews.map((review, index) => reviewEntry({ ...review, at: reviewedAt(index) })));

test('reordering logs with distinct timestamps changes neither the gate nor whether a story may be accepted', async () => {
  const judge = async (plans, reviews) => {
    const story = storyText({ 'Plan Review Log': plans.join('\n'), 'Review Log': reviews.join('\n') });
    const gated = await gateOf([{ status: 'IN REVIEW', story }], { columns: LEGACY_COLUMNS });
    const files = memoryFiles({ [gated.epic.path]: gated.epic.bytes, [gated.file.path]: story });
    const { refusal } = await planDoneEdits(openPlans(files, { 'trackers-dir': TRACKERS_DIR }), {
      epic: gated.epic.name,
      story: '01',
    });
    return [outcome(gated), gated.drift.length, refusal?.code];
  };
  await fc.assert(
    fc.asyncProperty(
      withShuffle(planLog),
      withShuffle(reviewLog),
      async ([plans, otherPlans], [reviews, otherReviews]) => {
        expect(await judge(otherPlans, otherReviews)).toEqual(await judge(plans, reviews));
      },
    ),
  );
});

test('reordering columns and adding unrelated tables changes no decision', async () => {
  const row = fc.record({
    status: fc.constantFrom('TODO', 'REMAPPED', ...STATUSES),
    plan: fc.constantFrom('PLAN APPROVED', 'PLAN APPROVED', ...PLANS),
    depends: fc.constantFrom('', 'none', '02', '02, 03', '09'),
    deliverable: fc.constantFrom('', 'DONE', 'a \\| b'),
  });
  const unrelated = fc.subarray([
    '| Step | Status |\n|---|---|\n| 01 | DONE |\n\n',
    '| Status | Spec |\n|---|---|\n| BLOCKED | story-01.md |\n\n',
    '| Step | Plan | Spec |\n|---|---|---|\n| 02 | PLAN DRAFT | story-02.md |\n\n',
  ]);
  const columns = withShuffle(fc.constantFrom(COLUMNS, LEGACY_COLUMNS));
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 1, maxLength: 3 }),
      columns,
      unrelated,
      unrelated,
      async (rows, [usual, other], before, after) => {
        const stories = rows.map((cells) => ({ ...cells, story: storyText({ 'Plan Review Log': planReviewEntry() }) }));
        const tree = epicTree('shop', stories, { columns: usual });
        const master = before.join('') + masterText(rows, { columns: other, after: `\n${after.join('')}` });
        expect(outcome(await gateTree({ ...tree, [MASTER]: master }))).toBe(outcome(await gateTree(tree)));
      },
    ),
  );
});

const PIECES = [
  ...[
    '\n',
    '\n\n',
    '\r',
    '|',
    '\\',
    '`',
    '```',
    '**',
    '- ',
    '  - ',
    '> ',
    '\t',
    ':',
    ',',
    '<!--',
    '-->',
    '<details>',
    '</details>',
    '## ',
  ],
  ...[
    '[a](',
    ')',
    '%E0',
    '../',
    '\u200B',
    '\uFEFF',
    '\u00A0',
    '\u0301',
    '\0',
    '<<<<<<< a',
    '|---|',
    '__proto__',
    'constructor 01',
  ],
  ...[
    '2026-13-45T99:99',
    '2026-03-01',
    'DONE',
    'APPROVED',
    '\n## Review Log\n',
    '\n- Worktree:',
    'Plan feedback addressed',
  ],
];

/** `text` with a few stretches replaced by pieces of markup. */
const damaged = (text) =>
  fc
    .array(
      fc.tuple(
        fc.nat(text.length),
        fc.nat(8),
        fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...PIECES) }, fc.string()),
      ),
      { maxLength: 6 },
    )
    .map((edits) =>
      edits.reduce((done, [from, length, piece]) => done.slice(0, from) + piece + done.slice(from + length), text),
    );

const SAMPLE_MASTER = masterText([
  { status: 'IN REVIEW' },
  { depends: '01, core 01', spec: '[s](story-01.md)' },
  { status: 'IN PR' },
]);
const SAMPLE_STORY = storyText(
  {
    'Plan Review Log': planReviewEntry(),
    'Active Claim': '- Worktrees:\n  - shop: /srv/shop\n- Main-tree targets: a, b',
    'Session Handoff': '- Remaining work:\n  - A2',
    'Review Log': reviewEntry({ findings: ['One'] }),
    'PR Tracking': '- PR status: open',
  },
  { header: 'Status: `in_review`' },
);

async function allowingNamedErrors(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof EpicycleError)) throw error;
  }
}

test('damaged files give results or named errors, never a crash', async () => {
  await fc.assert(
    fc.asyncProperty(
      damaged(SAMPLE_MASTER),
      damaged(SAMPLE_MASTER),
      damaged(SAMPLE_STORY),
      async (master, other, text) => {
        const board = await loadBoard(
          openPlans(memoryFiles({ [MASTER]: master, [STORY]: text }), { 'trackers-dir': TRACKERS_DIR }),
        );
        expect(boardResults(board).filter((result) => !validate(result))).toEqual([]);
        expect(boardMarkdown(board)).not.toBe('');
        const [base, ours, theirs] = [SAMPLE_MASTER, master, other].map((version) => Buffer.from(version));
        const merged = mergeTracker({ path: MASTER, base, ours, theirs });
        expect(merged.bytes === undefined).toBe(merged.conflicts.length > 0);
        await allowingNamedErrors(() => {
          const story = parseStoryFile(text, STORY);
          for (const read of [readActiveClaim, readSessionHandoff, readPrTracking]) read(story);
          for (const entry of readLog(story, 'Review Log')) expect(entry.end).toBeGreaterThan(entry.line);
        });
      },
    ),
    runs(300),
  );
});

test('accepting a row of a damaged tracker makes it DONE and changes no other cell, or is refused', async () => {
  const file = parseStoryFile('', STORY);
  const summary = ({ stories }) => stories.map(({ step, spec, plan, status }) => ({ step, spec, plan, status }));
  await fc.assert(
    fc.asyncProperty(damaged(SAMPLE_MASTER), (master) =>
      allowingNamedErrors(async () => {
        const tracker = parseTracker(Buffer.from(master), MASTER);
        for (const [index, story] of tracker.stories.entries()) {
          const [edit = tracker] = await statusEditsOf({ epic: tracker, story, file }, 'DONE');
          expect(summary(parseTracker(edit.bytes, MASTER))).toEqual(
            summary(tracker).with(index, { ...summary(tracker)[index], status: 'DONE' }),
          );
        }
      }),
    ),
    runs(300),
  );
});
