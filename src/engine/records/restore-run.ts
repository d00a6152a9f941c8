// `epicycle restore`: puts files back as a checkpoint has them. It reads neither the config nor the plan, since
// repairing those is one of its uses.

import { existsSync } from 'node:fs';
import { refusal, usageError } from '../../base/errors.js';
import { toRootRelative } from '../../base/paths.js';
import { count } from '../../base/text.js';
import type { Snapshot } from '../../git/tree-state.js';
import { restoreCheckpoint } from '../checkpoints/restore.js';
import { listRuns, resolveId } from './find-runs.js';
import { newRunId } from './ledger.js';
import { liveRuns, withStoreLock } from './live-runs.js';
import type { LocalRecords } from './local-runs.js';
import type { RunRecord } from './record.js';
import { KEPT_DAYS } from './retention.js';
import type { StateFolder } from './state-folder.js';

export interface RestoreOptions {
  /** The pass before which the files are wanted, counted from 1 through the whole run. The default is 1, and 0 is the run's very start. */
  before?: number | undefined;
  /** Files or folders, relative to the root. By default, all. */
  paths?: readonly string[] | undefined;
  /** Adds to `paths` the files in which that pass threw work away. */
  lost?: boolean | undefined;
}

export interface RestoreResult {
  /** The run, or the earlier restore, whose checkpoint was used. */
  id: string;
  before: number;
  written: string[];
  removed: string[];
  /** Restoring this id undoes the restore. */
  undoId: string;
}

/** Pass 0 is the verify that came before any pass. Without one, the run began with pass 1. */
function passOf({ opening, passes }: RunRecord, number: number): RunRecord['opening'] {
  return number === 0 ? (opening ?? passes[0]) : passes[number - 1];
}

function checkpointOf({ ledger }: LocalRecords, run: RunRecord, before: number): Snapshot {
  const pass = passOf(run, before);
  if (!pass && run.passes.length === 0) {
    const newest = ledger.newest(run);
    const fix = newest
      ? `The story's newest run with a pass is ${newest.id}.`
      : '`epicycle runs` lists the other runs.';
    throw refusal('NO_CHECKPOINT', `run ${run.id} had no pass, and so has no checkpoint`, fix);
  }
  if (run.pruned) {
    const rule = `Checkpoints are kept for ${KEPT_DAYS} days, and those of each story's newest run for good.`;
    throw refusal('NO_CHECKPOINT', `the checkpoints of run ${run.id} have been pruned`, `${rule} Name a newer run.`);
  }

  if (pass) return pass.checkpoint;
  throw usageError(
    `run ${run.id} had ${count(run.passes.length, 'pass', 'passes')}, so there is no pass ${before}`,
    `\`epicycle runs show ${run.id}\` lists them.`,
  );
}

function findCheckpoint(
  records: LocalRecords,
  given: string,
  before: number,
): { id: string; root: string; checkpoint: Snapshot } {
  const { ledger } = records;
  const [last] = given === 'last' ? listRuns(ledger, {}, () => {}) : [];
  const id = last?.id ?? resolveId(given, [...ledger.runIds(), ...ledger.restoreIds()]);

  const run = ledger.run(id);
  if (run) return { id, root: run.root, checkpoint: checkpointOf(records, run, before) };

  const restore = ledger.restore(id);
  if (restore && before === 1) return restore;
  throw usageError(`${id} is a restore, which has one checkpoint`, 'Leave --before out.');
}

/** It is never empty, because a restore with no paths is of the whole tree. */
function lostBy({ ledger }: LocalRecords, id: string, pass: number): string[] {
  const run = ledger.run(id);
  const lost = (run && passOf(run, pass)?.lost) ?? [];
  if (lost.length > 0) return lost;

  throw usageError(
    `no work is on record as lost in pass ${pass} of ${id}`,
    `\`epicycle runs show ${id}\` says what each pass lost. Or name the files in place of --lost.`,
  );
}

/** A run that is going on would blame its own agent for the files that a restore changes. */
async function refuseLiveRun(folder: StateFolder): Promise<void> {
  const live = (await liveRuns(folder)).find(({ root }) => root === folder.root);
  if (!live) return;

  const message = `a run is converging ${live.epic} ${live.step} in this workspace`;
  throw refusal('RUN_IN_PROGRESS', message, 'Wait for it, or stop it with Ctrl-C.');
}

/** `given` is the id of a run or of an earlier restore, the start of one, or `last`. */
export async function restoreRun(
  records: LocalRecords,
  given: string,
  options: RestoreOptions = {},
): Promise<RestoreResult> {
  const { folder, ledger } = records;
  const { root } = folder;
  const { before = 1 } = options;
  const { id, checkpoint, root: home } = findCheckpoint(records, given, before);
  const paths = [...(options.paths ?? []), ...(options.lost ? lostBy(records, id, before) : [])];

  // Worktrees share their records. A whole checkpoint of one worktree must not be restored into another, unless the
  // first has moved or is gone.
  if (home !== root && existsSync(home) && paths.length === 0) {
    throw refusal(
      'OTHER_WORKTREE',
      `run ${id} was in ${home}`,
      'Run the command there, or name the files that you want here.',
    );
  }

  const undoId = newRunId();
  const keep = async (safety: Snapshot): Promise<void> =>
    ledger.saveRestore({ version: 1, id: undoId, startedAt: new Date().toISOString(), root, checkpoint: safety });

  return withStoreLock(folder, async () => {
    await refuseLiveRun(folder);
    const inRoot = paths.map((path) => toRootRelative(root, path));
    const { written, removed } = await restoreCheckpoint({
      root,
      storeFolder: folder.checkpoints,
      checkpoint,
      paths: inRoot,
      keep,
    });
    return { id, before, written, removed, undoId };
  });
}
