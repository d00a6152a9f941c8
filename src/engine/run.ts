// One run in progress: its clock, its spending, its way to the operator, and what its passes have gathered.

import type { Patience } from '../agents/retries.js';
import { asEpicycleError } from '../base/errors.js';
import { oneLine } from '../base/one-line.js';
import { type Budgets, interruption, outOfTime, totalCost, type Usage } from './budgets.js';
import { Notebook } from './notebook.js';
import type { AgentChoices } from './passes/choose-agents.js';
import type { Agents, Clock, OperatorQuestion, OperatorReply, ProgressEvent, RunControls } from './ports.js';
import { ResearchBoard } from './research-board/research-board.js';
import type { Stop } from './stops.js';

export interface RunSettings extends Budgets, AgentChoices, Patience {
  /** The most entries that the Research Board holds before the operator is asked. */
  boardLimit: number;
}

/** What a run is given. A loop adds its own parts to these. */
export interface RunParts extends RunControls {
  settings: RunSettings;
  /** It is called only when a pass is about to run, so a run with no pass needs no agent installed. */
  agents(): Agents;
  clock: Clock;
}

/** A time after which work is cut short, and the stop that this causes. */
export interface TimeLimit {
  ms: number;
  stop: Stop;
}

export class Run<Parts extends RunParts = RunParts> {
  readonly board = new ResearchBoard();
  readonly notebook = new Notebook();
  readonly #costs: (number | undefined)[] = [];
  readonly #tokens: (number | undefined)[] = [];
  #passesWithoutCost = 0;
  readonly #startedAt: number;

  constructor(readonly parts: Parts) {
    this.#startedAt = parts.clock.now();
  }

  get elapsedMs(): number {
    return this.parts.clock.now() - this.#startedAt;
  }

  get usage(): Usage {
    return {
      elapsedMs: this.elapsedMs,
      costUsd: totalCost(this.#costs),
      tokens: totalCost(this.#tokens),
      interruptedBy: this.#interruptedBy(),
    };
  }

  /** How often an agent that reports cost ended without doing so. `usage` leaves out what those attempts spent. */
  get passesWithoutCost(): number {
    return this.#passesWithoutCost;
  }

  /** Adds what a finished attempt at a pass has spent to the run's usage. */
  charge(
    cost: number | undefined,
    { tokens, costIsMissing }: { tokens?: number | undefined; costIsMissing?: boolean } = {},
  ): void {
    this.#costs.push(cost);
    this.#tokens.push(tokens);
    if (costIsMissing) this.#passesWithoutCost++;
  }

  progress(event: Pick<ProgressEvent, 'type' | 'cycle' | 'step' | 'text' | 'waitsUntil'>): void {
    const { onProgress, settings } = this.parts;
    const { elapsedMs, costUsd } = this.usage;
    onProgress?.({ ...event, maxCycles: settings.maxCycles, elapsedMs, costUsd });
  }

  /**
   * Runs `work` with a signal that aborts on an interrupt, at the run's deadline, or after `limit`.
   * If one of these came, `cut` is the stop that it causes.
   */
  async bounded<Result>(
    work: (signal: AbortSignal) => Promise<Result>,
    limit?: TimeLimit,
  ): Promise<{ result: Result; cut: Stop | undefined }> {
    const { clock, signal, settings } = this.parts;
    const deadline = { ms: settings.timeoutMs - this.elapsedMs, stop: outOfTime(settings.timeoutMs) };
    const { ms, stop } = limit && limit.ms < deadline.ms ? limit : deadline;

    const controller = new AbortController();
    const interrupt = (): void => controller.abort(interruption(this.#interruptedBy() ?? ''));
    const cancelTimer = clock.after(Math.max(ms, 0), () => controller.abort(stop));
    signal?.addEventListener('abort', interrupt);
    if (signal?.aborted) interrupt();
    if (ms <= 0) controller.abort(stop);

    try {
      return { result: await work(controller.signal), cut: controller.signal.reason };
    } finally {
      cancelTimer();
      signal?.removeEventListener('abort', interrupt);
    }
  }

  /** Waits for `ms`. If an interrupt or the run's deadline comes first, this returns the stop that it causes. */
  async sleep(ms: number): Promise<Stop | undefined> {
    let cancelTimer = (): void => {};
    const wait = (signal: AbortSignal): Promise<void> =>
      new Promise((resolve) => {
        signal.addEventListener('abort', () => resolve());
        if (signal.aborted) resolve();
        else cancelTimer = this.parts.clock.after(ms, resolve);
      });

    const { cut } = await this.bounded(wait);
    cancelTimer();
    return cut;
  }

  /** Asks the operator. The wait counts against the run's time, and a blank answer declines. */
  async ask(question: OperatorQuestion): Promise<{ reply: OperatorReply; cut: Stop | undefined }> {
    const { result, cut } = await this.bounded((signal) => this.#awaitReply(question, signal));

    const isBlank = typeof result === 'object' && result.answer.trim() === '';
    return { reply: isBlank ? 'declined' : result, cut };
  }

  /** The wait ends when `signal` aborts, even if the operator's code ignores it. */
  #awaitReply(question: OperatorQuestion, signal: AbortSignal): Promise<OperatorReply> {
    const { operator } = this.parts;
    if (!operator || signal.aborted) return Promise.resolve('absent');

    return new Promise((resolve) => {
      signal.addEventListener('abort', () => resolve('absent'));
      operator.ask(question, signal).then(resolve, (error) => {
        this.notebook.remark(`The operator could not be asked: ${oneLine(asEpicycleError(error).message)}`);
        resolve('absent');
      });
    });
  }

  #interruptedBy(): string | undefined {
    const { signal } = this.parts;
    if (!signal?.aborted) return undefined;

    const hasName = typeof signal.reason === 'string' && signal.reason !== '';
    return hasName ? signal.reason : 'its caller';
  }
}
