import { once } from '../../base/once.js';
import type { JournalOptions } from '../../layouts/layouts.js';
import type { RunLookup } from '../../plan/standing/standing.js';
import type { Environment } from '../../process/environment.js';

/** The lookup of `localRuns`. Its code loads, and git starts, only once a story that has a standing is met. */
export function lazyRuns(root: string, env: Environment): RunLookup {
  const load = once(async () => (await import('./local-runs.js')).localRuns(root, env));
  return async (story) => (await load()).lookup(story);
}

/** What this machine's records hold against a story's ticked boxes, for `openPlans`. It is as lazy as `lazyRuns`. */
export function recordsOverBoxes(root: string, env: Environment): JournalOptions {
  const load = once(async () => (await import('./local-runs.js')).openRecords(root, env));
  return { hasUnapprovedRun: async (story) => (await load()).ledger.newest(story)?.approved === false };
}
