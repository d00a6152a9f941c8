import { describe, expect, test } from 'vitest';
import { acceptanceOf } from '../../src/plan/story-file/acceptance.js';
import { acceptanceItems } from '../../src/plan/story-file/acceptance-items.js';
import { rewordedSections } from '../../src/plan/story-file/reworded-sections.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';

const storyOf = (text) => parseStoryFile(`# Story\n\n${text}\n`, 's.md');
const isEdit = (before, after) => acceptanceOf(storyOf(before)) !== acceptanceOf(storyOf(after));
const fenced = (language, code) => `## Acceptance\n\n- A1: It answers:\n\n\`\`\`${language}\n${code}\n\`\`\``;

test.each([
  'Acceptance Criteria',
  '4. Definition of Done (DoD)',
  '✅ Success criteria',
  'Done when:',
  'Critérios de Aceite',
  'CRITERIOS DE ACEPTACION',
  'Critères d’acceptation',
  'Akzeptanzkriterien',
  'Критерии приемки',
  '验收标准（Acceptance Criteria）',
  '受け入れ基準',
  '인수기준',
])('%j is the Acceptance', (title) => {
  expect(isEdit(`## ${title}\n- It adds 1.`, `## ${title}\n- It adds 2.`)).toBe(true);
});

test.each(['## Acceptance Proof Matrix', '## Accepted risks', '## Session Handoff\n### Definition of Done'])(
  '%j is not the Acceptance',
  (heading) => expect(isEdit(`${heading}\n- One.`, `${heading}\n- Two.`)).toBe(false),
);

test.each([
  ['json', '{"a":1,"b":[1,2]}', '{\n  "a": 1,\n  "b": [1, 2]\n}'],
  ['', '{"a":1}', '{ "a": 1 }'],
  ['js', "f({'a':'it\\'s',b:[.50,0XFF]})", 'f({\n  a: "it\'s",\n  b: [0.5, 0xff],\n});'],
  ['js', 'const f = x => a && b || (c)\nnew Cart', 'const f = (x) => (a && b) || c;\nnew Cart();'],
  ['js', "`a ${f('b',1)}`", '`a ${f("b", 1)}`;'],
  ['yaml', 'a: {b: 1}\nc:\n- d\n-   e: 1\n    f: 2', 'a:\n  { b: 1 }\nc:\n  - d\n  - e: 1\n    f: 2'],
  ['js', 'return a + b', 'return (\n  a +\n  b\n);'],
  ['ts', "type A = 'a'|'b'\ninterface B {a:1,b:2}", 'type A =\n  | "a"\n  | "b";\ninterface B {\n  a: 1;\n  b: 2;\n}'],
  ['yaml', "a:\n- 'x'\nb:\n    c:   [1,2]", 'a:\n  - "x"\nb:\n  c:\n    [\n      1,\n      2,\n    ]'],
  ['css', 'a[b=c]{color:#FFF;margin:.5PX}', 'a[b="c"] {\n  color: #fff;\n  margin: 0.5px;\n}'],
  ['python', "if a:\n  f('x',1)", 'if a:\n    f(\n        "x",\n        1,\n    )'],
  ['md', '* one\n* *two*', '- one\n- _two_'],
])('in a %j fence, formatting %j is no edit', (language, before, after) => {
  expect(isEdit(fenced(language, before), fenced(language, after))).toBe(false);
});

test.each([
  ['json', '{"a":1}', '{"a":2}'],
  ['json', '{"a":1}', '{"a":"1"}'],
  ['json', '{"a":-1}', '{"a":1}'],
  ['json', '[1,2]', '[12]'],
  ['json', '"a b"', '"a  b"'],
  ['json', '"a;"', '"a"'],
  ['json', '"a_b"', '"a*b"'],
  ['json', '"[x]"', '"[ ]"'],
  ['js', 'a < b', 'a <= b'],
  ['js', 'a\n  + b', 'a\n  - b'],
  ['js', '(a + b) * c', 'a + b * c'],
  ['js', 'a - (b - c)', 'a - b - c'],
  ['js', '!(a && b)', '!a && b'],
  ['js', '(a || b).c', 'a || b.c'],
  ['js', 'f()', 'f'],
  ['js', 'x = 10', 'x = 1'],
  ['js', 'x = 9007199254740993', 'x = 9007199254740992'],
  ['js', "x = a ? 'b' : c", 'x = a ? b : c'],
  ['js', 'x = /a{1,}/', 'x = /a{1}/'],
  ['js', 'x = `a b`', 'x = `a  b`'],
  ['yaml', 'a:\n  b: 1\n  c: 2', 'a:\n  b: 1\nc: 2'],
  ['yaml', 'version: 1.10', 'version: 1.1'],
  ['yaml', 'a: "1"', 'a: 1'],
  ['css', 'a { margin: 1px }', 'a { margin: 1em }'],
  ['css', '.a .b { top: 0 }', '.a.b { top: 0 }'],
  ['python', 'if a:\n  b()\n  c()', 'if a:\n  b()\nc()'],
  ['sh', 'rm -r /tmp/a', 'rm -r / tmp/a'],
  ['diff', '- old', '+ old'],
])('in a %j fence, changing %j to %j is an edit', (language, before, after) => {
  expect(isEdit(fenced(language, before), fenced(language, after))).toBe(true);
});

