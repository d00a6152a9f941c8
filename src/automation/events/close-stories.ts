// What a merge does to the stories that its pull request concerns.
import { CONFIG_PATH, type Config } from '../../base/config.js';
import { EpicycleError, isFileFault } from '../../base/errors.js';
import { type FileEdit, type Files, withEdits } from '../../base/files.js';
import { listedLayouts, openPlans } from '../../layouts/layouts.js';
import { lastingSelector } from '../../plan/epic.js';
import { type DoneEdits, planDoneEdits } from '../../plan/gate/done.js';
import { awaitsAcceptance } from '../../plan/statuses.js';
import type { Change } from './change.js';
import { type ConcernedStory, concernedStories } from './concerned-stories.js';
import { type Doubts, doubtDone } from './doubted-done.js';
import { latestEdits } from './pending-done.js';

export interface MergedStory {
  epic: string;
  step: string;
  /** Its `lastingSelector`. */
  selector: string;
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

function nameOf({ epic, story }: ConcernedStory): Pick<MergedStory, 'epic' | 'step' | 'selector'> {
  return { epic: epic.name, step: story.step, selector: lastingSelector(story) };
}

/** A story in any other state was only planned or begun, and its merge is worth no remark. */
function isDelivered({ story }: ConcernedStory): boolean {
  return awaitsAcceptance(story.status) || story.status === 'DONE';
}

/** The refusal for a story whose tool's files the config does not let a workflow write. */
function unlistedRefusal({ epic }: ConcernedStory, config: Config): EpicycleError | undefined {
  if (listedLayouts(config).includes(epic.layout)) return undefined;

  return new EpicycleError({
    code: 'LAYOUT_NOT_LISTED',
    exitCode: 1,
    message: `the config's \`layouts\` does not list ${epic.layout}, so the Action writes none of its files`,
    fix: `Add \`layouts: [${epic.layout}]\` to ${CONFIG_PATH}, or accept the story with \`epicycle done\`.`,
  });
}

async function accept(files: Files, change: Change, concerned: ConcernedStory, config: Config): Promise<Acceptance> {
  const { epic, story } = concerned;
  const request = { epic: epic.name, story: lastingSelector(story), runs: change.runs.lookup };

  try {
    const plan = await planDoneEdits(openPlans(files, config), request);
    const unlisted = plan.edits.length > 0 && unlistedRefusal(concerned, config);
    if (unlisted) return { refusal: unlisted, edits: [], warnings: [] };
    if (plan.refusal?.code !== 'ALREADY_DONE') return plan;

    // When the job runs again, the story is DONE already. Its warnings must stay in the pull request's comment.
    const first = story.status === 'DONE' ? plan : await planDoneEdits(openPlans(change.after, config), request);
    return { refusal: undefined, edits: [], warnings: first.warnings };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return { refusal: error, edits: [], warnings: [] };
  }
}

/** `files` are the tree that the marks are made in. Without `close-on-merge` there are no edits. */
export async function closeStories(files: Files, change: Change, config: Config): Promise<ClosedStories> {
  const closes = config['close-on-merge'];
  const concerned = await concernedStories(change, config);

  const doubts = await doubtDone(files, change, concerned, config);
  const mayWrite = closes && !concerned.some((each) => unlistedRefusal(each, config));
  const stories: MergedStory[] = doubts.stories.map((doubted) => ({
    ...nameOf(doubted),
    marked: false,
    reopened: mayWrite && doubts.edits.length > 0 && doubted.story.journal?.closedBy !== 'archive',
    refusal: doubted.error,
    warnings: [],
  }));

  const isBelieved = ({ story }: ConcernedStory): boolean => !doubts.stories.some((each) => each.story === story);
  const toAccept = closes ? concerned.filter(isDelivered).filter(isBelieved) : [];
  const paths = new Set(change.paths);
  let { edits } = doubts;

  for (const each of toAccept) {
    const { refusal, edits: more, warnings } = await accept(withEdits(files, edits), change, each, config);
    edits = latestEdits(edits, more);
    paths.add(each.epic.path);
    stories.push({ ...nameOf(each), marked: more.length > 0, reopened: false, refusal, warnings });
  }

  const marked = { ...change, after: withEdits(files, edits), paths: [...paths] };
  return { stories, doubts, edits: mayWrite ? edits : [], marked };
}
