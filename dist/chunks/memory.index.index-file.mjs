import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isWithinLimits,
  parseIndex,
  readIndex
} from "./shared.memory.index.index-file.mjs";
import "./shared.memory.conventions.mjs";
import "./shared.base.yaml.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  isWithinLimits,
  parseIndex,
  readIndex
};
