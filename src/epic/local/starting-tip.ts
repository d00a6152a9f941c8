// Where a run finds the epic's work: on the local branch, or on a remote's copy that is ahead of it.
import { lazyRecords } from '../../engine/records/lazy-runs.js';
import { withCommitFiles } from '../../git/commit-reader.js';
import { openPlans } from '../../layouts/layouts.js';
import type { Epic } from '../../plan/epic.js';
import type { Base } from './base.js';
import { findRemoteWork } from './remote-work.js';
import type { Site } from './site.js';

/** Undefined when the epic has no branch yet. Throws when a remote has work that only a person may take or ignore. */
export async function startingTip(
  { root, prefix, config, env }: Site,
  { epic, base, local }: { epic: string; base: Base; local: string | undefined },
  warn: (message: string) => void,
): Promise<string | undefined> {
  const loadEpic = (): Promise<Epic> =>
    withCommitFiles(root, { commit: base.commit, prefix }, (files) =>
      openPlans(files, config, lazyRecords(root, env)).load(epic),
    );

  const { ahead, obstacle } = await findRemoteWork({ root, prefix, epic, base, local, loadEpic });
  if (obstacle) throw obstacle.error;
  if (!ahead) return local;

  warn(`The run continues from ${ahead.name}, as you last fetched it.`);
  return ahead.commit;
}
