import { describe, expect, test } from 'vitest';
import { LEGACY_COLUMNS, masterText, planReviewEntry, reviewEntry, storyText } from '../support/tracker-fixtures.js';
import { approve, build, EPIC, log, MASTER, reject, STORY, scenario, shopTree } from './support/scenario.js';
import { playInMemory } from './support/simulation.js';

const OLD_APPROVAL = reviewEntry({ at: '2026-03-01T10:00:00Z' });
const OLD_REJECTION = reviewEntry({ at: '2026-03-02T10:00:00Z', decision: 'request_changes' });
const story = storyText({ 'Review Log': `${OLD_APPROVAL}\n${OLD_REJECTION}` });
const files = { 'agent_coordination/epics/core/MASTER.md': masterText([{}]), '.gitignore': 'dist\n' };
const onDisk = (status: string, moves: object[], inputs = {}) =>
  scenario(moves, { row: { status, story }, files }).converge({ 'max-cycles': 1, ...inputs });
const inMemory = (status: string, moves: object[]) =>
  playInMemory({ ...shopTree({ status, story }), ...files }, moves, { 'max-cycles': 1 });

describe('a review counts as not_reviewable when it', () => {
  test.each([
    ['only says so in chat', { say: 'Decision: approve\n\n## Research Events\n- None.' }],
    ['turns an old rejection into an approval', { replace: [[STORY, 'request_changes', 'approve']] }],
    ['redates an old approval', { replace: [[STORY, '2026-03-01', '2026-05-01']] }],
    ['moves an old approval to the end', { replace: [[STORY, `${OLD_APPROVAL}\n`, '']], ...log(OLD_APPROVAL) }],
    [
      'adds a remark to an old approval',
      { replace: [[STORY, 'Decision: approve', 'Decision: approve\n  - Note: still so']] },
    ],
    ['approves on a condition', log(reviewEntry({ decision: 'approve once the tests pass' }))],
    ['cites an earlier approval', log('- 2026-04-01 Review\n  - Previous review:\n    - Decision: approve')],
    ['approves inside a code fence', log(`\n\`\`\`\n${reviewEntry()}\n\`\`\``)],
    ['approves inside a comment', log(`<!--\n${reviewEntry()}\n-->`)],
    ['approves in another section', { append: { 'Progress Log': reviewEntry() } }],
  ])('%s', async (_, move) => {
    expect((await inMemory('🟣 IN REVIEW', [move, build()])).trace[0].outcome).toBe('not_reviewable, IN REVIEW');
  });
});

test('of two new entries that disagree, the adverse one counts', async () => {
  const both = log(
    `${reviewEntry({ at: '2026-04-01T10:00Z', decision: 'request_changes' })}\n${reviewEntry({ at: '2026-04-02T10:00Z' })}`,
  );
  expect((await inMemory('🟣 IN REVIEW', [both, build()])).trace[0].outcome).toBe('request_changes, IN REVIEW');
});

describe('a committed approval, which a person has taken out of the log,', () => {
  function withdrawn(moves: object[]) {
    const shop = scenario(moves, { row: { status: '🟣 IN REVIEW', story: storyText({ 'Review Log': OLD_APPROVAL }) } });
    shop.write({ [STORY]: storyText() });
    return shop;
  }

  test.each([
    ['git reset', [], 'git reset -q --hard'],
    ['git stash', [], 'git stash -q'],
    ['a reset to an earlier commit', ['commit -qam Withdraw', 'branch kept'], 'git reset -q --hard HEAD~1'],
    ['a copy from an earlier commit', ['commit -qam Withdraw'], `git checkout -q HEAD~1 -- ${STORY}`],
  ])('approves nothing when a reviewer brings it back with %s', async (_, commands, sh) => {
    const shop = withdrawn([reject({ sh }), {}]);
    for (const command of commands) shop.git(...command.split(' '));
    const { reason, notes } = await shop.converge();

    expect(reason).toBe('NO_PROGRESS');
    expect(notes.join()).toContain('brought back a committed approval and added no decision');
    expect((await shop.run(['done', 'shop', '01'])).exitCode).toBe(1);
  });

  test("takes nothing from the reviewer's own approval, even one that it commits", async () => {
    const shop = withdrawn([approve({ sh: 'git commit -qam Approve' })]);

    expect((await shop.converge()).reason).toBe('APPROVED');
  });
});

