import { describe, expect, test } from 'vitest';
import { editsForMarks } from '../../src/automation/events/pending-done.js';
import { requestedStory } from '../../src/automation/jobs/requested-story.js';
import { withDefaults } from '../../src/base/config.js';
import { memoryFiles } from '../../src/base/files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { gateStory } from '../../src/plan/gate/gate.js';
import { approve, build, scenario } from '../converge/support/scenario.js';
import { bmadRepository } from '../layouts/fixtures-fields.js';
import { runAction } from '../support/run-action.js';
import { epicTree, reviewEntry, storyText } from '../support/tracker-fixtures.js';
import { repository } from '../support/workspace.js';

const plansOf = (tree) => openPlans(memoryFiles(tree), withDefaults());
const NAMES = ['epic-0005-coupons', 'epic-0015-big-cart', 'epic-0051-cartons', 'shop', 'shop-2'];
const plans = plansOf(Object.assign({}, ...NAMES.map((name) => epicTree(name, [{}]))));

describe('a part of a name', () => {
  test.each([
    ['coupons', 'epic-0005-coupons'],
    ['COUP', 'epic-0005-coupons'],
    ['5', 'epic-0005-coupons'],
    ['epic-5', 'epic-0005-coupons'],
    ['cart', 'epic-0015-big-cart'],
    ['shop', 'shop'],
  ])('%s names %s', async (part, name) => {
    expect((await plans.load(part)).name).toBe(name);
  });

  test.each(['1', '', '-', 'vouchers'])('%j names no epic', async (part) => {
    await expect(plans.load(part)).rejects.toMatchObject({ code: 'EPIC_NOT_FOUND', exitCode: 2 });
  });

  test('that several epics have is refused, with their names', async () => {
    const fix = 'Name one of them: epic-0015-big-cart, epic-0051-cartons.';
    await expect(plans.load('car')).rejects.toMatchObject({ code: 'EPIC_NOT_FOUND', fix });
  });

  test("names another tool's epic too", async () => {
    expect((await plansOf(bmadRepository()).load('1')).name).toBe('epic-1');
  });

  test('names no dependency, and no epic for a name that was stored', async () => {
    expect(await plans.find('coupons')).toBeUndefined();
    await expect(plans.load('coupons', { exact: true })).rejects.toMatchObject({ code: 'EPIC_NOT_FOUND' });
  });

  test.each(['gate', 'status', 'converge'])("names no epic in the input of the Action's %s", async (command) => {
    const { root } = repository(epicTree('shop', [{}]));
    const { exitCode, outputs } = await runAction(root, { inputs: { command, epic: 'sho', story: '01' } });
    expect([exitCode, outputs.result]).toEqual([2, 'EPIC_NOT_FOUND']);
  });

  test('names no epic in a dispatch, or in a DONE mark that waits for its merge', async () => {
    const files = memoryFiles(
      epicTree('shop', [{ status: '🟣 IN REVIEW', story: storyText({ 'Review Log': reviewEntry() }) }]),
    );
    const settings = withDefaults();
    const marksOf = (epic) => [{ epic, story: '01', step: '01', status: 'DONE', settings, madeIn: files, paths: [] }];

    await expect(requestedStory(files, settings, { epic: 'sho', story: '01' })).rejects.toMatchObject({
      code: 'EPIC_NOT_FOUND',
    });
    expect(await editsForMarks(files, marksOf('shop'))).not.toEqual([]);
    expect(await editsForMarks(files, marksOf('sho'))).toEqual([]);
  });

  test('is shown whole by the gate', async () => {
    const { stdout } = await repository(epicTree('shop', [{}])).run(['gate', 'sho']);
    expect(stdout).toContain('Story:  shop 01');
  });

  test('serves converge, done and runs, which go on under the whole name', async () => {
    const shop = scenario([build(), approve()]);

    expect(await shop.converge({}, { epic: 'sho' })).toMatchObject({ result: 'APPROVED', epic: 'shop' });
    expect(JSON.parse((await shop.run(['runs', 'sho', '--json'])).stdout)).toMatchObject([{ epic: 'shop' }]);
    expect(JSON.parse((await shop.run(['done', 'sho', '01', '--json'])).stdout).standing).toBe('approved');
  });
});

describe("the planning kit's command", () => {
  test.each([
    [{ status: 'IN PR' }, 'epic-story-pr'],
    [{ plan: 'PLAN DRAFT' }, 'epic-story-plan-converge'],
  ])('is suggested for %j only where the repository has %s', async (row, skill) => {
    const nextAction = async (more) =>
      (await gateStory(plansOf({ ...epicTree('shop', [row]), ...more }), { epic: 'shop' })).result.nextAction;

    expect(await nextAction({})).not.toContain('/epic-story');
    expect(await nextAction({ [`.claude/skills/${skill}/SKILL.md`]: 'Do it.' })).toContain(`\`/${skill} shop 01\``);
  });

  test('is suggested for an approved story where the repository has it', async () => {
    const shop = scenario([build(), approve()], { files: { '.claude/skills/epic-story-pr/SKILL.md': 'Do it.' } });
    expect((await shop.converge()).nextAction).toMatch(/^Open a pull request with `\/epic-story-pr shop 01`, or/);
  });
});
