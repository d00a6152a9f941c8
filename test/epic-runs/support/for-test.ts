import { onTestFinished } from 'vitest';
import { assertNone, brokenInvariants } from './invariants.js';
import { World, type WorldOptions } from './world.js';

/** A world for one test, which fails if an invariant is broken at its end. `world.history()` shows what happened. */
export async function epicWorld(options: WorldOptions) {
  const world = await World.open(options);

  onTestFinished(async ({ task }) => {
    try {
      if (task.result?.state === 'fail') console.log(world.history());
      else assertNone(world, brokenInvariants(world));
    } finally {
      await world.fake.stop();
    }
  });
  return world;
}
