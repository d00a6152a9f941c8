// What a merge does to the stories that its pull request concerns.
import type { Config } from '../../base/config.js';
import { type EpicycleError, isFileFault } from '../../base/errors.js';
import { type FileEdit, type Files, withEdits } from '../../base/files.js';
import { openPlans } from '../../layouts/layouts.js';
import { type DoneEdits, planDoneEdits } from '../../plan/gate/done.js';
import { awaitsAcceptance } from '../../plan/statuses.js';
import { type Change, type ConcernedStory, concernedStories } from './change.js';
import { type Doubts, doubtDone } from './doubted-done.js';
import { latestEdits } from './pending-done.js';

export interface MergedStory {
  epic: string;
  step: string;
  spec: string;
  /** Whether this plan marks it. */
  marked: boolean;
  /** Whether this plan takes back a DONE that no run approved. */
  reopened: boolean;
  /** Why it is not DONE. */
  refusal: EpicycleError | undefined;
  /** What is doubtful about its acceptance. */
  warnings: string[];
}

export interface ClosedStories {
  stories: MergedStory[];
  doubts: Doubts;
  edits: FileEdit[];
  /** The change with its marks made and its doubted marks taken back. That decides whether an epic is complete. */
  marked: Change;
}

type Acceptance = Pick<DoneEdits, 'refusal' | 'edits' | 'warnings'>;

function nameOf({ epic, story }: ConcernedStory): Pick<MergedStory, 'epic' | 'step' | 'spec'> {
  return { epic: epic.name, step: story.step, spec: story.spec };
}

/** A story in any other state was only planned or begun, and its merge is worth no remark. */
function isDelivered({ story }: ConcernedStory): boolean {
  return awaitsAcceptance(story.status) || story.status === 'DONE';
}

async function accept(files: Files, change: Change, { epic, story }: ConcernedStory, dir: string): Promise<Acceptance> {
  const request = { epic: epic.name, story: story.spec, runs: change.runs.lookup };
  try {
    const plan = await planDoneEdits(openPlans(files, { 'trackers-dir': dir }), request);
    if (plan.refusal?.code !== 'ALREADY_DONE') return plan;

    // When the job runs again, the story is DONE already. Its warnings must stay in the pull request's comment.
    const first =
      story.status === 'DONE' ? plan : await planDoneEdits(openPlans(change.after, { 'trackers-dir': dir }), request);
    return { refusal: undefined, edits: [], warnings: first.warnings };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return { refusal: error, edits: [], warnings: [] };
  }
}

/** `files` are the tree that the marks are made in. Without `close-on-merge` there are no edits. */
export async function closeStories(files: Files, change: Change, config: Config): Promise<ClosedStories> {
  const trackersDir = config['trackers-dir'];
  const closes = config['close-on-merge'];
  const concerned = await concernedStories(change, trackersDir);

  const doubts = await doubtDone(files, change, concerned, config);
  const reopened = closes && doubts.edits.length > 0;
  const stories: MergedStory[] = doubts.stories.map((doubted) => ({
    ...nameOf(doubted),
    marked: false,
    reopened,
    refusal: doubted.error,
    warnings: [],
  }));

  const isBelieved = ({ story }: ConcernedStory): boolean => !doubts.stories.some((each) => each.story === story);
  const toAccept = closes ? concerned.filter(isDelivered).filter(isBelieved) : [];
  const paths = new Set(change.paths);
  let { edits } = doubts;

  for (const each of toAccept) {
    const { refusal, edits: more, warnings } = await accept(withEdits(files, edits), change, each, trackersDir);
    edits = latestEdits(edits, more);
    paths.add(each.epic.path);
    stories.push({ ...nameOf(each), marked: more.length > 0, reopened: false, refusal, warnings });
  }

  const marked = { ...change, after: withEdits(files, edits), paths: [...paths] };
  return { stories, doubts, edits: closes ? edits : [], marked };
}
