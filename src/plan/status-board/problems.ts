import type { EpicycleError } from '../../base/errors.js';
import { strayRowLines } from '../../layouts/tracker/stray-rows.js';
import type { Tracker, TrackerRow } from '../../layouts/tracker/tracker.js';
import { findCycles } from '../graph/cycles.js';
import { linkedRows, type OtherTrackers, resolveDependencies } from '../graph/dependencies.js';
import { rowsWithSpec, rowsWithStep } from '../graph/resolve.js';
import type { Drift, Place } from '../place.js';
import { PLANS, STATUSES } from '../statuses.js';
import { listed } from '../unresolved.js';

export interface Problem {
  /** An error hides a story or keeps it from ever running. Drift is worth knowing, and stops nothing. */
  severity: 'error' | 'drift';
  code: string;
  message: string;
  fix: string | undefined;
  file: string;
  line: number | undefined;
}

export function problemOfError(
  { code, message, fix, file, line }: EpicycleError,
  fallback: Place | { file: string; line?: undefined },
): Problem {
  const sentence = message.charAt(0).toUpperCase() + message.slice(1);
  return {
    severity: 'error',
    code,
    message: sentence,
    fix,
    file: file ?? fallback.file,
    line: file ? line : fallback.line,
  };
}

export function problemOfDrift(drift: Drift): Problem {
  return { severity: 'drift', code: 'DRIFT', fix: undefined, ...drift };
}

function errorAt({ path: file }: Tracker, line: number, [code, message, fix]: Fault): Problem {
  return { severity: 'error', code, message, fix, file, line };
}

type Fault = [code: string, message: string, fix: string];

/** Each check names what is wrong with a row, or returns something false. */
const ROW_CHECKS: readonly ((row: TrackerRow, tracker: Tracker) => Fault | false | undefined)[] = [
  ({ cells, table, step }) =>
    cells.slice(table.titles.length).some(Boolean) && [
      'TOO_MANY_CELLS',
      `Step ${step} has ${cells.length} cells in a table of ${table.titles.length} columns`,
      'Write a pipe inside a cell as `\\|`, also between backticks.',
    ],
  ({ step }) => step === '' && ['MISSING_STEP', 'The row has no Step', 'Give it a Step that no other row has.'],
  (row, tracker) => {
    const [first = row] = rowsWithStep(tracker, row.step);
    return (
      first !== row && [
        'DUPLICATE_STEP',
        `Step ${row.step} is also on line ${first.line}`,
        'Give each row its own Step.',
      ]
    );
  },
  (row, tracker) => {
    const [first = row] = rowsWithSpec(tracker, row.spec);
    return (
      first !== row && [
        'DUPLICATE_SPEC',
        `${row.spec} is also the Spec on line ${first.line}`,
        'Give each row its own story file.',
      ]
    );
  },
  ({ status, step, written }) =>
    !status && [
      'UNKNOWN_STATUS',
      `Step ${step} has the Status "${written.status}"`,
      `Use one of ${STATUSES.join(', ')}.`,
    ],
];

/** A Plan cell that is empty or a dash only says that planning has not begun, and that of a DONE story decides nothing. */
function unknownPlan(tracker: Tracker, { plan, status, step, written, line }: TrackerRow): Problem[] {
  if (plan || status === 'DONE' || !/\p{L}/u.test(written.plan ?? '')) return [];
  return [
    errorAt(tracker, line, [
      'UNKNOWN_PLAN',
      `Step ${step} has the Plan "${written.plan}"`,
      `Use one of ${PLANS.join(', ')}.`,
    ]),
  ];
}

/** What is wrong with MASTER.md itself. It needs no other file. */
export function trackerProblems(tracker: Tracker): Problem[] {
  const { unclosed } = tracker.document;
  const ofRows = tracker.rows.flatMap((row) => [
    ...ROW_CHECKS.map((check) => check(row, tracker)).flatMap((fault) =>
      fault ? [errorAt(tracker, row.line, fault)] : [],
    ),
    ...unknownPlan(tracker, row),
  ]);
  const stray = strayRowLines(tracker).map((line) =>
    errorAt(tracker, line, [
      'ROW_OUTSIDE_TABLE',
      'This row is in no table, so its story is ignored',
      'Remove the blank line or text above it, or give it a header and a `|---|` line of its own.',
    ]),
  );
  const hidden =
    unclosed &&
    errorAt(tracker, unclosed.line, [
      'UNCLOSED_BLOCK',
      `The ${unclosed.kind} is never closed, and hides the rest of the file`,
      'Close it.',
    ]);
  return [...ofRows, ...stray, ...(hidden ? [hidden] : [])];
}

/** The dependency cycles that the rows of `trackers` lead into, through other epics too. */
export function cycleProblems(trackers: readonly Tracker[], others: OtherTrackers): Problem[] {
  const homes = new Map<TrackerRow, Tracker>();
  for (const tracker of new Set([...trackers, ...others.values()])) {
    for (const row of tracker?.rows ?? []) if (tracker) homes.set(row, tracker);
  }
  const edgesOf = (row: TrackerRow): TrackerRow[] => {
    const home = homes.get(row);
    return home ? resolveDependencies(home, row, others).flatMap(linkedRows) : [];
  };
  return findCycles(
    trackers.flatMap(({ rows }) => rows),
    edgesOf,
  ).flatMap((cycle) => {
    const [first] = cycle;
    const home = first && homes.get(first);
    if (!home) return [];
    const name = (row: TrackerRow): string =>
      homes.get(row) === home ? row.step : `${homes.get(row)?.epic} ${row.step}`;
    const message = `These steps wait for each other: ${listed([...cycle, first], name, ' → ')}`;
    return [errorAt(home, first.line, ['DEPENDENCY_CYCLE', message, 'Remove one of them from a Depends cell.'])];
  });
}
