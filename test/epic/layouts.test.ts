import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withDefaults } from '../../src/base/config.js';
import { diskFiles } from '../../src/base/disk-files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { bmadRepository } from '../layouts/fixtures-fields.js';
import { SCENES } from '../layouts/scenes.js';
import { reviewEntry } from '../support/tracker-fixtures.js';
import { shopEpic } from './support/epic.js';

const epicIn = (root: string, name: string) => openPlans(diskFiles(root), withDefaults()).load(name);

/** Ticks the story's own boxes, and keeps its journal. */
async function work(epic: string, { step, pass, cwd, file, read, write }) {
  const journal = existsSync(join(cwd, file)) ? read(file) : '# A story\n\nStatus: TODO\n';
  if (pass === 'review') return { write: { [file]: `${journal}\n## Review Log\n\n${reviewEntry()}\n` } };

  const story = (await epicIn(cwd, epic)).stories.find((each) => each.step === step);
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
