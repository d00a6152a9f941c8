// A planning run's report as a comment. Its pull request is brought up to date first, so that the report can name it.

import type { LoopReport } from '../../engine/report/report.js';
import { compareUrl } from '../../github/branches.js';
import { formatMarker } from '../../github/markers.js';
import { disarm, fitText, inlineCode, MAX_BODY_BYTES } from '../../github/safe-text.js';
import { runUrl } from '../../github/workflow-runs.js';
import { isPlanReport, type PlanReport, renderPlanReport } from '../../loops/planning/report/report.js';
import { epicBranch } from '../../plan/story-names.js';
import type { RemoteProject } from '../events/remote-project.js';
import { SAVE_POSTPONED } from '../runs/protocol.js';
import { reasonOf, runLine, section, withoutTerminalAdvice, workSections } from '../runs/report-text.js';
import type { EndedInThread, RunResult } from '../runs/run-result.js';
import { PLAN_SLUG } from '../runs/tasks.js';
import {
  laterReport,
  type MarkerData,
  markerOf,
  markerText,
  type Posted,
  planningMarkers,
} from '../runs/thread-markers.js';
import { problemForThread } from '../text/fix-wording.js';
import { commitLink, folded, pathList, prose, quotedProse } from '../text/markup.js';
import { epicCommandFor, HOW_TO_ANSWER, planCommandFor } from '../text/thread-surface.js';
import { wordPlanForThread } from './plan-advice.js';
import { type KeptPull, keepPlanPull } from './plan-pull.js';
import { canBeBuilt, failedChecks, storyTable, tally } from './plan-state.js';

interface Facts extends Omit<RunResult, 'report'>, KeptPull, Pick<EndedInThread, 'run' | 'epic' | 'thread'> {
  github: RemoteProject['github'];
  report: PlanReport | undefined;
  asked: Posted<'plan'> | undefined;
  base: string;
  laterReportUrl: string | undefined;
}

/** The one story that was named may be approved while others are not. */
function isApproved({ report, manifest, tip, state, asked, laterReportUrl }: Facts): boolean {
  const isSaved = !manifest?.problem && (tip !== undefined || laterReportUrl !== undefined);
  const stories = state?.stories.filter(({ story }) => !asked?.step || story.step === asked.step) ?? [];
  return report?.result === 'APPROVED' && isSaved && stories.every(({ stage }) => stage !== 'unapproved');
}

/** A notification shows only this line. */
function headline(facts: Facts): string {
  const { epic, report, manifest } = facts;
  const line = (sign: string, result: string): string => `${sign} **Planning Result**: ${result} (${inlineCode(epic)})`;

  if (manifest?.problem?.code === SAVE_POSTPONED) return line('⏳', `${report?.result ?? 'UNKNOWN'} and not saved yet`);
  if (!report) return line('❌', 'STOPPED');
  if (report.question) return line('❓', `${report.result} with a question for you`);
  if (isApproved(facts) || report.result === 'DONE') return line('✅', report.result);

  return line('⚠️', report.result === 'APPROVED' ? 'STOPPED' : report.result);
}

function buildAdvice({ epic, state, pull, thread }: Facts): string {
  if (state && !canBeBuilt(state)) return `Other stories are not approved yet. Continue with ${planCommandFor(epic)}.`;
  if (pull?.state !== 'open') return `Build it with ${epicCommandFor('/epic run', epic)}.`;

  const [place, there] = pull.number === thread ? ['', 'here'] : [` in #${pull.number}`, 'there'];
  return `Read the plan${place}, then comment \`/epic run\` ${there} to build it. For changes, comment \`/epic plan\` ${there}, with a note on the lines below.`;
}

