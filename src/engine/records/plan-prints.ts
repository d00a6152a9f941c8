// Hashes of what a story's plan says. Logs, approvals and formatting are no part of them.
import { ignoreFileFault } from '../../base/errors.js';
import { formatOf, type PlanFormat } from '../../layouts/planning.js';
import type { Contract } from '../../plan/contract.js';
import { contractWords } from '../../plan/contract-words.js';
import type { Story } from '../../plan/epic.js';
import type { LoadedStory } from '../../plan/gate/decide.js';
import { planLines, planTextOf } from '../../plan/story-file/plan-text.js';
import type { StoryFile } from '../../plan/story-file/story-file.js';
import { markValue } from './evidence.js';

export interface PlanPrints {
  /** A hash of all that a review of the story judges. No two stories have the same. */
  text: string;
  /** The same without what it shares with other stories, such as a design. */
  ownText: string;
}

/**
 * The plan's text in the story's file. A journal's title is left out, because agents add one or omit it as they like.
 */
function fileText({ journal }: Story, file: StoryFile): string {
  const title = journal && file.document.sections.find(({ level }) => level === 1)?.line;
  return planTextOf(
    file,
    planLines(file).filter((line) => line !== title),
  );
}

/** A contract also names the rest of the file that holds the story's tasks. That text is the other stories' own. */
function partsJudged(contract: Contract | undefined): Contract['parts'] {
  const [own, ...others] = contract?.parts ?? [];
  return own ? [own, ...others.filter(({ path }) => path !== own.path)] : [];
}

export function planPrintsOf(
  format: PlanFormat,
  story: Story,
  file: StoryFile,
  contract: Contract | undefined,
): PlanPrints {
  const own = [story.step, story.slug, format.entryText?.(story), fileText(story, file)];
  const printWith = (parts: Contract['parts'] = []): string =>
    markValue(JSON.stringify([own, contractWords({ parts })]));

  return { text: printWith(partsJudged(contract)), ownText: printWith(contract?.parts.slice(0, 1)) };
}

export async function readPlanPrints({ epic, story, file }: LoadedStory): Promise<PlanPrints> {
  const contract = await story.contract?.().catch(ignoreFileFault);
  return planPrintsOf(await formatOf(epic.layout), story, file, contract);
}
