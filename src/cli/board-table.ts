import { count, firstFew } from '../base/text.js';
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
}

const MAX_TITLE_LENGTH = 40;
const MAX_FOLDED_NAMES = 3;

function finishedLine(boards: readonly EpicBoard[], colors: Colors): string {
  const names = firstFew(boards, MAX_FOLDED_NAMES, ({ epic }) => epic.name).join(', ');
  return colors.dim(printable(`${count(boards.length, 'finished epic')}: ${names}`));
}

function epicTable(board: EpicBoard, colors: Colors): string {
  const paints = { eligible: colors.green, rejected: colors.yellow, done: colors.dim };
  const cells = ({ story, result, next }: BoardStory): string[] => [
    ...[story.step, titleText(story, MAX_TITLE_LENGTH), withStanding(statusText(story), result.standing)].map(
      printable,
    ),
    (next.kind === 'accept' ? colors.cyan : paints[result.decision])(decisionText(result)),
  ];
  const heading = `${colors.bold(printable(board.epic.name))}: ${progressText(board)}`;
  if (board.stories.length === 0) return heading;
  return `${heading}\n${textTable([['Step', 'Deliverable', 'Status', 'Gate'].map(colors.dim), ...board.stories.map(cells)])}`;
}

export function boardTable({ epics, problems }: StatusBoard, { colors, foldsFinished }: TableLook): string {
  const folded = new Set(foldsFinished ? epics.filter(({ epic }) => areFinished(epic.stories)) : []);
  const blocks = epics.filter((epic) => !folded.has(epic)).map((epic) => epicTable(epic, colors));
  if (folded.size > 0) blocks.push(finishedLine([...folded], colors));

  const lines = problems.map((problem) => `  ${printable(problemText(problem))}`);
  return [...blocks, ...(lines.length > 0 ? [[colors.bold('Problems'), ...lines].join('\n')] : [])].join('\n\n');
}
