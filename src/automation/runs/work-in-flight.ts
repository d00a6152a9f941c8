// The work on a story that its plan does not show yet, because it has not reached the branch.
import { remembered } from '../../base/remembered.js';
import { readTrailers } from '../../engine/records/trailer.js';
import { branchesUnder } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { getCommit } from '../../github/git-data.js';
import { openPulls } from '../../github/pulls.js';
import type { WorkflowRun } from '../../github/workflow-runs.js';
import { epicBranch, OUR_BRANCHES, storyBranch } from '../../plan/story-names.js';
import { type EpicState, progressOf } from '../epics/state.js';
import { stateAt } from '../epics/state-store.js';
import { isRunOf, type StoryNames } from './active-runs.js';
import { parseRunName, wipBranch } from './protocol.js';

/** `thread` is the one that started the story's newest run, where that is known. */
export type Flight =
  | { kind: 'running' | 'asking' | 'saved'; thread: number | undefined }
  | { kind: 'pull' | 'in-epic'; thread: number }
  | { kind: 'landed'; thread: number; epicPull?: number | undefined };

export type FlightFinder = (story: StoryNames) => Promise<Flight | undefined>;

const MOST_EPICS = 1000;

async function stoppedToAsk(github: GitHub, saved: string): Promise<boolean> {
  return readTrailers((await getCommit(github, saved)).message).at(-1)?.reason === 'OPERATOR_ABSENT';
}

/** A story that an epic's run has, or will come to. One that is stuck, or whose run is over, is free again. */
export function flightInEpic(state: EpicState | undefined, { slug, step, spec }: StoryNames): Flight | undefined {
  if (!state) return undefined;

  const { thread, chosen, isOver } = state;
  const { stage, setback } = progressOf(state, slug) ?? {};
  if (stage === 'landed') return { kind: 'landed', thread };
  if (setback?.question) return { kind: 'asking', thread };

  const isChosen = chosen.length === 0 || chosen.some((name) => [slug, step, spec].includes(name));
  return isChosen && !isOver && stage !== 'stuck' ? { kind: 'in-epic', thread } : undefined;
}

/** `runs` are the repository's recent ones, newest first. This costs two calls, and one for each saved story and each epic with a run. */
export async function workInFlight(github: GitHub, runs: readonly WorkflowRun[]): Promise<FlightFinder> {
  const [branches, pulls] = await Promise.all([branchesUnder(github, OUR_BRANCHES), openPulls(github)]);
  const pullOfBranch = new Map(
    pulls.filter(({ fromFork }) => !fromFork).map(({ head, number }) => [head.branch, number]),
  );

  const stateOf = remembered(async (epic: string) => {
    const commit = branches.get(epicBranch(epic, 'run'));
    return commit ? stateAt(github, epic, commit) : undefined;
  }, MOST_EPICS);

  return async (story) => {
    const ownRuns = runs.filter((run) => isRunOf(run, story));
    const active = ownRuns.find((run) => run.active);
    const pull = pullOfBranch.get(storyBranch(story));
    const thread = parseRunName((active ?? ownRuns[0])?.title ?? '')?.thread ?? pull;
    if (active) return { kind: 'running', thread };

    const inEpic = flightInEpic(await stateOf(story.epic), story);
    if (inEpic?.kind === 'landed') return { ...inEpic, epicPull: pullOfBranch.get(epicBranch(story.epic)) };
    if (inEpic) return inEpic;

    const saved = branches.get(wipBranch(story));
    if (saved) return { kind: (await stoppedToAsk(github, saved)) ? 'asking' : 'saved', thread };

    return pull ? { kind: 'pull', thread: pull } : undefined;
  };
}
