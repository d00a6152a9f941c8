import { expect, test } from 'vitest';
import { memoryFiles } from '../../../src/base/files.js';
import { commitFiles } from '../../../src/github/commit-files.js';
import { openPlans } from '../../../src/layouts/layouts.js';
import { SCENES } from '../../layouts/scenes.js';
import { clientOf } from '../../support/fake-github/for-test.js';
import { epicWorld } from '../support/for-test.js';
import { epicPulls, unfinishedBusiness } from '../support/invariants.js';

// The other test files use the tracker.
test.each(Object.entries(SCENES))(
  'an epic that is planned in %s lands, and is done once its pull request is merged',
  async (layout, { tree, epic }) => {
    const world = await epicWorld({ files: tree, epic, config: { layouts: [layout] } });
    const openStories = async (files) => {
      const { stories } = await openPlans(files, world.config).load(epic);
      return stories.filter(({ status }) => status !== 'DONE').map(({ slug }) => slug);
    };
    const open = await openStories(memoryFiles(tree));
    expect(open).not.toEqual([]);

    await world.say(`/epic run ${epic}`);
    expect(unfinishedBusiness(world, open.toSorted())).toEqual([]);
    expect(world.turns).toHaveLength(2 * open.length);

    const { after } = world.repo.mergePull(epicPulls(world)[0].number);
    world.pushed.push(after);
    expect(await openStories(commitFiles(clientOf(world.repo), after))).toEqual([]);
  },
);
