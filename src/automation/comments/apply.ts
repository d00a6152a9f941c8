import { refusal } from '../../base/errors.js';
import { advanceBranch, branchTip, createBranch, deleteBranch, requiresSignatures } from '../../github/branches.js';
import { contains } from '../../github/changes.js';
import { unlessMissing } from '../../github/errors.js';
import { inlineCode } from '../../github/safe-text.js';
import { isSameStory, storyBranch } from '../../plan/story-names.js';
import { requireTip } from '../events/pending-done.js';
import { isRunOf } from '../runs/active-runs.js';
import { copiesOn, copyWork, examineWork, type WorkToApply } from '../runs/copy-work.js';
import type { MergeOutcome } from '../runs/merge-commits.js';
import { wipBranch } from '../runs/protocol.js';
import { type Posted, timelyReports } from '../runs/thread-markers.js';
import { commitLink } from '../text/markup.js';
import { commandFor, savedConflictAdvice } from '../text/thread-surface.js';
import { findStory } from './find-story.js';
import { afterMerge, conflictList, mergeFor, mergingFor, refuseDefaultBranch } from './merge-replies.js';
import type { Target } from './parse-command.js';
import { type Request, refuseForkOrClosed } from './request.js';
import { repositoryRuns } from './runs-of-thread.js';
import { keepStoryPull } from './story-pull.js';

type Report = Posted<'report'> & { saved: string };

async function lastReport(request: Request, target: Target | undefined): Promise<Report> {
  const story = target && (await findStory(request, target));
  const report = timelyReports(request.markers).findLast((each) => !story || isSameStory(each, story));
  if (report?.saved && /^[0-9a-f]{40}$/.test(report.saved)) return { ...report, saved: report.saved };

  const problem = report ? 'the last report has no saved work' : 'this thread has no report of a `/converge` run';
  const { plan, epic, run } = request.markers;
  const hasOnlyEpicWork = run.length === 0 && plan.length + epic.length > 0;
  const fix = hasOnlyEpicWork
    ? '`/epic plan` and `/epic run` open their own pull requests, so their work needs no applying.'
    : '`/converge` starts a run, and `/epic status` posts a report that is overdue.';
  throw refusal('NOTHING_TO_APPLY', problem, fix);
}

/** `copied` says why the work's changes were put on the branch as a new commit. */
type Brought = MergeOutcome & { copied?: string; dropped?: string[] };

async function reasonToCopy(request: Request, work: WorkToApply): Promise<string | undefined> {
  const { github, pull, defaultBranch } = request;
  if (work.dropped.length > 0) return 'the branch does not have the commits that the work was done on';

  const needsSignature = !work.isSigned && (await requiresSignatures(github, pull?.base.branch ?? defaultBranch));
  return needsSignature ? 'the work is not signed, and this repository requires that' : undefined;
}

async function examine(request: Request, report: Report, branch: string, onto: string): Promise<WorkToApply> {
  const { github, markers, defaultBranch } = request;
  const runCommits = markers.run.filter((run) => isSameStory(run, report)).map(({ commit }) => commit);
  const known = { branch, defaultBranch, runCommits };
  const work = await examineWork(github, { story: report, saved: report.saved, onto }, known);
  if (!work.history.hasConflicts) return work;

  const fix = `${commandFor('/converge', report)} has the agents resolve them.`;
  throw refusal('UNRESOLVED_CONFLICTS', 'the saved work still has conflict markers', fix);
}

function gone(report: Report): Error {
  const message = `the saved work ${report.saved.slice(0, 7)} has been applied elsewhere, or discarded`;
  return refusal('SAVED_WORK_GONE', message, `${commandFor('/converge', report)} starts another run.`);
}

