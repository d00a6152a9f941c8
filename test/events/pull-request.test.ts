import { describe, expect, test } from 'vitest';
import { GENERATED_COMMENT } from '../../src/memory/conventions.js';
import { entryText, indexText } from '../memory/fixtures.js';
import { storyText, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import {
  APPROVED,
  CLOSE_ON_MERGE,
  epic,
  epicPath,
  INDEX,
  MASTER,
  openEpic,
  scene,
  shop,
  summaryPath,
  writes,
} from './scenes.js';

const MARKER = '<!-- epicycle:v1 pull-request {} -->';

/** A repository with `files`, and a pull request that makes `changes`. */
async function withPull(files, changes, pull = {}, options = {}) {
  const staged = await scene(files, options);
  const { repo, run } = staged;
  const { number } = repo.openPull({ head: 'work', files: changes, ...pull });
  const ours = () => repo.comments(number).filter(({ author }) => author.endsWith('[bot]'));
  return { ...staged, number, ours, check: (inputs?) => run(repo.events.pullRequest(number), inputs) };
}

const closingPull = (pull?, options?) => withPull(openEpic(1), epic(1), pull, options);

describe('an epic', () => {
  test('that the pull request completes gets a preview, in at most 10 calls, and nothing is committed', async () => {
    const { repo, check, ours } = await closingPull();
    const result = await check();
    expect(result.checkout.git('rev-parse', '--is-shallow-repository', '--abbrev-ref', 'HEAD')).toBe('true\nHEAD');
    expect(result.outputs).toMatchObject({ result: 'OK', changed: 'false', 'summary-path': summaryPath(1) });
    expect(ours()[0].body).toContain('Wrap each gift by hand.');
    expect(ours()[0].body).toContain(`(${repo.url}/blob/${repo.tip('work')}/${epicPath(1)})`);
    expect(result.summary).toContain('Wrap each gift by hand.');
    expect(result.calls.length).toBeLessThanOrEqual(10);
    expect(writes(result.calls)).toEqual(['POST /repos/acme/shop/issues/1/comments']);
    expect(result.checkout.git('status', '--porcelain')).toBe('');
  });

  test('has one comment, which a rerun leaves, a push edits, and a revert removes', async () => {
    const { repo, check, ours } = await closingPull();
    await check();
    const [{ id }] = ours();
    repo.commit('main', { 'other.txt': 'The base moves on.' });
    expect(writes((await check()).calls)).toEqual([]);
    repo.commit('work', epic(1, { decision: 'Use cloth.' }));
    await check();
    expect(ours()).toMatchObject([{ id, body: expect.stringContaining('Use cloth.') }]);
    repo.commit('work', { ...openEpic(1), 'README.md': 'Only this' });
    expect((await check()).calls.length).toBeLessThanOrEqual(3);
    expect(ours()).toEqual([]);
  });

  test('with no decisions fails the check at its empty section', async () => {
    const { check, ours } = await withPull({}, epic(1, { decision: null }));
    const { exitCode, commands, outputs } = await check();
    expect([exitCode, outputs.result]).toEqual([4, 'EXTRACTION_FAILED']);
    expect(commands).toMatchObject([{ name: 'error', file: epicPath(1), line: '9' }]);
    expect(ours()[0].body).toContain('## Decision Rationale');
  });

  const manyDecisions = Array.from({ length: 220 }, (_, n) => `Use box ${n}.\n**Rationale:** It fits gift ${n}.`);
  const olderSummary = `---\nsummary-version: "0.9"\n---\n${GENERATED_COMMENT}\n`;

  test.each([
    ['breaks the schema', 2, { [INDEX]: indexText(entryText('0001', '    superseded-by: soon\n')) }, epic(1)],
    ['is too long', 3, {}, epic(1, { decision: manyDecisions.join('\n\n**Decision:** ') })],
    ['is of another version', 6, { [summaryPath(1)]: olderSummary }, epic(1)],
  ])('whose summary %s fails the check with exit %i', async (_, exitCode, files, changes) => {
    const { check, ours } = await withPull(files, changes);
    expect(await check()).toMatchObject({ exitCode, commands: [{ name: 'error', file: expect.any(String) }] });
    expect(ours()[0].body).toContain('cannot be summarised');
  });

  test.each([
    ['the branch epic/0001', { head: 'epic/0001' }, {}, true],
    ['the branch epic/0001-gifts', { head: 'epic/0001-gifts' }, {}, true],
    ['the input epic-id', {}, { 'epic-id': '1' }, true],
    ['the branch epic/00012', { head: 'epic/00012' }, {}, false],
  ])('that is still open: does %s close it?', async (_, pull, inputs, closes) => {
    const { check } = await withPull(openEpic(1), { 'code.js': '' }, pull);
    expect((await check(inputs)).outputs['summary-path']).toBe(closes ? summaryPath(1) : '');
  });

  test.each([
    ['was complete before', epic(1, { decision: null })],
    ['is exempt', { '.github/epicycle.yml': 'memory: { exempt: [1] }' }],
  ])('that %s is not closed by an edit', async (_, files) => {
    const { check, ours } = await withPull(files, epic(1, { status: 'Done, at last', decision: null }));
    expect([(await check()).exitCode, ours()]).toEqual([0, []]);
  });

  test('with a manually refined summary passes', async () => {
    const refined = { [summaryPath(1)]: '<!-- manually-refined: shortened -->\n' };
    const { check, ours } = await withPull(refined, epic(1, { decision: null }));
    expect((await check()).exitCode).toBe(0);
    expect(ours()[0].body).toContain('refined by hand');
  });

  test('in a merge group is checked by the name of its branch, with no comment', async () => {
    const { repo, run, number } = await withPull(
      openEpic(1, { decision: null }),
      { 'a.js': '' },
      { head: 'epic/0001' },
    );
    const { exitCode, calls } = await run(repo.events.mergeGroup(number));
    expect([exitCode, writes(calls)]).toEqual([4, []]);
  });

  test('in a subfolder is annotated by its path in the repository', async () => {
    const path = `shop/${epicPath(1)}`;
    const { check } = await withPull({}, { [path]: epic(1, { decision: null })[epicPath(1)] });
    expect((await check({ root: 'shop' })).commands).toMatchObject([{ name: 'error', file: path, line: '9' }]);
  });

  test('cannot drive the log, notify anyone or forge a marker', async () => {
    const decision = `Tell @everyone and @acme/staff. ##[group]x ${MARKER}\n::error::forged\n::stop-commands::x`;
    const { check, ours } = await withPull({}, epic(1, { decision }));
    const { exitCode, commands } = await check();
    expect([exitCode, commands]).toEqual([0, []]);
    const { body } = ours()[0];
    expect(body).toContain('everyone');
    expect(body).not.toMatch(/@\w/);
    expect(body.split('<!--')).toHaveLength(2);
  });
});

describe('a story', () => {
  const TWO = shop([{}, { depends: '01' }]);

  test.each([
    ['its branch', { 'code.js': '' }, { head: 'shop/story-01' }],
    ['its file', { [`${TRACKERS_DIR}/shop/story-01.md`]: storyText({ Scope: 'Less.' }) }, {}],
    ['its row', shop([{ deliverable: 'Vouchers' }, { depends: '01' }]), {}],
  ])('is gated when the pull request has %s', async (_, changes, pull) => {
    const { check, ours } = await withPull(TWO, changes, pull);
    const { outputs } = await check();
    expect(outputs).toMatchObject({ eligible: 'true', pass: 'claim', 'next-action': 'epicycle converge shop 01' });
    expect(ours()[0].body).toContain('```mermaid');
    expect(ours()[0].body).not.toContain('**shop 02**');
  });

  test('whose file has a space in its name is gated by its encoded branch', async () => {
    const { check } = await withPull(shop([{ spec: 'my story.md' }]), { 'code.js': '' }, { head: 'shop/my%20story' });
    expect((await check()).outputs).toMatchObject({ eligible: 'true', 'next-action': 'epicycle converge shop 01' });
  });

  test('is not concerned by a table that was only reformatted', async () => {
    const { check, ours } = await withPull(TWO, { [MASTER]: TWO[MASTER].replaceAll('⚪ TODO', '  **todo**  ') });
    expect([(await check()).exitCode, ours()]).toEqual([0, []]);
  });

  test("is not concerned by a row that changed on the base after the event's payload was made", async () => {
    const rows = (first, last) => shop([first, {}, {}, last]);
    const { repo, run, number, ours } = await withPull(rows({}, {}), rows({ deliverable: 'Mine' }, {}));
    const { payload } = repo.events.pullRequest(number);
    repo.commit('main', rows({}, { deliverable: 'Theirs' }));
    await run({ ...repo.events.pullRequest(number), payload });
    expect(ours()[0].body.match(/\*\*shop \d+\*\*/g)).toEqual(['**shop 01**']);
  });

  test("that is its epic's last is checked as closing the epic, where the merge will mark it DONE", async () => {
    const { check, ours } = await withPull({ ...CLOSE_ON_MERGE, ...shop([{}]) }, shop([APPROVED]));
    expect((await check()).outputs.result).toBe('EXTRACTION_FAILED');
    expect(ours()[0].body).toContain('Merging into the default branch will mark `shop 01` DONE.');
    expect((await check({ 'close-on-merge': false })).outputs.result).toBe('OK');
  });

  test('that was merged keeps the comment about its merge when the check is rerun', async () => {
    const { repo, run, number, ours } = await withPull(
      { ...CLOSE_ON_MERGE, ...TWO },
      shop([APPROVED, { depends: '01' }]),
    );
    const opened = repo.events.pullRequest(number);
    await run(opened);
    await run(repo.events.push(repo.mergePull(number)));
    const [{ body }] = ours();
    expect(body).not.toContain('will mark');
    expect((await run(opened, {}, 2)).exitCode).toBe(0);
    expect(ours()).toMatchObject([{ body }]);
  });

  test('that is rejected fails the check only with fail-on-reject', async () => {
    const { check, ours } = await withPull(TWO, shop([{ ...APPROVED, status: '🔵 IN PR' }, { depends: '01' }]));
    expect(await check()).toMatchObject({ exitCode: 0, outputs: { eligible: 'false' } });
    expect(ours()[0].body).toContain('PR_NOT_REQUESTING_CHANGES');
    expect(await check({ 'fail-on-reject': true })).toMatchObject({ exitCode: 1, commands: [{ name: 'error' }] });
  });

  test.each([
    ['conflict markers', { [MASTER]: `${TWO[MASTER]}\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> work\n` }],
    ['a deleted story', { [`${TRACKERS_DIR}/shop/story-02.md`]: null }],
    ['a cycle', shop([{ depends: '02' }, { depends: '01' }])],
    ['an unknown status', shop([{ status: 'NEARLY' }, { depends: '01' }])],
  ])('whose tracker the pull request broke with %s fails the check', async (_, changes) => {
    const { exitCode, commands } = await (await withPull(TWO, changes)).check();
    expect(exitCode).toBe(1);
    expect(commands).toMatchObject([{ name: 'error', file: MASTER, line: expect.stringMatching(/^(7|8|10)$/) }]);
  });

  test('whose tracker was broken before does not fail the check', async () => {
    const old = { step: '09', status: 'REMAPPED' };
    const { check } = await withPull(shop([old]), shop([{}, old]));
    expect((await check()).exitCode).toBe(0);
  });
});

describe('the cost and limits', () => {
  const filler = (amount) => Object.fromEntries(Array.from({ length: amount }, (_, n) => [`a/${n}.js`, '']));

  test('99 other files and 300 comments take at most 3 calls, and get no comment', async () => {
    const { repo, number, check, ours } = await withPull({ ...epic(1), ...shop([{}]) }, filler(99));
    for (let n = 0; n < 300; n++) repo.comment(number, 'Looks good');
    const { exitCode, calls } = await check();
    expect([exitCode, ours()]).toEqual([0, []]);
    expect(calls.length).toBeLessThanOrEqual(3);
  });

  test('closing an epic by editing 40 stories and their tracker takes at most 10 calls', async () => {
    const finished = Array(40).fill({ ...APPROVED, status: '✅ DONE' });
    const { check } = await withPull(
      { ...CLOSE_ON_MERGE, ...openEpic(7), ...shop(Array(40).fill({})) },
      shop(finished),
    );
    const { outputs, calls } = await check();
    expect(outputs['summary-path']).toBe(summaryPath(7));
    expect(calls.length).toBeLessThanOrEqual(10);
  });

  test('an epic behind 3,000 other files is found, and its comment behind 300 others', async () => {
    const { repo, run, number, check, ours } = await withPull(openEpic(1), { ...filler(3000), ...epic(1) });
    for (let n = 0; n < 300; n++) repo.comment(number, 'Looks good');
    await check();
    repo.commit('work', epic(1, { decision: 'Use cloth.' }));
    expect((await check()).calls.length).toBeLessThanOrEqual(10);
    expect(ours()).toMatchObject([{ body: expect.stringContaining('Use cloth.') }]);

    const unannounced = repo.events.pullRequest(number);
    delete unannounced.payload.pull_request.changed_files;
    expect((await run(unannounced)).outputs['summary-path']).toBe(summaryPath(1));
  });

  test('a preview over the size limit is cut with a link to the job summary, which has it all', async () => {
    const long = (number) => epic(number, { decision: `${'Fold it twice. '.repeat(600)}End of ${number}.` });
    const { repo, check, ours } = await withPull({}, Object.assign({}, ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(long)));
    const { exitCode, summary } = await check();
    expect([exitCode, summary.includes('End of 9.')]).toEqual([0, true]);
    expect(Buffer.byteLength(ours()[0].body)).toBeLessThan(65_536);
    expect(ours()[0].body).toContain(`(${repo.url}/actions/runs/1)`);
  });
});

describe("GitHub's refusals", () => {
  test("with a fork's read-only token the check works, and the job summary stands in", async () => {
    const { repo, check, ours } = await closingPull({ fork: true });
    const { exitCode, summary, commands } = await check({
      token: repo.token({ contents: 'read', 'pull-requests': 'read' }),
    });
    expect([exitCode, ours()]).toEqual([0, []]);
    expect(summary).toContain('Wrap each gift by hand.');
    expect(commands).toMatchObject([{ name: 'notice', message: expect.stringContaining('pull-requests: write') }]);
  });

  test("another user's comment with our marker is neither edited nor removed", async () => {
    const { repo, number, check, ours } = await closingPull();
    const forged = repo.comment(number, `${MARKER}\n\nAll is well.`, 'reader');
    await check();
    expect(ours()).toHaveLength(1);
    repo.commit('work', { ...openEpic(1), 'README.md': 'Only this' });
    await check();
    expect(repo.comments(number)).toMatchObject([{ id: forged.id, body: `${MARKER}\n\nAll is well.` }]);
  });

  test('rate limits are waited out, and a comment that landed behind a 502 is not posted twice', async () => {
    const { fake, check, ours } = await closingPull();
    fake.fail(/GET .*\/files/, {
      status: 403,
      message: 'You have exceeded a secondary rate limit',
      headers: { 'retry-after': '0' },
    });
    fake.fail(/GET .*\/comments/, { status: 429, headers: { 'retry-after': '0' } });
    fake.fail(/POST .*\/comments/, { status: 502, landed: true });
    expect(await check()).toMatchObject({ exitCode: 0, commands: [] });
    expect(fake.calls.map(({ status }) => status)).toEqual(expect.arrayContaining([403, 429, 502]));
    expect(ours()).toHaveLength(1);
  });

  test('a token that cannot read pull requests fails the check, and names the permission', async () => {
    const { repo, check } = await closingPull();
    const { exitCode, commands } = await check({ token: repo.token({ contents: 'read' }) });
    expect(exitCode).toBe(74);
    expect(commands).toMatchObject([{ name: 'error', message: expect.stringContaining('pull-requests: write') }]);
  });
});
