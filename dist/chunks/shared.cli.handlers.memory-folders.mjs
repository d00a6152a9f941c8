import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  memorySettings
} from "./shared.memory.settings.mjs";
import {
  loadConfig
} from "./shared.base.config.mjs";
import {
  diskFiles
} from "./shared.base.disk-files.mjs";
import {
  toRootRelative
} from "./shared.base.paths.mjs";

// src/cli/handlers/memory-folders.ts
async function openMemory(root, flags) {
  const [epicsDir, outDir] = [flags.epicsDir, flags.outDir].map((path) => path && toRootRelative(root, path));
  const disk = diskFiles(
    root,
    [epicsDir, outDir].filter((path) => path !== void 0)
  );
  const overrides = { epicsDir: epicsDir || void 0, outDir: outDir || void 0, date: flags.date };
  return { disk, settings: { ...memorySettings(await loadConfig(disk), overrides, process.env), root } };
}

export {
  openMemory
};
