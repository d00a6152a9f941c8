// What the terminal, markdown and Mermaid views of a board say alike.
import { count } from '../../base/text.js';
import { plainCell } from '../../layouts/tracker/cells.js';
import type { TrackerRow } from '../../layouts/tracker/tracker.js';
import type { GateResult } from '../gate/decide.js';
import { statusLabel } from '../statuses.js';
import type { Problem } from './problems.js';
import type { EpicBoard } from './status-board.js';

/** `eligible: claim`, `rejected: STORY_BLOCKED` or `done`. */
export function decisionText({ decision, pass, reason }: GateResult): string {
  return decision === 'done' ? decision : `${decision}: ${pass ?? reason}`;
}

export function progressText({ tracker, stories, done }: EpicBoard): string {
  const ready = stories.filter(({ result }) => result.decision === 'eligible').length;
  return `${done} of ${count(tracker.rows.length, 'story', 'stories')} done, ${ready} ready`;
}

export function statusText(row: TrackerRow): string {
  return row.status ? statusLabel(row.status) : plainCell(row.written.status ?? '');
}

/** The Deliverable in plain words, else the slug, cut to `length` characters. */
export function titleText(row: TrackerRow, length: number): string {
  const title = plainCell(row.deliverable).replace(/<br ?\/?>/gi, ' ') || row.slug;
  if (title.length <= length) return title;
  const characters = Array.from(title.slice(0, length * 2 + 1));
  return characters.length > length
    ? `${characters
        .slice(0, length - 1)
        .join('')
        .trimEnd()}…`
    : title;
}

function problemPlace({ file, line }: Problem): string {
  return line ? `${file}:${line}` : file;
}

/** One line, such as `DUPLICATE_STEP: Step 02 is also on line 6 (…/MASTER.md:7). Give each row its own Step.` */
export function problemText(problem: Problem): string {
  return `${problem.code}: ${problem.message} (${problemPlace(problem)}). ${problem.fix ?? ''}`.trimEnd();
}
