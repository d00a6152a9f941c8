import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_dist
} from "./shared.yaml.dist.index.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.config.mjs";
import "./shared.base.errors.mjs";
import {
  __toESM
} from "./shared.esbuild.mjs";

// src/layouts/boxes/parse-yaml.ts
var import_yaml = __toESM(require_dist(), 1);
function parseYaml(text) {
  return (0, import_yaml.parse)(text, { logLevel: "error", prettyErrors: false });
}
export {
  parseYaml
};
