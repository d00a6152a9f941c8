// The work on a story that its plan does not show yet, because it has not reached the branch.
import { readTrailers } from '../../engine/records/trailer.js';
import { branchesUnder } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { getCommit } from '../../github/git-data.js';
import { openPulls } from '../../github/pulls.js';
import type { WorkflowRun } from '../../github/workflow-runs.js';
import { storyBranch } from '../../plan/story-names.js';
import { isRunOf, type StoryNames } from './active-runs.js';
import { parseRunName, WIP_PREFIX, wipBranch } from './protocol.js';

/** `thread` is the one that started the story's newest run, where that is known. */
export type Flight =
  { kind: 'running' | 'asking' | 'saved'; thread: number | undefined } | { kind: 'pull'; thread: number };

export type FlightFinder = (story: StoryNames) => Promise<Flight | undefined>;

async function stoppedToAsk(github: GitHub, saved: string): Promise<boolean> {
  return readTrailers((await getCommit(github, saved)).message).at(-1)?.reason === 'OPERATOR_ABSENT';
}

/** `runs` are the repository's recent ones, newest first. This costs two calls, and one for each story with saved work. */
export async function workInFlight(github: GitHub, runs: readonly WorkflowRun[]): Promise<FlightFinder> {
  const [savedWork, pulls] = await Promise.all([branchesUnder(github, WIP_PREFIX), openPulls(github)]);
  const pullOfBranch = new Map(
    pulls.filter(({ fromFork }) => !fromFork).map(({ head, number }) => [head.branch, number]),
  );

  return async (story) => {
    const ownRuns = runs.filter((run) => isRunOf(run, story));
    const active = ownRuns.find((run) => run.active);
    const pull = pullOfBranch.get(storyBranch(story));
    const thread = parseRunName((active ?? ownRuns[0])?.title ?? '')?.thread ?? pull;
    if (active) return { kind: 'running', thread };

    const saved = savedWork.get(wipBranch(story));
    if (saved) return { kind: (await stoppedToAsk(github, saved)) ? 'asking' : 'saved', thread };

    return pull ? { kind: 'pull', thread: pull } : undefined;
  };
}
