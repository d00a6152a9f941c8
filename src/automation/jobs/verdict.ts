// The verdict that is committed with a run's work. The agent's job claims one, and the patch must bear it out.
// Nothing in the artifact can take away what the patch shows.
import type { Config } from '../../base/config.js';
import type { ChangedCheck } from '../../engine/changed-checks/change.js';
import type { Overstep, RunEssentials } from '../../engine/records/record.js';
import { formatTrailer, type Trailer, type TrailerOptions, trailerLine } from '../../engine/records/trailer.js';
import { newestTrailer } from '../../engine/records/trailer-evidence.js';
import { describeError, resultOf, type StopReason } from '../../engine/stops.js';
import type { ConvergeReport } from '../../loops/story/report/report.js';
import { type LeftStory, readLeftStory } from './left-story.js';
import { findOversteps } from './patch-oversteps.js';
import type { ProjectTrees } from './project-trees.js';
import type { RequestedStory } from './requested-story.js';
import { storyChecks, storyFiles } from './story-changes.js';
import { trailersIn } from './trailers-in-git.js';

export interface SavedTrees {
  /** The commit that the agents began with. */
  start: string;
  /** The tree that they left, and the same without what may not be saved. */
  patched: string;
  saved: string;
  /** The commits whose history holds the trailers of earlier runs. */
  history: string[];
}

/** What the saving job knows for itself. */
export interface Known {
  trees: ProjectTrees;
  /** From the default branch. */
  config: Config;
  story: RequestedStory;
  run: { id: number; attempt: number };
  acceptChanges: boolean;
  /** The default branch's tip, and where the run's commit left that branch. */
  defaultTip: string;
  fork: string;
  now: number;
}

/** What the agent's job says. */
export interface Claims {
  trailer: Trailer | undefined;
  report: ConvergeReport | undefined;
  withheld: readonly string[];
}

export interface JudgedWork {
  /** Undefined when no run of the story has had a pass. */
  trailer: string | undefined;
  /** For a commit from the middle of the run. */
  interimTrailer: string;
  /** Whether it says something that the story's last trailer does not. */
  isNews: boolean;
  approved: boolean;
  /** Why the run ended, as far as the patch bears that out. */
  reason: StopReason;
  oversteps: Overstep[];
  /** Whether the saved tree has nothing of what they changed. */
  overstepsAreGone?: boolean;
  checks: ChangedCheck[];
  /** Why the patch could not be judged. */
  fault?: string;
}

const OVERSTEPPED = { reason: 'OVERSTEP', approved: false } as const;

/** A run on GitHub is known by its workflow run, which an artifact cannot choose. */
export function trailerId({ id, attempt }: Known['run']): string {
  return attempt > 1 ? `github-${id}.${attempt}` : `github-${id}`;
}

function isSuccess(reason: StopReason): boolean {
  return ['APPROVED', 'DONE'].includes(resultOf(reason));
}

/** A job that left nothing but changed files is taken to have had a pass. */
function hadPass({ trailer, report }: Claims, changedFiles: boolean): boolean {
  if (trailer) return true;
  return report ? report.trace.some(({ passes }) => passes.length > 0) : changedFiles;
}

/** `left` is undefined when the run's plan cannot be read. */
function outcomeOf({ trailer, report }: Claims, left: LeftStory | undefined): Pick<JudgedWork, 'reason' | 'approved'> {
  const reason = report?.reason ?? 'UNFINISHED';
  if (!isSuccess(reason)) return { reason, approved: false };
  if (!left) return { reason: 'TRACKER_UNREADABLE', approved: false };

  // The first release's job claimed no trailer.
  const approved = trailer ? trailer.approved : reason === 'APPROVED';
  return approved && !left.hasNewReview ? { reason: 'REVIEW_REQUIRED', approved: false } : { reason, approved };
}

/** A run with no pass leaves the last verdict as it is, apart from what has now been accepted or judged sound. */
function keptTrailer(
  earlier: Trailer | undefined,
  { reason, startedAt }: RunEssentials,
  acceptChanges: boolean,
): Pick<JudgedWork, 'trailer' | 'isNews'> {
  if (!earlier) return { trailer: undefined, isNews: false };

  const oversteps = acceptChanges ? [] : earlier.oversteps;
  // A DONE that is let through gains no approval by that, and `require-approval` knows it by this reason.
  const isLetThrough = earlier.doubtsDone && reason === 'DONE';
  const amended = { ...earlier, oversteps, ...(isLetThrough ? { reason, doubtsDone: false } : {}) };
  const isNews = trailerLine(amended) !== trailerLine(earlier);
  return { trailer: trailerLine(isNews ? { ...amended, startedAt } : earlier), isNews };
}

