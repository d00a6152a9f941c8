import { commentEventOf } from '../../automation/comments/comment-event.js';
import { type Handled, handleComment } from '../../automation/comments/handle-comment.js';
import { usageError } from '../../base/errors.js';
import { runUrl } from '../../github/workflow-runs.js';
import { connectStep } from '../connect.js';
import type { ActionCommand } from '../step.js';

const SUMMARIES: Record<Handled['outcome'], string> = {
  denied: 'Its author has no write access, so nothing was done.',
  duplicate: 'It had been handled already.',
  replied: 'It was answered in the thread.',
  refused: 'It was refused.',
  dispatched: 'It started a run.',
};

/** Everything is read through the API, so the job needs no checkout but that of a copied Action. */
export const commentCommand: ActionCommand = async (step) => {
  if (step.run.eventName !== 'issue_comment') {
    const message = `\`command: comment\` cannot handle the event ${JSON.stringify(step.run.eventName)}`;
    throw usageError(message, 'Run it on `issue_comment`.');
  }
  const event = commentEventOf(step.run.payload);
  if (!event) return { result: 'ignored', exitCode: 0, summary: '## Comment\n\nIt gives no command.' };

  const github = connectStep(step);
  const { outcome, reply, runId, error } = await handleComment({ github, prefix: step.prefix }, event);
  const parts = ['## Comment', SUMMARIES[outcome], runId && runUrl(github, runId), reply];
  // A command that was understood and turned down is an answer. Anything else needs someone to look at the job.
  const isFault = error !== undefined && error.exitCode > 2;
  return {
    result: outcome,
    exitCode: error?.exitCode ?? 0,
    failed: isFault,
    summary: parts.filter(Boolean).join('\n\n'),
    errors: isFault ? [error] : [],
  };
};
