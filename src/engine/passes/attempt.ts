// One attempt at a pass, which is one session with an agent: the prompt, and then an answer to each of its questions.
import type { AgentFailure, AgentSession, TurnResult } from '../../agents/agent.js';
import { formatDuration } from '../../base/duration.js';
import { someOf } from '../../markdown/writing.js';
import { outOfMoney, outOfTokens, totalCost } from '../budgets.js';
import type { Run } from '../run.js';
import { coordinatorFailed, type Stop } from '../stops.js';
import { failureStop } from './failure-stop.js';
import { type PassOrder, passName } from './pass-order.js';
import { type AgentResponse, parseResponse } from './response.js';

/** A question of the agent's, with the operator's answer. */
export interface Exchange {
  question: string;
  answer: string;
}

export interface Attempt {
  responses: AgentResponse[];
  exchanges: Exchange[];
  cost: number | undefined;
  tokens: number | undefined;
  /** Whether an agent that reports cost ended a turn without doing so, as it does when it is killed. */
  costIsMissing: boolean;
  /** Whether the model is known to have worked in such a turn. */
  spentUnknownCost: boolean;
  /** Whether the model worked in a turn that gave no tokens, of an agent that counts them. Codex gives none when it fails. */
  spentUnknownTokens: boolean;
  /** What is left of the pass's time. Only the agent's turns count against it, and no wait does. */
  msLeft: number;
  /** Why the agent did not finish. */
  stop: Stop | undefined;
  /** The failure behind `stop`, if it was the agent's. */
  failure: AgentFailure | undefined;
}

export function overtime(run: Run, order: PassOrder): Stop {
  const detail = `The ${passName(order)} ran over its ${formatDuration(run.parts.settings.passTimeoutMs)}.`;
  return { reason: 'PASS_TIMEOUT', detail };
}

/** What the budgets still allow, after the run's earlier attempts and this one's turns so far. */
function allowance(run: Run, attempt: Attempt): { maxCost: number | undefined; maxTokens: number | undefined } {
  const { maxCost, maxTokens } = run.parts.settings;
  const { costUsd = 0, tokens = 0 } = run.usage;
  return {
    maxCost: maxCost && totalCost([maxCost, -costUsd, -(attempt.cost ?? 0)]),
    maxTokens: maxTokens && maxTokens - tokens - (attempt.tokens ?? 0),
  };
}

