import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  diskFiles
} from "./chunk-VCVB6UCJ.mjs";
import {
  loadConfig
} from "./chunk-EMXKHTYO.mjs";
import {
  toRootRelative
} from "./chunk-ICXLLAFM.mjs";

// src/cli/handlers/open-trackers.ts
async function openTrackers({
  root,
  flags
}) {
  const flag = flags.trackersDir === void 0 ? void 0 : toRootRelative(root, flags.trackersDir);
  const files = diskFiles(root, flag ? [flag] : []);
  const config = await loadConfig(files);
  return { files, trackersDir: flag ?? config["trackers-dir"] };
}

export {
  openTrackers
};
