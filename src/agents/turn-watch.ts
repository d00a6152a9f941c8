// Ends a turn that would otherwise hold its pass until the timeout.
import { formatDuration } from '../base/duration.js';

/** A model can think for several minutes without a word. */
export const DEFAULT_IDLE_TIMEOUT_MS: number = 10 * 60_000;

/** How long a CLI may take to exit once it has given its final result. */
const EXIT_GRACE_MS = 10_000;

export type WatchCause = 'silence' | 'no-exit' | 'cost-cap' | 'token-cap';

export class TurnWatch {
  /** Aborts when the caller's signal does, or when this ends the turn. */
  readonly signal: AbortSignal;
  /** Why this ended the turn, if it did. */
  cause: WatchCause | undefined;

  readonly #controller = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #awaitsExit = false;

  /** With an `idleTimeoutMs` of 0, silence ends nothing. */
  constructor(
    private readonly idleTimeoutMs: number,
    caller: AbortSignal | undefined,
  ) {
    this.signal = caller ? AbortSignal.any([caller, this.#controller.signal]) : this.#controller.signal;
    this.heard('thinking');
  }

  /** Call this on any output, with what the agent is doing now. */
  heard(state: 'thinking' | 'running-command' | 'finished'): void {
    // Output after the final result does not buy more time.
    if (state === 'finished' && this.#awaitsExit) return;

    this.stop();
    this.#awaitsExit = state === 'finished';
    if (state === 'finished') this.#endAfter(EXIT_GRACE_MS, 'no-exit');
    if (state === 'thinking' && this.idleTimeoutMs > 0) this.#endAfter(this.idleTimeoutMs, 'silence');
  }

  end(cause: WatchCause): void {
    if (this.signal.aborted) return;

    this.cause = cause;
    this.#controller.abort();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** Such as `claude gave no output for 10m`. */
  describeSilence(program: string): string {
    return `${program} gave no output for ${formatDuration(this.idleTimeoutMs)}`;
  }

  #endAfter(ms: number, cause: WatchCause): void {
    this.#timer = setTimeout(() => this.end(cause), ms);
  }
}
