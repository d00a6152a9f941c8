import { loggedRuns } from '../../engine/records/logged-runs.js';
import type { RunEssentials } from '../../engine/records/record.js';
import { essentialsOfTrailer } from '../../engine/records/trailer-evidence.js';
import type { LoadedStory } from '../../plan/gate/decide.js';

/**
 * The story's newest run, from the checkout's trailers, since a runner starts with no records. It counts as approved
 * only while the story's files are as it left them. `prefix` is the root's path in the repository.
 */
export async function committedRun(
  root: string,
  prefix: string,
  story: LoadedStory,
): Promise<RunEssentials | undefined> {
  const runs = loggedRuns(root, prefix);
  const trailer = await runs.trailerOf(story);
  if (!trailer) return undefined;

  const isUnchanged = (await runs.lookup(story)).run?.changedSince.length === 0;
  return { ...essentialsOfTrailer(trailer), approved: trailer.approved && isUnchanged };
}
