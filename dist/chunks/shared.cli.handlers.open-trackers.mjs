import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  lazyRuns
} from "./shared.engine.records.lazy-runs.mjs";
import {
  openPlans
} from "./shared.layouts.layouts.mjs";
import {
  loadConfig
} from "./shared.base.config.mjs";
import {
  diskFiles
} from "./shared.base.disk-files.mjs";
import {
  toRootRelative
} from "./shared.base.paths.mjs";

// src/cli/handlers/open-trackers.ts
async function openTrackers({ root, flags }) {
  const flag = flags.trackersDir === void 0 ? void 0 : toRootRelative(root, flags.trackersDir);
  const files = diskFiles(root, flag ? [flag] : []);
  const config = await loadConfig(files);
  const trackersDir = flag ?? config["trackers-dir"];
  return { files, config, trackersDir, plans: openPlans(files, trackersDir), runs: lazyRuns(root, process.env) };
}

export {
  openTrackers
};
