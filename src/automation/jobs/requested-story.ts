import type { Config } from '../../base/config.js';
import type { Files } from '../../base/files.js';
import { loadTracker } from '../../layouts/tracker/load-tracker.js';
import { resolveStory } from '../../plan/graph/resolve.js';
import type { StoryNames } from '../runs/active-runs.js';
import type { RunRequest } from './request.js';

/** Both jobs read the run's own commit, so they agree on the story whatever an agent has done to the tracker. */
export async function requestedStory(files: Files, config: Config, request: RunRequest): Promise<StoryNames> {
  const tracker = await loadTracker(files, config['trackers-dir'], request.epic);
  const { slug, step, spec } = resolveStory(tracker, request.story);
  return { epic: tracker.epic, slug, step, spec };
}
