// Checks whether an overstep has been undone. Each of its marks holds a hash of something as the overstep left it,
// such as a file or the Acceptance. The overstep stands for as long as any of those hashes still matches.
import type { TreeHistory } from '../../../engine/checkpoints/history.js';
import { markValue, reviewsOf, reviewsStand } from '../../../engine/records/evidence.js';
import { markTarget } from '../../../engine/records/ledger.js';
import type { Mark, Overstep } from '../../../engine/records/record.js';
import type { Contract } from '../../../plan/contract.js';
import type { Story } from '../../../plan/epic.js';
import { readLog } from '../../../plan/logs/entries.js';
import { acceptanceOf } from '../../../plan/story-file/acceptance.js';
import type { StoryFile } from '../../../plan/story-file/story-file.js';
import { contractWords } from './contracts.js';
import { fileOf } from './neighbours.js';
import { recordedStory, type StoryFacts } from './story-facts.js';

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
export function valueIn(facts: StoryFacts, { kind, target }: Subject): string {
  if (kind === 'setting' || kind === 'file') return markValue(facts.settings.get(target) ?? '');

  const partOf: StoryPart = STORY_PARTS[kind];
  const others = facts.otherStories.filter((other) => markTarget(recordedStory(other)) === target);
  const parts = others.map((other) => partOf(other.story, fileOf(other), other.contract));
  if (markTarget(recordedStory(facts)) === target) parts.push(partOf(facts.story, facts.file, facts.contract));
  return markValue(parts.join('\n'));
}

export async function marksOf(
  subjects: readonly Subject[],
  facts: StoryFacts,
  idsOf: ContentIdReader,
): Promise<Mark[]> {
  const paths = subjects.filter(({ kind }) => kind === 'file').map(({ target }) => target);
  const ids = paths.length > 0 ? await idsOf(paths) : undefined;

  return subjects.map(({ kind, target }) => {
    const value = kind === 'file' ? markValue(ids?.get(target) ?? '') : valueIn(facts, { kind, target });
    return { kind, target, value };
  });
}

function isStillInLog({ kind, target, value }: Mark, facts: StoryFacts): boolean {
  if (kind !== 'reviews') return false;

  const isTarget = (owner: Pick<StoryFacts, 'epic' | 'story'>): boolean => markTarget(recordedStory(owner)) === target;
  const files = isTarget(facts) ? [facts.file] : facts.otherStories.filter(isTarget).map(fileOf);
  return files.some((file) => file !== undefined && reviewsStand(value, file));
}

/** The oversteps that still stand, each with only those of its marks that do. */
export async function marksStand(
  oversteps: readonly Overstep[],
  facts: StoryFacts,
  idsOf: ContentIdReader,
): Promise<Overstep[]> {
  const standing: Overstep[] = [];
  for (const overstep of oversteps) {
    const now = await marksOf(overstep.marks, facts, idsOf);
    const marks = overstep.marks.filter((mark, index) => now[index]?.value === mark.value || isStillInLog(mark, facts));
    if (marks.length > 0) standing.push({ ...overstep, marks });
  }
  return standing;
}
