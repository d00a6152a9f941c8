import { git, tryGit } from './run-git.js';

/** What `git status` says of one working tree. Paths are relative to the repository's top. */
export interface WorkingTreeStatus {
  /** Undefined when HEAD is detached. */
  branch: string | undefined;
  /** Each with git's two status letters, such as ` M` or `??`. */
  changes: { status: string; path: string }[];
}

/** What a story's commit depends on. Paths are relative to the repository's top. */
export interface GitStatus {
  /** Undefined when HEAD is detached. */
  branch: string | undefined;
  /** Undefined when there is no such branch. `worktree` is where it is checked out, or empty. */
  storyBranch: { worktree: string } | undefined;
  dirty: readonly string[];
  /** Repositories and worktrees inside this one that it neither tracks nor ignores. */
  embedded: readonly string[];
}

/** The branch in a header such as `## main...origin/main`, `## No commits yet on main` or `## HEAD (no branch)`. */
function branchIn(header: string): string | undefined {
  const [name] = header.replace(/^## (?:No commits yet on )?/, '').split(/\.\.\.| /, 1);
  return name === 'HEAD' ? undefined : name;
}

/** Runs `git status` in `folder`, with `flags` added. Throws GIT_FAILED outside a repository. */
export async function readWorkingTree(folder: string, flags: readonly string[] = []): Promise<WorkingTreeStatus> {
  // The folder may come from a story, and the `core.fsmonitor` of the repository there could name a program to run.
  const command = ['-c', 'core.fsmonitor=false', 'status'];
  const format = ['--porcelain', '-z', '--branch', '--no-ahead-behind', '--no-renames'];
  const output = await git(folder, [...command, ...format, ...flags]);

  const [header = '', ...entries] = output.split('\0').filter(Boolean);
  const changes = entries.map((entry) => ({ status: entry.slice(0, 2), path: entry.slice(3) }));
  return { branch: branchIn(header), changes };
}

async function findBranch(top: string, branch: string): Promise<GitStatus['storyBranch']> {
  const ref = `refs/heads/${branch}`;
  const { stdout } = await tryGit(top, ['for-each-ref', '--format=%(refname) %(worktreepath)', ref]);
  const [found = ''] = stdout.toString().split('\n');
  return found.startsWith(`${ref} `) ? { worktree: found.slice(ref.length + 1) } : undefined;
}

export async function readGitStatus(top: string, storyBranch: string): Promise<GitStatus> {
  const [{ branch, changes }, found] = await Promise.all([
    readWorkingTree(top, ['--untracked-files=all']),
    findBranch(top, storyBranch),
  ]);

  // Git lists every untracked file by itself, so a folder can only be another repository.
  const paths = changes.map(({ path }) => path);
  return {
    branch,
    storyBranch: found,
    dirty: paths.filter((path) => !path.endsWith('/')),
    embedded: paths.filter((path) => path.endsWith('/')),
  };
}
