import { describe, expect, it } from 'vitest';
import { memoryFiles } from '../../src/base/files.js';
import { readBmad, usesBmadV4 } from '../../src/layouts/bmad/bmad.js';
import { BMAD_EPICS, BMAD_SPRINT, BMAD_STORIES, bmadRepository, bmadStory, sprintFile } from './fixtures-fields.js';
import { type Contents, readAll } from './read-fields.js';

const read = (contents: Contents) => readAll(readBmad, contents);
const withSprint = (text: string) => read({ [BMAD_SPRINT]: text });
const STORY = `${BMAD_STORIES}/1-2-remove-an-item.md`;
const ONE_STORY = sprintFile({ '1-1-log-in': 'review' });

describe('finding the sprint file', () => {
  it.each([
    ['no config', {}, BMAD_STORIES],
    ['an early install', {}, 'docs/sprint-artifacts'],
    ['config.yaml', { '_bmad/bmm/config.yaml': "implementation_artifacts: '{project-root}/work' # ours" }, 'work'],
    ['config.toml', { '_bmad/config.toml': '[modules.bmm]\nimplementation_artifacts = "{project-root}/a/b"' }, 'a/b'],
    [
      'an early config',
      { '.bmad/bmm/config.yaml': 'output_folder: out\nsprint_artifacts: "{output_folder}/s"' },
      'out/s',
    ],
    ["another machine's path", { '_bmad/bmm/config.yaml': 'implementation_artifacts: /home/dev/out' }, BMAD_STORIES],
    ['a path that climbs out', { '_bmad/bmm/config.yaml': 'implementation_artifacts: ../out' }, BMAD_STORIES],
  ])('works with %s', async (_, config, folder) => {
    const { statuses } = await read({ ...config, [`${folder}/sprint-status.yaml`]: ONE_STORY });
    expect(statuses).toEqual({ '1.1': 'IN REVIEW' });
  });

  it("finds nothing in another tool's file of the same name", async () => {
    expect((await withSprint('stories:\n  - id: 1-1\n    status: done\n')).epics).toEqual([]);
  });

  it('reads the configured one of several, and names the other', async () => {
    const stale = 'docs/sprint-artifacts/sprint-status.yaml';
    const { statuses, problems } = await read({ ...bmadRepository(), [stale]: ONE_STORY });

    expect(statuses['1.1']).toBe('DONE');
    expect(problems).toMatchObject([{ severity: 'drift', code: 'SECOND_SPRINT_FILE', file: stale }]);
  });

  it('reads a second one that has epics of its own, and edits that file', async () => {
    const second = `${BMAD_STORIES}/sprint-status-2.yaml`;
    const tree = { ...bmadRepository(), [second]: sprintFile({ '3-1-gift-cards': 'backlog' }) };
    const { steps, problems, story } = await read(tree);

    expect(steps).toEqual({ 'epic-1': ['1.1', '1.2', '1.3'], 'epic-2': ['2.1'], 'epic-3': ['3.1'] });
    expect(problems).toEqual([]);
    expect(story('3.1').field.edits('DONE')).toMatchObject([{ path: second }]);
  });

  it.each([
    ['repeats one epic', sprintFile({ '2-1-old': 'done', '3-1-old': 'done' }), 'also has epic 2'],
    ['is empty', '', 'lists no story'],
  ])('names a second one that %s, and reads none of it', async (_, text, why) => {
    const { steps, problems } = await read({ ...bmadRepository(), 'docs/sprint-status.yaml': text });

    expect(Object.keys(steps)).toEqual(['epic-1', 'epic-2']);
    expect(problems).toMatchObject([{ code: 'SECOND_SPRINT_FILE', message: expect.stringContaining(why) }]);
  });

  it.each([
    ['MERGE_CONFLICT', `${ONE_STORY}<<<<<<< ours\n  1-2-a: done\n=======\n  1-2-a: review\n>>>>>>> theirs\n`],
    ['NO_STORIES', 'development_status: { 1-1-a: done }\n'],
    ['NO_STORIES', '\n'],
    ['BAD_ENCODING', Buffer.from([0x64, 0xff, 0x0a])],
  ])('fails with %s, and does not fall back on a stale copy', async (code, text) => {
    const reading = read({ [BMAD_SPRINT]: text, 'docs/sprint-status.yaml': ONE_STORY });
    await expect(reading).rejects.toMatchObject({ code, file: BMAD_SPRINT });
  });

  it('recognises BMAD v4', async () => {
    expect(await usesBmadV4(memoryFiles({ '.bmad-core/core-config.yaml': '' }))).toBe(true);
    expect(await usesBmadV4(memoryFiles({ 'docs/stories/1.2.story.md': '' }))).toBe(true);
    expect(await usesBmadV4(memoryFiles({ 'docs/stories/about-us.md': '' }))).toBe(false);
  });
});

