import type { Files } from '../../base/files.js';
import type { Agents, Clock } from '../../engine/ports.js';
import type { MakeCommit } from '../../git/user-commits.js';
import type { EpicEvent, EpicOperator } from '../events.js';
import type { Purse } from '../schedule/purse.js';
import type { Setback } from '../setback.js';
import type { EpicSettings } from '../settings.js';
import type { Site } from './site.js';

/** What every part of one local run shares. */
export interface EpicRun extends Site {
  epic: string;
  settings: EpicSettings;
  /** The repository's pass instructions, as they were when the run began. */
  instructions: Files;
  /** Further words for the command that continues the run, such as `--root` and its folder. */
  rerunArguments: readonly string[];

  /** It is called only when there is work, so a finished epic needs no agent installed. */
  agents(): Agents;
  operator: EpicOperator | undefined;
  makeCommit: MakeCommit;
  purse: Purse;
  /** The steps of the stories for which this run has finished a claim or a resume. */
  finishedWork: Set<string>;
  clock: Clock;

  /** Aborts on an interrupt, and when the epic's time is up. */
  signal: AbortSignal;
  msLeft(): number;
  /** Why `signal` has aborted, if it has. */
  stopped(): Setback | undefined;

  emit(event: EpicEvent): void;
  warn(message: string): void;
}

/** Calls `end` once: after `ms`, or sooner if the run is stopped. The function that it returns cancels that. */
export function afterOrOnStop({ clock, signal }: EpicRun, ms: number, end: () => void): () => void {
  const cancelTimer = clock.after(signal.aborted ? 0 : ms, finish);
  signal.addEventListener('abort', finish);

  function cancel(): void {
    cancelTimer();
    signal.removeEventListener('abort', finish);
  }

  function finish(): void {
    cancel();
    end();
  }
  return cancel;
}
