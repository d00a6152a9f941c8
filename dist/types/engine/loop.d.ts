import type { Run } from './run.js';
import { type Stop, type StopReason } from './stops.js';
export interface StopStep {
    type: 'stop';
    stop: Stop;
}
export declare function stopStep(reason: StopReason, detail: string, fix?: string): StopStep;
/** What a step leaves. With a `stop`, no other step may follow it. */
export interface StepOutcome<State> {
    state: State;
    stop?: Stop | undefined;
}
/** The rules of one kind of loop. */
export interface Policy<State, Step extends {
    type: string;
}> {
    /** Chooses from the state alone, and changes nothing. */
    nextStep(state: State): Step | StopStep;
    takeStep(step: Step, state: State): Promise<StepOutcome<State>>;
    /** Tells listeners of a step. The step's outcome stands even if this throws. */
    afterStep(step: Step, state: State): Promise<void>;
}
/** Takes steps until there is a stop. It never throws, so the caller can always report on the last state. */
export declare function runToStop<State, Step extends {
    type: string;
}>(run: Run, policy: Policy<State, Step>, start: StepOutcome<State>): Promise<{
    state: State;
    stop: Stop;
}>;
/**
 * One step can give several reasons to stop. The first of `stops` ends the run, and the others become notes. Callers
 * put damage to the files first, because that must be undone before anything else.
 */
export declare function firstStop(run: Run, stops: readonly (Stop | undefined)[]): Stop | undefined;
