import { expect, test, vi } from 'vitest';
import { startBot } from '../bot/start-bot.js';
import { APP_BOT } from '../support/fake-github/permissions.js';
import { convergeRepository } from './support/converge-repository.js';
import * as story from './support/voucher-story.js';

const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 120_000, interval: 50 });

test('with the app, a story goes from /converge through a question and a second run to its branch', async () => {
  const steps = { claim: [...story.begin, story.ask], resume: story.finish, review: story.approve };
  const { fake, repo, agents, execute, reports } = await convergeRepository((turn) => steps[story.passOf(turn)], {
    files: story.FILES,
    flags: ['--bot', ...story.VERIFY],
  });
  const bot = await startBot(fake);
  const handled = () => bot.logs.filter(({ msg }) => msg === 'handled' || msg === 'failed');
  const deliver = async (event) => {
    const before = handled().length;
    expect((await bot.send(event)).status).toBe(200);
    await eventually(() => expect(handled()).toHaveLength(before + 1));
    expect(handled().at(-1)).not.toHaveProperty('error');
  };
  const { number } = repo.openIssue();
  const say = (body: string) => deliver(repo.events.issueComment(repo.comment(number, body)));

  await say('/converge shop 01');
  expect(repo.runs).toHaveLength(1);
  const first = await execute(repo.runs[0]);
  expect(first.jobs, first.log).toEqual({ agent: 'success', save: 'success' });
  expect(reports(number)).toEqual([]);
  await deliver(repo.events.workflowRunCompleted(repo.runs[0]));
  expect(reports(number)[0].body, first.log).toContain(story.QUESTION);
  const firstSave = repo.tip(story.WIP);
  expect(repo.bytes('logo.png', story.WIP)).toEqual(story.LOGO);

  // The row beside the story's changes too, which git alone would take for a conflict.
  const moved = repo.commit('main', {
    'NEWS.md': 'The shop has moved on.\n',
    [story.MASTER]: repo.read(story.MASTER).replace('⚪ TODO | Part 02', '⛔ BLOCKED | Part 02'),
  });
  const answer = 'Yes: $(touch pwned) ${{ github.token }} ../whole cents';
  await say(`/epic answer ${answer}`);
  expect(repo.runs).toHaveLength(2);
  const second = await execute(repo.runs[1]);
  expect(second.jobs, second.log).toEqual({ agent: 'success', save: 'success' });
  for (const run of [repo.runs[1], ...repo.runs]) await deliver(repo.events.workflowRunCompleted(run));

  expect(agents.turns.map(story.passOf)).toEqual(['claim', 'resume', 'review']);
  expect(agents.turns[1].prompt).toContain(story.QUESTION);
  expect(agents.turns[1].prompt).toContain(answer);
  expect(reports(number).map(({ author, body }) => [author, /Result\*\*: (\w+)/.exec(body)[1]])).toEqual([
    [APP_BOT, 'STOPPED'],
    [APP_BOT, 'APPROVED'],
  ]);
  const saved = repo.tip(story.WIP);
  expect(reports(number)[1].body).toContain(saved);
  expect([repo.git.mergeBase(saved, firstSave), repo.git.mergeBase(saved, moved)]).toEqual([firstSave, moved]);

  await say('/epic apply');
  const branch = 'shop/story-01';
  expect([repo.tip(branch), repo.tip('main'), repo.tip(story.WIP)]).toEqual([saved, moved, undefined]);
  expect(repo.pulls).toMatchObject([{ head: branch, base: 'main' }]);
  expect(repo.git.run(['diff', '--name-only', moved, saved]).split('\n')).toEqual([
    story.MASTER,
    story.STORY,
    'check.sh',
    'logo.png',
    'src/voucher.js',
  ]);
  expect(repo.read('src/voucher.js', branch)).toBe(story.FINISHED_CODE);
  expect(repo.bytes('logo.png', branch)).toEqual(story.LOGO);
  expect(repo.git.tree(saved).find(({ path }) => path === 'check.sh').mode).toBe('100755');
  expect(repo.read(story.MASTER, branch)).toMatch(/IN REVIEW \| Vouchers.*\n.*BLOCKED \| Part 02/);
});
