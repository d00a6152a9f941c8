// What the planning loop compares before and after a pass, taken from an epic's files.
import type { ConvergeConfig } from '../../../base/config.js';
import { type EpicycleError, ignoreFileFault, isFileFault } from '../../../base/errors.js';
import { type Files, filesBelow } from '../../../base/files.js';
import { readSettings } from '../../../engine/oversteps/settings.js';
import { markValue } from '../../../engine/records/evidence.js';
import { type PlanPrints, planPrintsOf } from '../../../engine/records/plan-prints.js';
import { checkPlan, formatOf, type PlanFormat, type PlanProblem, type PlanTarget } from '../../../layouts/planning.js';
import { parseMarkdown } from '../../../markdown/document.js';
import type { Contract } from '../../../plan/contract.js';
import { contractWords } from '../../../plan/contract-words.js';
import { type Epic, isPlanFile, type Story } from '../../../plan/epic.js';
import { hasApprovedPlan, type LoadedStory } from '../../../plan/gate/decide.js';
import { type LogEntry, readLog } from '../../../plan/logs/entries.js';
import { readPlanReview } from '../../../plan/logs/plan-review.js';
import type { Plans } from '../../../plan/plans.js';
import { problemOfError } from '../../../plan/problem.js';
import { decisionsIn, printOf } from '../../../plan/standing/likeness.js';
import { linesExcept, wordingOf } from '../../../plan/story-file/plan-text.js';
import { loadStoryFile, parseStoryFile, type StoryFile } from '../../../plan/story-file/story-file.js';
import { readKeptIdea } from '../kept-idea.js';

export interface StoryPlan extends PlanPrints {
  epic: Epic;
  story: Story;
  /** It is empty when the story has no file that can be read. */
  file: StoryFile;
  contract: Contract | undefined;
  /** The entries of its Plan Review Log. */
  reviews: LogEntry[];

  /** A hash of `text` together with what the files say of its approval. */
  state: string;

  /** Whether the files say that a review approved it. */
  isApproved: boolean;
  /** Whether the gate would let its plan through. Another tool's plan needs no review for that. */
  opensGate: boolean;
  hasOpenFinding: boolean;
}

export interface PlanFacts extends PlanTarget {
  /** Undefined before a draft has written it, and when it cannot be read. */
  epic: Epic | undefined;
  fault: EpicycleError | undefined;
  stories: StoryPlan[];
  /** What the plan was drafted from, as its folder keeps it. */
  idea: string | undefined;
  /** A hash of what each file of the plan says, by path. The stories' own files are left out. */
  documents: Map<string, string>;
  /** The same for each other epic that shares a file with this one, by name. */
  neighbours: Map<string, string>;
  settings: Map<string, string>;
  problems: PlanProblem[];
}

export function approvalOf(loaded: LoadedStory): Pick<StoryPlan, 'isApproved' | 'opensGate' | 'hasOpenFinding'> {
  const review = readPlanReview(loaded.file);
  const opensGate = hasApprovedPlan(loaded, review);
  const logApproves = review.approval !== undefined && !review.openFinding && !review.laterEdit;

  return {
    isApproved: loaded.story.journal ? logApproves : opensGate,
    opensGate,
    hasOpenFinding: review.openFinding !== undefined,
  };
}

async function storyPlan(files: Files, format: PlanFormat, epic: Epic, story: Story): Promise<StoryPlan> {
  const loaded = await loadStoryFile(files, epic, story).catch(ignoreFileFault);
  const file = loaded ?? parseStoryFile('', story.path ?? epic.path);
  const contract = await story.contract?.().catch(ignoreFileFault);

  const { text, ownText } = planPrintsOf(format, story, file, contract);

  const reviews = readLog(file, 'Plan Review Log');
  const approval = approvalOf({ epic, story, file });

  return {
    epic,
    story,
    file,
    contract,
    reviews,
    text,
    ownText,
    state: markValue(JSON.stringify([text, story.plan, approval.opensGate, decisionsIn(reviews).map(printOf)])),
    ...approval,
  };
}

