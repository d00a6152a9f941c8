// A report as markdown.
import { formatDuration } from '../../base/duration.js';
import { redactSecrets } from '../../base/secrets.js';
import { dollars, firstFew } from '../../base/text.js';
import { bullet, code, someOf } from '../../markdown/writing.js';
import type { BoardSnapshot } from '../research-board/research-board.js';
import type { CommitRecommendation, CycleTrace, LoopReport } from './report.js';

const MAX_SUGGESTIONS = 20;

export function section(title: string, items: readonly string[]): string {
  const shown = items.length > 0 ? items : ['None.'];
  return [`## ${title}`, ...shown.map(bullet)].join('\n');
}

/** What a reviewer remarked on without blocking. Nobody acts on it unless the operator does. */
export function suggestionNotes(suggestions: readonly string[]): string[] {
  return firstFew(suggestions, MAX_SUGGESTIONS, (text) => `A suggestion, in the reviewer's words: “${text}”`);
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

/** `opening` is the loop's own blocks. The six sections that every report has follow them. */
export function reportText(opening: readonly string[], report: Omit<LoopReport, 'runId' | 'work'>): string {
  const blocks = [
    ...opening,
    section('Trace', report.trace.map(traceLine)),
    section('Research Board Snapshot', boardLines(report.board)),
    section('Commit Recommendation', commitLines(report.commit)),
    section('Operational Notes', report.notes),
    section('Optional Operator Follow-Ups', report.followUps),
    section('Next Action', [report.nextAction]),
  ];
  return `${redactSecrets(blocks.join('\n\n'))}\n`;
}
