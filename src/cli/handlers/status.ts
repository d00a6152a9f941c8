import { usageError } from '../../base/errors.js';
import {
  type Board,
  type BoardStory,
  boardResults,
  type EpicBoard,
  loadBoard,
  readyOnly,
} from '../../tracker/board.js';
import { boardMarkdown } from '../../tracker/board-markdown.js';
import { boardMermaid } from '../../tracker/board-mermaid.js';
import { decisionText, problemText, progressText, statusText, titleText } from '../../tracker/board-wording.js';
import type { Handler } from '../command.js';
import { type Colors, printable } from '../terminal.js';
import { textTable } from '../text-table.js';
import { openTrackers, type TrackerFlags } from './open-trackers.js';

const MAX_TITLE_LENGTH = 40;

function epicTable(epic: EpicBoard, colors: Colors): string {
  const paints = { eligible: colors.green, rejected: colors.yellow, done: colors.dim };
  const cells = ({ row, result }: BoardStory): string[] => [
    ...[row.step, titleText(row, MAX_TITLE_LENGTH), statusText(row)].map(printable),
    paints[result.decision](decisionText(result)),
  ];
  const heading = `${colors.bold(printable(epic.tracker.epic))}: ${progressText(epic)}`;
  if (epic.stories.length === 0) return heading;
  return `${heading}\n${textTable([['Step', 'Deliverable', 'Status', 'Gate'].map(colors.dim), ...epic.stories.map(cells)])}`;
}

function boardTable({ epics, problems }: Board, colors: Colors): string {
  const blocks = epics.map((epic) => epicTable(epic, colors));
  const lines = problems.map((problem) => `  ${printable(problemText(problem))}`);
  return [...blocks, ...(lines.length > 0 ? [[colors.bold('Problems'), ...lines].join('\n')] : [])].join('\n\n');
}

const FORMATS = new Map<string, (board: Board, colors: Colors) => string>([
  ['table', boardTable],
  ['markdown', (board) => printable(boardMarkdown(board))],
  ['mermaid', boardMermaid],
]);

export const status: Handler<TrackerFlags & { format?: string; ready?: boolean }> = async (invocation) => {
  const { format = 'table', ready } = invocation.flags;
  const render = FORMATS.get(format);
  if (!render)
    throw usageError(
      `there is no format ${JSON.stringify(format)}`,
      'Use --format table, markdown or mermaid, or --json.',
    );
  const { files, trackersDir } = await openTrackers(invocation);
  const whole = await loadBoard(files, trackersDir, invocation.args[0]);
  const board = ready ? readyOnly(whole) : whole;
  invocation.print(boardResults(board), () => render(board, invocation.colors));
  // JSON and a graph have no place for problems.
  if (invocation.json || format === 'mermaid')
    for (const problem of board.problems) invocation.warn(problemText(problem));
  if (board.epics.length + board.problems.length === 0) {
    invocation.warn(`there is no ${trackersDir}/<epic>/MASTER.md. \`epicycle init --example\` adds one to learn from.`);
  }
  return 0;
};
