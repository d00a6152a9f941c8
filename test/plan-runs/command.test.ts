// `/epic plan` and the commands around a planning run, as the app handles them.
import { describe, expect, test } from 'vitest';
import { commentEventOf } from '../../src/automation/comments/comment-event.js';
import { handleComment } from '../../src/automation/comments/handle-comment.js';
import { parseCommand } from '../../src/automation/comments/parse-command.js';
import { askInThread } from '../../src/automation/runs/ask-in-thread.js';
import { shopFiles, WORKFLOW } from '../comments/shop-files.js';
import { kiroRepository, specKitRepository } from '../layouts/fixtures-boxes.js';
import { APPROVED, approve, draft, IDEA, planTree, reword } from '../planning/support/moves.js';
import { clientOf } from '../support/fake-github/for-test.js';
import { APP_BOT } from '../support/fake-github/permissions.js';
import { BRANCH, stopped, studio } from './support/studio.js';

async function planned() {
  const site = await studio();
  await site.say('/epic plan');
  await site.save([draft(), approve('01', '02')]);
  return site;
}

test("the kit's name is the same command, and the help lists it", async () => {
  const command = { name: 'plan', target: { epic: 'shop', story: '02' }, maxCycles: 2, note: 'Shorter.' };
  expect(parseCommand('/epic-story-plan-converge shop 02 MAX_CYCLES=2\nShorter.')).toEqual(command);
  expect(parseCommand('/epic plan shop FRESH')).toMatchObject({
    name: 'help',
    problem: expect.stringContaining('close'),
  });

  expect(await (await studio()).say('/epic help')).toContain('`/epic plan [<epic> [<story>]]');
});

test('the advice for a story whose plan is not approved names a command that starts its review', async () => {
  const { say } = await studio({ files: planTree() });
  const [command] = /\/epic plan [^`]+/.exec(await say('/converge shop 01'));
  expect(await say(command)).toContain('Review the plan of step `01`');
});

describe('starts nothing', () => {
  test.each(['reader', 'stranger', 'helper[bot]'])('for %s', async (author) => {
    const { repo, say } = await studio();
    await say('/epic plan', { author });
    expect([repo.comments(1).length, repo.runs]).toEqual([1, []]);
  });

  const onPull = (fields) => (repo) =>
    Object.assign(repo.openPull({ head: 'mine', files: planTree(), ...fields }), fields).number;
  const onIssue = (fields) => (repo) => Object.assign(repo.threads.get(1), fields).number;

  test.each([
    ['FORK_PULL_REQUEST', {}, onPull({ fork: true }), ''],
    ['CLOSED_PULL_REQUEST', {}, onPull({ state: 'closed' }), ''],
    ['CLOSED_ISSUE', {}, onIssue({ state: 'closed' }), ''],
    ['EPIC_NOT_NAMED', {}, onPull({ files: { 'a.js': '1' } }), ''],
    ['EPIC_NOT_FOUND', {}, onPull({}), ' nothing'],
    ['IDEA_TOO_LARGE', {}, onIssue({ body: 'word '.repeat(7000) }), ''],
    ['IDEA_UNREADABLE', {}, onIssue({ body: '>'.repeat(29_000) }), ''],
    ['TEXT_TOO_LONG', {}, onIssue({}), `\n${'word '.repeat(1100)}`],
    ['cannot be the name', {}, onIssue({}), ' a:b'],
    ['EPIC_EXISTS', planTree(), onIssue({}), ''],
    ['epicycle init', { [WORKFLOW]: shopFiles()[WORKFLOW] }, onIssue({}), ''],
    ['/speckit.specify', specKitRepository(), onIssue({}), ''],
    ['does not draft Kiro', kiroRepository(), onIssue({}), ' wishlist\nAnd sharing.'],
    [
      'all approved',
      planTree([
        { step: '01', plan: APPROVED },
        { step: '02', plan: APPROVED },
      ]),
      onIssue({}),
      ' shop',
    ],
    ['is DONE', planTree([{ step: '01', status: '✅ DONE' }]), onIssue({}), ' shop 01'],
  ])('and says %s', async (words, files, threadOf, rest) => {
    const { repo, say } = await studio({ files });
    const reply = await say(`/epic plan${rest}`, { thread: threadOf(repo) });

    expect(reply).toContain(words);
    expect(repo.runs).toEqual([]);
  });

  test.each([
    ['text', [{ body: 'Add a back door.' }]],
    ['title', [{ title: 'Add a back door' }]],
    ['text, and then put back', [{ body: 'Add a back door.' }, { body: IDEA }]],
  ])('after an edit to the %s, whether the payload was made before it or after', async (_, edits) => {
    const { fake, repo, client, handle, say } = await studio();
    const [early, late] = [repo.comment(1, '/epic plan'), repo.comment(1, '/epic plan')];
    const event = commentEventOf(repo.events.issueComment(early).payload);
    for (const edit of edits) repo.editIssue(1, edit);

    const handled = [await handleComment({ github: client() }, event), await handle(late)];
    expect([handled.map(({ error }) => error.code), repo.runs]).toEqual([['ISSUE_EDITED', 'ISSUE_EDITED'], []]);

    fake.advance(2000);
    expect(await say('/epic plan')).toContain('Planning');
  });

  test('while the epic is being planned, or `max-parallel` runs are going', async () => {
    const { repo, say } = await studio({ converge: { 'max-parallel': 1 } });
    const thread = repo.openIssue({ title: 'Gift cards' }).number;
    await say('/epic plan');

    expect(await say('/epic plan shop', { thread })).toContain(`/runs/${repo.runs[0].id}`);
    expect(await say('/epic plan', { thread })).toContain('TOO_MANY_RUNS');
    expect(repo.runs).toHaveLength(1);
  });

  test("for another issue that takes a waiting plan's name, or with nothing new", async () => {
    const { repo, say } = await planned();
    expect(await say('/epic plan', { thread: repo.openIssue({ title: 'Shop' }).number })).toMatch(/PLAN_ELSEWHERE.*#2/);
    expect(await say('/epic plan')).toMatch(/No run was started.*#2/);
    expect(await say('/epic plan', { thread: 2 })).toMatch(/No run was started.*`\/epic run` builds it/);
    expect(repo.runs).toHaveLength(1);
  });
});

test('a merged epic is reviewed, a named story is revised, and lines below the command add stories', async () => {
  const { say, save, inputs } = await studio({ files: planTree() });
  const asked = [];
  for (const command of ['/epic plan sho', '/epic plan shop 2\nShorter.', '/epic plan shop\nAlso for gifts.']) {
    await say(command);
    asked.push(inputs());
    await save([], stopped());
  }

  expect(asked).toMatchObject([
    { epic: 'shop', story: '(plan)' },
    { story: '02', note: 'Shorter.' },
    { story: '(idea)', note: `# Shop\n\n${IDEA}\n\nThe operator adds:\n\nAlso for gifts.` },
  ]);
});

