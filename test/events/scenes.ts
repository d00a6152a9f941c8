// Epics, trackers and a runner for tests of the Action against the fake GitHub.
import { fakeGitHub } from '../support/fake-github/for-test.js';
import { type ActionOptions, runAction } from '../support/run-action.js';
import { epicTree, type RowFixture, reviewEntry, storyText, TRACKERS_DIR } from '../support/tracker-fixtures.js';
import { workspace } from '../support/workspace.js';

export const INDEX = 'ai/memory/_index.yaml';
export const MASTER = `${TRACKERS_DIR}/shop/MASTER.md`;
export const CLOSE_ON_MERGE = { '.github/epicycle.yml': 'close-on-merge: true\n' };

const digits = (number: number) => String(number).padStart(4, '0');
export const epicPath = (number: number) => `ai/epics/epic-${digits(number)}-gifts/epic-${digits(number)}.md`;
export const summaryPath = (number: number) => `ai/memory/epic-${digits(number)}-summary.md`;

/** One epic's file, by path. Its Decisions heading is on line 9. With a null `decision` that section is empty. */
export function epic(number: number, { status = 'Done', decision = 'Wrap each gift by hand.' } = {}) {
  const head = `# EPIC-${digits(number)}: Gifts\n\n**Status:** ${status}\n\n## Problem\n\nGifts arrive unwrapped.\n\n## Decisions\n\n`;
  const body = decision ? `**Decision:** ${decision}\n**Rationale:** Machines tear the paper.\n` : '';
  return { [epicPath(number)]: head + body };
}

export const openEpic = (number: number, options = {}) => epic(number, { ...options, status: 'Open' });

export const APPROVED: RowFixture = {
  status: '🟣 IN REVIEW',
  story: storyText({ 'Review Log': reviewEntry() }, { header: 'Status: `in review`' }),
};

/** The tracker `shop`, which belongs to EPIC-0007. */
export const shop = (rows: RowFixture[]) => epicTree('shop', rows, { title: 'Shop\n\nEpic ID: EPIC-0007' });

/** A depth-1, detached checkout, as `actions/checkout` leaves one. */
export function checkOut(repo, sha: string) {
  const space = workspace();
  space.git('init', '--quiet');
  const upload = '--upload-pack=git -c uploadpack.allowAnySHA1InWant=true upload-pack';
  space.git('fetch', '--quiet', '--depth=1', upload, `file://${repo.git.dir}`, sha);
  space.git('checkout', '--quiet', '--detach', sha);
  return space;
}

export async function scene(files = {}, options = {}) {
  const { fake, repo, github } = await fakeGitHub({ files: { 'README.md': 'Shop', ...files }, ...options });

  /** Runs the Action's bundle on an event. `calls` are those made meanwhile. */
  async function run(event, inputs: ActionOptions['inputs'] = {}, attempt = 1) {
    const checkout = checkOut(repo, event.sha);
    const start = fake.calls.length;
    const env = { ...repo.env(), GITHUB_SHA: event.sha, GITHUB_REF: event.ref, GITHUB_RUN_ATTEMPT: String(attempt) };
    const result = await runAction(checkout.root, { event, env, inputs: { token: repo.jobToken, ...inputs } });
    return { ...result, checkout, calls: fake.calls.slice(start).map(({ line }) => line) };
  }

  /** Opens and merges a pull request. `event` is the push that follows. */
  function merge(head: string, changed, how = {}) {
    const { number } = repo.openPull({ head, files: changed });
    return { number, event: repo.events.push(repo.mergePull(number, how)) };
  }

  return { fake, repo, github, run, merge };
}

/** Those of `calls` that change something. */
export const writes = (calls: string[]) => calls.filter((line) => !/^GET |viewer$/.test(line));