describe('the sprint file', () => {
  it('gives each epic its stories, each waiting for the one before', async () => {
    const { epics, steps, story, problems } = await read(bmadRepository());

    expect(steps).toEqual({ 'epic-1': ['1.1', '1.2', '1.3'], 'epic-2': ['2.1'] });
    expect(epics.map(({ title }) => title)).toEqual(['Wishlist', 'Checkout']);
    expect(story('1.2')).toMatchObject({ title: 'Remove an item', slug: 'story-1-2', tasks: { done: 0, total: 2 } });
    expect(story('1.3').depends).toMatchObject([{ step: '1.2' }]);
    expect(story('2.1').depends).toEqual([]);
    expect(problems).toEqual([]);
  });

  it('shows the keys that BMAD skips', async () => {
    const keys = ['1a-1-split', 'se1-1-audit', '1-8.1-patch', '2-6a-half', '02-07-padded', '3-1-2fa', '4-1-登录'];
    const { steps } = await withSprint(sprintFile(Object.fromEntries(keys.map((key) => [key, 'done']))));

    expect(steps).toEqual({
      'epic-1a': ['1a.1'],
      'epic-se1': ['se1.1'],
      'epic-1': ['1.8.1'],
      'epic-2': ['2.6a', '2.7'],
      'epic-3': ['3.1'],
      'epic-4': ['4.1'],
    });
  });

  it.each([
    ['drafted', 'TODO'],
    ['contexted', 'IN PROGRESS'],
    ['In_Progress', 'IN PROGRESS'],
    ['"ready-for-review" # since Monday', 'IN REVIEW'],
    ['done (merged)', 'DONE'],
    ['blocked', 'BLOCKED'],
    ['not done', undefined],
    ['done → review', undefined],
    ['cancelled', undefined],
  ])('reads %s as %s', async (word, status) => {
    const { statuses, problems } = await withSprint(sprintFile({ '1-1-a': word }));

    expect(statuses['1.1']).toBe(status);
    expect(problems.map(({ code }) => code)).toEqual(status ? [] : ['UNKNOWN_STATUS']);
  });

  it('is read although it is not YAML', async () => {
    const { statuses, problems } = await withSprint(
      [
        'project: Shop: the second try',
        'development_status:',
        '  1-1-a: done',
        '\t1-2-b:review',
        '1-3-c: in-progress',
        '  # 1-4-gone: done',
        '  1-5-e:',
        '    notes: done',
        '    status: backlog',
        '  hotfix: done',
        'action_items:',
        '  1-9-no-story: open',
      ].join('\n'),
    );

    expect(statuses).toEqual({ '1.1': 'DONE', '1.2': 'IN REVIEW', '1.3': 'IN PROGRESS', '1.5': 'TODO' });
    expect(problems).toMatchObject([{ code: 'NOT_A_STORY', line: 10 }]);
  });

  it('takes neither value of a key that is repeated with another', async () => {
    const { statuses, problems } = await withSprint(`${ONE_STORY}  1-1-log-in: done\n`);

    expect(statuses).toEqual({ '1.1': undefined });
    expect(problems).toMatchObject([{ code: 'DUPLICATE_STEP' }]);
  });

  it('reads a key that is repeated with the same value, and reports it', async () => {
    const { statuses, problems } = await withSprint(`${ONE_STORY}  1-1-log-in: review\n`);

    expect(statuses).toEqual({ '1.1': 'IN REVIEW' });
    expect(problems).toMatchObject([{ code: 'DUPLICATE_STEP', severity: 'drift', line: 6 }]);
  });

  it('keeps two keys with the same numbers apart, each with its own file', async () => {
    const { steps, story } = await read({
      ...bmadRepository({ '1-2-undo': 'backlog' }),
      [`${BMAD_STORIES}/1-2-undo.md`]: bmadStory({ title: 'Undo' }),
    });

    expect(steps['epic-1']).toEqual(['1.1', '1.2', '1.3', '1.2-undo']);
    expect([story('1.2').title, story('1.2-undo').title]).toEqual(['Remove an item', 'Undo']);
  });

  it("wins over a story's own Status line", async () => {
    const { statuses } = await read({ ...bmadRepository(), [STORY]: bmadStory({ status: 'done', mark: 'x' }) });
    expect(statuses['1.2']).toBe('TODO');
  });
});

