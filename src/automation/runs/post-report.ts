import { branchTip } from '../../github/branches.js';
import { contains } from '../../github/changes.js';
import type { GitHub } from '../../github/client.js';
import { deleteComment } from '../../github/comments.js';
import { type GitHubError, isGitHubError, unlessMissing } from '../../github/errors.js';
import { formatMarker } from '../../github/markers.js';
import { ACTIONS_LOGIN } from '../../github/people.js';
import { getPull, type Pull } from '../../github/pulls.js';
import { MAX_BODY_BYTES } from '../../github/safe-text.js';
import { getRun, type WorkflowRun } from '../../github/workflow-runs.js';
import { isSameStory, type StoryId, slugOf } from '../../plan/story-names.js';
import { planReport } from '../plans/plan-report.js';
import { prose } from '../text/markup.js';
import { parseRunName, wipBranch } from './protocol.js';
import { reportText } from './report-text.js';
import { downloadRunResult, type EndedInThread, type RunResult } from './run-result.js';
import { isEpicTask } from './tasks.js';
import {
  allClaims,
  allReports,
  laterReport,
  type MarkerData,
  markerOf,
  markerText,
  type Posted,
  postWithMarker,
  readThreadMarkers,
  type ThreadMarkers,
} from './thread-markers.js';

export interface Reported {
  /** `no-thread`: no comment of ours asked for this run. `overdue`: its result could not be fetched this time. */
  outcome: 'posted' | 'already-posted' | 'no-thread' | 'overdue';
  url?: string;
}

export function reportOf(
  markers: ThreadMarkers,
  run: Pick<WorkflowRun, 'id' | 'attempt'>,
): ThreadMarkers['report'][number] | undefined {
  return allReports(markers).find((report) => report.run === run.id && report.attempt === run.attempt);
}

/** An agent's job could have written the manifest, so only a commit on the WIP branch is ever offered. */
async function savedCommit(
  github: GitHub,
  story: StoryId,
  claimed: string | null | undefined,
): Promise<string | undefined> {
  const tip = await branchTip(github, wipBranch(story));
  return tip && claimed && (await unlessMissing(contains(github, tip, claimed))) ? claimed : tip;
}

async function isRepeatOfOlderRun(github: GitHub, request: number, { manifest }: RunResult): Promise<boolean> {
  const older = manifest?.olderRun ? await getRun(github, manifest.olderRun) : undefined;
  return older !== undefined && parseRunName(older.title)?.request === request;
}

/** A comment's address tells a pull request from an issue, which saves a call. */
async function closedPullOf(
  github: GitHub,
  thread: number,
  asked: Posted<'run'> | undefined,
): Promise<Pull | undefined> {
  const isIssue = asked?.comment.url.includes(`/issues/${thread}#`);
  const pull = isIssue ? undefined : await unlessMissing(getPull(github, thread));
  return pull?.state === 'closed' ? pull : undefined;
}

/** Tells the thread, once, why it has no report yet. */
async function announceOverdue(
  github: GitHub,
  { thread, markers }: { thread: number; markers: ThreadMarkers },
  run: WorkflowRun,
  error: GitHubError,
): Promise<Reported> {
  const told = markers.overdue.find((notice) => notice.run === run.id && notice.attempt === run.attempt);
  if (told) return { outcome: 'overdue', url: told.comment.url };

  const text = [
    `[The run](${run.url}) has ended, but GitHub did not hand over its result. Nothing is lost: \`/epic status\` posts the report.`,
    prose(`${error.code}: ${error.message}. ${error.fix}`),
  ].join('\n\n');
  const { comment } = await postWithMarker(github, thread, 'overdue', { run: run.id, attempt: run.attempt }, text);
  return { outcome: 'overdue', url: comment.url };
}

