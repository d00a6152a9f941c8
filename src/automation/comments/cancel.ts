import { cancelRun } from '../../github/workflow-runs.js';
import { isRunOf } from '../runs/active-runs.js';
import { parseRunName } from '../runs/protocol.js';
import { findStory } from './find-story.js';
import type { Target } from './parse-command.js';
import { type Request, refusal } from './request.js';
import { repositoryRuns } from './runs-of-thread.js';

export async function cancel(request: Request, target: Target | undefined): Promise<string> {
  const story = target && (await findStory(request, target));
  const cancelled: string[] = [];
  for (const run of await repositoryRuns(request)) {
    const isMeant = parseRunName(run.title)?.thread === request.thread && (!story || isRunOf(run, story));
    if (run.active && isMeant && (await cancelRun(request.github, run.id)))
      cancelled.push(`[run ${run.id}](${run.url})`);
  }
  if (cancelled.length > 0)
    return `Cancelling ${cancelled.join(', ')}. A report will follow, with whatever work could be saved.`;
  const fix =
    'A run is cancelled from the thread that started it. `/epic status` posts the report of one that has ended.';
  throw refusal('NO_ACTIVE_RUN', `this thread has no run going${story ? ' for that story' : ''}`, fix);
}
