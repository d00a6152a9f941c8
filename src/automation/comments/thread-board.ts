// The status board as a thread shows it: with the work in flight, and with comment commands as its next actions.
import { unlessHidden } from '../../github/errors.js';
import { inlineCode } from '../../github/safe-text.js';
import { openPlans } from '../../layouts/layouts.js';
import { type BoardStory, loadBoard, type StatusBoard } from '../../plan/status-board/status-board.js';
import type { StoryId } from '../../plan/story-names.js';
import { isSameStory } from '../../plan/story-names.js';
import { recentRuns } from '../events/branch-runs.js';
import { wipBranch } from '../runs/protocol.js';
import { type Flight, workInFlight } from '../runs/work-in-flight.js';
import { resultForThread } from '../text/gate-wording.js';
import { limitedFiles } from './limited-files.js';
import { openQuestions } from './open-questions.js';
import { withPendingMarks } from './pending-marks.js';
import type { Request } from './request.js';
import { repositoryRuns } from './runs-of-thread.js';

function wordFlight({ kind, thread }: Flight, story: StoryId, here: number): { state: string; action: string } {
  const place = thread === here ? 'here' : thread && `in #${thread}`;

  switch (kind) {
    case 'running':
      return { state: 'running', action: place ? `Wait for its report ${place}.` : 'Wait for the run to end.' };
    case 'asking':
      return { state: 'waiting for an answer', action: `Reply with \`/epic answer\` ${place ?? 'where it asked'}.` };
    case 'saved':
      return {
        state: 'saved',
        action: place ? `Follow its last report ${place}.` : `Read ${inlineCode(wipBranch(story))}.`,
      };
    case 'in-epic':
      return { state: "in the epic's run", action: `Follow its board ${place}.` };
    case 'landed':
      return { state: "on the epic's branch", action: `Follow the epic's board ${place}.` };
    case 'pull':
      return { state: `in pull request #${thread}`, action: `Review #${thread}.` };
  }
}

/** `epic` is a name, or undefined for all. */
export async function threadBoard(request: Request, epic: string | undefined): Promise<StatusBoard> {
  const { project, github, config, head, thread } = request;

  const files = await withPendingMarks(
    request,
    await limitedFiles(request, 'Name one epic, or run `epicycle status` in a clone.'),
  );
  const { lookup, overBoxes } = recentRuns(project, head);
  const board = await loadBoard(openPlans(files, config, overBoxes), epic, { runs: lookup });

  const flightOf = await workInFlight(github, (await unlessHidden(repositoryRuns(request))) ?? []);
  const questions = await openQuestions(request);

  const forThread = async (row: BoardStory): Promise<BoardStory> => {
    const result = resultForThread(row);
    if (result.decision === 'done') return { ...row, result };

    const { slug, step, spec } = row.story;
    const story = { epic: result.epic, slug, step, spec };
    const asksHere = questions.some((question) => isSameStory(question.story, story));
    const flight: Flight | undefined = asksHere ? { kind: 'asking', thread } : await flightOf(story);

    // On its own pull request, the board is read from the story's work, so the gate's advice holds.
    const isThisPull = flight?.kind === 'pull' && flight.thread === thread;
    if (!flight || isThisPull) return { ...row, result };

    const { state, action } = wordFlight(flight, story, thread);
    return { ...row, inFlight: state, result: { ...result, nextAction: action } };
  };

  const epics = [];
  for (const each of board.epics) epics.push({ ...each, stories: await Promise.all(each.stories.map(forThread)) });
  return { ...board, epics };
}
