import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  textTable
} from "./shared.cli.text-table.mjs";
import {
  decisionText,
  problemText,
  progressText,
  statusText,
  titleText,
  withStanding
} from "./shared.plan.status-board.wording.mjs";
import "./shared.string-width.index.mjs";
import {
  printable
} from "./shared.cli.terminal.mjs";
import "./shared.cli.handlers.open-trackers.mjs";
import {
  areFinished,
  count,
  firstFew
} from "./shared.base.config.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/board-table.ts
var MAX_TITLE_LENGTH = 40;
var MAX_FOLDED_NAMES = 3;
function finishedLine(boards, colors) {
  const names = firstFew(boards, MAX_FOLDED_NAMES, ({ epic }) => epic.name).join(", ");
  return colors.dim(printable(`${count(boards.length, "finished epic")}: ${names}`));
}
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
function boardTable({ epics, problems }, { colors, foldsFinished }) {
  const folded = new Set(foldsFinished ? epics.filter(({ epic }) => areFinished(epic.stories)) : []);
  const blocks = epics.filter((epic) => !folded.has(epic)).map((epic) => epicTable(epic, colors));
  if (folded.size > 0) blocks.push(finishedLine([...folded], colors));
  const lines = problems.map((problem) => `  ${printable(problemText(problem))}`);
  return [...blocks, ...lines.length > 0 ? [[colors.bold("Problems"), ...lines].join("\n")] : []].join("\n\n");
}
export {
  boardTable
};
