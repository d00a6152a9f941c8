import { oneLine } from '../../../base/one-line.js';
import { costOf, passesOf, type StepRecord } from '../steps/state.js';
import type { CycleTrace } from './report.js';

/** How one step ended, in a few words. */
export function outcomeOf(record: StepRecord): string {
  if (record.type === 'verify')
    return `${record.passed ? 'passed' : 'failed'}${record.changed.length > 0 ? ' and changed files' : ''}`;
  if (!record.completed) return 'stopped';
  if (record.review) {
    const { decision, evidence } = record.review;
    return decision === 'approve' && !evidence ? 'approve without evidence' : decision;
  }
  return record.progress === 'none' ? 'no change' : oneLine(record.status, 80).replace(/^[^\p{L}]+/u, '');
}

export function traceOf(history: readonly StepRecord[]): CycleTrace[] {
  return Array.from({ length: history.at(-1)?.cycle ?? 0 }, (_, index) => {
    const records = history.filter(({ cycle }) => cycle === index + 1);
    return {
      cycle: index + 1,
      passes: passesOf(records).map(({ pass }) => pass),
      outcome: records.map((record) => (record.type === 'verify' ? 'verify ' : '') + outcomeOf(record)).join(', '),
      durationMs: Math.round(records.reduce((sum, { ms }) => sum + ms, 0)),
      costUsd: costOf(records) ?? null,
    };
  });
}
