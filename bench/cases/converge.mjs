import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, medians, node, peakMegabytes, run, scratch } from '../harness.mjs';

const EPIC = 'agent_coordination/epics/shop';
const FILES = 10_000;
const CYCLES = 6;

/** A story in review, among `files` source files. */
async function shop(files) {
  const sources = Array.from({ length: files }, (_, n) => [`src/${n % 100}/${n}.js`, `export const n = ${n};\n`]);
  const root = scratch({
    ...Object.fromEntries(sources),
    [`${EPIC}/MASTER.md`]:
      '| Step | Plan | Status | Spec |\n|---|---|---|---|\n| 01 | PLAN APPROVED | IN REVIEW | story.md |\n',
    [`${EPIC}/story.md`]: `# A story\n\n## Acceptance\n\n${'- An item that the story must meet.\n'.repeat(300)}\n## Review Log\n\n`,
  });
  // Git reads again every file that is as new as its index, which would flatter the ratio by slowing `git status`.
  await sleep(1100);
  const settings = ['user.name=Bench', 'user.email=bench@example.com', 'gc.auto=0'].flatMap((value) => ['-c', value]);
  const git = (...args) => run('git', [...settings, ...args], { cwd: root });
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Start');
  return { root, git };
}

const entry = (decision) =>
  `printf -- '- 2026-01-01 Review %s\\n  - Decision: ${decision}\\n  - Risk lenses reviewed: speed\\n  - Finding closure: none\\n' $$ >> ${EPIC}/story.md`;
const converge = (agent, ...more) => [CLI, 'converge', 'shop', '01', '--json', '--agent-command', agent, ...more];

/** A run in which the review objects `rejections` times. The agent and verify do next to nothing. */
function runJob({ root, git }, rejections) {
  const agent = `if [ $EPICYCLE_PASS = resume ]; then echo x >> src/0/0.js; elif [ $(wc -l < src/0/0.js) -gt ${rejections} ]; then ${entry('approve')}; else ${entry('request_changes')}; fi`;
  return {
    before: () => git('checkout', '--quiet', '--', 'src/0/0.js', EPIC),
    work: () => node(converge(agent, 'MAX_CYCLES=50', '--verify', ':'), { cwd: root }),
  };
}

/** The difference between a long run and a short one leaves out start-up. */
const perPass = (long, short) => (long - short) / (2 * CYCLES);

async function workPerPass() {
  const large = await shop(FILES);
  const jobs = { short: runJob(large, 0), long: runJob(large, CYCLES), status: () => large.git('status') };
  const { short, long, status } = await medians(jobs, 7);

  return {
    work: `converge: the coordinator's work per pass among ${FILES.toLocaleString('en')} files, with verify and checkpoints`,
    measured: perPass(long, short) / status,
    limit: 6,
    unit: '× git status',
  };
}

/** If each pass read the file again, it would cost at least one more hashing of it. */
async function costOfLargeFile() {
  const [plain, heavy] = [await shop(10), await shop(10)];
  writeFileSync(join(heavy.root, 'data.bin'), Buffer.alloc(100_000_000, 'a row of data\n'));
  await sleep(1100);

  const jobs = {
    plainShort: runJob(plain, 0),
    plainLong: runJob(plain, CYCLES),
    heavyShort: runJob(heavy, 0),
    heavyLong: runJob(heavy, CYCLES),
    hashing: () => heavy.git('hash-object', 'data.bin'),
  };
  const times = await medians(jobs, 5);
  const added = perPass(times.heavyLong, times.heavyShort) - perPass(times.plainLong, times.plainShort);

  return {
    work: 'converge: what an unchanged untracked file of 100 MB adds to each pass',
    measured: added / times.hashing,
    limit: 0.5,
    unit: '× hashing that file',
  };
}

function floodMemory({ root }) {
  const flood = "yes 'a line of the agent at work' | head -c 250000000";
  const measured = peakMegabytes(converge(`${flood}; ${flood} >&2; ${entry('approve')}`), { cwd: root });
  return { work: 'converge: peak memory under 500 MB of agent output', measured, limit: 200, unit: 'MB' };
}

/** The agent and its child ignore SIGTERM, which is the slowest case. */
async function timeToStop({ root }, cause) {
  const started = join(root, '.git/started');
  rmSync(started, { force: true });
  const agent = `trap '' TERM INT; sleep 600 & touch .git/started; wait`;
  const args = converge(agent, ...(cause === 'a timeout' ? ['--pass-timeout', '1s'] : []));
  const child = spawn(process.execPath, args, { cwd: root, stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = Promise.all([text(child.stdout), once(child, 'close')]);
  while (!existsSync(started) && child.exitCode === null) await sleep(5);
  if (cause === 'a timeout') await sleep(950);
  else child.kill(cause);
  const from = performance.now();
  const { reason } = JSON.parse((await ended)[0]);
  if (reason !== (cause === 'a timeout' ? 'PASS_TIMEOUT' : 'INTERRUPTED'))
    throw new Error(`The run ended as ${reason}.`);
  return {
    work: `converge: from ${cause} to the report`,
    measured: (performance.now() - from) / 1000,
    limit: 5,
    unit: 's',
  };
}

export default async function measure() {
  const small = await shop(10);
  const rows = [await workPerPass(), await costOfLargeFile(), floodMemory(small)];
  for (const cause of ['a timeout', 'SIGINT', 'SIGTERM']) rows.push(await timeToStop(small, cause));
  return rows;
}
