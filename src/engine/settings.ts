// The settings that every loop has: who works, the budgets, and what the operator has to say.
import type { AgentName, ConvergeConfig } from '../base/config.js';
import { parseDuration } from '../base/duration.js';
import { usageError } from '../base/errors.js';
import { MOST_CYCLES, MOST_RETRIES } from '../base/limits.js';
import type { AgentChoice } from './passes/choose-agents.js';
import type { RunSettings } from './run.js';

/** Flags or Action inputs, by their names. Undefined and empty text mean absent. */
export interface LoopInputs {
  agent?: string | undefined;
  model?: string | undefined;
  reviewer?: string | undefined;
  'reviewer-model'?: string | undefined;
  'agent-command'?: string | undefined;
  'max-cycles'?: string | number | undefined;
  'pass-timeout'?: string | undefined;
  timeout?: string | undefined;
  'max-cost'?: string | number | undefined;
  'max-tokens'?: string | number | undefined;
  'idle-timeout'?: string | undefined;
  retries?: string | number | undefined;
  'wait-for-limit'?: boolean | undefined;
  note?: string | undefined;
  answer?: string | undefined;
  /** Keeps what an earlier run's overstep changed, and goes on. */
  'accept-changes'?: boolean | undefined;
  'dry-run'?: boolean | undefined;
}

export interface LoopSettings<Inputs extends LoopInputs = LoopInputs> extends RunSettings {
  note: string | undefined;
  answer: string | undefined;
  acceptChanges: boolean;
  dryRun: boolean;
  /** What came from flags or inputs. The command that continues a run repeats it. */
  given: Inputs;
}

/** Timers overflow beyond 24 days. */
const LONGEST_MS = 2 ** 31 - 1;

function agentName(flag: string, value: string | undefined): AgentName | undefined {
  if (value === undefined || value === 'claude' || value === 'codex') return value;
  throw usageError(`--${flag} ${value} is not a known agent`, 'Use claude or codex, or --agent-command for any other.');
}

function duration(flag: string, value: string): number {
  const ms = parseDuration(value);
  if (ms !== undefined) return Math.min(ms, LONGEST_MS);
  throw usageError(`--${flag} ${value} is not a duration`, 'Give a number with its unit, such as 90s, 30m or 1h30m.');
}

export function readCycles(value: string | number): number {
  if (/^\d+$/.test(String(value)) && Number(value) >= 1 && Number(value) <= MOST_CYCLES) return Number(value);
  throw usageError(`MAX_CYCLES=${value} is not allowed`, `Give a whole number from 1 to ${MOST_CYCLES}.`);
}

function cost(value: string | number | undefined): number | undefined {
  if (value === undefined || value === 'none') return undefined;

  const isAmount = typeof value === 'number' || /^(\d{1,9}(\.\d{1,9})?|\.\d{1,9})$/.test(value);
  if (isAmount && Number(value) > 0) return Number(value);
  throw usageError(`--max-cost ${value} is not an amount`, 'Give US dollars above zero, such as 5 or 0.50, or `none`.');
}

function tokens(value: string | number | undefined): number | undefined {
  if (value === undefined || value === 'none') return undefined;

  if (/^[1-9]\d{0,14}$/.test(String(value))) return Number(value);
  throw usageError(
    `--max-tokens ${value} is not a count`,
    'Give a whole number above zero, such as 2000000, or `none`.',
  );
}

function retries(value: string | number): number {
  if (/^\d+$/.test(String(value)) && Number(value) <= MOST_RETRIES) return Number(value);
  throw usageError(`--retries ${value} is not allowed`, `Give a whole number from 0 to ${MOST_RETRIES}.`);
}

function idleTimeout(value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  return value === 'none' ? 0 : duration('idle-timeout', value);
}

function implementerChoice(given: LoopInputs, config: ConvergeConfig): AgentChoice {
  if (given.agent && given['agent-command']) {
    throw usageError('--agent and --agent-command both name the agent', 'Leave one of them out.');
  }

  // A flag that picks the agent overrides both ways in which the config can pick it.
  const command = given.agent ? undefined : (given['agent-command'] ?? config['agent-command']);
  const name = command ? undefined : agentName('agent', given.agent ?? config.agent);

  // A model in the config belongs to the agent that the config names, and would mean nothing to another.
  const isOtherAgent = config.agent !== undefined && config.agent !== name;
  const model = given.model ?? (isOtherAgent ? undefined : config.model);
  return { name, command, model };
}

function reviewerChoice(given: LoopInputs, config: ConvergeConfig, implementer: AgentChoice): AgentChoice {
  const name = agentName('reviewer', given.reviewer ?? config.reviewer) ?? implementer.name;

  const configuredName = config.reviewer ?? config.agent;
  const isOtherAgent = configuredName !== undefined && configuredName !== name;
  const model = given['reviewer-model'] ?? (isOtherAgent ? undefined : config['reviewer-model']);

  if (name === implementer.name) return { ...implementer, model: model ?? implementer.model };
  return { name, command: undefined, model };
}

/** The flag or input, then the config, then the default. Throws BAD_USAGE. */
export function resolveLoopSettings<Inputs extends LoopInputs>(
  inputs: Inputs,
  config: ConvergeConfig,
): LoopSettings<Inputs> {
  const present = Object.entries(inputs).filter(([, value]) => value !== undefined && value !== '');
  const given = Object.fromEntries(present) as Inputs;
  const implementer = implementerChoice(given, config);

  return {
    implementer,
    reviewer: reviewerChoice(given, config, implementer),
    maxCycles: readCycles(given['max-cycles'] ?? config['max-cycles']),
    passTimeoutMs: duration('pass-timeout', given['pass-timeout'] ?? config['pass-timeout']),
    timeoutMs: duration('timeout', given.timeout ?? config.timeout),
    maxCost: cost(given['max-cost'] ?? config['max-cost']),
    maxTokens: tokens(given['max-tokens'] ?? config['max-tokens']),
    idleTimeoutMs: idleTimeout(given['idle-timeout'] ?? config['idle-timeout']),
    retries: retries(given.retries ?? config.retries),
    retryDelayMs: duration('retry-delay', config['retry-delay']),
    waitForLimit: given['wait-for-limit'] ?? config['wait-for-limit'],
    note: (given.note ?? config.note)?.trim() || undefined,
    answer: (given.answer ?? config.answer)?.trim() || undefined,
    acceptChanges: given['accept-changes'] ?? false,
    dryRun: given['dry-run'] ?? config['dry-run'],
    boardLimit: config['board-limit'],
    given,
  };
}
