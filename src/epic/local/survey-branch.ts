// Surveys an epic as its branch has it, with what this machine's records and the commits' trailers say about it.
import { groupBy } from '../../base/group-by.js';
import { lazyRecords } from '../../engine/records/lazy-runs.js';
import { readCommits } from '../../engine/records/logged-runs.js';
import { isNewerThanRecord } from '../../engine/records/pulled-run.js';
import type { Trailer } from '../../engine/records/trailer.js';
import { newestTrailer } from '../../engine/records/trailer-evidence.js';
import { trailerStory } from '../../engine/records/trailer-runs.js';
import { withCommitFiles } from '../../git/commit-reader.js';
import { openPlans } from '../../layouts/layouts.js';
import { doubtAbout } from '../../loops/story/accepting/doubted-done.js';
import type { Epic, Story } from '../../plan/epic.js';
import { runEnding } from '../../plan/standing/wording.js';
import { type Landing, readLandings } from '../landing/landings.js';
import { type Survey, surveyEpic } from '../survey.js';
import type { Site } from './site.js';

export interface BranchSurvey extends Survey {
  /** By slug: the stories that are on the epic's branch, and not yet on its base. */
  landings: Map<string, Landing>;
}

export interface SurveyRequest {
  epic: string;
  chosen: readonly string[];
  base: string;
  tip: string;
}

/** The newest word on a story may be a record of this machine's, or a trailer from elsewhere. */
function doubtFrom(
  { records, prefix }: Site,
  trailers: readonly Trailer[],
  epic: Epic,
  story: Story,
): string | undefined {
  const trailer = newestTrailer(trailers, trailerStory(prefix, { epic, story }));
  const isTrailerNewest = trailer && isNewerThanRecord(trailer, records.ledger.newest(trailer));
  if (isTrailerNewest) return trailer.doubtsDone ? runEnding(trailer) : undefined;

  return doubtAbout(records.ledger, { epic, story });
}

export async function surveyBranch(site: Site, request: SurveyRequest): Promise<BranchSurvey> {
  const { root, prefix, config, env } = site;
  const [landings, logged] = await Promise.all([readLandings(site, request), readCommits(root, request.tip)]);
  const trailers = groupBy(
    logged.flatMap((commit) => commit.trailers),
    ({ slug }) => slug,
  );

  // Records are shared by all checkouts, so a later run in another one says nothing about what landed here.
  const doubt = (epic: Epic, story: Story): string | undefined => {
    const hasLanded = epic.name === request.epic && landings.has(story.slug);
    return hasLanded ? undefined : doubtFrom(site, trailers.get(story.slug) ?? [], epic, story);
  };

  const survey = await withCommitFiles(root, { commit: request.tip, prefix }, (files) =>
    surveyEpic(openPlans(files, config, lazyRecords(root, env)), request.epic, { chosen: request.chosen, doubt }),
  );

  for (const { key, slug } of survey.stories) {
    const isDone = survey.positions.get(key)?.stage === 'done';
    if (isDone) survey.positions.set(key, { stage: 'done', commit: landings.get(slug)?.commit });
  }
  return { ...survey, landings };
}
