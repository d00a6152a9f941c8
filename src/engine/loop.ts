// The loop that every policy runs on: choose a step, take it, and go on from the state that it returns.
import { interruption } from './budgets.js';
import type { Run } from './run.js';
import { coordinatorFailed, type Stop, type StopReason } from './stops.js';

export interface StopStep {
  type: 'stop';
  stop: Stop;
}

export function stopStep(reason: StopReason, detail: string, fix?: string): StopStep {
  return { type: 'stop', stop: { reason, detail, fix } };
}

/** What a step leaves. With a `stop`, no other step may follow it. */
export interface StepOutcome<State> {
  state: State;
  stop?: Stop | undefined;
}

/** The rules of one kind of loop. */
export interface Policy<State, Step extends { type: string }> {
  /** Chooses from the state alone, and changes nothing. */
  nextStep(state: State): Step | StopStep;
  takeStep(step: Step, state: State): Promise<StepOutcome<State>>;
  /** Tells listeners of a step. The step's outcome stands even if this throws. */
  afterStep(step: Step, state: State): Promise<void>;
}

function isStop(step: { type: string }): step is StopStep {
  return step.type === 'stop';
}

/** Takes steps until there is a stop. It never throws, so the caller can always report on the last state. */
export async function runToStop<State, Step extends { type: string }>(
  run: Run,
  policy: Policy<State, Step>,
  start: StepOutcome<State>,
): Promise<{ state: State; stop: Stop }> {
  let { state, stop } = start;

  while (!stop) {
    try {
      const step = policy.nextStep(state);
      if (isStop(step)) return { state, stop: step.stop };

      ({ state, stop } = await policy.takeStep(step, state));
      await policy.afterStep(step, state);
    } catch (error) {
      stop ??= coordinatorFailed(error);
    }
  }

  // A terminal also sends Ctrl-C to a running git. Git's failure is then only a symptom of the interrupt.
  const { interruptedBy } = run.usage;
  const isSymptom = interruptedBy && stop.reason === 'COORDINATOR_FAILED';
  return { state, stop: isSymptom ? interruption(interruptedBy) : stop };
}

/**
 * One step can give several reasons to stop. The first of `stops` ends the run, and the others become notes. Callers
 * put damage to the files first, because that must be undone before anything else.
 */
export function firstStop(run: Run, stops: readonly (Stop | undefined)[]): Stop | undefined {
  const [first, ...others] = stops.filter((stop) => stop !== undefined);
  for (const { detail } of others) run.notebook.remark(detail);

  return first && { ...first, question: stops.find((stop) => stop?.question)?.question };
}