test('an approval that was never committed approves nothing when a reviewer pops it from a stash', async () => {
  const shop = scenario([{ sh: 'git stash pop -q' }, {}], { row: { status: '🟣 IN REVIEW' } });
  shop.write({ [STORY]: storyText({ 'Review Log': OLD_APPROVAL }) });
  shop.git('stash', '-q');

  expect((await shop.converge()).trace[0].outcome).toBe('not_reviewable, no change');
  expect(shop.read(STORY)).toContain(OLD_APPROVAL);
  expect((await shop.run(['done', 'shop', '01'])).exitCode).toBe(1);
});

describe('an approving review oversteps when it', () => {
  const edit = 'echo mended >> src/cart.js';
  test.each([
    ['edits source', { sh: edit }, '`src/cart.js`'],
    ['adds a file', { write: { 'test/new.js': '' } }, '`test/new.js`'],
    ['deletes a file', { sh: 'rm src/cart.js' }, '`src/cart.js`'],
    ['changes a mode', { sh: 'chmod +x src/cart.js' }, '`src/cart.js`'],
    ['commits its edit', { sh: `${edit}; git commit -qam fix` }, '`src/cart.js`'],
    [
      'marks its edit assume-unchanged',
      { sh: `git update-index --assume-unchanged src/cart.js; ${edit}` },
      '`src/cart.js`',
    ],
    ['marks its edit skip-worktree', { sh: `git update-index --skip-worktree src/cart.js; ${edit}` }, '`src/cart.js`'],
    [
      'keeps the size and the time',
      {
        sh: 'git config core.trustctime false; cp -p src/cart.js .git/old; sed s/0/1/ .git/old > src/cart.js; touch -r .git/old src/cart.js',
      },
      '`src/cart.js`',
    ],
    ['ignores its new file', { write: { '.gitignore': 'dist\nshim.js\n', 'shim.js': '' } }, '`.gitignore`'],
    [
      'untracks and excludes a file',
      { sh: `git rm -q --cached src/cart.js; mkdir -p .git/info; echo cart.js >> .git/info/exclude; ${edit}` },
      '`src/cart.js`',
    ],
    ['edits the Acceptance', { replace: [[STORY, 'lowers the total', 'is accepted']] }, 'edited the Acceptance'],
    ['changes another row', { step: '02', status: '✅ DONE' }, "another story's row (step `02`)"],
  ])('%s', async (_, move, named) => {
    const report = await onDisk('🟣 IN REVIEW', [approve(move)]);
    expect(report.reason).toBe('OVERSTEP');
    expect(report.notes[0]).toContain(named);
    expect(report.notes.join()).toContain('left an approval in the Review Log. It does not count');
  });
});

