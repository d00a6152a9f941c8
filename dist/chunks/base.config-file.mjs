import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseConfigFile
} from "./shared.base.config-file.mjs";
import "./shared.ajv.dist.runtime.equal.mjs";
import "./shared.base.schema.mjs";
import "./shared.ajv.dist.runtime.ucs2length.mjs";
import "./shared.base.yaml.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  parseConfigFile
};
