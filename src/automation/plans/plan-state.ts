// How far a plan is, by its files alone. What people read of a plan is made from this, and not from a run's word.
import { ignoreFileFault } from '../../base/errors.js';
import { count, firstFew } from '../../base/text.js';
import { disarm } from '../../github/safe-text.js';
import { checkPlan, type PlanProblem } from '../../layouts/planning.js';
import { approvalOf } from '../../loops/planning/judging/plan-facts.js';
import { describeProblem } from '../../loops/planning/report/problems.js';
import type { Epic, Story } from '../../plan/epic.js';
import type { Plans } from '../../plan/plans.js';
import { inlineText } from '../../plan/status-board/markdown.js';
import { titleText } from '../../plan/status-board/wording.js';
import { loadStoryFile, type StoryFile } from '../../plan/story-file/story-file.js';

export interface StoryState {
  story: Story;
  /** Undefined when it is missing or cannot be read. */
  file: StoryFile | undefined;
  /** Another tool's plan is `unreviewed` until a review has spoken, and the gate lets it through. */
  stage: 'done' | 'approved' | 'unreviewed' | 'unapproved';
}

export interface PlanState {
  epic: Epic;
  stories: StoryState[];
  problems: PlanProblem[];
}

async function storyState({ files }: Plans, epic: Epic, story: Story): Promise<StoryState> {
  const file = await loadStoryFile(files, epic, story).catch(ignoreFileFault);
  if (story.status === 'DONE') return { story, file, stage: 'done' };
  if (!file) return { story, file, stage: 'unapproved' };

  const { isApproved, opensGate } = approvalOf({ epic, story, file });
  if (!opensGate) return { story, file, stage: 'unapproved' };
  return { story, file, stage: isApproved ? 'approved' : 'unreviewed' };
}

export async function readPlanState(plans: Plans, epic: Epic): Promise<PlanState> {
  const stories = await Promise.all(epic.stories.map((story) => storyState(plans, epic, story)));
  return { epic, stories, problems: await checkPlan(plans, epic) };
}

/** Whether the gate lets every story's plan through. */
export function canBeBuilt({ stories }: PlanState): boolean {
  return stories.length > 0 && stories.every(({ stage }) => stage !== 'unapproved');
}

/** Such as "4 stories, of which 1 is not approved". */
export function tally({ stories }: PlanState): string {
  const at = (wanted: StoryState['stage']): number => stories.filter(({ stage }) => stage === wanted).length;
  const total = count(stories.length, 'story', 'stories');

  if (at('unapproved') > 0) return `${total}, of which ${count(at('unapproved'), 'is', 'are')} not approved`;
  if (at('unreviewed') > 0) return `${total}, of which ${count(at('unreviewed'), 'has', 'have')} had no review`;
  return stories.length === 1 ? `${total}, approved` : `${total}, all approved`;
}

const STAGE_WORDS: Record<StoryState['stage'], string> = {
  done: '✅ done',
  approved: '🟢 approved',
  unreviewed: '⚪ not reviewed',
  unapproved: '🟡 not approved',
};

const MAX_TITLE_LENGTH = 120;
const MAX_PROBLEMS = 10;

export function storyTable({ stories }: PlanState): string {
  const rows = stories.map(({ story, stage }) => {
    const after = story.depends.map(({ text }) => text).join(', ');
    const cells = [story.step, titleText(story, MAX_TITLE_LENGTH), after, STAGE_WORDS[stage]];
    return `| ${cells.map((cell) => inlineText(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  });
  return disarm(['| Step | Story | After | Plan |', '|---|---|---|---|', ...rows].join('\n'));
}

/** A line of a list for each. */
export function failedChecks({ problems }: PlanState): string[] {
  return firstFew([...new Set(problems.map(describeProblem))], MAX_PROBLEMS, (text) => disarm(inlineText(text)));
}
