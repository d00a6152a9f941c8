// From an issue to a recorded epic, in three comments and one merge.
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ACTIONS_BOT } from '../../support/fake-github/permissions.js';
import { epicRepository } from './epic-repository.js';
import { writeTranscript } from './transcript.js';
import { ANSWER, DECISION, IDEA, QUESTION, STORIES } from './voucher-epic.mjs';

const BRANCH = 'epicycle/epic/vouchers';
const MASTER = 'agent_coordination/epics/vouchers/MASTER.md';

const JOBS_OF_TASK = {
  plan: ['agent', 'save'],
  'epic-advance': ['advance'],
  'epic-story': ['agent', 'advance'],
  'epic-verify': ['verify', 'advance'],
};

const taskOf = ({ inputs }) => /[a-z]+(-[a-z]+)?/.exec(inputs.request)[0];

/** Each run had the jobs of its task and no other, and all were green. */
function expectGreen(ended) {
  expect(ended).not.toEqual([]);
  for (const { run, jobs, log } of ended) {
    const ran = Object.entries(jobs).filter(([, result]) => result !== 'skipped');
    expect(ran, log).toEqual(JOBS_OF_TASK[taskOf(run)].map((job) => [job, 'success']));
  }
}

export async function playEpic({ withApp, squash }) {
  const { fake, repo, run, say, turns } = await epicRepository({ withApp });
  const { EPICYCLE_TRANSCRIPT: folder } = process.env;
  if (folder) onTestFinished(() => writeTranscript(fake, join(folder, withApp ? 'with-app' : 'no-server')));

  const start = repo.tip();
  const issue = repo.openIssue({ ...IDEA, author: 'reader' });

  expectGreen(await say(issue.number, '/epic plan'));
  expect(repo.pulls).toMatchObject([{ head: 'epicycle/plan/vouchers', base: 'main', state: 'open' }]);
  expect(turns()[0].prompt).toContain(IDEA.body);
  const [plan] = repo.pulls;

  const begun = await say(plan.number, '/epic run');
  expectGreen(begun);
  expect(begun.map(({ summary }) => summary).join()).toContain("The epic's run tests this story");
  expect(begun.map(({ summary }) => summary).join()).not.toContain('/epic apply');
  expect(plan.comments.filter(({ body }) => body.includes(QUESTION))).not.toEqual([]);
  expect(repo.pulls.slice(1)).toMatchObject([{ head: BRANCH, base: 'main', draft: true }]);

  expectGreen(await say(plan.number, `/epic answer ${ANSWER}`));
  expect(repo.pulls.slice(1)).toMatchObject([{ state: 'open', draft: false, author: ACTIONS_BOT }]);
  const pull = repo.pulls[1];
  const head = repo.tip(BRANCH);
  expect(repo.statuses.at(-1)).toMatchObject({ sha: head, context: 'epicycle/verify', state: 'success' });
  expect(repo.tip()).toBe(start);

  // Each story is one commit, and a job with no agent has tested that very commit.
  const landed = repo.git.commitsBetween(repo.tip(plan.head), head);
  const subjects = landed.map((sha) => repo.git.commit(sha).message.split('\n')[0]);
  const stories = Object.values(STORIES).map(({ slug, title }) => `vouchers/${slug}: ${title}`);
  expect(subjects.toSorted()).toEqual([...stories, 'vouchers: summarize the epic']);
  const verified = repo.runs.filter((each) => taskOf(each) === 'epic-verify').map(({ inputs }) => inputs.commit);
  expect(verified).toEqual(expect.arrayContaining(landed));

  // The story that came second was sent back with the conflict, went on without its set-up, and kept both sides.
  // This is act's own line. What a step prints just before it fails can be missing from the log.
  expect(begun.filter(({ log }) => log.includes('Failure - Main Install dependencies'))).toHaveLength(1);
  const resolving = turns().filter(({ pass, prompt }) => pass === 'resume' && /conflict.*src\/rules\.js/.test(prompt));
  expect(resolving.map(({ step }) => step)).toEqual(['03']);
  expect(repo.read('src/rules.js', head).split(/^/m).slice(1).toSorted()).toEqual([
    STORIES['02'].rule,
    STORIES['03'].rule,
  ]);

  await run('epicycle-check.yml', repo.events.pullRequest(pull.number));
  const merged = repo.mergePull(pull.number, { squash });
  await run('epicycle-memory.yml', repo.events.push(merged));

  // The pull request brought the summary and the index, so the merge's job had nothing to add.
  expect([repo.tip(), repo.pulls.length, issue.state]).toEqual([merged.after, 2, 'closed']);
  expect(repo.tip('epicycle/run/vouchers')).toBeUndefined();
  expect(repo.read(MASTER).match(/✅ DONE/g)).toHaveLength(4);
  const summaries = repo.git.tree(repo.tip()).filter(({ path }) => /^ai\/memory\/.*summary\.md$/.test(path));
  expect(summaries.map(({ path }) => repo.read(path))).toEqual([expect.stringContaining(DECISION)]);
  expect(repo.read('ai/memory/_index.yaml')).toContain(summaries[0].path.split('/').at(-1));

  const comments = [...repo.threads.values()].flatMap((thread) => thread.comments);
  expect(comments.filter(({ author }) => !author.endsWith('[bot]'))).toHaveLength(3);
}
