import { EpicycleError } from '../../base/errors.js';
import { type FileEdit, type Files, withEdits } from '../../base/files.js';
import { fold } from '../../base/text.js';
import { isFileFault, loadTracker, loadTrackers, trackerFinder } from '../../layouts/tracker/load-tracker.js';
import { headerEdits, rowEdits } from '../../layouts/tracker/status-edits.js';
import type { Tracker, TrackerRow } from '../../layouts/tracker/tracker.js';
import { resolveDependencies } from '../graph/dependencies.js';
import { resolveStory } from '../graph/resolve.js';
import { newestReview } from '../logs/entries.js';
import { loadStoryFile, type StoryFile } from '../story-file/story-file.js';
import { type GateResult, storyArguments } from './decide.js';
import { gateRow, type StoryRequest } from './gate.js';

export interface DoneInput {
  tracker: Tracker;
  row: TrackerRow;
  story: StoryFile;
  force?: boolean | undefined;
}

export interface DoneEdits {
  /** Why the story may not be accepted: ALREADY_DONE, NOT_IN_REVIEW, REVIEW_NOT_APPROVED or NO_RISK_EVIDENCE. */
  refusal: EpicycleError | undefined;
  /** Empty after a refusal. The tracker comes last, so a run that is cut short can be repeated. */
  edits: FileEdit[];
}

export interface DonePlan extends DoneEdits {
  tracker: Tracker;
  row: TrackerRow;
  /** The stories of any epic that these edits make eligible. */
  ready: GateResult[];
}

function refusalOf({ tracker, row, story }: DoneInput): EpicycleError | undefined {
  const converge = `Run \`epicycle converge ${storyArguments(tracker, row)}\` to get an approving review, or accept the story anyway with --force.`;
  const refuse = (code: string, problem: string, file: string, line?: number, fix = converge): EpicycleError =>
    new EpicycleError({ code, exitCode: 1, message: `step ${row.step} ${problem}`, fix, file, line });
  if (row.status === 'DONE')
    return refuse('ALREADY_DONE', 'is already DONE', tracker.path, row.line, 'There is nothing to do.');
  if (row.status !== 'IN REVIEW' && row.status !== 'IN PR') {
    const status = row.status ?? JSON.stringify(row.written.status);
    return refuse('NOT_IN_REVIEW', `is ${status}, not IN REVIEW or IN PR`, tracker.path, row.line);
  }
  const review = newestReview(story);
  if (!review) return refuse('REVIEW_NOT_APPROVED', 'has no decision in its Review Log', story.path);
  if (review.verdict !== 'approve') {
    const problem = `is not approved: its newest review says ${JSON.stringify(review.statedVerdict?.slice(0, 100))}`;
    return refuse('REVIEW_NOT_APPROVED', problem, story.path, review.line);
  }
  if (review.hasRiskEvidence) return undefined;
  const missing = review.riskLenses ? 'Finding closure' : 'Risk lenses reviewed';
  return refuse('NO_RISK_EVIDENCE', `is approved by a review that lacks \`${missing}\``, story.path, review.line);
}

/** The edits that accept a story: its Status cell, and its header if it has one. No other byte changes. */
export function doneEdits(input: DoneInput): DoneEdits {
  const { tracker, row, story, force } = input;
  const refusal = force ? undefined : refusalOf(input);
  if (refusal) return { refusal, edits: [] };
  return { refusal, edits: [...headerEdits(story, 'DONE'), ...rowEdits(tracker, row, 'DONE')] };
}

async function nowReady(after: Files, trackersDir: string, epic: string, line: number): Promise<GateResult[]> {
  const { trackers } = await loadTrackers(after, trackersDir);
  const home = trackers.find((tracker) => tracker.epic === epic);
  const finished = home?.rows.find((row) => row.line === line);
  const find = trackerFinder(after, trackersDir, trackers);
  const ready: GateResult[] = [];
  for (const tracker of trackers) {
    for (const row of tracker.rows.filter(({ status }) => status === 'TODO')) {
      const namesHome = row.depends.flatMap(({ epic: name }) => (name && fold(name) === fold(epic) ? [name] : []));
      const dependencies = resolveDependencies(tracker, row, new Map(namesHome.map((name) => [name, home])));
      if (!dependencies.some(({ rows }) => finished && rows.includes(finished))) continue;
      try {
        const { result } = await gateRow(after, tracker, row, { find });
        if (result.decision === 'eligible') ready.push(result);
      } catch (error) {
        // A dependant that cannot be read is not ready, and is no reason to refuse this story.
        if (!isFileFault(error)) throw error;
      }
    }
  }
  return ready;
}

type DoneRequest = StoryRequest & Pick<DoneInput, 'force'>;

/** Loads a story and plans its acceptance. Writes nothing. For several stories, plan each on `withEdits` of the last. */
export async function planDoneEdits(files: Files, request: DoneRequest): Promise<Omit<DonePlan, 'ready'>> {
  const tracker = await loadTracker(files, request.trackersDir, request.epic);
  const row = resolveStory(tracker, request.story);
  const story = await loadStoryFile(files, tracker, row);
  return { tracker, row, ...doneEdits({ tracker, row, story, force: request.force }) };
}

/** As `planDoneEdits`, and reads every tracker to find what becomes ready. */
export async function planDone(files: Files, request: DoneRequest): Promise<DonePlan> {
  const { tracker, row, refusal, edits } = await planDoneEdits(files, request);
  const finishes = !refusal && row.status !== 'DONE';
  const ready = finishes ? await nowReady(withEdits(files, edits), request.trackersDir, tracker.epic, row.line) : [];
  return { tracker, row, refusal, edits, ready };
}
