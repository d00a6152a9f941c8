// What is read from git's output is what was put in, however odd the names of files, branches and folders are.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedOnBranch, findBranch } from '../src/git/branches.js';
import { findRepository } from '../src/git/snapshot.js';
import { readGitStatus } from '../src/git/status.js';
import { pathOf, treeDifferences } from '../src/git/trees.js';
import { runs } from './support/seed.js';
import { repository, workspace } from './support/workspace.js';

/** Git allows these in a branch's name. The no-break space and the line separator are white space to JavaScript. */
const IN_BRANCHES = ['a', 'HEAD', '-', '#', '"', "'", '$', '%(x)', '+', '.x', '結', '🙂', '\u00A0', '\u2028'];
const IN_FILES = [...IN_BRANCHES, ' ', '\t', '\n', '\r', '\\', '*', '[a]', ':', ' -> ', '...', '## ', '?? '];

function nameOf(pieces: readonly string[]): fc.Arbitrary<string> {
  return fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
}

const branchName = nameOf(IN_BRANCHES).map((name) => `b${name}`);

test('changed files are read under their own names, from the status, a diff and a branch', async () => {
  const names = fc.uniqueArray(nameOf(IN_FILES), { minLength: 5, maxLength: 20 });

  const property = fc.asyncProperty(names, branchName, async (paths, branch) => {
    const repo = repository();
    repo.git('switch', '--quiet', '--create', branch);
    repo.write(Object.fromEntries(paths.map((path) => [path, 'text\n'])));

    const status = await readGitStatus(repo.root, branch);
    expect(status).toMatchObject({ branch, storyBranch: { worktree: repo.root }, embedded: [] });
    expect(status.dirty.toSorted()).toEqual(paths.toSorted());

    repo.git('add', '--all');
    repo.git('commit', '--quiet', '--message', 'Add');
    const differences = await treeDifferences(repo.root, 'main', branch);
    expect(differences.map(({ after }) => pathOf(after)).sort()).toEqual(paths.toSorted());
    expect((await changedOnBranch(repo.root, branch)).sort()).toEqual(paths.toSorted());
  });
  await fc.assert(property, runs(6));
});

test('a branch is found with the worktree that has it, and the worktree with its repository', async () => {
  const repo = repository();
  const commit = repo.git('rev-parse', 'HEAD');

  const folderName = nameOf(IN_FILES.filter((piece) => piece !== '\n'));

  const property = fc.asyncProperty(branchName, folderName, async (branch, name) => {
    const folder = workspace().path(`w${name}`);
    repo.git('worktree', 'add', '--quiet', '-b', branch, folder);

    try {
      expect(await findBranch(repo.root, branch)).toEqual({ commit, checkedOutIn: folder });
      expect((await readGitStatus(repo.root, branch)).storyBranch).toEqual({ worktree: folder });
      expect(await findRepository(folder)).toMatchObject({ top: folder, commonDir: repo.path('.git') });
    } finally {
      repo.git('worktree', 'remove', folder);
      repo.git('branch', '--delete', branch);
    }
  });
  await fc.assert(property, runs(12));
});

test('a repository with a line break in its own path is refused, not taken for another folder', async () => {
  const space = workspace();
  const folder = space.path('two\nlines');
  repository({ 'a.txt': 'a' }).git('clone', '--quiet', '.', folder);

  await expect(findRepository(folder)).rejects.toMatchObject({ code: 'BAD_USAGE', fix: 'Rename that folder.' });
});