function advice(facts: Facts): string {
  const { github, run, epic, asked, manifest, report, trouble, laterReportUrl } = facts;
  const step = asked?.step ?? undefined;

  if (laterReportUrl) return `None. This report is late: follow [that of a later run](${laterReportUrl}).`;
  if (manifest?.olderRun) {
    return `Follow [the older run](${runUrl(github, manifest.olderRun)}), to which this one gave way.`;
  }
  if (manifest?.problem) return problemForThread(manifest.problem);

  if (!report) return `Read [the run's log](${run.url}), then continue with ${planCommandFor(epic, step)}.`;
  if (report.question) return HOW_TO_ANSWER;
  if (isApproved(facts)) return trouble ?? buildAdvice(facts);
  if (report.result === 'APPROVED') return `No approved plan was saved. Continue with ${planCommandFor(epic, step)}.`;

  return prose(wordPlanForThread(report.next, epic, step));
}

function savedLines(facts: Facts): string[] {
  const { github, epic, base, tip, pull, thread, trouble, manifest } = facts;
  const branch = epicBranch(epic, 'plan');
  const place = pull && pull.number !== thread ? `, in #${pull.number}` : '';

  const lines = [
    tip
      ? `${commitLink(github, tip)} on ${inlineCode(branch)}${place}: [see the diff](${compareUrl(github, base, tip)}).`
      : 'None.',
    !isApproved(facts) && trouble?.replaceAll('\n\n', ' '),
    manifest?.withheld.length && `Withheld, for holding a credential: ${pathList(manifest.withheld)}.`,
    manifest?.leftOut.length && `Left out, for being no document of this plan: ${pathList(manifest.leftOut)}.`,
  ];
  return lines.flatMap((line) => line || []);
}

/** A cut takes from the end, so the result and the next action always stay. */
function reportText(facts: Facts, maxBytes: number): string {
  const { run, report, state, laterReportUrl } = facts;
  const question = laterReportUrl ? undefined : report?.question;
  const lead = [
    headline(facts),
    reasonOf(facts),
    question && quotedProse(question),
    `## Next Action\n${advice(facts)}`,
  ];

  const rest = [
    ...(state ? [`## The Plan\nIt has ${tally(state)}.`, storyTable(state)] : []),
    ...section('Failed Checks', state ? failedChecks(state) : []),
    ...(report ? workSections(report.work) : []),
    ...(laterReportUrl ? [] : section('Saved Work', savedLines(facts))),
    runLine(facts),
    ...(report ? [folded('Full report', disarm(withoutTerminalAdvice(report, renderPlanReport)))] : []),
  ];
  return fitText(rest.join('\n\n'), { head: lead.filter(Boolean).join('\n\n'), moreUrl: run.url, maxBytes });
}

/** Keeps the plan's pull request, and gives the comment that reports the run. */
export async function planReport(
  project: RemoteProject,
  { run, epic, request, thread, markers, result }: EndedInThread,
): Promise<{ data: MarkerData['plan-report']; text: string }> {
  const given: LoopReport | undefined = result.report;
  const report = given && isPlanReport(given) ? given : undefined;
  const asked = markers.plan.find((claim) => claim.request === request);
  const id = { epic, slug: PLAN_SLUG };
  const later = run.attempt === 1 ? laterReport(planningMarkers(markers), id, request) : undefined;

  // The workflow is always dispatched on the default branch.
  const defaultBranch = run.branch ?? 'HEAD';
  const base = asked?.branch ?? defaultBranch;
  const kept = later ? {} : await keepPlanPull(project, { epic, base, defaultBranch, thread, markers });

  const passes = report?.trace.reduce((sum, cycle) => sum + cycle.passes.length, 0) ?? 0;
  const data = {
    ...id,
    request,
    run: run.id,
    attempt: run.attempt,
    saved: kept.tip ?? null,
    passes,
    question: report?.question && !later ? markerText(report.question) : null,
    // The first pass acts on the idea or the note, and it has ended once a second begins.
    written: (passes > 1 || report?.result === 'APPROVED') && !result.manifest?.problem,
    pull: kept.pull?.number ?? null,
  };

  const { github } = project;
  const facts = {
    ...result,
    ...kept,
    github,
    run,
    epic,
    thread,
    report,
    asked,
    base,
    laterReportUrl: later?.comment.url,
  };
  const room = MAX_BODY_BYTES - Buffer.byteLength(formatMarker(markerOf('plan-report', data))) - 2;
  return { data, text: reportText(facts, room) };
}
