// One pass's session with an agent: the prompt, and then an answer to each of its questions.
import type { AgentFailure, AgentSession, Subject } from '../../agents/agent.js';
import { makeFolder } from '../../base/atomic-write.js';
import { formatDuration } from '../../base/duration.js';
import { someOf } from '../../markdown/writing.js';
import { outOfMoney, totalCost } from '../budgets.js';
import type { Agents, LoopPass } from '../ports.js';
import type { Run } from '../run.js';
import { coordinatorFailed, type Stop } from '../stops.js';
import { agentTitle } from './choose-agents.js';
import { type AgentResponse, parseResponse } from './response.js';

/** What a loop wants of one pass. */
export interface PassOrder {
  pass: LoopPass;
  cycle: number;
  agent: keyof Agents;
  subject: Subject;
  prompt: string;
  cwd: string;
  /** Absolute folders outside `cwd` that the agent may write to. */
  writableFolders: string[];
}

export interface Conversation {
  responses: AgentResponse[];
  cost: number | undefined;
  /** Why the agent did not finish. */
  stop: Stop | undefined;
}

/** Such as `claim in cycle 1`. */
export function passName({ pass, cycle }: Pick<PassOrder, 'pass' | 'cycle'>): string {
  return `${pass} in cycle ${cycle}`;
}

function failureStop({ kind, message, fix }: AgentFailure, who: string, maxCost?: number): Stop {
  if (kind === 'cost-cap' && maxCost !== undefined) return outOfMoney(maxCost);
  if (kind === 'usage-limit') return { reason: 'USAGE_LIMIT', detail: `The ${who} hit a usage limit: ${message}` };
  return { reason: 'AGENT_FAILED', detail: `The ${who} failed: ${message}`, fix };
}

/** Checks that both agents can run, so that nobody pays for a claim and then finds that it cannot be reviewed. */
export async function preflight(run: Run, cwd: string): Promise<Stop | undefined> {
  const { implementer, reviewer } = run.parts.agents();
  const agents = implementer.name === reviewer.name ? [implementer] : [implementer, reviewer];

  const { result, cut } = await run.bounded(async (signal) => {
    for (const agent of agents) {
      const failure = await agent.preflight?.({ cwd, signal });
      if (failure) return failureStop(failure, `check of ${agent.name}`);
    }
    return undefined;
  });
  return cut ?? result;
}

/** The operator's answer, or the stop that its absence causes. */
async function answerTo(run: Run, order: PassOrder, question: string): Promise<string | Stop> {
  const { reply, cut } = await run.ask({ from: order.pass, text: question });
  const asked = `The ${passName(order)} asked a question`;

  if (cut) return cut;
  if (reply === 'absent') return { reason: 'OPERATOR_ABSENT', detail: `${asked}, and no one was there to answer.` };
  if (reply === 'declined') return { reason: 'OPERATOR_DECLINED', detail: `${asked}, and the operator declined.` };
  return reply.answer;
}

/** Fills `log` as it goes, so that a cost is known even if a later turn throws. */
async function talk(run: Run, order: PassOrder, session: AgentSession, log: Conversation): Promise<Stop | undefined> {
  const { settings, clock, onOutput } = run.parts;
  const { maxCost, passTimeoutMs } = settings;
  const who = passName(order);
  const overtime: Stop = {
    reason: 'PASS_TIMEOUT',
    detail: `The ${who} ran over its ${formatDuration(passTimeoutMs)}.`,
  };
  const moneyLeft = (): number | undefined =>
    maxCost && totalCost([maxCost, -(run.usage.costUsd ?? 0), -(log.cost ?? 0)]);
  const onActivity = (text: string): void =>
    run.progress({ type: 'activity', cycle: order.cycle, step: order.pass, text });

  let text = order.prompt;
  // Only the agent's turns count against the pass's time. The wait for the operator does not.
  let msLeft = passTimeoutMs;

  for (;;) {
    const sentAt = clock.now();
    const { result, cut } = await run.bounded(
      (signal) => session.send(text, { signal, maxCost: moneyLeft(), onActivity, onOutput }),
      { ms: msLeft, stop: overtime },
    );
    msLeft -= clock.now() - sentAt;

    const costIsMissing = cut && result.cost === undefined && run.parts.agents()[order.agent].reportsCost;
    if (costIsMissing) {
      run.notebook.remark(`The ${who} was stopped before it reported its cost, so the total leaves that out.`);
    }
    if (result.cost !== undefined) log.cost = (log.cost ?? 0) + result.cost;

    if (!result.ok) return cut ?? failureStop(result.failure, who, maxCost);
    if (result.denied?.length) {
      run.notebook.remark(`The agent's CLI refused tool calls in the ${who}: ${someOf(result.denied)}.`);
    }

    const response = parseResponse(result.response);
    const { question } = response;
    log.responses.push(response);
    if (question === undefined) return undefined;

    if (maxCost && (moneyLeft() ?? 0) <= 0) return { ...outOfMoney(maxCost), question };
    if (msLeft <= 0) return { ...overtime, question };

    const answer = await answerTo(run, order, question);
    if (typeof answer !== 'string') return { ...answer, question };
    text = answer;
  }
}

/**
 * An agent's CLI grants no access to a folder that is missing when it starts, such as a worktree that the pass is to
 * create. This makes each folder, and returns a function that removes those that stayed empty.
 */
function reserveFolders(folders: readonly string[]): () => void {
  const undos = folders.map(makeFolder);
  return () => {
    for (const undo of undos.toReversed()) undo();
  };
}

/** Runs one pass and charges its cost. A failure becomes the `stop`, so the caller always inspects what the agent did. */
export async function converse(run: Run, order: PassOrder): Promise<Conversation> {
  const { agents, settings, ignoreCheckoutSettings } = run.parts;
  const { pass, cycle, subject, cwd, writableFolders } = order;
  const log: Conversation = { responses: [], cost: undefined, stop: undefined };
  let session: AgentSession | undefined;
  let releaseFolders: (() => void) | undefined;

  try {
    const agent = agents()[order.agent];
    const { model } = settings[order.agent];
    const title = agentTitle(agent);
    run.progress({ type: 'started', cycle, step: pass, text: model ? `${title} (${model})` : title });

    // A command has no sandbox to be granted folders in, so it sees the disk as it is.
    if (agent.name !== 'command') releaseFolders = reserveFolders(writableFolders);
    session = agent.open({ pass, subject, cwd, writableFolders, model, ignoreCheckoutSettings });
    log.stop = await talk(run, order, session, log);
  } catch (error) {
    log.stop = coordinatorFailed(error);
  } finally {
    run.charge(log.cost);
    await session?.close();
    releaseFolders?.();
  }
  return log;
}
