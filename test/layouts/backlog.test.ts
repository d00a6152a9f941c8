import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { readBacklog } from '../../src/layouts/backlog/backlog.js';
import { listOf, readYamlFields, textOf } from '../../src/layouts/backlog/yaml-fields.js';
import { runs } from '../support/seed.js';
import { type BacklogTask, backlogConfig, backlogRepository, backlogTask, backlogTaskPath } from './fixtures-fields.js';
import { type Contents, readAll } from './read-fields.js';

const read = (contents: Contents) => readAll(readBacklog, contents);
const readTasks = (...tasks: BacklogTask[]) => read(backlogRepository(tasks));

const ONE = { id: 'TASK-1' };
const PATH = backlogTaskPath(ONE);
const withFile = (text: string | Uint8Array, ...tasks: BacklogTask[]) =>
  read({ ...backlogRepository(tasks), [PATH]: text });
const waitsFor = ({ depends }) => depends.map(({ epic, step }) => `${epic} ${step}`);

describe('finding the tasks', () => {
  it.each([
    ['backlog', { 'backlog/config.yml': backlogConfig() }],
    ['backlog', {}],
    ['.backlog', { '.backlog/config.yml': backlogConfig(), 'backlog/ideas.md': 'Later.' }],
    ['plans/work', { 'backlog.config.yml': `${backlogConfig()}backlog_directory: "plans/work/"\n` }],
    ['.backlog', { 'backlog.config.yml': backlogConfig() }],
  ])('looks in %s', async (folder, config) => {
    const path = backlogTaskPath({ ...ONE, folder: `${folder}/tasks` });
    expect((await read({ ...config, [path]: backlogTask(ONE) })).steps).toEqual({ backlog: ['TASK-1'] });
  });

  it('finds nothing in a folder that only has the name', async () => {
    expect((await read({ 'backlog/config.yml': 'a: [', 'backlog/tasks/idea-1.md': '# Idea' })).epics).toEqual([]);
  });

  it('refuses a folder outside the repository', async () => {
    const { problems } = await read({ 'backlog.config.yml': 'backlog_directory: ../other\n' });
    expect(problems).toMatchObject([{ code: 'PATH_OUTSIDE_ROOT', file: 'backlog.config.yml', line: 1 }]);
  });

  it('shows completed tasks, and no archived ones, drafts or sidecars', async () => {
    const { statuses, problems } = await read({
      ...backlogRepository([
        { id: 'TASK-10' },
        { id: 'TASK-2', folder: 'backlog/completed', status: 'Shipped' },
        { id: 'TASK-3', folder: 'backlog/archive/tasks' },
        { id: 'TASK-4', folder: 'backlog/drafts' },
      ]),
      'backlog/tasks/task-10.review.md': '# Review',
      'backlog/tasks/README.md': '# Tasks',
    });

    expect(Object.entries(statuses)).toEqual([
      ['TASK-2', 'DONE'],
      ['TASK-10', 'TODO'],
    ]);
    expect(problems).toEqual([]);
  });

  it("names a file that the config's prefix hides from Backlog.md", async () => {
    const { steps, problems } = await readTasks(ONE, { id: 'BUG-2' });

    expect(steps).toEqual({ backlog: ['TASK-1'] });
    expect(problems).toMatchObject([{ severity: 'drift', file: backlogTaskPath({ id: 'BUG-2' }) }]);
  });
});

