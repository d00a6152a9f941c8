// Today's bot goes on from the comments, artifacts and branches that a release left on GitHub.
import { describe, expect, test } from 'vitest';
import { APP_BOT } from '../support/fake-github/permissions.js';
import { serveBot } from './support/bot.js';
import { releases } from './support/releases.js';
import { QUESTION } from './support/shop.js';
import { markerOf, markersIn, restoreGitHub, THREAD } from './support/stored-github.js';

describe.each(releases())('$name', (release) => {
  async function upgraded() {
    const repo = await restoreGitHub(release, { handler: APP_BOT });
    return { repo, bot: await serveBot(repo, release.data('app-permissions.json')) };
  }

  test('/epic apply brings in the work that its report names', async () => {
    const { repo, bot } = await upgraded();
    const [{ saved }] = markersIn(repo, THREAD.asked, 'report');

    await bot.say(THREAD.asked, '/epic apply');

    expect(repo.tip('shop/story-01')).toBe(saved);
    expect(repo.read('vouchers.txt', 'shop/story-01')).toBe('01 claim\n');
    expect(repo.tip('epicycle/wip/shop/story-01')).toBeUndefined();
  });

  test('/epic status posts no report twice, and a lost one again from its artifact', async () => {
    const { repo, bot } = await upgraded();
    const reports = markersIn(repo, THREAD.asked, 'report');
    const comments = repo.comments(THREAD.asked);
    const isReport = ({ body }) => markerOf(body)?.kind === 'report';

    await bot.say(THREAD.asked, '/epic status');
    expect(markersIn(repo, THREAD.asked, 'report')).toEqual(reports);

    comments.splice(comments.findIndex(isReport), 1);
    await bot.say(THREAD.asked, '/epic status');
    expect(markersIn(repo, THREAD.asked, 'report')).toMatchObject(reports);
    expect(comments.find(isReport).body).toContain('STOPPED');
  });

  test('a command that it answered is not carried out again', async () => {
    const { repo, bot } = await upgraded();
    const threads = [THREAD.asked, THREAD.declined];
    const counts = () => [repo.runs.length, ...threads.map((thread) => repo.comments(thread).length)];
    const before = counts();

    const commands = threads.flatMap((thread) => repo.comments(thread)).filter(({ body }) => body.startsWith('/'));
    for (const comment of commands) await bot.send(repo.events.issueComment(comment));

    expect(commands).toHaveLength(4);
    expect(counts()).toEqual(before);
  });

  test("an answer starts a run with its report's question, unless that was declined", async () => {
    const { repo, bot } = await upgraded();

    expect(await bot.say(THREAD.declined, '/epic answer After a year.')).toContain('NO_OPEN_QUESTION');
    await bot.say(THREAD.asked, '/epic answer After a year.');

    expect(repo.runs).toHaveLength(4);
    expect(repo.runs.at(-1).inputs).toMatchObject({ epic: 'shop', story: 'story-01', 'max-cycles': '3' });
    expect(repo.runs.at(-1).inputs.answer).toContain(QUESTION);
  });

  test('a job of the release that still waits gets its answer, in the form that it reads', async () => {
    const { repo, bot } = await upgraded();
    const question = repo.comments(THREAD.waiting).at(-1).id;

    const reply = await bot.say(THREAD.waiting, '/epic answer After a year.');

    expect(markerOf(reply)).toMatchObject({
      kind: 'answer',
      request: expect.any(Number),
      question,
      text: 'After a year.',
    });
    expect(repo.runs).toHaveLength(3);
  });

  test('its run that is still going is known, and can be cancelled', async () => {
    const { repo, bot } = await upgraded();

    await bot.say(THREAD.waiting, '/converge shop 03');
    await bot.say(THREAD.waiting, '/epic cancel');

    expect(repo.runs.map(({ cancelRequested }) => cancelRequested)).toEqual([false, false, true]);
  });

  test('each command that its help listed is still understood', async () => {
    const { repo, bot } = await upgraded();
    const help = repo.comments(THREAD.asked).at(-1).body;
    const usages = [...help.matchAll(/^\| `(\/.*?)` \|/gm)].map(([, usage]) => usage);
    const values = { '<epic>': 'shop', '<story>': '02', '<id>': '1', '<text>': 'Yes.', '<query>': 'cents', '=n': '=2' };
    const showsHelp = [];

    for (const usage of usages) {
      const command = usage.replace(/[[\]]/g, '').replace(/<\w+>|=n/g, (blank) => values[blank]);
      const reply = await bot.say(repo.openIssue().number, command);
      expect(markerOf(reply), `the reply to ${command}`).toBeDefined();
      // A command that is not understood gets the list of commands.
      if (reply.includes('/epic recall <') && reply.includes('/epic handoff')) showsHelp.push(command);
    }

    expect(showsHelp).toEqual(['/epic help']);
  });
});
