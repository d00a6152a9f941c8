import { expect, test } from 'vitest';
import { decode, encode } from '../../src/base/encoding.js';
import { memoryFiles } from '../../src/base/files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { planDone } from '../../src/plan/gate/done.js';
import { epicTree, reviewEntry, storyText, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import { MASTER, STORY } from './gate-of.js';

const plan = (tree, force = false) =>
  planDone(openPlans(memoryFiles(tree), { 'trackers-dir': TRACKERS_DIR }), { epic: 'shop', story: '01', force });
const reviewed = (...entries) => storyText({ 'Review Log': entries.map(reviewEntry).join('\n') });
const edited = ({ edits }, path) => decode(edits.find((edit) => edit.path === path).bytes, path).text;

test.each([
  ['ALREADY_DONE', 'DONE', reviewed({})],
  ['NOT_IN_REVIEW', 'IN PROGRESS', reviewed({})],
  ['NOT_IN_REVIEW', 'REMAPPED', reviewed({})],
  ['REVIEW_NOT_APPROVED', 'IN REVIEW', storyText()],
  ['REVIEW_NOT_APPROVED', 'IN REVIEW', reviewed({ at: '2026-03-05', decision: 'request_changes' }, {})],
  ['REVIEW_NOT_APPROVED', 'IN PR', reviewed({}, { at: '2026-03-05', decision: 'approve if CI passes' })],
  ['NO_RISK_EVIDENCE', 'IN PR', reviewed({}, { at: '2026-03-05', evidence: false })],
])('refuses with %s a story that is %s (%#), unless forced', async (code, status, story) => {
  const tree = epicTree('shop', [{ status, story }]);
  expect(await plan(tree)).toMatchObject({ refusal: { code, exitCode: 1 }, edits: [], ready: [] });
  const forced = await plan(tree, true);
  expect(forced.refusal).toBeUndefined();
  expect(forced.edits.map(({ path }) => path)).toEqual(status === 'DONE' ? [] : [MASTER]);
});

test.each(['utf-8', 'utf-8-bom', 'utf-16be'])('changes no other byte of a %s tracker', async (encoding) => {
  const master = (status) =>
    encode({
      encoding,
      text: `# Cafe\u0301\r\n\n|Step|Note|Status|Spec|\r\n|-|-|-|-|\n|01|IN PR \\| e\u0301 <!-- a|b -->|  ${status}\u00A0 <!-- c -->|story-01.md|  \r\n|02||IN PR|b.md|`,
    });
  const { edits } = await plan({ [MASTER]: master('**🔵 IN PR** (#7)'), [STORY]: reviewed({}) });
  expect(edits).toEqual([{ path: MASTER, bytes: master('✅ DONE') }]);
});

test.each([
  ['> ', '| 01 | story-01.md | TODO |', '| 01 | story-01.md | ✅ DONE |'],
  ['', '01 | story-01.md | TODO', '01 | story-01.md | ✅ DONE'],
  ['', '| 01 | story-01.md | |', '| 01 | story-01.md | ✅ DONE |'],
  ['', '| 01 | story-01.md |', '| 01 | story-01.md | ✅ DONE |'],
])('finds the Status cell in %j%j', async (prefix, before, after) => {
  const master = (row) => ['| Step | Spec | Status |', '|---|---|---|', row].map((line) => prefix + line).join('\n');
  expect(edited(await plan({ [MASTER]: master(before), [STORY]: '' }, true), MASTER)).toBe(master(after));
});

test.each([
  ['Status: `in_review`', 'Status: `✅ DONE`'],
  ['**Status:** 🟣 IN REVIEW  ', '**Status:** ✅ DONE  '],
  ['- **Status**: **in review** <!-- keep -->', '- **Status**: **✅ DONE** <!-- keep -->'],
  ['**Status: in review**', '**Status: ✅ DONE**'],
  ['Status: in review · Plan: approved', 'Status: ✅ DONE · Plan: approved'],
  ['Status: 🟣 `IN REVIEW`', 'Status: `✅ DONE`'],
  ['Status: _in review_', 'Status: _✅ DONE_'],
  ['Status:', 'Status: ✅ DONE'],
])('sets the header %j', async (before, after) => {
  const story = (header) =>
    storyText({ 'Session Handoff': '- Status: in review', 'Review Log': reviewEntry() }, { header });
  expect(edited(await plan(epicTree('shop', [{ status: 'IN REVIEW', story: story(before) }])), STORY)).toBe(
    story(after),
  );
});

test('lists the stories of any epic that became ready, and no others', async () => {
  const { ready } = await plan({
    ...epicTree('shop', [
      { status: 'IN PR', story: reviewed({}) },
      { depends: '01' },
      { depends: '01, 02' },
      { depends: '01', plan: 'PLAN DRAFT' },
      { depends: '01', story: null },
      { depends: 'none' },
    ]),
    ...epicTree('web', [{ depends: 'shop 1' }, { depends: '01' }]),
    [`${TRACKERS_DIR}/broken/MASTER.md`]: '<<<<<<< HEAD',
  });
  expect(ready.map(({ nextAction }) => nextAction)).toEqual(['epicycle converge shop 02', 'epicycle converge web 01']);
});

test.each([
  ['  - Decision: approve, sofern CI grün ist', '"Decision: approve, sofern CI grün ist"'],
  ['  - Decision: approve\n  - Conditions: rerun the migration', '"approve; Conditions: rerun the migration"'],
  ['  - Approved: no', '"Approved: no"'],
  ['  - Decision:', '"Decision:"'],
])('a refusal quotes the offending line of %j', async (lines, quote) => {
  const story = storyText({ 'Review Log': `${reviewEntry()}\n- 2026-05-01 Review\n${lines}` });
  const { refusal } = await plan(epicTree('shop', [{ status: 'IN REVIEW', story }]));
  expect(refusal.message).toContain(`its newest review says ${quote}`);
});
