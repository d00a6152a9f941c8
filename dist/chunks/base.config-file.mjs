import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseConfigFile
} from "./shared.base.config-file.mjs";
import "./shared.base.schema.mjs";
import "./shared.ajv.dist.runtime.ucs2length.mjs";
import "./shared.base.paths.mjs";
import "./shared.base.remembered.mjs";
import "./shared.yaml.dist.index.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  parseConfigFile
};
