import { describe, expect, test } from 'vitest';
import { checkEpic } from '../../src/loops/planning/check.js';
import { kiroRepository, OPENSPEC_CHANGE, openSpecRepository, specKitRepository } from '../layouts/fixtures-boxes.js';
import { BMAD_EPICS, backlogRepository, bmadRepository } from '../layouts/fixtures-fields.js';
import { APPROVED, feedbackEntry, IDEA, planTree, verdictEntry } from './support/moves.js';
import { BROKEN_CHANGES, exampleChange, OPENSPEC_PROJECT } from './support/openspec.js';
import { project } from './support/simulation.js';

const LAYOUTS = [
  ['openspec', openSpecRepository, 'add-wishlist'],
  ['spec-kit', specKitRepository, '001-wishlist'],
  ['kiro', kiroRepository, 'wishlist'],
  ['bmad', bmadRepository, 'epic-1'],
  ['backlog', backlogRepository, 'TASK-1'],
];

const inJournal = ({ path }, entry: string) => ({ story: path, append: { 'Plan Review Log': entry } });

describe.each(LAYOUTS)('%s', (_, repository, name) => {
  async function staged() {
    const shop = project(repository(), name);
    const open = (await shop.plans().load(name)).stories.filter(({ status }) => status !== 'DONE');
    const [story] = open;
    const { path, line = 1 } = (await story.contract()).parts[0];
    const [task] = /\[ \] .*/.exec(
      shop.files[path]
        .split('\n')
        .slice(line - 1)
        .join('\n'),
    );

    return {
      shop,
      story,
      review: (word: string) => open.map((each) => inJournal(each, verdictEntry(each === story ? word : 'approve'))),
      reword: { replace: [[path, task, `${task} at once`]] },
      tick: { replace: [[path, task, task.replace('[ ]', '[x]')]] },
    };
  }

  test('a plan is reviewed, revised and approved, with its log in the journal', async () => {
    const { shop, story, review, reword } = await staged();
    const { result, passes, prompts } = await shop.plan([
      review('request_changes'),
      [reword, inJournal(story, feedbackEntry())],
      review('approve'),
    ]);

    expect({ result, passes }).toEqual({ result: 'APPROVED', passes: ['plan-review', 'plan-resume', 'plan-review'] });
    expect(prompts[0]).toContain(`Journal: \`${story.path}\``);
    expect(prompts.join()).not.toContain('MASTER');
    expect(await shop.gate(story.step)).toMatchObject({ decision: 'eligible', status: story.status });
    expect((await shop.plan([])).passes).toEqual([]);
  });

  test('an adverse verdict closes the gate, and a revision alone does not open it', async () => {
    const { shop, story, review, reword } = await staged();
    expect((await shop.plan([{ fails: 'crash' }])).reason).toBe('AGENT_FAILED');
    expect(await shop.letsPlanThrough(story.step)).toBe(true);

    await shop.plan([review('request_changes'), { fails: 'crash' }]);
    expect(await shop.letsPlanThrough(story.step)).toBe(false);

    await shop.plan([[reword, inJournal(story, feedbackEntry())], { fails: 'crash' }], { note: 'Go on.' });
    expect(await shop.letsPlanThrough(story.step)).toBe(false);
  });

  test('a review that rewords a task oversteps, and so does a resume that ticks one', async () => {
    const first = await staged();
    expect((await first.shop.plan([[...first.review('approve'), first.reword]])).reason).toBe('OVERSTEP');

    const second = await staged();
    expect((await second.shop.plan([second.tick], { note: 'Go on.' })).notes[0]).toContain('changed the status');
  });
});

