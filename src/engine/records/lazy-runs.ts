import { existsSync, readdirSync } from 'node:fs';
import { once } from '../../base/once.js';
import { mayBeInGit } from '../../git/may-be-in-git.js';
import type { JournalOptions } from '../../layouts/layouts.js';
import type { Plans } from '../../plan/plans.js';
import type { RunLookup } from '../../plan/standing/standing.js';
import type { Environment } from '../../process/environment.js';
import { findHoldsFolder, userStateFolder } from './holds-folder.js';

/** What `openPlans` holds against ticked boxes and approved plans, and what the gate needs for a standing. */
export interface LazyRecords extends JournalOptions {
  runs: RunLookup;
}

/** Outside git there are no trailers, and all records are in the user's state folder. */
function mayHaveRuns(root: string, env: Environment): boolean {
  return mayBeInGit(root) || existsSync(userStateFolder(env));
}

function hasEntries(folder: string): boolean {
  return existsSync(folder) && readdirSync(folder).length > 0;
}

/** Nearly always no plan is held, and one look at a folder shows that without loading the code that reads a hold. */
export function lazyPlanHolds(root: string, env: Environment): Plans['planHeldBy'] {
  let folder: string | undefined;
  const load = once(async () => (await import('./plan-holds.js')).localPlanHolds(root, env));

  return async (story) => {
    folder ??= findHoldsFolder(root, env).folder;
    if (!hasEntries(folder)) return undefined;

    return (await load()).heldBy(story);
  };
}

/**
 * This machine's records and the log's trailers. Their code loads, and git starts, only once a story needs them. What
 * was read is kept, so a caller that outlives a run must open them again.
 */
export function lazyRecords(root: string, env: Environment): LazyRecords {
  const load = once(async () => (await import('./local-runs.js')).localRuns(root, env));
  const loadIfAny = once(async () => (mayHaveRuns(root, env) ? load() : undefined));

  return {
    runs: async (story) => (await loadIfAny())?.lookup(story) ?? {},
    hasUnapprovedRun: async (story) => (await load()).isUnapproved(story),
    planHeldBy: lazyPlanHolds(root, env),
  };
}

/** As `lazyRecords`, for a command that takes one look. It asks once whether any plan is held, and not for each story. */
export function recordsForOneLook(root: string, env: Environment): LazyRecords {
  const records = lazyRecords(root, env);
  return hasEntries(findHoldsFolder(root, env).folder) ? records : { ...records, planHeldBy: undefined };
}