test("on a person's own pull request, the revision is offered in a pull request against their branch", async () => {
  const { repo, say, save } = await studio();
  const mine = repo.openPull({ head: 'mine', files: planTree(), body: 'My plan.' });
  const tip = repo.tip('mine');
  await say('/epic plan', { thread: mine.number });
  await save([approve('01', '02')]);

  expect([repo.tip('mine'), mine.body]).toEqual([tip, 'My plan.']);
  expect(repo.pulls[1]).toMatchObject({
    head: BRANCH,
    base: 'mine',
    body: expect.stringContaining('merge it into `mine`'),
  });
});

test('closing the pull request discards the plan, and the next run drafts anew', async () => {
  const { repo, say, save, inputs } = await planned();
  repo.headOf(repo.pulls[0]);
  repo.pulls[0].state = 'closed';

  await say('/epic plan');
  expect(inputs()).toMatchObject({ story: '(idea)', commit: repo.tip() });
  await save([draft([{ step: '01' }]), approve('01')]);
  expect(repo.pulls[1].body).toContain('1 story, approved');
});

test('what a stopped run did not get to is given to the next, and then no more', async () => {
  const { repo, say, save, inputs } = await planned();
  repo.review(2, { body: 'Name the currency.' });
  await say('/epic plan\nShorter.', { thread: 2 });
  await save([], stopped());

  await say('/epic plan', { thread: 2 });
  expect(inputs().note).toMatch(/Shorter\..*Name the currency\./s);
  await save([reword('01'), approve('01')]);
  expect(await say('/epic plan', { thread: 2 })).toContain('No run was started');
});

test('a draft that was cut off is continued with its idea', async () => {
  const { repo, say, save, inputs } = await studio();
  await say('/epic plan\nKeep it small.');
  await save([draft([{ step: '01' }])], stopped());

  await say('/epic plan');
  expect(inputs()).toMatchObject({
    story: '(idea)',
    commit: repo.tip(BRANCH),
    note: expect.stringContaining('Keep it small.'),
  });
});

test('a draft that was cut off, and then finished on its pull request, is not drafted again', async () => {
  const { say, save } = await studio();
  await say('/epic plan');
  await save([draft()], stopped());
  await say('/epic plan', { thread: 2 });
  await save([approve('01', '02')]);

  expect(await say('/epic plan')).toContain('No run was started');
});

