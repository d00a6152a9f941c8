// The epic's one pull request. It is opened with the workflow's own token, so its code starts no workflow unasked.
import { oneLine } from '../../base/one-line.js';
import { describeEpic, describeLandings } from '../../epic/report/pull-description.js';
import { isGitHubError, isPassing } from '../../github/errors.js';
import { withDescription } from '../../github/pull-body.js';
import { createPull, findPullByHead, setDraft, updatePull } from '../../github/pulls.js';
import { safeTitle } from '../../github/safe-text.js';
import { setCommitStatus } from '../../github/statuses.js';
import { runUrl } from '../../github/workflow-runs.js';
import { epicBranch } from '../../plan/story-names.js';
import { prose } from '../text/markup.js';
import type { PullOutcome } from './notices.js';
import type { Site } from './site.js';
import type { RunSurvey } from './survey-run.js';
import { type BranchView, isWhollyBuilt } from './view.js';

/** A dispatched run's jobs cannot be required checks, and a status of this name can. */
export const VERIFY_STATUS = 'epicycle/verify';

async function showVerify({ github, verify }: Site, { state: { tested }, tip }: BranchView): Promise<void> {
  if (verify === undefined || !tested || tested.commit !== tip) return;

  await setCommitStatus(github, tested.commit, {
    context: VERIFY_STATUS,
    state: tested.passed ? 'success' : 'failure',
    description: `${tested.passed ? 'Passed' : 'Failed'}: ${oneLine(verify)}`,
    targetUrl: runUrl(github, tested.run),
  });
}

/** A part of an epic does not close the issue that asked for all of it. */
function remarks(view: BranchView): string[] {
  const { thread, issue, planPull, summary, tested } = view.state;
  const isFailing = tested?.passed === false && tested.commit === view.tip;

  const links = [
    `Agents built this, as asked in #${thread}, and no person has read it yet.`,
    planPull && `It includes the plan, and so closes #${planPull}.`,
    issue && (isWhollyBuilt(view) ? `Closes #${issue}.` : `It is a part of #${issue}.`),
  ];
  return [
    ...(isFailing ? ['❌ **Verify fails on the newest commit**, which the run did not add.'] : []),
    ...(summary?.problem ? [`⚠️ ${prose(summary.problem)}`] : []),
    links.filter(Boolean).join(' '),
  ];
}

async function describe(view: BranchView, survey: RunSurvey): Promise<string> {
  const { state, rows, landings, tip } = view;
  const summary = state.summary?.tip === tip ? state.summary?.path : undefined;
  const verified = [...landings.values()].every(({ verify }) => verify !== undefined);

  const described = await describeLandings(survey.plans, survey, landings);
  return describeEpic({ stories: rows, summary: summary ?? null, verified }, described, remarks(view));
}

async function openOrUpdate({ github }: Site, view: BranchView, survey: RunSurvey): Promise<number> {
  const { epic, target } = view.state;
  const head = epicBranch(epic);
  const draft = !isWhollyBuilt(view);

  const description = await describe(view, survey);
  const open = await findPullByHead(github, head);
  const body = withDescription(open?.body ?? '', description);
  if (!open) {
    const title = safeTitle(survey.epic.title || epic);
    return (await createPull(github, { head, base: target, title, body, draft })).number;
  }

  if (body !== open.body) await updatePull(github, open.number, { body });
  await setDraft(github, open, draft);
  return open.number;
}

/**
 * The work is safe on the branch, so a refusal is only told. Once the end `isTold`, a late job changes nothing, since a
 * person may have closed the pull request or marked it ready.
 */
export async function keepEpicPull(site: Site, view: BranchView, { isTold = false }): Promise<PullOutcome> {
  const { state, survey, landings } = view;
  if (landings.size === 0) return { pull: undefined };
  if (isTold || !survey) return { pull: (await findPullByHead(site.github, epicBranch(state.epic)))?.number };

  await showVerify(site, view);
  try {
    return { pull: await openOrUpdate(site, view, survey) };
  } catch (error) {
    if (!isGitHubError(error) || isPassing(error)) throw error;
    return { pull: undefined, fault: error };
  }
}