describe('epics', () => {
  it('are the parent, else the milestone, else `backlog`', async () => {
    const { steps, epics } = await read({
      ...backlogRepository([
        { id: 'TASK-1', title: 'Wishlist' },
        { id: 'TASK-1.1', parent: 'task-001', milestone: 'm-0' },
        { id: 'TASK-2', milestone: 'm-0' },
        { id: 'TASK-3', milestone: 'first release' },
        { id: 'TASK-4', milestone: '../Later on' },
        { id: 'TASK-5' },
        { id: 'TASK-6.1', parent: 'TASK-6' },
      ]),
      'backlog/milestones/m-0 - first.md': '---\nid: m-0\ntitle: "First release"\n---\n',
    });

    expect(steps).toEqual({
      'TASK-1': ['TASK-1.1'],
      'm-0': ['TASK-2', 'TASK-3'],
      'Later-on': ['TASK-4'],
      backlog: ['TASK-5'],
      'TASK-6': ['TASK-6.1'],
    });
    expect(epics.slice(0, 2)).toMatchObject([
      { title: 'Wishlist', closingCommand: 'backlog task edit TASK-1 -s Done' },
      { title: 'First release', closingCommand: 'backlog milestone archive m-0' },
    ]);
  });

  it("lose no tasks that are each other's parents", async () => {
    const { steps } = await readTasks({ id: 'TASK-1', parent: 'TASK-2' }, { id: 'TASK-2', parent: 'TASK-1' });
    expect(steps).toEqual({ backlog: ['TASK-1', 'TASK-2'] });
  });
});

describe('dependencies', () => {
  it('match in any prefix, padding and case, also in `completed/`', async () => {
    const contents = backlogRepository([
      { id: 'my-app-007', folder: 'backlog/completed', status: 'Done', milestone: 'v1.0' },
      { id: 'MY-APP-008' },
      { id: 'MY-APP-009', dependencies: ['MY-APP-7', '8', 'my-app-99'] },
    ]);
    const { story } = await read({ ...contents, 'backlog/config.yml': 'task_prefix: my-app\n' });

    expect(waitsFor(story('MY-APP-009'))).toEqual(['v1.0 my-app-007', 'backlog MY-APP-008', 'undefined my-app-99']);
  });

  it('on a parent are on every story below it, but not for its own children', async () => {
    const { story } = await readTasks(
      ONE,
      { id: 'TASK-1.1', parent: 'TASK-1', dependencies: ['TASK-1'] },
      { id: 'TASK-1.2', parent: 'TASK-1' },
      { id: 'TASK-1.2.1', parent: 'TASK-1.2' },
      { id: 'TASK-2', dependencies: ['TASK-1'] },
    );

    expect(waitsFor(story('TASK-2'))).toEqual(['TASK-1 TASK-1.1', 'TASK-1.2 TASK-1.2.1']);
    expect(waitsFor(story('TASK-1.1'))).toEqual([]);
  });

  it.each([
    '[TASK-2, "TASK-3"] # both',
    '[\n  TASK-2,\n  TASK-3\n  ]',
    '\n- TASK-2\n# and\n- TASK-3',
    'TASK-2, TASK-3',
  ])('may be written as %j', async (list) => {
    const text = backlogTask(ONE).replace('dependencies: []', `dependencies: ${list}`);
    const { story } = await withFile(text, { id: 'TASK-2' }, { id: 'TASK-3' });
    expect(waitsFor(story('TASK-1'))).toEqual(['backlog TASK-2', 'backlog TASK-3']);
  });

  it('on an id that two tasks have are on both, and neither can be started', async () => {
    const { story, problems } = await readTasks(
      { ...ONE, title: 'A', status: 'Done' },
      { ...ONE, title: 'B' },
      { id: 'TASK-2', dependencies: ['TASK-1'] },
    );

    expect(waitsFor(story('TASK-2'))).toEqual(['backlog TASK-1', 'backlog TASK-1-2']);
    expect(story('TASK-1-2').unplanned?.advice).toContain('task-1 - A.md also has the id');
    expect(problems).toMatchObject([{ code: 'DUPLICATE_STEP', file: 'backlog/tasks/task-1 - B.md' }]);
  });
});

