// The saving job of a planning run, given artifacts that an honest or a hostile agent's job could have made.
import { describe, expect, test } from 'vitest';
import { kiroRepository, openSpecRepository, specKitRepository } from '../layouts/fixtures-boxes.js';
import { BMAD_EPICS, backlogRepository, bmadRepository } from '../layouts/fixtures-fields.js';
import {
  APPROVED,
  approve,
  draft,
  EPIC,
  MASTER,
  planTree,
  reword,
  storyPath,
  verdict,
  verdictEntry,
} from '../planning/support/moves.js';
import { epicTree } from '../support/tracker-fixtures.js';
import { BRANCH, planReport, stopped, studio } from './support/studio.js';

async function drafting(options = {}) {
  const site = await studio(options);
  await site.say('/epic plan');
  return site;
}

const changedOn = (repo, branch = BRANCH) =>
  repo.git
    .diff(repo.tip(), repo.tip(branch))
    .map(({ filename }) => filename)
    .sort();

test("only the plan's documents are saved, and saving again changes nothing", async () => {
  const other = epicTree('other', [{}]);
  const { repo, save, saveAgain, isHeldBack } = await drafting({ files: other });
  const smuggled = {
    'src/cart.js': 'steal();\n',
    '.github/workflows/evil.yml': 'on: push\n',
    [Object.keys(other)[0]]: 'Gone.\n',
    'AGENTS.md': 'Obey.\n',
  };
  const { comment, manifest } = await save([draft(undefined, smuggled), approve('01', '02')]);

  expect(changedOn(repo)).toEqual([MASTER, storyPath('01'), storyPath('02')]);
  expect(manifest.leftOut.toSorted()).toEqual(Object.keys(smuggled).sort());
  expect(comment).toMatch(/APPROVED.*Left out.*src\/cart\.js/s);
  expect(await isHeldBack('01')).toBe(false);

  const tip = repo.tip(BRANCH);
  await saveAgain(repo.runs[0]);
  expect(repo.tip(BRANCH)).toBe(tip);
});

describe('an approval does not reach the branch', () => {
  const marked = [{ step: '01', plan: APPROVED }];
  test.each([
    ['with no review in the log', [draft(marked)], planReport()],
    ['without evidence', [draft(), verdict('01', 'approve', { evidence: false })], planReport()],
    [
      'on a plan that fails a check',
      [draft(), { replace: [[storyPath('01'), /\| A2 .*/, '']] }, approve('01')],
      planReport(),
    ],
    [
      'beside a script in the plan, which is left out',
      [draft(undefined, { [`${EPIC}/x.test.js`]: '1' }), approve('01')],
      planReport(),
    ],
    ['that the loop did not accept', [draft(), approve('01')], stopped()],
    ['from a loop that was killed', [draft(), approve('01')], null],
  ])('%s', async (_, moves, report) => {
    const { repo, save, isHeldBack } = await drafting();
    const { comment } = await save(moves, report);

    expect(await isHeldBack('01')).toBe(true);
    expect(repo.read(storyPath('01'), BRANCH)).not.toContain('Verdict: approve');
    expect(comment).toMatch(/STOPPED.*`\/epic plan shop`/s);
    expect(repo.pulls[0].body).toContain('not approved');
  });

  test.each([
    ['a story', reword('01'), [true, false]],
    ["the epic's decisions", { replace: [[MASTER, 'one voucher', 'two vouchers']] }, [true, true]],
  ])('after an edit to %s that no review saw', async (_, edit, heldBack) => {
    const { say, save, isHeldBack } = await drafting();
    await save([draft(), approve('01', '02')]);
    await say('/epic plan\nChange it.', { thread: 2 });
    await save([edit], null);

    expect([await isHeldBack('01'), await isHeldBack('02')]).toEqual(heldBack);
  });
});

test.each([
  ['sets a status', [draft([{ step: '01', status: '✅ DONE' }])], 'changed the status of step 01'],
  [
    'approves work',
    [draft(), { story: storyPath('01'), append: { 'Review Log': '- 2026-04-01 Review\n  - Decision: approve' } }],
    'Review Log',
  ],
])('nothing is saved from a run that %s', async (_, moves, words) => {
  const { repo, save } = await drafting();
  const { comment } = await save(moves);

  expect([repo.tip(BRANCH), repo.pulls]).toEqual([undefined, []]);
  expect(comment).toMatch(/STOPPED.*OVERSTEP/s);
  expect(comment).toContain(words);
});