describe("a story's text", () => {
  const { [STORY]: _, ...withoutFile } = bmadRepository();
  const SPEC = `---
title: 'Remove one'
status: 'done'
---

## Intent

Lists grow too long.

## Tasks & Acceptance

**Execution:**
- [x] \`list.js\` -- add remove

**Acceptance Criteria:**
- Given an item, when I remove it, then it is gone

## Implementation Notes
`;

  it.each([
    `${BMAD_STORIES}/1-2-an-older-title.md`,
    `${BMAD_STORIES}/spec-1-2-remove.md`,
    `${BMAD_STORIES}/stories/1-2-remove.md`,
    'docs/stories/story-1.2.md',
    '_bmad-output/specs/spec-wishlist/stories/1-2-remove.md',
  ])('is found by its numbers in %s', async (path) => {
    const list = { '_bmad-output/specs/spec-wishlist/stories.yaml': '- id: "1-2"\n  title: Remove\n' };
    const story = (await read({ ...withoutFile, ...list, [path]: SPEC })).story('1.2');
    const { parts, acceptance } = await story.contract();

    expect(story).toMatchObject({ title: 'Remove one', status: 'TODO', tasks: { done: 1, total: 1 } });
    expect(parts[0]).toMatchObject({ path, what: 'your tasks', line: 10 });
    expect(acceptance).toEqual(['Given an item, when I remove it, then it is gone']);
  });

  it.each([
    `${BMAD_STORIES}/1-2-remove-an-item.review.md`,
    `${BMAD_STORIES}/1-2-validation-report.md`,
    `${BMAD_STORIES}/1-20-other.md`,
    `${BMAD_STORIES}/1-2.1-other.md`,
    '_bmad-output/specs/spec-login/stories/1-2-factor-login.md',
  ])('is not taken from %s', async (path) => {
    const list = { '_bmad-output/specs/spec-login/stories.yaml': '- id: "1"\n' };
    const { parts } = await (await read({ ...withoutFile, ...list, [path]: SPEC })).story('1.2').contract();
    expect(parts.map((part) => part.path)).toEqual([BMAD_EPICS]);
  });

  it('is its section of the epics file when it has no file', async () => {
    const { story, contractText } = await read(bmadRepository());

    expect(story('1.3').unplanned).toBeUndefined();
    expect((await story('1.3').contract()).acceptance).toEqual([
      'Given a list with two items When I share it Then I get a link',
    ]);
    expect(await contractText('1.3')).not.toMatch(/remove|Checkout/);
  });

  it('is found in an epics file that is split, but not under a heading that is struck out', async () => {
    const shard = '## ~~Story 1.1: Old~~\n\nDropped.\n\n## História 1.1: Entrar\n\nNova.\n';
    const { story } = await read({ [BMAD_SPRINT]: ONE_STORY, 'docs/epics/epic-1-accounts.md': shard });
    expect(story('1.1').title).toBe('Entrar');
  });

  it('leaves the story unplanned only when there is none at all', async () => {
    const { story } = await read({
      ...bmadRepository({ '2-2-refund': 'ready-for-dev' }),
      [`${BMAD_STORIES}/2-2-refund.md`]: '# Story 2.2\n\nStatus: ready-for-dev\n',
    });

    expect(story('2.1').unplanned).toBeUndefined();
    expect(story('2.2').unplanned?.advice).toContain('create-story');
  });

  it.each([
    ['FILE_TOO_LARGE', 'x'.repeat(6 * 1024 * 1024)],
    ['BAD_ENCODING', Buffer.from([0x23, 0xe9, 0x0a])],
    ['MERGE_CONFLICT', `<<<<<<< ours\n${bmadStory()}`],
  ])('that fails with %s stops that story alone', async (code, text) => {
    const { story, statuses, problems } = await read({ ...bmadRepository(), [STORY]: text });

    expect(statuses).toEqual({ '1.1': 'DONE', '1.2': 'TODO', '1.3': 'TODO', '2.1': 'TODO' });
    expect(problems).toMatchObject([{ code, file: STORY }]);
    expect(story('1.2').unplanned).toBeDefined();
    await expect(story('1.2').contract()).rejects.toMatchObject({ code });
  });
});

