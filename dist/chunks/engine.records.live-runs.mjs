import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  OtherRuns,
  goLive,
  liveRuns,
  withStoreLock
} from "./shared.engine.records.live-runs.mjs";
import "./shared.base.lock.mjs";
import "./shared.base.duration.mjs";
import "./shared.engine.records.shelf.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  OtherRuns,
  goLive,
  liveRuns,
  withStoreLock
};
