import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readStanding,
  standingOf
} from "./shared.plan.standing.standing.mjs";
import "./shared.base.without.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.config.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  readStanding,
  standingOf
};
