import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  textTable
} from "./chunk-T3IS3VL2.mjs";
import "./chunk-UJ4PDKLA.mjs";
import {
  printable
} from "./chunk-T3BSGUUL.mjs";
import {
  decisionText,
  problemText,
  progressText,
  statusText,
  titleText
} from "./chunk-LT6D33ZM.mjs";
import "./chunk-C5DNLAW5.mjs";
import "./chunk-ZRHB6BDG.mjs";
import "./chunk-6EPU66XF.mjs";
import "./chunk-HRIVA7WD.mjs";

// src/cli/board-table.ts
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
export {
  boardTable
};
