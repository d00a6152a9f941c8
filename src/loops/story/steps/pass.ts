// The step in which an agent works: a claim, a resume or a review.

import { firstStop, type StepOutcome } from '../../../engine/loop.js';
import { type LogChanges, newReview, type Review } from '../../../engine/oversteps/log-changes.js';
import { overstepStop } from '../../../engine/oversteps/stops.js';
import { converse, type PassOrder, passName } from '../../../engine/passes/conversation.js';
import type { Overstep, RecordedPass } from '../../../engine/records/record.js';
import { absorbEvents, trimBoard } from '../../../engine/research-board/upkeep.js';
import { approvesWithEvidence } from '../../../plan/logs/entries.js';
import { progressOf } from '../judging/judge.js';
import type { StoryFacts } from '../judging/story-facts.js';
import { buildPrompt } from '../prompt.js';
import { recordOpenStep } from '../report/account.js';
import { carriedNotes, notesForReview, storyChanges } from '../report/work.js';
import type { StoryRun } from '../story-run.js';
import { copyStatus } from './copy-status.js';
import { afterChanges, type Inspection, inspect } from './inspect.js';
import { judgedPass, overstepsOf } from './judge-step.js';
import { RetryPoint } from './retries.js';
import type { Trail } from './state.js';
import { type FinishedPass, type PassStep, passesOf, type StoryState } from './state.js';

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

function readReview({ notebook }: StoryRun, step: PassStep, { after }: Inspection, decisions: LogChanges): Review {
  const { cited, remark, ...review } = newReview(decisions);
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

/** The trail with one more pass on it. */
function withPass(trail: Trail, pass: RecordedPass, oversteps: readonly Overstep[], runId: string): Trail {
  const loss = { runId, pass: pass.number, paths: pass.lost, checkpoint: pass.checkpoint };
  return {
    ...trail,
    passes: [...trail.passes, pass],
    oversteps: [...trail.oversteps, ...oversteps],
    losses: pass.lost.length > 0 ? [...trail.losses, loss] : trail.losses,
  };
}

export async function takePass(run: StoryRun, step: PassStep, before: StoryState): Promise<StepOutcome<StoryState>> {
  const { workspace, recorder, name } = run.parts;
  const { passes, touched } = before.trail;
  const who = passName(step);
  const isReview = step.pass === 'review';
  const startedAt = run.elapsedMs;

  const prompt = promptFor(run, step, before, isReview ? notesForReview(await storyChanges(run, before)) : []);
  const checkpoint = workspace.history.current();
  const opened: RecordedPass = {
    number: passes.length + 1,
    cycle: step.cycle,
    pass: step.pass,
    checkpoint,
    changed: null,
    lost: [],
  };
  recordOpenStep(run, before, { actor: step.pass, who }, opened);

  const retry = new RetryPoint(run);
  const conversation = await converse(run, {
    ...step,
    agent: isReview ? 'reviewer' : 'implementer',
    subject: { epic: name.epic, step: name.step, file: name.storyPath },
    prompt,
    cwd: workspace.root,
    writableFolders: workspace.worktrees(before.facts),
    beforeRetry: async () => resumeIfClaimed(run, step, before, await retry.look()),
  });

  const seen = await inspect(run, before, `the ${who}`);
  const oversteps = await overstepsOf(run, step.pass, { runId: recorder.id, pass: opened.number, who }, seen);
  const judged = await judgedPass(run, passes, opened, touched, seen);
  const changed = afterChanges(before, seen, seen.changes.code);
  const state = { ...changed, trail: withPass(changed.trail, judged, oversteps, recorder.id) };

  if (isReview) run.notebook.reviewChanged(seen.changes, state.verifyOutputs);
  const stop = firstStop(run, [seen.stop, overstepStop(oversteps), conversation.stop]);

  const completed = stop === undefined;
  const finished: FinishedPass = {
    ...step,
    ms: run.elapsedMs - startedAt,
    cost: conversation.cost,
    completed,
    progress: completed && !isReview ? progressOf(seen, state.verifyOutputs) : 'none',
    review: completed && isReview ? readReview(run, step, seen, retry.decisionsIn(seen)) : undefined,
    unresolved: conversation.responses.at(-1)?.operational.find(({ kind }) => kind === 'unresolved')?.fact,
    status: state.facts.status,
    codeVersion: state.codeVersion,
  };

  const approves = ({ added }: LogChanges): boolean => added.some(({ verdict }) => verdict === 'approve');
  const leftVoidApproval = approves(seen.decisions) && !(completed && approves(retry.decisionsIn(seen)));
  if (leftVoidApproval) {
    run.notebook.remark(
      `The ${who} left an approval in the Review Log. It does not count: remove it, so that no one accepts the story on it.`,
    );
  }

  await absorbEvents(run, who, conversation.responses, workspace.checkAnchor);
  if (state.overflow === 'trim') trimBoard(run);

  if (!seen.stop) recorder.judged();
  const after = { ...state, history: [...state.history, finished] };

  // A tool's own done overrules the journal, so an agent's DONE is copied only once the run has judged it.
  const mayCopy = !seen.stop && oversteps.length === 0 && after.facts.story.status !== 'DONE';
  return { state: mayCopy ? await copyStatus(run, after) : after, stop };
}
