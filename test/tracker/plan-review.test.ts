import { expect, test } from 'vitest';
import { LEGACY_COLUMNS, planReviewEntry, storyText } from '../support/tracker-fixtures.js';
import { gateOf, STORY } from './gate-of.js';

const at = (hour) => `2026-03-01T0${hour}:00:00Z`;
const review = (hour, verdict) => planReviewEntry(verdict, at(hour));
const addressed = (hour, named) =>
  `- ${at(hour)} Plan feedback addressed${named ? `\n  - Original plan review entry: ${named}` : ''}`;
const storyWith = (entries) => storyText({ 'Plan Review Log': entries.join('\n') });
const legacy = (entries) => gateOf([{ story: storyWith(entries) }], { columns: LEGACY_COLUMNS });

test.each([
  ['an approval', [review(1, 'approve')]],
  ['an approval after findings', [review(1, 'request_changes'), review(2, 'approve')]],
  ['an approval on top of a newest-first log', [review(2, 'approve'), review(1, 'blocked')]],
  ['an approval in the first line', [`- ${at(1)} Plan review APPROVED.`]],
  ['a note after the approval', [review(1, 'approve'), `- ${at(2)} Told the team.`]],
])('without a Plan column, %s approves the plan', async (_, entries) => {
  expect((await legacy(entries)).result).toMatchObject({ pass: 'claim', plan: null, drift: [] });
});

test.each([
  ['findings addressed by timestamp', [review(2, 'request_changes'), addressed(3, at(2))]],
  ['findings addressed without seconds', [review(2, 'request_changes'), addressed(3, '`2026-03-01T02:00Z`')]],
  ['findings addressed by an entry that names none', [review(2, 'blocked'), review(3, 'not_reviewable'), addressed(4)]],
  [
    'findings addressed by an entry with an unrelated date',
    [review(2, 'blocked'), `${addressed(4)}\n  - Ships on 2026-06-01.`],
  ],
  ['an edit of the plan', [`- ${at(2)} Plan updated to cover refunds.`]],
])('after an approval, %s pass with drift', async (_, entries) => {
  const { result } = await legacy([review(1, 'approve'), ...entries]);
  expect(result).toMatchObject({ pass: 'claim', drift: [expect.stringContaining('edited after its last approval')] });
});

test.each([
  ['an empty log', []],
  ['addressed findings with no approval', [review(1, 'request_changes'), addressed(2, at(1))]],
  ['findings after the approval', [review(1, 'approve'), review(2, 'request_changes')]],
  [
    'feedback that names another review',
    [review(1, 'approve'), review(2, 'blocked'), review(3, 'blocked'), addressed(4, at(2))],
  ],
  ['feedback from before the findings', [review(1, 'approve'), addressed(2), review(3, 'request_changes')]],
  ['a conditional approval', [review(1, 'approve locally; gate still pending')]],
  ['a conditional approval after a full one', [review(1, 'approve'), review(2, 'approve once A2 is split')]],
  ['an approval that only the feedback claims', [`${addressed(1)}\n  - Verdict: approve`]],
])('without a Plan column, %s is no approval', async (_, entries) => {
  expect((await legacy(entries)).result.reason).toBe('PLAN_NOT_APPROVED');
});

test('a rejection points at the review that is still open', async () => {
  const story = `## Plan Review Log\n${review(1, 'approve')}\n${review(2, 'request_changes')}`;
  const { place, result } = await gateOf([{ story }], { columns: LEGACY_COLUMNS });
  expect(place).toEqual({ file: STORY, line: 4 });
  expect(result.nextAction).toContain('"Plan feedback addressed"');
});

test('the Plan cell outranks the log, and a disagreement is drift', async () => {
  const approved = await gateOf([{ story: storyWith([review(1, 'request_changes')]) }]);
  expect(approved.result).toMatchObject({
    pass: 'claim',
    drift: [expect.stringContaining('no later entry addresses')],
  });
  const draft = await gateOf([{ plan: 'PLAN DRAFT', story: storyWith([review(1, 'approve')]) }]);
  expect(draft.result.reason).toBe('PLAN_NOT_APPROVED');
});