test.each([
  ['its own task', 'tasks.md', /(?<=\[ \] .*)$/m, (open) => open.slice(0, 1)],
  ['the design', 'design.md', /$/, (open) => open],
])(
  'a resume of one story that edits %s has each story reviewed whose plan that is',
  async (_, file, place, affected) => {
    const shop = project(kiroRepository(), 'wishlist');
    const open = (await shop.plans().load('wishlist')).stories
      .filter(({ status }) => status !== 'DONE')
      .map(({ step }) => step);
    const { prompts } = await shop.plan([{ replace: [[`.kiro/specs/wishlist/${file}`, place, ' at once']] }], {
      story: open[0],
      note: 'Go on.',
    });

    expect(open.length).toBeGreaterThan(1);
    expect(prompts[1].match(/(?<=^- Step `)[^`]+/gm)).toEqual(affected(open));
  },
);

test("a resume that edits another epic's part of a shared file oversteps", async () => {
  const shop = project(bmadRepository(), 'epic-1');
  const other = /### Story 2\.1.*\n/.exec(shop.files[BMAD_EPICS])[0];
  const { notes } = await shop.plan([{ replace: [[BMAD_EPICS, other, `${other}\nIt is optional.\n`]] }], {
    note: 'Go on.',
  });

  expect(notes[0]).toContain('changed the epic `epic-2`');
});

test.each([
  [specKitRepository(), '/speckit.specify'],
  [{ '.specify/memory/constitution.md': '# Rules\n' }, '/speckit.specify'],
  [kiroRepository(), 'Kiro'],
  [bmadRepository(), 'create-epics-and-stories'],
  [backlogRepository(), 'backlog task create'],
])("an idea names the tool's own planning command (%#)", async (tree, command) => {
  await expect(project(tree).plan([], { idea: IDEA })).rejects.toMatchObject({
    code: 'BAD_USAGE',
    fix: expect.stringContaining(command),
  });
});

test('a repository with trackers gets a tracker, though it also has another tool', async () => {
  const { prompts } = await project(
    { ...openSpecRepository(), ...planTree([{ step: '01', plan: APPROVED }]) },
    'gifts',
  ).plan([], { idea: IDEA });

  expect(prompts[0]).toContain('Its folder: `agent_coordination/epics/gifts`');
});

test('a question that spec-kit left open fails the checks', async () => {
  const shop = project(specKitRepository());
  shop.apply({ replace: [['specs/001-wishlist/tasks.md', /(?<=\[ \] T.*)$/m, ' [NEEDS CLARIFICATION: where?]']] });

  expect((await checkEpic(shop.plans(), '001-wishlist')).problems).toMatchObject([
    { code: 'TEMPLATE_TEXT', file: 'specs/001-wishlist/tasks.md' },
  ]);
});

describe('an OpenSpec draft', () => {
  const journal = { path: '.epicycle/stories/add-wishlist/1.md' };

  test('is a change, which is held until a review approves it', async () => {
    const shop = project(OPENSPEC_PROJECT, 'add-wishlist');
    const { prompts } = await shop.plan([{ write: exampleChange() }, { fails: 'crash' }], { idea: IDEA });
    expect(prompts[0]).toContain(`Its folder: \`${OPENSPEC_CHANGE}\``);
    expect(await shop.letsPlanThrough('1')).toBe(false);

    expect((await shop.plan([inJournal(journal, verdictEntry('approve'))])).result).toBe('APPROVED');
    expect(await shop.letsPlanThrough('1')).toBe(true);
  });

  test('needs a name that OpenSpec allows', async () => {
    await expect(project(OPENSPEC_PROJECT, 'Add_Wishlist').plan([], { idea: IDEA })).rejects.toMatchObject({
      code: 'BAD_USAGE',
    });
  });

  test.each(Object.entries(BROKEN_CHANGES))('with %s goes to a resume', async (_, move) => {
    const { passes, prompts } = await project(OPENSPEC_PROJECT, 'add-wishlist').plan(
      [[{ write: exampleChange() }, move]],
      { idea: IDEA },
    );

    expect(passes).toEqual(['plan-draft', 'plan-resume']);
    expect(prompts[1]).toContain('INVALID_CHANGE');
  });
});
