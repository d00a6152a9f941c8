import { describe, expect, test } from 'vitest';
import { askInThread } from '../../src/automation/runs/ask-in-thread.js';
import { formatMarker } from '../../src/github/markers.js';
import { clientOf } from '../support/fake-github/for-test.js';
import { epicTree } from '../support/tracker-fixtures.js';
import { shop } from './shop.js';
import { asking } from './shop-files.js';

describe('after a run that ended on a question', () => {
  async function asked() {
    const all = await shop();
    await all.say('/converge shop 01 MAX_CYCLES=2\nKeep it small');
    await all.finish({ work: { a: '1' }, report: asking('Cents or euros?') });
    return all;
  }

  test('an answer continues it once, on the moved branch, with the question, the limits and the note', async () => {
    const { repo, say, posted } = await asked();
    expect(posted('report')[0]).toMatch(/^[^\n]*with a question for you.*> Cents or euros\?/s);
    const commit = repo.commit('main', { b: '' });
    expect(await say('/epic answer Cents')).toContain('is continued');
    expect(await say('/epic answer Euros')).toContain('NO_OPEN_QUESTION');
    expect(repo.runs.slice(1)).toMatchObject([
      {
        inputs: {
          commit,
          answer: 'Question: Cents or euros?\n\nAnswer: Cents',
          'max-cycles': '2',
          note: 'Keep it small',
        },
      },
    ]);
  });

  test('the question stays open when the continuing run never got to work', async () => {
    const { repo, say, finish } = await asked();
    await say('/epic answer Cents');
    await finish({ report: null, conclusion: 'failure' });
    await say('/epic answer Cents');
    expect(repo.runs).toHaveLength(3);
  });

  test('declining starts nothing, and closes the question', async () => {
    const { repo, say } = await asked();
    expect(await say('/epic decline')).toContain('Declined');
    expect(await say('/epic answer Cents')).toContain('NO_OPEN_QUESTION');
    expect(repo.runs).toHaveLength(1);
  });

  test('with two questions open, an answer must say whose it is', async () => {
    const { repo, say, finish } = await asked();
    await say('/converge shop 02');
    await finish({ report: asking('Red or blue?') });
    expect(await say('/epic answer Cents')).toContain('`/epic answer shop/story-01 …`');
    await say('/epic answer shop/story-01 Cents');
    expect(repo.runs.slice(2)).toMatchObject([
      { inputs: { story: 'story-01', answer: expect.stringMatching(/Answer: Cents$/) } },
    ]);
  });

  test('an answer that comes while the reporting job is ending waits for it', async () => {
    const { fake, repo, say } = await asked();
    repo.runs[0].status = 'in_progress';
    fake.before(/actions\/runs\/\d+$/, () => repo.finishRun(repo.runs[0].id));
    await say('/epic answer Cents');
    expect(repo.runs).toHaveLength(2);
  });
});

describe('a job that waits', () => {
  /** `meanwhile` happens before the job first looks for an answer. */
  async function wait(meanwhile, options = {}) {
    const all = await shop();
    await all.say('/converge shop 01');
    const [{ id, actor }] = all.repo.runs;
    all.fake.before(/GET .*comments/, () => meanwhile(all));
    const question = {
      thread: 1,
      runId: id,
      dispatcher: actor,
      question: 'Which, @everyone?',
      timeoutMs: 120_000,
      ...options,
    };
    return { ...all, answer: await askInThread(clientOf(all.repo), question) };
  }

  test('gets the answer, and no second run starts', async () => {
    const { repo, answer, posted } = await wait(({ say }) => say('/epic answer The --> first\none'));
    expect([answer, repo.runs.length]).toEqual([{ kind: 'answered', text: 'The --> first\none' }, 1]);
    expect(posted('question')).toEqual([expect.stringMatching(/> Which, @\u200Beveryone\?.*Settled/s)]);
  });

  test('hears a refusal', async () => {
    expect((await wait(({ say }) => say('/epic decline'))).answer).toEqual({ kind: 'declined' });
  });

  test("takes neither a reader's answer nor a forged one, and gives up in time", async () => {
    const { answer, say } = await wait(async ({ repo, say }) => {
      const question = repo.comments(1).at(-1).id;
      repo.comment(1, formatMarker({ kind: 'answer', data: { request: 1, question, text: 'Forged' } }), 'reader');
      await say('/epic answer Mine', { author: 'reader' });
    });
    expect(answer).toEqual({ kind: 'absent' });
    expect(await say('/epic answer Too late')).toContain('NO_OPEN_QUESTION');
  });

  test('outlasts an outage', async () => {
    const { answer } = await wait(async ({ fake, say }) => {
      await say('/epic answer Yes');
      fake.fail(/GET .*comments/, { times: 6 });
    });
    expect(answer.kind).toBe('answered');
  });

  test('stops waiting when its run is stopped', async () => {
    const stop = new AbortController();
    const { fake, answer } = await wait(() => stop.abort(), { signal: stop.signal });
    expect([answer.kind, fake.now() - Date.now() < 5000]).toEqual(['absent', true]);
  });
});

test("cancel stops this thread's runs, or the one that it names, and no other thread's", async () => {
  const { repo, say } = await shop({ rows: [{}, {}, {}] });
  expect(await say('/epic cancel')).toContain('NO_ACTIVE_RUN');
  await say('/converge shop 01');
  await say('/converge shop 02');
  await say('/converge shop 03', { thread: repo.openIssue().number });
  const cancelled = () => repo.runs.map(({ cancelRequested }) => cancelRequested);
  await say('/epic cancel shop 02');
  expect(cancelled()).toEqual([false, true, false]);
  await say('/epic cancel');
  expect(cancelled()).toEqual([true, true, false]);
});

test("cancel with only an epic's name, or a part of it, stops that epic's runs", async () => {
  const { repo, say } = await shop({ files: epicTree('epic-0005-coupons', [{}, {}]) });
  expect(await say('/epic cancel coupons')).toContain('no run going for that epic');
  for (const story of ['coupons 01', 'shop 01', 'coupons 02']) await say(`/converge ${story}`);

  await say('/epic cancel coupons');
  expect(repo.runs.map(({ cancelRequested }) => cancelRequested)).toEqual([true, false, true]);
  expect(await say('/epic gate coupons')).toMatch(/Its steps are 01, 02\.$/);
});

test('cancel works with a broken config', async () => {
  const { repo, say } = await shop();
  await say('/converge shop 01');
  repo.commit('main', { '.github/epicycle.yml': 'converge: [' });
  await say('/epic cancel');
  expect(repo.runs[0].cancelRequested).toBe(true);
});
