// Finds runs on record as people name them: by story, by id, by the start of an id, or as `last`.
import { EpicycleError } from '../../base/errors.js';
import { byteOrder, firstFew, fold, sortedUnique } from '../../base/text.js';
import { namesWithPart } from '../../plan/short-names.js';
import { looseStep } from '../../plan/story-names.js';
import type { Ledger } from './ledger.js';
import type { RunRecord } from './record.js';

/** What every loop's report has. */
export interface ReportHead {
  result: string;
  spec: string;
  durationMs: number;
  costUsd: number | null;
}

/** What `epicycle runs --json` prints of one run. */
export interface RunSummary {
  id: string;
  epic: string;
  step: string;
  result: string;
  /** UNFINISHED for a run that is still going, or was killed. */
  reason: string;
  startedAt: string;
  durationMs: number;
  costUsd: number | null;
}

export interface RunFilter {
  epic?: string | undefined;
  /** A step, a spec or a slug. */
  story?: string | undefined;
}

/** The runs of the epic with that name, or else of the one epic that has it as a part of its name. */
function ofEpic<Run extends { epic: string }>(runs: Run[], epic: string | undefined): Run[] {
  if (epic === undefined) return runs;

  const named = runs.filter((run) => fold(run.epic) === fold(epic));
  const meant = namesWithPart(sortedUnique(runs.map((run) => run.epic)), epic);
  return named.length > 0 || meant.length > 1 ? named : runs.filter((run) => run.epic === meant[0]);
}

function isOfStory(story: string | undefined, run: RunRecord<ReportHead>): boolean {
  if (story === undefined) return true;

  return [run.step, run.slug, run.report.spec].some((name) => looseStep(name) === looseStep(story));
}

/** Newest first. The plan is not read, so the runs of a story that is gone are still found. */
export function listRuns<Report extends ReportHead>(
  ledger: Ledger,
  filter: RunFilter = {},
  onDamaged?: (error: EpicycleError) => void,
): RunRecord<Report>[] {
  const runs: RunRecord<Report>[] = [];
  for (const id of ledger.runIds()) {
    try {
      const run = ledger.run<Report>(id);
      if (run) runs.push(run);
    } catch (error) {
      if (!(error instanceof EpicycleError) || !onDamaged) throw error;
      onDamaged(error);
    }
  }

  const chosen = ofEpic(runs, filter.epic).filter((run) => isOfStory(filter.story, run));
  return chosen.sort((a, b) => byteOrder(b.startedAt, a.startedAt));
}

export function summaryOf({ id, epic, step, reason, startedAt, report }: RunRecord<ReportHead>): RunSummary {
  const { result, durationMs, costUsd } = report;
  return { id, epic, step, result, reason, startedAt, durationMs, costUsd };
}

function notFound(code: string, message: string, fix: string): EpicycleError {
  return new EpicycleError({ code, exitCode: 2, message, fix });
}

/** The one of `ids` that starts with `given`. Throws RUN_NOT_FOUND or AMBIGUOUS_RUN. */
export function resolveId(given: string, ids: readonly string[]): string {
  const found = ids.filter((id) => given !== '' && id.startsWith(given.toLowerCase()));
  const [id] = found;
  if (id === undefined) {
    const message = given === 'last' ? 'no run is on record here' : `no run has the id ${JSON.stringify(given)}`;
    throw notFound(
      'RUN_NOT_FOUND',
      message,
      '`epicycle runs` lists the runs of the project in this folder, or in --root. A run on GitHub is not among them.',
    );
  }
  if (found.length === 1) return id;

  const choices = firstFew(found, 10, String).join(', ');
  throw notFound(
    'AMBIGUOUS_RUN',
    `${found.length} ids start with ${JSON.stringify(given)}`,
    `Give more of one: ${choices}.`,
  );
}

/** `given` is an id, the start of one, or `last`. */
export function findRun<Report extends ReportHead>(ledger: Ledger, given: string): RunRecord<Report> {
  const [last] = given === 'last' ? listRuns<Report>(ledger, {}, () => {}) : [];
  const run = last ?? ledger.run<Report>(resolveId(given, ledger.runIds()));
  if (run) return run;

  throw notFound(
    'RUN_NOT_FOUND',
    `the record of run ${given} has just been removed`,
    '`epicycle runs` lists the others.',
  );
}
