// The report as data, and as markdown. `schemas/converge-report.json` describes the data.

import { formatDuration } from '../../../base/duration.js';
import { mapStrings } from '../../../base/map-strings.js';
import { remembered } from '../../../base/remembered.js';
import { redactSecrets } from '../../../base/secrets.js';
import { dollars } from '../../../base/text.js';
import type { BoardSnapshot } from '../../../engine/research-board/research-board.js';
import type { LoopResult, StopReason } from '../../../engine/stops.js';
import { bullet, code, someOf } from '../../../markdown/writing.js';
import type { Pass } from '../../../plan/gate/decide.js';
import type { NextAction } from './next-action.js';
import type { Work } from './work.js';

export interface CycleTrace {
  cycle: number;
  passes: Pass[];
  outcome: string;
  durationMs: number;
  costUsd: number | null;
}

export interface CommitCommand {
  /** The absolute path of the repository to commit in. */
  path: string;
  command: string;
  warnings: string[];
}

export interface CommitRecommendation {
  kind: 'final' | 'wip' | 'none';
  summary: string;
  commands: CommitCommand[];
}

export interface ConvergeReport {
  version: 1;
  result: LoopResult;
  reason: StopReason;
  epic: string;
  step: string;
  spec: string;
  /** `<epic>/<story-slug>`. */
  branch: string;
  cyclesUsed: number;
  maxCycles: number;
  /** Null when the tracker could no longer be read. */
  finalStatus: string | null;
  durationMs: number;
  /** Null when no agent reported a cost. */
  costUsd: number | null;
  trace: CycleTrace[];
  board: BoardSnapshot;
  commit: CommitRecommendation;
  notes: string[];
  followUps: string[];
  /** The agent's question that no one answered. */
  question: string | null;
  /** `next`, worded for a terminal. */
  nextAction: string;
  next: NextAction;
  /** Names the run's record, for `epicycle runs show` and `epicycle restore`. */
  runId: string;
  work: Work;
}

/** The fields that the first release had. They are all that the printed report needs. */
export type BasicReport = Omit<ConvergeReport, 'next' | 'runId' | 'work'>;

export function exitCodeOf({ result }: Pick<ConvergeReport, 'result'>): 0 | 1 {
  return result === 'APPROVED' || result === 'DONE' ? 0 : 1;
}

/** A report is stored before every step, and most of its sentences are those of the one before. */
const redactSentence: (text: string) => string = remembered(redactSecrets, 500);

/** The report with every credential in any of its texts redacted. */
export function redactReport(report: ConvergeReport): ConvergeReport {
  return mapStrings(report, redactSentence);
}

function section(title: string, items: readonly string[]): string {
  const shown = items.length > 0 ? items : ['None.'];
  return [`## ${title}`, ...shown.map(bullet)].join('\n');
}

function traceLine({ cycle, passes, outcome, durationMs, costUsd }: CycleTrace): string {
  const cost = costUsd === null ? 'cost unavailable' : dollars(costUsd);
  return `Cycle ${cycle}: ${passes.join('/') || 'no pass'} -> ${outcome} (${formatDuration(durationMs)}, ${cost})`;
}

function boardLines({ entries, hotspots, added, reused, refreshed }: BoardSnapshot): string[] {
  return [
    `Entries: ${entries}`,
    `Hotspots: ${someOf(hotspots) || 'none'}`,
    `New this run: ${added}`,
    `Reused and directly verified: ${reused.join(', ') || 'none'}`,
    `Board-refresh signals: ${refreshed.join('; ') || 'none'}`,
    'Persistence: session memory only; no physical cache files written',
  ];
}

function commitLines({ summary, commands }: CommitRecommendation): string[] {
  if (commands.length === 0) return [summary, 'Suggested command: None.'];

  const suggested = commands.map(({ command, warnings }) =>
    [`Suggested command: ${code(command)}`, ...warnings.map((warning) => `- Warning: ${warning}`)].join('\n'),
  );
  return [summary, ...suggested];
}

/** The report as markdown. To word the Next Action for another surface, pass `{ ...report, nextAction }`. */
export function renderReport(report: BasicReport): string {
  const header = [
    `**Convergence Result**: ${report.result}`,
    `**Story**: Step ${report.step} / ${report.spec}`,
    `**Cycles Used**: ${report.cyclesUsed}/${report.maxCycles}`,
    `**Final Status**: ${report.finalStatus ?? 'unavailable'}`,
  ];

  const blocks = [
    header.join('\n'),
    section('Trace', report.trace.map(traceLine)),
    section('Research Board Snapshot', boardLines(report.board)),
    section('Commit Recommendation', commitLines(report.commit)),
    section('Operational Notes', report.notes),
    section('Optional Operator Follow-Ups', report.followUps),
    section('Next Action', [report.nextAction]),
  ];
  return `${redactSecrets(blocks.join('\n\n'))}\n`;
}
