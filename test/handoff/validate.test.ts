import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { workspace } from '../support/workspace.js';
import { home, PREVIOUS, summaryText, TOKEN } from './summaries.js';

async function problemsOf(input, args = [], tree = {}) {
  const { exitCode, stdout } = await workspace(tree).run(['handoff', 'validate', '--json', ...args], { input });
  const { valid, error } = JSON.parse(stdout);
  expect(exitCode).toBe(valid ? 0 : 1);
  return valid ? [] : error.problems.map(({ code, line }) => `${code} ${line}`);
}

test.each([
  ['the four sections alone', summaryText().replace(/^# .*\n/, '')],
  ['sections in another order', summaryText({ Entities: null }).concat('\n## Entities\n- **cart**: the basket')],
  ['a table', summaryText({ States: '| Entity | State |\n|---|---|\n| cart | green |' })],
  [
    'prose, a link and code',
    summaryText({ States: '[CI](https://ci.example)', Actions: '```sh\nmake\n```', Constraints: '`[0]`' }),
  ],
  ['a heading repeated inside a fence', summaryText({ Notes: '```md\n## Entities\n```' })],
  ['CRLF, a BOM and lower-case headings', `\uFEFF${summaryText().toLowerCase().replaceAll('\n', '  \r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${summaryText()}`, 'utf16le')],
])('valid: %s', async (_, input) => {
  expect(await problemsOf(input)).toEqual([]);
});

test.each([
  ['a missing section', { States: null }, ['MISSING_SECTION null']],
  ['a section only inside a fence', { States: null, Notes: '~~~\n## States\n- fine\n~~~' }, ['MISSING_SECTION null']],
  ['a section at another level', { States: null, Notes: '### States\n- fine' }, ['MISSING_SECTION 14']],
  ['a fence that hides the last section', { Actions: '```\nmake' }, ['MISSING_SECTION 10']],
  ['a repeated section', { ENTITIES: '- **cart**: the basket' }, ['REPEATED_SECTION 16']],
  ['sub-headings alone', { Entities: '### Files\n### Services' }, ['EMPTY_SECTION 3']],
  ['a comment alone', { Entities: '<!--\n- **cart**: later\n-->' }, ['EMPTY_SECTION 3']],
  [
    'placeholders',
    { Entities: '- **[name]**: [role] - [why]\n- **File**: <path>\n1. [step]\n- [ ]' },
    ['EMPTY_SECTION 3'],
  ],
  ['a table with no rows', { Entities: '| Name | Role |\n|---|---|' }, ['EMPTY_SECTION 3']],
  ['a credential, even in a comment', { Notes: `<!-- ${TOKEN} -->` }, ['CREDENTIAL 17']],
])('invalid: %s', async (_, sections, problems) => {
  expect(await problemsOf(summaryText(sections))).toEqual(problems);
});

test.each(['skills/epicycle-handoff/SKILL.md', 'prompts/handoff.md'])(
  'the form in %s is invalid until it is filled in',
  async (path) => {
    const [, form] = /```md\n(.*?)```/s.exec(readFileSync(`templates/${path}`, 'utf8'));
    expect((await problemsOf(form)).map((problem) => problem.split(' ')[0])).toEqual(Array(4).fill('EMPTY_SECTION'));
    expect(await problemsOf(form.replace(/[[\]]/g, ''))).toEqual([]);
  },
);

test("every problem is reported at once, with a credential's kind and not its value", async () => {
  const text = summaryText({ Entities: '[name]', States: `- uses ${TOKEN}`, Constraints: null });
  const { exitCode, stdout, stderr } = await home({ 'next.md': text }).handoff(['validate', 'next.md']);
  expect([exitCode, stdout]).toEqual([1, '']);
  expect(stderr).toMatchInlineSnapshot(`
    "BLOCKED: next.md has 3 problems
    - there is no \`## Constraints\` section (MISSING_SECTION)
    - line 3: \`## Entities\` says nothing: sub-headings, comments and [placeholders] do not count (EMPTY_SECTION)
    - line 7: there is a credential (GitHub token): say where it is kept instead (CREDENTIAL)
    Correct the summary, then run the command again.
    "
  `);
});

test.each([
  ['a missing file', ['absent.md'], undefined, 'UNREADABLE_INPUT'],
  ['Latin-1', [], Buffer.from('## Ação', 'latin1'), 'BAD_ENCODING'],
  ['more than 5 MiB', [], 'a'.repeat(6_000_000), 'FILE_TOO_LARGE'],
])('%s cannot be read', async (_, args, input, code) => {
  const { exitCode, stderr } = await home().handoff(['validate', ...args], input);
  expect([exitCode, stderr.split(':')[0]]).toEqual([65, code]);
});

describe('with --previous', () => {
  const previous = summaryText({
    Entities: '- **src/voucher.ts**: applies a voucher\n- **Cart**: the basket',
    Constraints: '- **Technical**: Amounts are whole cents\n- **Technical**: Totals must be < 500',
  });
  const kept = {
    Entities: '- `src/voucher.ts` - now checks expiry too\n- **cart:** as before',
    States: '- all new',
    Actions: '- all new',
    Constraints: '* **Scope:** totals must be < 500.\n* Amounts are\n  whole cents',
  };
  const check = (sections) =>
    problemsOf(summaryText({ ...kept, ...sections }), ['--previous', PREVIOUS], { [PREVIOUS]: previous });
  const withoutBoth = {
    Entities: '- **src/voucher.ts**: same',
    Constraints: '- **Technical**: Amounts are whole cents',
  };
  const retiring = (list) => ({ ...withoutBoth, 'Additional Notes': `### Retired\n${list}` });

  test('an entity may be described anew, a constraint laid out anew, and states and actions dropped', async () => {
    expect(await check({})).toEqual([]);
  });

  test('a dropped entity is a problem, and so is one of two constraints with the same label', async () => {
    expect(await check(withoutBoth)).toEqual(['DROPPED_ITEM 3', 'DROPPED_ITEM 12']);
  });

  test('a constraint with another sign is another constraint', async () => {
    expect(await check({ Constraints: kept.Constraints.replace('<', '>') })).toEqual(['DROPPED_ITEM 13']);
  });

  test.each([
    '- **Cart**: merged into Order\n- **Technical**: Totals must be < 500 — Reason: the bank lifted it',
    '- Cart (merged into Order)\n- "Totals must be < 500." - the bank lifted it',
    '- `Cart`\n  - Reason: merged\n- **Totals must be < 500**, because the bank lifted it',
    '| Item | Reason |\n|---|---|\n| Cart | merged |\n| Totals must be < 500 | lifted |',
  ])('both may be retired as %j', async (list) => {
    expect(await check(retiring(list))).toEqual([]);
  });

  test.each([
    '- **Cart**\n- **Technical**: Totals must be < 500.',
    '- **Cart**: the basket\n- Totals must be < 500 — Reason:',
    '- **Cart**: [reason]\n- Totals must be < 500 — Reason: <why>',
  ])('%j gives no reasons', async (list) => {
    expect(await check(retiring(list))).toEqual(['DROPPED_ITEM 17', 'DROPPED_ITEM 18']);
  });

  test('retiring something with a longer name, or outside Additional Notes, retires nothing', async () => {
    const elsewhere = { ...withoutBoth, Later: '### Retired\n- **Cart**: merged' };
    expect(await check(elsewhere)).toHaveLength(2);
    expect(await check(retiring('- **Cart page**: removed\n- Totals must be < 5000: lifted'))).toHaveLength(2);
  });

  test.each([
    ['notes.md', previous],
    ['summary-20260309-vouchers.md', previous],
    [PREVIOUS, summaryText({ Entities: null })],
  ])('%s is refused unless it is a valid summary with a saved name', async (name, text) => {
    const { exitCode, stdout } = await home({ [name]: text }).handoff(
      ['validate', '--json', '--previous', name],
      previous,
    );
    expect([exitCode, JSON.parse(stdout).error.reason]).toEqual([1, 'BAD_PREVIOUS']);
  });
});
