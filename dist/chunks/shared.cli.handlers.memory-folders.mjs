import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  memorySettings
} from "./shared.memory.extract.facts.slug.mjs";
import {
  diskFiles,
  lazyRecords,
  loadConfig,
  toRootRelative
} from "./shared.base.at-most.mjs";

// src/cli/handlers/memory-folders.ts
async function openMemory(root, flags) {
  const [epicsDir, outDir] = [flags.epicsDir, flags.outDir].map((path) => path && toRootRelative(root, path));
  const disk = diskFiles(
    root,
    [epicsDir, outDir].filter((path) => path !== void 0)
  );
  const overrides = { epicsDir: epicsDir || void 0, outDir: outDir || void 0, date: flags.date };
  const settings = memorySettings(await loadConfig(disk), overrides, process.env);
  return { disk, settings: { ...settings, root, records: lazyRecords(root, process.env) } };
}

export {
  openMemory
};
