import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  PlanHolds,
  isSameStory,
  localPlanHolds
} from "./shared.engine.records.plan-holds.mjs";
import "./shared.engine.records.shelf.mjs";
import "./shared.engine.records.state-folder.mjs";
import "./shared.git.run-git.mjs";
import "./shared.base.atomic-write.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.config.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  PlanHolds,
  isSameStory,
  localPlanHolds
};
