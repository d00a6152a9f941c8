import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  boardMermaid
} from "./shared.plan.status-board.mermaid.mjs";
import "./shared.plan.status-board.wording.mjs";
import "./shared.plan.graph.dependencies.mjs";
import "./shared.plan.graph.resolve.mjs";
import "./shared.plan.statuses.mjs";
import "./shared.base.group-by.mjs";
import "./shared.plan.story-names.mjs";
import "./shared.markdown.fields.mjs";
import "./shared.base.remembered.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  boardMermaid
};
