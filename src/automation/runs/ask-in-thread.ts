import { formatDuration } from '../../base/duration.js';
import type { GitHub } from '../../github/client.js';
import { editComment } from '../../github/comments.js';
import { isGitHubError, unlessMissing } from '../../github/errors.js';
import { runUrl } from '../../github/workflow-runs.js';
import { quotedProse } from '../text/markup.js';
import { HOW_TO_ANSWER } from '../text/thread-surface.js';
import { markerOf, type Posted, postWithMarker, readThreadMarkers } from './thread-markers.js';

export interface ThreadQuestion {
  thread: number;
  runId: number;
  /** `GITHUB_ACTOR`. Answers are relayed by the login that dispatched the run, after it has checked who gave them. */
  dispatcher: string;
  question: string;
  timeoutMs: number;
  /** Ends the wait early. */
  signal?: AbortSignal | undefined;
}

export type ThreadAnswer = { kind: 'answered'; text: string } | { kind: 'declined' | 'absent' };

/** The slowest pace costs 120 of the default token's 1,000 calls an hour. */
const POLL_MS = { first: 1000, slowest: 30_000 };

/** Posts an agent's question from its running job, and waits. It needs to read and write the thread's comments. */
export async function askInThread(github: GitHub, asking: ThreadQuestion): Promise<ThreadAnswer> {
  const { thread, runId, dispatcher, timeoutMs, signal } = asking;
  const { clock } = github;
  const opening = `**The agent of [this run](${runUrl(github, runId)}) asks:**\n\n${quotedProse(asking.question)}`;
  const markerData = { run: runId, asked: clock.now(), open: true };
  const waiting = `${HOW_TO_ANSWER} The run waits for ${formatDuration(timeoutMs)}.`;
  const { comment } = await postWithMarker(github, thread, 'question', markerData, `${opening}\n\n${waiting}`);

  const look = async (): Promise<Posted<'answer'> | undefined> => {
    try {
      const { answer } = await readThreadMarkers(github, thread, { dispatcher, since: comment.createdAt });
      return answer.find(({ question }) => question === comment.id);
    } catch (error) {
      if (isGitHubError(error, 'GITHUB_UNAVAILABLE', 'GITHUB_RATE_LIMITED')) return undefined;
      throw error;
    }
  };
  const deadline = markerData.asked + timeoutMs;
  let answer: Posted<'answer'> | undefined;
  for (let pause = POLL_MS.first; !answer && !signal?.aborted && clock.now() < deadline; pause *= 1.3) {
    await clock.sleep(Math.min(pause, POLL_MS.slowest, deadline - clock.now()), signal);
    answer = await look();
  }

  const closing = answer
    ? `[Settled](${answer.comment.url}).`
    : 'The run no longer waits. Its report says how to go on.';
  const closed = markerOf('question', { ...markerData, open: false });
  // An answer in hand matters more than the comment's last line.
  await unlessMissing(editComment(github, comment.id, closed, `${opening}\n\n${closing}`)).catch((error) => {
    if (!isGitHubError(error)) throw error;
  });
  // One may have been accepted just before the question closed.
  answer ??= await look();
  if (!answer) return { kind: 'absent' };
  return typeof answer.text === 'string' ? { kind: 'answered', text: answer.text } : { kind: 'declined' };
}