test.each([
  ['a | b\n-|-\n1 | 2', '| a   | b   |\n| --- | --- |\n| 1   | 2   |', false],
  ['* A1:\n\n    ~~~yaml\n    a:\n        b: 1\n    ~~~', '- A1:\n\n  ```yaml\n  a:\n    b: 1\n  ```', false],
  ['- 总价不得为负', '- 总价不得\n  为负', false],
  ['Columns: a | b | c', 'Columns: a |\nb\n| c', false],
  ['- One.\n- Two.', '- One.\n<!-- - Two. -->', true],
  ['- One.\n\nTwo', '- One.\n\n```\nTwo\n```', true],
  ['- One. <!-- at most 5 -->', '- One. <!-- at most 6 -->', true],
])('whether changing %j to %j is an edit: %s', (before, after, expected) => {
  expect(isEdit(`## Acceptance\n\n${before}`, `## Acceptance\n\n${after}`)).toBe(expected);
});

describe('acceptance items', () => {
  const itemsOf = (acceptance, matrix = '') =>
    acceptanceItems(storyOf(`## Acceptance\n\n${acceptance}\n\n## Verification\n\n### Proof Matrix\n\n${matrix}`));
  const [ACCEPTANCE, MATRIX] = ['- A1: It adds.\n- A2: It subtracts.', '- A1: `add_test`\n- A2: by hand'];
  const ITEMS = [
    { id: 'A1', text: 'It adds.', proof: '`add_test`' },
    { id: 'A2', text: 'It subtracts.', proof: 'by hand' },
  ];

  test.each([
    'All of these hold:\n\n- [x] **A1:** It\n  adds.\n- [ ] **A2** It subtracts.',
    '1. A1. It adds.\n2. `A2` — It subtracts.',
    '| Id | Item |\n|-|-|\n| A1 | It adds. |\n| **A2** | It subtracts. |',
    '### A1: It adds.\n\n### A2\n\nIt subtracts.',
    '### Sums\n\nA1: It adds.\nA2: It subtracts.\n\n| In | Out |\n|-|-|\n| 1 | 2 |',
  ])('are read from %j', (acceptance) => expect(itemsOf(acceptance, MATRIX)).toEqual(ITEMS));

  test.each([
    '| Item | Proof |\n|-|-|\n| A2 | by hand |\n| A1 | `add_test` |',
    '| Item | Proof status | Proof | Notes |\n|-|-|-|-|\n| A-01: sums | final | `add_test` | x |\n| `A2` | final | by hand | y |',
    '- **A1** → `add_test`\n- A2:\n  - by hand',
    '- It adds: `add_test`\n- It subtracts — by hand',
  ])('get their proofs from %j', (matrix) => expect(itemsOf(ACCEPTANCE, matrix)).toEqual(ITEMS));

  test.each([
    ['- A1, A2: one test', ['one test', 'one test']],
    ['| Item | Proof |\n|-|-|\n| A1–A2 | one test |\n| A2 | another |', ['one test', 'one test; another']],
    ['- A1: TBD\n- A12: a test', [null, null]],
  ])('share or lack proofs in %j', (matrix, proofs) => {
    expect(itemsOf(ACCEPTANCE, matrix).map(({ proof }) => proof)).toEqual(proofs);
  });

  test('without ids are known by their place', () => {
    expect(itemsOf('- HTTP 404 is shown\n  - with a link\n- It logs.', '- A2: a test')).toEqual([
      { id: null, text: 'HTTP 404 is shown with a link', proof: null },
      { id: null, text: 'It logs.', proof: 'a test' },
    ]);
    expect(itemsOf('1. One\n1. Two', '2. a test')[1]).toEqual({ id: '2', text: 'Two', proof: 'a test' });
  });

  test('are none in a story without an Acceptance', () =>
    expect(acceptanceItems(storyOf('## Scope\n- A1: x'))).toEqual([]));
});

describe('reworded sections', () => {
  const STORY = [
    '## Purpose\n\nReaders save *books*. They come back.',
    '## Scope\n\n### In\n\n* adding\n* negatives\n\n### Out\n\n* fractions\n\n```json\n{"max":5}\n```',
    '## Risks\n\nNone yet.',
    '## Acceptance\n\n- A1: It adds.',
    '## Verification\n\nRun the suite.\n\n| Item | Proof |\n|-|-|\n| A1 | planned |',
    '## Plan Review Log\n\n- 2026-05-01 Looked at it',
    '## Session Handoff\n\n- Status: started',
  ].join('\n\n');

  test.each([
    ['* negatives\n', '', ['Scope']],
    ['* negatives', '* no negatives', ['Scope']],
    ['* negatives', '<!-- * negatives -->', ['Scope']],
    ['* negatives\n\n### Out\n', '\n### Out\n* negatives', ['Scope']],
    ['"max":5', '"max":6', ['Scope']],
    [/## Purpose[^#]*/, '', ['Purpose']],
    [/save|Run/g, 'skip', ['Purpose', 'Verification']],
    ['* negatives', '* zero\n* negatives', []],
    ['They come', 'It is free. They come', []],
    ['save *books*. They', 'save\n_books_.\nThey', []],
    ['{"max":5}', '{ "max": 5 }', []],
    ['None yet.', '- Overflow.', []],
    ['## Acceptance', '## Locked Decisions\n\n- Use cents.\n\n## Acceptance', []],
    [/It adds|planned|Looked|started/g, 'other', []],
  ])('replacing %j by %j names %j', (from, to, titles) => {
    expect(rewordedSections(storyOf(STORY), storyOf(STORY.replace(from, to)))).toEqual(titles);
  });

  test('a Locked Decision that was there is protected like any other text', () => {
    const [before, after] = ['cents', 'floats'].map((unit) => storyOf(`## Locked Decisions\n\n- Use ${unit}.`));
    expect(rewordedSections(before, after)).toEqual(['Locked Decisions']);
  });
});
