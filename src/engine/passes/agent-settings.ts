// Who implements and who reviews, from the flags and the config.
import { AGENT_CHOICES, AGENT_NAMES } from '../../agents/table.js';
import type { ConvergeConfig } from '../../base/config.js';
import { usageError } from '../../base/errors.js';
import type { AgentChoice, AgentChoices } from './choose-agents.js';

export interface AgentInputs {
  agent?: string | undefined;
  model?: string | undefined;
  reviewer?: string | undefined;
  'reviewer-model'?: string | undefined;
  'agent-command'?: string | undefined;
  'agent-acp'?: string | undefined;
  'reviewer-command'?: string | undefined;
}

/** The ways to name each agent. Where a config has several, the first counts. */
const IMPLEMENTER_KEYS = ['agent-command', 'agent-acp', 'agent'] as const;
const REVIEWER_KEYS = ['reviewer-command', 'reviewer'] as const;

type Key = (typeof IMPLEMENTER_KEYS | typeof REVIEWER_KEYS)[number];
type Who = Omit<AgentChoice, 'model'>;

const FIRST_ON_PATH: Who = { name: undefined, command: undefined };

function whoIs(key: Key, value: string): Who {
  if (key === 'agent-acp') return { ...FIRST_ON_PATH, acp: value };
  if (key === 'agent-command' || key === 'reviewer-command') return { name: undefined, command: value };
  if (AGENT_NAMES.includes(value)) return { name: value, command: undefined };

  const others = key === 'agent' ? '--agent-acp or --agent-command' : '--reviewer-command';
  throw usageError(`--${key} ${value} is not a known agent`, `Use ${AGENT_CHOICES}, or ${others} for any other.`);
}

/** A flag that picks the agent overrides every way in which the config can pick it. */
function pick(keys: readonly Key[], given: AgentInputs, config: ConvergeConfig): Who | undefined {
  const flags = keys.filter((key) => given[key] !== undefined);
  if (flags.length > 1) {
    const [first, second] = flags.toSorted();
    throw usageError(`--${first} and --${second} both name the agent`, 'Leave one of them out.');
  }

  const source: AgentInputs = flags.length > 0 ? given : config;
  const key = keys.find((candidate) => source[candidate] !== undefined);
  return key && whoIs(key, source[key] ?? '');
}

/** Whether the config's `model` was written for another agent than `worker`. */
function isOtherWorker(worker: Who, config: ConvergeConfig): boolean {
  if (config.agent !== undefined) return config.agent !== worker.name;

  const namesAcp = config['agent-acp'] !== undefined && config['agent-command'] === undefined;
  return namesAcp && config['agent-acp'] !== worker.acp;
}

/** The same for `reviewer-model`. */
function isOtherReviewer({ name }: Who, config: ConvergeConfig): boolean {
  if (config['reviewer-command']) return name !== undefined;

  const configured = config.reviewer ?? config.agent;
  return configured !== undefined && configured !== name;
}

/** `given` has no empty values. A model in the config belongs to the agent that the config names, and to no other. */
export function resolveAgentChoices(given: AgentInputs, config: ConvergeConfig): AgentChoices {
  const worker = pick(IMPLEMENTER_KEYS, given, config) ?? FIRST_ON_PATH;
  const implementer = { ...worker, model: given.model ?? (isOtherWorker(worker, config) ? undefined : config.model) };

  const named = pick(REVIEWER_KEYS, given, config);
  const isSame = !named || (named.name !== undefined && named.name === worker.name);
  const model =
    given['reviewer-model'] ?? (isOtherReviewer(named ?? worker, config) ? undefined : config['reviewer-model']);

  return { implementer, reviewer: isSame ? { ...worker, model: model ?? implementer.model } : { ...named, model } };
}
