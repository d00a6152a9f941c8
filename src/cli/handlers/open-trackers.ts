import { loadConfig } from '../../base/config.js';
import { type DiskFiles, diskFiles } from '../../base/disk-files.js';
import { toRootRelative } from '../../base/paths.js';
import { openPlans } from '../../layouts/layouts.js';
import type { Plans } from '../../plan/plans.js';
import type { Invocation } from '../command.js';

export interface TrackerFlags {
  trackersDir?: string;
}

/** The repository, and the plans in its folder of trackers: the flag's, else the config's. */
export async function openTrackers({
  root,
  flags,
}: Invocation<TrackerFlags>): Promise<{ files: DiskFiles; trackersDir: string; plans: Plans }> {
  const flag = flags.trackersDir === undefined ? undefined : toRootRelative(root, flags.trackersDir);
  const files = diskFiles(root, flag ? [flag] : []);
  const config = await loadConfig(files);

  const trackersDir = flag ?? config['trackers-dir'];
  return { files, trackersDir, plans: openPlans(files, trackersDir) };
}
