// Where an `advance` job works: a bare repository beside the one on GitHub. No file of a branch is ever checked out.
import { commitTree } from '../../git/trees.js';
import type { GitHub } from '../../github/client.js';
import { ACTIONS_COMMITTER } from '../../github/people.js';
import type { Environment } from '../../process/environment.js';
import type { RemoteProject } from '../events/remote-project.js';
import { type OpenedRemote, openRemote } from '../jobs/opened-remote.js';
import type { Remote } from '../jobs/remote.js';
import { signCommits } from '../jobs/sign-commits.js';
import type { EpicState } from './state.js';

export interface Site extends OpenedRemote {
  github: GitHub;
  /** The project's path in the repository. It is `.` at the top. */
  prefix: string;
  defaultBranch: string;
  /** Undefined when stories land on their review alone. */
  verify: string | undefined;
  env: Environment;
}

/** A push that must wait until the state is written, since only the job that wrote it may act on its tickets. */
export interface Push {
  commit: string;
  ref: string;
  force?: boolean;
}

/** The run as one job sees it, with what the job has decided so far. */
export interface Turn {
  state: EpicState;
  /** Of the epic's branch. Undefined while there is none. */
  tip: string | undefined;
  pushes: readonly Push[];
}

export async function openSite(
  project: RemoteProject,
  remote: Remote,
  { defaultBranch, env }: Pick<Site, 'defaultBranch' | 'env'>,
): Promise<Site> {
  const opened = await openRemote(project, remote, defaultBranch);
  const { run, converge } = opened.config;
  const verify = run['no-verify'] ? undefined : converge.verify;

  return { ...opened, github: project.github, prefix: opened.trees.prefix, defaultBranch, verify, env };
}

/** A commit that no branch has yet. It is signed before it is tested, since a signature makes it another commit. */
export async function makeCommit(
  { github, remote }: Site,
  { tree, parents, message }: { tree: string; parents: readonly string[]; message: string },
): Promise<string> {
  const commit = await commitTree(remote.repo, tree, parents, message, ACTIONS_COMMITTER);
  return (await signCommits(github, remote, commit)).get(commit) ?? commit;
}
