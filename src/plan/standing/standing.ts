// How far a story's approval can be trusted. Agents write the Review Log, so what a run recorded outranks it.
import type { Epic, Story } from '../epic.js';
import { approvesWithEvidence, type LogEntry, newestDecision, newestReview, readLog } from '../logs/entries.js';
import { hasPlainWorkApproval } from '../logs/plain-approvals.js';
import type { StoryFile } from '../story-file/story-file.js';
import { decisionsSince } from './likeness.js';

export type StandingName = 'approved' | 'changed-since' | 'not-approved' | 'log-only';

/** What is on record of a story's newest run that had a pass. */
export interface RecordedRun {
  id: string;
  /** Why it ended, such as MAX_CYCLES. It is UNFINISHED for a run that was killed or is still going. */
  reason: string;
  /** Whether a fresh review approved the work that it left, and verify passed on that work. */
  approved: boolean;
  /** The `printOf` each decision that it left in the Review Log. Null when it was last seen in the middle of a pass. */
  decisions: readonly string[] | null;
  /** Those of the story's files that are no longer as it left them. */
  changedSince: readonly string[];
}

export interface RunEvidence {
  run?: RecordedRun | undefined;
  /** The id of a run of any story that wrote to this story's Review Log where it may not, and is not undone. */
  tamperedBy?: string | undefined;
  /** The ids of the runs whose whole record can be read here. A run that is known from a trailer has none. */
  onRecord?: readonly string[] | undefined;
}

/** Finds what runs have recorded of a story: on this machine, or in the trailers of a pull request's commits. */
export type RunLookup = (story: { epic: Epic; story: Story; file: StoryFile }) => Promise<RunEvidence>;

export interface Standing {
  name: StandingName;
  /**
   * What it rests on: the recorded `run`, the `review` in the log, or the run that `tampered` with the log. With `log`
   * and no `review`, the log has no decision.
   */
  basis: 'run' | 'log' | 'tampered';
  run: RecordedRun | undefined;
  review: LogEntry | undefined;
  tamperedBy: string | undefined;
  onRecord?: readonly string[] | undefined;
}

/** `reviews` are the entries of the story's Review Log. */
export function standingOf(reviews: readonly LogEntry[], { run, tamperedBy, onRecord }: RunEvidence): Standing {
  // A pass that was cut off may have written any of the entries, so none of them counts as added later.
  const later = run?.decisions === null ? [] : decisionsSince(reviews, run?.decisions ?? []);
  const review = newestDecision(later);
  const standing = (name: StandingName, basis: Standing['basis']): Standing => ({
    name,
    basis,
    run,
    review,
    tamperedBy,
    onRecord,
  });

  if (review && review.verdict !== 'approve') return standing('not-approved', 'log');

  // An approval that an overstep may have written does not answer the objections before it.
  const hasObjection = later.some(({ verdict }) => verdict !== 'approve');
  if (tamperedBy && hasObjection) return standing('not-approved', 'tampered');

  if (run?.approved && run.changedSince.length === 0) return standing('approved', 'run');

  const logApproves = approvesWithEvidence(review);
  if (logApproves && !tamperedBy) return standing('log-only', 'log');
  if (run?.approved) return standing('changed-since', 'run');
  if (logApproves) return standing('not-approved', 'tampered');
  return standing('not-approved', run ? 'run' : 'log');
}

/** The standing that an approval gives when nothing is on record. Few callers ask for its entry, so that is read on demand. */
class LogOnlyStanding implements Standing {
  readonly name = 'log-only';
  readonly basis = 'log';
  readonly run = undefined;
  readonly tamperedBy = undefined;

  constructor(
    private readonly file: StoryFile,
    readonly onRecord: Standing['onRecord'],
  ) {}

  get review(): LogEntry | undefined {
    return newestReview(this.file);
  }
}

/** The standing of a story. Without `runs`, nothing is on record. */
export async function readStanding(story: Parameters<RunLookup>[0], runs: RunLookup | undefined): Promise<Standing> {
  const evidence = (await runs?.(story)) ?? {};
  if (evidence.run || evidence.tamperedBy) return standingOf(readLog(story.file, 'Review Log'), evidence);

  // With nothing on record only the newest decision counts, and a board of many stories is much quicker for that.
  if (hasPlainWorkApproval(story.file)) return new LogOnlyStanding(story.file, evidence.onRecord);

  const review = newestReview(story.file);
  return standingOf(review ? [review] : [], evidence);
}
