import { loadConfig } from '../../base/config.js';
import { type DiskFiles, diskFiles } from '../../base/disk-files.js';
import { toRootRelative } from '../../base/paths.js';
import { lazyRecords } from '../../engine/records/lazy-runs.js';
import { type MemoryOverrides, type MemorySettings, memorySettings } from '../../memory/settings.js';

/** The files and settings that the memory commands' flags describe. A folder given in a flag may lie outside the root. */
export async function openMemory(
  root: string,
  flags: MemoryOverrides,
): Promise<{ disk: DiskFiles; settings: MemorySettings }> {
  const [epicsDir, outDir] = [flags.epicsDir, flags.outDir].map((path) => path && toRootRelative(root, path));
  const disk = diskFiles(
    root,
    [epicsDir, outDir].filter((path) => path !== undefined),
  );
  const overrides = { epicsDir: epicsDir || undefined, outDir: outDir || undefined, date: flags.date };
  const settings = memorySettings(await loadConfig(disk), overrides, process.env);

  return { disk, settings: { ...settings, root, records: lazyRecords(root, process.env) } };
}
