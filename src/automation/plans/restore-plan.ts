// The first step of a planning run's job. The command chose the commit, which is the plan's own tip if it has one.
import { git } from '../../git/run-git.js';
import { findCommit } from '../../git/trees.js';
import { refuseBlockedName } from '../../github/branches.js';
import { epicBranch } from '../../plan/story-names.js';
import { commitOfRun, type Restored, type RestoreOrder } from '../jobs/restore-work.js';
import { findOlderRun } from '../runs/active-runs.js';
import { PLAN_SLUG } from '../runs/tasks.js';

/** Puts the checkout on the plan's branch, unless an older run is planning the epic. */
export async function restorePlan(order: RestoreOrder): Promise<Restored> {
  const { github, root, config, request, folder } = order;
  const at = Date.now();
  const base = await commitOfRun(order);
  folder.record({ base });

  const story = { epic: request.epic, slug: PLAN_SLUG };
  const older = await findOlderRun(github, config.converge, story, order.run);
  if (older) return { story, manifest: folder.record({ olderRun: older.id }), leftToPeople: [] };

  const branch = epicBranch(request.epic, 'plan');
  const tipOf = (name: string): Promise<string | undefined> => findCommit(root, `refs/remotes/origin/${name}`);
  await refuseBlockedName(branch, tipOf);

  await git(root, ['checkout', '--quiet', '-B', branch, base]);
  folder.writeStart({ base, commit: base, unmerged: base, upstream: undefined, conflicts: [], at });

  const saved = (await tipOf(branch)) === base ? base : null;
  return { story, manifest: folder.record({ saved }), leftToPeople: [] };
}
