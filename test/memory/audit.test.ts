import { join } from 'node:path';
import { expect, test } from 'vitest';
import { memoryFiles } from '../../src/base/files.js';
import { audit } from '../../src/memory/audit/audit.js';
import { planSummary } from '../../src/memory/summarize.js';
import { PROJECT } from '../support/built.js';
import { runCli, workspace } from '../support/workspace.js';
import { DECISION, EPIC, entryText, epicText, INDEX, SUMMARY, settingsOf } from './fixtures.js';

const { edits } = await planSummary(memoryFiles({ [EPIC]: epicText() }), settingsOf(), '7');
const [summary, index] = edits.map(({ bytes }) => Buffer.from(bytes).toString());
const refined = `${summary}<!-- manually-refined: yes -->\n`;

test.each([
  ['nothing', {}, []],
  ['a checkout with CRLF', { [SUMMARY]: summary.replaceAll('\n', '\r\n') }, []],
  ['an open epic with no summary', { 'ai/epics/epic-0008/epic-0008.md': 'Status: Draft' }, []],
  ['a complete epic with no summary', { 'ai/epics/epic-0008/epic-0008.md': 'Status: Done' }, ['SUMMARY_MISSING']],
  ['an exempt epic with no summary', { 'ai/epics/epic-0009/epic-0009.md': 'Status: Done' }, []],
  ['a changed epic', { [EPIC]: epicText(`${DECISION}\nMore.`) }, ['SUMMARY_STALE']],
  ['a changed epic whose summary is refined', { [EPIC]: epicText(`${DECISION}\nMore.`), [SUMMARY]: refined }, []],
  ['a summary with no entry', { [INDEX]: '' }, ['SUMMARY_WITHOUT_ENTRY']],
  ['an entry with no summary', { [INDEX]: index + entryText('0008') }, ['ENTRY_WITHOUT_SUMMARY']],
  ['two entries for one epic', { [INDEX]: index + entryText('0007') }, ['ENTRY_REPEATED']],
  ['a missing key', { [SUMMARY]: refined.replace('tags: []\n', '') }, ['INVALID_FRONT_MATTER']],
  ['broken YAML', { [SUMMARY]: refined.replace('tags: []', 'tags: [') }, ['BAD_FRONT_MATTER']],
  ['a missing section', { [SUMMARY]: refined.replace('## Links', 'Links') }, ['SECTION_MISSING']],
  [
    '201 lines',
    { [SUMMARY]: refined + 'more\n'.repeat(202 - refined.split('\n').length) },
    ['MEMORY_SUMMARY_TOO_LONG'],
  ],
  ['200 lines', { [SUMMARY]: refined + 'more\n'.repeat(201 - refined.split('\n').length) }, []],
  [
    'a successor that does not exist',
    { [SUMMARY]: refined, [INDEX]: index.replace('by: null', 'by: EPIC-0042') },
    ['SUPERSEDED_BY_UNKNOWN'],
  ],
])('the findings for %s', async (_, changes, codes) => {
  const files = memoryFiles({ [EPIC]: epicText(), [SUMMARY]: summary, [INDEX]: index, ...changes });
  expect((await audit(files, settingsOf({ memory: { exempt: [9] } }))).map(({ code }) => code)).toEqual(codes);
});

test('the command prints a line for each finding and exits 1', async () => {
  const run = await workspace({ [EPIC]: epicText(), [INDEX]: index }).run(['audit']);
  expect(run.exitCode).toBe(1);
  expect(run.stdout).toMatch(
    /^ENTRY_WITHOUT_SUMMARY: EPIC-0007: .*_index.yaml:3\. .*\nSUMMARY_MISSING: EPIC-0007: .*retro-seed.*\n$/,
  );
});

test("the example repository's memory is current", async () => {
  expect(await runCli(join(PROJECT, 'examples/bookshop'), ['audit'])).toMatchObject({
    exitCode: 0,
    stdout: 'OK: ai/memory is complete and current\n',
  });
});
