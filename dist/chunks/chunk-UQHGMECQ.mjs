import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  memorySettings
} from "./chunk-53KJTIPG.mjs";
import {
  diskFiles
} from "./chunk-UYHJ4OZF.mjs";
import {
  loadConfig
} from "./chunk-ANEVQ5DN.mjs";
import {
  toRootRelative
} from "./chunk-226LYBNQ.mjs";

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
