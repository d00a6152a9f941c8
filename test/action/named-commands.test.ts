import { describe, expect, test } from 'vitest';
import { epic, epicPath, INDEX, MASTER, openEpic, shop, summaryPath } from '../events/scenes.js';
import { runAction } from '../support/run-action.js';
import { storyText, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import { workspace } from '../support/workspace.js';

/** A checkout, and the Action on it with no token and no GitHub. */
function checkout(tree) {
  const space = workspace(tree);
  return { ...space, act: (inputs) => runAction(space.root, { inputs }) };
}

describe('summarize', () => {
  test('writes the bytes that the CLI writes, with its outputs and a job summary', async () => {
    const [space, twin] = [checkout(epic(1)), workspace(epic(1))];
    const inputs = { command: 'summarize', 'epic-id': 'epic-0001', date: '2026-05-04', 'out-dir': '', 'dry-run': ' ' };
    const { exitCode, outputs, summary } = await space.act(inputs);
    await twin.run(['summarize', '1', '--date', '2026-05-04']);
    expect([exitCode, space.snapshot()]).toEqual([0, twin.snapshot()]);
    expect(outputs).toMatchObject({ result: 'OK', 'exit-code': '0', changed: 'true', 'summary-path': summaryPath(1) });
    expect(summary).toContain('Wrap each gift by hand.');
    expect((await space.act(inputs)).outputs.changed).toBe('false');
  });

  test('takes an input before the config, and in a dry run writes nothing', async () => {
    const space = checkout({ ...epic(1), '.github/epicycle.yml': 'out-dir: notes\n' });
    const inputs = { command: 'summarize', 'epic-id': 1, 'dry-run': true };
    const before = space.snapshot();
    expect((await space.act(inputs)).outputs['summary-path']).toBe('notes/epic-0001-summary.md');
    expect((await space.act({ ...inputs, 'out-dir': './kept/' })).outputs['summary-path']).toBe(
      'kept/epic-0001-summary.md',
    );
    expect(space.snapshot()).toEqual(before);
  });

  test("fails with the CLI's code, an annotation and a job summary, unless the fallback is allowed", async () => {
    const space = checkout(epic(1, { decision: null }));
    const failed = await space.act({ command: 'summarize', 'epic-id': 1 });
    expect(failed).toMatchObject({
      exitCode: 4,
      outputs: { result: 'EXTRACTION_FAILED', 'exit-code': '4', changed: 'false' },
      commands: [{ name: 'error', title: 'EXTRACTION_FAILED', file: epicPath(1), line: '9' }],
      summary: expect.stringContaining('records no decision'),
    });
    expect((await space.act({ command: 'summarize', 'epic-id': 1, 'allow-legacy-fallback': 'TRUE' })).exitCode).toBe(0);
  });
});

test('retro-seed writes the range that it is given, and audit then names what is left', async () => {
  const space = checkout({ ...epic(1), ...epic(2, { decision: null }), ...openEpic(3), ...epic(4) });
  const { outputs, summary } = await space.act({ command: 'retro-seed', to: 3 });
  expect(outputs['summary-path']).toBe(`${summaryPath(1)}\n${summaryPath(2)}`);
  expect(summary).toContain('| EPIC-0003 | skipped | not complete |');
  expect(await space.act({ command: 'audit' })).toMatchObject({
    exitCode: 1,
    outputs: { result: 'AUDIT_FAILED' },
    commands: [{ name: 'error', title: 'SUMMARY_MISSING', message: expect.stringContaining('EPIC-0004') }],
  });
  await space.act({ command: 'retro-seed', from: 3, all: true });
  expect(space.read(INDEX).match(/EPIC-\d+/g)).toHaveLength(4);
  expect(await space.act({ command: 'audit' })).toMatchObject({ exitCode: 0, commands: [] });
});

describe('gate and status', () => {
  const tree = shop([{ story: storyText({}, { header: 'Status: `done`' }) }, { depends: '01' }, { story: null }]);

  test('an eligible story gives its pass and next action, and drift is a warning', async () => {
    expect(await checkout(tree).act({ command: 'gate', epic: 'shop', story: 1 })).toMatchObject({
      exitCode: 0,
      outputs: { result: 'eligible', eligible: 'true', pass: 'claim', 'next-action': 'epicycle converge shop 01' },
      commands: [{ name: 'warning', file: `${TRACKERS_DIR}/shop/story-01.md`, line: '3' }],
      summary: expect.stringContaining('eligible: claim'),
    });
  });

  test('a rejection fails the step only with fail-on-reject, and a story that is not there always', async () => {
    const { act } = checkout(tree);
    const inputs = { command: 'gate', epic: 'shop', story: '02' };
    const outputs = { result: 'rejected', 'exit-code': '1', eligible: 'false', pass: '' };
    expect(await act(inputs)).toMatchObject({ exitCode: 0, outputs, commands: [{ name: 'notice', file: MASTER }] });
    expect(await act({ ...inputs, 'fail-on-reject': true })).toMatchObject({
      exitCode: 1,
      outputs,
      commands: [{ name: 'error', title: 'DEPENDENCY_NOT_DONE', file: MASTER, line: '8' }],
    });
    expect(await act({ ...inputs, story: '09' })).toMatchObject({
      exitCode: 2,
      outputs: { result: 'STORY_NOT_FOUND' },
    });
  });

  test("status gives the CLI's ready stories as a matrix, whatever is wrong with another", async () => {
    const space = checkout(tree);
    const { exitCode, outputs, summary } = await space.act({ command: 'status' });
    expect(JSON.parse(outputs.ready)).toEqual(JSON.parse((await space.run(['status', '--ready', '--json'])).stdout));
    expect([exitCode, JSON.parse(outputs.ready).length]).toEqual([0, 1]);
    expect(summary).toContain('```mermaid');
  });

  test('a matrix stops at the 256 jobs that GitHub allows, with a warning', async () => {
    const { outputs, commands } = await checkout(shop(Array(260).fill({}))).act({ command: 'status' });
    expect(JSON.parse(outputs.ready)).toHaveLength(256);
    expect(commands).toMatchObject([{ name: 'warning', message: expect.stringContaining('256 of 260') }]);
  });

  test("a tracker's text cannot drive the log or forge an output", async () => {
    const step = '::error::a ##[group]b';
    const space = checkout(shop([{ step, spec: 'story.md' }]));
    const { commands, outputs, log } = await space.act({ command: 'gate', epic: 'shop', story: step });
    expect([commands, outputs.eligible]).toEqual([[], 'true']);
    expect(log).toContain('## [group]b');
    expect((await space.act({ command: 'gate', epic: 'shop', story: 'x\n::add-mask::y' })).commands).toMatchObject([
      { name: 'error' },
    ]);
  });
});

test.each([
  [{ command: 'sumarize' }, 64, 'Did you mean `summarize`?'],
  [{ command: 'constructor' }, 64, 'The commands are auto'],
  [{ command: 'summarize' }, 64, 'needs the input `epic-id`'],
  [{ command: 'audit', 'dry-run': 'yes' }, 64, 'It must be true or false.'],
  [{ command: 'audit', 'max-cycles': '51' }, 64, 'from 1 to 50'],
  [{ command: 'audit', root: 'nowhere' }, 64, 'which is not a folder'],
  [{ command: 'summarize', 'epic-id': 1, 'out-dir': '../outside' }, 65, 'leaves the repository'],
  [{}, 64, 'the input `token` is empty'],
])('the inputs %j fail with a fix, and change nothing', async (inputs, exitCode, text) => {
  const space = checkout(epic(1));
  const message = expect.stringContaining(text);
  expect(await space.act(inputs)).toMatchObject({ exitCode, commands: [{ name: 'error', message }], summary: message });
  expect(Object.keys(space.snapshot())).toEqual([epicPath(1)]);
});

test('a job that has no checkout can name a project in a subfolder', async () => {
  const event = { name: 'issue_comment', payload: {} };
  const { outputs } = await runAction(workspace().root, { event, inputs: { command: 'comment', root: 'apps/shop' } });
  expect(outputs.result).toBe('ignored');
});
