import { branchTip, compareUrl, createBranch, deleteBranch } from '../../github/branches.js';
import { contains } from '../../github/changes.js';
import { isGitHubError, unlessMissing } from '../../github/errors.js';
import { createPull } from '../../github/pulls.js';
import { disarmMentions, inlineCode } from '../../github/safe-text.js';
import { storyBranch } from '../../plan/story-names.js';
import { requireTip } from '../events/pending-done.js';
import { isRunOf } from '../runs/active-runs.js';
import type { MergeOutcome } from '../runs/merge-commits.js';
import { wipBranch } from '../runs/protocol.js';
import { isSameStory, type Posted } from '../runs/thread-markers.js';
import { commitLink, prose, storyLabel } from '../text/markup.js';
import { commandFor } from '../text/thread-surface.js';
import { findStory } from './find-story.js';
import { afterMerge, conflictList, mergeFor, refuseDefaultBranch } from './merge-replies.js';
import type { Target } from './parse-command.js';
import { type Request, refusal, refuseForkOrClosed } from './request.js';
import { repositoryRuns } from './runs-of-thread.js';

type Report = Posted<'report'> & { saved: string };

async function lastReport(request: Request, target: Target | undefined): Promise<Report> {
  const story = target && (await findStory(request, target));
  const report = request.markers.report.findLast((each) => !story || isSameStory(each, story));
  if (report?.saved && /^[0-9a-f]{40}$/.test(report.saved)) return { ...report, saved: report.saved };
  const fix = '`/converge` starts a run, and `/epic status` posts a report that is overdue.';
  throw refusal(
    'NOTHING_TO_APPLY',
    report ? 'the last report has no saved work' : 'this thread has no report yet',
    fix,
  );
}

/** The commit must be saved work, or be on the branch already: a report alone cannot bring in any other. */
async function bring(
  request: Request,
  report: Report,
  branch: string,
  wipTip: string | undefined,
): Promise<MergeOutcome> {
  const { project, github, pull, head } = request;
  const holds = async (tip: string | undefined): Promise<boolean> =>
    tip !== undefined && Boolean(await unlessMissing(contains(github, tip, report.saved)));
  const tip = pull ? head : await branchTip(github, branch);
  if (!(await holds(wipTip))) {
    if (await holds(tip)) return { outcome: 'up-to-date' };
    const message = `the saved work ${report.saved.slice(0, 7)} has been applied elsewhere, or discarded`;
    throw refusal('SAVED_WORK_GONE', message, `${commandFor('/converge', report)} starts another run.`);
  }
  if (!tip && (await createBranch(github, branch, report.saved)))
    return { outcome: 'merged', sha: report.saved, trackers: [] };
  const ours = tip ?? (await requireTip(project, branch));
  return mergeFor(request, {
    branch,
    ours,
    theirs: report.saved,
    message: `Apply the work on ${report.epic}/${report.slug}`,
  });
}

async function openPullFor(request: Request, report: Report, branch: string): Promise<string> {
  const { github, thread, author, defaultBranch, markers } = request;
  const askedBy = markers.run.find((run) => run.request === report.request)?.by ?? author.login;
  const profile = (login: string): string => `[${login}](${new URL(`../${login}`, github.url)})`;
  const body = `Agents' work on ${storyLabel(report)}, which ${profile(askedBy)} asked for in #${thread} and ${profile(author.login)} applied. [Read the report](${report.comment.url}).`;
  try {
    const title = disarmMentions(`${report.epic}: ${report.slug}`);
    return `Its pull request is #${(await createPull(github, { head: branch, base: defaultBranch, title, body })).number}.`;
  } catch (error) {
    if (!isGitHubError(error)) throw error;
    return `[Open its pull request](${compareUrl(github, defaultBranch, branch)}) yourself.\n\n${prose(`${error.code}: ${error.message}. ${error.fix}`)}\n\n`;
  }
}

export async function apply(request: Request, target: Target | undefined): Promise<string> {
  const { github, pull } = request;
  refuseForkOrClosed(request);
  const report = await lastReport(request, target);
  const branch = pull?.head.branch ?? storyBranch(report);
  refuseDefaultBranch(request, branch);
  const wip = wipBranch(report);
  const wipTip = await branchTip(github, wip);
  const merged = await bring(request, report, branch, wipTip);
  const work = commitLink(github, report.saved);
  if (merged.outcome === 'conflict') {
    return `Nothing was applied. The saved work ${work} conflicts with ${inlineCode(branch)} in:\n\n${conflictList(merged.conflicts)}\n\nIt is kept on ${inlineCode(wip)}. Merge that branch with git, or start over with ${commandFor('/converge', report, 'FRESH')}.`;
  }

  const sentences = [
    merged.outcome === 'merged' ? `Applied ${work} to ${inlineCode(branch)}.` : `${work} is on ${inlineCode(branch)}.`,
  ];
  if (!pull) sentences.push(await openPullFor(request, report, branch));
  if (merged.outcome === 'merged') sentences.push(...(await afterMerge(request, merged.trackers)));
  if (wipTip && wip !== branch) {
    const runs = (await unlessMissing(repositoryRuns(request))) ?? [];
    const isInUse = runs.some((run) => run.active && run.id !== report.run && isRunOf(run, report));
    if (!isInUse && (await branchTip(github, wip)) === report.saved) await deleteBranch(github, wip);
    else sentences.push(`${inlineCode(wip)} is kept, for the work of a later run.`);
  }
  return sentences.join(' ').replaceAll('\n ', '\n').trimEnd();
}
