// Pushes a run's commits to the WIP branch. It is forced only to a copy of the tip that it still has.
import type { FileMerger } from '../../base/file-merge.js';
import { mergeWork } from '../../git/merge.js';
import { commitTree, treeOf } from '../../git/trees.js';
import { branchTip } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { ACTIONS_COMMITTER } from '../../github/people.js';
import type { StoryId } from '../../plan/story-names.js';
import { type Manifest, wipBranch } from '../runs/protocol.js';
import { joinSavedWork } from './join-saved-work.js';
import { isWorkflowRefusal, type Remote } from './remote.js';
import { signCommits, type Twins } from './sign-commits.js';
import { trailersIn } from './trailers-in-git.js';
import { trailerId } from './verdict.js';

export interface SavingRun {
  story: StoryId;
  /** By default, the story's WIP branch. */
  savedOn?: string;
  run: { id: number; attempt: number };
  /** From `repositoryMerger`. */
  mergeFile: FileMerger;
  /** The branch that the run was started on. */
  branch: string;
  /** The run's commit, already fetched. */
  base: string;
  defaultTip: string;
}

export interface Published extends Pick<Manifest, 'saved'>, Partial<Pick<Manifest, 'problem'>> {
  twins?: Twins;
}

/** `commit` holds the run's work, and `tip` is the WIP branch's. */
interface Push {
  commit: string;
  tip: string | undefined;
}

const MOST_PUSHES = 3;

const branchOf = ({ savedOn, story }: SavingRun): string => savedOn ?? wipBranch(story);

export async function fetchTip(github: GitHub, remote: Remote, branch: string): Promise<string | undefined> {
  const tip = await branchTip(github, branch);
  return tip && remote.fetch(tip);
}

/** Someone changed the same lines on the WIP branch during the run. Both versions are kept, on two branches. */
async function setAside(
  remote: Remote,
  work: SavingRun,
  commit: string,
  paths: string[],
): Promise<Manifest['problem']> {
  const wip = branchOf(work);
  const aside = `${wip}-run-${work.run.id}-${commit.slice(0, 7)}`;
  await remote.push(commit, `refs/heads/${aside}`);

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
async function withNewerCommits(remote: Remote, work: SavingRun, commit: string): Promise<string | undefined> {
  const theirs = await remote.fetch(`refs/heads/${work.branch}`);
  return (await mergeWork(remote.repo, { ours: commit, theirs, mergeFile: work.mergeFile }, ACTIONS_COMMITTER)).commit;
}

/** A job that is run again finds its files there already, and its verdict too. */
async function isSavedAlready(
  repo: string,
  { run }: SavingRun,
  { commit, tip, saved }: Record<'commit' | 'tip' | 'saved', string>,
): Promise<boolean> {
  if ((await treeOf(repo, saved)) !== (await treeOf(repo, tip))) return false;

  const hasVerdict = async (end: string): Promise<boolean> =>
    (await trailersIn(repo, [end])).some(({ id }) => id === trailerId(run));
  return (await hasVerdict(tip)) || !(await hasVerdict(commit));
}

/** `replaced` is the tip that `commit` need not descend from. */
async function pushSigned(
  github: GitHub,
  remote: Remote,
  work: SavingRun,
  commit: string,
  replaced?: string,
): Promise<Published> {
  const twins = await signCommits(github, remote, commit);
  const saved = twins.get(commit) ?? commit;

  await remote.push(saved, `refs/heads/${branchOf(work)}`, replaced);
  return { saved, twins };
}

/** The copy takes the old work's place, so that no branch of ours keeps the commits that a person has dropped. */
async function pushCopy(
  github: GitHub,
  remote: Remote,
  work: SavingRun,
  copy: string,
  tip: string,
): Promise<Published> {
  try {
    return await pushSigned(github, remote, work, copy, tip);
  } catch (error) {
    if (isWorkflowRefusal(error)) throw error;

    // A rule may forbid force pushes. The old commits then stay behind the copy, and `/epic apply` leaves them out.
    const tree = await treeOf(remote.repo, copy);
    const both = await commitTree(remote.repo, tree, [copy, tip], 'Replace the saved work', ACTIONS_COMMITTER);
    return pushSigned(github, remote, work, both);
  }
}

async function pushOnce(github: GitHub, remote: Remote, work: SavingRun, { commit, tip }: Push): Promise<Published> {
  if (!tip) return pushSigned(github, remote, work, commit);

  const { commit: saved, conflicts, dropped } = await joinSavedWork(remote.repo, { ...work, saved: tip, onto: commit });
  if (!saved) return { saved: tip, problem: await setAside(remote, work, commit, conflicts) };
  if (saved !== commit && (await isSavedAlready(remote.repo, work, { commit, tip, saved }))) return { saved: tip };

  return dropped.length > 0 ? pushCopy(github, remote, work, saved, tip) : pushSigned(github, remote, work, saved);
}

export async function publishWork(github: GitHub, remote: Remote, work: SavingRun, first: Push): Promise<Published> {
  let push = first;

  for (let pushes = 1; ; pushes++) {
    try {
      return await pushOnce(github, remote, work, push);
    } catch (error) {
      const next = {
        commit: (isWorkflowRefusal(error) && (await withNewerCommits(remote, work, push.commit))) || push.commit,
        tip: await fetchTip(github, remote, branchOf(work)),
      };

      const isSameAgain = next.tip === push.tip && next.commit === push.commit;
      if (isSameAgain || pushes === MOST_PUSHES) throw error;
      push = next;
    }
  }
}
