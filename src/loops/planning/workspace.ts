// The planning loop's view of the files, and that view on a real disk. Tests have one in memory.
import { resolve } from 'node:path';
import { applyEdits } from '../../base/atomic-write.js';
import type { Config } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import { toRootRelative } from '../../base/paths.js';
import { treeHistory } from '../../engine/checkpoints/disk-history.js';
import type { TreeHistory } from '../../engine/checkpoints/history.js';
import { ignoredPlansWatcher } from '../../engine/checkpoints/ignored-plans.js';
import { checkAnchor } from '../../engine/research-board/anchors.js';
import type { AnchorCheck } from '../../engine/research-board/upkeep.js';
import { readWorkingTree } from '../../git/status.js';
import type { Snapshot } from '../../git/tree-state.js';
import type { TreeWatch } from '../../git/tree-watch.js';
import type { PlanTarget } from '../../layouts/planning.js';
import { type Recalled, recall } from '../../memory/recall.js';
import type { Plans } from '../../plan/plans.js';
import { type PlanFacts, readPlanFacts } from './judging/plan-facts.js';
import { keepIdeaEdits } from './kept-idea.js';

export interface PlanWorkspace {
  /** Absolute. */
  root: string;
  /** The trees as `changes` has seen them. */
  history: TreeHistory;

  readPlan(): Promise<PlanFacts>;
  /** By default, the epic that is being planned. */
  readPlanAt(snapshot: Snapshot, epic?: PlanTarget): Promise<PlanFacts>;
  /** Every epic that can be read. */
  epics(): Promise<PlanTarget[]>;
  /** The files that changed since the last call, relative to the root. */
  changes(plan: PlanTarget): Promise<string[]>;
  /** The files that git would commit, relative to the root. There are none outside git. */
  uncommitted(): Promise<string[]>;
  /** Adds to the file that has the epic's ideas. It is the only working file that a run writes itself. */
  keepIdea(idea: string): Promise<void>;

  recall(subject: string): Promise<Recalled[]>;
  checkAnchor: AnchorCheck;
}

export function diskPlanWorkspace(
  root: string,
  plans: Plans,
  config: Config,
  target: PlanTarget,
  trees: TreeWatch,
): PlanWorkspace {
  const history = treeHistory(trees, root);
  const watchIgnoredPlans = ignoredPlansWatcher(trees, root);

  return {
    root,
    history,

    readPlan: () => readPlanFacts(plans, config.converge, target),
    readPlanAt: (snapshot, epic = target) =>
      readPlanFacts(plans.over(history.filesAt(snapshot)), config.converge, epic),
    epics: async () => (await plans.loadAll()).epics,

    async changes({ planPaths }): Promise<string[]> {
      await trees.watchRoot(root);
      await watchIgnoredPlans(planPaths.map((path) => resolve(root, path)));
      return (await trees.look()).map(({ path }) => toRootRelative(root, path));
    },

    async uncommitted(): Promise<string[]> {
      const top = trees.repositoryOf(root)?.top;
      if (top === undefined || !trees.tops.includes(top)) return [];

      const { changes } = await readWorkingTree(top, ['--untracked-files=all']);
      return changes.map(({ path }) => toRootRelative(root, resolve(top, path)));
    },

    keepIdea: async (idea) => applyEdits(diskFiles(root), await keepIdeaEdits(plans.files, target, idea)),

    recall: (subject) => recall(plans.files, config, subject),
    checkAnchor: (source) => checkAnchor(source, [root]),
  };
}
