// Saves the work of a story's run, as the saving job does for a single story.
import { EpicycleError, EXIT } from '../../base/errors.js';
import { epicBranch } from '../../plan/story-names.js';
import { isLastingRefusal } from '../jobs/remote.js';
import { type SavedWork, type SaveOrder, saveWork } from '../jobs/save-work.js';
import { SAVE_POSTPONED } from '../runs/protocol.js';
import type { Collector } from './collect.js';
import type { StoryEnding } from './settle-story.js';
import type { Site } from './site.js';

/** The ticket then stays open, so that a later job saves the artifact, which is the only copy of the work. */
function mayBeSavedLater({ code, message }: NonNullable<SavedWork['failure']>): boolean {
  return code === SAVE_POSTPONED || (code === 'SAVE_FAILED' && !isLastingRefusal(message));
}

/** When only the last job of a run is run again, the agent's artifact is that of an earlier attempt. */
async function saveNewest(order: SaveOrder): Promise<SavedWork> {
  const saved = await saveWork(order);
  const { id, attempt } = order.run;

  const mayBeEarlier = saved.failure?.code === 'NO_ARTIFACT' && attempt > 1;
  return mayBeEarlier ? saveNewest({ ...order, run: { id, attempt: attempt - 1 } }) : saved;
}

/** It saves each run once, however often the job has to start again. */
export function storySaver(
  site: Site,
  { project, token, epic }: Pick<SaveOrder, 'project' | 'token'> & { epic: string },
): Collector['save'] {
  const endings = new Map<number, StoryEnding>();

  return async ({ selector, given }, { commit }, run) => {
    const known = endings.get(run.id);
    if (known) return known;

    const request = {
      epic,
      story: selector,
      branch: epicBranch(epic),
      commit,
      task: 'epic-story' as const,
      acceptChanges: given.acceptChanges === true,
    };
    const saved = await saveNewest({ project, token, opened: site, request, defaultBranch: site.defaultBranch, run });

    const { failure } = saved;
    if (failure && mayBeSavedLater(failure)) {
      const fix = "The story's work is safe in its run's artifact, and the next job will save it.";
      throw new EpicycleError({ ...failure, fix, exitCode: EXIT.io });
    }

    const ending = { ...saved, run: run.id, conclusion: run.conclusion };
    endings.set(run.id, ending);
    return ending;
  };
}
