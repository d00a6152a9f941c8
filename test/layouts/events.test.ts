// The pull request check and the merge job, in each layout.
import { describe, expect, test } from 'vitest';
import { APPROVED_JOURNAL, CODE, edited, onGitHub } from './on-github.js';
import { SCENES } from './scenes.js';

const ROLLING = 'epicycle/updates';
const scenes = Object.entries(SCENES);
const codesOf = ({ errors }) => errors.map(({ code }) => code);

describe.each(scenes)('in the layout %s', (layout, scene) => {
  const { epic, step, field } = scene;

  test('an approved story is found by its journal, passes the check, and is DONE after a squash', async () => {
    const site = await onGitHub(layout);
    const number = site.openRun({ head: 'some-branch' });

    const report = await site.check(number);
    expect(report).toMatchObject({ errors: [], decisions: [{ epic, step, standing: 'approved' }] });
    expect(site.lastComment(number)).toContain(`will mark \`${epic} ${step}\` DONE`);

    const { after } = site.repo.mergePull(number, { squash: true });
    await site.record(after);
    expect(site.repo.read(site.story.path)).toBe(APPROVED_JOURNAL.replace('IN REVIEW', '✅ DONE'));
    if (field) expect(site.fieldValue()).toBe(field.done);
    expect(site.lastComment(number)).toContain(`\`${epic} ${step}\` is DONE`);

    expect((await site.record(after)).delivery.changed).toBe(false);
  });

  test('boxes that were ticked without an approval fail the check, and never make the story DONE', async () => {
    const site = await onGitHub(layout);
    const number = site.openRun({ journal: null, reason: 'NO_PROGRESS' });

    expect(codesOf(await site.check(number))).toEqual([field ? 'NOT_APPROVED' : 'RUN_NOT_APPROVED']);
    expect(await site.say('/epic gate', { thread: number })).not.toContain('DONE');

    await site.merge(number, { squash: true });
    expect(await site.statusAt()).toBe(field ? 'TODO' : 'IN PROGRESS');
  });

  test('a mark that waits in the rolling pull request counts for commands, and survives the next merge', async () => {
    const site = await onGitHub(layout);
    site.repo.protectedBranches.add('main');
    await site.merge(site.openRun());
    await site.merge(site.repo.openPull({ head: 'other', files: { 'NOTES.md': 'Notes' } }).number);

    expect([await site.statusAt(), await site.statusAt(ROLLING)]).toEqual(['IN REVIEW', 'DONE']);
    if (field) expect(site.fieldValue(ROLLING)).toBe(field.done);
    expect(site.repo.pulls.find(({ head }) => head === ROLLING).body).toContain(`- \`${epic} ${step}\``);

    expect(await site.say(`/converge ${epic} ${step}`)).toMatch(/^No run was started.*DONE/s);
    expect(await site.say(`/epic status ${epic}`)).not.toContain('IN REVIEW');
  });
});

describe.each(scenes.filter(([, { field }]) => field))('with a status field, as in %s', (layout, scene) => {
  test("an agent's done in the field is taken back at the merge", async () => {
    const { path, pattern, done, review } = scene.field;
    const site = await onGitHub(layout);
    const journal = '# A story\n\nStatus: IN REVIEW\n';
    const number = site.openRun({ journal, edits: [[path, pattern, done]], reason: 'OVERSTEP', doubtsDone: true });

    expect(codesOf(await site.check(number))).toEqual(['RUN_NOT_APPROVED']);
    await site.merge(number);
    expect([await site.statusAt(), site.fieldValue()]).toEqual(['IN REVIEW', review]);
  });

  test('the next story is ready once its dependency waits as DONE in the rolling pull request', async () => {
    const site = await onGitHub(layout);
    const next = `${scene.epic} ${scene.step.replace(/2$/, '3')}`;
    site.repo.protectedBranches.add('main');
    const number = site.openRun();
    expect(await site.say(`/epic gate ${next}`)).toContain('DEPENDENCY_NOT_DONE');

    await site.merge(number);
    expect(site.lastComment(number)).toMatch(new RegExp(`Now ready.*/converge ${next}`, 's'));
    expect(await site.say(`/epic gate ${next}`)).toContain('claim');
  });
});

