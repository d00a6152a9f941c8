// How a tracker's plan is drafted and checked.
import { posix } from 'node:path';
import reviewing from '../../../templates/prompts/planning/tracker-review.md?raw';
import writing from '../../../templates/prompts/planning/tracker-writing.md?raw';
import { editLine } from '../../base/encoding.js';
import type { FileEdit } from '../../base/files.js';
import { readMarkdown } from '../../markdown/document.js';
import { storyFileProblems } from '../../plan/checks/story-checks.js';
import { templateProblems } from '../../plan/checks/template-text.js';
import type { Problem } from '../../plan/problem.js';
import { planLabel } from '../../plan/statuses.js';
import { linesExcept } from '../../plan/story-file/plan-text.js';
import type { NewEpic, PlanFormat } from '../plan-format.js';
import { withCellValue } from './edit-row.js';
import { TRACKER_FILE } from './help.js';
import type { TrackerRow } from './row.js';
import type { Tracker } from './tracker.js';

export const trackerFormat: PlanFormat = {
  writing,
  reviewing,

  newEpic(name, settings): NewEpic {
    const folder = posix.join(settings['trackers-dir'], name);
    return { folder, path: posix.join(folder, TRACKER_FILE) };
  },

  storyProblems: async (story) => storyFileProblems(story),

  async epicProblems({ path, stories }, files): Promise<Problem[]> {
    const document = await readMarkdown(files, path);
    if (!document) return [];

    // A Status cell says TODO, and so may a legend of the statuses. Neither is left from a template.
    const lines = linesExcept(
      document,
      stories.filter(({ status }) => status === 'DONE').map(({ line }) => line),
    );
    const visible = document.visible.map((line) => line.replace(/\bTODO\b/g, 'open'));
    return templateProblems({ ...document, visible }, lines);
  },

  entryText({ cells, table }: TrackerRow): string {
    const stateCells = [table.columns.get('plan'), table.columns.get('status')];
    return JSON.stringify(cells.filter((_, place) => !stateCells.includes(place)));
  },

  planStatusEdits({ epic, story }, status): FileEdit[] {
    const { path, bytes } = epic as Tracker;
    const place = (story as TrackerRow).table.columns.get('plan');
    if (place === undefined) return [];

    return [
      { path, bytes: editLine(bytes, path, story.line, (line) => withCellValue(line, place, planLabel(status))) },
    ];
  },
};
