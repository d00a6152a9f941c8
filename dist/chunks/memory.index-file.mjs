import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseIndex,
  readIndex
} from "./shared.memory.index-file.mjs";
import "./shared.memory.conventions.mjs";
import "./shared.base.encoding.mjs";
import "./shared.yaml.dist.index.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  parseIndex,
  readIndex
};
