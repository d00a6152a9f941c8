// The status board as a thread shows it: with the work in flight, and with comment commands as its next actions.
import { openPlans } from '../../layouts/layouts.js';
import { type BoardStory, type EpicBoard, loadBoard, type StatusBoard } from '../../plan/status-board/status-board.js';
import { recentRuns } from '../events/branch-runs.js';
import type { Flight } from '../runs/work-in-flight.js';
import { resultForThread } from '../text/gate-wording.js';
import { limitedFiles } from './limited-files.js';
import { withPendingMarks } from './pending-marks.js';
import type { Request } from './request.js';
import { flightsFor, wordFlight } from './thread-flights.js';

export interface ThreadStory extends BoardStory {
  flight?: Flight['kind'];
}

export interface ThreadBoard extends StatusBoard {
  epics: (Omit<EpicBoard, 'stories'> & { stories: ThreadStory[] })[];
}

/** `epic` is a name, or undefined for all. */
export async function threadBoard(request: Request, epic: string | undefined): Promise<ThreadBoard> {
  const { project, config, head, thread } = request;

  const files = await withPendingMarks(
    request,
    await limitedFiles(request, 'Name one epic, or run `epicycle status` in a clone.'),
  );
  const { lookup, overBoxes } = recentRuns(project, head);
  const board = await loadBoard(openPlans(files, config, overBoxes), epic, { runs: lookup });

  const flightOf = await flightsFor(request);

  const forThread = async (row: BoardStory): Promise<ThreadStory> => {
    const result = resultForThread(row);
    if (result.decision === 'done') return { ...row, result };

    const { slug, step, spec } = row.story;
    const story = { epic: result.epic, slug, step, spec };
    const flight = await flightOf(story);

    // On its own pull request, the board is read from the story's work, so the gate's advice holds.
    const isThisPull = flight?.kind === 'pull' && flight.thread === thread;
    if (!flight || isThisPull) return { ...row, result };

    const { state, action } = wordFlight(flight, story, thread);
    return { ...row, flight: flight.kind, inFlight: state, result: { ...result, nextAction: action } };
  };

  const epics = [];
  for (const each of board.epics) epics.push({ ...each, stories: await Promise.all(each.stories.map(forThread)) });
  return { ...board, epics };
}
