import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import validate from '../../schemas/converge-report.json?validator';
import { schemaProblems } from '../../src/base/schema.js';
import { STOP_REASONS } from '../../src/engine/stops.js';
import { renderReport } from '../../src/loops/story/report/report.js';
import { readTree, workspace } from '../support/workspace.js';
import { pathWithClaude } from './support/fake-claude.js';
import { play } from './support/moves.mjs';
import { approve, ask, build, EPIC, MASTER, reject, research, review, STORY, scenario } from './support/scenario.js';
import { AS_TERMINAL, seen } from './support/terminal.js';

const FACT = 'Totals are summed by the quokka routine';
const learn = research(`added: ${FACT} Source: src/cart.js:2 Reuse: start there`);
const built = () => build({ say: learn });
const AGAIN = '`epicycle converge shop 01`';
const WITH_ANSWER = `Answer the agent's question with \`epicycle converge shop 01 --answer 'Q: Round up or down? A: <your answer>'\`\n> Round up or down?`;
const UNBLOCK = `Remove the blocker that ${STORY} describes, set the story to 🔄 IN PROGRESS in ${MASTER}, then run ${AGAIN}`;
const hang = { sh: 'touch "$TMPDIR/hanging"; sleep 600' };
const whenHanging = (signal: string) => async (run, tmp) => {
  await vi.waitUntil(() => existsSync(join(tmp, 'hanging')), { timeout: 60_000 });
  run.kill(signal);
};
const claude = (result: object, exit = 0) => ({
  args: ['--agent', 'claude'],
  env: (shop) => ({ PATH: pathWithClaude(result, { work: shop.agent.command, exit }) }),
});

