import { Ajv } from 'ajv';
import picocolors from 'picocolors';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import schema from '../../schemas/run-report.json';
import { EpicBoard } from '../../src/cli/epic-board.js';
import { previewText } from '../../src/cli/epic-text.js';
import { openProject } from '../../src/project.js';
import { AS_TERMINAL, seen } from '../converge/support/terminal.js';
import { reviewEntry } from '../support/tracker-fixtures.js';
import { BRANCH, outcomes, rowsOf, shopEpic, shopForCli, wip } from './support/epic.js';

const ASKS = '[ -n "$EPICYCLE_ANSWER" ] || { printf "## Operator Question\\nRound up or down?\\n"; exit; }';

describe('epicycle run', () => {
  test('prints a row for each story and one next action, logs each event, and shows in the status', async () => {
    const shop = shopForCli(rowsOf('none', '01', 'none'), { scripts: { '01-claim.sh': ASKS } });
    const { exitCode, stdout, stderr } = await shop.cli(['run', 'sho', '--parallel', '1']);
    const commit = shop.git('rev-parse', '--short=7', BRANCH);

    expect(exitCode).toBe(1);
    expect(stdout.replace(commit, 'abc1234').replace(/Total: \S+/, 'Total: 1s,')).toMatchInlineSnapshot(`
      "PARTIAL: 1 of 3 stories finished, on epicycle/epic/shop

        01  Part 01  stuck    OPERATOR_ABSENT
        02  Part 02  waiting  DEPENDENCY_NOT_DONE
        03  Part 03  landed   abc1234

      01: The claim in cycle 1 asked a question, and no one was there to answer.
      > Round up or down?

      02: It waits for 01.

      Total: 1s, cost unavailable

      Next action: Answer the question of story 01 with \`epicycle run shop 01 --parallel 1 --answer '<your answer>'\`
      "
    `);
    expect(stderr).toMatch(/^01 is stuck: .*^03 \[cycle 1\/5, \S+\] review -> approve$.*^03 landed: \w{7}$/ms);

    const note = `shop has work that this checkout lacks (landed on ${BRANCH} and not merged here: 03; begun and not landed: 01).`;
    expect((await shop.cli(['status'])).stdout).toContain(`${note} Continue with \`epicycle run shop\`.`);
    expect((await shop.cli(['status', '--json'])).stderr).toContain(note);
  });

  test('leaves a status that invites no second build, and whose JSON is still that of the checkout', async () => {
    const shop = shopForCli(rowsOf('none', 'none', 'none'), { scripts: { '02-claim.sh': ASKS } });
    const before = (await shop.cli(['status', '--ready', '--json'])).stdout;
    await shop.cli(['run', 'shop', '01', '02']);

    expect((await shop.cli(['status'])).stdout).toMatch(
      /0 of 3 stories done, 1 ready\n.*\n01 .* landed: not merged here\n02 .* begun: not landed\n03 .* eligible: claim\n/,
    );
    expect((await shop.cli(['status', '--ready'])).stdout.match(/^\d+/gm)).toEqual(['03']);
    expect((await shop.cli(['status', '--format', 'markdown'])).stdout.match(/converge shop \d+/g)).toEqual([
      'converge shop 03',
    ]);
    expect((await shop.cli(['status', '--ready', '--json'])).stdout).toBe(before);
  });

  test("names the set-up while it runs, and ends with the reviewers' suggestions", async () => {
    const entry = `\n## Review Log\n${reviewEntry()}\n  - Suggestions: Name the constant.`;
    const suggests = `echo '${entry}' >>"$EPICYCLE_STORY_FILE"; printf '## Research Events\\n- None.\\n'; exit`;
    const shop = shopForCli(rowsOf('none', 'none'), { scripts: { '02-review.sh': suggests } });
    const { stdout, stderr } = await shop.cli(['run', 'shop', '--setup', 'echo ready']);

    expect(stderr).toContain('epic verifying the branch: echo ready, then true');
    expect(stdout).toMatch(/^COMPLETE.*\n\nSuggestions, in the reviewers' words:\n {2}02: “Name the constant.”\n\n/s);
  });

  test('shows in the status while its first pass is still going on', async () => {
    let during = '';
    const script = async ({ pass }) => {
      if (pass === 'claim') during = (await shop.run(['status'])).stdout;
    };
    const shop = shopEpic(rowsOf('none'), { script });
    await shop.runEpic();

    expect(during).toContain('shop has work that this checkout lacks (being built now: 01). Wait for that run to end.');
    expect((await shop.run(['status'])).stdout).not.toContain('being built now');
  });

  test('with --dry-run shows the order and what will not start, and changes nothing', async () => {
    const shop = shopForCli([...rowsOf('none', 'none', '02', 'none'), { plan: 'PLAN DRAFT' }, { status: 'DONE' }]);
    const { exitCode, stdout } = await shop.cli(['run', 'shop', '--dry-run', '--parallel', '2']);

    expect(exitCode).toBe(1);
    expect(stdout).toMatchInlineSnapshot(`
      "4 stories would run, up to 2 at a time, from main onto epicycle/epic/shop.

        Round 1  02  Part 02
                 01  Part 01
        Round 2  03  Part 03
                 04  Part 04

      A round runs side by side. A story starts as soon as it can, without waiting for its round.

      These would not start:
        05  Part 05  skipped  PLAN_NOT_APPROVED
        06  Part 06  done

      05: Its plan is not approved.
      Review the plan in agent_coordination/epics/shop/story-05.md, then set the Plan cell at agent_coordination/epics/shop/MASTER.md:9 to 🟢 PLAN APPROVED (it says PLAN DRAFT). Or have agents do this with \`epicycle plan shop 05\`. Commit that, then run the command again.
      "
    `);
    expect([shop.git('branch', '--list', 'epicycle/*'), shop.worktrees(), shop.passes()]).toEqual(['', [], []]);
  });

  test('cuts a long title only to fit a terminal', async () => {
    const title = 'A shopper can enter a voucher code at the till, and sees the lower total at once';
    const shop = shopForCli([{ deliverable: title }]);
    const preview = JSON.parse((await shop.cli(['run', 'shop', '--dry-run', '--json'])).stdout);

    expect((await shop.cli(['run', 'shop', '--dry-run'])).stdout).toContain(title);
    expect(previewText(preview, { colors: picocolors.createColors(false), columns: 80 })).toContain(
      `${title.slice(0, 35)}…`,
    );
  });

  test('with --json follows its schema, as the library does, and takes --no-verify and MAX_CYCLES', async () => {
    const shop = shopForCli(rowsOf('none', 'none'), { converge: { verify: 'false' } });
    const { exitCode, stdout } = await shop.cli(['run', 'shop', '01', 'MAX_CYCLES=1', '--no-verify', '--json']);
    const fromLibrary = await (await openProject(shop.root, shop.env)).run('shop', { verify: 'true' });

    expect([exitCode, JSON.parse(stdout).verified]).toEqual([0, false]);
    expect(outcomes(fromLibrary)).toEqual(['done', 'landed']);

    const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
    for (const report of [JSON.parse(stdout), fromLibrary])
      expect(validate(report), JSON.stringify(validate.errors)).toBe(true);
    expect(Object.keys(fromLibrary)).toEqual(schema.required);
  });

  test('on a terminal asks its questions one at a time', async () => {
    const shop = shopForCli(rowsOf('none', 'none'), {
      scripts: { 'claim.sh': `${ASKS}; echo "$prompt" > answer-$EPICYCLE_STORY` },
    });
    const running = shop.startCli(['run', 'shop'], { stdin: 'pipe', env: AS_TERMINAL });

    for (const answer of ['First.', 'Second.']) {
      await seen(running.stderr, 'Type your answer');
      running.stdin.write(`${answer}\n`);
    }
    const { exitCode, stderr } = await running;
    const order = [...stderr.matchAll(/^(\d+) \(Part \d+\) asks:/gm)].map(([, step]) => step);

    expect(exitCode).toBe(0);
    expect(order.map((step) => shop.landed(`answer-${step}`))).toEqual(['First.', 'Second.']);
  });

  test('on Ctrl-C ends its agents, saves their work and prints its report', async () => {
    const shop = shopForCli(rowsOf('none'), {
      scripts: { 'claim.sh': 'echo begun > half.txt; kill -s INT $(cat "$folder/pid"); sleep 600' },
    });
    const running = shop.startCli(['run', 'shop', '--json']);
    shop.agent.write({ pid: String(running.pid) });

    expect(outcomes(JSON.parse((await running).stdout))).toEqual(['stuck INTERRUPTED']);
    expect(shop.git('show', `${wip('01')}:half.txt`)).toBe('begun');
  });
});

test.each([
  [80, 24],
  [40, 6],
  [12, 4],
])('the live board fits %i columns and %i rows, and keeps the running story in view', (columns, rows) => {
  const board = new EpicBoard(picocolors.createColors(false));
  const stories = Array.from({ length: 30 }, (_, n) => ({
    key: `${n}`,
    step: `${n}`,
    title: '优惠券 🎟️ '.repeat(9),
    stage: 'queued',
    text: '',
  }));
  const progress = { step: 'review', cycle: 2, maxCycles: 5, text: 'Bash: npm test '.repeat(20), costUsd: 0.4 };
  board.note({ type: 'listed', branch: BRANCH, stories });
  board.note({ type: 'stage', story: stories[29], stage: 'working', text: '' });
  board.note({ type: 'pass', story: stories[29], progress });

  const lines = board.lines({ columns, rows });
  expect(lines.length).toBeLessThan(rows);
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThan(columns);
  expect(lines.at(-2)).toMatch(columns === 80 ? /29 .* review 2\/5 +0s +\$0.40 +Bash: npm/ : /29/);
});
