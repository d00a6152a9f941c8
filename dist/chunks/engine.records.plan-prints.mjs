import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  planPrintsOf,
  readPlanPrints
} from "./shared.engine.records.plan-prints.mjs";
import "./shared.layouts.planning.mjs";
import "./shared.plan.story-file.acceptance-items.mjs";
import "./shared.engine.records.evidence.mjs";
import "./shared.base.shape.mjs";
import "./shared.engine.records.state-folder.mjs";
import "./shared.base.is-mapping.mjs";
import "./shared.plan.contract-words.mjs";
import "./shared.layouts.journalled.format.mjs";
import "./shared.plan.story-file.acceptance.mjs";
import "./shared.base.one-line.mjs";
import "./shared.plan.story-file.wording.mjs";
import "./shared.base.secrets.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  planPrintsOf,
  readPlanPrints
};
