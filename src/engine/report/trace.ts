import { totalCost } from '../budgets.js';
import type { LoopPass } from '../ports.js';
import type { CycleTrace } from './report.js';

/** A finished loop step, as the trace shows it. One that no agent took has no `pass`. */
export interface TracedStep<Pass extends LoopPass> {
  cycle: number;
  pass?: Pass;
  outcome: string;
  ms: number;
  cost?: number | undefined;
}

/** Steps of cycle 0 came before any pass, and are left out. */
export function cycleTraces<Pass extends LoopPass>(history: readonly TracedStep<Pass>[]): CycleTrace<Pass>[] {
  const cycles = history.at(-1)?.cycle ?? 0;

  return Array.from({ length: cycles }, (_, index) => {
    const steps = history.filter(({ cycle }) => cycle === index + 1);
    return {
      cycle: index + 1,
      passes: steps.flatMap(({ pass }): Pass[] => (pass ? [pass] : [])),
      outcome: steps.map(({ outcome }) => outcome).join(', '),
      durationMs: Math.round(steps.reduce((sum, { ms }) => sum + ms, 0)),
      costUsd: totalCost(steps.map(({ cost }) => cost)) ?? null,
    };
  });
}
