import type { Config } from '../../base/config.js';
import type { Files } from '../../base/files.js';
import { openPlans } from '../../layouts/layouts.js';
import { resolveStory } from '../../plan/graph/resolve.js';
import type { StoryNames } from '../runs/active-runs.js';
import type { RunRequest } from './request.js';

export interface RequestedStory extends Required<StoryNames> {
  /** The epic's folder, relative to the root. */
  folder: string;
}

/** Both jobs read the run's own commit, so they agree on the story whatever an agent has done to the tracker. */
export async function requestedStory(files: Files, config: Config, request: RunRequest): Promise<RequestedStory> {
  const epic = await openPlans(files, config).load(request.epic);
  const { slug, step, spec } = resolveStory(epic, request.story);
  return { epic: epic.name, slug, step, spec, folder: epic.folder };
}
