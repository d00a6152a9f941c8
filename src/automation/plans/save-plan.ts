// The saving job of a planning run. It takes only the plan's files from the patch, and judges them itself.
import type { Config } from '../../base/config.js';
import { inputError } from '../../base/errors.js';
import type { LoopReport } from '../../engine/report/report.js';
import { commitTree, treeOf } from '../../git/trees.js';
import { ACTIONS_COMMITTER } from '../../github/people.js';
import { safeTitle } from '../../github/safe-text.js';
import { runUrl } from '../../github/workflow-runs.js';
import { openPlans } from '../../layouts/layouts.js';
import { draftTarget, type PlanTarget } from '../../layouts/planning.js';
import { type Comparison, isInPlan } from '../../loops/planning/judging/compare.js';
import { breachesOfAnyPass } from '../../loops/planning/judging/oversteps.js';
import { readPlanFacts } from '../../loops/planning/judging/plan-facts.js';
import { isPlanReport } from '../../loops/planning/report/report.js';
import { stepsNamed } from '../../loops/planning/steps/next-step.js';
import type { ConvergeReport } from '../../loops/story/report/report.js';
import type { Plans } from '../../plan/plans.js';
import { epicBranch } from '../../plan/story-names.js';
import { type OpenedRemote, openRemote } from '../jobs/opened-remote.js';
import { patchedTree } from '../jobs/patched-tree.js';
import type { ProjectTrees } from '../jobs/project-trees.js';
import { fetchTip, type Published, publishWork } from '../jobs/publish-work.js';
import { withRemote } from '../jobs/remote.js';
import { type Artifact, fetchBase, type SavedPatch, type SaveOrder } from '../jobs/save-work.js';
import { DRAFT_FROM_IDEA, PLAN_SLUG } from '../runs/tasks.js';
import { planCommandFor } from '../text/thread-surface.js';
import { onlyPlanFiles } from './plan-files.js';
import { unacceptedStories, withdrawalEdits } from './unaccepted.js';

/** Both jobs read the run's own commit, so they agree on the epic whatever an agent has done. */
function targetOf(plans: Plans, config: Config, { epic, story }: SaveOrder['request']): Promise<PlanTarget> {
  return story === DRAFT_FROM_IDEA ? draftTarget(plans, config, epic) : plans.load(epic, { exact: true });
}

/** These are inside the plan's files, so they cannot be left out by themselves. */
function refuseBreaches(seen: Comparison): void {
  const isSpoiled = !seen.after.epic && (seen.before.epic !== undefined || seen.after.fault !== undefined);
  const breaches = isSpoiled ? ['left a plan that cannot be read'] : breachesOfAnyPass(seen);
  if (breaches.length === 0) return;

  throw inputError({
    code: 'OVERSTEP',
    message: `this run's changes were not saved, because it ${breaches.slice(0, 10).join(', and ')}`,
    fix: `Earlier saved work is kept, and this run's is in its artifact, as a patch. Continue with ${planCommandFor(seen.before.name)}.`,
  });
}

interface JudgedPlan {
  tree: string;
  leftOut: string[];
  /** The steps whose approval was taken out. */
  unaccepted: string[];
}

async function judgePlan(
  trees: ProjectTrees,
  { config, request, base }: { config: Config; request: SaveOrder['request']; base: string },
  { manifest, report }: Pick<Artifact, 'manifest'> & { report: LoopReport | undefined },
  patch: Uint8Array,
): Promise<JudgedPlan> {
  const plansAt = (tree: string): Plans => openPlans(trees.files(tree), config);
  const target = await targetOf(plansAt(base), config, request);

  const patched = await patchedTree(trees.repo, { base, start: base, patch });
  const { tree, seen, leftOut } = await onlyPlanFiles(trees, { base, patched: patched.tree }, (each) =>
    readPlanFacts(plansAt(each), config.converge, target),
  );
  refuseBreaches(seen);

  // Without one of its files, the plan is not the one that was reviewed.
  const isWhole = ![...leftOut, ...manifest.withheld].some((path) => isInPlan(seen, trees.relative(path)));
  const unaccepted = unacceptedStories(seen, isWhole && report && isPlanReport(report) ? report.stories : []);

  return {
    tree: await trees.edited(tree, await withdrawalEdits(plansAt(tree), unaccepted)),
    leftOut: [...patched.leftOut, ...leftOut],
    unaccepted: unaccepted.map(({ latest }) => latest.story.step),
  };
}

async function publishPlan(
  { remote, defaultTip, mergeFile }: OpenedRemote,
  { project, request, run, defaultBranch }: SaveOrder,
  { base, tree }: { base: string; tree: string },
): Promise<Published> {
  const { github } = project;
  const savedOn = epicBranch(request.epic, 'plan');
  const tip = await fetchTip(github, remote, savedOn);
  if (tree === (await treeOf(remote.repo, base))) return { saved: tip ?? null };

  const verb = request.story === DRAFT_FROM_IDEA ? 'Draft' : 'Revise';
  const message = `${verb} the plan of ${safeTitle(request.epic)}\n\n${runUrl(github, run.id)}`;
  const commit = await commitTree(remote.repo, tree, [base], message, ACTIONS_COMMITTER);

  const saving = {
    story: { epic: request.epic, slug: PLAN_SLUG },
    savedOn,
    run,
    base,
    branch: request.branch ?? defaultBranch,
    defaultTip,
    mergeFile,
  };
  return publishWork(github, remote, saving, { commit, tip });
}

/** The loop's own note on a hold names a flag, and no comment can give one. */
function amended(report: ConvergeReport, unaccepted: readonly string[]): ConvergeReport {
  if (unaccepted.length === 0) return report;

  const note = `The plan of ${stepsNamed(unaccepted)} is saved as not approved, because no review was accepted for its text.`;
  const notes = report.notes.filter((text) => !text.includes('--accept-changes'));
  if (report.result !== 'APPROVED') return { ...report, notes: [...notes, note] };

  const next = { ...report.next, kind: 'continue' as const };
  return { ...report, result: 'STOPPED', reason: 'NO_EVIDENCE', finalStatus: null, next, notes: [note, ...notes] };
}

/** Commits the plan's part of the patch to the plan's branch. */
export function savePlanPatch(order: SaveOrder, artifact: Artifact, patch: Uint8Array): Promise<SavedPatch> {
  const { project, request, defaultBranch } = order;

  return withRemote(project.github, order.token, async (remote) => {
    const base = await fetchBase(remote, order, artifact.manifest.base);
    const opened = await openRemote(project, remote, defaultBranch);
    const { trees, config } = opened;

    const { tree, leftOut, unaccepted } = await judgePlan(trees, { config, request, base }, artifact, patch);
    const { saved, problem } = await publishPlan(opened, order, { base, tree });
    return { found: { saved, leftOut }, problem, report: artifact.report && amended(artifact.report, unaccepted) };
  });
}
