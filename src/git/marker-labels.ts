// Git labels a conflict's sides with their commits, which do not tell a reader whose lines are whose.
import { readBlobs } from './blobs.js';
import { git } from './run-git.js';
import { isBlob, pathOf, type TreeEntry, treeDifferences } from './trees.js';

/** Something for each side of a merge. */
export interface Sides {
  ours: string;
  theirs: string;
}

/** The label follows the commit, by which `OWN_MARKER` knows the marker. */
function withLabels(content: Buffer, commits: Sides, labels: Sides): Buffer {
  // Latin-1 keeps every byte, whatever the file's encoding is.
  const text = content
    .toString('latin1')
    .replace(new RegExp(`^<{7,} ${commits.ours}.*`, 'gm'), (marker) => `${marker} (${labels.ours})`)
    .replace(new RegExp(`^>{7,} ${commits.theirs}.*`, 'gm'), (marker) => `${marker} (${labels.theirs})`);
  return Buffer.from(text, 'latin1');
}

/** The files in conflict of a merged tree, with markers such as `>>>>>>> 697a18… (this story)`. Labels are ASCII. */
export async function labelledConflicts(
  repo: string,
  { tree, conflicts }: { tree: string; conflicts: readonly string[] },
  commits: Sides,
  labels: Sides,
): Promise<TreeEntry[]> {
  if (conflicts.length === 0) return [];

  const changed = (await treeDifferences(repo, commits.ours, tree)).map(({ after }) => after);
  const files = changed.filter((entry) => isBlob(entry) && conflicts.includes(pathOf(entry)));
  const ids = files.map(({ id }) => id);
  const blobs = await readBlobs(repo, ids);

  const labelled: TreeEntry[] = [];
  for (const file of files) {
    const content = blobs.get(file.id);
    if (!content) continue;

    const input = withLabels(content, commits, labels);
    labelled.push({ ...file, id: await git(repo, ['hash-object', '-w', '--stdin'], { input }) });
  }
  return labelled;
}
