// Puts a story's work on a newer tip of the epic's branch. Only git's objects change.
import type { FileMerger } from '../../base/file-merge.js';
import { mergeFiles, OWN_MARKER } from '../../git/merge.js';
import { git, tryGit } from '../../git/run-git.js';
import { commitTree, PLAIN_DIFF } from '../../git/trees.js';
import { FALLBACK_IDENTITY } from '../../git/user-commits.js';
import { SIDE_LABELS } from './messages.js';

export interface StoryWork {
  /** The commit of the epic's branch that the work was built on. */
  base: string;
  /** A commit that has the work, and descends from `base`. */
  saved: string;
}

export interface Merged {
  tree: string;
  /** Relative to the top of the repository. */
  conflicts: string[];
}

/** Only what the story changed since its base is taken, so this is right also when the branch was rebased meanwhile. */
export async function mergeOnto(repo: string, tip: string, work: StoryWork, mergeFile: FileMerger): Promise<Merged> {
  if (tip === work.base) return { tree: `${work.saved}^{tree}`, conflicts: [] };

  const ours = await commitTree(repo, `${tip}^{tree}`, [work.base], 'The tip, on top of a story', FALLBACK_IDENTITY);
  const labels = { ours: SIDE_LABELS.epic, theirs: SIDE_LABELS.story };
  return mergeFiles(repo, { ours, theirs: work.saved, mergeFile, labels });
}

const ANY_MARKER = '^(<{7}|[|]{7}|={7}|>{7})([[:space:]]|$)';

/** Seven equals signs also underline a heading in these. */
const PROSE = /\.(md|markdown|rst|adoc)$/i;

async function markersIn(repo: string, commit: string, path: string): Promise<number> {
  const pattern = PROSE.test(path) ? ANY_MARKER.replace('|={7}', '') : ANY_MARKER;
  const { stdout } = await tryGit(repo, ['grep', '-h', '-c', '-E', pattern, commit, '--', `:(top,literal)${path}`]);
  return Number(stdout.toString()) || 0;
}

/** The files that still hold markers from a conflict in one of `conflicts`, also if they were renamed since. */
export async function filesWithMarkers(repo: string, work: StoryWork, conflicts: readonly string[]): Promise<string[]> {
  if (conflicts.length === 0) return [];

  const search = [...PLAIN_DIFF, '--name-only', '-z', '--diff-filter=d', `-G${OWN_MARKER}`, work.base, work.saved];
  const marked = new Set((await git(repo, search)).split('\0').filter(Boolean));

  for (const path of conflicts) {
    if ((await markersIn(repo, work.saved, path)) > (await markersIn(repo, work.base, path))) marked.add(path);
  }
  return [...marked];
}
