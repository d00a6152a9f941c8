// Where memory meets the story loop, in a real repository.
import { expect, test } from 'vitest';
import { NO_RUNS } from '../../../src/automation/events/branch-runs.js';
import { closedEpics } from '../../../src/automation/events/change.js';
import { memoryFiles } from '../../../src/base/files.js';
import { APPROVE, build, SCENES, stage } from '../../layouts/scenes.js';
import { runMessage } from '../../support/trailers.js';
import { EPIC, epicText, settingsOf } from '../fixtures.js';

const scene = SCENES.openspec;

test('boxes that an unapproved run ticked do not make an epic complete', async () => {
  const space = stage(scene);
  const [tasks] = scene.tickOwn;
  const seeded = async () =>
    (await space.json('retro-seed', '--dry-run')).epics.find(({ epicId }) => epicId === scene.epic).status;

  space.write({ [tasks]: space.read(tasks).replaceAll('- [ ]', '- [x]') });
  expect(await seeded()).toBe('created');

  const run = { story: '', epic: scene.epic, step: '1', slug: 'change', reason: 'NO_PROGRESS' };
  space.git('commit', '--all', '--message', runMessage(run));
  expect(await seeded()).toBe('skipped');
});

test('a pull request with such boxes closes no epic', async () => {
  const [tasks] = scene.tickOwn;
  const before = memoryFiles(scene.tree);
  const after = memoryFiles({ ...scene.tree, [tasks]: scene.tree[tasks].replaceAll('- [ ]', '- [x]') });

  const closedWith = async (overBoxes) => {
    const change = {
      before,
      after,
      paths: [tasks],
      prefix: '.',
      headBranch: undefined,
      runs: { ...NO_RUNS, overBoxes },
    };
    return (await closedEpics(change, settingsOf({ layouts: ['openspec'] }))).map(({ id }) => id);
  };

  expect(await closedWith({})).toEqual([scene.epic]);
  expect(await closedWith({ hasUnapprovedRun: async () => true })).toEqual([]);
});

test('a resumed story recalls the decisions about the files that it changed, committed or not', async () => {
  const decisions = ['ledger', 'tariff', 'unrelated'].map((name) => `- Freeze \`lib/${name}.js\` until spring.`);
  const space = stage(scene, {
    [EPIC]: epicText(`## Decisions\n\n${decisions.join('\n')}\n`),
    'lib/unrelated.js': '',
    '.github/epicycle.yml': 'layouts: [openspec]\n',
  });
  await space.json('summarize', '7');
  space.git('add', '--all');
  space.git('commit', '--message', 'Remember');

  const tick = { edits: [scene.tickOwn] };
  expect((await space.converge([tick, tick])).promptOf(1)).not.toContain('Freeze');

  space.git('checkout', '--quiet', '-b', `${scene.epic}/change`);
  space.write({ 'lib/ledger.js': 'export {};\n' });
  space.git('add', '--all');
  space.git('commit', '--message', 'Begin');
  space.write({ 'lib/tariff.js': 'export {};\n' });

  const prompt = (await space.converge([build(scene), APPROVE])).promptOf(1);
  expect(prompt.match(/(?<=Freeze `lib\/)\w+/g)).toEqual(['ledger', 'tariff']);
});
