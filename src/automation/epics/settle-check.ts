// What the end of a test means for the epic. This is the only place where a commit is added to the epic's branch.
import { EpicycleError } from '../../base/errors.js';
import { type FailedCheck, failureNote } from '../../epic/landing/messages.js';
import { NO_SUMMARY } from '../../epic/landing/summary.js';
import { runUrl } from '../../github/workflow-runs.js';
import { epicBranch, wipBranch } from '../../plan/story-names.js';
import { baseFailsVerify, CANCELLED, checkFailed, setUpFailed, TEST_CANCELLED } from './setbacks.js';
import type { Site, Turn } from './site.js';
import {
  type CheckTicket,
  type EpicState,
  progressOf,
  type Source,
  withHalt,
  withProgress,
  withSentBack,
} from './state.js';

export type Candidate = Pick<CheckTicket, 'commit' | 'subject' | 'onto'>;

/** `unknown` is for a run that never started, or that ended before it could record its result. */
export type CheckEnding =
  | { outcome: 'unknown' | 'cancelled' }
  | { outcome: 'passed'; run: number }
  | { outcome: 'failed'; run: number; failure: FailedCheck };

/** Keeps a candidate from being collected while it is tested. It is no branch, so its push starts no workflow. */
export function candidateRef(epic: string): string {
  return `refs/${epicBranch(epic)}`.replace('/epic/', '/landing/');
}

export function withSourceTaken(state: EpicState, source: Required<Source>): EpicState {
  const isOther = ({ branch }: Source): boolean => branch !== source.branch;

  // A later command may have asked for a newer commit of the same branch.
  const isStillDue = (due: Source): boolean => isOther(due) || (due.commit ?? source.commit) !== source.commit;
  return { ...state, sources: state.sources.filter(isStillDue), taken: [...state.taken.filter(isOther), source] };
}

/** The work is on the epic's branch, so a WIP branch that stays only takes room. One that has moved since is kept. */
async function dropSavedWork({ remote }: Site, epic: string, slug: string, saved: string | undefined): Promise<void> {
  if (!saved) return;

  await remote.remove(`refs/heads/${wipBranch({ epic, slug })}`, saved).catch((error) => {
    if (!(error instanceof EpicycleError)) throw error;
  });
}

/** Records a candidate that is on the branch. */
export async function afterLanding(site: Site, state: EpicState, { commit, subject }: Candidate): Promise<EpicState> {
  if (subject.kind === 'base') return withSourceTaken(state, subject.source);
  if (subject.kind === 'summary') return { ...state, summary: { tip: commit, path: subject.path } };

  const story = subject.kind === 'story' ? progressOf(state, subject.slug) : undefined;
  if (!story) return state;

  await dropSavedWork(site, state.epic, story.slug, story.approved);
  return withProgress(state, { ...story, stage: 'landed', approved: undefined, conflicts: undefined });
}

/** Moves the branch to exactly this commit. The push is never forced, so it fails if the branch has moved meanwhile. */
export async function land(site: Site, turn: Turn, candidate: Candidate): Promise<Turn> {
  const { commit } = candidate;
  if (commit !== turn.tip) await site.remote.push(commit, `refs/heads/${epicBranch(turn.state.epic)}`);

  return { ...turn, tip: commit, state: await afterLanding(site, turn.state, candidate) };
}

const SET_UP_NOTE = [
  "This story could not land: the project's set-up, such as installing its packages, failed.",
  "It ran on a clean checkout of the epic's branch with this story merged in, which has no file that git ignores.",
  "The other stories' work is in your files now. Check that manifests and lockfiles agree, and keep their work.",
].join(' ');

function afterFailure(site: Site, state: EpicState, check: Candidate, run: number, failure: FailedCheck): EpicState {
  const { subject, commit, onto } = check;
  const url = runUrl(site.github, run);
  const failed = checkFailed(failure, url, { withOutput: subject.kind !== 'story' });

  switch (subject.kind) {
    case 'branch': {
      const tested = { ...state, tested: { commit, passed: false, run } };
      return failure.name === 'set-up' ? withHalt(tested, setUpFailed(url)) : tested;
    }
    case 'base':
      return withHalt(state, baseFailsVerify(state.epic, subject.source.branch, failed));
    case 'summary':
      return { ...state, summary: { tip: onto, problem: `${NO_SUMMARY}. With it, ${failed}.` } };
    case 'story': {
      const story = progressOf(state, subject.slug);
      const detail = `On the epic's branch with this story, ${failed}.`;
      const note = failure.name === 'set-up' ? SET_UP_NOTE : failureNote(failure);
      return story?.approved ? withSentBack(state, story, { detail, note }) : state;
    }
  }
}

/** A test that is dropped from the state is simply due again, and the next move makes a new one. */
export async function settleCheck(site: Site, before: Turn, check: CheckTicket, ending: CheckEnding): Promise<Turn> {
  const state = { ...before.state, check: undefined };
  const turn = { ...before, state };
  const isOutdated = turn.tip !== check.onto || state.halt?.reason === CANCELLED.reason;

  if (ending.outcome === 'cancelled' && !check.isExcused) return { ...turn, state: withHalt(state, TEST_CANCELLED) };
  if (isOutdated || !('run' in ending)) return turn;

  if (ending.outcome === 'passed') {
    const commit = await site.remote.fetch(check.commit);
    const tested = { commit, passed: true, run: ending.run };
    return land(site, { ...turn, state: { ...state, tested, failedOnce: undefined } }, check);
  }

  // A failure may be chance, and another test is cheaper than a resume and a review.
  const name = JSON.stringify([check.subject, check.onto]);
  if (state.failedOnce !== name) return { ...turn, state: { ...state, failedOnce: name } };

  return { ...turn, state: afterFailure(site, { ...state, failedOnce: undefined }, check, ending.run, ending.failure) };
}
