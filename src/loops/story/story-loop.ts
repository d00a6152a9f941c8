// The story loop, as a policy on the engine: its rules are in steps/next-step.ts, and its steps are beside them.
import { type Policy, runToStop, type StepOutcome } from '../../engine/loop.js';
import { askAboutBoard, isBoardFull } from '../../engine/research-board/upkeep.js';
import type { Stop } from '../../engine/stops.js';
import type { StoryFacts } from './judging/story-facts.js';
import { buildReport } from './report/build-report.js';
import type { ConvergeReport } from './report/report.js';
import { outcomeOf } from './report/trace.js';
import { afterChanges, inspect } from './steps/inspect.js';
import { nextStep, type Situation } from './steps/next-step.js';
import { takePass } from './steps/pass.js';
import { initialState, type LoopStep, type StoryState } from './steps/state.js';
import { takeVerify } from './steps/verify.js';
import type { StoryRun } from './story-run.js';

const UNFINISHED: Stop = { reason: 'UNFINISHED', detail: 'The run had not ended when this report was written.' };

export function situationOf(run: StoryRun, state: StoryState): Situation {
  const boardIsFull = state.overflow === undefined && isBoardFull(run);
  return { ...state, rules: run.parts.settings, usage: run.usage, boardIsFull };
}

/** Takes the first look at the files, with which every later one is compared. */
async function begin(run: StoryRun, state: StoryState): Promise<StepOutcome<StoryState>> {
  await run.parts.workspace.changes(state.facts);
  return { state: { ...state, hasBegun: true } };
}

async function settleBoard(run: StoryRun, state: StoryState): Promise<StepOutcome<StoryState>> {
  const overflow = await askAboutBoard(run);
  if (typeof overflow !== 'string') return { state, stop: overflow };

  // The operator may have edited files while the run waited. The next pass must not be blamed for that.
  const seen = await inspect(run, state, 'the question about the board');
  return { state: { ...afterChanges(state, seen, seen.changes.code), overflow }, stop: seen.stop };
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
          return settleBoard(run, state);
      }
    },

    async afterStep(step, state): Promise<void> {
      const record = state.history.at(-1);
      if (record?.type !== step.type) return;

      const name = record.type === 'pass' ? record.pass : 'verify';
      run.progress({ type: 'finished', cycle: record.cycle, step: name, text: outcomeOf(record) });

      const { onReport } = run.parts;
      if (record.type === 'pass' && onReport) await onReport(await buildReport(run, state, UNFINISHED));
    },
  };
}

/** Runs the story from `facts` to a report. With `refusal`, no step is taken and the report gives that stop. */
export async function runStoryLoop(run: StoryRun, facts: StoryFacts, refusal?: Stop): Promise<ConvergeReport> {
  const { state, stop } = await runToStop(run, storyPolicy(run), { state: initialState(facts), stop: refusal });
  return buildReport(run, state, stop);
}
