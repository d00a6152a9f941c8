import { EpicycleError } from '../../base/errors.js';
import { type FileEdit, type Files, withEdits } from '../../base/files.js';
import { commitEdits } from '../../github/commit-edits.js';
import { isGitHubError } from '../../github/errors.js';
import { blobSha } from '../../github/git-data.js';
import type { Pull } from '../../github/pulls.js';
import type { TreeDifference } from '../../github/tree-reader.js';
import { type BranchRuns, recentRuns } from './branch-runs.js';
import { type DoneMark, editsForMarks, latestEdits, marksBetween, marksOn, requireTip } from './pending-done.js';
import { filesAt, projectPaths, type RemoteProject } from './remote-project.js';
import { type RollingBranch, type RollingKind, readRollingBranch } from './rolling-branch.js';
import { closeRollingPull, describeRollingPull, keepRollingPull } from './rolling-pull.js';
import { isUntouched, updateRollingBranch } from './update-rolling-branch.js';

export interface Destination {
  branch: string;
  /** `push` falls back to `pull-request` on a protected branch. `none` only plans. */
  mode: 'push' | 'pull-request' | 'none';
  rolling: RollingKind;
}

export interface Proposal {
  edits: FileEdit[];
  message: string;
}

/** What a proposal is planned on. */
export interface BranchTip {
  files: Files;
  /** The paths of those files that came from the rolling branch. */
  carried: readonly string[];
  /** What the trailers of the branch's commits hold against ticked boxes. */
  records: BranchRuns['overBoxes'];
}

/** Called again whenever the branch has moved. */
export type Proposer<Plan extends Proposal> = (tip: BranchTip) => Promise<Plan>;

export interface Delivery<Plan> {
  plan: Plan;
  /** The branch that now holds the plan's files. */
  branch: string;
  /** Whether this run made a commit, or with `none` would have. */
  changed: boolean;
  commit?: string | undefined;
  pull?: Pull;
  /** Why the rolling branch has no pull request. */
  error?: EpicycleError;
}

/** Each lost race is another run's success, so this many runs can overlap. */
const MAX_ATTEMPTS = 20;
const MAX_PAUSE_MS = 2000;

interface Draft<Plan> {
  plan: Plan;
  /** The plan's edits, with the rolling branch's DONE marks. */
  edits: FileEdit[];
}

interface Situation<Plan> {
  rolling: RollingBranch;
  marks: DoneMark[];
  draft(carried?: readonly FileEdit[]): Promise<Draft<Plan>>;
}

/**
 * What the rolling branch holds beyond the draft: a person's edits, or a summary that only an earlier run had reason to
 * write. Where the target has changed the same file, the target wins. Marks are always made anew.
 */
async function leftovers<Plan>(
  project: RemoteProject,
  { rolling, marks }: Situation<Plan>,
  { edits }: Draft<Plan>,
): Promise<TreeDifference[]> {
  const drafted = new Map(edits.map(({ path, bytes }) => [path, blobSha(bytes)]));
  const marked = new Set(marks.flatMap(({ paths }) => paths));
  const kept: TreeDifference[] = [];
  for (const change of rolling.pending) {
    const [path] = projectPaths(project, [change]);
    if (path && (marked.has(path) || (change.after && drafted.get(path) === change.after.sha))) continue;
    if (await isUntouched(project.github, rolling, change.path)) kept.push(change);
  }
  return kept;
}

async function throughPull<Plan extends Proposal>(
  project: RemoteProject,
  destination: Destination,
  situation: Situation<Plan>,
  first: Draft<Plan>,
): Promise<Delivery<Plan>> {
  const { rolling } = situation;
  const { tip } = rolling;
  const kept = await leftovers(project, situation, first);
  const carried: FileEdit[] = [];
  for (const path of projectPaths(project, kept)) {
    const bytes = await filesAt(project, rolling.head ?? tip).read(path);
    if (bytes) carried.push({ path, bytes });
  }
  const { plan, edits } = carried.length > 0 ? await situation.draft(carried) : first;
  if (edits.length + kept.length === 0) {
    await closeRollingPull(project.github, rolling);
    return { plan, branch: destination.branch, changed: false };
  }

  const commit = await updateRollingBranch(project, rolling, { edits, kept, message: plan.message });
  const paths = latestEdits(carried, edits).map(({ path }) => path);
  const target = filesAt(project, tip);
  const body = describeRollingPull(
    destination.rolling,
    await marksBetween(target, withEdits(target, edits), paths),
    paths,
  );
  const { title } = destination.rolling;
  const pull = await keepRollingPull(project.github, rolling, { base: destination.branch, title, body });
  const delivery = { plan, branch: rolling.name, changed: commit !== undefined, commit };
  return pull instanceof EpicycleError ? { ...delivery, error: pull } : { ...delivery, pull };
}

async function attempt<Plan extends Proposal>(
  project: RemoteProject,
  destination: Destination,
  propose: Proposer<Plan>,
): Promise<Delivery<Plan>> {
  const { branch, mode } = destination;
  const rolling = await readRollingBranch(project.github, destination.rolling.branch, () =>
    requireTip(project, branch),
  );
  const { tip } = rolling;
  const marks = await marksOn(project, rolling);
  const target = filesAt(project, tip);
  const marked = await editsForMarks(target, marks);
  const records = recentRuns(project, tip).overBoxes;
  const draft = async (carried: readonly FileEdit[] = []): Promise<Draft<Plan>> => {
    const files = withEdits(target, [...carried, ...marked]);
    const plan = await propose({ files, carried: carried.map(({ path }) => path), records });
    return { plan, edits: latestEdits(marked, plan.edits) };
  };

  const first = await draft();
  const { plan, edits } = first;
  if (mode === 'none') return { plan, branch, changed: plan.edits.length > 0 };
  if (mode === 'push' && edits.length > 0) {
    try {
      const change = { branch, expectedHead: tip, message: plan.message, edits, root: project.prefix };
      const commit = await commitEdits(project.github, change);
      return { plan, branch, changed: commit !== undefined, commit };
    } catch (error) {
      if (!isGitHubError(error, 'BRANCH_PROTECTED')) throw error;
    }
  }
  return throughPull(project, destination, { rolling, marks, draft }, first);
}

/** Plans on the branch's tip and commits through the API. When the branch moves, it plans again. */
export async function deliver<Plan extends Proposal>(
  project: RemoteProject,
  destination: Destination,
  propose: Proposer<Plan>,
): Promise<Delivery<Plan>> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await attempt(project, destination, propose);
    } catch (error) {
      if (!isGitHubError(error, 'BRANCH_MOVED') || attempts === MAX_ATTEMPTS) throw error;
      // At random, so that runs which collided do not collide again.
      await project.github.clock.sleep(Math.random() * Math.min(MAX_PAUSE_MS, 200 * attempts));
    }
  }
}
