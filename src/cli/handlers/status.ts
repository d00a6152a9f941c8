import { usageError } from '../../base/errors.js';
import { branchWork, ownBranches } from '../../epic/local/branch-work.js';
import { boardResults, loadBoard, readyOnly, type StatusBoard } from '../../plan/status-board/status-board.js';
import { problemText } from '../../plan/status-board/wording.js';
import type { TableLook } from '../board-table.js';
import { branchWorkText, withBranchWork } from '../branch-work.js';
import type { Handler } from '../command.js';
import { columnsOf, printable } from '../terminal.js';
import { openTrackers, type TrackerFlags } from './open-trackers.js';

/** Loaded on demand: measuring the width of text takes a while to start, and `--json` needs none of these. */
const FORMATS = new Map<string, (board: StatusBoard, look: TableLook) => Promise<string>>([
  ['table', async (board, look) => (await import('../board-table.js')).boardTable(board, look)],
  ['markdown', async (board) => printable((await import('../../plan/status-board/markdown.js')).boardMarkdown(board))],
  ['mermaid', async (board) => (await import('../../plan/status-board/mermaid.js')).boardMermaid(board)],
]);

export const status: Handler<TrackerFlags & { format?: string; ready?: boolean }> = async (invocation) => {
  const { format = 'table', ready } = invocation.flags;
  const render = FORMATS.get(format);
  if (!render)
    throw usageError(
      `there is no format ${JSON.stringify(format)}`,
      'Use --format table, markdown or mermaid, or --json.',
    );
  const { files, config, plans, trackersDir, runs } = await openTrackers(invocation, { isOneLook: true });
  const branches = ownBranches(invocation.root);
  const whole = await loadBoard(plans, invocation.args[0], { runs });
  const epics = whole.epics.map(({ epic }) => epic);
  const works = await branchWork(invocation.root, epics, await branches, process.env);

  // JSON holds the gate's results, which are about this checkout alone.
  const shown = invocation.json ? whole : withBranchWork(whole, works);
  const board = ready ? readyOnly(shown) : shown;

  // A script that reads the table gets every row, and so does someone who names an epic.
  const foldsFinished = process.stdout.isTTY === true && invocation.args[0] === undefined;
  const columns = columnsOf(process.stdout);
  const text = invocation.json ? '' : await render(board, { colors: invocation.colors, foldsFinished, columns });
  invocation.print(boardResults(board), () => text);

  for (const work of works) {
    const isForPeople = !invocation.json && format === 'table';
    if (isForPeople) invocation.print(undefined, () => `\n${printable(branchWorkText(work))}`);
    else invocation.warn(branchWorkText(work));
  }

  // JSON and a graph have no place for problems.
  if (invocation.json || format === 'mermaid')
    for (const problem of board.problems) invocation.warn(problemText(problem));
  if (board.epics.length + board.problems.length === 0) {
    const { explainNoPlan } = await import('../../layouts/no-plan.js');
    invocation.warn(await explainNoPlan(files, { ...config, 'trackers-dir': trackersDir }));
  }
  return 0;
};
