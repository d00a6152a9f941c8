import { expect, test } from 'vitest';
import { readSpecKit } from '../../src/layouts/spec-kit/spec-kit.js';
import { SPEC_KIT_FEATURE as FEATURE, specKitRepository } from './fixtures-boxes.js';
import { readAll } from './read-fields.js';

const read = (more = {}) => readAll(readSpecKit, { ...specKitRepository(), ...more });
const withTasks = (text: string) => read({ [`${FEATURE}/tasks.md`]: text });

test('each phase with tasks is a story that waits for the one before', async () => {
  const { epics, statuses, story } = await read();

  expect(epics).toMatchObject([{ name: '001-wishlist', title: 'Wishlist' }]);
  expect(statuses).toEqual({ 1: 'DONE', 2: 'TODO', 3: 'TODO' });
  expect(story('1').depends).toEqual([]);
  expect(story('3')).toMatchObject({ slug: 'phase-3', depends: [{ step: '2' }], unplanned: undefined });
});

test('a task is a box with a T id, outside fences and comments', async () => {
  const tasks = ['[X] T001 One', '[x] **T002a** Two', '[ ] T002a Again', '[~] [P] T003 Three'];
  const others = ['[P] T001 and T002 can run together', '[ ] Tidy up', '[x](notes.md) T004'];
  const lines = [...tasks, ...others].map((line) => `- ${line}\n`).join('');

  const { story } = await withTasks(`## Phase 1\n${lines}\n\`\`\`\n- [ ] T009\n\`\`\`\n<!--\n- [ ] T010\n-->\n`);
  expect(story('1')).toMatchObject({ status: 'IN PROGRESS', tasks: { done: 2, total: 4 } });
});

test.each([
  [
    ['## Phase 3.1: Setup', '## Phase 3.2: Tests', '## 🚀 PHASE 4b - Core'],
    ['3.1', '3.2', '4b'],
  ],
  [
    ['## Phase 1: One', '## Phase 1: Again', '## Phase N: Polish'],
    ['1', '1-2', 'n'],
  ],
  [
    ['## Setup & Tools', '## 2. Core', '## Fase 3: Fim'],
    ['setup-tools', '2', '3'],
  ],
  [
    ['## Tasks\n### Phase 1: One', '#### Tests', '### Phase 2: Two'],
    ['1', '2'],
  ],
  [
    ['# Tasks', '## Follow-up'],
    ['tasks', 'follow-up'],
  ],
])('the headings %j give the steps %j', async (headings, expected) => {
  const { steps } = await withTasks(headings.map((heading) => `${heading}\n- [ ] T001 Build\n`).join('\n'));
  expect(steps['001-wishlist']).toEqual(expected);
});

test('an open checklist leaves every phase unplanned, and is named', async () => {
  const file = `${FEATURE}/checklists/ux.md`;
  const { epics } = await read({ [file]: '# UX\n\n- [x] One\n- [ ] Two\n' });

  expect(epics[0].stories.map(({ unplanned }) => unplanned?.place)).toEqual(Array(3).fill({ file, line: 4 }));
});

test('a feature without tasks is one unplanned story', async () => {
  const { epics } = await read({ 'specs/002-search/spec.md': '# Search\n' });

  const unplanned = { advice: expect.stringContaining('/speckit.plan'), place: { file: 'specs/002-search/spec.md' } };
  expect(epics[1].stories).toMatchObject([{ step: '1', status: 'TODO', unplanned }]);
});

test("a `specs/` folder that is nobody's holds no features", async () => {
  const tree = { 'specs/001-wire-format/spec.md': '# Wire format\n', 'specs/api/tasks.md': '- [ ] Tidy up\n' };
  expect((await readAll(readSpecKit, tree)).epics).toEqual([]);
});

test.each([
  ['plans/wishlist/', ['wishlist']],
  ['../plans/wishlist', []],
])('feature.json may select the folder %s', async (folder, names) => {
  const selected = { '.specify/feature.json': JSON.stringify({ feature_directory: folder }) };
  const { steps } = await readAll(readSpecKit, { ...specKitRepository('plans/wishlist'), ...selected });
  expect(Object.keys(steps)).toEqual(names);
});

test("the contract names the phase's tasks and user story, and protects whole files", async () => {
  const { story, contractText } = await read();
  const { parts, acceptance } = await story('2').contract();

  expect(parts[0]).toMatchObject({ what: 'your tasks: T002, T003', text: expect.not.stringContaining('T004') });
  expect(parts[2]).toMatchObject({ line: 7, what: expect.stringContaining('User Story 1') });
  expect(await contractText('2')).toMatch(/T004.*FR-001.*One module/s);
  expect(acceptance).toEqual([
    'Given a saved item, When it is removed, Then the list no longer holds it.',
    'Given an unknown item, When it is removed, Then the request is refused.',
    'Independent test: Save an item, remove it, and read the list.',
  ]);
  expect((await story('1').contract()).acceptance).toEqual(['T001 Create the module']);
});

test('a fence that is never closed and hides tasks is an error', async () => {
  const { problems } = await withTasks('## Phase 1\n- [x] T001 One\n\n```\n- [ ] T002 Two\n');
  expect(problems).toMatchObject([{ severity: 'error', code: 'HIDDEN_TASKS', line: 4 }]);
});
