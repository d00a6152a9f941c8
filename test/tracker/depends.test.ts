import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTracker } from '../../src/layouts/tracker/tracker.js';
import { resolveDependencies } from '../../src/plan/graph/dependencies.js';
import { runs } from '../support/seed.js';
import { epicTree } from '../support/tracker-fixtures.js';
import { gateTree } from './gate-of.js';

function trackerOf(steps, cells, { title = 'Depends', epic = 'shop' } = {}) {
  const rows = steps.map((step, index) => `| ${step} | TODO | ${cells[index] ?? ''} | story-${step}.md |`);
  return parseTracker(
    `| Step | Status | ${title} | Spec |\n|-|-|${title.replace(/[^|]+/g, '-')}|-|\n${rows.join('\n')}`,
    `${epic}/MASTER.md`,
  );
}

const STEPS = ['01', '02', '03', '04'];
const others = new Map(['core', '0061', 'v2'].map((epic) => [epic, trackerOf(['06', '07', '08'], [], { epic })]));

/** What the cell names when a last story waits for it. What is not found ends in a question mark. */
function named(cell, steps = STEPS, options = {}) {
  const tracker = trackerOf([...steps, '99'], [...steps.map(() => ''), cell], options);
  const found = resolveDependencies(tracker, tracker.stories.at(-1), others).flatMap(({ text, epic, stories }) => {
    if (stories.length === 0) return `${text}?`;
    return stories.map(({ step }) => (epic === tracker ? step : `${epic.name}:${step}`));
  });
  return found.join(' ');
}

test.each([
  ...['Deps', 'Blocked By', '**Prerequisites**', 'Pre-reqs', 'Requires', 'After', 'Depends on (steps)', 'DependsOn'],
  ...[
    'Depende de',
    'Dependências',
    'Dépend de',
    'Abhängig von',
    'Dipendenze',
    'Зависит от',
    '依赖',
    '依存関係',
    '의존성',
  ],
])('a column titled %s lists dependencies', (title) => expect(named('02', STEPS, { title })).toBe('02'));

test.each([
  ...['01/03', '01 / 03', '01+03', '01&03', '01, and 03', '01 e 03', '01 und 03', '01、03', '01 \\| 03', '01 → 03'],
  ...['#1 #3', 'S01 S03', 'S1, S3', 'Step-01; Step-03', 'after steps 1 and 3', 'Passos 01 e 03', '(01, 03)'],
  ...['✅ 01, 03 ⏳', '01 - the cart<br>03: totals', 'story-01 story-03', '`01` · `03`', '[01, 03]'],
])('%j lists two steps', (cell) => expect(named(cell)).toBe('01 03'));

test.each([
  ...['01 - 03', '01 – 03', '1 to 3', 'steps 01 through 03', 'Step 1 to Step 3', '01 a 03', '01 bis 03', '01..03'],
  ...['01...03', '01…03', '01~03', '#1-#3', 'S01-S03', 'story-01 – story-03', '01-02, 03', '01-02 03'],
])('%j is a range', (cell) => expect(named(cell)).toBe('01 02 03'));

test.each([
  ['01-03', ['01', '02a', '02b', '03', '03a'], '01 02a 02b 03'],
  ['01-02', ['01', '02a', '02b', '03'], '01 02a 02b'],
  ['1.2 - 2.1', ['1.1', '1.2', '1.3', '2.1'], '1.2 1.3 2.1'],
  ['S-1-S-2', ['S-1', 'S-2', 'S-3'], 'S-1 S-2'],
  ['1-2', ['1-1', '1-2', '1', '2'], '1-2'],
  ['2', ['S01', 'S02'], 'S02'],
  ['2', ['A2', 'B2'], '2?'],
  ['phase 1', ['phase 1'], 'phase 1'],
  ['A, E', ['A', 'E'], 'A E'],
])('%j among the steps %j names %j', (cell, steps, expected) => expect(named(cell, steps)).toBe(expected));

