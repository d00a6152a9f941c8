import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  boardMarkdown,
  gateMarkdown,
  graphMarkdown,
  inlineText,
  problemsMarkdown
} from "./shared.plan.status-board.markdown.mjs";
import "./shared.plan.status-board.mermaid.mjs";
import "./shared.plan.standing.wording.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";
export {
  boardMarkdown,
  gateMarkdown,
  graphMarkdown,
  inlineText,
  problemsMarkdown
};