const CASES = [
  {
    reason: 'APPROVED',
    result: 'APPROVED',
    commit: 'final',
    moves: [built(), approve()],
    next: 'Open a pull request, or accept the story with `epicycle done shop 01`',
  },
  {
    reason: 'DONE',
    result: 'DONE',
    commit: 'final',
    moves: [built(), approve({ status: '✅ DONE' })],
    next: 'None. Story is already ✅ DONE.',
  },
  {
    reason: 'DONE',
    when: 'at the start',
    result: 'DONE',
    commit: 'none',
    row: { status: '✅ DONE' },
    moves: [],
    next: 'None. Story is already ✅ DONE.',
  },
  {
    reason: 'STORY_BLOCKED',
    when: 'before real work',
    result: 'BLOCKED',
    commit: 'none',
    moves: [{ status: '⛔ BLOCKED', say: learn }],
    next: UNBLOCK,
  },
  {
    reason: 'STORY_BLOCKED',
    when: 'at the start',
    result: 'BLOCKED',
    commit: 'none',
    row: { status: '⛔ BLOCKED' },
    moves: [],
    next: `Remove the blocker (${STORY} should name it), then set the Status cell at ${MASTER}:5 to 🔄 IN PROGRESS, or to ⚪ TODO if work never began.`,
  },
  { reason: 'REVIEW_BLOCKED', result: 'BLOCKED', moves: [built(), review('blocked')], next: UNBLOCK },
  {
    reason: 'MAX_CYCLES',
    result: 'MAX_CYCLES',
    moves: [built(), reject(), build()],
    args: ['MAX_CYCLES=1'],
    next: 'Read the newest review and the handoff, then continue with `epicycle converge shop 01 MAX_CYCLES=1`',
  },
  { reason: 'GATE_REJECTED', commit: 'none', row: { plan: '🟡 PLAN DRAFT' }, moves: [], next: 'that of the gate' },
  {
    reason: 'NO_EVIDENCE',
    moves: [built(), approve({ evidence: false }), approve({ evidence: false })],
    next: `Review the story yourself, or choose a reviewer that fills in \`Risk lenses reviewed\` and \`Finding closure\` and run ${AGAIN}`,
  },
  {
    reason: 'REVIEW_REQUIRED',
    moves: [build({ status: '✅ DONE' })],
    args: ['--require-review'],
    next: `Set the story back to 🟣 IN REVIEW in ${MASTER}, then run \`epicycle converge shop 01 --require-review\``,
  },
  {
    reason: 'VERIFY_FAILED',
    moves: [build({ status: '✅ DONE' })],
    config: { verify: 'false' },
    next: `Set the story back to 🔄 IN PROGRESS in ${MASTER}, then run ${AGAIN}`,
  },
  {
    reason: 'VERIFY_FAILED',
    when: 'after an approval',
    moves: [built(), approve(), {}],
    config: { verify: 'false' },
    next: `Find out why verify fails: its last lines are in the notes. Mend the tests or \`converge.verify\`, or say what to change with \`--note\`. Then run ${AGAIN}`,
  },
  {
    reason: 'VERIFY_UNUSABLE',
    moves: [built()],
    args: ['--verify', 'no-such-runner'],
    next: 'Install what the verify command needs, or correct `--verify`. Then run `epicycle converge shop 01 --verify no-such-runner`',
  },
  {
    reason: 'OVERSTEP',
    moves: [built(), approve({ write: { 'src/cart.js': 'mended' } })],
    next: `Inspect the changes named in the notes. Either undo them with \`epicycle restore <id> --before 2 src/cart.js\` and then run ${AGAIN}, or keep them by running \`epicycle converge shop 01 --accept-changes\``,
  },
  {
    reason: 'NO_PROGRESS',
    moves: [built(), reject(), { status: '🟣 IN REVIEW' }],
    next: "If the story is too large or under-specified, take it back to planning: split it or sharpen its Acceptance with `epicycle plan shop 01 --note '<what to change>'`. Otherwise say what to change with `--note`.",
  },
  {
    reason: 'UNRESOLVED',
    commit: 'none',
    moves: [{ say: '## Operational Events\n- unresolved: no worktree at ../gone' }],
    next: `Check the WORKTREE arguments and the Active Claim in ${STORY}, then run ${AGAIN}`,
  },
  {
    reason: 'TRACKER_UNREADABLE',
    moves: [build({ append: { Notes: '<<<<<<< ours' } })],
    next: `Finish the merge: keep the right lines, and delete the <<<<<<<, ======= and >>>>>>> lines. Then run ${AGAIN}`,
  },
  {
    reason: 'AGENT_FAILED',
    moves: [built(), approve({ exit: 3 })],
    next: `Run that command by hand, with a prompt on its stdin, to see why it fails. Then run ${AGAIN}`,
  },
  {
    reason: 'USAGE_LIMIT',
    moves: [built()],
    config: { retries: 0 },
    ...claude({ is_error: true, api_error_status: 429, result: 'Rate limit' }, 1),
    next: "Wait until the agent's usage limit resets, then run `epicycle converge shop 01 --agent claude`",
  },
  {
    reason: 'COST_BUDGET',
    moves: [built()],
    config: { 'max-cost': 1 },
    ...claude({ total_cost_usd: 1 }),
    next: 'Decide whether to spend more. A new budget starts with `epicycle converge shop 01 --agent claude`',
  },
  {
    reason: 'TOKEN_BUDGET',
    moves: [built()],
    config: { 'max-tokens': 100 },
    ...claude({ total_cost_usd: 1, usage: { input_tokens: 60, output_tokens: 40 } }),
    next: 'Decide whether to spend more. A new budget starts with `epicycle converge shop 01 --agent claude`',
  },
  {
    reason: 'PASS_TIMEOUT',
    commit: 'none',
    moves: [hang],
    config: { 'pass-timeout': '300ms' },
    next: 'If nothing hangs, give each pass twice as long by running `epicycle converge shop 01 --pass-timeout 1s`',
  },
  {
    reason: 'RUN_TIMEOUT',
    commit: 'none',
    moves: [hang],
    config: { timeout: '300ms' },
    next: 'Continue, with twice the time, by running `epicycle converge shop 01 --timeout 1s`',
  },
  { reason: 'OPERATOR_ABSENT', moves: [built(), ask('Round up or down?')], next: WITH_ANSWER },
  {
    reason: 'OPERATOR_DECLINED',
    moves: [built(), ask('Round up or down?')],
    next: WITH_ANSWER,
    env: () => AS_TERMINAL,
    meanwhile: (run) => seen(run.stderr, 'Type your answer').then(() => run.stdin.write('\n')),
  },
  {
    reason: 'BOARD_FULL',
    config: { 'board-limit': 1 },
    moves: [build({ say: `${learn}\n- added: It returns zero Source: src/cart.js#total` })],
    next: `Raise \`converge.board-limit\`, or start with an empty board by running ${AGAIN}`,
  },
  {
    reason: 'INTERRUPTED',
    when: 'by SIGINT',
    moves: [built(), hang],
    meanwhile: whenHanging('SIGINT'),
    next: `Continue with ${AGAIN}`,
  },
  {
    reason: 'INTERRUPTED',
    when: 'by SIGTERM',
    moves: [built(), hang],
    meanwhile: whenHanging('SIGTERM'),
    next: `Continue with ${AGAIN}`,
  },
  {
    reason: 'COORDINATOR_FAILED',
    commit: 'none',
    moves: [build({ sh: 'echo broken > .git/index' })],
    next: `Check that <root> is a sound git repository that this user can write to. Then run ${AGAIN}`,
  },
];

