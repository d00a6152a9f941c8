import { type Config, loadConfig } from '../../base/config.js';
import { type DiskFiles, diskFiles } from '../../base/disk-files.js';
import { toRootRelative } from '../../base/paths.js';
import { lazyRuns, recordsOverBoxes } from '../../engine/records/lazy-runs.js';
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

/** The repository, and the plans in its folder of trackers: the flag's, else the config's. */
export async function openTrackers({ root, flags }: Invocation<TrackerFlags>): Promise<Trackers> {
  const flag = flags.trackersDir === undefined ? undefined : toRootRelative(root, flags.trackersDir);
  const files = diskFiles(root, flag ? [flag] : []);
  const config = await loadConfig(files);

  const trackersDir = flag ?? config['trackers-dir'];
  const plans = openPlans(files, { ...config, 'trackers-dir': trackersDir }, recordsOverBoxes(root, process.env));
  return { files, config, trackersDir, plans, runs: lazyRuns(root, process.env) };
}
