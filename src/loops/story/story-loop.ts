// The story loop, as a policy on the engine: its rules are in steps/next-step.ts, and its steps are beside them.

import { type Policy, runToStop, type StepOutcome } from '../../engine/loop.js';
import type { Recorder } from '../../engine/records/recorder.js';
import { isBoardFull, settleBoard } from '../../engine/research-board/upkeep.js';
import { describeError, type Stop, UNFINISHED } from '../../engine/stops.js';
import type { StoryFacts } from './judging/story-facts.js';
import { recordedStory } from './judging/story-facts.js';
import { conclude } from './report/conclude.js';
import type { ConvergeReport } from './report/report.js';
import { outcomeOf } from './report/trace.js';
import { begin } from './steps/begin.js';
import { withStatusCopied } from './steps/copy-status.js';
import { lookAgain } from './steps/inspect.js';
import { nextStep, type Situation } from './steps/next-step.js';
import { takePass } from './steps/pass.js';
import { initialState, type LoopStep, passesOf, type StoryState } from './steps/state.js';
import { takeVerify } from './steps/verify.js';
import type { StoryRun } from './story-run.js';

export function situationOf(run: StoryRun, state: StoryState): Situation {
  const boardIsFull = state.overflow === undefined && isBoardFull(run);
  const { settings } = run.parts;

  // A journal's DONE is copied into the team's own tool, where it overrules everything. So it needs a review.
  const mayBeAgentsDone = state.doubtsDone || passesOf(state.history).length > 0;
  const requireReview = settings.requireReview || (state.facts.story.journal !== undefined && mayBeAgentsDone);

  return { ...state, rules: { ...settings, requireReview }, usage: run.usage, boardIsFull };
}

function storyPolicy(run: StoryRun): Policy<StoryState, LoopStep> {
  return {
    nextStep: (state) => nextStep(situationOf(run, state)),

    takeStep(step, state): Promise<StepOutcome<StoryState>> {
      switch (step.type) {
        case 'begin':
          return begin(run, state);
        case 'pass':
          return takePass(run, step, state);
        case 'verify':
          return takeVerify(run, step, state);
        case 'ask-about-board':
          return settleBoard(run, state, (pause) => lookAgain(run, state, pause));
      }
    },

    async afterStep(step, state): Promise<void> {
      const record = state.history.at(-1);
      if (record?.type !== step.type) return;

      const name = record.type === 'pass' ? record.pass : 'verify';
      run.progress({ type: 'finished', cycle: record.cycle, step: name, text: outcomeOf(record) });

      const { onReport } = run.parts;
      if (record.type === 'pass' && onReport) await onReport((await conclude(run, state, UNFINISHED)).report);
    },
  };
}

/** Whether a run of this story could do anything, or has something from an earlier run to settle. */
export function hasBusiness(recorder: Recorder, { gate }: StoryFacts): boolean {
  const hasOversteps = recorder.unsettled().length + recorder.givenOversteps.length > 0;
  return gate.decision === 'eligible' || hasOversteps || recorder.earlier()?.doubtsDone === true;
}

/** Runs the story from `facts` to a report. With `refusal`, no step is taken and the report gives that stop. */
export async function runStoryLoop(run: StoryRun, facts: StoryFacts, refusal?: Stop): Promise<ConvergeReport> {
  const { recorder } = run.parts;
  const isOnlyRejected = facts.gate.decision === 'rejected' && !hasBusiness(recorder, facts);
  const start = { state: { ...initialState(facts), hasBegun: isOnlyRejected }, stop: refusal };

  const { state: last, stop } = await runToStop(run, storyPolicy(run), start);
  const state = stop.reason === 'DONE' && hasBusiness(recorder, facts) ? await withStatusCopied(run, last) : last;
  const { report, account } = await conclude(run, state, stop);

  try {
    recorder.save({ ...account, report });
    // A DONE that has now been judged and found sound is not doubted again.
    if (state.doubtsDone && stop.reason === 'DONE') recorder.ledger.accept(recordedStory(facts), account);
    return report;
  } catch (error) {
    return { ...report, notes: [...report.notes, describeError("The run's record could not be written", error)] };
  }
}
