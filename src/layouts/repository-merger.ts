import { posix } from 'node:path';
import type { Config } from '../base/config.js';
import type { FileMerger } from '../base/file-merge.js';
import { conflictMerger } from './layouts.js';

/** The plans' merger for a merge of commits, whose paths start at the top of the repository and not of the project. */
export function repositoryMerger(
  { prefix = '.' }: { prefix?: string },
  config: Config,
  merger = conflictMerger,
): FileMerger {
  const merge = merger(config);
  return (path, read) => merge(posix.relative(`/${prefix}`, `/${path}`), read);
}
