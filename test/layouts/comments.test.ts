// Comment commands in each layout, through GitHub's API alone.
import { describe, expect, test } from 'vitest';
import { BACKLOG_TASKS, BMAD_SPRINT, backlogRepository } from './fixtures-fields.js';
import { edited, onGitHub } from './on-github.js';
import { SCENES } from './scenes.js';

describe.each(Object.entries(SCENES))('in the layout %s', (layout, { epic, step, tickOwn }) => {
  test('the commands that read know the story, and /converge starts its run', async () => {
    const site = await onGitHub(layout);

    expect(await site.say('/epic status')).toContain(`/converge ${epic} ${step}`);
    expect(await site.say(`/epic gate ${epic} ${step}`)).toContain('claim');

    const handoff = await site.say(`/epic handoff ${epic} ${step}`);
    for (const text of [`**${site.story.path}**`, `**${tickOwn[0]}**`, 'Open task: ']) expect(handoff).toContain(text);
    expect(handoff).not.toContain('tracker');

    await site.say(`/converge ${epic} ${step}`);
    expect(site.repo.runs).toMatchObject([{ inputs: { epic, story: site.story.slug } }]);
  });

  test('on a pull request from any branch, the story may be left out', async () => {
    const site = await onGitHub(layout);
    const thread = site.openRun({ head: 'some-branch' });
    expect(await site.say('/epic gate', { thread })).toMatch(new RegExp(`${epic} ${step}.*approved`, 's'));
  });
});

test('an epic with one story needs only its name, and one with several lists its steps', async () => {
  const site = await onGitHub('backlog');
  expect(await site.say('/converge TASK-1')).toMatch(/STORY_NOT_NAMED.*TASK-1\.1, TASK-1\.2, TASK-1\.3/s);

  await site.say('/converge backlog');
  expect(site.repo.runs).toMatchObject([{ inputs: { epic: 'backlog', story: 'task-2' } }]);
});

test('/epic sync merges adjacent keys of the sprint file', async () => {
  const site = await onGitHub('bmad');
  const { tree } = SCENES.bmad;
  const ours = [BMAD_SPRINT, 'ready-for-dev', 'review'];
  const theirs = [BMAD_SPRINT, 'list: backlog', 'list: in-progress'];
  const thread = site.openRun({ edits: [ours] });
  site.repo.commit('main', edited(tree, theirs));

  expect(await site.say('/epic sync', { thread })).toContain(`Merged line by line: \`${BMAD_SPRINT}\``);
  expect(site.repo.read(BMAD_SPRINT, site.branch)).toBe(edited(tree, ours, theirs)[BMAD_SPRINT]);
});

test('a task that was moved since the work was saved is not read twice', async () => {
  const site = await onGitHub('backlog');
  const { tree } = SCENES.backlog;
  const finished = Object.keys(tree).find((path) => path.includes('task-1.1'));
  site.repo.commit(`epicycle/wip/${site.branch}`, { 'src/begun.js': '' });
  site.repo.commit('main', { [finished]: null, [finished.replace('tasks/', 'completed/')]: tree[finished] });

  expect(await site.say('/epic handoff TASK-1 TASK-1.2')).toContain('1 of 3 stories');
});

test('a board of 1,000 tasks costs some twenty calls for its files', async () => {
  const more = Array.from({ length: 995 }, (_, index) => ({ id: `TASK-${index + 3}`, status: 'Done' }));
  const site = await onGitHub('backlog', { files: backlogRepository([...BACKLOG_TASKS, ...more]) });

  for (const command of ['/epic status', '/converge TASK-1 TASK-1.2']) {
    const start = site.fake.calls.length;
    expect(await site.say(command)).toContain('TASK-1');
    const reads = site.fake.calls.slice(start).filter(({ line }) => /blobs|graphql repository/.test(line));
    expect(reads).toHaveLength(20);
  }
});

test.each(['kiro', 'openspec'])('/epic sync merges adjacent boxes in %s', async (layout) => {
  const site = await onGitHub(layout);
  const { tree, tickOwn } = SCENES[layout];
  const [path] = tickOwn;
  const ours = [path, '- \\[ \\](?=.*\n *- \\[ \\])', '- [x]'];
  const theirs = [path, '- \\[ \\](?!.*\n *- \\[ \\])', '- [x]'];
  const thread = site.openRun({ edits: [ours] });
  site.repo.commit('main', edited(tree, theirs));

  expect(await site.say('/epic sync', { thread })).toContain('Merged line by line');
  expect(site.repo.read(path, site.branch)).toBe(tree[path].replaceAll('- [ ]', '- [x]'));
});
