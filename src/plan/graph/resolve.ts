import { posix } from 'node:path';
import type { EpicycleError } from '../../base/errors.js';
import { groupBy } from '../../base/group-by.js';
import { fold } from '../../base/text.js';
import { strayRowLines } from '../../layouts/tracker/stray-rows.js';
import type { Tracker, TrackerRow } from '../../layouts/tracker/tracker.js';
import { listed, unresolved } from '../unresolved.js';

interface RowIndex {
  step: Map<string, TrackerRow[]>;
  spec: Map<string, TrackerRow[]>;
  looseStep: Map<string, TrackerRow[]>;
}

/** `2`, `02` and `002` are one step, and so are `2a` and `02A`. */
function looseStep(step: string): string {
  return fold(step).replace(/(?<!\d)0+(?=\d)/g, '');
}

function groupRows(rows: readonly TrackerRow[], keyFor: (row: TrackerRow) => string): Map<string, TrackerRow[]> {
  const groups = groupBy(rows, keyFor);
  groups.delete('');
  return groups;
}

/** A board looks up every row's dependencies, which a search of the rows would make quadratic. */
const indexes = new WeakMap<Tracker, RowIndex>();

function indexOf(tracker: Tracker): RowIndex {
  const index = indexes.get(tracker) ?? {
    step: groupRows(tracker.rows, (row) => row.step),
    spec: groupRows(tracker.rows, (row) => row.spec),
    looseStep: groupRows(tracker.rows, (row) => looseStep(row.step)),
  };
  indexes.set(tracker, index);
  return index;
}

/** The rows with that Step. Only when there is none does `2` find `02`. */
export function rowsWithStep(tracker: Tracker, step: string): readonly TrackerRow[] {
  const index = indexOf(tracker);
  return index.step.get(step) ?? index.looseStep.get(looseStep(step)) ?? [];
}

export function rowsWithSpec(tracker: Tracker, spec: string): readonly TrackerRow[] {
  return indexOf(tracker).spec.get(spec) ?? [];
}

function matchingRows(tracker: Tracker, selector: string): TrackerRow[] {
  const exact = [...(indexOf(tracker).step.get(selector) ?? []), ...rowsWithSpec(tracker, selector)];
  if (exact.length > 0) return [...new Set(exact)];
  const name = fold(posix.normalize(selector));
  const namesFile = ({ spec, slug, path }: TrackerRow): boolean =>
    spec !== '' && [slug, `${slug}.md`, spec, path ?? spec].some((form) => fold(form) === name);
  return [...new Set([...rowsWithStep(tracker, selector), ...tracker.rows.filter(namesFile)])];
}

export function ambiguousStory(tracker: Tracker, selector: string, rows: readonly TrackerRow[]): EpicycleError {
  const names = listed(rows, ({ step, spec, line }) => `step ${step} (${spec}, line ${line})`);
  return unresolved({
    code: 'AMBIGUOUS_STORY',
    message: `${JSON.stringify(selector)} matches ${rows.length} rows: ${names}`,
    fix: 'Give each row its own Step and Spec, or name the story by one that only its row has.',
    file: tracker.path,
    line: rows[0]?.line,
  });
}

/** The one row that `selector` names: a Step, a Spec, or failing those a step without its zeros or a slug. */
export function resolveStory(tracker: Tracker, selector: string): TrackerRow {
  const rows = matchingRows(tracker, selector.trim().normalize('NFC'));
  const [row] = rows;
  if (rows.length > 1) throw ambiguousStory(tracker, selector, rows);
  if (row) return row;
  const choices = listed(tracker.rows, ({ step, spec }) => `${step}  ${spec}`, '\n  ');
  const [stray] = strayRowLines(tracker);
  const hint = stray ? `Line ${stray} looks like a row, but is cut off from its table. ` : '';
  throw unresolved({
    code: 'STORY_NOT_FOUND',
    message: `no row has the Step or Spec ${JSON.stringify(selector)}`,
    fix: hint + (choices ? `Name one of these, or add the row:\n  ${choices}` : 'The table has no rows yet. Add one.'),
    file: tracker.path,
  });
}

/** What to type for `row` in a command: its Step, unless that names other rows too. */
export function selectorOf(tracker: Tracker, row: TrackerRow): string {
  const isUnique = rowsWithStep(tracker, row.step).length === 1 && rowsWithSpec(tracker, row.step).length === 0;
  return isUnique ? row.step : row.spec;
}
