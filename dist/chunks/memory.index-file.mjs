import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isWithinLimits,
  parseIndex,
  readIndex
} from "./shared.memory.index-file.mjs";
import "./shared.memory.conventions.mjs";
import "./shared.yaml.dist.index.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.config.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  isWithinLimits,
  parseIndex,
  readIndex
};
