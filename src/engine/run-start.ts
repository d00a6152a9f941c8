// What every run does before its first step.
import { checkBudgets } from './passes/choose-agents.js';
import { goLive, type LiveRun } from './records/live-runs.js';
import type { LocalRecords } from './records/local-runs.js';
import { pruneOldCheckpoints } from './records/retention.js';
import type { Run, RunParts } from './run.js';
import type { LoopSettings } from './settings.js';
import { describeError } from './stops.js';

/** It throws when there is no agent, or when a budget cannot be measured with the agents that there are. */
export function warnOfBudgets({ parts, notebook }: Run<RunParts & { settings: LoopSettings }>): void {
  for (const warning of checkBudgets(parts.agents(), parts.settings)) {
    parts.onWarning?.(warning);
    notebook.remark(warning);
  }
}

/** Old checkpoints only take room, so a failure to free them is a note and stops nothing. */
async function prune({ notebook }: Run, records: LocalRecords): Promise<void> {
  await pruneOldCheckpoints(records, Date.now()).catch((error) => {
    notebook.remark(describeError('Old checkpoints could not be pruned', error));
  });
}

/** Does `work` while other commands can see that the run is going on. */
export async function whileLive<Result>(
  run: Run,
  records: LocalRecords,
  name: Omit<LiveRun, 'version'>,
  work: () => Promise<Result>,
): Promise<Result> {
  const live = await goLive(records.folder, { version: 1, ...name }, () => prune(run, records));
  try {
    return await work();
  } finally {
    await live.release();
  }
}
