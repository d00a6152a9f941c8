import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  textTable
} from "./shared.cli.text-table.mjs";
import "./shared.string-width.index.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import {
  decisionText,
  problemText,
  progressText,
  statusText,
  titleText,
  withStanding
} from "./shared.plan.status-board.wording.mjs";
import "./shared.plan.statuses.mjs";
import "./shared.markdown.fields.mjs";
import "./shared.base.remembered.mjs";
import "./shared.esbuild.mjs";

// src/cli/board-table.ts
var MAX_TITLE_LENGTH = 40;
function epicTable(board, colors) {
  const paints = { eligible: colors.green, rejected: colors.yellow, done: colors.dim };
  const cells = ({ story, result, next }) => [
    ...[story.step, titleText(story, MAX_TITLE_LENGTH), withStanding(statusText(story), result.standing)].map(
      printable
    ),
    (next.kind === "accept" ? colors.cyan : paints[result.decision])(decisionText(result))
  ];
  const heading = `${colors.bold(printable(board.epic.name))}: ${progressText(board)}`;
  if (board.stories.length === 0) return heading;
  return `${heading}
${textTable([["Step", "Deliverable", "Status", "Gate"].map(colors.dim), ...board.stories.map(cells)])}`;
}
function boardTable({ epics, problems }, colors) {
  const blocks = epics.map((epic) => epicTable(epic, colors));
  const lines = problems.map((problem) => `  ${printable(problemText(problem))}`);
  return [...blocks, ...lines.length > 0 ? [[colors.bold("Problems"), ...lines].join("\n")] : []].join("\n\n");
}
export {
  boardTable
};
