// The planning loop, as a policy on the engine: its rules are in steps/next-step.ts, and its steps are beside them.
import { type Policy, runToStop, type StepOutcome } from '../../engine/loop.js';
import { isBoardFull, settleBoard } from '../../engine/research-board/upkeep.js';
import { describeError, type Stop } from '../../engine/stops.js';
import type { PlanFacts } from './judging/plan-facts.js';
import type { PlanningRun } from './planning-run.js';
import { accountOf } from './report/account.js';
import { concludeReport, outcomeOf } from './report/build-report.js';
import type { PlanReport } from './report/report.js';
import { begin } from './steps/begin.js';
import { lookAgain } from './steps/inspect.js';
import { nextStep, type Situation } from './steps/next-step.js';
import { takePass } from './steps/pass.js';
import { initialState, type LoopStep, type PlanningState } from './steps/state.js';

export function situationOf(run: PlanningRun, state: PlanningState): Situation {
  const { settings, only } = run.parts;
  const boardIsFull = state.overflow === undefined && isBoardFull(run);
  return { ...state, rules: settings, only, usage: run.usage, boardIsFull };
}

/** `getReady` checks the agents. It is called before the first pass, so a run that needs none needs no agent. */
function planningPolicy(run: PlanningRun, getReady: () => Promise<Stop | undefined>): Policy<PlanningState, LoopStep> {
  return {
    nextStep: (state) => nextStep(situationOf(run, state)),

    async takeStep(step, state): Promise<StepOutcome<PlanningState>> {
      if (step.type === 'begin') return begin(run, state);
      if (step.type === 'ask-about-board') return settleBoard(run, state, (pause) => lookAgain(run, state, pause));

      const refusal = state.history.length === 0 ? await getReady() : undefined;
      return refusal ? { state, stop: refusal } : takePass(run, step, state);
    },

    async afterStep(step, { history }): Promise<void> {
      const last = history.at(-1);
      if (step.type === 'pass' && last)
        run.progress({ type: 'finished', cycle: last.cycle, step: last.pass, text: outcomeOf(last) });
    },
  };
}

/** Runs the planning of an epic from `facts` to a report. */
export async function runPlanningLoop(
  run: PlanningRun,
  facts: PlanFacts,
  getReady: () => Promise<Stop | undefined> = async () => undefined,
): Promise<PlanReport> {
  const { state, stop } = await runToStop(run, planningPolicy(run, getReady), {
    state: initialState(facts, run.parts),
  });
  const report = await concludeReport(run, state, stop);

  try {
    run.parts.recorder.save({ ...accountOf(state, stop), report });
    return report;
  } catch (error) {
    return { ...report, notes: [...report.notes, describeError("The run's record could not be written", error)] };
  }
}