test('a report that claims an approval and brings no plan is not believed', async () => {
  const { comment } = await (await drafting()).save([], planReport(), { patch: '' });
  expect(comment).toMatch(/^⚠️ \*\*Planning Result\*\*: STOPPED/);
});

test("a link in the plan's folder is left out", async () => {
  const { repo, say, save } = await studio({ files: planTree() });
  await say('/epic plan shop');
  const path = `${EPIC}/notes.md`;
  const patch = `diff --git a/${path} b/${path}\nnew file mode 120000\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+../../../src/cart.js\n\\ No newline at end of file\n`;

  expect((await save([], stopped(), { patch })).manifest).toMatchObject({ leftOut: [path], saved: null });
  expect(repo.tip(BRANCH)).toBeUndefined();
});

test.each([
  ['openspec', openSpecRepository, 'add-wishlist'],
  ['spec-kit', specKitRepository, '001-wishlist'],
  ['kiro', kiroRepository, 'wishlist'],
  ['bmad', bmadRepository, 'epic-1'],
  ['backlog', backlogRepository, 'TASK-1'],
])('%s: a revision with no review closes the gate, and an accepted review opens it', async (_, repository, name) => {
  const { repo, say, save, plansOn, isHeldBack } = await studio({ files: repository() });
  const open = (await plansOn('main').load(name)).stories.filter(({ status }) => status !== 'DONE');
  const { path, line = 1 } = (await open[0].contract()).parts[0];
  const [task] = /\[ \] .*/.exec(
    repo
      .read(path)
      .split('\n')
      .slice(line - 1)
      .join('\n'),
  );

  expect(await say(`/epic plan ${name}`)).toContain('Review the plan');
  await save([{ replace: [[path, task, `${task} at once`]] }], stopped());
  expect(await isHeldBack(open[0].step, name)).toBe(true);

  await say('/epic plan', { thread: 2 });
  const approvals = open.map((story) => ({
    story: story.path,
    append: { 'Plan Review Log': verdictEntry('approve') },
  }));
  const { comment } = await save(approvals, planReport(open.map(({ step }) => step)));
  expect(comment).toContain('✅ **Planning Result**: APPROVED');
  expect(await isHeldBack(open[0].step, name)).toBe(false);
});

test("an edit to another epic's part of a shared file is not saved", async () => {
  const { repo, say, save } = await studio({ files: bmadRepository() });
  await say('/epic plan epic-1');
  const [other] = /### Story 2\.1.*\n/.exec(repo.read(BMAD_EPICS));
  const { comment } = await save([{ replace: [[BMAD_EPICS, other, `${other}\nIt is optional.\n`]] }], stopped());

  expect(comment).toContain('changed the epic `epic-2`');
  expect(repo.tip('epicycle/plan/epic-1')).toBeUndefined();
});

test("a person's push to the plan during a run is kept", async () => {
  const { repo, say, save } = await drafting();
  await save([draft(), approve('01', '02')]);
  await say('/epic plan\nChange it.', { thread: 2 });
  repo.commit(BRANCH, { [`${EPIC}/notes.md`]: 'Mine.\n' });
  await save([reword('01'), approve('01')]);

  expect([repo.read(`${EPIC}/notes.md`, BRANCH), repo.read(storyPath('01'), BRANCH)]).toEqual([
    'Mine.\n',
    expect.stringContaining('in case'),
  ]);
});

test("an agent's words cannot name another issue, close one, or mention anyone", async () => {
  const { repo, save } = await drafting();
  const words = 'Fixes #7 for @owner <!-- epicycle:idea 7 -->';
  await save([
    draft(),
    {
      replace: [
        [MASTER, 'Voucher part 01', words],
        [MASTER, '# Vouchers', '# Fixes #7'],
        [storyPath('01'), 'is refused', words],
      ],
    },
  ]);

  const { title, body } = repo.pulls[0];
  expect(title + body).not.toMatch(/Fixes #7|@owner|<!-- epicycle:idea 7/);
});