test('every reason that can end a run has a case here, and is in the schema', () => {
  const schema = JSON.parse(readFileSync(new URL('../../schemas/converge-report.json', import.meta.url), 'utf8'));
  expect([...new Set(CASES.map(({ reason }) => reason)), 'UNFINISHED'].sort()).toEqual(STOP_REASONS.toSorted());
  expect(schema.properties.reason.enum).toEqual(STOP_REASONS);
});

const coordination = (tree: Record<string, string>) => Object.entries(tree).filter(([path]) => path.startsWith(EPIC));

test.each(CASES.map((one) => [`${one.reason} ${one.when ?? ''}`, one]))('%s', async (_, one) => {
  const { reason, result = 'STOPPED', commit = 'wip', moves, args = [], row, config } = one;
  const shop = scenario(moves, { row, config });
  const tmp = workspace();
  const expected = workspace(
    Object.fromEntries(coordination(shop.snapshot()).map(([path]) => [path, shop.read(path)])),
  );
  for (const move of moves)
    play(move, { read: expected.read, write: (path, text) => expected.write({ [path]: text }) });
  const refs = shop.git('for-each-ref');

  const run = shop.startCli([...args, '--json'], {
    env: { TMPDIR: tmp.root, HOME: tmp.root, ...one.env?.(shop) },
    stdin: 'pipe',
  });
  await one.meanwhile?.(run, tmp.root);
  const { stdout, stderr, exitCode } = await run;
  const report = JSON.parse(stdout);

  expect(schemaProblems(validate, report)).toEqual([]);
  expect({ ...report, exitCode }).toMatchObject({
    reason,
    result,
    exitCode: ['APPROVED', 'DONE'].includes(result) ? 0 : 1,
  });
  const gate = reason === 'GATE_REJECTED' && JSON.parse((await shop.run(['gate', 'shop', '01', '--json'])).stdout);
  expect(report.nextAction).toBe(
    gate ? gate.nextAction : one.next.replace('<root>', shop.root).replace('<id>', report.runId),
  );
  const git = `git -C ${shop.root}`;
  const command = `${git} status && ${git} add -A && ${git} commit -m "shop/story-01: ${commit === 'wip' ? 'WIP ' : ''}Vouchers"`;
  const trailer = ` -m "Epicycle-Run: shop/01/story-01 ${reason} ${report.runId} `;
  const commands = report.commit.commands.map((each) => each.command.slice(0, command.length + trailer.length));
  expect({ kind: report.commit.kind, commands }).toEqual({
    kind: commit,
    commands: commit === 'none' ? [] : [command + trailer],
  });
  expect(renderReport(report).match(/^## .*/gm)).toHaveLength(6);

  // The coordinator made no commit, wrote no coordination file, and left the board nowhere.
  expect(shop.git('for-each-ref')).toBe(refs);
  expect(coordination(shop.snapshot())).toEqual(coordination(expected.snapshot()));
  expect(readdirSync(tmp.root).filter((name) => name !== 'hanging')).toEqual([]);
  const everything = [stdout, stderr, ...Object.values({ ...shop.snapshot(), ...readTree(shop.path('.git')) })];
  expect(everything.filter((text) => text.includes(FACT))).toEqual([]);
});

test.each([
  ['blocked', 'The claim in cycle 1 set the story to BLOCKED. Its next step is: “Ask the bank for a test key.”'],
  ['in progress', 'The claim in cycle 1 set the story to BLOCKED.'],
])(
  'a blocked story is reported with what its handoff asks for, if that is about the blocker: %s',
  async (status, detail) => {
    const handoff = `- Status: ${status}\n- Exact next step: Ask the bank for a test key.`;
    const shop = scenario([{ status: '⛔ BLOCKED', append: { 'Session Handoff': handoff } }]);

    const { stdout } = await shop.startCli(['--json']);

    expect(JSON.parse(stdout).notes).toContain(detail);
  },
);
