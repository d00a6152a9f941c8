import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openTrackers
} from "./shared.cli.handlers.open-trackers.mjs";
import "./shared.layouts.help.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  boardResults,
  loadBoard,
  readyOnly
} from "./shared.base.at-most.mjs";
import "./shared.engine.records.lazy-runs.mjs";
import "./shared.plan.epic.mjs";
import "./shared.layouts.layouts.mjs";
import "./shared.base.config.mjs";
import "./shared.base.disk-files.mjs";
import "./shared.base.once.mjs";
import {
  TRACKER_HELP
} from "./shared.layouts.tracker.help.mjs";
import "./shared.base.url-path.mjs";
import "./shared.markdown.tables.mjs";
import "./shared.plan.logs.entries.mjs";
import "./shared.markdown.field-values.mjs";
import "./shared.markdown.containers.mjs";
import "./shared.base.limits.mjs";
import "./shared.base.paths.mjs";
import "./shared.markdown.code-spans.mjs";
import {
  problemText
} from "./shared.plan.status-board.wording.mjs";
import "./shared.plan.graph.dependencies.mjs";
import "./shared.plan.graph.resolve.mjs";
import "./shared.plan.statuses.mjs";
import "./shared.base.group-by.mjs";
import "./shared.plan.story-names.mjs";
import "./shared.markdown.fields.mjs";
import "./shared.base.remembered.mjs";
import "./shared.base.encoding.mjs";
import {
  usageError
} from "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/handlers/status.ts
var FORMATS = /* @__PURE__ */ new Map([
  ["table", async (board, colors) => (await import("./cli.board-table.mjs")).boardTable(board, colors)],
  ["markdown", async (board) => printable((await import("./plan.status-board.markdown.mjs")).boardMarkdown(board))],
  ["mermaid", async (board) => (await import("./plan.status-board.mermaid.mjs")).boardMermaid(board)]
]);
var status = async (invocation) => {
  const { format = "table", ready } = invocation.flags;
  const render = FORMATS.get(format);
  if (!render)
    throw usageError(
      `there is no format ${JSON.stringify(format)}`,
      "Use --format table, markdown or mermaid, or --json."
    );
  const { plans, trackersDir, runs } = await openTrackers(invocation);
  const whole = await loadBoard(plans, invocation.args[0], { runs });
  const board = ready ? readyOnly(whole) : whole;
  const text = invocation.json ? "" : await render(board, invocation.colors);
  invocation.print(boardResults(board), () => text);
  if (invocation.json || format === "mermaid")
    for (const problem of board.problems) invocation.warn(problemText(problem));
  if (board.epics.length + board.problems.length === 0) {
    invocation.warn(
      `there is no ${trackersDir}/<epic>/${TRACKER_HELP.epicFile}. \`epicycle init --example\` adds one to learn from.`
    );
  }
  return 0;
};
export {
  status
};
