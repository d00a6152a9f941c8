import { expect, test } from 'vitest';
import docs from '../../docs/comment-commands.md?raw';
import { SUBCOMMANDS } from '../../src/automation/comments/parse-command.js';
import { withDefaults } from '../../src/base/config.js';
import { memoryFiles } from '../../src/base/files.js';
import { memorySettings } from '../../src/memory/settings.js';
import { planSummary } from '../../src/memory/summarize.js';
import { storyText } from '../support/tracker-fixtures.js';
import { shop } from './shop.js';
import { MASTER, WIP, withStatus } from './shop-files.js';

const EPIC = {
  'ai/epics/epic-0007/epic-0007.md':
    '# EPIC-0007: Vouchers\n\n**Status**: Done\n\n## Why\n\nShoppers ask for vouchers.\n\n## Decisions\n\n- Store amounts in cents, as @everyone agreed, because floats drift.\n',
};

test('status shows the board and its graph, with comment commands as next actions', async () => {
  const { say } = await shop({ rows: [{ deliverable: 'For @everyone' }, { depends: '01' }] });
  const reply = await say('/epic status shop');
  for (const part of ['`/converge shop 01`', 'DEPENDENCY_NOT_DONE', '```mermaid', 's1 --> s2'])
    expect(reply).toContain(part);
  expect(reply).not.toContain('@everyone');
});

test('a handoff is drafted from the saved work', async () => {
  const { repo, say } = await shop();
  repo.commit(WIP, {
    [MASTER]: withStatus(repo.read(MASTER), '01', 'IN PROGRESS'),
    [MASTER.replace('MASTER', 'story-01')]: storyText({
      'Progress Log': '- 2026-03-02T10:00:00Z Wrote the voucher test.',
    }),
  });
  expect(await say('/epic handoff shop 01')).toMatch(/`{3,}markdown\n# Context Summary.*Wrote the voucher test/s);
});

test('a summary is previewed, not committed', async () => {
  const { repo, say } = await shop({ files: EPIC });
  const tip = repo.tip();
  const reply = await say('/epic summarize 7');
  expect([reply.includes('Store amounts in cents'), reply.includes('@everyone'), repo.tip()]).toEqual([
    true,
    false,
    tip,
  ]);
  expect(await say('/epic summarize 8')).toContain('EPIC_NOT_FOUND');
});

test('recall links the line that matches, and says when none does', async () => {
  const { edits } = await planSummary(memoryFiles(EPIC), memorySettings(withDefaults()), '7');
  const { repo, say } = await shop({ files: Object.fromEntries(edits.map(({ path, bytes }) => [path, bytes])) });
  const [, path, line] = /blob\/\w+\/(\S+)\?plain=1#L(\d+)/.exec(await say('/epic recall floats'));
  expect(repo.read(path).split('\n')[line - 1]).toContain('floats drift');
  expect(await say('/epic recall zeppelin')).toBe('Nothing in memory matches `zeppelin`.');
});

test('a board too large to read through the API says what to do instead', async () => {
  const { say } = await shop({ rows: Array.from({ length: 501 }, () => ({})) });
  expect(await say('/epic status')).toMatch(/TOO_MANY_FILES.*epicycle status/s);
});

test('a fix names a key of the config, where a terminal would take a flag', async () => {
  const { say } = await shop();
  expect(await say('/epic recall vouchers')).toContain('or set `out-dir` in the config.');
});

test('a mistyped command gets the help, with what was wrong', async () => {
  const { say } = await shop();
  expect(await say('/epic stauts')).toMatch(/Did you mean \/epic status\?.*\| `\/converge/s);
});

test('one comment gets one reply, from however many processes', async () => {
  const { repo, handle, posted } = await shop();
  const comment = repo.comment(1, '/epic gate shop 01');
  await Promise.all([handle(comment), handle(comment), handle(comment)]);
  expect(posted()).toEqual([expect.stringContaining('eligible: claim')]);
});

test('the manual has every command, as the help shows it', () => {
  for (const [name, [, usage]] of Object.entries(SUBCOMMANDS))
    expect(docs).toContain(`\`${`/epic ${name} ${usage}`.trimEnd()}\``);
});
