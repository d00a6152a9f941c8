import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  byteOrder,
  firstFew,
  fold,
  looseStep,
  namesWithPart,
  sortedUnique
} from "./shared.base.at-most.mjs";
import {
  EpicycleError
} from "./shared.base.errors.mjs";

// src/engine/records/find-runs.ts
function ofEpic(runs, epic) {
  if (epic === void 0) return runs;
  const named = runs.filter((run) => fold(run.epic) === fold(epic));
  const meant = namesWithPart(sortedUnique(runs.map((run) => run.epic)), epic);
  return named.length > 0 || meant.length > 1 ? named : runs.filter((run) => run.epic === meant[0]);
}
function isOfStory(story, run) {
  if (story === void 0) return true;
  return [run.step, run.slug, run.report.spec].some((name) => looseStep(name) === looseStep(story));
}
function listRuns(ledger, filter = {}, onDamaged) {
  const runs = [];
  for (const id of ledger.runIds()) {
    try {
      const run = ledger.run(id);
      if (run) runs.push(run);
    } catch (error) {
      if (!(error instanceof EpicycleError) || !onDamaged) throw error;
      onDamaged(error);
    }
  }
  const chosen = ofEpic(runs, filter.epic).filter((run) => isOfStory(filter.story, run));
  return chosen.sort((a, b) => byteOrder(b.startedAt, a.startedAt));
}
function summaryOf({ id, epic, step, reason, startedAt, report }) {
  const { result, durationMs, costUsd } = report;
  return { id, epic, step, result, reason, startedAt, durationMs, costUsd };
}
function notFound(code, message, fix) {
  return new EpicycleError({ code, exitCode: 2, message, fix });
}
function resolveId(given, ids) {
  const found = ids.filter((id2) => given !== "" && id2.startsWith(given.toLowerCase()));
  const [id] = found;
  if (id === void 0) {
    const message = given === "last" ? "no run is on record here" : `no run has the id ${JSON.stringify(given)}`;
    throw notFound(
      "RUN_NOT_FOUND",
      message,
      "`epicycle runs` lists the runs of the project in this folder, or in --root. A run on GitHub is not among them."
    );
  }
  if (found.length === 1) return id;
  const choices = firstFew(found, 10, String).join(", ");
  throw notFound(
    "AMBIGUOUS_RUN",
    `${found.length} ids start with ${JSON.stringify(given)}`,
    `Give more of one: ${choices}.`
  );
}
function findRun(ledger, given) {
  const [last] = given === "last" ? listRuns(ledger, {}, () => {
  }) : [];
  const run = last ?? ledger.run(resolveId(given, ledger.runIds()));
  if (run) return run;
  throw notFound(
    "RUN_NOT_FOUND",
    `the record of run ${given} has just been removed`,
    "`epicycle runs` lists the others."
  );
}

export {
  listRuns,
  summaryOf,
  resolveId,
  findRun
};
