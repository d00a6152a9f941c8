import type { RunLookup } from '../../plan/standing/standing.js';
import type { Environment } from '../../process/environment.js';

/** The lookup of `localRuns`. Its code loads, and git starts, only once a story that has a standing is met. */
export function lazyRuns(root: string, env: Environment): RunLookup {
  let loading: Promise<RunLookup> | undefined;

  return async (story) => {
    loading ??= import('./local-runs.js').then(({ localRuns }) => localRuns(root, env).lookup);
    return (await loading)(story);
  };
}
