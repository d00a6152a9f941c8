import { settingsOf } from '../../automation/events/report.js';
import { diskFiles } from '../../base/disk-files.js';
import { loggedRuns } from '../../engine/records/logged-runs.js';
import { openPlans } from '../../layouts/layouts.js';
import { boardMarkdown } from '../../plan/status-board/markdown.js';
import { boardResults, loadBoard, readyOnly } from '../../plan/status-board/status-board.js';
import { problemText, progressText } from '../../plan/status-board/wording.js';
import { eventOptions } from '../project.js';
import type { ActionCommand } from '../step.js';

/** Problems are warnings: one broken story must not stop a matrix of the others. */
export const statusCommand: ActionCommand = async (step) => {
  const files = diskFiles(step.root);
  const { config } = await settingsOf(files, eventOptions(step));
  const { lookup: runs, overBoxes } = loggedRuns(step.root, step.prefix);
  const board = await loadBoard(openPlans(files, config, overBoxes), step.inputs.epic, { runs, exact: true });
  for (const each of board.epics) step.log.info(`${each.epic.name}: ${progressText(each)}`);
  for (const problem of board.problems) step.log.warning(problemText(problem), problem);
  const ready = boardResults(readyOnly(board));
  return {
    result: 'OK',
    exitCode: 0,
    summary: `## Status\n\n${boardMarkdown(board)}`,
    outputs: { ready, eligible: ready.length > 0 },
  };
};
