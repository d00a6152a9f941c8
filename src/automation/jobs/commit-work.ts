// Puts a run's patch on the WIP branch. The branch only ever moves forward, so no earlier save can be lost.

import type { FileMerger } from '../../base/file-merge.js';
import { mergeWork } from '../../git/merge.js';
import { commitTree, descendsFrom, treeOf } from '../../git/trees.js';
import { branchTip } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { ACTIONS_COMMITTER } from '../../github/people.js';
import { disarmMentions } from '../../github/safe-text.js';
import { runUrl } from '../../github/workflow-runs.js';
import { type Manifest, type StoryId, wipBranch } from '../runs/protocol.js';
import { patchedTree } from './patched-tree.js';
import { isWorkflowRefusal, type Remote } from './remote.js';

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
}

export type Committed = Pick<Manifest, 'saved' | 'leftOut'> & Partial<Pick<Manifest, 'problem'>>;

const MOST_PUSHES = 3;

async function fetchTip(github: GitHub, remote: Remote, branch: string): Promise<string | undefined> {
  const tip = await branchTip(github, branch);
  return tip && remote.fetch(tip);
}

/** The commit of the run's tree. Undefined when the run changed nothing. */
async function commitOf(
  github: GitHub,
  { repo }: Remote,
  work: WorkToCommit,
  tip: string | undefined,
): Promise<{ commit: string | undefined; leftOut: string[] }> {
  const { story, base, continued, mergeFile, patch } = work;
  // The artifact cannot bring in any commit that is not saved work already.
  const earlier = tip && continued && (await descendsFrom(repo, tip, continued)) ? continued : base;
  const merged = await mergeWork(repo, { ours: earlier, theirs: base, mergeFile }, ACTIONS_COMMITTER);
  const start = merged.commit ?? base;
  const { tree, leftOut } = await patchedTree(repo, { base, start, patch });
  if (tree === (await treeOf(repo, start))) return { commit: undefined, leftOut };
  const subject = disarmMentions(`${story.epic}/${story.slug}: Save the agents' work`);
  const parents = merged.commit ? [start] : [earlier, base];
  const message = `${subject}\n\n${runUrl(github, work.run.id)}`;
  return { commit: await commitTree(repo, tree, parents, message, ACTIONS_COMMITTER), leftOut };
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

async function publish(
  github: GitHub,
  remote: Remote,
  work: WorkToCommit,
  { commit, tip, pushes }: { commit: string; tip: string | undefined; pushes: number },
): Promise<Omit<Committed, 'leftOut'>> {
  const { repo } = remote;
  const wip = wipBranch(work.story);
  const sides = { ours: tip ?? commit, theirs: commit, mergeFile: work.mergeFile };
  const { commit: saved, conflicts } = await mergeWork(repo, sides, ACTIONS_COMMITTER);
  if (!saved) return { saved: tip ?? null, problem: await setAside(remote, work, commit, conflicts) };
  // A job that is run again finds its work there already.
  if (tip && saved !== commit && (await treeOf(repo, saved)) === (await treeOf(repo, tip))) return { saved: tip };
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
  const { commit, leftOut } = await commitOf(github, remote, work, tip);
  const published = commit ? await publish(github, remote, work, { commit, tip, pushes: 0 }) : { saved: tip ?? null };
  return { ...published, leftOut };
}
