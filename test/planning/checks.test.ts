import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkEpic } from '../../src/loops/planning/check.js';
import { APPROVED, EPIC, MASTER, planTree, storyPath } from './support/moves.js';
import { project } from './support/simulation.js';

const STORY = storyPath('01');

async function problemsOf(tree: Record<string, string>, move = {}, story?: string) {
  const shop = project(tree);
  shop.apply(move);
  const { problems } = await checkEpic(shop.plans(), 'shop', story);
  return problems.map(({ code, file, line }) => `${code} ${file.slice(EPIC.length + 1)}:${line}`);
}

const edit = (path: string, from: string | RegExp, to: string) => ({ replace: [[path, from, to]] });

test.each([
  ['a missing file', { remove: [STORY] }, 'STORY_FILE_NOT_FOUND MASTER.md:23'],
  ['no Purpose', edit(STORY, '## Purpose', '## Thoughts'), 'NO_PURPOSE story-01.md:1'],
  ['an empty Purpose', edit(STORY, /A shopper.*/, 'None yet.'), 'NO_PURPOSE story-01.md:3'],
  ['no Scope', edit(STORY, /- `total`.*/, ''), 'NO_SCOPE story-01.md:7'],
  ['no items', edit(STORY, /- A1.*\n- A2.*/, ''), 'NO_ACCEPTANCE story-01.md:11'],
  ['an item with no number', edit(STORY, '- A2: ', '- '), 'UNNUMBERED_ITEM story-01.md:14'],
  ['two items with one number', edit(STORY, '- A2: ', '- A1: '), 'DUPLICATE_ITEM story-01.md:14'],
  ['an item with no proof', edit(STORY, /\| A2 .*/, ''), 'NO_PROOF story-01.md:14'],
  ['an empty proof', edit(STORY, /\| A2 .*/, '| A2 | |'), 'NO_PROOF story-01.md:14'],
  ['an open fence', edit(STORY, /$/, '\n```js\n'), 'UNCLOSED_BLOCK story-01.md:25'],
  [
    'work in a TODO story',
    edit(STORY, /$/, '\n## Progress Log\n\n- 2026-04-01 Began.\n'),
    'STATUS_DRIFT story-01.md:25',
  ],
  [
    'a repeated step',
    edit(MASTER, /\| 02 (.*)\| 01 \|/, '| 01 | PLAN DRAFT | TODO | More | none |'),
    'DUPLICATE_STEP MASTER.md:24',
  ],
  ['an unknown dependency', edit(MASTER, 'none', '09'), 'DEPENDENCY_UNRESOLVED MASTER.md:23'],
  ['a dependency on an unknown epic', edit(MASTER, 'none', 'core 01'), 'DEPENDENCY_UNRESOLVED MASTER.md:23'],
  ['a cycle', edit(MASTER, 'none', '02'), 'DEPENDENCY_CYCLE MASTER.md:23'],
  ['no stories', edit(MASTER, /\| 01 .*/s, ''), 'NO_STORIES MASTER.md:1'],
  [
    'template text in the tracker',
    edit(MASTER, /The shop cannot.*/, '<what hurts, and whom>'),
    'TEMPLATE_TEXT MASTER.md:5',
  ],
])('a plan with %s fails', async (_, move, problem) => {
  expect(await problemsOf(planTree(), move)).toEqual([problem]);
});

const inScope = (text: string) => edit(STORY, '## Acceptance', `${text}\n\n## Acceptance`);

test.each([
  '<what it changes>',
  '- Files: <paths>',
  '{{scope}}',
  'The limit is TBD.',
  'TODO: list the files',
  '- TODO',
  '- ...',
  '[NEEDS CLARIFICATION: which?]',
])('%s is template text', async (text) => {
  expect(await problemsOf(planTree(), inScope(text))).toEqual(['TEMPLATE_TEXT story-01.md:11']);
});

test.each([
  'It returns List<string> when a < b and c > d.',
  'Run `epicycle gate <epic name>` and `{{ x }}`.',
  'The TODO list shows one line<br>for each item.',
  '<!-- TBD -->',
  '```\n<a slot here>\n```',
  '<details>',
  'See <https://example.com/a>, or <a href="x">this</a>.',
  'It prints "Loading ...".',
])('%s is not', async (text) => {
  expect(await problemsOf(planTree(), inScope(text))).toEqual([]);
});

test("a DONE story is not checked, and a named story is checked without the others' faults", async () => {
  const tree = {
    ...planTree([{ step: '01', plan: APPROVED, status: '✅ DONE', depends: '09' }, { step: '02' }, { step: '03' }]),
    [STORY]: '',
  };
  expect(await problemsOf(tree)).toEqual([]);

  const move = edit(storyPath('03'), '## Scope', '## Other');
  expect([await problemsOf(tree, move, '02'), await problemsOf(tree, move, '03')]).toEqual([
    [],
    ['NO_SCOPE story-03.md:1'],
  ]);
});

test("the example in the planner's prompt passes the checks", async () => {
  const prompt = readFileSync(new URL('../../templates/prompts/planning/tracker-writing.md', import.meta.url), 'utf8');
  const [tracker, story] = [...prompt.matchAll(/```md\n(.*?)```/gs)].map(([, text]) => text);

  expect(await problemsOf({ [MASTER]: tracker, [`${EPIC}/story-01-fixed-amount.md`]: story }, {}, '01')).toEqual([]);
});
