import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  boardMermaid
} from "./shared.plan.status-board.mermaid.mjs";
import "./shared.plan.status-board.wording.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.config.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  boardMermaid
};
