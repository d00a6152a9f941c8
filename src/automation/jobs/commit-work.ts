// Puts a run's patch on the WIP branch. The branch only ever moves forward, so no earlier save can be lost.

import type { FileMerger } from '../../base/file-merge.js';
import { mergeWork } from '../../git/merge.js';
import { commitTree, descendsFrom, treeOf } from '../../git/trees.js';
import { branchTip } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { ACTIONS_COMMITTER } from '../../github/people.js';
import { disarmMentions } from '../../github/safe-text.js';
import { runUrl } from '../../github/workflow-runs.js';
import type { StoryId } from '../../plan/story-names.js';
import { type Manifest, wipBranch } from '../runs/protocol.js';
import { patchedTree } from './patched-tree.js';
import { isWorkflowRefusal, type Remote } from './remote.js';
import { trailersIn } from './trailers-in-git.js';
import { type JudgedWork, type SavedTrees, trailerId } from './verdict.js';

export interface WorkToCommit {
  story: StoryId;
  run: { id: number; attempt: number };
  /** From `repositoryMerger`. */
  mergeFile: FileMerger;
  /** The branch that the run was started on. */
  branch: string;
  /** The run's commit, already fetched. */
  base: string;
  /** The saved work that the artifact says the run continued. */
  continued: string | null;
  patch: Uint8Array;
  /** The trees before the passes that wiped earlier work, oldest first. */
  wipedPatches: readonly Uint8Array[];
  judge(trees: SavedTrees): Promise<JudgedWork>;
}

type Published = Pick<Manifest, 'saved'> & Partial<Pick<Manifest, 'problem'>>;

export interface Committed extends Published {
  leftOut: string[];
  verdict: JudgedWork;
  /** The commits that hold work which a pass wiped. */
  wiped: string[];
}

const MOST_PUSHES = 3;

async function fetchTip(github: GitHub, remote: Remote, branch: string): Promise<string | undefined> {
  const tip = await branchTip(github, branch);
  return tip && remote.fetch(tip);
}

/** What the agents began with: the run's commit, and the saved work merged into it. */
async function startOf(
  { repo }: Remote,
  { base, continued, mergeFile }: WorkToCommit,
  tip: string | undefined,
): Promise<{ start: string; parents: string[] }> {
  // The artifact cannot bring in any commit that is not saved work already.
  const earlier = tip && continued && (await descendsFrom(repo, tip, continued)) ? continued : base;
  const { commit } = await mergeWork(repo, { ours: earlier, theirs: base, mergeFile }, ACTIONS_COMMITTER);
  return commit ? { start: commit, parents: [commit] } : { start: base, parents: [earlier, base] };
}

interface Commits extends Omit<Committed, 'saved' | 'problem'> {
  /** The newest. Undefined when the run changed no file and no verdict. */
  commit: string | undefined;
}

/** One commit for each tree that a pass wiped, and then one for the tree that the run left. */
async function commitsOf(
  github: GitHub,
  remote: Remote,
  work: WorkToCommit,
  tip: string | undefined,
): Promise<Commits> {
  const { repo } = remote;
  const { story, base, patch } = work;
  const { start, parents } = await startOf(remote, work, tip);
  const startTree = await treeOf(repo, start);
  const { tree, patched, leftOut } = await patchedTree(repo, { base, start, patch });
  const verdict = await work.judge({ start, saved: tree, patched, history: tip ? [base, tip] : [base] });

  let newest: string | undefined;
  const add = async (content: string, what: string, trailer: string | undefined): Promise<string> => {
    const subject = disarmMentions(`${story.epic}/${story.slug}: ${what}`);
    const message = [subject, runUrl(github, work.run.id), trailer].filter(Boolean).join('\n\n');
    newest = await commitTree(repo, content, newest ? [newest] : parents, message, ACTIONS_COMMITTER);
    return newest;
  };

  const wiped: string[] = [];
  for (const earlierPatch of work.wipedPatches) {
    // A bad patch of earlier work is no reason to drop the run's own.
    const earlier = await patchedTree(repo, { base, start, patch: earlierPatch }).catch(() => undefined);
    if (!earlier || earlier.tree === tree) continue;

    if (earlier.tree === startTree) wiped.push(start);
    else wiped.push(await add(earlier.tree, 'Save the work that a later pass wiped', verdict.interimTrailer));
  }

  if (tree !== startTree || newest) await add(tree, "Save the agents' work", verdict.trailer);
  else if (verdict.isNews) await add(tree, "Record the run's verdict", verdict.trailer);

  return { commit: newest, leftOut, verdict, wiped };
}

