// A run's report as a comment. The result and the next action come first, so that both fit a phone's screen.
import { formatDuration } from '../../base/duration.js';
import { oneLine } from '../../base/one-line.js';
import { count, dollars, firstFew } from '../../base/text.js';
import type { LoopReport } from '../../engine/report/report.js';
import type { LoopResult } from '../../engine/stops.js';
import { disarm, fitText, inlineCode } from '../../github/safe-text.js';
import { type ConvergeReport, renderReport } from '../../loops/story/report/report.js';
import { inlineText } from '../../plan/status-board/markdown.js';
import { commitLink, folded, pathList, prose, storyLabel } from '../text/markup.js';
import { SAVE_POSTPONED, WIPED_ENTRIES, wipBranch, workArtifact } from './protocol.js';
import { applyCommand, diffUrl, mayApply, nextAction, type ReportFacts } from './report-advice.js';

/** A run of any loop. */
type EndedRun = Pick<ReportFacts, 'run' | 'fault'> & { report?: LoopReport | undefined };

const ENDINGS = new Map([
  ['cancelled', 'was cancelled'],
  ['timed_out', 'timed out'],
  ['failure', 'failed'],
  ['startup_failure', 'could not start'],
  ['action_required', 'was not approved to start'],
  ['skipped', 'was skipped'],
]);

const SIGNS: Partial<Record<LoopResult, string>> = { APPROVED: '✅', DONE: '✅' };

const MAX_REASON_LENGTH = 200;
const MAX_ITEM_LENGTH = 500;
const MAX_SUMMARY_LENGTH = 1000;
const MAX_ITEMS = 10;

/** A notification shows only this line. */
function headline({ story, report, manifest }: ReportFacts): string {
  const line = (sign: string, result: string): string =>
    `${sign} **Convergence Result**: ${result} (${storyLabel(story)})`;

  if (manifest?.problem?.code === SAVE_POSTPONED) return line('⏳', `${report?.result ?? 'UNKNOWN'} and not saved yet`);
  if (!report) return line('❌', 'STOPPED');
  if (report.question) return line('❓', `${report.result} with a question for you`);

  const hasTrouble = Boolean(manifest?.problem || manifest?.findings?.unresolved);
  return line((!hasTrouble && SIGNS[report.result]) || '⚠️', report.result);
}

/** Why the work is not finished. The loop puts that first among its notes. */
export function reasonOf({ run, report, fault }: EndedRun): string | undefined {
  const ending = ENDINGS.get(run.conclusion ?? '');
  const detail = fault ? ` (${prose(fault)})` : '';
  if (!report) return `[The run](${run.url}) ${ending ?? 'ended'} without a report${detail}.`;

  // A loop that stops short fails its job, and its report says that better.
  const wasEnded = ending !== undefined && run.conclusion !== 'failure';
  if (wasEnded || fault) return `[The run](${run.url}) ${wasEnded ? ending : 'has ended'}${detail}.`;

  const [note] = report.notes;
  const needsReason = !SIGNS[report.result] && !report.question;
  return needsReason && note ? agentsLine(note.split('\n', 1)[0] ?? '', MAX_REASON_LENGTH) : undefined;
}

function agentsLine(text: string, limit = MAX_ITEM_LENGTH): string {
  return disarm(inlineText(oneLine(text, limit)));
}

export function section(title: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`## ${title}\n${items.map((item) => `- ${item}`).join('\n')}`] : [];
}

function builtLines({ summary, files }: ConvergeReport['work']): string[] {
  const total = (key: 'added' | 'removed'): number => files.reduce((sum, file) => sum + (file[key] ?? 0), 0);
  const names = firstFew(files, MAX_ITEMS, ({ path }) => inlineCode(path)).join(', ');
  const size = `${count(files.length, 'file')}, +${total('added')} −${total('removed')}: ${names}`;

  return [...(summary ? [agentsLine(summary, MAX_SUMMARY_LENGTH)] : []), ...(files.length > 0 ? [size] : [])];
}

