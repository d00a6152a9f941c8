// A run from GitHub or from another machine, which this one knows only from a trailer in its `git log`.
import type { Epic, Story } from '../../plan/epic.js';
import type { Ledger } from './ledger.js';
import { loggedRuns } from './logged-runs.js';
import type { RunEssentials } from './record.js';
import type { Trailer } from './trailer.js';

/** Whether `trailer` is of a later run than the newest that this machine has on record. */
export function isNewerThanRecord(trailer: Trailer, newest: RunEssentials | undefined): boolean {
  return !newest || (trailer.id !== newest.id && trailer.startedAt > newest.startedAt);
}

/**
 * Puts on record the oversteps and the doubted DONE of the story's newest run, if that run was pulled. They then stop a
 * run here as they would have there, and are settled in the same ways.
 */
export async function adoptPulledRun(
  ledger: Ledger,
  { root, prefix }: { root: string; prefix: string },
  subject: { epic: Epic; story: Story },
): Promise<void> {
  const trailer = await loggedRuns(root, prefix).trailerOf(subject);
  // Anyone can write a trailer, and its id becomes the name of a file.
  if (!trailer || trailer.approved || !/^\w[\w.-]{0,79}$/.test(trailer.id)) return;

  const isUnsettled = trailer.doubtsDone || trailer.oversteps.length > 0;
  if (isUnsettled && isNewerThanRecord(trailer, ledger.newest(trailer))) ledger.adopt({ ...trailer, files: [] }, root);
}
