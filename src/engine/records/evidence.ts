// What the ledger says of a story now, in the form from which its standing is decided.
import { newestReview, readLog } from '../../plan/logs/entries.js';
import { datedOutcome, decisionsIn } from '../../plan/standing/likeness.js';
import type { RunEvidence, RunLookup } from '../../plan/standing/standing.js';
import type { StoryFile } from '../../plan/story-file/story-file.js';
import { isAboutStory, type Unsettled } from './ledger.js';
import type { OpenStep, RunEssentials, StoryFileId } from './record.js';
import { hashedName } from './state-folder.js';

/** The working files as they are now. */
export interface Present {
  /** Absolute. */
  root: string;
  /** The paths of those of `files` whose content has changed. */
  changedFiles(files: readonly StoryFileId[]): Promise<string[]>;
  /** Whether the file may have been written since the step began. */
  isTouchedSince(step: OpenStep, path: string): boolean;
}

type Subject = Parameters<RunLookup>[0];

/** How many later objections are looked past at each end of a log. The limit keeps a huge log from being slow. */
const MAX_OBJECTIONS = 10;

/** What a mark keeps of a text. */
export function markValue(text: string): string {
  return hashedName(text).slice(0, 12);
}

/** The Review Log's decisions in their order. Reformatting the log, or adding a remark to it, leaves this as it was. */
export function reviewsOf(file: StoryFile): string {
  return decisionsIn(readLog(file, 'Review Log')).map(datedOutcome).join('\n');
}

/**
 * Whether the Review Log is as the mark with this `value` has it. Objections that were added since make no difference
 * while an approval still outranks them, as a forged one does that is dated next year.
 */
export function reviewsStand(value: string, file: StoryFile): boolean {
  if (value === markValue(reviewsOf(file))) return true;
  if (newestReview(file)?.verdict !== 'approve') return false;

  // What the overstep left is a stretch of the log that holds all of its approvals.
  const decisions = decisionsIn(readLog(file, 'Review Log'));
  const verdicts = decisions.map(({ verdict }) => verdict);
  const outcomes = decisions.map(datedOutcome);
  const [first, last] = [verdicts.indexOf('approve'), verdicts.lastIndexOf('approve')];

  for (let start = 0; start <= Math.min(first, MAX_OBJECTIONS); start++) {
    for (let end = Math.max(last + 1, outcomes.length - MAX_OBJECTIONS); end <= outcomes.length; end++) {
      if (value === markValue(outcomes.slice(start, end).join('\n'))) return true;
    }
  }
  return false;
}

/** Whether the story's log is what `run` made of it by an overstep, or may be because a step of it was never judged. */
function hasTampered(run: Unsettled, { epic, story, file }: Subject, present: Present): boolean {
  if (run.open && run.root === present.root && present.isTouchedSince(run.open, file.path)) return true;

  const name = { epic: epic.name, step: story.step, slug: story.slug };
  const marks = run.oversteps.flatMap(({ marks }) => marks).filter((mark) => isAboutStory(mark, name));
  return marks.some(({ kind, value }) => {
    if (kind === 'reviews') return reviewsStand(value, file);
    return kind === 'spec' && value === markValue(story.spec);
  });
}

/** `newest` is the story's newest run that had a pass. */
export async function evidenceOf(
  unsettled: readonly Unsettled[],
  newest: RunEssentials | undefined,
  subject: Subject,
  present: Present,
): Promise<RunEvidence> {
  const tamperedBy = unsettled.find((run) => hasTampered(run, subject, present))?.id;
  if (!newest) return { tamperedBy };

  const { id, reason, approved, decisions, files } = newest;
  const changedSince = approved ? await present.changedFiles(files) : [];
  return { run: { id, reason, approved, decisions, changedSince }, tamperedBy };
}
