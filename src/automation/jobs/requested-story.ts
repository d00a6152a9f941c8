import type { Config } from '../../base/config.js';
import type { Files } from '../../base/files.js';
import { openPlans } from '../../layouts/layouts.js';
import { lastingSelector } from '../../plan/epic.js';
import { resolveStory } from '../../plan/graph/resolve.js';
import type { StoryNames } from '../runs/active-runs.js';
import type { RunRequest } from './request.js';

export interface RequestedStory extends Required<StoryNames> {
  /** Its `lastingSelector`. */
  selector: string;
  /** The files and folders of the epic's plan, relative to the root. */
  planPaths: readonly string[];
}

/** Both jobs read the run's own commit, so they agree on the story whatever an agent has done to the plan. */
export async function requestedStory(
  files: Files,
  config: Config,
  request: Pick<RunRequest, 'epic' | 'story'>,
): Promise<RequestedStory> {
  const epic = await openPlans(files, config).load(request.epic, { exact: true });
  const story = resolveStory(epic, request.story);

  const { slug, step, spec } = story;
  return { epic: epic.name, slug, step, spec, selector: lastingSelector(story), planPaths: epic.planPaths };
}
