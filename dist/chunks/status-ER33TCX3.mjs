import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openTrackers
} from "./chunk-YK46J2GD.mjs";
import {
  textTable
} from "./chunk-T3IS3VL2.mjs";
import "./chunk-UJ4PDKLA.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import "./chunk-YIIUS3JG.mjs";
import {
  boardMarkdown,
  boardMermaid
} from "./chunk-O5AFYH6B.mjs";
import {
  decisionText,
  problemText,
  progressText,
  statusText,
  titleText
} from "./chunk-RVQSJBGV.mjs";
import {
  boardResults,
  loadBoard,
  readyOnly
} from "./chunk-QQ7H4P5D.mjs";
import "./chunk-L7FWZ3WY.mjs";
import "./chunk-PFKS4EYF.mjs";
import "./chunk-NDKIJBOO.mjs";
import "./chunk-GTFMPU6O.mjs";
import "./chunk-YKDCUZUP.mjs";
import "./chunk-226LYBNQ.mjs";
import "./chunk-MQR4DVYG.mjs";
import "./chunk-ASBSK6YZ.mjs";
import {
  usageError
} from "./chunk-JR3DY6H2.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/cli/handlers/status.ts
var MAX_TITLE_LENGTH = 40;
function epicTable(epic, colors) {
  const paints = { eligible: colors.green, rejected: colors.yellow, done: colors.dim };
  const cells = ({ row, result }) => [
    ...[row.step, titleText(row, MAX_TITLE_LENGTH), statusText(row)].map(printable),
    paints[result.decision](decisionText(result))
  ];
  const heading = `${colors.bold(printable(epic.tracker.epic))}: ${progressText(epic)}`;
  if (epic.stories.length === 0) return heading;
  return `${heading}
${textTable([["Step", "Deliverable", "Status", "Gate"].map(colors.dim), ...epic.stories.map(cells)])}`;
}
function boardTable({ epics, problems }, colors) {
  const blocks = epics.map((epic) => epicTable(epic, colors));
  const lines = problems.map((problem) => `  ${printable(problemText(problem))}`);
  return [...blocks, ...lines.length > 0 ? [[colors.bold("Problems"), ...lines].join("\n")] : []].join("\n\n");
}
var FORMATS = /* @__PURE__ */ new Map([
  ["table", boardTable],
  ["markdown", (board) => printable(boardMarkdown(board))],
  ["mermaid", boardMermaid]
]);
var status = async (invocation) => {
  const { format = "table", ready } = invocation.flags;
  const render = FORMATS.get(format);
  if (!render)
    throw usageError(
      `there is no format ${JSON.stringify(format)}`,
      "Use --format table, markdown or mermaid, or --json."
    );
  const { files, trackersDir } = await openTrackers(invocation);
  const whole = await loadBoard(files, trackersDir, invocation.args[0]);
  const board = ready ? readyOnly(whole) : whole;
  invocation.print(boardResults(board), () => render(board, invocation.colors));
  if (invocation.json || format === "mermaid")
    for (const problem of board.problems) invocation.warn(problemText(problem));
  if (board.epics.length + board.problems.length === 0) {
    invocation.warn(`there is no ${trackersDir}/<epic>/MASTER.md. \`epicycle init --example\` adds one to learn from.`);
  }
  return 0;
};
export {
  status
};
