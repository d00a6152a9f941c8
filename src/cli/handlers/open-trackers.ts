import { type Config, loadConfig } from '../../base/config.js';
import { type DiskFiles, diskFiles } from '../../base/disk-files.js';
import { forOneLook } from '../../base/one-look.js';
import { toRootRelative } from '../../base/paths.js';
import { lazyRecords, recordsForOneLook } from '../../engine/records/lazy-runs.js';
import { openPlans } from '../../layouts/layouts.js';
import type { Plans } from '../../plan/plans.js';
import type { RunLookup } from '../../plan/standing/standing.js';
import type { Invocation } from '../command.js';

export interface TrackerFlags {
  trackersDir?: string;
}

interface Trackers {
  files: DiskFiles;
  config: Config;
  trackersDir: string;
  plans: Plans;
  runs: RunLookup;
}

/**
 * The repository, and the plans in its folder of trackers: the flag's, else the config's. `isOneLook` is for a command
 * that reads every story once and changes nothing.
 */
export async function openTrackers(
  { root, flags }: Invocation<TrackerFlags>,
  { isOneLook = false } = {},
): Promise<Trackers> {
  const flag = flags.trackersDir === undefined ? undefined : toRootRelative(root, flags.trackersDir);
  const files = diskFiles(root, flag ? [flag] : []);
  const config = await loadConfig(files);

  const trackersDir = flag ?? config['trackers-dir'];
  const records = isOneLook ? recordsForOneLook(root, process.env) : lazyRecords(root, process.env);
  const plans = openPlans(isOneLook ? forOneLook(files) : files, { ...config, 'trackers-dir': trackersDir }, records);
  return { files, config, trackersDir, plans, runs: records.runs };
}
