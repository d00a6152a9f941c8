// Plans the acceptance of a story. Nothing here writes: `mark-done.ts` does on a disk, and a commit does on GitHub.
import { type EpicycleError, isFileFault } from '../../base/errors.js';
import { type FileEdit, withEdits } from '../../base/files.js';
import { count, fold } from '../../base/text.js';
import { type Epic, placeOfStory, type Story } from '../epic.js';
import { resolveDependencies } from '../graph/dependencies.js';
import { formatPlace } from '../place.js';
import { epicFinder, type Plans } from '../plans.js';
import type { RunLookup, Standing } from '../standing/standing.js';
import { explainStanding } from '../standing/wording.js';
import type { Status } from '../statuses.js';
import type { GateResult, LoadedStory } from './decide.js';
import { standingRefusal, statusRefusal } from './done-refusals.js';
import { gateInEpic, loadStory, type StoryRequest, standingIfReviewed } from './gate.js';
import { headerEdits } from './header-edits.js';

interface DoneOptions {
  /** Accepts the story whatever its status and standing are. */
  force?: boolean | undefined;
  /** Finds what runs have recorded. Without it, nothing is on record. */
  runs?: RunLookup | undefined;
}

export interface DoneRequest extends StoryRequest, DoneOptions {}

export interface DoneEdits {
  /** Why the story may not be accepted: see `done-refusals.ts`. */
  refusal: EpicycleError | undefined;
  /** Before the edits. Undefined unless the story is IN REVIEW or IN PR. */
  standing: Standing | undefined;
  /** What is doubtful about an acceptance. */
  warnings: string[];
  /** Empty after a refusal. The epic's file comes last, so that a run which is cut short can be repeated. */
  edits: FileEdit[];
}

export interface DonePlan extends DoneEdits, LoadedStory {
  /** The stories of any epic that these edits make eligible. */
  ready: GateResult[];
}

/** `standing` is undefined for a story that is neither IN REVIEW nor IN PR. */
function refusalOf(loaded: LoadedStory, standing: Standing | undefined): EpicycleError | undefined {
  if (!standing) return statusRefusal(loaded);
  return standing.name === 'not-approved' ? standingRefusal(loaded, standing) : undefined;
}

function warningsOf({ story }: LoadedStory, standing: Standing | undefined): string[] {
  if (!standing || standing.name === 'approved') return [];

  const word = standing.name === 'not-approved' ? 'by force' : `as ${standing.name}`;
  return [`step ${story.step} is accepted ${word}: ${explainStanding(standing)}`];
}

/** Only whoever did a task may tick its box, so accepting a story leaves the open ones as they are. */
function openTaskWarnings({ epic, story }: LoadedStory): string[] {
  const open = story.tasks ? story.tasks.total - story.tasks.done : 0;
  if (open === 0) return [];

  const place = formatPlace(placeOfStory(epic, story));
  return [`step ${story.step} has ${count(open, 'box', 'boxes')} that nobody ticked (${place})`];
}

/** The edits that give a story a status: in the epic, and in its header if it has one. No other byte changes. */
export async function statusEditsOf({ epic, story, file }: LoadedStory, status: Status): Promise<FileEdit[]> {
  const inEpic = epic.statusEdits(story, status);
  return story.journal ? inEpic : [...headerEdits(file, status), ...inEpic];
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
  const finished = home?.stories.find(({ line, step }) => line === accepted.story.line && step === accepted.story.step);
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
  const loaded = await loadStory(plans, request);
  const standing = await standingIfReviewed(loaded, request.runs);

  const refusal = request.force ? undefined : refusalOf(loaded, standing);
  if (refusal) return { ...loaded, standing, refusal, warnings: [], edits: [] };

  const edits = await statusEditsOf(loaded, 'DONE');
  const warnings = [...warningsOf(loaded, standing), ...openTaskWarnings(loaded)];
  return { ...loaded, standing, refusal, warnings, edits };
}

/** As `planDoneEdits`, and also reads every epic to find the stories that become ready. */
export async function planDone(plans: Plans, request: DoneRequest): Promise<DonePlan> {
  const plan = await planDoneEdits(plans, request);

  const becomesDone = !plan.refusal && plan.story.status !== 'DONE';
  if (!becomesDone) return { ...plan, ready: [] };

  const after = plans.over(withEdits(plans.files, plan.edits));
  return { ...plan, ready: await nowReady(after, plan) };
}
