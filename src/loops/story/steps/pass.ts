// The step in which an agent works: a claim, a resume or a review.
import type { StepOutcome } from '../../../engine/loop.js';
import { converse, passName } from '../../../engine/passes/conversation.js';
import { absorbEvents, trimBoard } from '../../../engine/research-board/upkeep.js';
import { approvesWithEvidence } from '../../../plan/logs/entries.js';
import { progressOf } from '../judging/judge.js';
import { newReview } from '../judging/review-log.js';
import { buildPrompt } from '../prompt.js';
import type { StoryRun } from '../story-run.js';
import { afterChanges, firstStop, type Inspection, inspect, overstepOf } from './inspect.js';
import { type FinishedPass, type PassStep, passesOf, type Review, type StoryState } from './state.js';

export function promptFor(run: StoryRun, { pass, role }: PassStep, { history }: StoryState): string {
  const { instructions, name, settings, workspace } = run.parts;
  const isFirstPass = passesOf(history).length === 0;

  return buildPrompt({
    ...settings,
    answer: isFirstPass ? settings.answer : undefined,
    pass,
    focused: role === 'focused',
    hasWorktree: settings.worktrees.length > 0,
    instructions,
    root: workspace.root,
    name,
    board: run.board.entries,
    notes: run.notebook.forAgents(run.board.hotspots()),
  });
}

function readReview({ notebook }: StoryRun, step: PassStep, { after, decisions }: Inspection): Review {
  const { decision, evidence, cited, remark } = newReview(decisions);
  notebook.cited(step.cycle, cited);
  if (remark) notebook.remark(`The ${passName(step)} ${remark}, which counts as \`${decision}\`.`);

  const isMisdated = evidence && !approvesWithEvidence(after.newestReview);
  if (isMisdated) {
    notebook.remark(
      `The approval of the ${passName(step)} is dated before an earlier entry. Correct its time, or \`epicycle done\` will refuse.`,
    );
  }
  return { decision, evidence };
}

export async function takePass(run: StoryRun, step: PassStep, before: StoryState): Promise<StepOutcome<StoryState>> {
  const { workspace } = run.parts;
  const who = passName(step);
  const isReview = step.pass === 'review';
  const startedAt = run.elapsedMs;

  const conversation = await converse(run, {
    ...step,
    agent: isReview ? 'reviewer' : 'implementer',
    prompt: promptFor(run, step, before),
    cwd: workspace.root,
    writableFolders: workspace.worktrees(before.facts),
  });

  const seen = await inspect(run, before, `the ${who}`);
  const state = afterChanges(before, seen, seen.changes.code);
  if (isReview) run.notebook.reviewChanged(seen.changes, state.verifyOutputs);
  const stop = firstStop(run, [seen.stop, await overstepOf(run, step.pass, who, seen), conversation.stop]);

  const completed = stop === undefined;
  const finished: FinishedPass = {
    ...step,
    ms: run.elapsedMs - startedAt,
    cost: conversation.cost,
    completed,
    progress: completed && !isReview ? progressOf(seen, state.verifyOutputs) : 'none',
    review: completed && isReview ? readReview(run, step, seen) : undefined,
    unresolved: conversation.responses.at(-1)?.operational.find(({ kind }) => kind === 'unresolved')?.fact,
    status: state.facts.status,
    codeVersion: state.codeVersion,
  };

  const leftVoidApproval = !completed && seen.decisions.added.some(({ verdict }) => verdict === 'approve');
  if (leftVoidApproval) {
    run.notebook.remark(
      `The ${who} left an approval in the Review Log. It does not count: remove it, so that no one accepts the story on it.`,
    );
  }

  await absorbEvents(run, who, conversation.responses, workspace.checkAnchor);
  if (state.overflow === 'trim') trimBoard(run);
  return { state: { ...state, history: [...state.history, finished] }, stop };
}
