// Random damage to the JSON that Epicycle stores or edits, and random files at a project's top.
import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cancelRun, continueStory, declineQuestion, startOrContinue } from '../src/automation/epics/commands.js';
import { type EpicState, NOTHING_USED, openTickets, withSetback } from '../src/automation/epics/state.js';
import { parseState } from '../src/automation/epics/state-store.js';
import { diskFiles } from '../src/base/disk-files.js';
import { memoryFiles } from '../src/base/files.js';
import { findRun, listRuns, summaryOf } from '../src/engine/records/find-runs.js';
import { openRecords } from '../src/engine/records/local-runs.js';
import { renderRecord } from '../src/loops/story/report/record-text.js';
import type { ConvergeReport } from '../src/loops/story/report/report.js';
import { findInstall, findLocalInstall } from '../src/setup/find-install.js';
import { planMcpConfig } from '../src/setup/mcp-config.js';
import { approve, build, scenario } from './converge/support/scenario.js';
import { damaged } from './support/damage.js';
import { cleanEnv } from './support/environment.js';
import { RUN_ORDER } from './support/run-order.js';
import { runs } from './support/seed.js';
import { workspace } from './support/workspace.js';

test("a run's record with any one value damaged is named as damaged, or can be listed and shown", async () => {
  const shop = scenario([build(), approve()]);
  const { runId } = await shop.converge();
  const { ledger } = await openRecords(shop.root, cleanEnv());
  const path = `.git/epicycle/runs/${runId}.json`;
  const sound = JSON.parse(shop.read(path));

  ledger.amend(ledger.run(runId));
  expect(JSON.parse(shop.read(path))).toEqual(sound);

  const property = fc.property(damaged(sound), (text) => {
    shop.write({ [path]: text });
    const errors: Error[] = [];
    const listed = listRuns<ConvergeReport>(ledger, {}, (error) => errors.push(error));
    if (listed.length === 0) return void expect(errors).toMatchObject([{ code: 'RECORD_DAMAGED' }]);

    const record = findRun<ConvergeReport>(ledger, runId);
    expect(listRuns(ledger, { epic: 'shop', story: 'no-such-story' })).toEqual([]);
    expect(summaryOf(record)).toMatchObject({ result: expect.any(String), durationMs: expect.any(Number) });
    expect(renderRecord(record)).not.toMatch(/undefined|NaN|\[object/);
    for (const { checkpoint } of record.passes) {
      for (const { tree } of Object.values(checkpoint)) expect(tree).toBeTypeOf('string');
    }
  });
  fc.assert(property, runs(400));
});

/** An epic's run with one story at work, one that has asked a question, and a test going on. */
function busyState(): EpicState {
  const ticket = { number: 1, request: 1, issuedAt: RUN_ORDER.at, commit: 'a'.repeat(40) };
  const budgets = { maxCycles: 3, timeoutMs: 1000, maxCost: 2 };
  const story = {
    slug: 'cart',
    selector: '01',
    stage: 'working',
    contract: 'c',
    used: NOTHING_USED,
    given: {},
  } as const;

  const state: EpicState = {
    ...startOrContinue(undefined, RUN_ORDER),
    stories: [{ ...story, ticket: { ...ticket, budgets } }],
    check: { ...ticket, subject: { kind: 'branch' }, onto: ticket.commit },
  };
  return withSetback(state, { ...story, slug: 'pay' }, { reason: 'NEEDS_INPUT', detail: 'It asks.', question: 'How?' });
}

test("an epic's state with any one value damaged is refused, or takes every command and reads back", () => {
  const order = { ...RUN_ORDER, id: 2 };

  const property = fc.property(damaged(busyState()), (text) => {
    let state: EpicState;
    try {
      state = parseState('shop', text);
    } catch (error) {
      return void expect(error).toMatchObject({ code: 'BAD_RUN_STATE' });
    }

    for (const next of [
      startOrContinue(state, order),
      continueStory(state, order, { slug: 'pay', selector: '02' }, { answer: 'By card.' }),
      declineQuestion(state, order, 'pay'),
      cancelRun(state, order),
    ]) {
      expect(parseState('shop', JSON.stringify(next))).toEqual(next);
      for (const { number } of openTickets(next)) expect(number).toBeTypeOf('number');
    }
  });

  expect(parseState('shop', JSON.stringify(busyState()))).toEqual(busyState());
  fc.assert(property, runs(400));
});

test("any .mcp.json is refused, or gains Epicycle's entry once and keeps all else", async () => {
  const space = workspace();
  const plan = () => planMcpConfig(diskFiles(space.root), true);
  const servers = fc.dictionary(fc.constantFrom('epicycle', 'docs', '__proto__', 'ação'), fc.jsonValue());
  const config = fc.oneof(fc.jsonValue(), fc.record({ $schema: fc.jsonValue(), mcpServers: servers }));
  const text = fc
    .tuple(config, fc.constantFrom('', '\t', '    '), fc.constantFrom('\n', '\r\n'))
    .map(([value, indent, ending]) => JSON.stringify(value, null, indent).replaceAll('\n', ending));
  let written = 0;

  const property = fc.asyncProperty(text, fc.constantFrom('', '\uFEFF', '// '), async (json, start) => {
    space.write({ '.mcp.json': start + json });
    const planned = await plan().catch(
      (error) => void expect(error).toMatchObject({ exitCode: 78, file: '.mcp.json' }),
    );
    if (!planned) return;

    written++;
    space.write({ '.mcp.json': planned.edits[0].bytes });
    const [before, after] = [JSON.parse(json), JSON.parse(space.read('.mcp.json'))];
    const epicycle = expect.objectContaining({ command: 'epicycle', args: ['mcp'] });
    expect(after).toEqual({ ...before, mcpServers: { ...before.mcpServers, epicycle } });
    expect((await plan()).edits).toEqual([]);
  });
  await fc.assert(property, runs(150));

  expect(written).toBeGreaterThan(30);
});

test("any build files give an install command that the shell accepts, with one of Node's installers at most", async () => {
  const locks = ['pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb', 'package-lock.json', 'npm-shrinkwrap.json'];
  const others = ['package.json', 'uv.lock', 'poetry.lock', 'requirements.txt', 'requirements-dev.txt', 'go.sum'];
  const name = fc.constantFrom(...locks, ...others, 'yarn.lock.d/yarn.lock', "it's $(odd).lock");
  const content = fc.oneof(fc.constantFrom('', '__metadata:\n', '{"dependencies": {"a": "1"}}'), fc.uint8Array());
  const nodeInstalls = (command = '') => command.match(/(npm ci|(npm|yarn|bun) install(?! --global))/g)?.length ?? 0;

  const property = fc.asyncProperty(fc.dictionary(name, content, { maxKeys: 5 }), async (tree) => {
    const commands = [await findInstall(memoryFiles(tree)), await findLocalInstall(memoryFiles(tree))];
    const hasLock = locks.some((lock) => lock in tree);
    const expected = hasLock || String(tree['package.json']).includes('"a"') ? 1 : 0;

    expect(commands.map((command) => nodeInstalls(command))).toEqual([expected, expected]);
    expect(commands[1] ?? '').not.toMatch(/--global|corepack|pipx|RUNNER_TEMP/);
    expect(spawnSync('sh', ['-n', '-c', commands.join('\n')], { env: cleanEnv() }).status).toBe(0);
  });
  await fc.assert(property, runs(60));
});
