// Why a story may not be accepted.
import { EpicycleError } from '../../base/errors.js';
import { placeOfStory } from '../epic.js';
import { approvesWithEvidence, type LogEntry, newestReview, quoteVerdict } from '../logs/entries.js';
import type { Standing } from '../standing/standing.js';
import { explainStanding, missingEvidence, runEnding } from '../standing/wording.js';
import type { StoryFile } from '../story-file/story-file.js';
import type { LoadedStory } from './decide.js';
import { commandTarget, wordForTerminal } from './next-action.js';

interface Objection {
  code: string;
  /** It completes the sentence "Step 01 …". */
  problem: string;
  place: { file: string; line?: number };
}

function getApproval({ epic, story }: LoadedStory): string {
  const target = commandTarget(epic, story);
  const converge = wordForTerminal({ kind: 'converge', story: target });
  const done = wordForTerminal({ kind: 'accept', story: target });
  return `Run \`${converge}\` to get an approving review, or accept the story anyway with \`${done} --force\`.`;
}

function refuse(loaded: LoadedStory, { code, problem, place }: Objection, fix = getApproval(loaded)): EpicycleError {
  return new EpicycleError({ code, exitCode: 1, message: `step ${loaded.story.step} ${problem}`, fix, ...place });
}

/** The refusal of a story that is neither IN REVIEW nor IN PR. */
export function statusRefusal(loaded: LoadedStory): EpicycleError {
  const { epic, story } = loaded;
  const place = placeOfStory(epic, story);

  if (story.status === 'DONE') {
    return refuse(loaded, { code: 'ALREADY_DONE', problem: 'is already DONE', place }, 'There is nothing to do.');
  }

  const status = story.status ?? JSON.stringify(story.written.status);
  return refuse(loaded, { code: 'NOT_IN_REVIEW', problem: `is ${status}, not IN REVIEW or IN PR`, place });
}

function objectionToReview(file: StoryFile, review: LogEntry | undefined): Objection | undefined {
  if (!review)
    return { code: 'REVIEW_NOT_APPROVED', problem: 'has no decision in its Review Log', place: { file: file.path } };
  if (approvesWithEvidence(review)) return undefined;

  const place = { file: file.path, line: review.line };
  if (review.verdict === 'approve') {
    const problem = `is approved by a review that lacks \`${missingEvidence(review)}\``;
    return { code: 'NO_RISK_EVIDENCE', problem, place };
  }

  const problem = `is not approved: its newest review says ${JSON.stringify(quoteVerdict(file, review))}`;
  return { code: 'REVIEW_NOT_APPROVED', problem, place };
}

/**
 * The refusal of a story that stands `not-approved`. Where the Review Log would refuse it without any record, the code
 * is the log's. RUN_NOT_APPROVED is for a story whose log approves it, although its run did not.
 */
export function standingRefusal(loaded: LoadedStory, standing: Standing): EpicycleError {
  const { epic, story, file } = loaded;
  const { basis, run, review, tamperedBy } = standing;
  const inLog = objectionToReview(file, basis === 'log' ? review : newestReview(file));
  if (inLog && basis === 'log') return refuse(loaded, inLog);

  const runId = basis === 'tampered' ? tamperedBy : run?.id;
  const canBeShown = runId !== undefined && standing.onRecord?.includes(runId);
  const whereToRead = canBeShown ? `\`epicycle runs show ${runId}\` tells what happened. ` : '';
  const fix = whereToRead + getApproval(loaded);
  if (inLog && run) return refuse(loaded, { ...inLog, problem: `${inLog.problem}, and ${runEnding(run)}` }, fix);

  const problem = `is not approved: ${explainStanding(standing)}`;
  return refuse(loaded, { code: 'RUN_NOT_APPROVED', problem, place: placeOfStory(epic, story) }, fix);
}

/** How `verify` failed. */
export interface VerifyFailure {
  /** Such as "`npm test` exited with 1". */
  what: string;
  lastLines: readonly string[];
}

/** The refusal of a story that stands `changed-since`, and whose changes fail `verify`. */
export function verifyRefusal(loaded: LoadedStory, standing: Standing, failure: VerifyFailure): EpicycleError {
  const problem = `fails verify (${failure.what}): ${explainStanding(standing)}`;
  const output = failure.lastLines.map((line) => `  ${line}`);
  const fix = [...output, `Repair or undo those changes. ${getApproval(loaded)}`].join('\n');

  return refuse(loaded, { code: 'VERIFY_FAILED', problem, place: placeOfStory(loaded.epic, loaded.story) }, fix);
}
