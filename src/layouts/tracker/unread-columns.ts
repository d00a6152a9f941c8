// A column of dependencies under a title that is not known would let every story start at once, without a word.
import { distance } from 'fastest-levenshtein';
import { groupBy } from '../../base/group-by.js';
import { type Problem, UNREAD_DEPENDENCIES } from '../../plan/problem.js';
import { readDepends } from './depends.js';
import { DEPENDS_TITLES, OTHER_TITLES } from './depends-words.js';
import type { TrackerRow, TrackerTable } from './row.js';
import type { Tracker } from './tracker.js';

/** Short titles are left out, since `dev` is no slip for `dep`. */
function isLikeDependsTitle(title: string): boolean {
  if (DEPENDS_TITLES.includes(title)) return true;
  return title.length < 30 && DEPENDS_TITLES.some((known) => known.length > 6 && distance(known, title) <= 2);
}

/**
 * Whether a column looks like a list of dependencies. Each filled cell must name other rows' steps exactly, and at
 * least one story must depend on nothing.
 */
function holdsSteps(rows: readonly TrackerRow[], place: number, steps: ReadonlySet<string>): boolean {
  let filled = 0;

  for (const row of rows) {
    const cell = row.cells[place] ?? '';
    if (cell.length > 200) return false;

    const named = readDepends(cell);
    if (named.some(({ step }) => step === row.step || !steps.has(step))) return false;
    if (named.length > 0) filled++;
  }

  return filled > 0 && filled < rows.length;
}

function unreadTitles(table: TrackerTable, rows: readonly TrackerRow[], steps: ReadonlySet<string>): string[] {
  const readPlaces = new Set(table.columns.values());

  return table.titles.filter((title, place) => {
    if (readPlaces.has(place) || OTHER_TITLES.has(title)) return false;
    if (table.columns.has('depends')) return DEPENDS_TITLES.includes(title) && holdsSteps(rows, place, steps);
    return isLikeDependsTitle(title) || holdsSteps(rows, place, steps);
  });
}

export function unreadColumnProblems({ stories, path }: Tracker): Problem[] {
  const steps = new Set(stories.map(({ step }) => step));

  return [...groupBy(stories, ({ table }) => table)].flatMap(([table, rows]) =>
    unreadTitles(table, rows, steps).map((title) => ({
      severity: 'drift',
      code: UNREAD_DEPENDENCIES,
      message: `The column "${title}" seems to list dependencies, but is not read, so it holds no story back`,
      fix: 'List what each story waits for in one column with the title Depends.',
      file: path,
      line: table.line,
    })),
  );
}
