import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  count,
  firstFew
} from "./shared.base.at-most.mjs";

// src/plan/standing/wording.ts
var MAX_NAMED_FILES = 20;
var MAX_QUOTE_LENGTH = 100;
function runEnding({ id, reason }) {
  return reason === "UNFINISHED" ? `run ${id} has not finished (UNFINISHED)` : `run ${id} ended with ${reason}`;
}
function missingEvidence(review) {
  return review.riskLenses ? "Finding closure" : "Risk lenses reviewed";
}
function quotedVerdict(review) {
  return JSON.stringify(review.statedVerdict?.slice(0, MAX_QUOTE_LENGTH));
}
function changedFiles({ id, changedSince }) {
  const amount = count(changedSince.length, "file has", "files have");
  const names = firstFew(changedSince, MAX_NAMED_FILES, (path) => path).join(", ");
  return `run ${id} approved it, but ${amount} changed since: ${names}`;
}
function whatTheLogSays({ name, review, run }) {
  if (name === "log-only") {
    const why = run ? `the review was added after ${runEnding(run)}` : "no run is on record";
    return `its approval rests on the Review Log alone, as ${why}`;
  }
  if (!review) return "its Review Log has no decision";
  if (review.verdict === "approve") return `its approving review lacks "${missingEvidence(review)}"`;
  return `${run ? `a review since run ${run.id}` : "its newest review"} says ${quotedVerdict(review)}`;
}
function explainStanding(standing) {
  const { name, basis, run, tamperedBy } = standing;
  if (basis === "tampered") return `run ${tamperedBy} wrote to its Review Log, which was an overstep`;
  if (basis === "log" || !run) return whatTheLogSays(standing);
  if (name === "approved") return `run ${run.id} approved it, and its files are as that run left them`;
  if (name === "changed-since") return changedFiles(run);
  return run.reason === "DONE" ? `${runEnding(run)}, and with no approving review` : runEnding(run);
}

export {
  runEnding,
  missingEvidence,
  explainStanding
};
