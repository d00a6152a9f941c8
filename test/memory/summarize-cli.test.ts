import { statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { workspace } from '../support/workspace.js';
import { DECISION, EPIC, entryText, epicText, INDEX, indexText, readSummary, SUMMARY } from './fixtures.js';

const REFINED = '# Mine\n\n<!-- manually-refined -->\n';
const OLD_VERSION = '---\nsummary-version: "0.9"\n---\n';
const LONG = epicText(`## Decisions\n${Array.from({ length: 180 }, (_, n) => `- Choice ${n}.\n`).join('')}`);
const BAD_SUCCESSOR = indexText(entryText('0007', '    superseded-by: soon\n'));

test.each([
  [
    1,
    /^EPIC_NOT_FOUND: .*ai\/epics\/.*\n.*--epics-dir docs\/plans/,
    { 'docs/plans/epic-0007/epic-0007.md': epicText(), [SUMMARY]: REFINED },
  ],
  [1, /^EPIC_NOT_FOUND: .*has no epic-0007.md/, { 'ai/epics/epic-0007/notes.md': '', [SUMMARY]: REFINED }],
  [7, /^MANUAL_REFINEMENT_PRESENT: .*summary.md:6/, { [EPIC]: epicText(''), [SUMMARY]: OLD_VERSION + REFINED }],
  [
    6,
    /^TEMPLATE_VERSION_MISMATCH: .*0\.9.*\n.*retro-seed --regenerate/,
    { [EPIC]: epicText(''), [SUMMARY]: OLD_VERSION },
  ],
  [
    6,
    /entry of EPIC-0002 has 0\.9.*_index.yaml:3/,
    {
      [EPIC]: epicText(),
      'ai/epics/epic-0002/epic-0002.md': '',
      [INDEX]: indexText(entryText('0002').replace('1.0', '0.9')),
    },
  ],
  [
    4,
    /^EXTRACTION_FAILED: .*epic-0007.md:6\n.*## Decision Rationale/s,
    { [EPIC]: epicText('## Decisions\nTODO'), [INDEX]: BAD_SUCCESSOR },
  ],
  [3, /^MEMORY_SUMMARY_TOO_LONG: .*"Decisions taken \(with why\)"/, { [EPIC]: LONG, [INDEX]: BAD_SUCCESSOR }],
  [2, /^SCHEMA_VIOLATION: .*`superseded-by`/, { [EPIC]: epicText(), [INDEX]: BAD_SUCCESSOR }],
  [
    2,
    /^SCHEMA_VIOLATION: .*owner/,
    { [EPIC]: epicText(), '.github/epicycle.yml': 'memory: {schema: s.json}', 's.json': '{"required":["owner"]}' },
  ],
  [65, /^BAD_INDEX: .*_index.yaml:2/, { [EPIC]: epicText(), [INDEX]: 'entries:\n  - a: b: c\n' }],
  [65, /^BAD_ENCODING: .*epic-0007.md:3/, { [EPIC]: Buffer.from('# A\n\nDecisão', 'latin1') }],
  [65, /^FILE_TOO_LARGE/, { [EPIC]: 'a'.repeat(5 * 1024 * 1024 + 1) }],
  [65, /^NESTING_TOO_DEEP: .*epic-0007.md:1/, { [EPIC]: '>'.repeat(10_000) }],
  [74, /^IO_ERROR/, { [EPIC]: epicText(), 'ai/memory': 'a file' }],
  [
    78,
    /^BAD_CONFIG: .*did you mean `out-dir`.*epicycle.yml:1/,
    { [EPIC]: epicText(), '.github/epicycle.yml': 'outdir: x' },
  ],
])('exit %i with %s changes no file', async (exitCode, message, tree) => {
  const space = workspace(tree);
  const before = space.snapshot();
  expect(await space.run(['summarize', '--epic-id', 'EPIC-0007'])).toMatchObject({
    exitCode,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(space.snapshot()).toEqual(before);
});

test.each([[[]], [['seven']], [['7', '--epic-id', '8']], [['7', '--date', '2026-02-30']], [['7', '--dry']]])(
  '%j is bad usage',
  async (args) => {
    const { exitCode, stdout } = await workspace({ [EPIC]: epicText() }).run(['summarize', '--json', ...args]);
    expect([exitCode, JSON.parse(stdout).error.code]).toEqual([64, 'BAD_USAGE']);
  },
);

test('a dry run prints what a run writes, and a rerun writes nothing', async () => {
  const space = workspace({ [EPIC]: epicText() });
  const dry = await space.run(['summarize', '7', '--dry-run']);
  expect(Object.keys(space.snapshot())).toEqual([EPIC]);
  expect(await space.run(['summarize', '0007'])).toMatchObject({ exitCode: 0, stdout: `OK: created ${SUMMARY}\n` });
  expect(space.read(SUMMARY)).toBe(dry.stdout);

  const inodes = () => [SUMMARY, INDEX].map((path) => statSync(space.path(path)).ino);
  const before = inodes();
  const again = await space.run(['summarize', 'epic-0007', '--json', '--date', '2030-01-01']);
  expect(JSON.parse(again.stdout)).toMatchObject({ status: 'unchanged', changed: false, summaryPath: SUMMARY });
  expect(inodes()).toEqual(before);
});

test('`created` is set once, and `last-updated` follows changes but never moves back', async () => {
  const space = workspace();
  const datesAfter = async (choice, args, env = {}) => {
    space.write({ [EPIC]: epicText(`${DECISION}\n${choice}`, '') });
    await space.run(['summarize', '7', ...args], { env });
    const { frontMatter } = readSummary(space.read(SUMMARY));
    expect(space.read(INDEX)).toContain(`last-updated: ${JSON.stringify(frontMatter['last-updated'])}`);
    return [frontMatter.created, frontMatter['last-updated']];
  };
  expect(await datesAfter('A.', [])).toEqual([null, null]);
  expect(await datesAfter('B.', [], { SOURCE_DATE_EPOCH: '1767225600' })).toEqual(['2026-01-01', '2026-01-01']);
  expect(await datesAfter('C.', ['--date', '2026-03-01'], { SOURCE_DATE_EPOCH: '1' })).toEqual([
    '2026-01-01',
    '2026-03-01',
  ]);
  expect(await datesAfter('D.', ['--date', '2026-02-01'])).toEqual(['2026-01-01', '2026-03-01']);
});

test("the summary mirrors its entry's flags, and an entry that cannot be regenerated does not block it", async () => {
  const flags = '    archived: true\n    superseded-by: EPIC-0009\n';
  const space = workspace({
    [EPIC]: epicText(),
    [INDEX]: indexText(entryText('0002').replace('1.0', '0.9'), entryText('0007', flags)),
  });
  await space.run(['summarize', '7']);
  expect(readSummary(space.read(SUMMARY)).frontMatter).toMatchObject({
    indexable: true,
    archived: true,
    'superseded-by': 'EPIC-0009',
  });
});

describe('folders outside the root', () => {
  test('may be named in a flag, and links still resolve', async () => {
    const space = workspace({ [`repo/${EPIC}`]: epicText() });
    await space.run(['summarize', '7', '--root', 'repo', '--out-dir', space.path('out')]);
    expect(space.read('out/epic-0007-summary.md')).toContain(`(../repo/${EPIC})`);
  });

  test('may not be reached through a link', async () => {
    const space = workspace({ [`repo/${EPIC}`]: epicText(), 'elsewhere/keep': '' });
    symlinkSync(space.path('elsewhere'), space.path('repo/ai/memory'));
    expect(await space.run(['summarize', '7', '--root', 'repo'])).toMatchObject({
      exitCode: 65,
      stderr: expect.stringContaining('PATH_OUTSIDE_ROOT'),
    });
  });
});
