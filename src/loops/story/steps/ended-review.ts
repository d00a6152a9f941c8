// Judging a review takes many calls to git, and a kill can come between them. So a caller may keep a note of each review
// that ends well, and give it to the next run, which then judges that review and does not buy another.
import { isFileFault } from '../../../base/errors.js';
import { decisionChanges, newReview, type Review } from '../../../engine/oversteps/log-changes.js';
import { withoutOldApprovals } from '../../../engine/oversteps/old-approvals.js';
import type { Conversation } from '../../../engine/passes/conversation.js';
import { markValue } from '../../../engine/records/evidence.js';
import type { RecordedPass } from '../../../engine/records/record.js';
import type { StoryFacts } from '../judging/story-facts.js';
import type { EndedReview, StoryRun } from '../story-run.js';
import type { RetryPoint } from './retries.js';
import type { FinishedPass, StoryState } from './state.js';

function printOfStory({ status, file }: StoryFacts): string {
  return markValue([status, ...file.document.lines].join('\n'));
}

/** Tells the caller that a review's agent has ended well. It only reads the story, so that this comes at once. */
export async function noteEndedReview(
  { parts: { workspace, recorder, onReviewEnded } }: StoryRun,
  before: StoryFacts,
  retry: RetryPoint,
  { responses }: Conversation,
): Promise<void> {
  const foundNoWork = responses.at(-1)?.operational.some(({ kind }) => kind === 'unresolved');
  if (!onReviewEnded || foundNoWork) return;

  // What the operator edited before answering could not be told from the review's own work.
  if (responses.some(({ question }) => question !== undefined)) return;

  try {
    const after = await workspace.peekStory();
    const { decision, entries } = newReview(retry.decisionsIn(after, decisionChanges(before, after)));

    onReviewEnded({
      runId: recorder.id,
      story: printOfStory(after),
      entries: entries.map(({ start }) => start),
      approves: decision === 'approve',
    });
  } catch {
    // The review must be judged all the same, and that will report whatever is wrong with the files.
  }
}

/** The review's pass, if it has been judged to have kept the rules, and the code is still the code that it was given. */
async function soundPass({ parts }: StoryRun, { runId }: EndedReview): Promise<RecordedPass | undefined> {
  const { history, isInEpic } = parts.workspace;
  const record = parts.recorder.ledger.run(runId);
  const pass = record?.passes.at(-1);
  if (!record || !pass || record.open || record.pruned || record.oversteps.length > 0) return undefined;

  const changed = await history.diff(pass.checkpoint, history.current());
  const isSameCode = changed.every(({ path }) => isInEpic(path) || record.verifyOutputs?.includes(path));
  return isSameCode && pass.lost.length === 0 ? pass : undefined;
}

async function readEndedReview(
  { parts: { workspace } }: StoryRun,
  { entries }: EndedReview,
  { checkpoint }: RecordedPass,
  { file, reviews }: StoryFacts,
): Promise<Review | undefined> {
  try {
    const added = reviews.filter(({ start }) => entries.includes(start));
    const before = (await workspace.readStoryAt(checkpoint)).reviews;
    const log = { path: file.path, title: 'Review Log', before } as const;

    const changes = { added, rewritten: [], removed: [] };
    return newReview(await withoutOldApprovals(workspace.history, checkpoint, log, changes));
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return undefined;
  }
}

/**
 * `state` with the ended review as the run's first pass, if that review still holds. The loop then goes on from its
 * verdict as usual, so an approval counts only once verify has passed again.
 */
export async function withEndedReview(run: StoryRun, state: StoryState): Promise<StoryState> {
  const { endedReview } = run.parts;
  const { facts, trail, codeVersion } = state;
  if (!endedReview || endedReview.story !== printOfStory(facts)) return state;

  // A review that sent the story back has had its effect already.
  const goesToResume = facts.gate.decision === 'eligible' && facts.gate.pass !== 'review';
  if (goesToResume) return state;

  const pass = await soundPass(run, endedReview);
  const review = pass && (await readEndedReview(run, endedReview, pass, facts));
  if (!pass || !review) return state;

  run.notebook.remark(`The last review of run ${endedReview.runId} had ended when that run stopped, so it counts.`);
  const finished: FinishedPass = {
    type: 'pass',
    cycle: 1,
    pass: 'review',
    role: 'review',
    ms: 0,
    cost: undefined,
    completed: true,
    progress: 'none',
    review,
    unresolved: undefined,
    status: facts.status,
    codeVersion,
  };
  return { ...state, history: [finished], trail: { ...trail, passes: [{ ...pass, number: 1, cycle: 1 }] } };
}
