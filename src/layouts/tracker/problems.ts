// What is wrong with MASTER.md itself.
import { storiesWithSpec, storiesWithStep } from '../../plan/graph/resolve.js';
import type { Problem } from '../../plan/problem.js';
import { PLANS, STATUSES } from '../../plan/statuses.js';
import type { TrackerRow } from './row.js';
import { strayRowLines } from './stray-rows.js';
import type { Tracker } from './tracker.js';
import { unreadColumnProblems } from './unread-columns.js';

type Report = (code: string, message: string, fix: string) => void;

function checkRow(tracker: Tracker, row: TrackerRow, report: Report): void {
  const { step, spec, cells, table, written } = row;

  const hasExtraCells = cells.slice(table.titles.length).some(Boolean);
  if (hasExtraCells) {
    const message = `Step ${step} has ${cells.length} cells in a table of ${table.titles.length} columns`;
    report('TOO_MANY_CELLS', message, 'Write a pipe inside a cell as `\\|`, also between backticks.');
  }

  if (step === '') report('MISSING_STEP', 'The row has no Step', 'Give it a Step that no other row has.');

  const [firstWithStep = row] = storiesWithStep(tracker, step);
  if (firstWithStep !== row) {
    report('DUPLICATE_STEP', `Step ${step} is also on line ${firstWithStep.line}`, 'Give each row its own Step.');
  }

  const [firstWithSpec = row] = storiesWithSpec(tracker, spec);
  if (firstWithSpec !== row) {
    const message = `${spec} is also the Spec on line ${firstWithSpec.line}`;
    report('DUPLICATE_SPEC', message, 'Give each row its own story file.');
  }

  if (!row.status) {
    report('UNKNOWN_STATUS', `Step ${step} has the Status "${written.status}"`, `Use one of ${STATUSES.join(', ')}.`);
  }

  // An empty cell or a dash only says that planning has not begun, and the plan of a DONE story decides nothing.
  const hasUnknownPlan = !row.plan && row.status !== 'DONE' && /\p{L}/u.test(written.plan ?? '');
  if (hasUnknownPlan) {
    report('UNKNOWN_PLAN', `Step ${step} has the Plan "${written.plan}"`, `Use one of ${PLANS.join(', ')}.`);
  }
}

export function trackerProblems(tracker: Tracker): Problem[] {
  const problems = unreadColumnProblems(tracker);
  const reportAt =
    (line: number): Report =>
    (code, message, fix) => {
      problems.push({ severity: 'error', code, message, fix, file: tracker.path, line });
    };

  for (const row of tracker.stories) checkRow(tracker, row, reportAt(row.line));

  for (const line of strayRowLines(tracker)) {
    const fix = 'Remove the blank line or text above it, or give it a header and a `|---|` line of its own.';
    reportAt(line)('ROW_OUTSIDE_TABLE', 'This row is in no table, so its story is ignored', fix);
  }

  const { unclosed } = tracker.document;
  if (unclosed) {
    const message = `The ${unclosed.kind} is never closed, and hides the rest of the file`;
    reportAt(unclosed.line)('UNCLOSED_BLOCK', message, 'Close it.');
  }

  return problems;
}
