import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readStanding,
  standingOf
} from "./shared.plan.standing.standing.mjs";
import "./shared.base.without.mjs";
import "./shared.plan.logs.entries.mjs";
import "./shared.markdown.field-values.mjs";
import "./shared.markdown.containers.mjs";
import "./shared.base.limits.mjs";
import "./shared.markdown.code-spans.mjs";
import "./shared.markdown.fields.mjs";
import "./shared.base.remembered.mjs";
import "./shared.base.encoding.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  readStanding,
  standingOf
};
