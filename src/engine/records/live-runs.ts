// Which runs are going on now. Each holds a lock on a small file, and the lock ends with its process.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { formatDuration } from '../../base/duration.js';
import { EpicycleError, errnoOf } from '../../base/errors.js';
import { acquireLock, type Lock } from '../../base/lock.js';
import type { RecordedStory } from './ledger.js';
import type { LocalRecords } from './local-runs.js';
import type { RunRecord } from './record.js';
import { diskShelf } from './shelf.js';
import type { StateFolder } from './state-folder.js';

export interface LiveRun extends RecordedStory {
  version: 1;
  id: string;
  root: string;
}

const SECTION = 'live';

/** Pruning a large store takes a while, and a run that starts meanwhile waits for it. */
const STORE_WAIT_MS = 300_000;

/** Another process holds a run's file only for the moment that it takes to look. */
const PROBE_WAIT_MS = 2000;

const fileOf = (folder: StateFolder, id: string): string => join(folder.path, SECTION, `${id}.json`);

/** The files that this process has locked. An epic's stories ask about one another often, and each probe starts a process. */
const heldHere = new Set<string>();

/** Undefined when its run has just ended and removed it. */
async function isHeld(file: string): Promise<boolean | undefined> {
  if (heldHere.has(file)) return true;

  try {
    const lock = await acquireLock(file, 0);
    await lock?.release();
    return lock === undefined;
  } catch (error) {
    if (errnoOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** The runs of the project that are going on, in any of its worktrees, other than the one with the id `except`. */
export async function liveRuns(folder: StateFolder, except?: string): Promise<LiveRun[]> {
  const shelf = diskShelf(folder.path);
  const live: LiveRun[] = [];

  for (const id of shelf.names(SECTION).filter((name) => name !== except)) {
    const run = (await isHeld(fileOf(folder, id))) && shelf.read<LiveRun>(SECTION, id);
    if (run) live.push(run);
  }
  return live;
}

/** Runs `work` while no run can start, and no checkpoint can be pruned or restored. */
export async function withStoreLock<Result>(folder: StateFolder, work: () => Promise<Result>): Promise<Result> {
  const section = join(folder.path, SECTION);
  mkdirSync(section, { recursive: true });

  const lock = await acquireLock(section, STORE_WAIT_MS);
  if (!lock) {
    const message = `another command has kept the checkpoints busy for ${formatDuration(STORE_WAIT_MS)}`;
    throw new EpicycleError({ code: 'RUN_IN_PROGRESS', exitCode: 1, message, fix: 'Wait for it, or stop it.' });
  }

  try {
    return await work();
  } finally {
    await lock.release();
  }
}

/** Registers a run until the lock is released. If no other run is going on, `whileAlone` is called first. */
export function goLive(folder: StateFolder, run: LiveRun, whileAlone: () => Promise<void>): Promise<Lock> {
  const shelf = diskShelf(folder.path);

  return withStoreLock(folder, async () => {
    if ((await liveRuns(folder)).length === 0) {
      // What is still here was left by runs that were killed.
      for (const id of shelf.names(SECTION)) shelf.remove(SECTION, id);
      await whileAlone();
    }

    shelf.write(SECTION, run.id, run);
    const file = fileOf(folder, run.id);
    const lock = await acquireLock(file, PROBE_WAIT_MS);
    if (lock) heldHere.add(file);

    return {
      async release(): Promise<void> {
        heldHere.delete(file);
        shelf.remove(SECTION, run.id);
        await lock?.release();
      },
    };
  });
}

/** Follows the other runs that share a run's working tree, whose edits are not that run's doing. */
export class OtherRuns {
  /** Runs that ended before anything that `since` is still asked about. Their records are not read again. */
  readonly #over: Set<string>;

  constructor(
    private readonly records: LocalRecords,
    private readonly ownId: string,
  ) {
    const unsettled = new Set(records.ledger.unsettled().map(({ id }) => id));
    this.#over = new Set(records.ledger.runIds().filter((id) => !unsettled.has(id)));
  }

  /** Those that have been at work since `time`. With `lookBack`, that may be before this run began. */
  async since(time: number, lookBack = false): Promise<RecordedStory[]> {
    const { folder, ledger } = this.records;
    const live = await liveRuns(folder, this.ownId);
    for (const { id } of live) this.#over.delete(id);

    const ended: RunRecord[] = [];
    for (const id of ledger.runIds()) {
      const isKnown = id === this.ownId || live.some((run) => run.id === id) || (this.#over.has(id) && !lookBack);
      const run = isKnown ? undefined : ledger.run(id);
      if (run && run.savedAt >= time && run.passes.length > 0) ended.push(run);
      else if (run) this.#over.add(id);
    }
    return [...live, ...ended].filter(({ root }) => root === folder.root);
  }
}
