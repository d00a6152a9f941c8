import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  YamlFault,
  dataOf,
  namingYamlFault,
  parseYaml
} from "./shared.base.yaml.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  YamlFault,
  dataOf,
  namingYamlFault,
  parseYaml
};
