import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { shop } from './shop.js';

const times = (count, act) => Promise.all(Array.from({ length: count }, act));

/** For these tests a wait takes a moment and leaves the fake's time alone, so no process outwaits another. */
const PATIENT = { clock: { now: Date.now, sleep: () => new Promise((resolve) => setTimeout(resolve, 20)) } };

/** Options for a client whose process dies at its call number `last`: before it is sent, or before its reply is read. */
function dying(last: number, landed: boolean) {
  let calls = 0;
  const death = new AbortController();
  const mortal = async (...request) => {
    const call = ++calls;
    if (call < last) return fetch(...request);
    if (call === last && landed) await fetch(...request);
    if (call === last) death.abort();
    return new Promise(() => {});
  };
  return { died: once(death.signal, 'abort').then(() => 'died'), options: { fetch: mortal } };
}

describe('one run', () => {
  test('for the same comment in ten processes at once', async () => {
    const { repo, handle, posted } = await shop();
    const comment = repo.comment(1, '/converge shop 01');
    const handled = await times(10, () => handle(comment, PATIENT));
    expect(handled.filter(({ outcome }) => outcome !== 'duplicate')).toMatchObject([{ outcome: 'dispatched' }]);
    expect([repo.runs.length, posted()]).toEqual([1, [expect.stringContaining(`/runs/${repo.runs[0].id}`)]]);
  });

  test('for two people who ask in one thread at once, and the second gets its link', async () => {
    const { repo, handle, posted } = await shop();
    const comments = [repo.comment(1, '/converge shop 01'), repo.comment(1, '/converge shop story-01.md', 'writer')];
    await Promise.all(comments.map((comment) => handle(comment, PATIENT)));
    expect([repo.runs.length, posted('run').length]).toEqual([1, 1]);
    expect(posted('reply')).toEqual([expect.stringMatching(`already has .*/runs/${repo.runs[0].id}`)]);
  });

  test('for a story that another thread is running, and a new one once that has ended', async () => {
    const { repo, say, finish } = await shop();
    const thread = repo.openIssue().number;
    await say('/converge shop 01');
    expect(await say('/converge shop 1', { thread })).toContain(`/runs/${repo.runs[0].id}`);
    await finish();
    await say('/converge shop 1', { thread });
    expect(repo.runs).toHaveLength(2);
  });

  test("while GitHub's list does not show the first run yet", async () => {
    const { fake, repo, say } = await shop();
    fake.runListingLagMs = 3_600_000;
    await say('/converge shop 01');
    expect(await say('/converge shop 01')).toContain('already has');
    expect(repo.runs).toHaveLength(1);
  });

  test.each([
    ['a 502 from a dispatch that did start', (fake) => fake.fail(/dispatches/, { landed: true })],
    ['a dropped connection', (fake) => fake.fail(/dispatches/, { status: 0, landed: true })],
    ['a 204 with no run id', (fake) => Object.assign(fake, { returnsRunIds: false })],
    ['a 502 from an acknowledgement that did land', (fake) => fake.fail(/POST .*comments/, { landed: true })],
    ['a failure to complete the acknowledgement', (fake) => fake.fail(/PATCH/, { times: 4 })],
  ])('and one report after %s, and a redelivery', async (_, trouble) => {
    const { fake, repo, handle, posted, finish } = await shop();
    fake.runListingLagMs = 5000;
    trouble(fake);
    const comment = repo.comment(1, '/converge shop 01');
    await handle(comment);
    await handle(comment);
    await finish();
    expect(repo.runs).toHaveLength(1);
    expect(posted()).toEqual([
      expect.stringContaining(`/runs/${repo.runs[0].id}`),
      expect.stringContaining('APPROVED'),
    ]);
  });

  test('at most, after a 502 from a dispatch that did not start: the thread is told to ask again', async () => {
    const { fake, repo, handle, say, posted } = await shop();
    fake.fail(/dispatches/);
    const comment = repo.comment(1, '/converge shop 01');
    await handle(comment);
    await handle(comment);
    expect([repo.runs, posted()]).toEqual([[], [expect.stringContaining('give the command again')]]);
    await say('/converge shop 01');
    expect(repo.runs).toHaveLength(1);
  });

  test('that lacks our name, which can still be cancelled, and is reported by `status`', async () => {
    const { repo, say, posted } = await shop();
    await say('/converge shop 01');
    const run = Object.assign(repo.runs[0], { title: 'Epicycle converge' });
    expect(await say('/converge shop 01')).toContain('already has');
    expect(await say('/epic cancel')).toContain(`Cancelling [run ${run.id}]`);
    repo.finishRun(run.id, 'startup_failure');
    await say('/epic status');
    expect(posted('report')).toEqual([expect.stringContaining('could not start')]);
  });

  test('when the acknowledgement is deleted before a redelivery, and the report still comes', async () => {
    const { repo, handle, finish, posted } = await shop();
    const comment = repo.comment(1, '/converge shop 01');
    await handle(comment);
    repo.comments(1).pop();
    await handle(comment);
    await finish();
    expect([repo.runs.length, posted('report').length]).toEqual([1, 1]);
  });
});