test('a layout that the config does not list is checked, and none of its files is written', async () => {
  const site = await onGitHub('backlog', { config: { layouts: undefined } });
  const number = site.openRun();
  expect((await site.check(number)).decisions).toMatchObject([{ standing: 'approved' }]);

  expect((await site.merge(number)).delivery.changed).toBe(false);
  expect(site.lastComment(number)).toMatch(/LAYOUT_NOT_LISTED.*layouts: \[backlog\]/s);
});

test('a run that changed only code is found by its trailer', async () => {
  const site = await onGitHub('bmad');
  const number = site.openRun({ head: 'some-branch', journal: null, edits: [], reason: 'MAX_CYCLES' });
  expect(codesOf(await site.check(number))).toEqual(['NOT_APPROVED']);
});

test('a change that breaks a plan fails the check, and a fault that was there before does not', async () => {
  const { tree, field } = SCENES.backlog;
  const unknown = edited(tree, [field.path, field.pattern, 'Sometime']);
  const site = await onGitHub('backlog');

  const { number } = site.repo.openPull({ head: 'replan', files: unknown });
  expect(codesOf(await site.check(number))).toEqual(['UNKNOWN_STATUS']);
  expect(site.lastComment(number)).toContain('This breaks a plan');

  site.repo.mergePull(number);
  const later = site.repo.openPull({ head: 'tick', files: { ...CODE, ...edited(tree, SCENES.backlog.tickNeighbour) } });
  expect(await site.check(later.number)).toMatchObject({ errors: [], decisions: [{ step: 'TASK-1.3' }] });
});

describe('an OpenSpec change', () => {
  const { tree, epic } = SCENES.openspec;
  const archived = Object.fromEntries(
    Object.entries(tree)
      .filter(([path]) => path.includes(`changes/${epic}/`))
      .flatMap(([path, text]) => [
        [path, null],
        [path.replace('changes/', 'changes/archive/2026-03-02-'), text],
      ]),
  );

  test('is left for its tool to archive, and the pull request that does so passes', async () => {
    const site = await onGitHub('openspec');
    const number = site.openRun();
    await site.merge(number);
    expect(site.lastComment(number)).toContain(`Close it with \`openspec archive ${epic}`);

    const archiving = site.repo.openPull({ head: 'archive', files: archived });
    expect(await site.check(archiving.number)).toMatchObject({ errors: [], decisions: [{ epic, decision: 'done' }] });
  });

  test('that an agent archived fails the check, and the merge does not claim to reopen it', async () => {
    const site = await onGitHub('openspec');
    const number = site.openRun({ journal: null, edits: [], reason: 'OVERSTEP', doubtsDone: true });
    site.repo.commit(site.branch, archived);

    expect((await site.check(number)).errors).toMatchObject([{ fix: expect.stringContaining('out of the archive') }]);
    expect(site.lastComment(number)).not.toContain('take the DONE');
    await site.merge(number);
    expect(site.repo.read(site.story.path)).toBeUndefined();
  });

  test('whose ticked boxes were merged with no journal stays open for commands, by its trailer', async () => {
    const site = await onGitHub('openspec', { config: { 'close-on-merge': false } });
    await site.merge(site.openRun({ journal: null, reason: 'NO_PROGRESS' }));

    expect(await site.say('/epic status')).toContain('IN PROGRESS');
    expect(await site.say(`/converge ${epic}`)).toContain('Status: IN PROGRESS');
    expect(site.repo.runs).toHaveLength(1);
  });

  test('that a person finished, with no run, is DONE and gets no journal', async () => {
    const site = await onGitHub('openspec');
    const { number } = site.repo.openPull({ head: 'by-hand', files: edited(tree, SCENES.openspec.tickOwn) });

    expect(await site.check(number)).toMatchObject({ errors: [], decisions: [{ decision: 'done' }] });
    await site.merge(number);
    expect([await site.statusAt(), site.repo.read(site.story.path)]).toEqual(['DONE', undefined]);
  });
});

test.each([
  ['lists', ['openspec'], 1],
  ['does not list', undefined, 0],
])('a finished epic is summarised only if listed, where the config %s its layout', async (_, layouts, summaries) => {
  const site = await onGitHub('openspec', { config: { layouts } });
  const number = site.openRun({ journal: APPROVED_JOURNAL.replace('IN REVIEW', 'DONE') });

  expect((await site.check(number)).summaryPaths).toHaveLength(summaries);
  const { report, delivery } = await site.merge(number);
  expect([report.errors, delivery.changed]).toEqual([[], summaries > 0]);
  expect(report.summaryPaths.filter((path) => site.repo.read(path))).toHaveLength(summaries);
});
