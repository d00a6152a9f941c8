import { atMost } from '../../base/at-most.js';
import { formatError } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { byteOrder } from '../../base/text.js';
import {
  isFileFault,
  loadTracker,
  loadTrackers,
  type TrackerFinder,
  trackerFinder,
} from '../../layouts/tracker/load-tracker.js';
import type { Tracker, TrackerRow } from '../../layouts/tracker/tracker.js';
import { type GateResult, gateResult } from '../gate/decide.js';
import { dependencyDrift } from '../gate/drift.js';
import { gateRow } from '../gate/gate.js';
import {
  epicsNeeded,
  type OtherTrackers,
  type ResolvedDependency,
  resolveDependencies,
} from '../graph/dependencies.js';
import { ambiguousStory, rowsWithStep } from '../graph/resolve.js';
import type { Place } from '../place.js';
import { cycleProblems, type Problem, problemOfDrift, problemOfError, trackerProblems } from './problems.js';

export interface BoardStory {
  row: TrackerRow;
  /** A story that cannot be read is rejected, with the error's code as the reason. */
  result: GateResult;
  place: Place;
  dependencies: ResolvedDependency[];
}

export interface EpicBoard {
  tracker: Tracker;
  stories: BoardStory[];
  /** How many of the stories are DONE. */
  done: number;
}

export interface StatusBoard {
  epics: EpicBoard[];
  /** By file and line. A tracker that cannot be read appears here alone. */
  problems: Problem[];
}

/** Enough to hide an API's latency, and few enough that a board never holds many stories in memory. */
const READS_AT_ONCE = 8;

/** The trackers that `trackers` depend on, directly or through others. */
async function reachableTrackers(trackers: readonly Tracker[], find: TrackerFinder): Promise<OtherTrackers> {
  const others = new Map<string, Tracker | undefined>();
  const queue = new Set(trackers);
  for (const tracker of queue) {
    for (const epic of tracker.rows.flatMap((row) => epicsNeeded(tracker, row))) {
      if (others.has(epic)) continue;
      const other = await find(epic).catch((error) => (isFileFault(error) ? undefined : Promise.reject(error)));
      others.set(epic, other);
      if (other) queue.add(other);
    }
  }
  return others;
}

async function judgeRow(
  files: Files,
  tracker: Tracker,
  row: TrackerRow,
  find: TrackerFinder,
): Promise<Pick<BoardStory, 'result' | 'place'> & { problems: Problem[] }> {
  try {
    const { result, place, drift } = await gateRow(files, tracker, row, { find });
    // A workflow starts each eligible story by its Step, and a Step that is not unique would fail there.
    const namesakes = rowsWithStep(tracker, row.step);
    if (result.decision === 'eligible' && namesakes.length > 1) throw ambiguousStory(tracker, row.step, namesakes);
    return { result, place, problems: drift.map(problemOfDrift) };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    const place = { file: tracker.path, line: row.line };
    const nextAction = formatError(error).replace('\n', '. ');
    const result = gateResult(tracker, row, { decision: 'rejected', reason: error.code, nextAction });
    // trackerProblems reports the duplicate.
    return { result, place, problems: error.code === 'AMBIGUOUS_STORY' ? [] : [problemOfError(error, place)] };
  }
}

function inOrder(problems: readonly Problem[]): Problem[] {
  const distinct = new Map(problems.map((problem) => [`${problem.file}:${problem.line}:${problem.message}`, problem]));
  return [...distinct.values()].sort((a, b) => byteOrder(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
}

/** Gates every story of one epic, or of all. Only an `epic` that is missing or cannot be read makes it throw. */
export async function loadBoard(files: Files, trackersDir: string, epic?: string): Promise<StatusBoard> {
  const { trackers, broken } =
    epic === undefined
      ? await loadTrackers(files, trackersDir)
      : { trackers: [await loadTracker(files, trackersDir, epic)], broken: [] };
  const find = trackerFinder(files, trackersDir, trackers);
  const others = await reachableTrackers(trackers, find);
  const problems = [
    broken.map(({ error, path }) => problemOfError(error, { file: path })),
    cycleProblems(trackers, others),
  ];
  const limit = atMost(READS_AT_ONCE);
  const epics: EpicBoard[] = [];
  for (const tracker of trackers) {
    problems.push(trackerProblems(tracker));
    const read = async (row: TrackerRow): Promise<BoardStory> => {
      const { result, place, problems: found } = await limit(() => judgeRow(files, tracker, row, find));
      const dependencies = resolveDependencies(tracker, row, others);
      problems.push(found, dependencyDrift(tracker, row, dependencies).map(problemOfDrift));
      return { row, result, place, dependencies };
    };
    const stories = await Promise.all(tracker.rows.map(read));
    epics.push({ tracker, stories, done: tracker.rows.filter(({ status }) => status === 'DONE').length });
  }
  return { epics, problems: inOrder(problems.flat()) };
}

/** What `status --json` prints. */
export function boardResults({ epics }: StatusBoard): GateResult[] {
  return epics.flatMap(({ stories }) => stories.map(({ result }) => result));
}

/** The board with only its eligible stories. Progress still counts them all. */
export function readyOnly(board: StatusBoard): StatusBoard {
  const isReady = ({ result }: BoardStory): boolean => result.decision === 'eligible';
  return { ...board, epics: board.epics.map((epic) => ({ ...epic, stories: epic.stories.filter(isReady) })) };
}
