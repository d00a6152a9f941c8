// Which of a patch's changes belong to the plan that was asked for. Nothing else is saved from a planning run.
import { isAbsent, pathOf, type TreeDifference, treeDifferences, withEntries } from '../../git/trees.js';
import { type Comparison, compare, isInPlan } from '../../loops/planning/judging/compare.js';
import type { PlanFacts } from '../../loops/planning/judging/plan-facts.js';
import type { ProjectTrees } from '../jobs/project-trees.js';

/** A script in the plan's folder could be picked up by a test runner, and a manifest by a package manager. */
const DOCUMENT = /\.(?:md|markdown|txt|ya?ml|json)$/i;
const MANIFEST = /(?:^|\/)(?:package|composer|deno)\.json$/i;
const PLAIN_FILE_MODE = '100644';

function isDocument({ before, after }: TreeDifference): boolean {
  const isPlainFile = isAbsent(after) || after.mode === PLAIN_FILE_MODE;
  const keepsMode = before.mode === after.mode && after.mode === '100755';
  return (isPlainFile || keepsMode) && DOCUMENT.test(after.path) && !MANIFEST.test(after.path);
}

export interface PlanFiles {
  /** The run's commit with only the plan's changes. */
  tree: string;
  seen: Comparison;
  leftOut: string[];
}

/**
 * A plan says itself which files it has, and a file that is left out may be what made another seem a part of it. So the
 * plan is read again until nothing more is left out.
 */
export async function onlyPlanFiles(
  trees: ProjectTrees,
  { base, patched }: { base: string; patched: string },
  readPlan: (tree: string) => Promise<PlanFacts>,
): Promise<PlanFiles> {
  const before = await readPlan(base);
  const leftOut: string[] = [];

  for (let tree = patched; ; ) {
    const changes = await treeDifferences(trees.repo, base, tree);
    const inProject = ({ after }: TreeDifference): string => trees.relative(pathOf(after));
    const seen = compare(before, await readPlan(tree), changes.map(inProject));

    const others = changes.filter((change) => !isDocument(change) || !isInPlan(seen, inProject(change)));
    if (others.length === 0) return { tree, seen, leftOut };

    const entries = others.map((change) => change.before);
    leftOut.push(...entries.map(pathOf));
    tree = await withEntries(trees.repo, tree, entries);
  }
}
