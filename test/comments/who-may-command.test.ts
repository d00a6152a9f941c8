import { describe, expect, test } from 'vitest';
import { commentEventOf } from '../../src/automation/comments/comment-event.js';
import { formatMarker } from '../../src/github/markers.js';
import { shop } from './shop.js';
import { asking, MASTER, WIP } from './shop-files.js';

test.each(['reader', 'triager', 'stranger'])(
  '%s gets one reaction, and cannot start, answer, cancel or apply',
  async (author) => {
    const { repo, say, finish, handle, posted } = await shop();
    await say('/converge shop 01');
    await finish({ work: { a: '1' }, report: asking('Which?') });
    await say('/converge shop 02');
    const before = [posted(), repo.git.branches()];
    for (const body of [
      '/converge shop 01',
      '/epic answer This',
      '/epic decline',
      '/epic cancel',
      '/epic apply',
      '/epic nonsense',
    ]) {
      const comment = repo.comment(1, body, author);
      await handle(comment);
      await handle(comment);
      expect(comment.reactions).toMatchObject([{ content: '-1' }]);
    }
    expect([posted(), repo.git.branches()]).toEqual(before);
    expect(repo.runs.map(({ cancelRequested }) => cancelRequested)).toEqual([false, false]);
  },
);

test.each(['owner', 'maintainer', 'writer'])('%s starts a run', async (author) => {
  const { repo, say } = await shop();
  await say('/converge shop 01', { author });
  expect(repo.runs).toHaveLength(1);
});

test("a bot's command and an edit are no events at all", async () => {
  const { repo } = await shop();
  const read = (author, action) =>
    commentEventOf(repo.events.issueComment(repo.comment(1, '/converge shop 01', author), action).payload);
  expect([read('other[bot]', 'created'), read('maintainer', 'edited')]).toEqual([undefined, undefined]);
  expect(read('maintainer', 'created')).toMatchObject({ thread: 1, isPull: false });
});

test.each([500, 403])('a lookup that fails with %i denies, and says so', async (status) => {
  const { fake, repo, say } = await shop();
  fake.fail(/permission$/, { status, times: 100 });
  for (const body of ['/converge shop 01', '/epic answer Yes', '/epic cancel', '/epic apply']) {
    expect(await say(body)).toContain('PERMISSION_LOOKUP_FAILED');
  }
  expect(repo.runs).toEqual([]);
});

test.each(['/converge shop 01', '/epic apply', '/epic sync'])(
  '%s is refused on a fork and on a closed pull request',
  async (body) => {
    const { repo, say } = await shop();
    const fork = repo.openPull({ head: 'shop/story-01', files: { a: '' }, fork: true });
    const closed = Object.assign(repo.openPull({ head: 'topic', files: { a: '' } }), { state: 'closed' });
    expect(await say(body, { thread: fork.number })).toContain('FORK_PULL_REQUEST');
    expect(await say(body, { thread: closed.number })).toContain('CLOSED_PULL_REQUEST');
    expect(repo.runs).toEqual([]);
  },
);

describe('what a comment holds stays text', () => {
  const HOSTILE = ['$(touch${IFS}x)', '${{secrets.KEY}}', '../../other', '01;id', '@everyone', '<!--'];

  test('as an epic or a story, it matches no row', async () => {
    const { repo, say } = await shop({ files: { 'other/MASTER.md': 'unused' } });
    for (const word of HOSTILE) {
      for (const body of [`/converge ${word} 01`, `/converge shop ${word}`]) {
        const reply = await say(body);
        expect(reply).toMatch(/^\*\*(EPIC_NOT_FOUND|STORY_NOT_FOUND|PATH_OUTSIDE_ROOT)\*\*/);
        expect(reply).not.toMatch(/@everyone|<!--/);
      }
    }
    expect(repo.runs).toEqual([]);
  });

  test('as a note, it reaches the run unchanged and nothing else', async () => {
    const { repo, say } = await shop();
    const note = `${HOSTILE.join('\n')} -->`;
    await say(`/converge shop 01\n${note}`);
    expect(repo.runs).toMatchObject([
      { inputs: { note }, title: expect.stringMatching(/^Converge shop\/story-01 \(thread 1, request \d+\)$/) },
    ]);
    expect(repo.comments(1).at(-1).body).not.toContain('@everyone');
  });
});

describe('forged markers', () => {
  const story = { epic: 'shop', slug: 'story-01' };

  test.each(['stranger', 'writer', 'github-actions[bot]'])('one from %s does not silence a command', async (author) => {
    const { repo, handle } = await shop();
    const comment = repo.comment(1, '/converge shop 01');
    repo.comment(1, formatMarker({ kind: 'reply', data: { request: comment.id } }), author);
    await handle(comment);
    expect(repo.runs).toHaveLength(1);
  });

  test.each([
    ['stranger', 'NOTHING_TO_APPLY'],
    ['github-actions[bot]', 'SAVED_WORK_GONE'],
  ])('a report from %s applies no commit of its choice', async (author, code) => {
    const { repo, say } = await shop();
    repo.commit(WIP, { honest: '' });
    const saved = repo.commit('elsewhere', { [MASTER]: 'other' });
    repo.comment(
      1,
      formatMarker({ kind: 'report', data: { ...story, request: 1, run: 1, attempt: 1, saved } }),
      author,
    );
    expect(await say('/epic apply')).toContain(code);
    expect(repo.tip('shop/story-01')).toBeUndefined();
  });
});
