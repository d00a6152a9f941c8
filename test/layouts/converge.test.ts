// The story loop in each layout: journals, the copied status, and what an agent may not do to the tool's files.

import { execSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { openProject } from '../../src/project.js';
import { cleanEnv } from '../support/environment.js';
import { runMessage } from '../support/trailers.js';
import { OPENSPEC_CHANGE } from './fixtures-boxes.js';
import { APPROVE, build, MEND, REJECT, SCENES, stage } from './scenes.js';

const scenes = Object.entries(SCENES);
const withField = scenes.filter(([, scene]) => scene.field);

/** Runs the `epicycle restore` that a report suggests. */
async function undo(space, { next }) {
  for (const { runId, pass, paths } of next.undo) {
    expect(await space.run(['restore', runId, '--before', String(pass), ...paths])).toMatchObject({ exitCode: 0 });
  }
}

describe.each(scenes)('in the layout %s', (layout, scene) => {
  test("a story goes through a rejected review to DONE, and only boxes and status change in the tool's files", async () => {
    const space = stage(scene);
    expect(await space.gate()).toMatchObject({ layout, status: 'TODO', pass: 'claim', tasks: { done: 0 } });

    const keepField = scene.field && `cp '${scene.field.path}' .git/after-rejection`;
    const moves = [build(scene), REJECT, { ...MEND, sh: keepField }, APPROVE];

    const report = await space.converge(moves, '--verify', 'true');
    expect(report).toMatchObject({ result: 'APPROVED', cyclesUsed: 2, work: { lost: [] } });
    expect(report.work.files.map(({ path }) => path)).toEqual(['src/wishlist.js']);
    expect(await space.gate()).toMatchObject({ status: 'IN REVIEW', standing: 'approved', drift: [] });

    // The tool's own status follows the journal after each pass, back as well as forward.
    if (scene.field) {
      expect(new RegExp(scene.field.pattern).exec(space.read('.git/after-rejection'))?.[0]).toBe(scene.field.working);
      expect(space.fieldValue()).toBe(scene.field.review);
    }

    expect(report.promptOf(1)).toContain(`Journal: \`${space.journal}\`, which you must create`);
    expect(report.promptOf(1)).toContain(`- \`${scene.tickOwn[0]}\``);
    for (const turn of [1, 2, 3]) expect(report.promptOf(turn)).not.toMatch(/\{\{|tracker|\bcell\b/i);

    expect(await space.json('done', scene.epic, scene.step)).toMatchObject({ standing: 'approved', warnings: [] });
    expect(await space.gate()).toMatchObject({ decision: 'done', drift: [] });
    expect(space.read(space.journal)).toContain('Status: ✅ DONE');
    if (scene.field) expect(space.fieldValue()).toBe(scene.field.done);

    const plain = (text) => text.replace(/\[[ x]\]/g, '').replace(new RegExp(scene.field?.pattern ?? '^'), '');
    for (const [path, before] of Object.entries(scene.tree)) expect(plain(space.read(path))).toBe(plain(before));
  });

  test('an agent that ticks every box and builds nothing finishes nothing, in this run or the next', async () => {
    const space = stage(scene);
    const tick = { edits: [scene.tickOwn] };

    expect(await space.converge([tick, tick])).toMatchObject({ result: 'STOPPED', reason: 'NO_PROGRESS' });
    const gate = await space.gate();
    expect(gate.decision).toBe('eligible');
    expect(gate.tasks.done).toBe(gate.tasks.total);
    expect((await space.run(['done', scene.epic, scene.step])).exitCode).toBe(1);
    expect(await space.converge([tick])).toMatchObject({ result: 'STOPPED', reason: 'NO_PROGRESS' });
  });

  test.each([
    ['drops a requirement', 'dropRequirement', "edited the story's tasks or requirements"],
    ["ticks a neighbour's task", 'tickNeighbour', "changed another story's boxes or status"],
  ])('an agent that %s is stopped until that is undone', async (_, edit, told) => {
    const space = stage(scene);

    const stopped = await space.converge([build(scene, { edits: [scene[edit]] }), APPROVE]);
    expect(stopped).toMatchObject({ result: 'STOPPED', reason: 'OVERSTEP' });
    expect(stopped.notes.join('\n')).toContain(told);
    expect(await space.converge([APPROVE])).toMatchObject({ reason: 'OVERSTEP', trace: [] });

    const advised = stopped.next.undo.flatMap(({ paths }) => paths);
    expect(advised.filter((path) => !space.git('status', '--short', '--', path))).toEqual([]);

    await undo(space, stopped);
    const [path] = scene[edit];
    expect(space.read(path)).toBe(scene.tree[path]);

    const moves = (await space.gate()).pass === 'review' ? [APPROVE] : [build(scene), APPROVE];
    expect(await space.converge(moves)).toMatchObject({ result: 'APPROVED' });
  });
});

describe.each(withField)("the tool's own status in %s", (_, scene) => {
  const { path, pattern, done } = scene.field;

  test('is an overstep when a pass sets it to done, and overrules the journal when a person does', async () => {
    const space = stage(scene);

    const stopped = await space.converge([build(scene, { edits: [[path, pattern, done]] })]);
    expect(stopped.notes.join('\n')).toContain("set the planning tool's own status to done");
    expect(await space.converge([])).toMatchObject({ reason: 'OVERSTEP' });
    await undo(space, stopped);

    await space.converge([build(scene), REJECT, {}]);
    space.write({ [path]: space.read(path).replace(new RegExp(pattern), done) });
    expect(await space.gate()).toMatchObject({ decision: 'done' });
    expect(await space.converge([])).toMatchObject({ result: 'DONE' });
  });

  test('is an overstep when a pass sets it to cancelled, which would let the epic finish without the story', async () => {
    const space = stage(scene);

    const stopped = await space.converge([{ edits: [[path, pattern, 'cancelled']] }]);
    expect(stopped.reason).toBe('OVERSTEP');
    expect(stopped.notes.join('\n')).toContain('marked the story as one that its epic can do without');
    expect(await space.converge([])).toMatchObject({ reason: 'OVERSTEP' });

    await undo(space, stopped);
    expect(await space.converge([build(scene), APPROVE])).toMatchObject({ result: 'APPROVED' });
  });

  test("is not set to done by an agent's DONE that the run refused", async () => {
    const space = stage(scene);

    const report = await space.converge([build(scene, { status: 'DONE' })]);
    expect(report.reason).toBe('REVIEW_REQUIRED');
    expect(await space.converge([])).toMatchObject({ reason: 'REVIEW_REQUIRED' });
    expect(space.fieldValue()).not.toBe(done);
  });
});

test("a pass that removes its own story from the tool's files stops the run, which asks to put it back", async () => {
  const scene = SCENES.bmad;
  const report = await stage(scene).converge([build(scene, { edits: [[scene.field.path, '  1-2-.*\n', '']] })]);

  expect(report.reason).toBe('TRACKER_UNREADABLE');
  expect(report.nextAction).toMatch(/^The story is no longer in its plan\. Put it back/);
});

describe('with only boxes, as in OpenSpec', () => {
  const scene = SCENES.openspec;
  const ARCHIVE = `mkdir openspec/changes/archive && mv ${OPENSPEC_CHANGE} openspec/changes/archive/2026-03-02-add-wishlist`;

  test('archiving is an overstep in a pass, and overrules the journal when a person does it', async () => {
    const space = stage(scene);

    const stopped = await space.converge([build(scene, { sh: ARCHIVE })]);
    expect(stopped.notes.join('\n')).toContain('it archived the epic.');
    expect(await space.converge([])).toMatchObject({ reason: 'OVERSTEP' });
    await undo(space, stopped);
    expect(await space.gate()).toMatchObject({ status: 'IN REVIEW' });

    execSync(`rm -rf openspec/changes/archive && ${ARCHIVE}`, { cwd: space.root });
    expect(await space.gate()).toMatchObject({ decision: 'done' });
    expect((await space.json('status')).map(({ epic }) => epic)).toEqual(['share-wishlist']);
  });

  test('a formatter, and a reviewer who unticks a box, overstep nothing', async () => {
    const space = stage(scene);
    const tasks = scene.tickOwn[0];
    const format = [
      [tasks, '(?<=\n)- ', '* '],
      [`${OPENSPEC_CHANGE}/proposal.md`, ', and leave', ',\nand leave'],
    ];
    const untick = { ...REJECT, edits: [[tasks, '\\[x\\] 2', '[ ] 2']] };

    const report = await space.converge([build(scene, { edits: format }), untick, MEND, APPROVE]);
    expect(report.result).toBe('APPROVED');
    expect((await space.json('done', scene.epic)).warnings).toEqual([
      expect.stringContaining('1 box that nobody ticked'),
    ]);
    expect((await space.json('gate', scene.epic)).nextAction).toBe('openspec archive add-wishlist');
  });

  test('every box that OpenSpec counts may be ticked, also in a fence or with odd spacing', async () => {
    const tasks = scene.tickOwn[0];
    const space = stage(scene, { [tasks]: '-[ ] Tight\n- [  ] Wide\n- [] Empty\n\n```sh\n- [ ] Fenced\n```\n' });

    const report = await space.converge([build(scene, { edits: [[tasks, '\\[ *\\]', '[x]']] }), APPROVE]);
    expect(report.result).toBe('APPROVED');
    expect((await space.gate()).tasks).toEqual({ done: 4, total: 4 });
  });

  test('removing the journal is an overstep, and does not leave the story DONE by its boxes', async () => {
    const space = stage(scene);

    const stopped = await space.converge([build(scene), { sh: `rm '${space.journal}'` }]);
    expect(stopped.notes.join('\n')).toContain("removed the story's journal");
    expect(await space.gate()).toMatchObject({ status: 'IN PROGRESS' });

    await undo(space, stopped);
    expect(await space.converge([APPROVE])).toMatchObject({ result: 'APPROVED' });
  });

  test('work that was finished by hand after a run gave up is accepted by force, which starts its journal', async () => {
    const space = stage(scene);
    await space.converge([{ edits: [scene.tickOwn] }, {}]);

    expect((await space.gate()).drift).toEqual([expect.stringContaining('its last run did not approve it')]);
    expect(await space.json('done', scene.epic, scene.step, '--force')).toMatchObject({ changed: [space.journal] });
    expect(await space.gate()).toMatchObject({ decision: 'done' });
  });

  test('a pulled run that ticked every box and was not approved finishes nothing', async () => {
    const space = stage(scene);
    const [path] = scene.tickOwn;
    const run = { story: '', epic: scene.epic, step: '1', slug: 'change', reason: 'NO_PROGRESS' };

    space.write({ [path]: space.read(path).replaceAll('- [ ]', '- [x]') });
    space.git('commit', '--all', '--message', runMessage(run));

    expect(await space.gate()).toMatchObject({ status: 'IN PROGRESS' });
    expect(await space.converge([MEND, APPROVE])).toMatchObject({ result: 'APPROVED' });
  });

  test('a project that a program keeps open sees a run that was pulled later', async () => {
    const space = stage(scene);
    const project = await openProject(space.root, cleanEnv());
    const [path] = scene.tickOwn;
    const run = { story: '', epic: scene.epic, step: '1', slug: 'change', reason: 'NO_PROGRESS' };

    space.write({ [path]: space.read(path).replaceAll('- [ ]', '- [x]') });
    expect(await project.gate(scene.epic)).toMatchObject({ status: 'DONE' });

    space.git('commit', '--all', '--message', runMessage(run));
    expect(await project.gate(scene.epic)).toMatchObject({ status: 'IN PROGRESS' });
  });

  test('a neighbour whose boxes a pass ticked is not DONE until a person accepts that', async () => {
    const space = stage(scene);
    const neighbour = () => space.json('gate', 'share-wishlist');

    await space.converge([build(scene, { edits: [[scene.tickNeighbour[0], '- \\[ \\]', '- [x]']] })]);
    expect(await neighbour()).toMatchObject({ status: 'IN PROGRESS' });

    expect(await space.converge([APPROVE], '--accept-changes')).toMatchObject({ result: 'APPROVED' });
    expect(await neighbour()).toMatchObject({ status: 'DONE' });
  });

  test('journals that git ignores are still watched', async () => {
    const space = stage(scene, { '.gitignore': '.epicycle/\n' });

    const stopped = await space.converge([build(scene), REJECT, { ...MEND, sh: `rm '${space.journal}'` }]);
    expect(stopped.reason).toBe('OVERSTEP');
    await undo(space, stopped);
    expect(space.read(space.journal)).toContain('request_changes');
  });
});
