import { describe, expect, test } from 'vitest';
import { withDefaults } from '../../src/base/config.js';
import { parseSettingWords } from '../../src/loops/story/command-words.js';
import { resolveSettings } from '../../src/loops/story/settings.js';

const resolve = (inputs = {}, converge = {}) => resolveSettings(inputs, withDefaults({ converge }).converge);

test('a flag comes before the config, and the config before the default', () => {
  const settings = resolve({ timeout: '90s', verify: '' }, { timeout: '1h', verify: 'npm test', 'max-cycles': 2 });
  expect(settings).toMatchObject({ timeoutMs: 90_000, verify: 'npm test', maxCycles: 2, passTimeoutMs: 1_800_000 });
});

test('an input of false turns off a switch in the config', () => {
  expect(resolve({ 'require-review': false }, { 'require-review': true }).requireReview).toBe(false);
});

test('a duration too long for a timer does not fire at once', () => {
  expect(resolve({ timeout: '9999h' }).timeoutMs).toBe(2 ** 31 - 1);
});

describe('who works', () => {
  test.each([
    ['the reviewer is the implementer', { agent: 'codex', model: 'a' }, {}, 'codex a', 'codex a'],
    [
      "another reviewer does not get the implementer's model",
      { model: 'a', reviewer: 'codex' },
      { agent: 'claude' },
      'claude a',
      'codex',
    ],
    [
      'a reviewer may differ by model alone',
      { 'reviewer-model': 'b' },
      { agent: 'claude', model: 'a' },
      'claude a',
      'claude b',
    ],
    ['--agent overrides a command in the config', { agent: 'claude' }, { 'agent-command': 'run' }, 'claude', 'claude'],
    [
      "--agent drops another agent's models",
      { agent: 'codex' },
      { agent: 'claude', model: 'a', 'reviewer-model': 'b' },
      'codex',
      'codex',
    ],
    ['a CLI may review a command', { 'agent-command': 'run', reviewer: 'claude' }, { agent: 'codex' }, 'run', 'claude'],
  ])('%s', (_, inputs, config, ...expected) => {
    const { implementer, reviewer } = resolve(inputs, config);
    expect([implementer, reviewer].map((choice) => Object.values(choice).filter(Boolean).join(' '))).toEqual(expected);
  });
});

test.each([
  [{ 'max-cycles': '0' }],
  [{ 'max-cycles': '51' }],
  [{ 'max-cycles': '2.5' }],
  [{ 'max-cycles': '1e1' }],
  [{ 'max-cost': '0' }],
  [{ 'max-cost': '-1' }],
  [{ 'max-cost': '1,50' }],
  [{ 'max-cost': 'Infinity' }],
  [{ timeout: '30' }],
  [{ 'pass-timeout': '0s' }],
  [{ agent: 'gpt' }],
  [{ reviewer: 'constructor' }],
  [{ agent: 'claude', 'agent-command': 'run' }],
  [{ verify: ' ' }],
  [{ worktrees: ['../shop'] }],
  [{ worktrees: ['shop='] }],
  [{ worktrees: ['shop=a\n/epic-story-claim'] }],
])('%j is a usage error', (inputs) => {
  expect(() => resolve(inputs)).toThrow(expect.objectContaining({ code: 'BAD_USAGE', exitCode: 64 }));
});

test('fragments keep their order, with or without their quotes', () => {
  const words = ['WORKTREE="b=/x y"', 'MAX_CYCLES=50', 'WORKTREE=a=/z=1'];
  expect(parseSettingWords(words)).toEqual({ 'max-cycles': 50, worktrees: ['b=/x y', 'a=/z=1'] });
});

test.each([[['FRESH']], [['max_cycles=2']], [['MAX_CYCLES=']], [['MAX_CYCLES=1', 'MAX_CYCLES=2']]])(
  '%j is refused',
  (words) => {
    expect(() => parseSettingWords(words)).toThrow(expect.objectContaining({ code: 'BAD_USAGE' }));
  },
);