function saysTheSame(earlier: Trailer, run: RunEssentials, options: TrailerOptions): boolean {
  return formatTrailer({ ...run, id: earlier.id, startedAt: earlier.startedAt }, options) === trailerLine(earlier);
}

/** `unjudged` is the run as it counts while nothing is known of its patch. */
async function judgePatch(
  known: Known,
  claims: Claims,
  work: SavedTrees,
  { earlier, unjudged }: { earlier: Trailer | undefined; unjudged: RunEssentials },
): Promise<Omit<JudgedWork, 'interimTrailer'>> {
  const { trees, config, story } = known;
  const span = { trees, fork: known.fork, saved: work.saved, planPaths: story.planPaths };
  const checks = await storyChecks(span, config.converge.verify);
  const left = await readLeftStory(trees.files(work.start), trees.files(work.saved), config, story);

  const reported = { id: unjudged.id, claimed: claims.trailer?.oversteps ?? [], earlier: unjudged.oversteps };
  const { fresh, lasting, areGone, isJudged } = await findOversteps(known, work, reported);
  const oversteps = [...fresh, ...lasting];
  const outcome = oversteps.length > 0 ? OVERSTEPPED : outcomeOf(claims, isJudged ? left : undefined);

  const mayBeDone = left?.isDone ?? true;
  const run: RunEssentials = {
    ...unjudged,
    ...outcome,
    doubtsDone: mayBeDone && (!isSuccess(outcome.reason) || claims.trailer?.doubtsDone === true),
    decisions: left?.decisions ?? null,
    files: await storyFiles(span, earlier, { patched: work.patched, withheld: claims.withheld }),
    oversteps,
  };

  const changedFiles = (await trees.diff(work.start, work.saved)).length > 0;
  if (!hadPass(claims, changedFiles) && fresh.length === 0) {
    return { ...outcome, approved: false, oversteps, checks, ...keptTrailer(earlier, run, known.acceptChanges) };
  }

  const options = { root: trees.prefix, checks };
  const isNews = !earlier || !saysTheSame(earlier, run, options);
  return { ...outcome, oversteps, overstepsAreGone: areGone, checks, trailer: formatTrailer(run, options), isNews };
}

/** A patch that cannot be judged is not approved, and is saved all the same. */
export async function judgeWork(known: Known, claims: Claims, work: SavedTrees): Promise<JudgedWork> {
  const { trees, story } = known;
  const id = trailerId(known.run);
  const root = trees.prefix;

  // A saving job that is run again must not take its own trailer for an earlier run's.
  const trailers = (await trailersIn(trees.repo, work.history)).filter((trailer) => trailer.id !== id);
  const earlier = newestTrailer(trailers, { ...story, root });

  // The newest trailer counts, so these must be later even if the earlier one came from a clock that was ahead.
  const time = Math.max(known.now, earlier ? Date.parse(earlier.startedAt) + 1 : 0);
  const interim: RunEssentials = {
    ...story,
    id,
    startedAt: new Date(time).toISOString(),
    reason: 'UNFINISHED',
    approved: false,
    doubtsDone: true,
    decisions: null,
    files: [],
    oversteps: known.acceptChanges ? [] : (earlier?.oversteps ?? []),
  };
  const interimTrailer = formatTrailer(interim, { root });
  const unjudged = { ...interim, startedAt: new Date(time + 1).toISOString() };

  try {
    return { ...(await judgePatch(known, claims, work, { earlier, unjudged })), interimTrailer };
  } catch (error) {
    const oversteps = [...(claims.trailer?.oversteps ?? []), ...unjudged.oversteps];
    const failed = { reason: 'COORDINATOR_FAILED' as const, approved: false, oversteps };
    const trailer = formatTrailer({ ...unjudged, ...failed }, { root });
    const fault = describeError('The saving job could not judge the work, so it is not approved', error);
    return { ...failed, checks: [], trailer, interimTrailer, isNews: true, fault };
  }
}
