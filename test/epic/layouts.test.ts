import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withDefaults } from '../../src/base/config.js';
import { diskFiles } from '../../src/base/disk-files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { bmadRepository } from '../layouts/fixtures-fields.js';
import { SCENES } from '../layouts/scenes.js';
import { epicTree, reviewEntry } from '../support/tracker-fixtures.js';
import { shopEpic } from './support/epic.js';

const epicIn = (root: string, name: string, config = {}) => openPlans(diskFiles(root), withDefaults(config)).load(name);

/** Ticks the story's own boxes, and keeps its journal. */
async function work(epic: string, { step, pass, cwd, file, read, write }, config = {}) {
  const journal = existsSync(join(cwd, file)) ? read(file) : '# A story\n\nStatus: TODO\n';
  if (pass === 'review') return { write: { [file]: `${journal}\n## Review Log\n\n${reviewEntry()}\n` } };

  const story = (await epicIn(cwd, epic, config)).stories.find((each) => each.step === step);
  for (const { path, text } of (await story.contract()).parts.slice(0, 1)) {
    for (const line of text.match(/- \[ \] .*/g) ?? [])
      write(
        path,
        read(path).replace(line, () => line.replace('[ ]', '[x]')),
      );
  }
  return { write: { [file]: journal.replace(/^Status: .*/m, 'Status: IN REVIEW'), [`src/${step}.js`]: '// Built.\n' } };
}

test.each(Object.entries(SCENES))(
  'an epic that is planned in %s lands, and is done once its branch is merged',
  async (_, { tree, epic }) => {
    const shop = shopEpic(undefined, { files: tree, script: (turn) => work(epic, turn) });
    const open = (await epicIn(shop.root, epic)).stories.filter(({ status }) => status !== 'DONE');

    const report = await shop.runEpic({}, { epic });
    expect(report.stories.filter(({ reason }) => reason)).toEqual([]);
    expect(report.notes).toEqual([]);

    const subjects = shop.subjects(`main..${report.branch}`);
    expect(subjects.pop()).toBe(`${epic}: summarize the epic`);
    expect(subjects.toSorted()).toEqual(open.map(({ slug, title }) => `${epic}/${slug}: ${title}`).toSorted());
    expect(shop.passes().filter((pass) => pass === 'review')).toHaveLength(open.length);

    shop.git('merge', '--quiet', report.branch);
    expect((await epicIn(shop.root, epic)).stories.filter(({ status }) => status !== 'DONE')).toEqual([]);
  },
);

test('a cancelled story is left out, and the epic is finished without it', async () => {
  const files = bmadRepository({ '1-2-remove-an-item': 'cancelled' });
  const shop = shopEpic(undefined, { files, script: (turn) => work('epic-1', turn) });

  const report = await shop.runEpic({}, { epic: 'epic-1' });
  expect(report.stories.map(({ outcome }) => outcome)).toEqual(['done', 'skipped', 'landed']);
  expect(report).toMatchObject({ result: 'COMPLETE', nextAction: expect.stringContaining('git merge') });
  expect(shop.subjects(`main..${report.branch}`)).toContain('epic-1: summarize the epic');
});

test("naming the last story brings its own epic's summary, and not that of a tracker with its number", async () => {
  const files = { ...bmadRepository({ '1-2-remove-an-item': 'cancelled' }), ...epicTree('epic-0001-other', [{}]) };
  const config = { layouts: ['tracker', 'bmad'] };
  const shop = shopEpic(undefined, { files, config, script: (turn) => work('epic-1', turn, config) });

  const report = await shop.runEpic({ stories: ['1.3'] }, { epic: 'epic-1' });
  expect(report.notes).toEqual([]);
  expect(report.summary).not.toContain('0001');
  expect(shop.subjects(`main..${report.branch}`)).toContain('epic-1: summarize the epic');
});

test('a summary that also covers an unfinished tracker is not committed', async () => {
  const files = { ...epicTree('epic-0005-back', [{}]), ...epicTree('epic-0005-front', [{}]) };
  const script = ({ pass, file, read }) => {
    const tracker = join(file, '../MASTER.md');
    const [path, text] =
      pass === 'review'
        ? [file, `${read(file)}\n## Review Log\n\n${reviewEntry()}\n`]
        : [tracker, read(tracker).replace('⚪ TODO', '🟣 IN REVIEW')];
    return { write: { [path]: text, 'built.js': '// Built.\n' } };
  };
  const shop = shopEpic(undefined, { files, script });

  const report = await shop.runEpic({}, { epic: 'epic-0005-back' });
  expect(report).toMatchObject({
    result: 'COMPLETE',
    summary: null,
    notes: [expect.stringContaining('epic-0005-front')],
  });
  expect(shop.subjects(`main..${report.branch}`)).toHaveLength(1);
});