describe('a file that cannot be read', () => {
  const done = backlogTask({ ...ONE, status: 'Done' });

  it.each([
    ['BAD_ENCODING', Buffer.concat([Buffer.from(done), Buffer.from([0xe9])])],
    ['MERGE_CONFLICT', `${done}<<<<<<< ours\n`],
    ['BAD_FRONT_MATTER', ''],
    ['BAD_FRONT_MATTER', done.slice(0, done.indexOf('labels'))],
    ['BAD_FRONT_MATTER', done.replace('labels', 'status: To Do\nlabels')],
    ['BAD_FRONT_MATTER', done.replace('dependencies', ' dependencies')],
    ['BAD_FRONT_MATTER', done.replace('TASK-1', '../../TASK-1')],
  ])('gives %s, and stays on the board as a task that is not done', async (code, text) => {
    const { story, statuses, problems } = await withFile(text, { id: 'TASK-2', dependencies: ['TASK-1'] });

    expect(problems).toMatchObject([{ severity: 'error', code, file: PATH }]);
    expect(statuses).toEqual({ 'TASK-1': undefined, 'TASK-2': 'TODO' });
    expect(waitsFor(story('TASK-2'))).toEqual(['backlog TASK-1']);
  });

  it('holds up whatever waits for a parent, since it may be a child', async () => {
    const child = { id: 'TASK-3', parent: 'TASK-2', status: 'Done' };
    const { story } = await withFile('', { id: 'TASK-2' }, child, { id: 'TASK-4', dependencies: ['TASK-2'] });

    expect(waitsFor(story('TASK-4'))).toEqual(['TASK-2 TASK-3', 'backlog TASK-1']);
  });

  it('is reported when it is a parent, whose children are still read', async () => {
    const { steps, problems } = await withFile('', { id: 'TASK-1.1', parent: 'TASK-1' });

    expect(steps).toEqual({ 'TASK-1': ['TASK-1.1'] });
    expect(problems).toMatchObject([{ file: PATH }]);
  });
});

describe('statuses', () => {
  const USUAL = ['To Do', 'In Progress', 'Done'];
  const OWN = ['Ideas', 'Next', 'In Progress', 'QA', 'Released'];
  const onBoard = (columns: string[], status: string) =>
    read({ ...backlogRepository([{ ...ONE, status }]), 'backlog/config.yml': backlogConfig(columns) });

  it.each([
    [USUAL, 'In-Progress', 'IN PROGRESS'],
    [USUAL, 'Completed', 'DONE'],
    [USUAL, 'Released', undefined],
    [USUAL, '', undefined],
    [OWN, 'Next', 'TODO'],
    [OWN, 'qa', 'IN PROGRESS'],
    [OWN, 'Released', 'DONE'],
    [[...USUAL, 'Blocked'], 'Blocked', 'BLOCKED'],
  ])('on the board %j, %j is %s', async (columns, written, status) => {
    const { statuses, problems } = await onBoard(columns, written);

    expect(statuses['TASK-1']).toBe(status);
    expect(problems.map(({ code }) => code)).toEqual(status ? [] : ['UNKNOWN_STATUS']);
  });

  it.each([
    [USUAL, 'To Do', 'IN REVIEW', 'In Progress'],
    [USUAL, 'Done', 'IN PROGRESS', 'In Progress'],
    [USUAL, 'Completed', 'DONE', 'Done'],
    [USUAL, 'In Progress', 'BLOCKED', 'In Progress'],
    [OWN, 'QA', 'IN REVIEW', 'QA'],
    [OWN, 'QA', 'DONE', 'Released'],
    [['To Do', 'In Progress', 'In Review', 'Done'], 'In Progress', 'IN PR', 'In Review'],
    [['To Do', 'In Progress', 'In Review', 'Done'], 'In Review', 'IN PROGRESS', 'In Progress'],
    [['To Do', 'Done'], 'Done', 'IN PROGRESS', 'To Do'],
    [[...USUAL, "Won't Do"], 'To Do', 'DONE', 'Done'],
    [['Open', 'Live: #1'], 'Open', 'DONE', "'Live: #1'"],
  ] as const)('on the board %j, a task in %j that becomes %s is in %j', async (columns, from, status, to) => {
    const edited = (await onBoard([...columns], from)).withStatus('TASK-1', status);
    expect(String(edited[PATH])).toBe(backlogTask({ ...ONE, status: to }));
  });

  it('are edited in UTF-16 with CRLF, and no other byte changes', async () => {
    const saved = (status: string) =>
      Buffer.from(`\uFEFF${backlogTask({ ...ONE, status })}`.replaceAll('\n', '\r\n'), 'utf16le');
    expect((await withFile(saved('"To Do" # new'))).withStatus('TASK-1', 'DONE')[PATH]).toEqual(saved('"Done" # new'));
  });

  it('are not edited when the value is on another line', async () => {
    const { withStatus } = await withFile(backlogTask({ ...ONE, status: '>-\n  To Do' }));
    expect(() => withStatus('TASK-1', 'DONE')).toThrow(/cannot be set to "Done"/);
  });
});

