// Has the package under test write a release's fixtures. `scripts/freeze-release.mjs` runs this file through Vitest,
// because the fake GitHub and the temporary folders belong to a test. `npm test` does not run it.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { fakeGitHub } from '../support/fake-github/for-test.js';
import { repository, workspace, writeTree } from '../support/workspace.js';
import { appPermissions, OBSERVERS } from './support/observe-interface.js';
import { cliJson, published, readPublished } from './support/package.js';
import { FROZEN, filesOf } from './support/releases.js';
import { runConverge, runJob, say } from './support/runner.js';
import { CONFIG, epicText, shopFiles } from './support/shop.js';
import { markersIn, THREAD } from './support/stored-github.js';

const keep = (folder: string, files) => writeTree(join(FROZEN, process.env.EPICYCLE_FREEZE, folder), files);
const only = (files, pattern: RegExp) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => pattern.test(path)));
const json = (data: unknown) => `${JSON.stringify(data, null, 2)}\n`;

/** What `init` writes, but for the copied Action and the skill, which are large and are never read back. */
const SETUP_FILES = /^\.github\/(?!actions\/)/;

test('the interface', async () => {
  const observed = {};
  for (const [area, observe] of Object.entries(OBSERVERS)) {
    const topics = Object.entries(await observe());
    observed[area] = Object.fromEntries(topics.map(([topic, facts]) => [topic, strongest(facts)]));
  }
  keep('.', { 'interface.yml': stringify(observed, { lineWidth: 0 }), 'app-permissions.json': json(appPermissions()) });

  const schemas = readdirSync(published('schemas')).map((name) => [name, readPublished(`schemas/${name}`)]);
  keep('schemas', only(Object.fromEntries(schemas), /^(config|converge-report|run-manifest)\.json$/));
});

/** Leaves out the facts that follow from others: `.step: string` says that `.step` is there. */
function strongest(facts: string[]) {
  const unique = [...new Set(facts)].filter(Boolean);
  const isImplied = (fact: string) => unique.some((other) => [':', '.'].some((sign) => other.startsWith(fact + sign)));
  return unique.filter((fact) => !isImplied(fact));
}

test('the files in a project', async () => {
  const space = repository(shopFiles());
  await cliJson(space.root, ['init', '--agent', 'claude', '--verify', 'test -f vouchers.txt']);
  await cliJson(space.root, ['retro-seed']);
  keep('project', { ...only(filesOf(space.root), SETUP_FILES), ...only(filesOf(space.root), /^[^.]/) });

  const saved = workspace();
  await cliJson(space.root, ['handoff', 'draft', 'shop', '01', '--save', 'vouchers', '--dir', saved.root]);
  keep('handoff', filesOf(saved.root));

  await cliJson(space.root, ['init', '--bot', '--action-ref', 'acme/epicycle@v1']);
  keep('with-app', only(filesOf(space.root), SETUP_FILES));
});

test('the state on GitHub', async () => {
  const config = 'converge:\n  agent-command: sh agent.sh ask\n  answer-timeout: 15s\n';
  const space = repository({ ...shopFiles(), [CONFIG]: config });
  await cliJson(space.root, ['init', '--agent', 'claude']);
  const files = only(filesOf(space.root), /^(agent|\.github\/(epicycle\.yml|workflows\/))/);
  const { fake, repo } = await fakeGitHub({ files });

  const artifacts = {};
  /** Starts a run in a new issue, and resolves once its agent has asked. */
  async function runUntilAsked(story: string) {
    const { number } = repo.openIssue();
    await say(repo, number, `/converge shop ${story} MAX_CYCLES=3\nKeep amounts in cents.`);
    const run = repo.runs.at(-1);
    const ended = runConverge(repo, run).then((done) => Object.assign(artifacts, { [run.id]: done.artifacts }));
    await vi.waitFor(() => expect(markersIn(repo, number, 'question')).toHaveLength(1), { timeout: 120_000 });
    return { ended };
  }

  await (await runUntilAsked('01')).ended;
  await say(repo, THREAD.asked, '/epic help');
  await (await runUntilAsked('02')).ended;
  await say(repo, THREAD.declined, '/epic decline');

  // The third run is caught while it waits for its answer, so all that it leaves later is left out.
  const waiting = await runUntilAsked('03');
  const runs = repo.runs.map(({ id, workflow, inputs, title, status, conclusion, artifacts: uploaded }) => {
    return { id, workflow, inputs, title, status, conclusion, artifacts: uploaded.map(({ name }) => name) };
  });
  const threadOf = ({ head, comments }) => ({
    head,
    comments: comments.map(({ id, author, body }) => ({ id, author, body })),
  });
  const threads = [...repo.threads.values()].map(threadOf);
  const branches = repo.git.branches();
  await waiting.ended;

  const epic = { 'ai/epics/epic-0003-tax/epic-0003.md': epicText('0003', 'Tax', 'Round tax once for each order.') };
  const pull = repo.openPull({ head: 'close-tax', files: epic });
  await runJob(repo, 'epicycle-check.yml', 'check', { event: repo.events.pullRequest(pull.number) });
  threads.push(threadOf(pull));

  // The only changes to what the package wrote: the fake's address and the runner's temporary folder.
  const portable = (text: string) =>
    text.replaceAll(fake.serverUrl, 'https://github.com').replace(/\/[^\s"'`]*\/epicycle-\w{6}(?=\/work)/g, '/runner');
  keep('github', {
    'state.json': portable(json({ threads, runs })),
    'branches.fast-export': `${repo.git.run(['fast-export', ...branches, pull.head])}\n`,
  });
  for (const run of runs) {
    for (const name of run.artifacts) {
      const entries = Object.entries(artifacts[run.id][name]).map(([path, bytes]) => [path, portable(String(bytes))]);
      keep(`github/runs/${run.id}/${name}`, Object.fromEntries(entries));
    }
  }
});
