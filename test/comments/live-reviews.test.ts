import { expect, test } from 'vitest';
import { shop } from './shop.js';

async function inPull(converge = { 'live-reviews': true }) {
  const all = await shop({ rows: [{ status: 'IN PR' }], converge });
  const thread = all.repo.openPull({ head: 'shop/story-01', files: { a: '' } }).number;
  return {
    ...all,
    converge: (note = '') => all.say(`/converge\n${note}`, { thread }),
    review: (review) => all.repo.review(thread, review),
    notes: () => all.repo.runs.map(({ inputs }) => inputs.note),
  };
}

test("a person's review leads to a resume that receives it, once", async () => {
  const { repo, converge, review, finish, notes } = await inPull();
  expect(await converge()).toContain('PR_NOT_REQUESTING_CHANGES');
  review({ body: 'Nearly.<!-- hidden -->', comments: [{ path: 'a', line: 3, body: 'Rename it' }] });
  expect(await converge('And tidy up')).toContain('your note, 1 review');
  expect(repo.runs[0].inputs['changes-requested']).toBe('true');
  await finish();
  expect(await converge()).toContain('PR_NOT_REQUESTING_CHANGES');
  review({ author: 'writer', state: 'CHANGES_REQUESTED', body: 'One more' });
  await converge();
  expect(notes()).toEqual([
    'And tidy up\n\nReview by maintainer:\n- Nearly.\n- a:3: Rename it',
    'Review by writer:\n- One more',
  ]);
});

test('an HTML comment that a review quotes as code reaches the agents, with all that follows it', async () => {
  const { converge, review, notes } = await inPull();
  review({ body: 'Escape `<!--` too.\n```suggestion\n<!-- lint-off -->\n```\nThanks. <!-- hidden' });
  await converge();
  expect(notes()[0]).toMatch(/Escape `<!--` too\..*<!-- lint-off -->.*Thanks\.$/s);
});

test('readers, bots, praise, dismissed reviews and passing checks ask for nothing', async () => {
  const { repo, converge, review } = await inPull();
  for (const author of ['reader', 'triager', 'other[bot]'])
    review({ author, body: 'Do as I say', comments: [{ path: 'a', line: 1, body: 'This too' }] });
  review({ state: 'APPROVED', body: 'Lovely' });
  review({ state: 'DISMISSED', body: 'Withdrawn' });
  repo.addCheckRun('shop/story-01', { name: 'unit', conclusion: 'success' });
  expect(await converge()).toContain('PR_NOT_REQUESTING_CHANGES');
});

test('a failed check is passed on once', async () => {
  const { repo, converge, finish, notes } = await inPull();
  repo.addCheckRun('shop/story-01', { name: 'unit', conclusion: 'failure', summary: '2 tests failed' });
  await converge();
  await finish();
  await converge();
  expect(notes()).toEqual([expect.stringMatching(/"unit" failed.*2 tests failed/s)]);
});

test('a review is passed on again when its run started no pass', async () => {
  const { converge, review, finish, notes } = await inPull();
  review({ body: 'Rename it' });
  await converge();
  await finish({ report: null, conclusion: 'startup_failure' });
  await converge();
  expect(notes()).toEqual(Array(2).fill(expect.stringContaining('Rename it')));
});

test('a review is passed on again when FRESH discards the work that answered it', async () => {
  const { converge, say, review, finish, notes } = await inPull();
  review({ body: 'Rename it' });
  await converge();
  await finish({ work: { a: 'renamed' } });
  await say('/converge FRESH', { thread: 2 });
  expect(notes()).toEqual(Array(2).fill(expect.stringContaining('Rename it')));
});

test('a review that comes in while the run is being started goes to the next', async () => {
  const { fake, converge, review, finish, notes } = await inPull();
  review({ body: 'First' });
  fake.before(/POST .*comments/, () => review({ body: 'Second' }));
  await converge();
  await finish();
  await converge();
  expect(notes().map((note) => note.split('- ')[1])).toEqual(['First', 'Second']);
});

test.each(['ab', '日本'])("reviews in %s that do not fit in one run's inputs wait for the next", async (letters) => {
  const { converge, review, finish, notes } = await inPull();
  for (const letter of letters) review({ body: letter.repeat(21_000 / Buffer.byteLength(letter)) });
  await converge();
  await finish();
  await converge();
  expect(notes().map((note) => note.at(-1))).toEqual([...letters]);
});

test('with live reviews off, none is read', async () => {
  const { fake, converge, review } = await inPull({});
  review({ body: 'Rename it' });
  expect(await converge()).toContain('PR_NOT_REQUESTING_CHANGES');
  expect(fake.calls.filter(({ line }) => /reviews|check-runs/.test(line))).toEqual([]);
});

test('a failed Actions job is passed on with the end of its log, redacted', async () => {
  const { repo, converge, notes } = await inPull();
  const lines = [
    ...Array(30_000).fill('an early line that nobody needs'),
    `\u001B[31mexpected 90, got 100\u001B[0m with ghp${'_'}${'a1'.repeat(18)}`,
    '##[error]Process completed with exit code 1.',
    ...Array(500).fill('Post job cleanup.'),
  ];
  const log = lines.map((line) => `2026-05-05T08:30:00.1234567Z ${line}\r\n`).join('');
  repo.addCheckRun('shop/story-01', { name: 'unit', conclusion: 'failure', log });

  await converge();

  expect(notes()[0]).toMatch(/"unit" failed.*\nexpected 90, got 100 with \[REDACTED.*\]\n##\[error\].*\n```$/s);
  expect(notes()[0]).not.toMatch(/ghp_|2026-05|cleanup/);
  expect(notes()[0].length).toBeLessThan(5200);
});

test('a log that GitHub does not hand over keeps no run from starting', async () => {
  const { fake, repo, converge, notes } = await inPull();
  repo.addCheckRun('shop/story-01', { name: 'unit', conclusion: 'failure', log: 'x' });
  fake.fail(/logs/, { times: 9 });

  await converge();

  expect(notes()).toEqual([expect.stringContaining('Its log could not be fetched')]);
});