describe('the contract', () => {
  const HEAD = '---\nid: TASK-1\ntitle: Some work\nstatus: To Do\n---\n';
  const UNMARKED = `${HEAD}## Description\nShoppers need this: some work.\n\n## Acceptance Criteria\n\n- [ ] The change shows at once\n- [ ] An unknown item is refused\n`;
  const contractOf = async (text: string) => (await withFile(text)).contractText('TASK-1');

  it('has criteria with or without markers', async () => {
    const story = (await withFile(UNMARKED.replace('[ ]', '[x]'))).story('TASK-1');

    expect(story).toMatchObject({ tasks: { done: 1, total: 2 }, boxes: 'x ', unplanned: undefined });
    expect((await story.contract()).acceptance).toEqual(['The change shows at once', 'An unknown item is refused']);
    expect(await contractOf(UNMARKED)).toBe(await contractOf(backlogTask(ONE)));
  });

  it("is the same after Backlog.md's agents have recorded their work", async () => {
    const worked = backlogTask({ ...ONE, status: 'In Progress' }).replace(
      'labels',
      "updated_date: '2026-03-03'\nlabels",
    );
    const notes = '<!-- SECTION:NOTES:BEGIN -->\n## Acceptance Criteria\n- [x] Mine\n<!-- SECTION:NOTES:END -->';
    const text = `${worked}\n## Implementation Plan\n\n- [ ] Look\n\n## Implementation Notes\n\n${notes}\n`;

    expect(await contractOf(text)).toBe(await contractOf(backlogTask(ONE)));
    expect((await withFile(text)).story('TASK-1').tasks).toEqual({ done: 0, total: 2 });
  });

  it.each([
    ['at once', 'some day'],
    ['Shoppers need', 'Nobody needs'],
    ['title: Some work', 'title: Less work'],
  ])('changes when %j becomes %j', async (from, to) => {
    expect(await contractOf(backlogTask(ONE).replace(from, to))).not.toBe(await contractOf(backlogTask(ONE)));
  });

  it('keeps a heading that is part of the description', async () => {
    expect(await contractOf(backlogTask(ONE).replace('Shoppers', '## Notes\n\nShoppers'))).toContain('Shoppers');
  });

  it('is lacking when a task has only a title', async () => {
    expect((await withFile(HEAD)).story('TASK-1').unplanned?.advice).toContain('backlog task edit TASK-1');
  });
});

it.each([
  [["title: 'Fix: the bug in", "  #12'"], 'Fix: the bug in #12'],
  [['title: "Fix it"', '  # a comment'], 'Fix it'],
])('reads %j as %j', (lines, title) => {
  expect(textOf(readYamlFields(lines, 1, 'task.md').get('title'))).toBe(title);
});

it('reads back any text and list that a YAML library writes', () => {
  const word = fc.stringMatching(/^[a-z'"#:@,[\]{}\\é-]{1,12}$/).filter((text) => text !== 'null');
  const text = fc.array(word, { minLength: 1, maxLength: 20 }).map((words) => words.join(' '));
  const style = fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'BLOCK_FOLDED');

  fc.assert(
    fc.property(text, fc.array(word), style, (title, list, defaultStringType) => {
      const yaml = stringify({ title }, { defaultStringType, defaultKeyType: 'PLAIN' }) + stringify({ list });
      const fields = readYamlFields(yaml.split('\n'), 1, 'task.md');
      expect([textOf(fields.get('title')), listOf(fields.get('list'))]).toEqual([title, list]);
    }),
    runs(100),
  );
});
