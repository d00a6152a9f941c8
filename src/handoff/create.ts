import { setTimeout as sleep } from 'node:timers/promises';
import type { Agent, AgentFailure, TurnResult } from '../agents/agent.js';
import { type Patience, type Wait, waitAfter } from '../agents/retries.js';
import { oneLine } from '../base/one-line.js';
import { redactSecrets } from '../base/secrets.js';
import { type MarkdownDocument, parseMarkdown } from '../markdown/document.js';
import { HandoffBlocked, type HandoffProblem } from './blocked.js';
import { handoffPrompt, retryPrompt, unwrapReply } from './prompt.js';
import type { Transcript } from './transcript.js';
import { completeHandoff, type Handoff, validateSummary } from './validate.js';

export interface CreateOptions {
  agent: Agent;
  /** Where the agent runs. */
  cwd: string;
  now: Date;
  model?: string | undefined;
  /** From `parsePrevious`. */
  previous?: MarkdownDocument | undefined;
  /** US dollars for all calls together. */
  maxCost?: number | undefined;
  /** For each call. */
  passTimeoutMs?: number | undefined;
  /** For all calls together. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Without it, no failed call is tried again. */
  patience?: Patience | undefined;
  /** Told of each wait before it begins. */
  onWait?: ((failure: AgentFailure, ms: number) => void) | undefined;
}

export interface CreatedHandoff extends Handoff {
  /** US dollars. Undefined when the agent reports none. */
  cost: number | undefined;
}

const RETRY = 'Run the command again, or choose a stronger model with --model.';
const DECLINED = /^[*`]{0,2}BLOCKED[*`]{0,2}:[*`]{0,2}/;

const timer = (ms: number | undefined): AbortSignal | undefined => (ms ? AbortSignal.timeout(ms) : undefined);

/** Puts each prompt to a fresh session with no tools, and adds up the cost. */
class Modeller {
  cost: number | undefined;

  private readonly deadline: AbortSignal | undefined;
  private readonly startedAt = performance.now();

  constructor(private readonly options: CreateOptions) {
    this.deadline = timer(options.timeoutMs);
  }

  async ask(prompt: string): Promise<string> {
    const passDeadline = timer(this.options.passTimeoutMs);
    const signals = [this.options.signal, this.deadline, passDeadline].flatMap((signal) => signal ?? []);
    const result = await this.persevere(prompt, AbortSignal.any(signals));
    if (result.ok) return redactSecrets(result.response).trim();
    const limit = this.deadline?.aborted ? '--timeout' : passDeadline?.aborted && '--pass-timeout';
    if (limit) throw new HandoffBlocked('AGENT_FAILED', 'the agent ran out of time', `Raise ${limit}.`);
    throw new HandoffBlocked('AGENT_FAILED', result.failure.message, result.failure.fix);
  }

  /** The result of the last attempt. Waits count against the call's time. */
  private async persevere(prompt: string, signal: AbortSignal): Promise<TurnResult> {
    const { patience, onWait, timeoutMs = Number.POSITIVE_INFINITY } = this.options;
    const waits: Wait[] = [];

    for (;;) {
      const result = await this.send(prompt, signal);
      if (result.cost !== undefined) this.cost = (this.cost ?? 0) + result.cost;
      if (result.ok || !patience) return result;

      const wait = waitAfter(result.failure, { ...patience, waitForLimit: false }, waits, Date.now());
      if (!wait || performance.now() - this.startedAt + wait.ms >= timeoutMs) return result;

      waits.push(wait);
      onWait?.(result.failure, wait.ms);
      await sleep(wait.ms, undefined, { signal }).catch(() => {});
      if (signal.aborted) return result;
    }
  }

  private async send(prompt: string, signal: AbortSignal): Promise<TurnResult> {
    const { agent, cwd, model, maxCost, patience } = this.options;
    const session = agent.open({ pass: 'handoff', cwd, model, noTools: true, ignoreCheckoutSettings: true });
    try {
      return await session.send(prompt, {
        signal,
        maxCost: maxCost && maxCost - (this.cost ?? 0),
        idleTimeoutMs: patience?.idleTimeoutMs,
      });
    } finally {
      await session.close();
    }
  }
}

const problemsOf = (summary: string): HandoffProblem[] =>
  validateSummary(parseMarkdown(summary, "the agent's summary"));

/** A valid summary, after at most one retry, or the agent's reason for writing none. */
async function summarise(modeller: Modeller, prompt: string): Promise<{ summary: string } | { declined: string }> {
  let asked = prompt;
  for (let retried = false; ; retried = true) {
    const reply = await modeller.ask(asked);
    if (DECLINED.test(reply)) return { declined: oneLine(reply.replace(DECLINED, ''), 300) };
    const summary = unwrapReply(reply);
    const problems = problemsOf(summary);
    if (problems.length === 0) return { summary };
    if (retried) {
      throw new HandoffBlocked(
        'INVALID_SUMMARY',
        "the agent's summary was still invalid after a retry",
        RETRY,
        problems,
      );
    }
    asked = retryPrompt(prompt, summary, problems);
  }
}

/** Has an agent model a conversation. A long one is read part by part, each building on the summary so far. */
export async function createHandoff({ parts }: Transcript, options: CreateOptions): Promise<CreatedHandoff> {
  const { now, previous } = options;
  const modeller = new Modeller(options);
  let soFar: string | undefined;
  let why = 'the transcript holds no conversation';
  for (const transcript of parts) {
    const answer = await summarise(modeller, handoffPrompt({ now, transcript, previous, soFar }));
    if ('summary' in answer) soFar = answer.summary;
    else if (soFar === undefined) why = answer.declined;
    // If this part were skipped, the summary would lose some of the conversation and nobody would be told.
    else throw new HandoffBlocked('AGENT_FAILED', `the agent declined a later part: ${answer.declined}`, RETRY);
  }
  if (soFar !== undefined) return { ...completeHandoff(soFar, previous), cost: modeller.cost };
  const fix = 'Give the transcript of a session in which work was done. For a story, `handoff draft` needs none.';
  throw new HandoffBlocked('NOTHING_TO_SUMMARISE', `there is nothing to summarise: ${why}`, fix);
}
