import type { Config } from '../../base/config.js';
import type { EpicycleError } from '../../base/errors.js';
import { type FileEdit, type Files, withEdits } from '../../base/files.js';
import { isFileFault } from '../../layouts/tracker/load-tracker.js';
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
  for (const { tracker, row } of concerned.filter(({ row }) => DELIVERED.has(row.status))) {
    const request = { trackersDir, epic: tracker.epic, story: row.spec };
    const { refusal, edits: more }: DoneEdits = await planDoneEdits(withEdits(files, edits), request).catch((error) =>
      isFileFault(error) ? { edits: [], refusal: error } : Promise.reject(error),
    );
    edits = latestEdits(edits, more);
    paths.add(tracker.path);
    const story = { epic: tracker.epic, step: row.step, spec: row.spec, marked: !refusal };
    stories.push({ ...story, refusal: refusal?.code === 'ALREADY_DONE' ? undefined : refusal });
  }
  return { stories, edits, marked: { ...change, after: withEdits(files, edits), paths: [...paths] } };
}
