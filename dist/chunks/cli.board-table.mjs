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
} from "./shared.cli.handlers.open-trackers.mjs";
import {
  areFinished,
  byteOrder,
  count,
  firstFew
} from "./shared.base.at-most.mjs";
import "./shared.base.errors.mjs";
import "./shared.esbuild.mjs";

// src/cli/board-table.ts
var TITLE_LENGTH = { least: 40, most: 120 };
var OTHER_COLUMNS_WIDTH = 70;
var MAX_FOLDED_NAMES = 3;
function finishedLine(boards, colors) {
  const names = firstFew(boards, MAX_FOLDED_NAMES, ({ epic }) => epic.name).join(", ");
  return colors.dim(printable(`${count(boards.length, "finished epic")}: ${names}`));
}
function inReadingOrder(boards) {
  const keyOf = ({ epic }) => epic.name.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  return boards.toSorted((a, b) => byteOrder(keyOf(a), keyOf(b)));
}
function gateCell({ result, next, inFlight }, colors) {
  if (inFlight) return colors.cyan(inFlight);
  if (next.kind === "accept") return colors.cyan(printable(`to accept: ${result.nextAction}`));
  const paints = { eligible: colors.green, rejected: colors.yellow, done: colors.dim };
  return paints[result.decision](decisionText(result));
}
function epicTable(board, { colors, columns = Number.POSITIVE_INFINITY }) {
  const titleLength = Math.min(Math.max(columns - OTHER_COLUMNS_WIDTH, TITLE_LENGTH.least), TITLE_LENGTH.most);
  const cells = (row) => {
    const { story, result } = row;
    const texts = [story.step, titleText(story, titleLength), withStanding(statusText(story), result.standing)];
    return [...texts.map(printable), gateCell(row, colors)];
  };
  const heading = `${colors.bold(printable(board.epic.name))}: ${progressText(board)}`;
  if (board.stories.length === 0) return heading;
  return `${heading}
${textTable([["Step", "Deliverable", "Status", "Gate"].map(colors.dim), ...board.stories.map(cells)])}`;
}
function boardTable(board, look) {
  const { colors, foldsFinished } = look;
  const epics = inReadingOrder(board.epics);
  const folded = new Set(foldsFinished ? epics.filter(({ epic }) => areFinished(epic.stories)) : []);
  const blocks = epics.filter((epic) => !folded.has(epic)).map((epic) => epicTable(epic, look));
  if (folded.size > 0) blocks.push(finishedLine([...folded], colors));
  const lines = board.problems.map((problem) => `  ${printable(problemText(problem))}`);
  return [...blocks, ...lines.length > 0 ? [[colors.bold("Problems"), ...lines].join("\n")] : []].join("\n\n");
}
export {
  boardTable
};
