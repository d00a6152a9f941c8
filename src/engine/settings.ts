// The settings that every loop has: who works, the budgets, and what the operator has to say.
import type { ConvergeConfig } from '../base/config.js';
import { parseDuration } from '../base/duration.js';
import { usageError } from '../base/errors.js';
import { MOST_CYCLES, MOST_RETRIES } from '../base/limits.js';
import { type AgentInputs, resolveAgentChoices } from './passes/agent-settings.js';
import type { RunSettings } from './run.js';

/** Flags or Action inputs, by their names. Undefined and empty text mean absent. */
export interface LoopInputs extends AgentInputs {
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

/** The flag or input, then the config, then the default. Throws BAD_USAGE. */
export function resolveLoopSettings<Inputs extends LoopInputs>(
  inputs: Inputs,
  config: ConvergeConfig,
): LoopSettings<Inputs> {
  const present = Object.entries(inputs).filter(([, value]) => value !== undefined && value !== '');
  const given = Object.fromEntries(present) as Inputs;

  return {
    ...resolveAgentChoices(given, config),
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
