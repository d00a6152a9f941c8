// An agent can write DONE, or tick every box. Where the run that saw this did not approve, the DONE is not believed.
import type { Config } from '../../base/config.js';
import { EpicycleError, isFileFault } from '../../base/errors.js';
import { type FileEdit, type Files, withEdits } from '../../base/files.js';
import { openPlans } from '../../layouts/layouts.js';
import { isDoneByBoxesAlone, lastingSelector, placeOfStory, type Story } from '../../plan/epic.js';
import type { LoadedStory } from '../../plan/gate/decide.js';
import { statusEditsOf } from '../../plan/gate/done.js';
import { loadStory } from '../../plan/gate/gate.js';
import { readLog } from '../../plan/logs/entries.js';
import { standingOf } from '../../plan/standing/standing.js';
import { explainStanding } from '../../plan/standing/wording.js';
import type { Status } from '../../plan/statuses.js';
import type { Change } from './change.js';
import type { ConcernedStory } from './concerned-stories.js';
import { latestEdits, storiesOf } from './pending-done.js';

export interface DoubtedStory extends ConcernedStory {
  /** The status that it counts as having. */
  status: Status;
  error: EpicycleError;
}

export interface Doubts {
  stories: DoubtedStory[];
  /** They take the DONE back. */
  edits: FileEdit[];
}

/** Undefined for a story that cannot be read, which the check reports by itself. */
async function readStory(
  files: Files,
  config: Config,
  { epic, story }: ConcernedStory,
): Promise<LoadedStory | undefined> {
  try {
    return await loadStory(openPlans(files, config), { epic: epic.name, story: lastingSelector(story), exact: true });
  } catch (error) {
    if (isFileFault(error)) return undefined;
    throw error;
  }
}

function fixFor({ journal, path }: Story, status: Status): string {
  const review = 'or review it yourself and add your decision to its Review Log';
  if (journal?.closedBy === 'archive') return `Move it back out of the archive and converge it again, ${review}.`;
  if (journal?.exists === false) return `Converge it again, ${review}, in ${path}.`;
  return `Set it to ${status} and converge it again, ${review}.`;
}

async function doubtOf(
  change: Change,
  loaded: LoadedStory,
  concerned: ConcernedStory,
  config: Config,
): Promise<DoubtedStory | undefined> {
  const { epic, story } = concerned;

  // The story is asked about as the change has it, which is DONE, so only the change's own runs count.
  const evidence = await change.runs.lookup({ ...concerned, file: loaded.file });
  const trailer = await change.runs.trailerOf(concerned);

  // Without `require-review`, a run lets an agent's DONE through although no review approved it.
  const isUnreviewed = trailer?.reason === 'DONE' && !trailer.approved;
  const isOnlyTicked = isDoneByBoxesAlone(story) && trailer?.approved === false;
  const isOwnRun = trailer?.doubtsDone === true || isOnlyTicked || (isUnreviewed && config['require-approval']);
  if (!isOwnRun && !evidence.tamperedBy) return undefined;

  // A person's review after the run makes the DONE theirs.
  const standing = standingOf(readLog(loaded.file, 'Review Log'), evidence);
  if (standing.name !== 'not-approved') return undefined;

  const storiesBefore = await storiesOf(openPlans(change.before, config), epic.name);
  const earlier = storiesBefore.find((each) => lastingSelector(each) === lastingSelector(story));
  if (earlier?.status === 'DONE') return undefined;

  const ownStatus = isOnlyTicked ? 'IN PROGRESS' : 'IN REVIEW';
  const status = isOwnRun ? ownStatus : (earlier?.status ?? 'IN REVIEW');
  const why = isOwnRun ? explainStanding(standing) : `run ${evidence.tamperedBy} of another story set it so`;
  const error = new EpicycleError({
    code: 'RUN_NOT_APPROVED',
    exitCode: 1,
    message: `${epic.name} ${story.step} says DONE, but counts as ${status}: ${why}`,
    fix: fixFor(story, status),
    ...placeOfStory(epic, story),
  });
  return { epic, story, status, error };
}

/** The stories that the change makes DONE against what its runs recorded, and the edits to `files` that reopen them. */
export async function doubtDone(
  files: Files,
  change: Change,
  concerned: readonly ConcernedStory[],
  config: Config,
): Promise<Doubts> {
  const stories: DoubtedStory[] = [];
  let edits: FileEdit[] = [];

  for (const each of concerned.filter(({ story }) => story.status === 'DONE')) {
    const loaded = await readStory(withEdits(files, edits), config, each);
    const doubted = loaded && (await doubtOf(change, loaded, each, config));
    if (!loaded || !doubted) continue;

    stories.push(doubted);

    // No edit of a file takes an epic back out of its tool's archive.
    const canReopen = loaded.story.status === 'DONE' && !loaded.epic.isArchived;
    if (canReopen) edits = latestEdits(edits, await statusEditsOf(loaded, doubted.status));
  }

  return { stories, edits };
}
