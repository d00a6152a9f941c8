import { loadConfig } from '../../base/config.js';
import { type DiskFiles, diskFiles } from '../../base/disk-files.js';
import { toRootRelative } from '../../base/paths.js';
import type { Invocation } from '../command.js';

export interface TrackerFlags {
  trackersDir?: string;
}

/** The repository, and its folder of trackers: the flag's, else the config's. */
export async function openTrackers({
  root,
  flags,
}: Invocation<TrackerFlags>): Promise<{ files: DiskFiles; trackersDir: string }> {
  const flag = flags.trackersDir === undefined ? undefined : toRootRelative(root, flags.trackersDir);
  const files = diskFiles(root, flag ? [flag] : []);
  const config = await loadConfig(files);
  return { files, trackersDir: flag ?? config['trackers-dir'] };
}
