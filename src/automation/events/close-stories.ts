import type { Config } from '../../base/config.js';
import { type EpicycleError, isFileFault } from '../../base/errors.js';
import { type FileEdit, type Files, withEdits } from '../../base/files.js';
import { openPlans } from '../../layouts/layouts.js';
import { type DoneEdits, planDoneEdits } from '../../plan/gate/done.js';
import type { Status } from '../../plan/statuses.js';
import { type Change, concernedStories } from './change.js';
import { latestEdits } from './pending-done.js';

export interface MergedStory {
  epic: string;
  step: string;
  spec: string;
  /** Whether this plan marks it. */
  marked: boolean;
  /** Why it is not DONE. */
  refusal: EpicycleError | undefined;
}

export interface ClosedStories {
  stories: MergedStory[];
  edits: FileEdit[];
  /** The change with those edits made, which may complete an epic. */
  marked: Change;
}

/** A story in any other state was only planned or begun, and its merge is worth no remark. */
const DELIVERED: ReadonlySet<Status | undefined> = new Set(['IN REVIEW', 'IN PR', 'DONE']);

/** What `close-on-merge` does to `files` for the stories that a pull request concerns. */
export async function closeStories(files: Files, change: Change, config: Config): Promise<ClosedStories> {
  const trackersDir = config['trackers-dir'];
  const concerned = config['close-on-merge'] ? await concernedStories(change, trackersDir) : [];
  const stories: MergedStory[] = [];
  const paths = new Set(change.paths);
  let edits: FileEdit[] = [];
  for (const { epic, story } of concerned.filter(({ story }) => DELIVERED.has(story.status))) {
    const plans = openPlans(withEdits(files, edits), trackersDir);
    const request = { epic: epic.name, story: story.spec };
    const { refusal, edits: more }: Pick<DoneEdits, 'refusal' | 'edits'> = await planDoneEdits(plans, request).catch(
      (error) => (isFileFault(error) ? { edits: [], refusal: error } : Promise.reject(error)),
    );
    edits = latestEdits(edits, more);
    paths.add(epic.path);
    const merged = { epic: epic.name, step: story.step, spec: story.spec, marked: !refusal };
    stories.push({ ...merged, refusal: refusal?.code === 'ALREADY_DONE' ? undefined : refusal });
  }
  return { stories, edits, marked: { ...change, after: withEdits(files, edits), paths: [...paths] } };
}