/** The commit must be saved work, or be on the branch already: a report alone cannot bring in any other. */
async function bring(request: Request, report: Report, branch: string, wipTip: string | undefined): Promise<Brought> {
  const { project, github, pull, head } = request;
  const { saved } = report;
  const holds = async (tip: string | undefined): Promise<boolean> =>
    tip !== undefined && Boolean(await unlessMissing(contains(github, tip, saved)));
  const tip = pull ? head : await branchTip(github, branch);

  if (!(await holds(wipTip))) {
    const isApplied = tip && ((await holds(tip)) || (await copiesOn(github, report, tip)).includes(saved));
    if (isApplied) return { outcome: 'up-to-date' };

    throw gone(report);
  }

  const work = await examine(request, report, branch, tip ?? head);
  const copied = await reasonToCopy(request, work);
  if (copied) {
    const copy = await copyWork(github, work, mergingFor(request));
    if (copy.outcome === 'up-to-date' && !tip) throw gone(report);

    const needsMove = copy.outcome === 'merged' && (tip || !(await createBranch(github, branch, copy.sha)));
    if (needsMove) await advanceBranch(github, branch, copy.sha);
    return { ...copy, copied, dropped: work.dropped };
  }

  if (!tip && (await createBranch(github, branch, saved))) return { outcome: 'merged', sha: saved, trackers: [] };
  const ours = tip ?? (await requireTip(project, branch));
  return mergeFor(request, { branch, ours, theirs: saved, message: `Apply the work on ${report.epic}/${report.slug}` });
}

function conflictReply(
  { github }: Request,
  report: Report,
  branch: string,
  brought: Brought & { outcome: 'conflict' },
): string {
  const { conflicts, dropped = [] } = brought;
  const mergeOrDiscard = `Merge that branch with git, or start over with ${commandFor('/converge', report, 'FRESH')}.`;
  const remedy = dropped.length > 0 ? savedConflictAdvice(report, dropped) : mergeOrDiscard;

  return [
    `Nothing was applied. The saved work ${commitLink(github, report.saved)} conflicts with ${inlineCode(branch)} in:`,
    conflictList(conflicts),
    `It is kept on ${inlineCode(wipBranch(report))}. ${remedy}`,
  ].join('\n\n');
}

function appliedSentences({ github }: Request, report: Report, branch: string, brought: Brought): string[] {
  const work = commitLink(github, report.saved);
  if (brought.outcome !== 'merged') return [`${work} is on ${inlineCode(branch)}.`];

  const applied = `Applied ${work} to ${inlineCode(branch)}.`;
  if (!brought.copied) return [applied];
  return [applied, `Its changes were copied as ${commitLink(github, brought.sha)}, because ${brought.copied}.`];
}

/** Deletes the WIP branch, unless another run is using it or has added to it. Returns the reply's sentences about that. */
async function tidyUp(request: Request, report: Report): Promise<string[]> {
  const { github } = request;
  const wip = wipBranch(report);

  const runs = (await unlessMissing(repositoryRuns(request))) ?? [];
  const isInUse = runs.some((run) => run.active && run.id !== report.run && isRunOf(run, report));
  const isNeeded = isInUse || (await branchTip(github, wip)) !== report.saved;
  if (isNeeded) return [`${inlineCode(wip)} is kept, for the work of a later run.`];

  await deleteBranch(github, wip);
  return [];
}

export async function apply(request: Request, target: Target | undefined): Promise<string> {
  const { github, pull } = request;
  refuseForkOrClosed(request);
  const report = await lastReport(request, target);
  const branch = pull?.head.branch ?? storyBranch(report);
  refuseDefaultBranch(request, branch);

  const wip = wipBranch(report);
  const wipTip = await branchTip(github, wip);
  const brought = await bring(request, report, branch, wipTip);
  if (brought.outcome === 'conflict') return conflictReply(request, report, branch, brought);

  const sentences = appliedSentences(request, report, branch, brought);
  const tip = brought.outcome === 'merged' ? brought.sha : await requireTip(request.project, branch);
  sentences.push(...(await keepStoryPull(request, report, { branch, tip })));
  if (brought.outcome === 'merged') sentences.push(...(await afterMerge(request, brought.trackers)));
  if (wipTip && wip !== branch) sentences.push(...(await tidyUp(request, report)));

  return sentences.join(' ').replaceAll('\n ', '\n').trimEnd();
}
