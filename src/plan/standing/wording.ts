// Says what a standing rests on, in words that every surface shares.
import { count, firstFew } from '../../base/text.js';
import type { LogEntry } from '../logs/entries.js';
import type { RecordedRun, Standing } from './standing.js';

const MAX_NAMED_FILES = 20;
const MAX_QUOTE_LENGTH = 100;

/** Such as `run 4f2a ended with VERIFY_FAILED`. */
export function runEnding({ id, reason }: Pick<RecordedRun, 'id' | 'reason'>): string {
  return reason === 'UNFINISHED' ? `run ${id} has not finished (UNFINISHED)` : `run ${id} ended with ${reason}`;
}

export function missingEvidence(review: LogEntry): string {
  return review.riskLenses ? 'Finding closure' : 'Risk lenses reviewed';
}

function quotedVerdict(review: LogEntry): string {
  return JSON.stringify(review.statedVerdict?.slice(0, MAX_QUOTE_LENGTH));
}

function changedFiles({ id, changedSince }: RecordedRun): string {
  const amount = count(changedSince.length, 'file has', 'files have');
  const names = firstFew(changedSince, MAX_NAMED_FILES, (path) => path).join(', ');
  return `run ${id} approved it, but ${amount} changed since: ${names}`;
}

function whatTheLogSays({ name, review, run }: Standing): string {
  if (name === 'log-only') {
    const why = run ? `the review was added after ${runEnding(run)}` : 'no run is on record';
    return `its approval rests on the Review Log alone, as ${why}`;
  }

  if (!review) return 'its Review Log has no decision';
  if (review.verdict === 'approve') return `its approving review lacks "${missingEvidence(review)}"`;
  return `${run ? `a review since run ${run.id}` : 'its newest review'} says ${quotedVerdict(review)}`;
}

/** A clause about the story, such as `run 4f2a approved it, but 1 file has changed since: src/cart.ts`. */
export function explainStanding(standing: Standing): string {
  const { name, basis, run, tamperedBy } = standing;

  if (basis === 'tampered') return `run ${tamperedBy} wrote to its Review Log, which was an overstep`;
  if (basis === 'log' || !run) return whatTheLogSays(standing);

  if (name === 'approved') return `run ${run.id} approved it, and its files are as that run left them`;
  if (name === 'changed-since') return changedFiles(run);
  return run.reason === 'DONE' ? `${runEnding(run)}, and with no approving review` : runEnding(run);
}