/** Someone changed the same lines on the WIP branch during the run. Both versions are kept, on two branches. */
async function setAside(
  remote: Remote,
  work: WorkToCommit,
  commit: string,
  paths: string[],
): Promise<Manifest['problem']> {
  const wip = wipBranch(work.story);
  const aside = `${wip}-run-${work.run.id}-${commit.slice(0, 7)}`;
  await remote.push(commit, aside);
  return {
    code: 'SAVED_WORK_MOVED',
    message: `\`${wip}\` changed during the run, and conflicts with the run's work in ${paths.slice(0, 10).join(', ')}`,
    fix: `This run's work is on \`${aside}\`. Merge that branch into the other with git.`,
  };
}

/**
 * GitHub lets a job's token push no workflow file but one that is on a branch already. So when a workflow has changed
 * during the run, the run's commit can be pushed only with that change merged in.
 */
async function withNewerCommits(remote: Remote, work: WorkToCommit, commit: string): Promise<string | undefined> {
  const theirs = await remote.fetch(`refs/heads/${work.branch}`);
  return (await mergeWork(remote.repo, { ours: commit, theirs, mergeFile: work.mergeFile }, ACTIONS_COMMITTER)).commit;
}

/** A job that is run again finds its files there already, and its verdict too. */
async function isSavedAlready(
  repo: string,
  { run }: WorkToCommit,
  { commit, tip, saved }: Record<'commit' | 'tip' | 'saved', string>,
): Promise<boolean> {
  if ((await treeOf(repo, saved)) !== (await treeOf(repo, tip))) return false;

  const hasVerdict = async (end: string): Promise<boolean> =>
    (await trailersIn(repo, [end])).some(({ id }) => id === trailerId(run));
  return (await hasVerdict(tip)) || !(await hasVerdict(commit));
}

async function publish(
  github: GitHub,
  remote: Remote,
  work: WorkToCommit,
  { commit, tip, pushes }: { commit: string; tip: string | undefined; pushes: number },
): Promise<Published> {
  const { repo } = remote;
  const wip = wipBranch(work.story);
  const sides = { ours: tip ?? commit, theirs: commit, mergeFile: work.mergeFile };
  const { commit: saved, conflicts } = await mergeWork(repo, sides, ACTIONS_COMMITTER);
  if (!saved) return { saved: tip ?? null, problem: await setAside(remote, work, commit, conflicts) };
  if (tip && saved !== commit && (await isSavedAlready(repo, work, { commit, tip, saved }))) return { saved: tip };

  try {
    await remote.push(saved, wip);
    return { saved };
  } catch (error) {
    const next = {
      commit: (isWorkflowRefusal(error) && (await withNewerCommits(remote, work, commit))) || commit,
      tip: await fetchTip(github, remote, wip),
      pushes: pushes + 1,
    };
    if ((next.tip === tip && next.commit === commit) || next.pushes === MOST_PUSHES) throw error;
    return publish(github, remote, work, next);
  }
}

export async function commitWork(github: GitHub, remote: Remote, work: WorkToCommit): Promise<Committed> {
  const tip = await fetchTip(github, remote, wipBranch(work.story));
  const { commit, ...found } = await commitsOf(github, remote, work, tip);
  const published = commit ? await publish(github, remote, work, { commit, tip, pushes: 0 }) : { saved: tip ?? null };
  return { ...published, ...found };
}
