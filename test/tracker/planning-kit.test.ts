import { expect, test } from 'vitest';
import { approve, build, scenario } from '../converge/support/scenario.js';
import { epicTree } from '../support/tracker-fixtures.js';
import { gateTree } from './gate-of.js';

test.each([
  [{}, false],
  [{ '.claude/skills/epic-story-pr/SKILL.md': 'Open the pull request.' }, true],
])("with %j, whether the gate and a report name the kit's command is %s", async (files, isNamed) => {
  const { result } = await gateTree({ ...epicTree('shop', [{ status: 'IN PR' }]), ...files });
  const report = await scenario([build(), approve()], { files }).converge();

  const named = [result, report].map(({ nextAction }) => nextAction.includes('`/epic-story-pr shop 01`'));
  expect(named).toEqual([isNamed, isNamed]);
});
