// Makes commits of a run's patch, and puts them on the WIP branch.
import { mergeFiles } from '../../git/merge.js';
import { commitTree, descendsFrom, pathOf, treeDifferences, treeOf, withEntries } from '../../git/trees.js';
import type { GitHub } from '../../github/client.js';
import { ACTIONS_COMMITTER } from '../../github/people.js';
import { runUrl } from '../../github/workflow-runs.js';
import { wipBranch } from '../runs/protocol.js';
import { type SaveKind, saveMessage } from '../runs/save-message.js';
import { unresolvedFiles } from './base-merge.js';
import { joinSavedWork } from './join-saved-work.js';
import { NEVER_SAVED, patchedTree } from './patched-tree.js';
import { fetchTip, type Published, publishWork, type SavingRun } from './publish-work.js';
import type { Remote } from './remote.js';
import type { JudgedWork, SavedTrees } from './verdict.js';

export interface WorkToCommit extends SavingRun {
  /** The saved work that the artifact says the run continued. */
  continued: string | null;
  /** The commit of the base branch that the run merged, already fetched. */
  merged: string | undefined;
  patch: Uint8Array;
  /** The trees before the passes that wiped earlier work, oldest first. */
  wipedPatches: readonly Uint8Array[];
  judge(trees: SavedTrees): Promise<JudgedWork>;
}

export interface Committed extends Published {
  leftOut: string[];
  verdict: JudgedWork;
  /** The commits that hold work which a pass wiped. */
  wiped: string[];
  /** The files that still have conflict markers. */
  unresolved: string[];
}

/** What the agents began with. */
interface Beginning {
  /** The commit that their changes are measured from. */
  start: string;
  /** Of the run's first commit. Unless `start` is the only one, `start` itself is never pushed. */
  parents: string[];
  merged: string[];
}

/** The run's commit, with the saved work that it continued. */
async function beginningOf(repo: string, work: WorkToCommit, tip: string | undefined): Promise<Beginning> {
  const { base, continued } = work;

  // The artifact cannot bring in any commit that is not saved work already.
  const saved = tip && continued && (await descendsFrom(repo, tip, continued)) ? continued : base;
  const { commit, dropped } = await joinSavedWork(repo, { ...work, saved, onto: base });
  if (commit) return { start: commit, parents: [commit], merged: [] };

  return { start: base, parents: dropped.length > 0 ? [base] : [saved, base], merged: [] };
}

/** Makes the run's merge of the base branch a parent of its work, so that GitHub no longer sees a conflict. */
async function withBaseMerge(repo: string, { merged, mergeFile }: WorkToCommit, before: Beginning): Promise<Beginning> {
  if (!merged || (await descendsFrom(repo, before.start, merged))) return before;

  const { tree, conflicts } = await mergeFiles(repo, { ours: before.start, theirs: merged, mergeFile });
  // A resolution under `.github/` is not saved, and the merge would pass for having one.
  if (conflicts.some((path) => NEVER_SAVED.test(path))) return before;

  // A plan with markers cannot be judged, so a file in conflict counts as it was before the merge.
  const changes = await treeDifferences(repo, before.start, tree);
  const disputed = changes.map((change) => change.before).filter((entry) => conflicts.includes(pathOf(entry)));
  const readable = await withEntries(repo, tree, disputed);

  const parents = [...before.parents, merged];
  return { start: await commitTree(repo, readable, parents, 'Merge', ACTIONS_COMMITTER), parents, merged: [merged] };
}

interface Commits extends Omit<Committed, keyof Published> {
  /** The newest. Undefined when the run changed no file and no verdict. */
  commit: string | undefined;
}

/** One commit for each tree that a pass wiped, and then one for the tree that the run left. */
async function commitsOf(github: GitHub, repo: string, work: WorkToCommit, tip: string | undefined): Promise<Commits> {
  const { story, base, patch } = work;
  const { start, parents, merged } = await withBaseMerge(repo, work, await beginningOf(repo, work, tip));
  const isMerge = merged.length > 0;

  const startTree = await treeOf(repo, start);
  const { tree, patched, leftOut } = await patchedTree(repo, { base, start, patch });
  const verdict = await work.judge({ start, saved: tree, patched, history: tip ? [base, tip] : [base] });
  const unresolved = await unresolvedFiles(repo, base, tree);

  let newest: string | undefined;
  const add = async (content: string, kind: SaveKind, trailer: string | undefined): Promise<string> => {
    const facts = { url: runUrl(github, work.run.id), base, merged, hasConflicts: unresolved.length > 0, trailer };
    const message = saveMessage(story, kind, facts);
    newest = await commitTree(repo, content, newest ? [newest] : parents, message, ACTIONS_COMMITTER);
    return newest;
  };

  const wiped: string[] = [];
  for (const earlierPatch of work.wipedPatches) {
    // A bad patch of earlier work is no reason to drop the run's own.
    const earlier = await patchedTree(repo, { base, start, patch: earlierPatch }).catch(() => undefined);
    if (!earlier || earlier.tree === tree) continue;

    if (earlier.tree === startTree && !isMerge) wiped.push(start);
    else wiped.push(await add(earlier.tree, 'wiped', verdict.interimTrailer));
  }

  if (tree !== startTree || newest || isMerge) await add(tree, 'work', verdict.trailer);
  else if (verdict.isNews) await add(tree, 'verdict', verdict.trailer);

  return { commit: newest, leftOut, verdict, wiped, unresolved };
}

export async function commitWork(github: GitHub, remote: Remote, work: WorkToCommit): Promise<Committed> {
  const tip = await fetchTip(github, remote, wipBranch(work.story));
  const { commit, ...found } = await commitsOf(github, remote.repo, work, tip);
  if (!commit) return { saved: tip ?? null, ...found };

  const published = await publishWork(github, remote, work, { commit, tip });
  return { ...published, ...found, wiped: found.wiped.map((wiped) => published.twins?.get(wiped) ?? wiped) };
}
