import { git, tryGit } from './run-git.js';

/** Paths are relative to the repository's top. */
export interface GitStatus {
  /** Undefined when HEAD is detached. */
  branch: string | undefined;
  /** Undefined when there is no such branch. `worktree` is where it is checked out, or empty. */
  storyBranch: { worktree: string } | undefined;
  dirty: readonly string[];
  /** Repositories and worktrees inside this one that it neither tracks nor ignores. */
  embedded: readonly string[];
}

export async function readGitStatus(top: string, storyBranch: string): Promise<GitStatus> {
  const ref = `refs/heads/${storyBranch}`;
  const [status, branch, refs] = await Promise.all([
    git(top, ['-c', 'core.fsmonitor=false', 'status', '--porcelain', '-z', '--untracked-files=all', '--no-renames']),
    tryGit(top, ['symbolic-ref', '--quiet', '--short', 'HEAD']),
    tryGit(top, ['for-each-ref', '--format=%(refname) %(worktreepath)', ref]),
  ]);
  const paths = status.split('\0').flatMap((entry) => entry.slice(3) || []);
  const [found = ''] = refs.stdout.toString().split('\n');
  return {
    branch: branch.stdout.toString().trim() || undefined,
    storyBranch: found.startsWith(`${ref} `) ? { worktree: found.slice(ref.length + 1) } : undefined,
    // Git lists every untracked file by itself, so a folder can only be another repository.
    dirty: paths.filter((path) => !path.endsWith('/')),
    embedded: paths.filter((path) => path.endsWith('/')),
  };
}
