// What is known of a story's runs in the agent's job. A runner starts with no records, so the checkout's trailers stand in.
import { localRuns } from '../../engine/records/local-runs.js';
import { loggedRuns } from '../../engine/records/logged-runs.js';
import type { RunEssentials } from '../../engine/records/record.js';
import { essentialsOf } from '../../engine/records/trailer-evidence.js';
import type { LoadedStory } from '../../plan/gate/decide.js';
import type { RunEvidence, RunLookup } from '../../plan/standing/standing.js';
import type { Environment } from '../../process/environment.js';

export interface CommittedRun {
  /** The story's newest run. It counts as approved only while the story's files are as it left them. */
  earlier: RunEssentials;
  evidence: RunEvidence;
}

/**
 * Undefined when no commit has a trailer for the story. Ask before the agents start, since they can make commits of
 * their own. `prefix` is the root's path in the repository.
 */
export async function committedRun(
  root: string,
  prefix: string,
  story: LoadedStory,
): Promise<CommittedRun | undefined> {
  const runs = loggedRuns(root, prefix);
  const trailer = await runs.trailerOf(story);
  if (!trailer) return undefined;

  const evidence = await runs.lookup(story);
  const isUnchanged = evidence.run?.changedSince.length === 0;
  return { earlier: { ...essentialsOf(trailer), approved: trailer.approved && isUnchanged }, evidence };
}

/** The record that this job's run has left, or else what the trailers said before it. */
export function runsAfterJob(root: string, env: Environment, committed: CommittedRun | undefined): RunLookup {
  return async (subject) => {
    const local = await localRuns(root, env).lookup(subject);
    return local.run || !committed ? local : committed.evidence;
  };
}