async function storyReport(
  github: GitHub,
  { run, epic, request, thread, markers, result: left }: EndedInThread,
  selector: string,
): Promise<{ data: MarkerData['report']; text: string }> {
  const asked = markers.run.find((markerData) => markerData.request === request);
  const story = { epic, slug: asked?.slug ?? slugOf(selector) };
  const later = run.attempt === 1 ? laterReport(markers, story, request) : undefined;
  const saved = later ? (later.saved ?? undefined) : await savedCommit(github, story, left.manifest?.saved);
  const markerData: MarkerData['report'] = {
    ...story,
    request,
    run: run.id,
    attempt: run.attempt,
    saved: saved ?? null,
    passes: left.report?.trace.reduce((sum, { passes }) => sum + passes.length, 0) ?? 0,
    question: left.report?.question && !later ? markerText(left.report.question) : null,
  };
  const base = asked?.commit ?? left.manifest?.base ?? run.branch ?? 'HEAD';
  const shared = markers.run.some((other) => !isSameStory(other, story));
  const room = MAX_BODY_BYTES - Buffer.byteLength(formatMarker(markerOf('report', markerData))) - 2;
  const closedPull = await closedPullOf(github, thread, asked);
  const facts = { ...left, github, run, story, base, saved, shared, closedPull, laterReportUrl: later?.comment.url };
  return { data: markerData, text: reportText(facts, room) };
}

/**
 * Posts the run's report in the thread that asked for it, unless it is there already. From the saving job, pass
 * `getRun`'s answer with the agent's job's result as `conclusion`. It needs `actions: read`, `contents: read`, and to
 * write the thread's comments. For a planning run it also opens or updates the plan's pull request.
 */
export async function postReport(
  github: GitHub,
  run: WorkflowRun,
  result: RunResult | (() => Promise<RunResult>),
  prefix?: string,
): Promise<Reported> {
  const { epic, story: selector, thread, request, task } = parseRunName(run.title) ?? {};
  if (!epic || !selector || !thread || !request || isEpicTask(task)) return { outcome: 'no-thread' };
  const markers = await unlessMissing(readThreadMarkers(github, thread, { dispatcher: run.actor }));
  const asked = markers && allClaims(markers).find((markerData) => markerData.request === request);
  // Someone may have deleted the acknowledgement. The name of a run that we dispatched also shows that it is ours.
  const isOurs = asked !== undefined || run.actor === ACTIONS_LOGIN || run.actor === (await github.login());
  if (!markers || !isOurs) return { outcome: 'no-thread' };
  const earlier = reportOf(markers, run);
  if (earlier) return { outcome: 'already-posted', url: earlier.comment.url };

  let left: RunResult;
  try {
    left = typeof result === 'function' ? await result() : result;
  } catch (error) {
    if (!isGitHubError(error)) throw error;
    return announceOverdue(github, { thread, markers }, run, error);
  }

  if (run.attempt === 1 && (await isRepeatOfOlderRun(github, request, left))) return { outcome: 'already-posted' };

  const ended = { run, epic, request, thread, markers, result: left };
  const isPlanning = task === 'plan';
  const { data, text } = isPlanning
    ? await planReport({ github, prefix }, ended)
    : await storyReport(github, ended, selector);
  const { comment } = await postWithMarker(github, thread, isPlanning ? 'plan-report' : 'report', data, text);

  // GitHub has no way to post only if absent. Of two that posted at once, the later takes its comment back.
  const first = reportOf(await readThreadMarkers(github, thread, { dispatcher: run.actor }), run)?.comment ?? comment;
  if (first.id === comment.id) return { outcome: 'posted', url: comment.url };
  await deleteComment(github, comment.id);
  return { outcome: 'already-posted', url: first.url };
}

/** For a run that has ended, in any way: reads its artifact and posts its report. Other workflows' runs cost no call. */
export async function reportCompletedRun(github: GitHub, run: WorkflowRun, prefix?: string): Promise<Reported> {
  if (run.event !== 'workflow_dispatch') return { outcome: 'no-thread' };
  return postReport(github, run, () => downloadRunResult(github, run), prefix);
}
