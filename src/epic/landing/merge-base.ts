// Merges a base's files into an epic's branch. Only git's objects change.
import { posix } from 'node:path';
import type { Config } from '../../base/config.js';
import type { FileMerger } from '../../base/file-merge.js';
import { type MergedFiles, mergeFiles } from '../../git/merge.js';
import { git } from '../../git/run-git.js';
import { isBlob, pathOf, treeDifferences, withEntries } from '../../git/trees.js';
import { indexPath } from '../../memory/conventions.js';
import { isSummaryMessage } from './summary.js';

export interface BaseMerger {
  mergeFile: FileMerger;
  config: Config;
  /** The project's path in the repository. */
  prefix: string;
}

interface Sides {
  tip: string;
  base: string;
}

/** What a summary's commit wrote is written again by the next one. A person's or a story's edit would be lost. */
async function isChangedOnlyBySummaries(repo: string, { tip, base }: Sides, path: string): Promise<boolean> {
  const log = ['log', '--no-show-signature', '--full-history', '--no-merges', '--format=%s', `${base}..${tip}`];
  const subjects = await git(repo, [...log, '--', `:(top,literal)${path}`]);
  return subjects.split('\n').every(isSummaryMessage);
}

/**
 * Two epics each add a line to the memory's index, which git takes for a conflict. The base's index is taken, and the
 * epic's summary adds its line anew.
 */
export async function mergeBase(repo: string, sides: Sides, merger: BaseMerger): Promise<MergedFiles> {
  const { mergeFile, config, prefix } = merger;
  const merged = await mergeFiles(repo, { ours: sides.tip, theirs: sides.base, mergeFile });

  const index = posix.join(prefix, indexPath(config['out-dir']));
  if (!merged.conflicts.includes(index) || !(await isChangedOnlyBySummaries(repo, sides, index))) return merged;

  const ofBase = (await treeDifferences(repo, merged.tree, sides.base)).find(({ after }) => pathOf(after) === index);
  if (!ofBase || !isBlob(ofBase.after)) return merged;

  const tree = await withEntries(repo, merged.tree, [ofBase.after]);
  return { ...merged, tree, conflicts: merged.conflicts.filter((path) => path !== index) };
}
