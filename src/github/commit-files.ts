import { posix } from 'node:path';
import { inputError } from '../base/errors.js';
import type { EntryKind, Files, FolderEntry } from '../base/files.js';
import { fileTooLarge, MAX_FILE_BYTES } from '../base/limits.js';
import { outsideRoot } from '../base/paths.js';
import { byteOrder } from '../base/text.js';
import type { GitHub } from './client.js';
import { isGitHubError } from './errors.js';
import { MODE, type TreeEntry } from './git-data.js';
import { treeReader } from './tree-reader.js';

export interface CommitFiles extends Files {
  commit: string;
  /** Where `path`, which need not exist, is in the repository once links are followed. Throws when it leaves the root. */
  locate(path: string): Promise<{ path: string; entry: TreeEntry | undefined }>;
}

const MAX_LINKS = 40;
const MAX_LINK_BYTES = 4096;

function kindOf(entry: TreeEntry | undefined): EntryKind | undefined {
  if (!entry) return undefined;
  // A submodule is an empty folder in a checkout.
  return entry.mode === MODE.folder || entry.mode === MODE.submodule ? 'directory' : 'file';
}

/**
 * The files of one commit, read as a checkout of it would be, with the folder `root` as the root. It costs one call
 * for the listing, and one for each file that is read.
 */
export function commitFiles(github: GitHub, commit: string, root = '.'): CommitFiles {
  const tree = treeReader(github, commit);
  const top = posix.join(root, '.');

  const locate: CommitFiles['locate'] = async (path) => {
    if (path.startsWith('/')) throw outsideRoot(path);
    const ahead = `${top}/${path}`.split('/').reverse();
    const walked: { name: string; entry: TreeEntry | undefined }[] = [];
    const here = (): string => walked.map(({ name }) => name).join('/') || '.';
    let links = 0;
    for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
      if (name === '' || name === '.') continue;
      if (name === '..') {
        if (!walked.pop()) throw outsideRoot(path);
        continue;
      }
      const entry = (await tree.folder(here())).get(name);
      if (entry?.mode !== MODE.symlink) {
        walked.push({ name, entry });
        continue;
      }
      if (++links > MAX_LINKS || (entry.size ?? 0) > MAX_LINK_BYTES) {
        const message = 'its symbolic links form a loop, or are too long';
        throw inputError({ code: 'BAD_LINK', message, fix: 'Remove or repair the link.', file: path });
      }
      const target = Buffer.from(await tree.blob(entry.sha)).toString();
      if (target.startsWith('/')) throw outsideRoot(path);
      for (const part of target.split('/').reverse()) ahead.push(part);
    }
    if (top !== '.' && !`${here()}/`.startsWith(`${top}/`)) throw outsideRoot(path);
    return {
      path: here(),
      entry: walked.length > 0 ? walked.at(-1)?.entry : { path: '.', mode: MODE.folder, sha: commit },
    };
  };
  const kind: Files['kind'] = async (path) => kindOf((await locate(path)).entry);
  /** A broken link must not hide the rest of its folder. */
  const kindOfLink = (path: string): Promise<EntryKind | undefined> =>
    kind(path).catch((error) => {
      if (isGitHubError(error)) throw error;
      return undefined;
    });

  return {
    commit,
    locate,
    kind,
    async read(path): Promise<Uint8Array | undefined> {
      const { entry } = await locate(path);
      if (!entry || kindOf(entry) !== 'file') return undefined;
      if (entry.size && entry.size > MAX_FILE_BYTES) throw fileTooLarge(path, entry.size);
      return tree.content(entry);
    },
    async list(path): Promise<FolderEntry[]> {
      const entries: FolderEntry[] = [];
      for (const [name, entry] of await tree.folder((await locate(path)).path)) {
        const kind = entry.mode === MODE.symlink ? await kindOfLink(`${path}/${name}`) : kindOf(entry);
        if (kind) entries.push({ name, kind });
      }
      return entries.sort((a, b) => byteOrder(a.name, b.name));
    },
  };
}
