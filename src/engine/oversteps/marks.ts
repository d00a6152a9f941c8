// Checks whether an overstep has been undone. Each of its marks holds a hash of something as the overstep left it,
// such as a file or the Acceptance. The overstep stands for as long as any of those hashes still matches.

import type { Contract } from '../../plan/contract.js';
import { contractWords } from '../../plan/contract-words.js';
import type { Story } from '../../plan/epic.js';
import { readLog } from '../../plan/logs/entries.js';
import { acceptanceOf } from '../../plan/story-file/acceptance.js';
import type { StoryFile } from '../../plan/story-file/story-file.js';
import type { TreeHistory } from '../checkpoints/history.js';
import { markValue, reviewsOf, reviewsStand } from '../records/evidence.js';
import type { Mark, Overstep } from '../records/record.js';

export interface MarkedStory {
  story: Story;
  file: StoryFile | undefined;
  contract: Contract | undefined;
}

/** The plans and the settings, as a loop has last read them. */
export interface MarkedPlan {
  settings: ReadonlyMap<string, string>;
  /** The stories that a mark's target names. There are several where a step is not unique. */
  storiesAt(target: string): MarkedStory[];
}

export type Subject = Pick<Mark, 'kind' | 'target'>;

/** Git's content id of each path, or null where there is no file. */
export type ContentIdReader = (paths: readonly string[]) => Promise<Map<string, string | null>>;

export function idsNow(history: TreeHistory): ContentIdReader {
  return (paths) => history.idsAt(history.current(), paths);
}

/** The time of each approval in the Plan Review Log. */
export function planApprovalsOf(file: StoryFile | undefined): string[] {
  const entries = file ? readLog(file, 'Plan Review Log') : [];
  return entries.filter(({ verdict }) => verdict === 'approve').map(({ timestamp }) => `${timestamp}`);
}

type StoryPart = (story: Story, file: StoryFile | undefined, contract?: Contract) => string;

const acceptance: StoryPart = (story, file, contract) => {
  if (story.journal) return contract ? contractWords(contract) : '';
  return file ? acceptanceOf(file) : '';
};

export const STORY_PARTS = {
  entry: (story) => story.fingerprint,
  spec: (story) => story.spec,
  acceptance,
  reviews: (_, file) => (file ? reviewsOf(file) : ''),
  plan: (story, file) => [story.plan, ...planApprovalsOf(file)].join(' '),
} satisfies Record<Exclude<Mark['kind'], 'file' | 'setting'>, StoryPart>;

/** The value of any subject other than a plain file. */
export function valueIn(plan: MarkedPlan, { kind, target }: Subject): string {
  if (kind === 'setting' || kind === 'file') return markValue(plan.settings.get(target) ?? '');

  const partOf: StoryPart = STORY_PARTS[kind];
  const parts = plan.storiesAt(target).map(({ story, file, contract }) => partOf(story, file, contract));
  return markValue(parts.join('\n'));
}

export async function marksOf(subjects: readonly Subject[], plan: MarkedPlan, idsOf: ContentIdReader): Promise<Mark[]> {
  const paths = subjects.filter(({ kind }) => kind === 'file').map(({ target }) => target);
  const ids = paths.length > 0 ? await idsOf(paths) : undefined;

  return subjects.map(({ kind, target }) => {
    const value = kind === 'file' ? markValue(ids?.get(target) ?? '') : valueIn(plan, { kind, target });
    return { kind, target, value };
  });
}

function isStillInLog({ kind, target, value }: Mark, plan: MarkedPlan): boolean {
  if (kind !== 'reviews') return false;

  return plan.storiesAt(target).some(({ file }) => file !== undefined && reviewsStand(value, file));
}

/** The oversteps that still stand, each with only those of its marks that do. */
export async function marksStand(
  oversteps: readonly Overstep[],
  plan: MarkedPlan,
  idsOf: ContentIdReader,
): Promise<Overstep[]> {
  const standing: Overstep[] = [];
  for (const overstep of oversteps) {
    const now = await marksOf(overstep.marks, plan, idsOf);
    const marks = overstep.marks.filter((mark, index) => now[index]?.value === mark.value || isStillInLog(mark, plan));
    if (marks.length > 0) standing.push({ ...overstep, marks });
  }
  return standing;
}