/** `listed` are the lines that list stories, whose words count as those stories' own. */
async function documentText(files: Files, path: string, listed: readonly number[]): Promise<string> {
  try {
    const bytes = (await files.read(path)) ?? Buffer.from('');
    if (!/\.md$/i.test(path)) return Buffer.from(bytes).toString('latin1');

    const document = parseMarkdown(bytes, path);
    const frontMatter = document.lines.slice(0, (document.frontMatter?.end ?? 1) - 1);
    return frontMatter.join('\n') + wordingOf(document, linesExcept(document, listed));
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return error.message;
  }
}

async function readDocuments(
  files: Files,
  format: PlanFormat,
  { path: epicPath, planPaths }: PlanTarget,
  stories: readonly StoryPlan[],
): Promise<Map<string, string>> {
  const storyFiles = new Set(stories.map(({ file }) => file.path));
  const listed = format.entryText ? stories.map(({ story }) => story.line) : [];

  const documents = new Map<string, string>();
  for (const planPath of planPaths) {
    for (const path of await filesBelow(files, planPath)) {
      const isEpicFile = path === epicPath;
      if (isEpicFile || !storyFiles.has(path))
        documents.set(path, markValue(await documentText(files, path, isEpicFile ? listed : [])));
    }
  }
  return documents;
}

/** An edit to a file that epics share is inside this epic's plan, and can still change another. */
async function readNeighbours(plans: Plans, own: PlanTarget): Promise<Map<string, string>> {
  const sharesFiles = (other: Epic): boolean =>
    other.planPaths.some((path) => isPlanFile(own, path)) || own.planPaths.some((path) => isPlanFile(other, path));

  const neighbours = new Map<string, string>();
  for (const epic of (await plans.loadAll()).epics) {
    if (epic.name === own.name || !sharesFiles(epic)) continue;

    const texts: string[] = [];
    for (const story of epic.stories) {
      const contract = await story.contract?.().catch(ignoreFileFault);
      texts.push(story.meaning, contract ? contractWords(contract) : '');
    }
    neighbours.set(epic.name, markValue(texts.join('\n')));
  }
  return neighbours;
}

function missingEpic({ path }: PlanTarget, fault: EpicycleError | undefined): PlanProblem {
  if (fault) return problemOfError(fault, { file: path });
  return {
    severity: 'error',
    code: 'EPIC_NOT_FOUND',
    message: 'This file is missing',
    fix: 'Write it.',
    file: path,
    line: undefined,
  };
}

/** An epic that is missing or cannot be read is no error here, since a draft may leave it so. */
export async function readPlanFacts(plans: Plans, config: ConvergeConfig, target: PlanTarget): Promise<PlanFacts> {
  const { files } = plans;
  const format = await formatOf(target.layout);

  let found: Epic | undefined;
  let fault: EpicycleError | undefined;
  try {
    found = await plans.find(target.name);
  } catch (error) {
    if (!isFileFault(error)) throw error;
    fault = error;
  }

  // A change that a pass has archived has the same name, and is no longer this plan.
  const epic = found?.folder === target.folder ? found : undefined;
  const { name, layout, folder, path, planPaths } = epic ?? target;
  const place = { name, layout, folder, path, planPaths };

  const stories: StoryPlan[] = [];
  for (const story of epic?.stories ?? []) stories.push(await storyPlan(files, format, epic as Epic, story));

  return {
    ...place,
    epic,
    fault,
    stories,
    idea: format.newEpic ? await readKeptIdea(files, place) : undefined,
    documents: await readDocuments(files, format, place, stories),
    neighbours: await readNeighbours(plans, place),
    settings: await readSettings(files, config),
    problems: epic ? await checkPlan(plans, epic) : [missingEpic(target, fault)],
  };
}

export function isOpen({ story }: StoryPlan): boolean {
  return story.status !== 'DONE';
}
