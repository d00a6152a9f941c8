import { EpicycleError, EXIT } from '../base/errors.js';
import type { FileMerger } from '../base/file-merge.js';
import { readBlobs } from './blobs.js';
import { labelledConflicts, type Sides } from './marker-labels.js';
import { git, tryGit } from './run-git.js';
import { type Committer, commitTree, descendsFrom, pathOf, type TreeEntry, withEntries } from './trees.js';

export interface MergeSides {
  ours: string;
  theirs: string;
  /** Tried on each file that git cannot merge. It gets paths from the top of the repository. */
  mergeFile: FileMerger;
  /** What the conflict markers call each side, for a merge whose conflicts someone will resolve. */
  labels?: Sides;
}

/** `commit` is undefined exactly when there are conflicts. */
export interface MergedWork {
  commit: string | undefined;
  conflicts: string[];
}

/** Saved work is read by it later, so it must stay as it is. */
export const MERGE_MESSAGE = 'Merge newer commits and the saved work';

/** A pattern for the markers of our merges. They name each side by its commit, unlike those in a test's fixture. */
export const OWN_MARKER = '^(<{7}|>{7}) [0-9a-f]{40}';

/** Of one file in conflict: the common version, ours and theirs. */
type Versions = (TreeEntry | undefined)[];

async function mergeTrees(repo: string, sides: MergeSides): Promise<{ tree: string; disputed: Map<string, Versions> }> {
  const args = ['merge-tree', '--write-tree', '--allow-unrelated-histories', '--no-messages', '-z'];
  const { exitCode, stdout, stderr } = await tryGit(repo, [...args, sides.ours, sides.theirs]);
  const [tree = '', ...lines] = stdout.toString('latin1').split('\0');
  if (exitCode > 1 || tree === '') {
    const message = `git could not merge the saved work: ${stderr.trim()}`;
    throw new EpicycleError({ code: 'GIT_FAILED', exitCode: EXIT.io, message, fix: 'Use git 2.38 or newer.' });
  }
  const disputed = new Map<string, Versions>();
  for (const line of lines) {
    const [, mode = '', id = '', side, path] = /^(\d{6}) (\w+) ([123])\t(.+)$/s.exec(line) ?? [];
    if (path === undefined) continue;
    const versions = disputed.get(path) ?? [undefined, undefined, undefined];
    disputed.set(path, versions.with(Number(side) - 1, { path, mode, id }));
  }
  // Git can find a conflict that belongs to no file, as when both sides moved a folder.
  if (exitCode === 1 && disputed.size === 0) disputed.set('.', []);
  return { tree, disputed };
}

function contentOf(entry: TreeEntry, blobs: ReadonlyMap<string, Buffer>): Buffer {
  const content = blobs.get(entry.id);
  if (content) return content;

  const message = `git has no content for ${pathOf(entry)} at ${entry.id}`;
  throw new EpicycleError({
    code: 'GIT_FAILED',
    exitCode: EXIT.io,
    message,
    fix: 'Check the repository with `git fsck`.',
  });
}

/** The merged file. Undefined when `mergeFile` cannot resolve it, or when a side added or removed it. */
async function resolveFile(repo: string, mergeFile: FileMerger, versions: Versions): Promise<TreeEntry | undefined> {
  const [base, ours, theirs] = versions;
  if (!base || !ours || !theirs) return undefined;

  const merged = await mergeFile(pathOf(ours), async () => {
    const blobs = await readBlobs(repo, [base.id, ours.id, theirs.id]);
    return { base: contentOf(base, blobs), ours: contentOf(ours, blobs), theirs: contentOf(theirs, blobs) };
  });
  if (!merged?.bytes) return undefined;

  return { ...ours, id: await git(repo, ['hash-object', '-w', '--stdin'], { input: merged.bytes }) };
}

export interface MergedFiles {
  /** A file in conflict has git's markers here. */
  tree: string;
  conflicts: string[];
  /** Whether git merged everything without `mergeFile`. */
  isClean: boolean;
}

/** The files of both sides, merged as far as they can be. No branch and no file changes. */
export async function mergeFiles(repo: string, sides: MergeSides): Promise<MergedFiles> {
  const { tree, disputed } = await mergeTrees(repo, sides);
  const resolved: TreeEntry[] = [];
  const conflicts: string[] = [];

  for (const [path, versions] of disputed) {
    const entry = await resolveFile(repo, sides.mergeFile, versions);
    if (entry) resolved.push(entry);
    else conflicts.push(pathOf({ path }));
  }

  const labelled = sides.labels ? await labelledConflicts(repo, { tree, conflicts }, sides, sides.labels) : [];
  return { tree: await withEntries(repo, tree, [...resolved, ...labelled]), conflicts, isClean: disputed.size === 0 };
}

/** A commit that holds both sides. No branch and no file changes. */
export async function mergeWork(repo: string, sides: MergeSides, committer: Committer): Promise<MergedWork> {
  const { ours, theirs } = sides;
  if (await descendsFrom(repo, ours, theirs)) return { commit: ours, conflicts: [] };
  if (await descendsFrom(repo, theirs, ours)) return { commit: theirs, conflicts: [] };

  const { tree, conflicts } = await mergeFiles(repo, sides);
  if (conflicts.length > 0) return { commit: undefined, conflicts };
  return { commit: await commitTree(repo, tree, [ours, theirs], MERGE_MESSAGE, committer), conflicts };
}
