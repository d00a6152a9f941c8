import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  decisionsSince
} from "./shared.base.without.mjs";
import {
  approvesWithEvidence,
  newestDecision,
  newestReview,
  readLog
} from "./shared.base.config.mjs";

// src/plan/standing/standing.ts
function standingOf(reviews, { run, tamperedBy, onRecord }) {
  const later = run?.decisions === null ? [] : decisionsSince(reviews, run?.decisions ?? []);
  const review = newestDecision(later);
  const standing = (name, basis) => ({
    name,
    basis,
    run,
    review,
    tamperedBy,
    onRecord
  });
  if (review && review.verdict !== "approve") return standing("not-approved", "log");
  const hasObjection = later.some(({ verdict }) => verdict !== "approve");
  if (tamperedBy && hasObjection) return standing("not-approved", "tampered");
  if (run?.approved && run.changedSince.length === 0) return standing("approved", "run");
  const logApproves = approvesWithEvidence(review);
  if (logApproves && !tamperedBy) return standing("log-only", "log");
  if (run?.approved) return standing("changed-since", "run");
  if (logApproves) return standing("not-approved", "tampered");
  return standing("not-approved", run ? "run" : "log");
}
async function readStanding(story, runs) {
  const evidence = await runs?.(story) ?? {};
  if (evidence.run || evidence.tamperedBy) return standingOf(readLog(story.file, "Review Log"), evidence);
  const review = newestReview(story.file);
  return standingOf(review ? [review] : [], evidence);
}

export {
  standingOf,
  readStanding
};
