import type { Agent } from '../../agents/agent.js';
import { selectAgent } from '../../agents/select-agent.js';
import { loadConfig } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import { formatDuration } from '../../base/duration.js';
import { decode } from '../../base/encoding.js';
import { usageError } from '../../base/errors.js';
import { type CreatedHandoff, type CreateOptions, createHandoff } from '../../handoff/create.js';
import { MAX_TRANSCRIPT_BYTES, readTranscript, type Transcript } from '../../handoff/transcript.js';
import { type ConvergeSettings, resolveSettings } from '../../loops/story/settings.js';
import type { Handler, Invocation } from '../command.js';
import { readInput } from '../read-input.js';
import { printable } from '../terminal.js';
import { deliverHandoff, type OutputFlags, plannedTarget, readPrevious } from './handoff-io.js';

type Flags = OutputFlags &
  Partial<
    Record<
      | 'agent'
      | 'model'
      | 'agentCommand'
      | 'agentAcp'
      | 'passTimeout'
      | 'timeout'
      | 'maxCost'
      | 'idleTimeout'
      | 'retries',
      string
    >
  >;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

async function readSettings({ root, flags }: Invocation<Flags>): Promise<ConvergeSettings> {
  const { agent, model, agentCommand, agentAcp, passTimeout, timeout, maxCost, idleTimeout, retries } = flags;
  const inputs = {
    agent,
    model,
    timeout,
    'agent-command': agentCommand,
    'agent-acp': agentAcp,
    'pass-timeout': passTimeout,
    'max-cost': maxCost,
    'idle-timeout': idleTimeout,
    retries,
  };
  return resolveSettings(inputs, (await loadConfig(diskFiles(root))).converge);
}

function budgetFor(
  agent: Agent,
  { maxCost, given }: ConvergeSettings,
  warn: Invocation<Flags>['warn'],
): number | undefined {
  if (maxCost === undefined || agent.reportsCost) return maxCost;
  const problem = `the agent "${agent.name}" reports no cost, so a cost budget cannot be kept`;
  if (given['max-cost'] !== undefined)
    throw usageError(problem, 'Leave --max-cost out, or choose an agent that reports cost.');
  warn(problem);
  return undefined;
}

/** A signal ends the agent and removes its session files before this process goes. */
async function untilSignal(transcript: Transcript, options: CreateOptions): Promise<CreatedHandoff> {
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  for (const name of STOP_SIGNALS) process.on(name, stop);
  try {
    return await createHandoff(transcript, { ...options, signal: controller.signal });
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, stop);
  }
}

export const handoffCreate: Handler<Flags> = async (invocation) => {
  const { root, args, flags, warn } = invocation;
  const target = plannedTarget(invocation);
  const settings = await readSettings(invocation);
  const { implementer, passTimeoutMs, timeoutMs } = settings;
  const previous = await readPrevious(root, flags.previous);
  const { name, bytes } = await readInput(root, args[0], MAX_TRANSCRIPT_BYTES);
  const transcript = readTranscript(decode(bytes, name).text, name);
  const agent = selectAgent(
    [{ agent: implementer.name, command: implementer.command, acp: implementer.acp }],
    process.env,
  );
  const maxCost = budgetFor(agent, settings, warn);
  for (const warning of transcript.warnings) warn(warning);
  if (process.stderr.isTTY) process.stderr.write(`Summarising ${printable(name)} with ${agent.name}…\n`);

  const options = { agent, cwd: root, now: new Date(), model: implementer.model, previous, maxCost };
  const onWait: CreateOptions['onWait'] = ({ message }, ms) =>
    warn(`trying again in ${formatDuration(ms)}, after: ${message}`);
  const handoff = await untilSignal(transcript, { ...options, passTimeoutMs, timeoutMs, patience: settings, onWait });
  try {
    return deliverHandoff(invocation, handoff, target, { cost: handoff.cost ?? null, warnings: transcript.warnings });
  } catch (error) {
    warn(`the summary was not saved. It was paid for, so here it is:\n\n${handoff.text}`);
    throw error;
  }
};
