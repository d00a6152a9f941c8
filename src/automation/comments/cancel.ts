import { formatDuration } from '../../base/duration.js';
import { refusal } from '../../base/errors.js';
import { cancelRun, getRun, type WorkflowRun } from '../../github/workflow-runs.js';
import { openPlans } from '../../layouts/layouts.js';
import { filesAt } from '../events/remote-project.js';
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

/** Picks the runs of the story that is named, or of the epic if no story is. */
async function runsNamed(request: Request, target: Target): Promise<(run: WorkflowRun) => boolean> {
  const { project, config, head, markers } = request;
  if (target.story !== undefined) {
    const story = await findStory(request, target);
    return (run) => isRunOf(run, story);
  }

  // An epic that is being drafted is on no branch yet.
  const isPlanned = markers.plan.some(({ epic }) => epic === target.epic);
  const epic = isPlanned ? target.epic : (await openPlans(filesAt(project, head), config).load(target.epic)).name;
  return (run) => parseRunName(run.title)?.epic === epic;
}

export async function cancel(request: Request, target: Target | undefined): Promise<string> {
  const reply = await cancelThreadRuns(request, target ? await runsNamed(request, target) : () => true);
  if (reply) return reply;

  const fix =
    'A run is cancelled from the thread that started it. `/epic status` posts the report of one that has ended.';
  const subject = target?.story === undefined ? 'epic' : 'story';
  throw refusal('NO_ACTIVE_RUN', `this thread has no run going${target ? ` for that ${subject}` : ''}`, fix);
}
