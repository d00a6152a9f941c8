// One pass's session with an agent: the prompt, and an answer to each question.
import type { Agent, AgentFailure, AgentSession } from '../agents/agent.js';
import { formatDuration } from '../base/duration.js';
import { buildPrompt } from '../loops/story/prompt.js';
import { reserveFolders } from '../loops/story/reserve-folders.js';
import { outOfMoney } from '../loops/story/steps/next-step.js';
import { costOf, type PassStep } from '../loops/story/steps/state.js';
import { someOf } from '../markdown/writing.js';
import type { Agents } from './ports.js';
import { type AgentResponse, parseResponse } from './response.js';
import type { Run } from './run.js';
import { type Stop, stopFromError } from './stops.js';

export interface Conversation {
  responses: AgentResponse[];
  cost: number | undefined;
  /** Why the agent did not finish. */
  stop: Stop | undefined;
}

export function promptFor(run: Run, { pass, role }: PassStep): string {
  const { instructions, name, settings, workspace } = run.parts;
  const isFirst = !run.history.some(({ type }) => type === 'pass');
  return buildPrompt({
    ...settings,
    answer: isFirst ? settings.answer : undefined,
    pass,
    focused: role === 'focused',
    instructions,
    hasWorktree: settings.worktrees.length > 0,
    root: workspace.root,
    name,
    board: run.board.entries,
    notes: run.notebook.forAgents(run.board.hotspots()),
  });
}

export function passName({ pass, cycle }: Pick<PassStep, 'pass' | 'cycle'>): string {
  return `${pass} in cycle ${cycle}`;
}

function roleOf({ pass }: PassStep): keyof Agents {
  return pass === 'review' ? 'reviewer' : 'implementer';
}

export function agentTitle({ name }: Agent): string {
  return name === 'command' ? 'the agent command' : name;
}

export function failureStop({ kind, message, fix }: AgentFailure, who: string, maxCost?: number): Stop {
  if (kind === 'cost-cap' && maxCost !== undefined) return outOfMoney(maxCost);
  if (kind === 'usage-limit') return { reason: 'USAGE_LIMIT', detail: `The ${who} hit a usage limit: ${message}` };
  return { reason: 'AGENT_FAILED', detail: `The ${who} failed: ${message}`, fix };
}

async function talk(run: Run, step: PassStep, session: AgentSession, log: Conversation): Promise<Stop | undefined> {
  const { settings, clock, onOutput } = run.parts;
  const who = passName(step);
  const overtime: Stop = {
    reason: 'PASS_TIMEOUT',
    detail: `The ${who} ran over its ${formatDuration(settings.passTimeoutMs)}.`,
  };
  const onActivity = (text: string): void =>
    run.progress({ type: 'activity', cycle: step.cycle, step: step.pass, text });
  const moneyLeft = (): number | undefined =>
    settings.maxCost && Number((settings.maxCost - (costOf(run.history) ?? 0) - (log.cost ?? 0)).toFixed(8));
  let text = promptFor(run, step);
  // The time that the operator takes to answer is not the agent's.
  let ms = settings.passTimeoutMs;
  for (;;) {
    const sentAt = clock.now();
    const send = (signal: AbortSignal): ReturnType<AgentSession['send']> =>
      session.send(text, { signal, maxCost: moneyLeft(), onActivity, onOutput });
    const { result, cut } = await run.bounded(send, { ms, stop: overtime });
    ms -= clock.now() - sentAt;
    if (result.cost !== undefined) log.cost = (log.cost ?? 0) + result.cost;
    if (cut && result.cost === undefined && run.parts.agents()[roleOf(step)].reportsCost) {
      run.notebook.remark(`The ${who} was stopped before it reported its cost, so the total leaves that out.`);
    }
    if (!result.ok) return cut ?? failureStop(result.failure, who, settings.maxCost);
    if (result.denied?.length)
      run.notebook.remark(`The agent's CLI refused tool calls in the ${who}: ${someOf(result.denied)}.`);

    const response = parseResponse(result.response);
    log.responses.push(response);
    const { question } = response;
    if (question === undefined) return undefined;
    if (settings.maxCost && (moneyLeft() ?? 0) <= 0) return { ...outOfMoney(settings.maxCost), question };
    if (ms <= 0) return { ...overtime, question };
    const { reply, cut: stopped } = await run.ask({ from: step.pass, text: question });
    if (stopped) return { ...stopped, question };
    if (reply === 'absent')
      return {
        reason: 'OPERATOR_ABSENT',
        detail: `The ${who} asked a question, and no one was there to answer.`,
        question,
      };
    if (reply === 'declined')
      return {
        reason: 'OPERATOR_DECLINED',
        detail: `The ${who} asked a question, and the operator declined.`,
        question,
      };
    text = reply.answer;
  }
}

/** Never throws, so that what the agent did is always looked at. */
export async function converse(run: Run, step: PassStep): Promise<Conversation> {
  const { agents, settings, workspace, ignoreCheckoutSettings } = run.parts;
  const role = roleOf(step);
  const log: Conversation = { responses: [], cost: undefined, stop: undefined };
  let session: AgentSession | undefined;
  let release: (() => void) | undefined;
  try {
    const agent = agents()[role];
    const { model } = settings[role];
    const who = agentTitle(agent);
    run.progress({
      type: 'started',
      cycle: step.cycle,
      step: step.pass,
      text: model ? `${who} (${model})` : who,
    });
    const writableFolders = workspace.worktrees(run.facts);
    // A command is granted nothing, so it sees the disk as it is.
    if (agent.name !== 'command') release = reserveFolders(writableFolders);
    session = agent.open({ pass: step.pass, cwd: workspace.root, writableFolders, model, ignoreCheckoutSettings });
    log.stop = await talk(run, step, session, log);
  } catch (error) {
    log.stop = stopFromError('COORDINATOR_FAILED', 'The coordinator failed', error);
  } finally {
    await session?.close();
    release?.();
  }
  return log;
}
