// Plans the acceptance of a story. Nothing here writes: `mark-done.ts` does on a disk, and a commit does on GitHub.
import { EpicycleError, isFileFault } from '../../base/errors.js';
import { type FileEdit, withEdits } from '../../base/files.js';
import { fold } from '../../base/text.js';
import { type Epic, placeOfStory, type Story } from '../epic.js';
import { resolveDependencies } from '../graph/dependencies.js';
import { resolveStory } from '../graph/resolve.js';
import { newestReview, quoteVerdict } from '../logs/entries.js';
import { epicFinder, type Plans } from '../plans.js';
import { loadStoryFile } from '../story-file/story-file.js';
import type { GateResult, LoadedStory } from './decide.js';
import { gateInEpic, type StoryRequest } from './gate.js';
import { headerEdits } from './header-edits.js';
import { commandTarget, wordForTerminal } from './next-action.js';

interface DoneOptions {
  /** Accepts the story whatever its status and reviews say. */
  force?: boolean | undefined;
}

export interface DoneRequest extends StoryRequest, DoneOptions {}

export interface DoneEdits {
  /** Why the story may not be accepted: ALREADY_DONE, NOT_IN_REVIEW, REVIEW_NOT_APPROVED or NO_RISK_EVIDENCE. */
  refusal: EpicycleError | undefined;
  /** Empty after a refusal. The epic's file comes last, so that a run which is cut short can be repeated. */
  edits: FileEdit[];
}

export interface DonePlan extends DoneEdits {
  epic: Epic;
  story: Story;
  /** The stories of any epic that these edits make eligible. */
  ready: GateResult[];
}

function refusalOf({ epic, story, file }: LoadedStory): EpicycleError | undefined {
  const converge = wordForTerminal({ kind: 'converge', story: commandTarget(epic, story) });
  const getApproval = `Run \`${converge}\` to get an approving review, or accept the story anyway with --force.`;
  const refuse = (
    code: string,
    problem: string,
    place: { file: string; line?: number },
    fix = getApproval,
  ): EpicycleError => new EpicycleError({ code, exitCode: 1, message: `step ${story.step} ${problem}`, fix, ...place });

  const inEpic = placeOfStory(epic, story);
  if (story.status === 'DONE') return refuse('ALREADY_DONE', 'is already DONE', inEpic, 'There is nothing to do.');

  const awaitsAcceptance = story.status === 'IN REVIEW' || story.status === 'IN PR';
  if (!awaitsAcceptance) {
    const status = story.status ?? JSON.stringify(story.written.status);
    return refuse('NOT_IN_REVIEW', `is ${status}, not IN REVIEW or IN PR`, inEpic);
  }

  const review = newestReview(file);
  if (!review) return refuse('REVIEW_NOT_APPROVED', 'has no decision in its Review Log', { file: file.path });

  const atReview = { file: file.path, line: review.line };
  if (review.verdict !== 'approve') {
    const problem = `is not approved: its newest review says ${JSON.stringify(quoteVerdict(file, review))}`;
    return refuse('REVIEW_NOT_APPROVED', problem, atReview);
  }

  if (!review.hasRiskEvidence) {
    const missing = review.riskLenses ? 'Finding closure' : 'Risk lenses reviewed';
    return refuse('NO_RISK_EVIDENCE', `is approved by a review that lacks \`${missing}\``, atReview);
  }

  return undefined;
}

/** The edits that accept a story: its status in the epic, and its header if it has one. No other byte changes. */
export function doneEdits(input: LoadedStory & DoneOptions): DoneEdits {
  const { epic, story, file, force } = input;

  const refusal = force ? undefined : refusalOf(input);
  if (refusal) return { refusal, edits: [] };

  return { refusal, edits: [...headerEdits(file, 'DONE'), ...epic.statusEdits(story, 'DONE')] };
}

/** Whether `story` of `epic` depends on `finished`, which is a story of `home`. */
function dependsOn(epic: Epic, story: Story, home: Epic, finished: Story): boolean {
  // A dependency may write the epic's name in any letter case.
  const others = new Map<string, Epic>();
  for (const { epic: name } of story.depends) {
    if (name && fold(name) === fold(home.name)) others.set(name, home);
  }

  return resolveDependencies(epic, story, others).some(({ stories }) => stories.includes(finished));
}

/** The stories that waited for the accepted one, and are eligible in the plans as they are `after` its edits. */
async function nowReady(after: Plans, accepted: Pick<DonePlan, 'epic' | 'story'>): Promise<GateResult[]> {
  const { epics } = await after.loadAll();
  const home = epics.find(({ name }) => name === accepted.epic.name);
  const finished = home?.stories.find(({ line }) => line === accepted.story.line);
  if (!home || !finished) return [];

  const find = epicFinder(after, epics);
  const ready: GateResult[] = [];
  for (const epic of epics) {
    const waiting = epic.stories.filter((story) => story.status === 'TODO' && dependsOn(epic, story, home, finished));

    for (const story of waiting) {
      try {
        const { result } = await gateInEpic(after, epic, story, { find });
        if (result.decision === 'eligible') ready.push(result);
      } catch (error) {
        // A story that cannot be read is not ready, but that is no reason to refuse the accepted one.
        if (!isFileFault(error)) throw error;
      }
    }
  }

  return ready;
}

/** Loads a story and plans its acceptance. To accept several, plan each over the edits of those before it. */
export async function planDoneEdits(plans: Plans, request: DoneRequest): Promise<Omit<DonePlan, 'ready'>> {
  const epic = await plans.load(request.epic);
  const story = resolveStory(epic, request.story);
  const file = await loadStoryFile(plans.files, epic, story);

  return { epic, story, ...doneEdits({ epic, story, file, force: request.force }) };
}

/** As `planDoneEdits`, and also reads every epic to find the stories that become ready. */
export async function planDone(plans: Plans, request: DoneRequest): Promise<DonePlan> {
  const plan = await planDoneEdits(plans, request);

  const becomesDone = !plan.refusal && plan.story.status !== 'DONE';
  if (!becomesDone) return { ...plan, ready: [] };

  const after = plans.over(withEdits(plans.files, plan.edits));
  return { ...plan, ready: await nowReady(after, plan) };
}
