import { expect, test } from 'vitest';
import { terminalRemedies } from '../../src/engine/report/terminal-commands.js';
import { workspace } from '../support/workspace.js';
import { draft, IDEA, revise, verdict } from './support/moves.js';
import { exampleChange, OPENSPEC_PROJECT } from './support/openspec.js';
import { project } from './support/simulation.js';

async function promptOfEachPass() {
  const turns = [draft([{ step: '01' }]), verdict('01', 'request_changes'), revise('01')];
  const { passes, prompts } = await project().plan(turns, { idea: IDEA, 'max-cycles': 1 });

  expect(passes).toEqual(['plan-draft', 'plan-review', 'plan-resume']);
  return prompts;
}

test('no prompt points to a Research Board that is empty', async () => {
  for (const prompt of await promptOfEachPass()) expect(prompt).not.toMatch(/Board\s+below|M1/);
});

test('each pass is told to look inside untracked folders', async () => {
  for (const prompt of await promptOfEachPass()) expect(prompt).toContain('`git status --short -uall`');
});

test('a question of the length that the prompts allow reaches the next run whole', async () => {
  const [prompt] = await promptOfEachPass();
  const question = 'x'.repeat(Number(/under (\d+)\s+characters/.exec(prompt)[1]));

  expect(terminalRemedies(({ answer }) => `${answer}`, {}, question, []).answer).toContain(`Q: ${question} A:`);
});

test('an OpenSpec draft hears of no journal, and its review is given one', async () => {
  const shop = project(OPENSPEC_PROJECT, 'add-wishlist');
  const { prompts } = await shop.plan([{ write: exampleChange() }], { idea: IDEA });

  expect(prompts[0]).not.toMatch(/journal|each story/i);
  expect(prompts[1]).toMatch(/journal, whose path is listed below.*Journal: `/s);
});

test.each([
  ['converge:\n  verify: make check\n', true],
  ['converge: {}\n', false],
])("the planner is told the project's verify command if it has one: %j", async (config, isTold) => {
  const space = workspace({ '.github/epicycle.yml': config });
  const { stdout } = await space.run(['plan', 'shop', '--idea', IDEA, '--dry-run']);

  expect(stdout).toContain('# Draft a plan');
  expect(/## The project's tests\n.*> make check/s.test(stdout)).toBe(isTold);
});

test('every pass hears the same rule on which stories wait for one another', async () => {
  for (const prompt of await promptOfEachPass())
    expect(prompt).toContain('whose code it needs or whose lines it changes');
});

test('the notes to a planning pass speak of no skill, since it has none', async () => {
  const say = 'Drafted.\n\n## Research Events\n- None.\n\n## Operational Events\n- setup-missing: No linter.';
  const { prompts } = await project().plan([{ ...draft([{ step: '01' }]), say }, verdict('01', 'approve')], {
    idea: IDEA,
  });

  expect(prompts[1]).toMatch(/No linter.*apply the instructions above independently\.\n$/s);
});