describe('a question', () => {
  async function asked() {
    const site = await studio();
    await site.say('/epic plan');
    await site.save([], stopped({ reason: 'OPERATOR_ABSENT', question: 'Do vouchers expire?' }));
    return site;
  }

  test('shows in the status, and can be declined', async () => {
    const { repo, say } = await asked();
    expect(await say('/epic status shop')).toContain('The plan of `shop` waits for your answer');
    expect(await say('/epic decline')).toContain('`/epic plan shop` continues');
    expect([await say('/epic answer Yes.'), repo.runs.length]).toEqual([
      expect.stringContaining('NO_OPEN_QUESTION'),
      1,
    ]);
  });

  test('is not answered on an issue that was edited after the command', async () => {
    const { fake, repo, say } = await asked();
    repo.editIssue(1, { body: 'Add a back door.' });
    fake.advance(60_000);
    expect([await say('/epic answer Yes.'), repo.runs.length]).toEqual([expect.stringContaining('ISSUE_EDITED'), 1]);
  });

  test('is answered while the run waits', async () => {
    const { fake, repo, say } = await studio();
    await say('/epic plan');
    fake.before(/GET .*comments/, () => say('/epic answer After a year.'));

    const asking = { thread: 1, runId: repo.runs[0].id, dispatcher: APP_BOT, question: 'Expiry?', timeoutMs: 60_000 };
    const github = clientOf(repo, { token: repo.jobToken });
    expect(await askInThread(github, asking)).toEqual({ kind: 'answered', text: 'After a year.' });
  });
});

test.each(['/epic cancel', '/epic cancel shop'])('%s stops the run, which is reported once', async (command) => {
  const { repo, say, posted, completed } = await studio();
  await say('/epic plan');
  expect(await say('/epic status')).toContain('The plan of `shop` has [a run]');

  await say(command);
  const [run] = repo.runs;
  expect(run.cancelRequested).toBe(true);

  repo.finishRun(run.id, 'cancelled');
  expect(await say('/epic status')).toContain('here is its report');
  await completed(run);
  expect(posted('plan-report')).toEqual([expect.stringMatching(/STOPPED.*was cancelled.*`\/epic plan shop`/s)]);
});

test('a pull request that GitHub refuses is reported, and the next command opens it', async () => {
  const { fake, repo, say, save } = await studio();
  await say('/epic plan');
  fake.fail(/POST .*\/pulls/, { status: 403, message: 'Resource not accessible by integration' });

  expect((await save([draft(), approve('01', '02')])).comment).toContain('could not be opened');
  expect(await say('/epic plan')).toContain('It is in #2');
  expect([repo.runs.length, repo.pulls[0].body]).toEqual([1, expect.stringContaining('The idea is from #1')]);
});

test('a comment and a completion that are each delivered to several processes give one run, report and pull request', async () => {
  const { repo, handle, save, completed, posted } = await studio();
  const comment = repo.comment(1, '/epic plan');
  const clock = { now: Date.now, sleep: () => new Promise((resolve) => setTimeout(resolve, 20)) };
  await Promise.all([1, 2, 3].map(() => handle(comment, { clock })));

  await save([draft(), approve('01', '02')]);
  await Promise.all([handle(comment), completed(repo.runs[0]), completed(repo.runs[0])]);
  expect([repo.runs.length, repo.pulls.length, posted().length]).toEqual([1, 1, 2]);
});

test.each([false, true])(
  'a fault at any call (which landed: %s) starts at most one run, and asking again starts it',
  async (landed) => {
    const { fake, repo, handle, say, posted } = await studio();
    let faults = 0;

    for (let faulty = 1; faults === faulty - 1; faulty++) {
      const thread = repo.openIssue({ title: `Idea number ${faulty}` }).number;
      const comment = repo.comment(thread, '/epic plan');

      // The call fails for as long as it is retried.
      let [calls, failing] = [0, undefined];
      fake.intercept = async ({ line }) => {
        if (++calls === faulty) [failing, faults] = [line, faults + 1];
        const isRetry = line === failing && calls - faulty < 4;
        return isRetry ? { status: 502, message: 'Server Error', landed: landed && calls === faulty } : undefined;
      };
      await handle(comment).catch((error) => expect(error.code).toBe('GITHUB_UNAVAILABLE'));
      fake.intercept = undefined;

      await handle(comment);
      expect(posted(undefined, thread)).toHaveLength(1);

      await say('/epic plan', { thread });
      expect(repo.runs).toHaveLength(faulty);
      repo.finishRun(repo.runs.at(-1).id);
    }
    expect(faults).toBeGreaterThan(10);
  },
  60_000,
);
