import { inputError } from '../base/errors.js';
import type { FileEdit } from '../base/files.js';
import { git } from './run-git.js';
import { LINK_MODE, type TreeEntry, treeOf, withEntries } from './trees.js';

const PLAIN_FILE_MODE = '100644';
const MOST_LINKS = 40;

/** Where `path`, which need not exist, lies once the commit's symbolic links are followed. */
async function locate(repo: string, commit: string, path: string): Promise<{ path: string; mode: string }> {
  const ahead = path.split('/');
  const walked: string[] = [];
  let [mode, links] = [PLAIN_FILE_MODE, 0];

  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    if (name === '' || name === '.') continue;
    if (name === '..' && walked.pop() !== undefined) continue;

    const listing = ['--literal-pathspecs', 'ls-tree', commit, '--', [...walked, name].join('/')];
    const [found, , id = ''] = name === '..' ? [] : (await git(repo, listing)).split(/\s/);
    const target = found === LINK_MODE ? await git(repo, ['cat-file', 'blob', id]) : undefined;
    if (name === '..' || target?.startsWith('/') || links > MOST_LINKS) {
      const message = 'its symbolic links leave the repository, or form a loop';
      throw inputError({ code: 'BAD_LINK', message, fix: 'Remove or repair the link.', file: path });
    }

    if (target === undefined) {
      walked.push(name);
      mode = found || PLAIN_FILE_MODE;
    } else {
      links += 1;
      ahead.unshift(...target.split('/'));
    }
  }
  return { path: walked.join('/'), mode };
}

/** The tree of `commit` with the edits made. Their paths start at the top of the repository, which may be bare. */
export async function editedTree(repo: string, commit: string, edits: readonly FileEdit[]): Promise<string> {
  const entries: TreeEntry[] = [];

  for (const edit of edits) {
    const { path, mode } = await locate(repo, commit, edit.path);
    const id = await git(repo, ['hash-object', '-w', '--stdin'], { input: edit.bytes });
    entries.push({ path: Buffer.from(path).toString('latin1'), mode, id });
  }
  return withEntries(repo, await treeOf(repo, commit), entries);
}
