import { formatDuration } from '../../base/duration.js';
import { refusal } from '../../base/errors.js';
import { cancelRun, getRun, type WorkflowRun } from '../../github/workflow-runs.js';
import { isRunOf, longestLifeMs } from '../runs/active-runs.js';
import { parseRunName } from '../runs/protocol.js';
import { findStory } from './find-story.js';
import type { Target } from './parse-command.js';
import type { Request } from './request.js';
import { repositoryRuns } from './runs-of-thread.js';

/** Cancels those of the thread's runs that `isMeant` picks. Returns the reply, which is empty when there are none. */
export async function cancelThreadRuns(request: Request, isMeant: (run: WorkflowRun) => boolean): Promise<string> {
  const cancelled: string[] = [];
  const refused: string[] = [];

  for (const run of await repositoryRuns(request)) {
    const isOfThread = parseRunName(run.title)?.thread === request.thread;
    if (!run.active || !isOfThread || !isMeant(run)) continue;

    const link = `[run ${run.id}](${run.url})`;
    if (await cancelRun(request.github, run.id)) cancelled.push(link);
    else if ((await getRun(request.github, run.id))?.active) refused.push(link);
  }

  const limit = formatDuration(longestLifeMs(request.config.converge));
  const sentences = [
    cancelled.length > 0 &&
      `Cancelling ${cancelled.join(', ')}. A report will follow, with whatever work could be saved.`,
    refused.length > 0 &&
      `GitHub refuses to cancel ${refused.join(', ')}, which has not ended. Try again in a minute. A run that stays stuck holds its story for ${limit} from its start.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export async function cancel(request: Request, target: Target | undefined): Promise<string> {
  // An epic that is being drafted is on no branch yet.
  const planned = target?.story ? undefined : request.markers.plan.find(({ epic }) => epic === target?.epic);
  const story = planned ? { epic: planned.epic, slug: planned.slug } : target && (await findStory(request, target));

  const reply = await cancelThreadRuns(request, (run) => !story || isRunOf(run, story));
  if (reply) return reply;

  const fix =
    'A run is cancelled from the thread that started it. `/epic status` posts the report of one that has ended.';
  throw refusal('NO_ACTIVE_RUN', `this thread has no run going${story ? ' for that story' : ''}`, fix);
}
