import { unlessBroken } from '../../base/errors.js';
import type { Epic } from '../epic.js';
import type { EpicFinder } from '../plans.js';
import { epicsNeeded, type OtherEpics } from './dependencies.js';

/** The epics that `epics` depend on, directly or through others. */
export async function reachableEpics(epics: readonly Epic[], find: EpicFinder): Promise<OtherEpics> {
  const others = new Map<string, Epic | undefined>();

  // A loop over a set also visits what is added to it on the way.
  const queue = new Set(epics);
  for (const epic of queue) {
    for (const name of epic.stories.flatMap((story) => epicsNeeded(epic, story))) {
      if (others.has(name)) continue;

      const other = await unlessBroken(() => find(name), undefined);
      others.set(name, other);
      if (other) queue.add(other);
    }
  }

  return others;
}
