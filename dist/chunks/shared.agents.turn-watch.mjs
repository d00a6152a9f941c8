import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  formatDuration
} from "./shared.base.duration.mjs";

// src/agents/turn-watch.ts
var DEFAULT_IDLE_TIMEOUT_MS = 10 * 6e4;
var EXIT_GRACE_MS = 1e4;
var TurnWatch = class {
  /** With an `idleTimeoutMs` of 0, silence ends nothing. */
  constructor(idleTimeoutMs, caller) {
    this.idleTimeoutMs = idleTimeoutMs;
    this.signal = caller ? AbortSignal.any([caller, this.#controller.signal]) : this.#controller.signal;
    this.heard("thinking");
  }
  idleTimeoutMs;
  /** Aborts when the caller's signal does, or when this ends the turn. */
  signal;
  /** Why this ended the turn, if it did. */
  cause;
  #controller = new AbortController();
  #timer;
  #awaitsExit = false;
  /** Call this on any output, with what the agent is doing now. */
  heard(state) {
    if (state === "finished" && this.#awaitsExit) return;
    this.stop();
    this.#awaitsExit = state === "finished";
    if (state === "finished") this.#endAfter(EXIT_GRACE_MS, "no-exit");
    if (state === "thinking" && this.idleTimeoutMs > 0) this.#endAfter(this.idleTimeoutMs, "silence");
  }
  end(cause) {
    if (this.signal.aborted) return;
    this.cause = cause;
    this.#controller.abort();
  }
  stop() {
    clearTimeout(this.#timer);
  }
  /** Such as `claude gave no output for 10m`. */
  describeSilence(program) {
    return `${program} gave no output for ${formatDuration(this.idleTimeoutMs)}`;
  }
  #endAfter(ms, cause) {
    this.#timer = setTimeout(() => this.end(cause), ms);
  }
};

export {
  DEFAULT_IDLE_TIMEOUT_MS,
  TurnWatch
};
