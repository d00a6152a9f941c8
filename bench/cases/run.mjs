import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { projectRoot } from '../../scripts/build-bundles.mjs';
import { CLI, medians, node, peakMegabytes, run, scratch } from '../harness.mjs';

const EPIC = 'agent_coordination/epics/shop';
const AGENT = join(projectRoot, 'test/epic/support/agent.sh');
const [STORIES, PARALLEL, PASS_SECONDS] = [20, 4, 5];

/** Chains that join now and then: a story waits for the fourth before it, and every seventh also for the fifth. */
const dependsOf = (n) => [n - 4, n % 7 === 0 ? n - 5 : 0].filter((other) => other > 0);

function shop(size) {
  const steps = Array.from({ length: size }, (_, n) => n + 1);
  const rows = steps.map(
    (n) => `| ${n} | PLAN APPROVED | ⚪ TODO | Part ${n} | ${dependsOf(n).join(', ') || 'none'} | story-${n}.md |`,
  );
  const story = `# A story\n\n## Purpose\n\nShoppers pay less.\n\n## Acceptance\n\n${'- An item that the story must meet.\n'.repeat(20)}`;
  const root = scratch({
    [`${EPIC}/MASTER.md`]: `# Shop\n\n| Step | Plan | Status | Deliverable | Depends | Spec |\n${'|---'.repeat(6)}|\n${rows.join('\n')}\n`,
    ...Object.fromEntries(steps.map((n) => [`${EPIC}/story-${n}.md`, story])),
  });

  const settings = ['user.name=Bench', 'user.email=bench@example.com', 'gc.auto=0'].flatMap((value) => ['-c', value]);
  for (const args of [['init'], ['add', '--all'], ['commit', '--message', 'Start']])
    run('git', [...settings, ...args], { cwd: root });
  return root;
}

const command = (...more) => [CLI, 'run', 'shop', '--json', '--verify', ':', '--parallel', String(PARALLEL), ...more];

/** With no overhead, each round of the dry run would take a claim and a review. The command fails unless all land. */
function wholeEpic() {
  const cwd = shop(STORIES);
  const { rounds } = JSON.parse(node(command('--dry-run'), { cwd }).stdout);
  const agent = scratch({ 'claim.sh': `sleep ${PASS_SECONDS}`, 'review.sh': `sleep ${PASS_SECONDS}` });
  const env = { PATH: process.env.PATH, HOME: scratch() };

  const start = performance.now();
  const megabytes = peakMegabytes(command('--agent-command', `sh '${AGENT}' '${agent}'`), { cwd, env });
  const seconds = (performance.now() - start) / 1000;

  return [
    {
      work: `run: ${STORIES} stories, ${PARALLEL} at a time, with passes of ${PASS_SECONDS} s`,
      measured: seconds / (rounds.length * 2 * PASS_SECONDS),
      limit: 1.15,
      unit: '× the schedule with no overhead',
    },
    { work: 'run: peak memory of that run', measured: megabytes, limit: 250, unit: 'MB' },
  ];
}

/** The scheduler is no export of the package, so it is bundled by itself. */
async function loadScheduler() {
  const contents = ['graph', 'scheduler', 'forecast'].map((name) => `export * from './${name}.ts';`).join('');
  const outfile = join(scratch(), 'schedule.mjs');
  await build({
    stdin: { contents, resolveDir: join(projectRoot, 'src/epic/schedule') },
    bundle: true,
    format: 'esm',
    outfile,
  });
  return import(pathToFileURL(outfile));
}

async function scheduling() {
  const { buildGraph, schedule, forecast } = await loadScheduler();
  const jobFor = (size) => {
    const stories = Array.from({ length: size }, (_, n) => ({
      key: `story-${n + 1}`,
      depends: dependsOf(n + 1).map((other) => `story-${other}`),
    }));
    const stages = new Map(stories.map(({ key }) => [key, 'queued']));

    // One call is too short to time.
    return () => {
      for (let call = 0; call < 20; call++) {
        const graph = buildGraph(stories);
        schedule(graph, stages, { parallel: PARALLEL, isBranchFailing: false, isHalted: false });
        forecast(graph, stages, PARALLEL);
      }
    };
  };

  const { few, many } = await medians({ few: jobFor(200), many: jobFor(2000) }, 21);
  return {
    work: 'run: ranking 2,000 stories, choosing the next moves and foretelling the order',
    measured: many / few,
    limit: 15,
    unit: '× 200 stories',
  };
}

async function dryRuns() {
  const [small, large] = [shop(200), shop(2000)];
  const jobIn = (cwd) => () => node(command('--dry-run'), { cwd });
  const { few, many } = await medians({ few: jobIn(small), many: jobIn(large) }, 5);

  return [
    { work: 'run --dry-run: 2,000 stories', measured: many / few, limit: 15, unit: '× 200 stories' },
    {
      work: 'run --dry-run: peak memory for 2,000 stories',
      measured: peakMegabytes(command('--dry-run'), { cwd: large }),
      limit: 250,
      unit: 'MB',
    },
  ];
}

export default async function measure() {
  return [...wholeEpic(), await scheduling(), ...(await dryRuns())];
}
