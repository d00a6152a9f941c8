import { readTrailers } from '../../engine/records/trailer.js';
import { newestTrailer } from '../../engine/records/trailer-evidence.js';
import { compare } from '../../github/changes.js';
import type { FoundStory } from './find-story.js';
import type { StartingPoint } from './gate-story.js';
import type { Request } from './request.js';

/**
 * Whether the story says DONE only because a run that then stopped left it so. Such a story needs a run, which judges
 * it again. What has reached the default branch was merged by a person, and is believed.
 */
export async function isDoneInDoubt(
  { github, project, defaultBranch }: Request,
  story: FoundStory,
  { gated, commit, saved }: StartingPoint,
  { fresh }: { fresh: boolean },
): Promise<boolean> {
  if (gated.result.decision !== 'done') return false;

  const tips = saved && !fresh ? [commit, saved] : [commit];
  const comparisons = await Promise.all(tips.map((tip) => compare(github, defaultBranch, tip)));
  const trailers = comparisons.flatMap(({ commits }) => commits).flatMap(({ message }) => readTrailers(message));

  const newest = newestTrailer(trailers, { ...story, root: project.prefix ?? '.' });
  return newest !== undefined && (newest.doubtsDone || newest.oversteps.length > 0);
}
