import { byteOrder, count, firstFew } from '../base/text.js';
import { areFinished } from '../plan/epic.js';
import type { BoardStory, EpicBoard, StatusBoard } from '../plan/status-board/status-board.js';
import {
  decisionText,
  problemText,
  progressText,
  statusText,
  titleText,
  withStanding,
} from '../plan/status-board/wording.js';
import { type Colors, printable } from './terminal.js';
import { textTable } from './text-table.js';

export interface TableLook {
  colors: Colors;
  /** Gives all finished epics one line between them. */
  foldsFinished: boolean;
  /** The terminal's width. Undefined for a file or a pipe, where a line may be long. */
  columns: number | undefined;
}

const TITLE_LENGTH = { least: 40, most: 120 };
/** What the step, the status and the gate usually take of a line. */
const OTHER_COLUMNS_WIDTH = 70;
const MAX_FOLDED_NAMES = 3;

function finishedLine(boards: readonly EpicBoard[], colors: Colors): string {
  const names = firstFew(boards, MAX_FOLDED_NAMES, ({ epic }) => epic.name).join(', ');
  return colors.dim(printable(`${count(boards.length, 'finished epic')}: ${names}`));
}

/** By name, with numbers by their value, so that `epic-2` comes before `epic-10`. */
function inReadingOrder(boards: readonly EpicBoard[]): EpicBoard[] {
  const keyOf = ({ epic }: EpicBoard): string => epic.name.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  return boards.toSorted((a, b) => byteOrder(keyOf(a), keyOf(b)));
}

/** The table has no column for next actions, so a story that waits only for its reader shows the command here. */
function gateCell({ result, next, inFlight }: BoardStory, colors: Colors): string {
  if (inFlight) return colors.cyan(inFlight);
  if (next.kind === 'accept') return colors.cyan(printable(`to accept: ${result.nextAction}`));

  const paints = { eligible: colors.green, rejected: colors.yellow, done: colors.dim };
  return paints[result.decision](decisionText(result));
}

function epicTable(board: EpicBoard, { colors, columns = Number.POSITIVE_INFINITY }: TableLook): string {
  const titleLength = Math.min(Math.max(columns - OTHER_COLUMNS_WIDTH, TITLE_LENGTH.least), TITLE_LENGTH.most);
  const cells = (row: BoardStory): string[] => {
    const { story, result } = row;
    const texts = [story.step, titleText(story, titleLength), withStanding(statusText(story), result.standing)];
    return [...texts.map(printable), gateCell(row, colors)];
  };

  const heading = `${colors.bold(printable(board.epic.name))}: ${progressText(board)}`;
  if (board.stories.length === 0) return heading;
  return `${heading}\n${textTable([['Step', 'Deliverable', 'Status', 'Gate'].map(colors.dim), ...board.stories.map(cells)])}`;
}

export function boardTable(board: StatusBoard, look: TableLook): string {
  const { colors, foldsFinished } = look;
  const epics = inReadingOrder(board.epics);
  const folded = new Set(foldsFinished ? epics.filter(({ epic }) => areFinished(epic.stories)) : []);
  const blocks = epics.filter((epic) => !folded.has(epic)).map((epic) => epicTable(epic, look));
  if (folded.size > 0) blocks.push(finishedLine([...folded], colors));

  const lines = board.problems.map((problem) => `  ${printable(problemText(problem))}`);
  return [...blocks, ...(lines.length > 0 ? [[colors.bold('Problems'), ...lines].join('\n')] : [])].join('\n\n');
}
