// The step in which an agent works: a claim, a resume or a review.

import { without } from '../../../base/without.js';
import type { StepOutcome } from '../../../engine/loop.js';
import {
  hasApproval,
  joinChanges,
  type LogChanges,
  newReview,
  type Review,
} from '../../../engine/oversteps/log-changes.js';
import { versionsWithApprovals, withoutOldApprovals } from '../../../engine/oversteps/old-approvals.js';
import { type PassOrder, passName } from '../../../engine/passes/conversation.js';
import { type WatchedPass, watchPass } from '../../../engine/passes/watched-pass.js';
import { absorbEvents, trimBoard } from '../../../engine/research-board/upkeep.js';
import type { Snapshot } from '../../../git/tree-state.js';
import { approvesWithEvidence } from '../../../plan/logs/entries.js';
import { exactEntry } from '../../../plan/standing/likeness.js';
import { progressOf } from '../judging/judge.js';
import type { StoryFacts } from '../judging/story-facts.js';
import { buildPrompt } from '../prompt.js';
import { carriedNotes, notesForReview, storyChanges } from '../report/work.js';
import type { StoryRun } from '../story-run.js';
import { withStatusCopied } from './copy-status.js';
import { noteEndedReview } from './ended-review.js';
import type { Inspection } from './inspect.js';
import { passWatcher } from './pass-watcher.js';
import { RetryPoint } from './retries.js';
import { type FinishedPass, type PassStep, type Progress, passesOf, type StoryState } from './state.js';

/** `workNotes` are the facts about the story's changes that a review is given. */
export function promptFor(
  run: StoryRun,
  { pass, role }: PassStep,
  state: StoryState,
  workNotes: readonly string[] = [],
): string {
  const { instructions, name, settings, workspace } = run.parts;
  const isFirstPass = passesOf(state.history).length === 0;

  return buildPrompt({
    ...settings,
    answer: isFirstPass ? settings.answer : undefined,
    pass,
    focused: role === 'focused',
    hasWorktree: settings.worktrees.length > 0 || Boolean(state.facts.claim?.worktrees.length),
    hasProjects: workspace.hasProjects(),
    instructions,
    root: workspace.root,
    name,
    facts: state.facts,
    board: run.board.entries,
    notes: [...carriedNotes(state), ...run.notebook.forAgents(run.board.hotspots()), ...workNotes],
  });
}

/** A claim that failed halfway may have begun the story, and a story cannot be claimed twice. */
function resumeIfClaimed(
  run: StoryRun,
  step: PassStep,
  before: StoryState,
  facts: StoryFacts = before.facts,
): Pick<PassOrder, 'pass' | 'prompt'> | undefined {
  if (step.pass !== 'claim' || facts.story.status === before.facts.story.status) return undefined;

  return { pass: 'resume', prompt: promptFor(run, { ...step, pass: 'resume' }, { ...before, facts }) };
}

async function readReview(
  { notebook, parts }: StoryRun,
  step: PassStep,
  { seen: { before, after }, stretches, checkpoint }: WatchedPass<StoryState, Inspection>,
  decisions: LogChanges,
  oldVersions: readonly Snapshot[],
): Promise<Review> {
  // The last stretch begins with the entries that the review wrote before it asked a question.
  const earlier = without(before.reviews, decisions.added, exactEntry);
  const log = {
    path: after.file.path,
    title: 'Review Log',
    before: stretches.length > 1 ? earlier : before.reviews,
    oldVersions,
  } as const;
  const own = await withoutOldApprovals(parts.workspace.history, checkpoint, log, decisions);

  const { cited, remark, ...review } = newReview(own);
  notebook.cited(step.cycle, cited);
  if (remark) notebook.remark(`The ${passName(step)} ${remark}, which counts as \`${review.decision}\`.`);

  const isMisdated = review.evidence && !approvesWithEvidence(after.newestReview);
  if (isMisdated) {
    notebook.remark(
      `The approval of the ${passName(step)} is dated before an earlier entry. The run's record outranks that date, but correct it for those who read only the log.`,
    );
  }
  return review;
}

/** The most progress that any stretch of a pass made. */
function bestProgress(stretches: readonly Inspection[], { verifyOutputs }: StoryState): Progress {
  const made = stretches.map((seen) => progressOf(seen, verifyOutputs));
  return (['real', 'bookkeeping'] as const).find((progress) => made.includes(progress)) ?? 'none';
}

export async function takePass(run: StoryRun, step: PassStep, before: StoryState): Promise<StepOutcome<StoryState>> {
  const { workspace, recorder, name } = run.parts;
  const who = passName(step);
  const isReview = step.pass === 'review';
  const startedAt = run.elapsedMs;

  const oldVersions = isReview ? await versionsWithApprovals(workspace.history, before.facts.file.path) : [];
  const retry = new RetryPoint(run);
  const order: PassOrder = {
    ...step,
    agent: isReview ? 'reviewer' : 'implementer',
    subject: { epic: name.epic, step: name.step, file: name.storyPath },
    prompt: promptFor(run, step, before, isReview ? notesForReview(await storyChanges(run, before)) : []),
    cwd: workspace.root,
    writableFolders: workspace.worktrees(before.facts),
    beforeRetry: async () => resumeIfClaimed(run, step, before, await retry.look()),
  };
  const watched = await watchPass(run, order, before, {
    ...passWatcher(run, step),
    ended: async (conversation) => (isReview ? noteEndedReview(run, before.facts, retry, conversation) : undefined),
  });
  const { conversation, state, stretches, seen, stop } = watched;

  const completed = stop === undefined;
  const written = joinChanges(stretches.map(({ decisions }) => decisions));
  const counted = retry.decisionsIn(seen.after, written);

  // An approval from before a question does not cover code that the operator changed before answering.
  const approvedEarly = hasApproval(counted.added) && !hasApproval(seen.decisions.added);
  const finished: FinishedPass = {
    ...step,
    ms: run.elapsedMs - startedAt,
    cost: conversation.cost,
    completed,
    progress: completed && !isReview ? bestProgress(stretches, state) : 'none',
    review: completed && isReview ? await readReview(run, step, watched, counted, oldVersions) : undefined,
    unresolved: conversation.responses.at(-1)?.operational.find(({ kind }) => kind === 'unresolved')?.fact,
    status: state.facts.status,
    codeVersion: approvedEarly ? before.codeVersion : state.codeVersion,
  };

  const leftVoidApproval = hasApproval(written.added) && !hasApproval(finished.review?.entries ?? []);
  if (leftVoidApproval) {
    run.notebook.remark(
      `The ${who} left an approval in the Review Log. It does not count: remove it, so that no one accepts the story on it.`,
    );
  }

  await absorbEvents(run, who, conversation.responses, workspace.checkAnchor);
  if (state.overflow === 'trim') trimBoard(run);

  if (!seen.stop) recorder.judged();
  const after = { ...state, history: [...state.history, finished] };

  // Once the planning tool's own field says done, that overrules the journal. So an agent's DONE is not copied there
  // until the run has judged it.
  const hasOverstepped = state.trail.oversteps.length > before.trail.oversteps.length;
  const mayCopy = state.readable && !seen.stop && !hasOverstepped && after.facts.story.status !== 'DONE';
  return { state: mayCopy ? await withStatusCopied(run, after) : after, stop };
}