describe('the contract', () => {
  const contractOf = async (text: string) => (await read({ ...bmadRepository(), [STORY]: text })).contractText('1.2');

  it("is the same after BMAD's agents have recorded their work", async () => {
    const worked = bmadStory({ status: 'review' })
      .replace('(AC: 2)\n', '(AC: 2)\n- [ ] [AI-Review][High] Check null\n\n### Review Findings\n\n- [ ] Slow\n')
      .replace('### File List\n', '### File List\n\n- list.js\n\n## Change Log\n\nBuilt.\n\n## Status\n\nreview\n');

    expect(await contractOf(worked)).toBe(await contractOf(bmadStory()));
  });

  it.each([
    ['a criterion', '2. An unknown item is refused.\n'],
    ['a task', '- [ ] Refuse unknown items (AC: 2)\n'],
    ['a note for the developer', 'Keep the list in memory.\n'],
  ])('changes when %s is dropped', async (_, line) => {
    expect(await contractOf(bmadStory().replace(line, ''))).not.toBe(await contractOf(bmadStory()));
  });

  it('keeps a criterion that is about a status', async () => {
    expect(await contractOf('# Story 1.2\n\n## Acceptance Criteria\n\n- Status: 404 when absent\n')).toContain('404');
  });
});

describe('a status edit', () => {
  it('changes one value and no other byte, forwards and back', async () => {
    const text = (word: string) => `\uFEFFdevelopment_status:\r\n  1-1-a:   '${word}'  # ours\r\n  1-2-b: backlog`;
    let contents: Contents = { [BMAD_SPRINT]: text('backlog') };

    for (const [status, word] of [
      ['IN REVIEW', 'review'],
      ['IN PROGRESS', 'in-progress'],
      ['IN PR', 'review'],
      ['DONE', 'done'],
      ['TODO', 'backlog'],
    ] as const) {
      contents = (await read(contents)).withStatus('1.1', status);
      expect(String(contents[BMAD_SPRINT])).toBe(text(word));
    }
  });

  it('is not made for a status that BMAD has no word for, or has already', async () => {
    const { field } = (await read(bmadRepository())).story('1.2');
    expect([field?.edits('BLOCKED'), field?.edits('TODO')]).toEqual([[], []]);
  });
});
