import { expect, test } from 'vitest';
import { keepComment } from '../../src/automation/events/pull-comment.js';
import { postComment, react, upsertComment } from '../../src/github/comments.js';
import { formatMarker } from '../../src/github/markers.js';
import { fakeGitHub } from '../support/fake-github/for-test.js';

const MARKER = { kind: 'check', data: {} };
const BOT = 'github-actions[bot]';

async function thread() {
  const all = await fakeGitHub();
  all.repo.openIssue();
  return { ...all, bodies: () => all.repo.comments(1).map(({ body }) => body) };
}

test('the one comment is created, left alone, then edited in place', async () => {
  const { github, bodies } = await thread();
  const outcomes = [];
  for (const text of ['One', 'One', 'Two']) outcomes.push((await upsertComment(github, 1, MARKER, text)).outcome);
  expect(outcomes).toEqual(['created', 'unchanged', 'updated']);
  expect(bodies()).toEqual([`${formatMarker(MARKER)}\n\nTwo`]);
});

test('with nothing to say, no comment is started', async () => {
  const { github, bodies } = await thread();
  expect(await keepComment({ github, prefix: '.' }, { number: 1 }, [], '')).toEqual([]);
  expect(bodies()).toEqual([]);
});

test("a marker counts neither in another's comment nor below our first line", async () => {
  const { repo, github, bodies } = await thread();
  repo.comment(1, `${formatMarker(MARKER)}\nForged`, 'stranger');
  repo.comment(1, `${formatMarker(MARKER)}\nForged`, 'other[bot]');
  repo.comment(1, `Quoting:\n${formatMarker(MARKER)}`, BOT);
  const before = bodies();
  expect((await upsertComment(github, 1, MARKER, 'Ours')).outcome).toBe('created');
  expect(bodies().slice(0, 3)).toEqual(before);
});

test('two comments left by a race become one', async () => {
  const { github, bodies } = await thread();
  await postComment(github, 1, MARKER, 'A');
  await postComment(github, 1, MARKER, 'B');
  await upsertComment(github, 1, MARKER, 'C');
  expect(bodies()).toEqual([expect.stringMatching(/C$/)]);
});

test.each([
  { status: 502, landed: true },
  { status: 502, landed: false },
  { status: 0, landed: true },
])('a post that fails with %j ends as one comment', async (failure) => {
  const { fake, github, bodies } = await thread();
  fake.fail(/POST .*comments/, failure);
  await postComment(github, 1, MARKER, 'Hello');
  expect(bodies()).toHaveLength(1);
});

test('a body over the limit is cut, and says so', async () => {
  const { github, bodies } = await thread();
  await postComment(github, 1, MARKER, '語句 line\n'.repeat(20_000));
  expect(bodies()[0]).toMatch(/^<!-- epicycle:v1 check .*line\n\n_Cut to fit/s);
});

test('a reaction says whether it is new', async () => {
  const { repo, github } = await thread();
  const { id } = repo.comment(1, 'Hello');
  expect([await react(github, id, 'eyes'), await react(github, id, 'eyes')]).toEqual([true, false]);
});