test.each([
  ['core 06-08', 'core:06 core:07 core:08'],
  ['core steps 06 to 07', 'core:06 core:07'],
  ['core 06/08', 'core:06 core:08'],
  ['core#6, 01', 'core:06 01'],
  ['epic core step 06', 'core:06'],
  ['0061/06', '0061:06'],
  ['v2 06', 'v2:06'],
])('%j names steps of another epic', (cell, expected) => expect(named(cell)).toBe(expected));

test.each(['none', 'N/A', '—', 'Keine', '(none)', 'нет', 'なし', 'none (01 was dropped)'])('%j names nothing', (cell) =>
  expect(named(cell)).toBe(''),
);

test.each(['01 or 02', 'PR2', 'ADR-1', '03-01', '3 days after launch', 'TBD'])('%j is not guessed at', (cell) =>
  expect(named(cell)).toBe(`${cell}?`),
);

test.each([
  ['Comes behind', ['—', '01', '01, 02', '03'], ['UNREAD_DEPENDENCIES']],
  ['Depnds', ['none', 'the cart'], ['UNREAD_DEPENDENCIES']],
  ['Blocks', ['02', '03', '04', '—'], []],
  ['Owner', ['', 'web', 'api'], []],
  ['Weight', ['2', '1', '', '3'], []],
])('the column %j with %j has the problems %j', (title, cells, codes) => {
  const problems = trackerOf(STEPS, cells, { title }).problems();
  expect(problems.map(({ code }) => code)).toEqual(codes);
});

test('of two such columns Depends is read, and the other is reported', () => {
  const tracker = trackerOf(['01', '02', '03'], ['|', '01 |', '| 02'], { title: 'Blocked by | Depends' });
  expect(tracker.stories.map(({ depends }) => depends.length)).toEqual([0, 0, 1]);
  expect(tracker.problems()).toMatchObject([{ message: expect.stringContaining('"blocked by"'), line: 1 }]);
});

test('any list of steps and ranges names just those steps, however it is separated, prefixed and dressed', () => {
  const steps = ['01', '02', '03', '04', '05'];
  const written = (step: number) => fc.constantFrom(`${step}`, `0${step}`, `S0${step}`, `#${step}`);
  const single = fc
    .integer({ min: 1, max: 5 })
    .chain((step) => written(step).map((text) => ({ text, steps: [`0${step}`] })));

  const range = fc
    .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 2 }))
    .chain(([first, more]) =>
      fc
        .tuple(written(first), fc.constantFrom('-', '–', ' - ', '..', ' to ', ' até '), written(first + more))
        .map((parts) => ({ text: parts.join(''), steps: steps.slice(first - 1, first + more) })),
    );
  const ofCore = fc
    .constantFrom('core 06', 'core/06', 'core:6', 'core #6')
    .map((text) => ({ text, steps: ['core:06'] }));

  const dress = fc.constantFrom('X', '`X`', '**X**', 'step X', 'Story X', 'X (the cart, mostly)', 'X ✅', '[X](a.md)');
  const item = fc.tuple(fc.oneof(single, range, ofCore), dress);
  const separator = fc.constantFrom(', ', ',', '; ', ' and ', ', and ', ' & ', ' + ', '<br>', ' e ', '、', ' \\| ');

  const property = fc.property(fc.array(item, { minLength: 1, maxLength: 4 }), separator, (items, between) => {
    const cell = items.map(([{ text }, form]) => form.replace('X', text)).join(between);
    expect(new Set(named(cell, steps).split(' ')), cell).toEqual(new Set(items.flatMap(([each]) => each.steps)));
  });
  fc.assert(property, runs(200));
});

test('a story that waits for a range is told which of its steps are open', async () => {
  const { result } = await gateTree({
    ...epicTree('shop', [{ depends: '02-04, core 01-02' }, { status: 'DONE' }, { status: 'IN REVIEW' }, {}]),
    ...epicTree('core', [{ status: 'DONE' }, {}]),
  });
  expect(result.nextAction).toContain('Finish steps 03 (IN REVIEW), 04 (TODO), core 02 (TODO) first');
});
