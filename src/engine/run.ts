// One run in progress: what it was given, and what it has gathered.
import { asEpicycleError } from '../base/errors.js';
import { oneLine } from '../base/one-line.js';
import type { StoryFacts } from '../loops/story/judging/story-facts.js';
import type { Instructions, StoryName } from '../loops/story/prompt.js';
import type { ConvergeReport } from '../loops/story/report/report.js';
import type { ConvergeSettings } from '../loops/story/settings.js';
import { interruption, outOfTime } from '../loops/story/steps/next-step.js';
import { costOf, type LoopState, type StepRecord } from '../loops/story/steps/state.js';
import { approvesWithEvidence } from '../plan/logs/entries.js';
import { Notebook } from './notebook.js';
import type {
  Agents,
  Clock,
  Operator,
  OperatorQuestion,
  OperatorReply,
  OutputListener,
  ProgressEvent,
  Workspace,
} from './ports.js';
import { ResearchBoard } from './research-board/research-board.js';
import type { Stop } from './stops.js';

/** How a caller steers and follows a run. */
export interface RunControls {
  /** By default there is no one to ask. */
  operator?: Operator | undefined;
  /** Aborting stops the run, which still returns its report. A reason that is text, such as `SIGINT`, goes into it. */
  signal?: AbortSignal | undefined;
  /** For a checkout that the operator has not vetted: the agent does not load its settings and hooks. */
  ignoreCheckoutSettings?: boolean | undefined;
  /** Further words for the command that continues the run, such as `--root` and its folder. */
  rerunArguments?: readonly string[] | undefined;
  onProgress?: ((event: ProgressEvent) => void) | undefined;
  /** The output of the agents and of `verify` as it arrives. It is not redacted. */
  onOutput?: OutputListener | undefined;
  /** After each pass, the report that should stand if the process dies now. Its reason is UNFINISHED. */
  onReport?: ((report: ConvergeReport) => void | Promise<void>) | undefined;
}

export interface RunParts extends RunControls {
  name: StoryName;
  settings: ConvergeSettings;
  instructions: Instructions;
  workspace: Workspace;
  /** Called only when a pass is about to run. */
  agents(): Agents;
  clock: Clock;
}

export class Run {
  readonly board = new ResearchBoard();
  readonly notebook = new Notebook();
  readonly history: StepRecord[] = [];
  /** The files that `verify` makes or keeps rewriting, such as logs and coverage. They are not what it tests. */
  readonly verifyOutputs = new Set<string>();
  codeVersion = 0;
  halt: Stop | undefined;
  /** False once the tracker or the story cannot be read. `facts` are then the last that could. */
  readable = true;
  /** What the operator chose for a board over its limit. */
  overflow: 'keep' | 'trim' | undefined;
  readonly #startedAt: number;
  readonly #approvedAtStart: boolean;

  constructor(
    readonly parts: RunParts,
    public facts: StoryFacts,
  ) {
    this.#startedAt = parts.clock.now();
    this.#approvedAtStart = approvesWithEvidence(facts.newestReview);
  }

  get elapsedMs(): number {
    return this.parts.clock.now() - this.#startedAt;
  }

  get state(): LoopState {
    const { maxCycles, timeoutMs, maxCost, verify, requireReview, note, boardLimit } = this.parts.settings;
    return {
      rules: {
        maxCycles,
        timeoutMs,
        maxCost,
        verifies: verify !== undefined,
        requireReview,
        hasNote: note !== undefined,
      },
      history: this.history,
      gate: this.facts.gate,
      approvedAtStart: this.#approvedAtStart,
      codeVersion: this.codeVersion,
      elapsedMs: this.elapsedMs,
      boardIsFull: this.overflow === undefined && this.board.entries.length > boardLimit,
      interrupted: this.#interrupted(),
      halt: this.halt,
    };
  }

  /** After a change to any of these, what was verified or approved is no longer what is there. */
  changedCode(paths: readonly string[]): void {
    if (paths.length > 0) this.codeVersion++;
  }

  progress(event: Pick<ProgressEvent, 'type' | 'cycle' | 'step' | 'text'>): void {
    const { maxCycles } = this.parts.settings;
    this.parts.onProgress?.({ ...event, maxCycles, elapsedMs: this.elapsedMs, costUsd: costOf(this.history) });
  }

  /**
   * Runs `work` with a signal that aborts on an interrupt, at the run's deadline, or after `limit.ms`.
   * `cut` says which, if one came.
   */
  async bounded<Result>(
    work: (signal: AbortSignal) => Promise<Result>,
    limit?: { ms: number; stop: Stop },
  ): Promise<{ result: Result; cut: Stop | undefined }> {
    const { clock, signal, settings } = this.parts;
    const controller = new AbortController();
    const deadline = { ms: settings.timeoutMs - this.elapsedMs, stop: outOfTime(settings.timeoutMs) };
    const { ms, stop } = limit && limit.ms < deadline.ms ? limit : deadline;
    const interrupt = (): void => controller.abort(interruption(this.#interrupted() ?? ''));
    const cancel = clock.after(Math.max(ms, 0), () => controller.abort(stop));
    signal?.addEventListener('abort', interrupt);
    if (signal?.aborted) interrupt();
    if (ms <= 0) controller.abort(stop);
    try {
      return { result: await work(controller.signal), cut: controller.signal.reason };
    } finally {
      cancel();
      signal?.removeEventListener('abort', interrupt);
    }
  }

  /** The wait counts against the run's time, and ends with it whether or not the operator heeds the signal. */
  async ask(question: OperatorQuestion): Promise<{ reply: OperatorReply; cut: Stop | undefined }> {
    const { operator } = this.parts;
    const { result, cut } = await this.bounded(
      (signal) =>
        new Promise<OperatorReply>((resolve) => {
          if (!operator || signal.aborted) return resolve('absent');
          signal.addEventListener('abort', () => resolve('absent'));
          operator.ask(question, signal).then(resolve, (error) => {
            this.notebook.remark(`The operator could not be asked: ${oneLine(asEpicycleError(error).message)}`);
            resolve('absent');
          });
        }),
    );
    return { reply: typeof result === 'object' && result.answer.trim() === '' ? 'declined' : result, cut };
  }

  #interrupted(): string | undefined {
    const { signal } = this.parts;
    if (!signal?.aborted) return undefined;
    return typeof signal.reason === 'string' && signal.reason !== '' ? signal.reason : 'its caller';
  }
}
