import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  diskFiles,
  lazyRuns,
  loadConfig,
  openPlans,
  recordsOverBoxes,
  toRootRelative
} from "./shared.base.config.mjs";

// src/cli/handlers/open-trackers.ts
async function openTrackers({ root, flags }) {
  const flag = flags.trackersDir === void 0 ? void 0 : toRootRelative(root, flags.trackersDir);
  const files = diskFiles(root, flag ? [flag] : []);
  const config = await loadConfig(files);
  const trackersDir = flag ?? config["trackers-dir"];
  const plans = openPlans(files, { ...config, "trackers-dir": trackersDir }, recordsOverBoxes(root, process.env));
  return { files, config, trackersDir, plans, runs: lazyRuns(root, process.env) };
}

export {
  openTrackers
};
