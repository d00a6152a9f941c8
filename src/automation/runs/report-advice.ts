// What a report tells the reader of its thread to do next.
import { compareUrl } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import type { Pull } from '../../github/pulls.js';
import { runUrl, type WorkflowRun } from '../../github/workflow-runs.js';
import type { StoryId } from '../../plan/story-names.js';
import { problemForThread } from '../text/fix-wording.js';
import { pathList, prose, quotedProse } from '../text/markup.js';
import { commandFor, HOW_TO_ANSWER, savedConflictAdvice, wordForThread } from '../text/thread-surface.js';
import type { RunResult } from './run-result.js';

export interface ReportFacts extends RunResult {
  github: Pick<GitHub, 'url'>;
  run: WorkflowRun;
  story: StoryId;
  /** What the diff of the saved work starts from. */
  base: string;
  saved: string | undefined;
  /** Whether the thread has runs of other stories, so that a bare command could reach the wrong one. */
  shared: boolean;
  /** The thread's pull request, if it was merged or closed during the run. */
  closedPull: Pull | undefined;
  /** For a report that is posted after that of a later run. */
  laterReportUrl: string | undefined;
}

export function applyCommand({ shared, story }: ReportFacts): string {
  return shared ? commandFor('/epic apply', story) : '`/epic apply`';
}

export function mayApply({ closedPull, manifest }: ReportFacts): boolean {
  return !closedPull && !manifest?.findings?.unresolved;
}

export function diffUrl({ github, base, saved }: ReportFacts): string {
  return compareUrl(github, base, saved ?? base);
}

function closedAdvice({ story, saved, report }: ReportFacts, { merged }: Pull): string {
  const state = `This pull request is ${merged ? 'merged' : 'closed'}, so it takes no more work.`;
  if (!saved) return `None. ${state}`;

  const note = report?.question ? ', with your answer on the lines below' : '';
  return `${state} To go on from the saved work, comment ${commandFor('/converge', story)} on an issue${note}.`;
}

function advice(facts: ReportFacts): string {
  const { github, run, story, saved, manifest, report, closedPull, laterReportUrl } = facts;
  const again = commandFor('/converge', story);

  if (laterReportUrl) return `None. This report is late: follow [that of a later run](${laterReportUrl}).`;
  if (manifest?.olderRun) {
    return `Follow [the older run](${runUrl(github, manifest.olderRun)}), to which this one gave way.`;
  }
  if (manifest?.problem) return problemForThread(manifest.problem);
  if (closedPull) return closedAdvice(facts, closedPull);
  if (manifest?.conflicts.length) {
    return `The saved work conflicts with the branch's newer commits in ${pathList(manifest.conflicts)}. ${savedConflictAdvice(story, manifest.dropped)}`;
  }

  if (!report) return `Read [the run's log](${run.url}), then continue with ${again}.`;
  if (report.question) return HOW_TO_ANSWER;

  const isFinished = report.result === 'APPROVED' || report.result === 'DONE';
  if (isFinished && !mayApply(facts)) return `Conflict markers are left. Continue with ${again}, which resolves them.`;
  if (isFinished && saved) return `Read [the diff](${diffUrl(facts)}), then comment ${applyCommand(facts)}.`;
  return prose(wordForThread(report.next, story));
}

export function nextAction(facts: ReportFacts): string {
  const question = facts.laterReportUrl ? undefined : facts.report?.question;
  const action = `## Next Action\n${advice(facts)}`;
  return question ? `${quotedProse(question)}\n\n${action}` : action;
}
