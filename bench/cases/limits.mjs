// The input that costs each reader most: past a limit, where it must be refused at once, and just below one.
import { spawnSync } from 'node:child_process';
import { CLI, scratch } from '../harness.mjs';

const MIB = 1024 * 1024;
const FULL = 5 * MIB - 1000;

const PROBE =
  'data:text/javascript,process.on("exit",()=>console.error("used="+JSON.stringify(process.resourceUsage())))';

/**
 * The processor time and peak memory of the CLI on `tree`, with 512 MB of heap.
 * Its output must hold `expected`, because a crash is no measurement.
 */
function cost({ tree, command, expected }) {
  const args = ['--max-old-space-size=512', '--import', PROBE, CLI, ...command.split(' ')];
  const options = { cwd: scratch(tree), env: { PATH: process.env.PATH }, encoding: 'utf8', maxBuffer: 1 << 28 };

  const tries = [1, 2, 3].map(() => {
    const { stdout, stderr } = spawnSync(process.execPath, args, options);
    if (!(stdout + stderr).includes(expected)) throw new Error(`${command} did not say "${expected}": ${stderr}`);

    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(/used=(.*)/.exec(stderr)[1]);
    return { milliseconds: (userCPUTime + systemCPUTime) / 1000, megabytes: (maxRSS * 1024) / 1e6 };
  });
  return tries.sort((a, b) => a.milliseconds - b.milliseconds)[1];
}

const fill = (piece, bytes) => piece.repeat(bytes / piece.length);

const TRACKER = 'agent_coordination/epics/shop/MASTER.md';
const STORY = 'agent_coordination/epics/shop/story.md';
const TABLE = '| Step | Plan | Status | Spec |\n|-|-|-|-|\n| 1 | PLAN APPROVED | IN REVIEW | story.md |\n';
const KIRO = '.kiro/specs/shop';
const SPRINT = '_bmad-output/implementation-artifacts/sprint-status.yaml';
const BMAD_STORY = '_bmad-output/implementation-artifacts/1-1-work.md';
const INDEX = 'ai/memory/_index.yaml';
const HANDOFF = 'summary-202603091405-bench.md';

const story = (text) => ({ [TRACKER]: TABLE, [STORY]: text });
const change = (config) => ({
  'openspec/config.yaml': config,
  'openspec/schemas/own/schema.yaml': '',
  'openspec/changes/shop/tasks.md': '- [ ] 1.1 Work\n',
});
const task = (text) => ({
  'backlog/config.yml': 'project_name: shop\n',
  'backlog/tasks/task-1 - Work.md': `---\nid: task-1\nstatus: To Do\n${text}`,
});

const REFUSED = [
  [story('\n'.repeat(5 * MIB + 1)), 'gate shop 1', 'FILE_TOO_LARGE'],
  [story(fill('#\n', FULL)), 'gate shop 1', 'FILE_TOO_LARGE'],
  [story(fill('> ', FULL)), 'gate shop 1', 'NESTING_TOO_DEEP'],
  [{ [TRACKER]: TABLE + fill('|a|b|\n', FULL) }, 'gate shop 1', 'TRACKER_TOO_LARGE'],
  [{ [`${KIRO}/tasks.md`]: fill('- [ ] 1. a\n', FULL) }, 'gate shop 1', 'PLAN_TOO_LARGE'],
  [{ [SPRINT]: `development_status:\n${fill(' 1-1-a: done\n', FULL)}` }, 'status', 'PLAN_TOO_LARGE'],
  [task(`dependencies:\n${fill('- 2\n', FULL)}---\n`), 'status', 'PLAN_TOO_LARGE'],
  [{ '.github/epicycle.yml': fill('{', 65_000) }, 'status', 'BAD_CONFIG'],
  [change(fill('"', 260_000)), 'status', 'cannot be read'],
  [{ [INDEX]: fill('[', 99_000) }, 'search a', 'BAD_INDEX'],
  [{ [INDEX]: fill('"', MIB) }, 'search a', 'BAD_INDEX'],
].map(([tree, command, expected]) => ({ tree, command, expected }));

/** Each makes its input at a size, in bytes. */
const READ = [
  (size) => ({
    tree: { [HANDOFF]: `## States\n- a\n## Actions\n- b\n## Constraints\n- c\n## Entities\n- d${fill('\n', size)}  e` },
    command: `handoff validate ${HANDOFF} --previous ${HANDOFF}`,
    expected: 'is valid',
  }),
  (size) => ({
    tree: story(`## Review Log\n- 2026-03-09 Review\n${fill('  - a\n', size)}`),
    command: 'gate shop 1',
    expected: 'eligible',
  }),
  (size) => ({
    tree: { ...story(''), [TRACKER]: TABLE + fill('|', size) },
    command: 'gate shop 1',
    expected: 'eligible',
  }),
  (size) => ({
    tree: {
      [`${KIRO}/tasks.md`]: fill('- [ ] 1. a\n', size / 500),
      [`${KIRO}/design.md`]: fill('Some words.\n', size),
    },
    command: 'plan shop --check',
    expected: 'No problem',
  }),
  (size) => ({
    tree: story(`## Acceptance\n${fill('- a\n', size)}`),
    command: 'plan shop --check',
    expected: 'UNNUMBERED_ITEM',
  }),
  (size) => ({
    tree: {
      [SPRINT]: 'development_status:\n  1-1-work: ready-for-dev\n',
      [BMAD_STORY]: `## Acceptance Criteria\n${fill('\n', size)}It works.`,
    },
    command: 'plan epic-1 --check',
    expected: 'No problem',
  }),
  (size) => ({
    tree: { 'ai/epics/epic-0001/epic-0001.md': `# Shop\n## Why\n${fill(`### ${'a'.repeat(40)}\n`, size)}` },
    command: 'summarize 1 --dry-run --allow-legacy-fallback',
    expected: '# Memory',
  }),
];

const most = (values) => Math.max(...values);

export default async function measure() {
  const refused = REFUSED.map(cost);
  const read = READ.map((input) => ({ quarter: cost(input(FULL / 4)), full: cost(input(FULL)) }));

  const refusals = `${REFUSED.length} inputs past a limit`;
  const readings = `${READ.length} inputs of 5 MiB`;
  const growth = most(read.map(({ quarter, full }) => full.milliseconds / quarter.milliseconds));

  return [
    {
      work: `${refusals}, the slowest`,
      measured: most(refused.map((each) => each.milliseconds)),
      limit: 1000,
      unit: 'ms',
    },
    { work: `${refusals}, the largest`, measured: most(refused.map((each) => each.megabytes)), limit: 512, unit: 'MB' },
    { work: `${readings}, the steepest`, measured: growth, limit: 6, unit: '× a quarter of it' },
    {
      work: `${readings}, the largest`,
      measured: most(read.map(({ full }) => full.megabytes)),
      limit: 512,
      unit: 'MB',
    },
  ];
}