export function workSections(work: ConvergeReport['work']): string[] {
  const quotedItems = (texts: readonly string[]): string[] => firstFew(texts, MAX_ITEMS, (text) => agentsLine(text));

  return [
    ...section('What Was Built', builtLines(work)),
    ...section('Open Findings', quotedItems(work.findings)),
    ...section("The Reviewer's Suggestions", quotedItems(work.suggestions)),
  ];
}

function findingLines({ github, manifest }: ReportFacts): string[] {
  if (!manifest?.findings) return [];

  const { oversteps, checks, differsFromReviewed, wiped, unresolved } = manifest.findings;
  const listed = (title: string, items: readonly string[]): string =>
    [title, prose(items.map((item) => `  - ${oneLine(item, MAX_ITEM_LENGTH)}`).join('\n'))].join('\n');
  const lines: string[] = [];

  if (differsFromReviewed) {
    lines.push("The saved work is therefore not what was reviewed, and the story's standing is `changed-since`.");
  }
  for (const commit of wiped.slice(0, WIPED_ENTRIES.length)) {
    const command = `git restore --source=${commit.slice(0, 12)} -- <file>`;
    lines.push(
      `A pass wiped earlier work, which ${commitLink(github, commit)} still has. In a clone, \`${command}\` brings a file back.`,
    );
  }
  if (unresolved) lines.push(`It cannot be applied while it has conflict markers in ${pathList(unresolved)}.`);
  if (oversteps.length > 0) lines.push(listed('It is not approved, because of these oversteps:', oversteps));
  if (checks.length > 0) lines.push(listed('It changes these checks:', checks));

  return lines;
}

function savedWork(facts: ReportFacts): string[] {
  const { github, run, story, saved, manifest } = facts;
  const lines: string[] = [];

  if (saved) {
    const offer = mayApply(facts) ? ` ${applyCommand(facts)} puts it on the branch.` : '';
    lines.push(
      `${commitLink(github, saved)} on ${inlineCode(wipBranch(story))}: [see the diff](${diffUrl(facts)}).${offer}`,
    );
  } else {
    lines.push('None.');
  }

  if (!manifest) {
    lines.push(
      `This run's own changes may not have been saved. If [its page](${run.url}) has the artifact \`${workArtifact(run.attempt)}\`, they are in its patch.`,
    );
  }
  if (manifest?.withheld.length) lines.push(`Withheld, for holding a credential: ${pathList(manifest.withheld)}.`);
  if (manifest?.leftOut.length) {
    lines.push(`Left out, as is everything under \`.github/\`: ${pathList(manifest.leftOut)}.`);
  }
  return [...lines, ...findingLines(facts)];
}

export function runLine({ run, report }: EndedRun): string {
  const link = `[Run ${run.id}](${run.url})${run.attempt > 1 ? ` (attempt ${run.attempt})` : ''}`;
  if (!report) return link;

  const cost = report.costUsd === null ? [] : [dollars(report.costUsd)];
  return [link, count(report.cyclesUsed, 'cycle'), formatDuration(report.durationMs), ...cost].join(' · ');
}

/** The loop recommends a git command and a terminal's, for a runner that is gone by now. */
export function withoutTerminalAdvice<Report extends LoopReport>(
  report: Report,
  render: (report: Report) => string,
): string {
  const commit = { kind: 'none' as const, summary: 'None to make by hand: the work is saved.', commands: [] };
  const notes = report.notes.map((note) => note.replaceAll('`epicycle plan ', '`/epic plan '));
  const text = render({ ...report, commit, notes, nextAction: '' });
  return text.slice(0, text.lastIndexOf('\n\n## Next Action'));
}

/** A cut takes from the end, so the result and the next action always stay. */
export function reportText(facts: ReportFacts, maxBytes: number): string {
  const { run, report, laterReportUrl } = facts;
  const lead = [headline(facts), reasonOf(facts), nextAction(facts)];

  const rest = [
    ...(report ? workSections(report.work) : []),
    ...(laterReportUrl ? [] : section('Saved Work', savedWork(facts))),
    runLine(facts),
    ...(report ? [folded('Full report', disarm(withoutTerminalAdvice(report, renderReport)))] : []),
  ];
  return fitText(rest.join('\n\n'), { head: lead.filter(Boolean).join('\n\n'), moreUrl: run.url, maxBytes });
}
