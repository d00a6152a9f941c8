import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import validate from '../../schemas/gate-result.json?validator';
import { memoryFiles } from '../../src/base/files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { boardMarkdown, gateMarkdown } from '../../src/plan/status-board/markdown.js';
import { boardMermaid } from '../../src/plan/status-board/mermaid.js';
import { boardResults, loadBoard } from '../../src/plan/status-board/status-board.js';
import { epicTree, storyText, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import { MASTER, STORY } from './gate-of.js';

const boardOf = (tree, epic) => loadBoard(openPlans(memoryFiles(tree), { 'trackers-dir': TRACKERS_DIR }), epic);
const problemsOf = async (tree, epic) =>
  (await boardOf(tree, epic)).problems.map(({ severity, code, file, line }) => `${severity} ${code} ${file}:${line}`);

test('a broken story or tracker hides no other, and keeps the keys of a gate result', async () => {
  const rows = [
    { story: null },
    { story: '<<<<<<< HEAD' },
    { spec: '../../../../a.md', story: null },
    { story: '\0' },
    { status: '?' },
    {},
  ];
  const board = await boardOf({
    ...epicTree('shop', rows),
    [`${TRACKERS_DIR}/a/MASTER.md`]: '',
    [`${TRACKERS_DIR}/b/notes.md`]: '',
  });
  const results = boardResults(board);
  expect(results.map(({ reason }) => reason)).toEqual([
    'STORY_FILE_NOT_FOUND',
    'MERGE_CONFLICT',
    'PATH_OUTSIDE_ROOT',
    'BAD_ENCODING',
    'UNKNOWN_STATUS',
    null,
  ]);
  expect(results.filter((result) => !validate(result))).toEqual([]);
  expect(board.problems[0]).toMatchObject({ code: 'NO_TRACKER_TABLE', file: `${TRACKERS_DIR}/a/MASTER.md` });
});

test('a failing source of files stops the board, and is not blamed on a story', async () => {
  const files = memoryFiles(epicTree('shop', [{}]));
  const read = (path) => (path === STORY ? Promise.reject(new Error('offline')) : files.read(path));
  await expect(loadBoard(openPlans({ ...files, read }, { 'trackers-dir': TRACKERS_DIR }))).rejects.toThrow('offline');
});

test.each([
  [[{}, { step: '01', spec: 'b.md' }], '', [`error DUPLICATE_STEP ${MASTER}:6`]],
  [[{}, { spec: 'story-01.md' }], '', [`error DUPLICATE_SPEC ${MASTER}:6`]],
  [[{ step: '', spec: 'a.md' }], '', [`error MISSING_STEP ${MASTER}:5`]],
  [[{ plan: 'agreed' }, { plan: '—' }], '', [`error UNKNOWN_PLAN ${MASTER}:5`]],
  [[{ deliverable: 'a | none' }], '', [`error TOO_MANY_CELLS ${MASTER}:5`, `error STORY_FILE_NOT_FOUND ${MASTER}:5`]],
  [[{}], '\n| 02 | PLAN APPROVED | TODO | B | none | b.md |', [`error ROW_OUTSIDE_TABLE ${MASTER}:7`]],
  [[{}], '\n```', [`error UNCLOSED_BLOCK ${MASTER}:7`]],
  [[{ depends: '01' }], '', [`error DEPENDENCY_CYCLE ${MASTER}:5`]],
  [
    [{ depends: '09' }, { status: 'IN PROGRESS', depends: '09' }],
    '',
    [`drift DRIFT ${MASTER}:5`, `drift DRIFT ${MASTER}:6`],
  ],
  [[{ story: storyText({}, { header: 'Status: done' }) }], '', [`drift DRIFT ${STORY}:3`]],
  [[{ depends: '02, 03' }, { depends: '04' }, { depends: '04' }, { status: 'BLOCKED' }], '', []],
])('the problems of tracker %# have their severity, file and line', async (rows, after, expected) => {
  expect(await problemsOf(epicTree('shop', rows, { after }))).toEqual(expected);
});

test('a story whose step is not unique is not ready', async () => {
  const results = boardResults(await boardOf(epicTree('shop', [{}, { step: '01', spec: 'b.md' }])));
  expect(results.map(({ reason }) => reason)).toEqual(['AMBIGUOUS_STORY', 'AMBIGUOUS_STORY']);
});

test('a cycle through other epics is named from one epic', async () => {
  const tree = {
    ...epicTree('shop', [{ depends: 'core 01' }]),
    ...epicTree('core', [{ depends: 'web 01' }]),
    ...epicTree('web', [{ depends: 'shop 01' }]),
  };
  expect((await boardOf(tree, 'shop')).problems).toMatchObject([
    { message: 'These steps wait for each other: 01 → core 01 → web 01 → 01' },
  ]);
  expect((await boardOf(tree)).problems).toHaveLength(1);
});

const AWKWARD = 'Say "hi" [now] \\| <b>#1</b> end';

test('the graph has an arrow for each dependency, a class for each status, and no sign that Mermaid would act on', async () => {
  const tree = {
    ...epicTree('shop', [{ status: 'DONE', deliverable: AWKWARD }, { depends: '01, core 01' }]),
    ...epicTree('core', [{ status: 'IN PR', deliverable: '$$' }]),
  };
  expect(
    boardMermaid(await boardOf(tree, 'shop'))
      .split('\n')
      .slice(0, 6),
  ).toEqual([
    'flowchart LR',
    '  s1["01 · Say #34;hi#34; #91;now#93; #124; #60;b#62;#35;1#60;/b#62; end<br>DONE"]:::done',
    '  s2["02 · Part 02<br>TODO"]:::todo',
    '  s1 --> s2',
    '  s3["core 01 · #36;\u2060#36;<br>IN PR"]:::inPr',
    '  s3 --> s2',
  ]);
});

test('markdown shows a title as text in one cell', async () => {
  const markdown = boardMarkdown(await boardOf(epicTree('shop', [{ deliverable: AWKWARD }])));
  const { children } = unified().use(remarkParse).use(remarkGfm).parse(markdown);
  expect(children.map(({ type }) => type)).toEqual(['heading', 'paragraph', 'table', 'code']);
  expect(children[2].children[1].children[1].children).toMatchObject([
    { type: 'text', value: 'Say "hi" [now] | <b>#1</b> end' },
  ]);
});

test('markdown leaves out a graph that Mermaid would refuse to draw', async () => {
  const rows = Array.from({ length: 260 }, (_, index) => ({ depends: index > 1 ? '01, 02' : '', story: '' }));
  expect(boardMarkdown(await boardOf(epicTree('shop', rows)))).toContain('too large to draw');
});

test('one result renders with its next action and drift', async () => {
  const [result] = boardResults(await boardOf(epicTree('shop', [{ depends: '<i>' }])));
  expect(gateMarkdown(result).split('\n')).toEqual([
    '**shop 01** (story-01.md): **eligible: claim**',
    '',
    '- Status: TODO',
    '- Plan: PLAN APPROVED',
    '- Next action: `epicycle converge shop 01`',
    `- Drift: Step 01 depends on "\\<i>", which cannot be found (${MASTER}:5)`,
  ]);
});
