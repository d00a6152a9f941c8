import { expect, test } from 'vitest';
import { ideaLine } from '../../src/automation/runs/idea-link.js';
import { MASTER } from '../converge/support/moves.mjs';
import { APPROVED, planTree } from '../planning/support/moves.js';
import { epicWorld } from './support/for-test.js';
import { epicPulls, unfinishedBusiness } from './support/invariants.js';

const ROOT = 'apps/shop';

test("a project in a subfolder is built from its plan's pull request, and the epic's closes the issue", async () => {
  const world = await epicWorld({ root: ROOT });
  const { repo, thread: issue } = world;
  const planned = Object.entries(planTree(['01', '02'].map((step) => ({ step, plan: APPROVED }))));
  const files = Object.fromEntries(planned.map(([path, text]) => [`${ROOT}/${path}`, text]));
  const plan = repo.openPull({ head: 'epicycle/plan/shop', body: ideaLine(issue), files });
  world.pushed.push(repo.tip(plan.head));
  world.thread = plan.number;

  await world.say('/epic run');

  expect(unfinishedBusiness(world, ['story-01', 'story-02'])).toEqual([]);
  expect(repo.read(`${ROOT}/${MASTER}`, world.branch).match(/DONE/g)).toHaveLength(2);
  expect(repo.read(`${ROOT}/ai/memory/epic-shop-summary.md`, world.branch)).toContain('one voucher at most');

  const changed = repo.git.diff(repo.tip(), repo.tip(world.branch)).map(({ filename }) => filename);
  expect(changed).toContain(`${ROOT}/src/02.txt`);
  expect(changed.filter((path) => !path.startsWith(`${ROOT}/`))).toEqual([]);
  expect(epicPulls(world)[0].body).toMatch(new RegExp(`Closes #${issue}\\..*<summary>01 .*Proof: .*<summary>02 `, 's'));
});
