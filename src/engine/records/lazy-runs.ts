import { existsSync, readdirSync } from 'node:fs';
import { once } from '../../base/once.js';
import { mayBeInGit } from '../../git/may-be-in-git.js';
import type { JournalOptions } from '../../layouts/layouts.js';
import type { Plans } from '../../plan/plans.js';
import type { RunLookup } from '../../plan/standing/standing.js';
import type { Environment } from '../../process/environment.js';
import { findHoldsFolder, userStateFolder } from './holds-folder.js';

/** Outside git there are no trailers, and all records are in the user's state folder. */
function mayHaveRuns(root: string, env: Environment): boolean {
  return mayBeInGit(root) || existsSync(userStateFolder(env));
}

function hasEntries(folder: string): boolean {
  return existsSync(folder) && readdirSync(folder).length > 0;
}

/** The lookup of `localRuns`. Its code loads, and git starts, only once a story that has a standing is met. */
export function lazyRuns(root: string, env: Environment): RunLookup {
  const load = once(async () =>
    mayHaveRuns(root, env) ? (await import('./local-runs.js')).localRuns(root, env) : undefined,
  );
  return async (story) => (await load())?.lookup(story) ?? {};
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

/** As `recordsOverBoxes`, for a command that takes one look. It asks once whether any plan is held, and not for each story. */
export function recordsForOneLook(root: string, env: Environment): JournalOptions {
  const records = recordsOverBoxes(root, env);
  return hasEntries(findHoldsFolder(root, env).folder) ? records : { ...records, planHeldBy: undefined };
}

/** What this machine's records and the log's trailers hold against ticked boxes and approved plans, for `openPlans`. It is as lazy as `lazyRuns`. */
export function recordsOverBoxes(root: string, env: Environment): JournalOptions {
  const load = once(async () => (await import('./local-runs.js')).localRuns(root, env));
  return {
    hasUnapprovedRun: async (story) => (await load()).isUnapproved(story),
    planHeldBy: lazyPlanHolds(root, env),
  };
}