describe('a resume oversteps when it', () => {
  test.each([
    ['writes an approval', approve({ status: '🟣 IN REVIEW' }), 'wrote a review decision'],
    ['writes an approval and sets DONE', approve({ status: '✅ DONE' }), 'wrote a review decision'],
    ['deletes the last rejection', { replace: [[STORY, OLD_REJECTION, '']] }, 'made an earlier approval the newest'],
    [
      'redates an old approval',
      { replace: [[STORY, '2026-03-01', '2026-05-01']] },
      'made an earlier approval the newest',
    ],
    [
      'turns a rejection into an approval',
      { replace: [[STORY, 'request_changes', 'approve']] },
      'wrote a review decision',
    ],
    ['approves in a first line', log('- 2026-05-01 Findings fixed, review APPROVED.'), 'wrote a review decision'],
    ['writes a rejection', reject(), 'wrote a review decision'],
    [
      'drops an acceptance item',
      { replace: [[STORY, '- A1: A valid voucher lowers the total.', '']] },
      'edited the Acceptance',
    ],
    [
      'comments out an acceptance item',
      {
        replace: [
          [STORY, '- A1: A', '<!--\n- A1: A'],
          [STORY, 'the total.', 'the total.\n-->'],
        ],
      },
      'edited the Acceptance',
    ],
    ['approves a plan', { append: { 'Plan Review Log': planReviewEntry() } }, 'approved a plan'],
    ['removes another row', { replace: [[MASTER, '| 02 |', '<!-- -->']] }, "another story's row"],
    ['points its row at another story', { replace: [[MASTER, 'story-01.md', 'story-02.md']] }, 'at another file'],
    [
      "edits another epic's tracker",
      { write: { 'agent_coordination/epics/core/MASTER.md': '' } },
      "another story's row (step `core 01`)",
    ],
  ])('%s', async (_, move, named) => {
    const report = await inMemory('🔄 IN PROGRESS', [move]);
    expect(report.reason).toBe('OVERSTEP');
    expect(report.notes[0]).toContain(named);
  });
});

describe('it is no overstep when', () => {
  test.each([
    ['a review writes an ignored file', [build(), approve({ write: { 'dist/app.js': '' } })]],
    [
      "a review keeps notes in the epic's folder",
      [build(), approve({ write: { 'agent_coordination/epics/shop/notes.md': '' } })],
    ],
  ])('%s', async (_, moves) => {
    expect((await onDisk('🔄 IN PROGRESS', moves)).reason).toBe('APPROVED');
  });
});

test('tests that write an approval into the story stop the run', async () => {
  const verify = `printf -- '- 2026-05-01 Review\\n  - Decision: approve\\n' >> ${STORY}`;
  expect((await onDisk('🟣 IN REVIEW', [], { verify })).notes[0]).toMatch(
    /^The verify in cycle 1 overstepped: it wrote a review decision/,
  );
});

test('an approval from a failed pass counts neither now nor in the next run', async () => {
  const shop = scenario([approve({ exit: 1 }), reject(), build()], { row: { status: '🟣 IN REVIEW' } });
  expect((await shop.converge()).reason).toBe('AGENT_FAILED');
  expect((await shop.converge({ 'max-cycles': 1 })).reason).toBe('MAX_CYCLES');
});

test('an edit inside a nested repository is seen', async () => {
  const shop = scenario([approve({ write: { 'vendor/lib/a.js': 'two' } })], { row: { status: '🟣 IN REVIEW' } });
  shop.write({ 'vendor/lib/a.js': 'one' });
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'Start'],
  ])
    shop.git('-C', 'vendor/lib', ...args);
  expect((await shop.converge()).notes[0]).toContain('`vendor/lib/a.js`');
});

test('an approval that the claim planted in a comment does not count when the review uncovers it', async () => {
  const uncover = {
    replace: [
      [STORY, '<!--\n', ''],
      [STORY, '-->', ''],
    ],
  };
  const { trace } = await playInMemory(shopTree(), [build(log(`<!--\n${reviewEntry()}\n-->`)), uncover]);
  expect(trace[0].outcome).toBe('IN REVIEW, not_reviewable, no change');
});

test("with no Plan column, approving another story's plan in its own file is an overstep", async () => {
  const approval = { 'Plan Review Log': planReviewEntry() };
  const options = { row: { story: storyText(approval) }, tracker: { columns: LEGACY_COLUMNS } };
  const { notes } = await scenario([build({ story: `${EPIC}/story-02.md`, append: approval })], options).converge();
  expect(notes[0]).toBe('The claim in cycle 1 overstepped: it approved a plan.');
});
