import { posix } from 'node:path';
import { inputError } from '../../base/errors.js';
import type { FileMerger } from '../../base/file-merge.js';
import type { Files, FolderEntry } from '../../base/files.js';
import { sameBytes } from '../../base/same-bytes.js';
import { byteOrder } from '../../base/text.js';
import { compare } from '../../github/changes.js';
import { filesAt, projectPaths, type RemoteProject } from '../events/remote-project.js';

/**
 * The files that a run would start from: the saved work, with the newer commits of `commit` merged in. Where both
 * changed a file that `mergeFile` does not know, the saved version stands in for what git will make of them on the runner.
 */
export async function withSavedWork(
  project: RemoteProject,
  commit: string,
  saved: string,
  mergeFile: FileMerger,
): Promise<Files> {
  const work = filesAt(project, saved);
  const newer = await compare(project.github, saved, commit);
  if (newer.status === 'identical' || newer.status === 'behind') return work;
  const [base, branch] = [filesAt(project, newer.mergeBase), filesAt(project, commit)];
  const moved = newer.files.flatMap(({ previousPath }) => (previousPath ? [{ path: previousPath }] : []));
  const changed = new Set(projectPaths(project, [...newer.files, ...moved]));

  // Tools move finished work to an archive. Listed in both places, it would seem to be there twice.
  const wasOnBranch = (path: string): boolean => [...changed].some((file) => `${file}/`.startsWith(`${path}/`));

  return {
    kind: async (path) => (await work.kind(path)) ?? branch.kind(path),
    async list(path): Promise<FolderEntry[]> {
      const entries = new Map((await branch.list(path)).map((entry) => [entry.name, entry]));
      for (const entry of await work.list(path)) {
        const isRemoved = !entries.has(entry.name) && wasOnBranch(posix.join(path, entry.name));
        if (!isRemoved) entries.set(entry.name, entry);
      }

      return [...entries.values()].sort((a, b) => byteOrder(a.name, b.name));
    },
    async read(path): Promise<Uint8Array | undefined> {
      if (newer.complete && !changed.has(path)) return work.read(path);
      const [was, ours, theirs] = await Promise.all([base.read(path), work.read(path), branch.read(path)]);
      if (sameBytes(ours, was)) return theirs;
      if (!was || !ours || !theirs) return ours;

      const merged = await mergeFile(path, async () => ({ base: was, ours, theirs }));
      if (!merged) return ours;

      const { bytes, conflicts } = merged;
      if (bytes) return bytes;
      throw inputError({
        code: 'SAVED_WORK_CONFLICT',
        message: `the saved work conflicts with the branch's newer commits (${conflicts.map(({ message }) => message).join('; ')})`,
        fix: "Merge the branch into the story's branch under `epicycle/wip/` yourself, or add `FRESH` to `/converge` to discard the saved work.",
        file: path,
      });
    },
  };
}
