import { describe, expect, test } from 'vitest';
import { withDefaults } from '../../src/base/config.js';
import { checkBudgets, chooseAgents } from '../../src/engine/passes/choose-agents.js';
import { resolveSettings } from '../../src/loops/story/settings.js';
import { approve, build, scenario } from './support/scenario.js';

const resolve = (inputs = {}, converge = {}) => resolveSettings(inputs, withDefaults({ converge }).converge);

test.each([
  [{ 'agent-acp': 'a' }, { agent: 'claude', model: 'm' }, { acp: 'a' }, { acp: 'a' }],
  [{}, { 'agent-acp': 'a', model: 'm' }, { acp: 'a', model: 'm' }, { acp: 'a', model: 'm' }],
  [{ agent: 'gemini' }, { 'agent-acp': 'a', model: 'm' }, { name: 'gemini' }, { name: 'gemini' }],
  [
    { 'reviewer-command': 'r' },
    { agent: 'claude', model: 'm', reviewer: 'codex', 'reviewer-model': 'n' },
    { name: 'claude', model: 'm' },
    { command: 'r' },
  ],
  [{ reviewer: 'codex' }, { 'reviewer-command': 'r', 'reviewer-model': 'n' }, {}, { name: 'codex' }],
  [
    {},
    { 'agent-command': 'c', 'reviewer-command': 'r', 'reviewer-model': 'n' },
    { command: 'c' },
    { command: 'r', model: 'n' },
  ],
])('%j over the config %j has %j work and %j review', (inputs, config, implementer, reviewer) => {
  const settings = resolve(inputs, config);
  expect([settings.implementer, settings.reviewer]).toEqual([implementer, reviewer]);
});

test.each([
  [{ agent: 'claude', 'agent-acp': 'a' }, '--agent and --agent-acp both'],
  [{ reviewer: 'claude', 'reviewer-command': 'r' }, '--reviewer and --reviewer-command both'],
  [{ 'max-tokens': '2M' }, '--max-tokens 2M is not a count'],
  [{ retries: '-1' }, '--retries -1 is not allowed'],
  [{ 'idle-timeout': '10' }, '--idle-timeout 10 is not a duration'],
])('%j is refused', (inputs, message) => {
  expect(() => resolve(inputs)).toThrow(message);
});

describe('a budget that an agent cannot measure', () => {
  const check = (inputs, config) => {
    const settings = resolve(inputs, { agent: 'claude', ...config });
    return checkBudgets(chooseAgents(settings, {}), settings);
  };

  test.each([
    [{ agent: 'codex' }, { 'max-cost': 5 }, 'codex reports no cost'],
    [{ reviewer: 'gemini' }, { 'max-cost': 5 }, 'gemini reports no cost'],
    [{ 'agent-command': 'c' }, { 'max-tokens': 5 }, 'the agent command reports no tokens'],
  ])('only warns when %j meets the config %j', (inputs, config, words) => {
    expect(check(inputs, config)).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    [{ agent: 'codex', 'max-cost': '5' }, {}],
    [{}, { agent: 'codex', 'max-cost': 5 }],
    [{ agent: 'claude' }, { reviewer: 'codex', 'max-cost': 5 }],
    [{ agent: 'opencode', 'max-tokens': '5' }, {}],
  ])('is refused with %j and the config %j', (inputs, config) => {
    expect(() => check(inputs, config)).toThrow('reports no');
  });

  test('is lifted by `none`', () => {
    const config = { 'agent-command': 'c', 'max-cost': 5, 'max-tokens': 5 };
    expect(check({ 'max-cost': 'none', 'max-tokens': 'none' }, config)).toEqual([]);
  });
});

test("a command reviews another agent's work, and its exit code 75 gets a retry", async () => {
  const shop = scenario([build(), { exit: 75 }, approve()], { config: { 'retry-delay': '1ms' } });
  const report = await shop.converge({ 'reviewer-command': `EPICYCLE_REVIEWER=yes ${shop.agent.command}` });

  expect(report).toMatchObject({ result: 'APPROVED', cyclesUsed: 1 });
  expect(shop.agent.turns().map(({ env }) => env.EPICYCLE_REVIEWER)).toEqual([undefined, 'yes', 'yes']);
});
