// What people do between two commands: they revise the plan, and they merge and close pull requests.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { epicTree, planReviewEntry, storyText, TRACKERS_DIR } from '../../support/tracker-fixtures.js';
import { epicPulls, landedStories } from '../support/invariants.js';
import { World } from '../support/world.js';

const PLAN_BRANCH = 'epicycle/plan/shop';
const story = storyText({ 'Plan Review Log': planReviewEntry() });
const storyPath = (step: string) => `${TRACKERS_DIR}/shop/story-${step}.md`;

const lastComment = (world, thread = world.thread) => world.repo.comments(thread).at(-1).body;
const isAnswered = (prompt: string) => prompt.includes('Euros');
const asksIn =
  (...steps: string[]) =>
  ({ step, pass, prompt }) =>
    steps.includes(step) && pass !== 'review' && !isAnswered(prompt) ? { ask: 'Which currency?' } : {};

/** With no verify jobs, which add nothing here. People merge in these worlds, so the invariants of one run do not hold. */
async function worldOf(options) {
  const world = await World.open({ config: { run: { 'no-verify': true } }, ...options });
  onTestFinished(({ task }) => {
    if (task.result?.state === 'fail') console.log(world.history());
    return world.fake.stop();
  });
  return world;
}

test('a plan that is reviewed again, and then squashed, merges with landed and saved work', async () => {
  const script = ({ step, pass, count }) =>
    step === '02' && pass === 'review' && count === 1 ? { decision: 'request_changes' } : {};
  const world = await worldOf({ script, config: { run: { 'no-verify': true }, converge: { 'max-cycles': 1 } } });
  const { repo } = world;
  const plan = repo.openPull({ head: PLAN_BRANCH, files: epicTree('shop', [{ story }, { story, depends: '01' }]) });
  await world.say('/epic run', { thread: plan.number });
  expect(landedStories(world)).toEqual(['story-01']);

  const reviewed = `${story}${planReviewEntry('approve', '2026-05-01T09:00:00Z')}\n`;
  repo.commit(PLAN_BRANCH, { [storyPath('01')]: reviewed, [storyPath('02')]: reviewed });
  repo.mergePull(plan.number, { squash: true });
  const [pull] = epicPulls(world);
  await world.say('/epic sync', { thread: pull.number });
  expect(lastComment(world, pull.number)).toContain('Comment `/epic run`');
  await world.say('/epic run', { thread: pull.number });

  expect(lastComment(world, pull.number)).toContain('is built');
  for (const step of ['01', '02']) {
    expect(repo.read(storyPath(step), world.branch)).toMatch(/2026-05-01.*\n.*approve\n\n## Review Log\n/);
  }
  expect(repo.testMerge(pull.number)).toBeDefined();
});

test('after the draft is squashed, an answer continues from the base, and a removed story asks no more', async () => {
  const world = await worldOf({ depends: ['none', '01', '01'], script: asksIn('02', '03') });
  const { repo } = world;
  await world.say('/epic run');

  const [draft] = epicPulls(world);
  draft.draft = false;
  repo.mergePull(draft.number, { squash: true });
  const master = `${TRACKERS_DIR}/shop/MASTER.md`;
  world.push({ [master]: repo.read(master).replace(/^\| 03 .*\n/m, '') });
  await world.say('/epic answer shop/story-02 Euros');

  expect(lastComment(world)).toContain('is built');
  expect(repo.testMerge(epicPulls(world).at(-1).number)).toBeDefined();

  await world.say('/epic answer Euros');
  expect(lastComment(world)).toContain('NO_OPEN_QUESTION');
});

test("another epic's line in the index is no conflict, and a closed pull request or a deleted target no dead end", async () => {
  const world = await worldOf({ depends: ['none'] });
  const { repo } = world;
  repo.commit('release', { 'notes.txt': 'A release.\n' });
  const start = repo.openPull({ head: 'start', base: 'release', files: { 'src/start.txt': 'A start.\n' } });
  await world.say('/epic run shop', { thread: start.number });

  const stray = repo.openPull({ head: 'stray', files: { 'src/01.txt': 'Something else.\n' } });
  await world.say('/epic run shop', { thread: stray.number });
  expect(lastComment(world, stray.number)).toContain('conflicts with');

  stray.state = 'closed';
  const index = 'ai/memory/_index.yaml';
  world.push({ [index]: repo.read(index, world.branch).replaceAll(/shop/gi, 'search') });
  repo.git.setRef('refs/heads/release', null);
  epicPulls(world)[0].base = 'main';
  await world.say('/epic run shop');

  expect(lastComment(world)).toContain('is built');
  expect(repo.read(index, world.branch)).toMatch(/^(?=.*epic-search-summary)(?=.*epic-shop-summary)/s);
  expect(repo.testMerge(epicPulls(world)[0].number)).toBeDefined();
});

test('when GitHub refuses a merge of the base for its workflow files, the run says how to merge it', async () => {
  const world = await worldOf({ depends: ['none'] });
  await world.say('/epic run');

  world.push({ '.github/workflows/ci.yml': 'on: push\n' });
  const hooks = join(world.repo.git.dir, 'hooks');
  const refuse = "#!/bin/sh\necho 'refusing to allow a GitHub App to create or update workflow'; exit 1";
  mkdirSync(hooks, { recursive: true });
  writeFileSync(join(hooks, 'pre-receive'), refuse, { mode: 0o755 });
  await world.say('/epic run');

  expect(lastComment(world)).toMatch(/has changed a workflow file.*git merge origin\/main/s);
});
