// A story's work in flight, as the reader of one thread is told of it.
import { unlessHidden } from '../../github/errors.js';
import { inlineCode } from '../../github/safe-text.js';
import { isSameStory, type StoryId } from '../../plan/story-names.js';
import { wipBranch } from '../runs/protocol.js';
import { type Flight, type FlightFinder, workInFlight } from '../runs/work-in-flight.js';
import { openQuestions } from './open-questions.js';
import type { Request } from './request.js';
import { repositoryRuns } from './runs-of-thread.js';

/** Also knows of this thread's open questions, which a waiting job asks while it is still running. */
export async function flightsFor(request: Request): Promise<FlightFinder> {
  const { github, thread } = request;
  const flightOf = await workInFlight(github, (await unlessHidden(repositoryRuns(request))) ?? []);
  const questions = await openQuestions(request);

  return async (story) => {
    const asksHere = questions.some((question) => isSameStory(question.story, story));
    return asksHere ? { kind: 'asking', thread } : flightOf(story);
  };
}

/** Undefined when the thread is not known. */
export function placeOf({ thread }: Flight, here: number): string | undefined {
  if (thread === undefined) return undefined;
  return thread === here ? 'here' : `in #${thread}`;
}

export function wordFlight(flight: Flight, story: StoryId, here: number): { state: string; action: string } {
  const place = placeOf(flight, here);

  switch (flight.kind) {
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
      if (flight.epicPull) return wordFlight({ kind: 'pull', thread: flight.epicPull }, story, here);
      return { state: "on the epic's branch", action: `Follow the epic's board ${place}.` };
    case 'pull':
      return { state: `in pull request #${flight.thread}`, action: `Review #${flight.thread}.` };
  }
}
