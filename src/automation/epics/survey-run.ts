// An epic as its branch has it, with each story's stage in the run.
import type { Config } from '../../base/config.js';
import { isFileFault } from '../../base/errors.js';
import { type Files, withEdits } from '../../base/files.js';
import { readCommits } from '../../engine/records/logged-runs.js';
import type { Trailer } from '../../engine/records/trailer.js';
import { newestTrailer } from '../../engine/records/trailer-evidence.js';
import { trailerStory, trailersOverBoxes } from '../../engine/records/trailer-runs.js';
import type { Position } from '../../epic/drive.js';
import { type EpicStory, type Survey, type SurveyWording, surveyEpic } from '../../epic/survey.js';
import { openPlans } from '../../layouts/layouts.js';
import { statusEditsOf } from '../../plan/gate/done.js';
import { loadStory } from '../../plan/gate/gate.js';
import type { Plans } from '../../plan/plans.js';
import { runEnding } from '../../plan/standing/wording.js';
import { awaitsAcceptance } from '../../plan/statuses.js';
import { resultForThread } from '../text/gate-wording.js';
import { AGAIN, inOwnPull } from './setbacks.js';
import type { Site } from './site.js';
import { type EpicState, progressOf } from './state.js';

const FOR_THREAD: SurveyWording = {
  thenRunAgain: `Commit that, then comment ${AGAIN}.`,
  gateAction: (gated) => `${resultForThread(gated).nextAction} Then comment ${AGAIN}.`,
  doubtedDone: () => `Set it back to IN REVIEW, so that it gets a review. Commit that, then comment ${AGAIN}.`,
  status: '`/epic status`',
};

/** `files` in which the stories are DONE that the rolling pull request had marked when the run was commanded. */
export async function withDoneElsewhere(
  files: Files,
  config: Config,
  marks: EpicState['doneElsewhere'],
): Promise<Files> {
  let marked = files;

  for (const mark of marks) {
    try {
      const loaded = await loadStory(openPlans(marked, config), { ...mark, exact: true });
      if (awaitsAcceptance(loaded.story.status)) marked = withEdits(marked, await statusEditsOf(loaded, 'DONE'));
    } catch (error) {
      if (!isFileFault(error)) throw error;
    }
  }
  return marked;
}

export interface EpicFiles {
  files: Files;
  config: Config;
  /** The project's folder in the repository. */
  prefix: string;
  /** Those in the history of the files' commit, oldest first. */
  trailers: readonly Trailer[];
}

export interface RunSurvey extends Survey {
  plans: Plans;
}

/** Throws when the epic or a chosen story cannot be found. */
export async function surveyFiles(
  { files, config, prefix, trailers }: EpicFiles,
  { epic: name, chosen, doneElsewhere }: Pick<EpicState, 'epic' | 'chosen' | 'doneElsewhere'>,
): Promise<RunSurvey> {
  const overBoxes = trailersOverBoxes(async () => trailers, prefix);
  const plans = openPlans(await withDoneElsewhere(files, config, doneElsewhere), config, overBoxes);

  const survey = await surveyEpic(plans, name, {
    chosen,
    wording: FOR_THREAD,
    doubt(epic, story): string | undefined {
      const trailer = newestTrailer(trailers, trailerStory(prefix, { epic, story }));
      return trailer?.doubtsDone ? runEnding(trailer) : undefined;
    },
  });
  return { ...survey, plans };
}

export async function surveyCommit(
  { remote, trees, config }: Site,
  state: EpicState,
  commit: string,
): Promise<RunSurvey> {
  const trailers = (await readCommits(remote.repo, commit)).flatMap((logged) => logged.trailers);
  return surveyFiles({ files: trees.files(commit), config, prefix: trees.prefix, trailers }, state);
}

/** `found` is what the branch says of the story. */
function positionOf(state: EpicState, story: EpicStory, found: Position): Position {
  const progress = story.key === story.slug ? progressOf(state, story.slug) : undefined;

  // Its work exists already, although the branch still says TODO.
  const own = state.inPulls?.find(({ slug }) => slug === story.slug);
  if (own && !progress && found.stage === 'queued') return { stage: 'skipped', setback: inOwnPull(own.pull) };

  if (!progress || found.stage === 'done') return found;

  const { subject } = state.check ?? {};
  if (subject?.kind === 'story' && subject.slug === story.slug) return { stage: 'landing' };
  if (progress.stage === 'working') return { stage: 'working' };
  if (found.stage === 'skipped') return found;

  // A person may have reopened a story that landed, or have answered a question by correcting the plan.
  const isAboutOldPlan = progress.contract !== story.contract && (progress.approved || progress.setback?.question);
  if (progress.stage === 'landed' || isAboutOldPlan) return found;

  const isHeldBack = progress.stage === 'resuming' && state.halt !== undefined;
  return isHeldBack ? found : { stage: progress.stage, setback: progress.setback };
}

/** The survey with the stages that the run has given its stories. */
export function withStages<Surveyed extends Survey>(survey: Surveyed, state: EpicState): Surveyed {
  const positions = survey.stories.map((story): [string, Position] => {
    const found = survey.positions.get(story.key) ?? { stage: 'queued' };
    return [story.key, positionOf(state, story, found)];
  });
  return { ...survey, positions: new Map(positions) };
}
