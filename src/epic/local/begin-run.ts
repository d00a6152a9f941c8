// Gathers what the parts of a local run share: its clock and purse, its agents, and its way to the operator.
import { setMaxListeners } from 'node:events';
import { atMost } from '../../base/at-most.js';
import { diskFiles } from '../../base/disk-files.js';
import { formatDuration } from '../../base/duration.js';
import { type Files, memoryFiles } from '../../base/files.js';
import { instructionPaths } from '../../engine/oversteps/settings.js';
import { chooseAgents } from '../../engine/passes/choose-agents.js';
import { type Agents, type Clock, type OperatorReply, systemClock } from '../../engine/ports.js';
import { type RaisedLimit, twiceAsLong } from '../../engine/report/raised-limit.js';
import { userCommits } from '../../git/user-commits.js';
import { loadInstructions } from '../../loops/story/prompt.js';
import type { EpicControls, EpicOperator } from '../events.js';
import { Purse } from '../schedule/purse.js';
import type { Setback } from '../setback.js';
import type { EpicRequest } from '../settings.js';
import type { EpicRun } from './epic-run.js';
import type { Site } from './site.js';
import { againCommand } from './story-setbacks.js';

export interface EpicRunOptions extends EpicRequest, EpicControls {
  rerunArguments?: readonly string[] | undefined;
  /** By default, those that the settings name. */
  agents?: Agents | undefined;
  clock?: Clock | undefined;
}

export interface BegunRun extends EpicRun {
  /** Every warning so far. */
  notes: Set<string>;
  /** Ends the timer, so that the process can exit. */
  end(): void;
}

/** The operator may switch branches while the run goes on, so the instructions are read from their checkout once. */
async function readInstructions({ root, config }: Site): Promise<Files> {
  const files = diskFiles(root);
  // This throws for a configured file that is missing.
  await loadInstructions(files, config.converge);

  const found: Record<string, Uint8Array> = {};
  for (const path of Object.values(instructionPaths(config.converge))) {
    const bytes = await files.read(path);
    if (bytes) found[path] = bytes;
  }
  return memoryFiles(found);
}

/** One question at a time. The wait ends when its signal aborts, even if the operator's code ignores that. */
function inTurns(operator: EpicOperator): EpicOperator {
  const inTurn = atMost(1);

  return {
    ask: (question, signal) =>
      inTurn(async () => {
        if (signal.aborted) return 'absent';
        return new Promise<OperatorReply>((resolve, reject) => {
          signal.addEventListener('abort', () => resolve('absent'), { once: true });
          operator.ask(question, signal).then(resolve, reject);
        });
      }),
  };
}

/** Stops the run when its caller aborts, or when its time is up. */
function watchForStop(
  { settings, signal, clock = systemClock }: EpicRunOptions,
  again: (raised?: RaisedLimit) => string,
): Pick<BegunRun, 'signal' | 'msLeft' | 'stopped' | 'end'> {
  const startedAt = clock.now();
  const controller = new AbortController();
  // Every running story listens.
  setMaxListeners(0, controller.signal);
  let stop: Setback | undefined;

  function interrupt(): void {
    const cause = typeof signal?.reason === 'string' ? signal.reason : 'its caller';
    const detail = `The run was interrupted by ${cause}.`;
    stop ??= { reason: 'INTERRUPTED', detail, fix: `Continue with ${again()}`, haltsEpic: true };
    controller.abort(cause);
  }

  const cancelTimer = clock.after(settings.timeoutMs, () => {
    const detail = `The epic's time budget of ${formatDuration(settings.timeoutMs)} is used up.`;
    const fix = `Continue, with twice the time, by running ${again({ timeout: twiceAsLong(settings.timeoutMs) })}`;
    stop ??= { reason: 'RUN_TIMEOUT', detail, fix, haltsEpic: true };
    controller.abort("the end of the epic's time");
  });
  signal?.addEventListener('abort', interrupt);
  if (signal?.aborted) interrupt();

  return {
    signal: controller.signal,
    msLeft: () => settings.timeoutMs - (clock.now() - startedAt),
    stopped: () => stop,
    end(): void {
      cancelTimer();
      signal?.removeEventListener('abort', interrupt);
    },
  };
}

export async function beginRun(site: Site, epic: string, options: EpicRunOptions): Promise<BegunRun> {
  const { settings, operator, clock = systemClock, rerunArguments = [] } = options;
  const [instructions, makeCommit] = await Promise.all([readInstructions(site), userCommits(site.root, site.env)]);
  const notes = new Set<string>();

  return {
    ...site,
    ...watchForStop(options, (raised) => againCommand({ epic, rerunArguments, settings }, raised)),
    epic,
    settings,
    instructions,
    rerunArguments,
    agents: () => options.agents ?? chooseAgents(settings.story, site.env),
    operator: operator && inTurns(operator),
    makeCommit,
    purse: new Purse(settings.maxCost, settings.parallel),
    finishedWork: new Set(),
    clock,
    notes,
    warn(message): void {
      if (!notes.has(message)) options.onWarning?.(message);
      notes.add(message);
    },
    emit(event): void {
      try {
        options.onEvent?.(event);
      } catch (error) {
        // A listener's fault must not leave agents running with nobody to wait for them.
        notes.add(`A listener to the run's events failed: ${error}`);
      }
    },
  };
}