/** The stop that forbids another turn, if a budget is used up. */
function usedUp(run: Run, order: PassOrder, attempt: Attempt): Stop | undefined {
  const { maxCost, maxTokens } = run.parts.settings;
  const left = allowance(run, attempt);

  if (maxCost && (left.maxCost ?? 0) <= 0) return outOfMoney(maxCost);
  if (maxTokens && (left.maxTokens ?? 0) <= 0) return outOfTokens(maxTokens);
  return attempt.msLeft <= 0 ? overtime(run, order) : undefined;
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

/** As `answerTo`. The operator may edit files before answering, so the loop gets to look at them on both sides. */
async function watchedAnswer(run: Run, order: PassOrder, question: string): Promise<string | Stop> {
  if (!order.waitForAnswer || !run.parts.operator) return answerTo(run, order, question);

  let answer = '';
  const stop = await order.waitForAnswer(async () => {
    const reply = await answerTo(run, order, question);
    if (typeof reply !== 'string') return reply;

    answer = reply;
    return undefined;
  });
  return stop ?? answer;
}

/** Adds what a turn spent to `attempt`, and notes what the agent should have reported and did not. */
function account(run: Run, order: PassOrder, attempt: Attempt, result: TurnResult, wasStopped: boolean): void {
  const { settings, agents, onWarning } = run.parts;
  const { reportsCost, reportsTokens } = agents()[order.agent];

  attempt.cost = totalCost([attempt.cost, result.cost]);
  attempt.tokens = totalCost([attempt.tokens, result.tokens]);
  if (reportsTokens && result.tokens === undefined && result.usedModel) attempt.spentUnknownTokens = true;

  const hasStarted = result.ok || result.failure.kind !== 'not-installed';
  if (!hasStarted || !reportsCost || result.cost !== undefined) return;

  attempt.costIsMissing = true;
  if (result.tokens || result.usedModel) attempt.spentUnknownCost = true;

  const how = wasStopped ? 'was stopped' : 'ended';
  const remark = `The ${passName(order)} ${how} before it reported its cost, so the total leaves that out.`;
  run.notebook.remark(remark);

  // The run goes on, but its cost budget cannot count this pass. OpenCode, for one, gives no cost for a model that it
  // does not know.
  if (result.ok && settings.maxCost !== undefined) onWarning?.(`${remark} The cost budget cannot count it.`);
}

/** Sends `text`, and adds what the turn spent to `attempt`. */
async function takeTurn(
  run: Run,
  order: PassOrder,
  session: AgentSession,
  text: string,
  attempt: Attempt,
): Promise<{ result: TurnResult; cut: Stop | undefined }> {
  const { settings, clock, onOutput } = run.parts;
  const options = {
    ...allowance(run, attempt),
    timeLeftMs: Math.min(attempt.msLeft, settings.timeoutMs - run.elapsedMs),
    idleTimeoutMs: settings.idleTimeoutMs,
    onActivity: (activity: string): void =>
      run.progress({ type: 'activity', cycle: order.cycle, step: order.pass, text: activity }),
    onOutput,
  };

  const sentAt = clock.now();
  const limit = { ms: attempt.msLeft, stop: overtime(run, order) };
  const { result, cut } = await run.bounded((signal) => session.send(text, { ...options, signal }), limit);

  attempt.msLeft -= clock.now() - sentAt;
  account(run, order, attempt, result, cut !== undefined);
  return { result, cut };
}

/** Fills `attempt` as it goes, so that a cost is known even if a later turn throws. */
async function talk(run: Run, order: PassOrder, session: AgentSession, attempt: Attempt): Promise<Stop | undefined> {
  const who = passName(order);

  for (let text = order.prompt; ; ) {
    const { result, cut } = await takeTurn(run, order, session, text, attempt);
    if (!result.ok) {
      if (cut) return cut;

      attempt.failure = result.failure;
      return failureStop(result.failure, who, run.parts.settings);
    }
    if (result.denied?.length) {
      run.notebook.remark(`The agent's CLI refused tool calls in the ${who}: ${someOf(result.denied)}.`);
    }

    const response = parseResponse(result.response);
    const { question } = response;
    attempt.responses.push(response);
    if (question === undefined) return undefined;

    const answer = usedUp(run, order, attempt) ?? (await watchedAnswer(run, order, question));
    if (typeof answer !== 'string') return { ...answer, question };

    attempt.exchanges.push({ question, answer });
    text = answer;
  }
}

/** Runs one session for at most `msLeft`, and charges what it spent. It never throws. */
export async function attemptPass(run: Run, order: PassOrder, msLeft: number): Promise<Attempt> {
  const { agents, settings, ignoreCheckoutSettings } = run.parts;
  const { pass, subject, cwd, writableFolders } = order;
  const attempt: Attempt = {
    responses: [],
    exchanges: [],
    cost: undefined,
    tokens: undefined,
    costIsMissing: false,
    spentUnknownCost: false,
    spentUnknownTokens: false,
    msLeft,
    stop: undefined,
    failure: undefined,
  };
  let session: AgentSession | undefined;

  try {
    const { model } = settings[order.agent];
    session = agents()[order.agent].open({ pass, subject, cwd, writableFolders, model, ignoreCheckoutSettings });
    attempt.stop = await talk(run, order, session, attempt);
  } catch (error) {
    attempt.stop = coordinatorFailed(error);
  } finally {
    run.charge(attempt.cost, attempt);
    await session?.close();
  }
  return attempt;
}
