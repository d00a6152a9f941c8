import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  explainNoPlan
} from "./shared.layouts.no-plan.mjs";
import "./shared.layouts.bmad.bmad.mjs";
import "./shared.layouts.fields.source.mjs";
import "./shared.layouts.size-limits.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  explainNoPlan
};
