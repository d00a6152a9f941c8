import { oneLine } from '../../base/one-line.js';
import { compareUrl } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { disarm, fitText, inlineCode } from '../../github/safe-text.js';
import { runUrl, type WorkflowRun } from '../../github/workflow-runs.js';
import { wordNextAction } from '../../loops/story/report/next-action.js';
import { type ConvergeReport, renderReport } from '../../loops/story/report/report.js';
import type { StoryId } from '../../plan/story-names.js';
import { commitLink, pathList, prose, quotedProse, storyLabel } from '../text/markup.js';
import { commandFor, HOW_TO_ANSWER, threadSurface } from '../text/thread-surface.js';
import { WIPED_ENTRIES, wipBranch, workArtifact } from './protocol.js';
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
}

const ENDINGS = new Map([
  ['cancelled', 'was cancelled'],
  ['timed_out', 'timed out'],
  ['failure', 'failed'],
  ['startup_failure', 'could not start'],
  ['action_required', 'was not approved to start'],
  ['skipped', 'was skipped'],
]);

const applyCommand = ({ shared, story }: ReportFacts): string =>
  shared ? commandFor('/epic apply', story) : '`/epic apply`';

function opening({ run, story, report, fault }: ReportFacts): string {
  const attempt = run.attempt > 1 ? ` (attempt ${run.attempt})` : '';
  const ending = ENDINGS.get(run.conclusion ?? '');
  const subject = `[The run](${run.url})${attempt} for ${storyLabel(story)}`;
  const reason = fault ? ` (${prose(fault)})` : '';
  // A notification shows the first line only.
  if (report?.question) return `${subject} has stopped with a question for you, under Next Action${reason}.`;
  // A loop that stops short fails its job, and its report says that better.
  if (report) return `${subject} ${(run.conclusion !== 'failure' && ending) || 'has ended'}${reason}.`;
  return `**Convergence Result**: STOPPED\n\n${subject} ${ending ?? 'ended'} without a report${reason}.`;
}

function loopReport(report: ConvergeReport): string {
  // The loop recommends a git command, for a runner that is gone by now.
  const commit = { kind: 'none' as const, summary: 'None to make by hand: see Saved Work.', commands: [] };
  const text = renderReport({ ...report, commit, nextAction: '' });
  return disarm(text.slice(0, text.lastIndexOf('\n\n## Next Action')));
}

function findingLines({ github, manifest }: ReportFacts): string[] {
  if (!manifest?.findings) return [];

  const { oversteps, checks, differsFromReviewed, wiped } = manifest.findings;
  const listed = (title: string, items: readonly string[]): string =>
    [title, prose(items.map((item) => `  - ${oneLine(item, 500)}`).join('\n'))].join('\n');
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
  if (oversteps.length > 0) lines.push(listed('It is not approved, because of these oversteps:', oversteps));
  if (checks.length > 0) lines.push(listed('It changes these checks:', checks));

  return lines;
}

function savedWork(facts: ReportFacts): string[] {
  const { github, run, story, base, saved, manifest } = facts;
  const lines = saved
    ? [
        `${commitLink(github, saved)} on ${inlineCode(wipBranch(story))}: [see the diff](${compareUrl(github, base, saved)}). ${applyCommand(facts)} puts it on the branch.`,
      ]
    : ['None.'];
  if (!manifest) {
    lines.push(
      `This run's own changes may not have been saved. If [its page](${run.url}) has the artifact \`${workArtifact(run.attempt)}\`, they are in its patch.`,
    );
  }
  if (manifest?.withheld.length) lines.push(`Withheld, for holding a credential: ${pathList(manifest.withheld)}.`);
  if (manifest?.leftOut.length)
    lines.push(`Left out, as is everything under \`.github/\`: ${pathList(manifest.leftOut)}.`);
  return [...lines, ...findingLines(facts)];
}

function nextAction(facts: ReportFacts): string {
  const { github, run, story, saved, manifest, report } = facts;
  const again = commandFor('/converge', story);
  if (manifest?.olderRun)
    return `Follow [the older run](${runUrl(github, manifest.olderRun)}), to which this one gave way.`;
  if (manifest?.conflicts.length) {
    return `The saved work conflicts with the branch's newer commits in ${pathList(manifest.conflicts)}. Merge the branch into ${inlineCode(wipBranch(story))} yourself, or discard the saved work with ${commandFor('/converge', story, 'FRESH')}.`;
  }
  if (manifest?.problem) {
    const { code, message, fix } = manifest.problem;
    return prose(`${code}: ${message}\n\n${fix}`);
  }
  if (!report) return `Read [the run's log](${run.url}), then continue with ${again}.`;
  if (report.question) return `The agent asks:\n\n${quotedProse(report.question)}\n\n${HOW_TO_ANSWER}`;
  const isFinished = report.result === 'APPROVED' || report.result === 'DONE';
  if (isFinished && saved) return `Read the diff, then comment ${applyCommand(facts)}.`;
  return prose(wordNextAction(report.next, threadSurface(story)));
}

/** However much is cut, the result at the top and the last two sections stay. */
export function reportText(facts: ReportFacts, maxBytes: number): string {
  const saved = savedWork(facts).map((line) => `- ${line}`);
  const tail = `## Saved Work\n${saved.join('\n')}\n\n## Next Action\n${nextAction(facts)}`;
  const body = facts.report ? loopReport(facts.report) : '';
  return fitText(body, { head: opening(facts), tail, moreUrl: facts.run.url, maxBytes });
}
