import { expect, test } from 'vitest';
import { parseTracker } from '../../src/layouts/tracker/tracker.js';
import { resolveDependencies } from '../../src/plan/graph/dependencies.js';
import { newestReview } from '../../src/plan/logs/entries.js';
import { verdictInHeadline } from '../../src/plan/logs/headline.js';
import { readPlanReview } from '../../src/plan/logs/plan-review.js';
import { readVerdict } from '../../src/plan/logs/verdict.js';
import { readStatus } from '../../src/plan/statuses.js';
import { startedSections } from '../../src/plan/story-file/sections.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';

const story = (body) => parseStoryFile(`# Story\n\n${body}`, 'story.md');
const review = (entry) => newestReview(story(`## Review Log\n- 2026-05-01T09:00Z ${entry}`));

test.each([
  ['approve; gate still red', undefined],
  ['approved for local use only', undefined],
  ['approve (revoked)', undefined],
  ['approve, pending until the findings are closed', undefined],
  ['approve. The pending-orders query has an index.', 'approve'],
  ['approve — all pending findings are closed', 'approve'],
  ['approve after re-review', 'approve'],
  [':white_check_mark: approve', 'approve'],
  ['changes required', 'request_changes'],
])('the verdict %j is %s', (value, verdict) => expect(readVerdict(value)).toBe(verdict));

test.each([
  'Approved plan was edited',
  'Plan review; previous verdict: approve',
  'Requested changes applied',
  'Review — blocked users story',
])('the first line %j states no verdict', (line) => expect(verdictInHeadline(line)).toBeUndefined());

test.each(['Verdict (round 2)', 'Plan verdict', 'Outcome'])('a later "%s" overrides an approval', (label) => {
  const log = `## Plan Review Log\n- 2026-05-01 Review\n  - Verdict: approve\n- 2026-05-02 Review\n  - ${label}: blocked`;
  expect(readPlanReview(story(log)).openFinding?.line).toBe(6);
});

test('feedback may name its author first', () => {
  const log = '## Plan Review Log\n- 2026-05-01 Plan review BLOCKED\n- 2026-05-02 (codex) Plan feedback addressed';
  expect(readPlanReview(story(log)).openFinding).toBeUndefined();
});

test.each([
  ['Review. Decision: approve. Risk lenses reviewed: time. Finding closure: none.', true],
  ['Review\n  - Decision: approve\n  - Risk lenses reviewed: time\n  - Finding closure: required before merge', false],
  ['Review\n  - Decision: approve\n  - Risk lenses reviewed: {{LENSES}}\n  - Finding closure: none', false],
])('%j has risk evidence: %s', (entry, hasRiskEvidence) => {
  expect(review(entry)).toMatchObject({ verdict: 'approve', hasRiskEvidence });
});

test.each(['_Populated by the first claim._', '- No review entries yet.', '- Claimed at: {{TIME}}', 'Nenhum.'])(
  '%j does not show that work has begun',
  (text) => expect(startedSections(story(`## Review Log\n${text}`))).toEqual([]),
);

test.each([
  ['DONE → IN PROGRESS', undefined],
  ['DONE → see the release', 'DONE'],
  ['<span class="ok">DONE</span>', 'DONE'],
])('the status %j is %s', (cell, status) => expect(readStatus(cell)).toBe(status));

test.each([
  ['01–03', ['01', '02', '03']],
  ['`01` `02`', ['01', '02']],
  ['Steps 01, 03.', ['01', '03']],
  ['~~01~~ 02', ['02']],
  ['story-02', ['02']],
  ['shop/03', ['03']],
])('the Depends cell %j names %j', (cell, steps) => {
  const rows = ['01', '02', '03', '04'].map((step) => `| ${step} | TODO | ${cell} | story-${step}.md |`);
  const tracker = parseTracker(`| Step | Status | Depends | Spec |\n|-|-|-|-|\n${rows.join('\n')}`, 'shop/MASTER.md');
  const found = resolveDependencies(tracker, tracker.stories[3], new Map());
  expect(found.flatMap(({ stories }) => stories.map(({ step }) => step))).toEqual(steps);
});
