// Starts a run exactly once, with no store but the thread. The acknowledgement is posted first, as a claim: GitHub
// numbers comments in order, so everyone agrees on which of two claims came first, and only its author dispatches.

import type { ConvergeConfig } from '../../base/config.js';
import { createBranch, deleteBranch } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { deleteComment, editComment } from '../../github/comments.js';
import { isGitHubError, unlessMissing } from '../../github/errors.js';
import { withoutMarker } from '../../github/markers.js';
import { inlineCode } from '../../github/safe-text.js';
import { dispatchWorkflow, runUrl, type WorkflowRun } from '../../github/workflow-runs.js';
import { epicBranch, isSameStory, type StoryId } from '../../plan/story-names.js';
import { storyLabel } from '../text/markup.js';
import { findWorkflowRun } from './find-run.js';
import { type DispatchInputs, wipBranch } from './protocol.js';
import { PLAN_SLUG } from './tasks.js';
import {
  allClaims,
  type MarkerData,
  markerOf,
  type Posted,
  postWithMarker,
  readThreadMarkers,
  type ThreadMarkers,
} from './thread-markers.js';

export interface RunOrder {
  thread: number;
  defaultBranch: string;
  config: ConvergeConfig;
  markerData: MarkerData['run'] | MarkerData['plan'];
  inputs: DispatchInputs;
  /** The saved work that `FRESH` discards, or a plan whose pull request is closed. */
  discard: string | undefined;
  /** The acknowledgement, below its first line. */
  details: string;
  /** The thread as it was when the story was found to have no run. */
  seen: ThreadMarkers;
}

export type Started =
  { outcome: 'started'; runId: number | undefined } | { outcome: 'duplicate' } | { outcome: 'taken'; by: WorkflowRun };

const isPlanning = ({ slug }: StoryId): boolean => slug === PLAN_SLUG;
const kindOf = (story: StoryId): 'run' | 'plan' => (isPlanning(story) ? 'plan' : 'run');

/** Such as "Converging `shop/story-01`". */
function activity(story: StoryId): string {
  return isPlanning(story) ? `Planning ${inlineCode(story.epic)}` : `Converging ${storyLabel(story)}`;
}

/** Undefined when no earlier claim stands. */
async function yieldToEarlierClaim(
  github: GitHub,
  order: RunOrder,
  claim: Posted<'run'>,
): Promise<Started | undefined> {
  const seen = new Set(allClaims(order.seen).map(({ comment }) => comment.id));
  const markers = await readThreadMarkers(github, order.thread);
  const earlier = allClaims(markers).filter(({ comment }) => comment.id < claim.comment.id && !seen.has(comment.id));
  if ([...earlier, ...markers.reply].some(({ request }) => request === claim.request)) return { outcome: 'duplicate' };
  for (const rival of earlier.filter((other) => isSameStory(other, claim))) {
    const run = await findWorkflowRun(github, order.config.workflow, rival);
    if (run) return { outcome: 'taken', by: run };
  }
  return undefined;
}

/** `sure` is false after a 5xx, which may have started the run all the same. */
async function dispatch(github: GitHub, order: RunOrder): Promise<{ id: number | undefined; sure: boolean }> {
  const { config, defaultBranch, inputs, discard, markerData } = order;
  const given = Object.fromEntries(Object.entries(inputs).filter(([, value]) => value !== ''));
  const savedOn = isPlanning(markerData) ? epicBranch(markerData.epic, 'plan') : wipBranch(markerData);
  if (discard) await deleteBranch(github, savedOn);
  try {
    return { id: await dispatchWorkflow(github, config.workflow, defaultBranch, given), sure: true };
  } catch (error) {
    if (isGitHubError(error, 'GITHUB_UNAVAILABLE')) return { id: undefined, sure: false };
    if (discard) await createBranch(github, savedOn, discard);
    throw error;
  }
}

function runningLine(github: GitHub, story: StoryId, runId: number): string {
  return `${activity(story)} in [this run](${runUrl(github, runId)}). Its report will follow here.`;
}

function unseenLine(github: GitHub, { markerData, config }: RunOrder, sure: boolean): string {
  const list = `[the list of runs](${github.url}/actions/workflows/${config.workflow})`;
  if (sure) return `${activity(markerData)}: the run will show in ${list}. Its report will follow here.`;
  return `GitHub failed while starting the run for ${storyLabel(markerData)}, and none has shown in ${list}. If it starts after all, its report will follow here. Otherwise, give the command again.`;
}

/** Settles a claim that another process has left, or is still working on. False if no run came of it: it is gone then. */
export async function settleClaim(github: GitHub, workflow: string, claim: Posted<'run'>): Promise<boolean> {
  const run = await findWorkflowRun(github, workflow, claim);
  if (!run) {
    await deleteComment(github, claim.comment.id);
    return false;
  }
  const text = withoutMarker(claim.comment.body).replace(/.*/, () => runningLine(github, claim, run.id));
  const marker = markerOf(kindOf(claim), { ...claim, dispatched: true, run: run.id });
  await unlessMissing(editComment(github, claim.comment.id, marker, text));
  return true;
}

export async function startRun(github: GitHub, order: RunOrder): Promise<Started> {
  const { thread, markerData, details } = order;
  const claim = await postWithMarker(
    github,
    thread,
    kindOf(markerData),
    markerData,
    `Starting a run for ${storyLabel(markerData)}.\n\n${details}`,
  );
  let sent: Awaited<ReturnType<typeof dispatch>> | undefined;
  try {
    const yielded = await yieldToEarlierClaim(github, order, claim);
    if (yielded) return yielded;
    sent = await dispatch(github, order);
  } finally {
    // Whatever is said instead is a new comment, since an edit notifies nobody.
    if (!sent) await deleteComment(github, claim.comment.id);
  }

  let runId = sent.id;
  try {
    runId ??= (await findWorkflowRun(github, order.config.workflow, claim))?.id;
    const marker = markerOf(kindOf(markerData), { ...markerData, dispatched: true, run: runId ?? null });
    const line = runId ? runningLine(github, markerData, runId) : unseenLine(github, order, sent.sure);
    await editComment(github, claim.comment.id, marker, `${line}\n\n${details}`);
  } catch (error) {
    // The run is on its way and the claim leads to it. An error would only invite a second request.
    if (!isGitHubError(error)) throw error;
  }
  return { outcome: 'started', runId };
}