test.each([false, true])(
  'a restart at any call (which landed: %s) leaves one run, one report and one application',
  async (landed) => {
    const rows = Array.from({ length: 30 }, () => ({}));
    const { repo, handle, posted, end, completed } = await shop({ rows });
    let deaths = 0;
    /** Does the step in a process that dies, then again as for a redelivery. */
    const restarting = async (last, step) => {
      const { died, options } = dying(last, landed);
      const hasDied = (await Promise.race([died, step(options)])) === 'died';
      await step({});
      deaths += Number(hasDied);
      return hasDied;
    };
    for (let last = 1, more = true; more; last++) {
      const thread = repo.openIssue().number;
      const slug = `story-${String(last).padStart(2, '0')}`;
      const asked = repo.comment(thread, `/converge shop ${slug}`);
      more = await restarting(last, (options) => handle(asked, options));
      expect(repo.runs).toHaveLength(last);
      const saved = end(repo.runs.at(-1), { work: { [slug]: 'work' } });
      await restarting(last, (options) => completed(repo.runs.at(-1), options));
      const applied = repo.comment(thread, '/epic apply');
      more = (await restarting(last, (options) => handle(applied, options))) || more;
      expect(['run', 'report', 'reply'].map((kind) => posted(kind, thread).length)).toEqual([1, 1, 1]);
      expect(posted('run', thread)[0]).toContain(`/runs/${repo.runs.at(-1).id}`);
      expect([repo.tip(`shop/${slug}`), repo.pulls.length]).toEqual([saved, last]);
    }
    expect(deaths).toBeGreaterThan(30);
  },
  180_000,
);

describe('one report', () => {
  test('for a completion that ten processes get at once', async () => {
    const { repo, say, end, completed, posted } = await shop();
    await say('/converge shop 01');
    end(repo.runs[0]);
    await times(10, () => completed(repo.runs[0]));
    expect(posted('report')).toHaveLength(1);
  });

  test('for a completion that arrives before the dispatch has been answered', async () => {
    const { fake, repo, say, finish, completed, posted } = await shop();
    fake.before(/PATCH .*comments/, () => finish());
    await say('/converge shop 01');
    expect(posted('report')).toHaveLength(1);
    await completed(repo.runs[0]);
    await say('/epic status');
    expect(posted('report')).toHaveLength(1);
  });

  test('from `status`, when the completion was never delivered', async () => {
    const { repo, say, end, posted } = await shop();
    await say('/converge shop 01');
    expect(await say('/epic status')).toContain('has [a run]');
    end(repo.runs[0]);
    expect(await say('/epic status')).toContain('here is its report');
    await say('/epic status');
    expect(posted('report')).toHaveLength(1);
  });

  test('when a second run for the same comment gave way to the first', async () => {
    const { repo, say, finish, posted } = await shop();
    await say('/converge shop 01');
    const [first] = repo.runs;
    await finish(
      { report: null, manifest: { olderRun: first.id } },
      repo.dispatch(first.workflow, first.inputs, { actor: first.actor }),
    );
    await finish({}, first);
    expect(posted('report')).toEqual([expect.stringContaining('APPROVED')]);
  });

  test('for each attempt of a run that is re-run', async () => {
    const { repo, say, finish, posted } = await shop();
    await say('/converge shop 01');
    await finish();
    repo.runs[0].attempt = 2;
    await finish();
    expect(posted('report').map((text) => text.includes('attempt 2'))).toEqual([false, true]);
  });
});
