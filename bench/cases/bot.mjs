import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { projectRoot } from '../../scripts/build-bundles.mjs';
import { bundleStage } from '../bundle-stage.mjs';
import { CLI, scratch } from '../harness.mjs';

const SECRET = 'a-secret-for-the-benchmark';
const REPOSITORIES = 100;
const MEMORY_PROBE = new URL('../bot/memory-probe.mjs', import.meta.url).href;

/** Each repository's comments. With the first delivered twice they are ten, and earn three runs and three replies. */
const COMMENTS = [
  '/converge shop 01',
  'Looks good to me.',
  '/converge shop 02',
  '/converge shop story-01',
  '/epic gate shop 03',
  '> /converge shop 04',
  '/converge shop 03',
  '/epic status shop',
  'Thanks!',
];
const EARNED = { runs: 3, comments: 6 };

/** Starts a bot, sends it the events, and lets it finish its work. */
async function serve(stage, fake, events) {
  const { APP_ID, appPrivateKey } = await import(stage);
  const env = {
    APP_ID,
    PRIVATE_KEY: appPrivateKey(),
    WEBHOOK_SECRET: SECRET,
    HOST: '127.0.0.1',
    PORT: 0,
    GITHUB_API_URL: fake.apiUrl,
  };
  const fence = pathToFileURL(join(projectRoot, 'test/support/loopback-only.mjs')).href;
  const bot = spawn(process.execPath, ['--import', fence, '--import', MEMORY_PROBE, CLI, 'bot'], {
    cwd: scratch(),
    env,
  });
  const stderr = text(bot.stderr);
  const lines = createInterface(bot.stdout);
  const [first] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
  if (!first) throw new Error(`The bot did not start: ${await stderr}`);
  const url = `http://127.0.0.1:${JSON.parse(first).port}/api/github/webhooks`;
  const workerData = { stage, url, secret: SECRET, events, atOnce: 50 };
  const sent = once(new Worker(new URL('../bot/sender.mjs', import.meta.url), { workerData }), 'message');
  const [answers] = await sent.finally(() => bot.kill('SIGTERM'));
  return { answers, megabytes: (Number(/peak=(\d+)/.exec(await stderr)[1]) * 1024) / 1e6 };
}

export default async function measure() {
  const stage = await bundleStage('bot');
  const { APP_PERMISSIONS, FakeGitHub, shopFiles } = await import(stage);
  const fake = Object.assign(await new FakeGitHub().start(), { appPermissions: APP_PERMISSIONS, latencyMs: 50 });
  const addRepository = (name) => {
    const repo = fake.addRepository({ name, files: shopFiles({ rows: [{}, {}, {}, {}] }) });
    repo.openIssue();
    return repo;
  };
  const comment = (repo, body) => repo.events.issueComment(repo.comment(1, body));
  const callsFor = async (event) => {
    const before = fake.calls.length;
    await serve(stage, fake, [event]);
    return fake.calls.length - before;
  };
  try {
    const quiet = addRepository('acme/quiet');
    const chatter = await callsFor(comment(quiet, 'Looks good to me.'));
    const accepted = await callsFor(comment(quiet, '/converge shop 01'));
    if (quiet.runs.length !== 1) throw new Error('The bot did not accept /converge.');

    const repos = Array.from({ length: REPOSITORIES }, (_, index) => addRepository(`acme/shop-${index}`));
    const rounds = COMMENTS.map((body) => repos.map((repo) => comment(repo, body)));
    const { answers, megabytes } = await serve(stage, fake, [rounds[0], ...rounds].flat());
    const ours = (repo) => repo.comments(1).filter(({ author }) => author.endsWith('[bot]'));
    const astray = repos.map(
      (repo) => Math.abs(repo.runs.length - EARNED.runs) + Math.abs(ours(repo).length - EARNED.comments),
    );
    const failed = answers.filter(({ status }) => status !== 200).length + fake.violations.length;
    const load = `${answers.length.toLocaleString('en')} deliveries over ${REPOSITORIES} repositories`;
    return [
      {
        work: `bot, slowest answer of ${load}`,
        measured: answers.reduce((most, { ms }) => Math.max(most, ms), 0),
        limit: 1000,
        unit: 'ms',
      },
      {
        work: 'bot, lost or doubled under that load',
        measured: astray.reduce((sum, count) => sum + count, failed),
        limit: 0,
        unit: 'commands',
      },
      { work: 'bot, peak memory under that load', measured: megabytes, limit: 250, unit: 'MB' },
      { work: 'bot, a comment that is no command', measured: chatter, limit: 0, unit: 'API calls' },
      { work: 'bot, an accepted `/converge`, signing in included', measured: accepted, limit: 20, unit: 'API calls' },
    ];
  } finally {
    await fake.stop();
  }
}
