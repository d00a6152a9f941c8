// The status board: the gate's decision on every story, and what is wrong with the plans.
import { mapAtMost } from '../../base/at-most.js';
import { type EpicycleError, formatError, isFileFault } from '../../base/errors.js';
import { byteOrder } from '../../base/text.js';
import { countDone, type Epic, placeOfStory, type Story } from '../epic.js';
import { decisionOf, type GateDecision, type GateOptions, type GateResult } from '../gate/decide.js';
import { dependencyDrift } from '../gate/drift.js';
import { gateInEpic, type SharedOptions } from '../gate/gate.js';
import { cycleProblems } from '../graph/cycles.js';
import { type ResolvedDependency, resolveDependencies } from '../graph/dependencies.js';
import { reachableEpics } from '../graph/reachable-epics.js';
import { ambiguousStory, storiesWithStep } from '../graph/resolve.js';
import { epicFinder, type LoadedEpics, type NameOptions, type Plans } from '../plans.js';
import { type Problem, problemOfDrift, problemOfError } from '../problem.js';
import { skillFinder } from '../skills.js';

/** A story that cannot be read is rejected, with the error's code as the reason. */
export interface BoardStory extends Omit<GateDecision, 'drift'> {
  story: Story;
  dependencies: ResolvedDependency[];
  /** Work that has not reached the plan yet, such as `running`. It is shown in place of the gate's decision. */
  inFlight?: string | undefined;
}

export interface EpicBoard {
  epic: Epic;
  stories: BoardStory[];
  /** How many of the epic's stories are DONE. */
  done: number;
}

export interface StatusBoard {
  epics: EpicBoard[];
  /** In order of file and line. An epic that cannot be read appears only here. */
  problems: Problem[];
}

/** Enough to hide an API's latency, and few enough that a board never holds many stories' files in memory. */
const READS_AT_ONCE = 8;

interface Judged {
  decision: GateDecision;
  problems: Problem[];
}

function rejectedFor(error: EpicycleError, epic: Epic, story: Story): Judged {
  const place = placeOfStory(epic, story);
  const advice = formatError(error).replace('\n', '. ');
  const decision = decisionOf(epic, story, { decision: 'rejected', reason: error.code, remedy: 'edit', advice, place });

  // The epic's own problems already include a repeated step.
  const isReported = error.code === 'AMBIGUOUS_STORY';
  return { decision, problems: isReported ? [] : [problemOfError(error, place)] };
}

async function judgeStory(plans: Plans, epic: Epic, story: Story, options: SharedOptions): Promise<Judged> {
  try {
    const decision = await gateInEpic(plans, epic, story, options);

    // A workflow starts each eligible story by its step, and a step that is not unique would fail there.
    const namesakes = storiesWithStep(epic, story.step);
    if (decision.result.decision === 'eligible' && namesakes.length > 1) {
      throw ambiguousStory(epic, story.step, namesakes);
    }

    return { decision, problems: decision.drift.map(problemOfDrift) };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return rejectedFor(error, epic, story);
  }
}

function distinctInOrder(problems: readonly Problem[]): Problem[] {
  const distinct = new Map(problems.map((problem) => [`${problem.file}:${problem.line}:${problem.message}`, problem]));
  return [...distinct.values()].sort((a, b) => byteOrder(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
}

/** Gates every story of the named epic, or of all. It throws only when a named epic is missing or cannot be read. */
export async function loadBoard(
  plans: Plans,
  name?: string,
  options: Pick<GateOptions, 'runs'> & NameOptions = {},
): Promise<StatusBoard> {
  if (name !== undefined) return boardOfEpics(plans, { epics: [await plans.load(name, options)], broken: [] }, options);

  const loaded = await plans.loadAll();
  const { epics, problems } = await boardOfEpics(plans, loaded, options);
  const leftBehind = (await loaded.leftBehind?.()) ?? [];
  return { epics, problems: leftBehind.length > 0 ? distinctInOrder([...problems, ...leftBehind]) : problems };
}

/** The board of epics that are already loaded from `plans`. */
export async function boardOfEpics(
  plans: Plans,
  { epics, broken }: LoadedEpics,
  { runs, find = epicFinder(plans, epics) }: Pick<SharedOptions, 'runs' | 'find'> = {},
): Promise<StatusBoard> {
  const others = await reachableEpics(epics, find);

  const unreadable = broken.map(({ error, path }) => problemOfError(error, { file: path }));
  const problems: Problem[][] = [unreadable, cycleProblems(epics, others)];

  const options = { find, runs, skills: skillFinder(plans.files), decisionOnly: true };
  const boardStory = async (epic: Epic, story: Story): Promise<BoardStory> => {
    const judged = await judgeStory(plans, epic, story, options);
    const dependencies = resolveDependencies(epic, story, others);
    problems.push(judged.problems, dependencyDrift(epic, story, dependencies).map(problemOfDrift));

    const { result, next, place, standing } = judged.decision;
    return { story, result, next, place, standing, dependencies };
  };

  const boards: EpicBoard[] = [];
  for (const epic of epics) {
    problems.push(epic.problems());
    const stories = await mapAtMost(READS_AT_ONCE, epic.stories, (story) => boardStory(epic, story));
    boards.push({ epic, stories, done: countDone(epic) });
  }

  return { epics: boards, problems: distinctInOrder(problems.flat()) };
}

/** What `status --json` prints. */
export function boardResults({ epics }: StatusBoard): GateResult[] {
  return epics.flatMap(({ stories }) => stories.map(({ result }) => result));
}

function isReady({ result, inFlight }: BoardStory): boolean {
  return result.decision === 'eligible' && !inFlight;
}

/** The board with only its eligible stories. Progress still counts them all. */
export function readyOnly(board: StatusBoard): StatusBoard {
  const epics = board.epics.map((epic) => ({ ...epic, stories: epic.stories.filter(isReady) }));
  return { ...board, epics };
}
