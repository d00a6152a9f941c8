// The commits that could become the tip of the epic's branch. Each is tested exactly as it is made here.
import { inputError, isFileFault } from '../../base/errors.js';
import { trailerLine } from '../../engine/records/trailer.js';
import { newestTrailer } from '../../engine/records/trailer-evidence.js';
import { describeError } from '../../engine/stops.js';
import { joinBase } from '../../epic/landing/join-base.js';
import { filesWithMarkers } from '../../epic/landing/merge-story.js';
import { markersNote, storyMessage, verifyLine } from '../../epic/landing/messages.js';
import { NO_SUMMARY, planEpicSummary, summaryMessage } from '../../epic/landing/summary.js';
import { setbackFromError } from '../../epic/setback.js';
import type { EpicStory } from '../../epic/survey.js';
import { askGit } from '../../git/run-git.js';
import { latestPullFrom } from '../../github/pulls.js';
import { disarmMessage, safeTitle } from '../../github/safe-text.js';
import { openPlans } from '../../layouts/layouts.js';
import { someOf } from '../../markdown/writing.js';
import { statusEditsOf } from '../../plan/gate/done.js';
import { loadStory } from '../../plan/gate/gate.js';
import { epicBranch, wipBranch } from '../../plan/story-names.js';
import { unresolvedFiles } from '../jobs/base-merge.js';
import { trailersIn } from '../jobs/trailers-in-git.js';
import { isRefusedForWorkflows, mergeAgain } from './base-obstacles.js';
import { joinWithTip } from './saved-story.js';
import { baseChangesWorkflows, baseConflicts, baseRewritten, branchGone } from './setbacks.js';
import { type Candidate, withSourceTaken } from './settle-check.js';
import { makeCommit, type Site, type Turn } from './site.js';
import {
  type EpicState,
  type Progress,
  type Source,
  withHalt,
  withProgress,
  withSentBack,
  withSetback,
} from './state.js';
import type { RunSurvey } from './survey-run.js';

/** A commit to test, or the turn as it is when there is none to make. */
export type Proposal = { candidate: Candidate } | { turn: Turn };

export type TurnOnBranch = Turn & { tip: string };

const instead = (turn: Turn, state: EpicState): Proposal => ({ turn: { ...turn, state } });

/** After a squash or a rebase, the base has all of the branch's work and none of its commits. */
async function wasSquashed({ github }: Site, { state, tip }: Turn): Promise<boolean> {
  const pull = await latestPullFrom(github, epicBranch(state.epic));
  return pull?.merged === true && pull.head.sha === tip;
}

/** Gives the epic's branch a commit of another, making the branch if need be. Only a real merge needs a test. */
export async function proposeBase(site: Site, turn: Turn, { branch, commit: wanted }: Source): Promise<Proposal> {
  const { remote } = site;
  const { state, tip } = turn;
  const { epic } = state;

  const base = wanted ? await remote.fetch(wanted) : await remote.fetchBranch(branch);
  if (!base) return instead(turn, withHalt(state, branchGone(branch)));

  const source = { branch, commit: base };
  const earlier = state.taken.find((taken) => taken.branch === branch)?.commit;
  const joined = tip ? await joinBase(remote.repo, { tip, base, earlier }, site) : undefined;

  const hasNoWork =
    !joined || joined.kind === 'restart' || (joined.kind !== 'current' && (await wasSquashed(site, turn)));
  if (!tip || hasNoWork) {
    if (tip !== base) await remote.push(base, `refs/heads/${epicBranch(epic)}`, tip);
    return { turn: { ...turn, tip: base, state: withSourceTaken({ ...state, taken: [] }, source) } };
  }
  if (joined.kind === 'rewritten') return instead(turn, withHalt(state, baseRewritten(epic, branch, earlier ?? '')));
  if (joined.kind !== 'merge' && joined.kind !== 'conflict') return instead(turn, withSourceTaken(state, source));

  const { tree, conflicts } =
    joined.kind === 'merge' ? { ...joined, conflicts: [] } : await mergeAgain(site, state, { tip, base });
  if (conflicts.length > 0) return instead(turn, withHalt(state, baseConflicts(epic, branch, conflicts)));

  const message = disarmMessage(`Merge ${branch} into ${epicBranch(epic)}`);
  const commit = await makeCommit(site, { tree, parents: [tip, base], message });
  if (await isRefusedForWorkflows(site, tip, commit)) {
    return instead(turn, withHalt(state, baseChangesWorkflows(epic, branch)));
  }
  return { candidate: { commit, onto: tip, subject: { kind: 'base', source } } };
}

async function markersLeft({ remote: { repo } }: Site, tip: string, saved: string, story: Progress): Promise<string[]> {
  const base = (await askGit(repo, ['merge-base', tip, saved])) ?? tip;
  const { conflicts = [] } = story;
  return conflicts.length > 0 ? filesWithMarkers(repo, { base, saved }, conflicts) : unresolvedFiles(repo, base, saved);
}

async function storyCommit(
  site: Site,
  turn: TurnOnBranch,
  story: EpicStory,
  work: Record<'saved' | 'joined', string>,
): Promise<string> {
  const { remote, trees, config, verify } = site;
  const { epic } = turn.state;
  const { slug, step, selector, title } = story;

  const trailer = newestTrailer(await trailersIn(remote.repo, [work.saved]), { root: trees.prefix, epic, slug, step });
  if (!trailer?.approved) {
    const message = `${wipBranch({ epic, slug })} has no approval on record`;
    throw inputError({ code: 'REVIEW_REQUIRED', message, fix: 'Have it reviewed again with `/epic run`.' });
  }

  const loaded = await loadStory(openPlans(trees.files(work.joined), config), { epic, story: selector, exact: true });
  const tree = await site.trees.edited(work.joined, await statusEditsOf(loaded, 'DONE'));

  const named = { epic: disarmMessage(epic), slug: disarmMessage(slug) };
  const message = storyMessage(named, safeTitle(title), `${verifyLine(verify)}\n${trailerLine(trailer)}`);
  return makeCommit(site, { tree, parents: [turn.tip], message });
}

/** An approved story as one commit on the tip, with its DONE mark and its record. */
export async function proposeStory(
  site: Site,
  turn: TurnOnBranch,
  story: EpicStory,
  progress: Progress,
): Promise<Proposal> {
  const { state, tip } = turn;
  const id = { epic: state.epic, slug: story.slug };

  // Whatever a person has pushed there since has had no review.
  const saved = await site.remote.fetchBranch(wipBranch(id));
  if (!saved || saved !== progress.approved) {
    return instead(turn, withProgress(state, { ...progress, stage: 'queued', approved: undefined }));
  }

  const marked = await markersLeft(site, tip, saved, progress);
  if (marked.length > 0) {
    const sentBack = { detail: `Conflict markers are left in ${someOf(marked)}.`, note: markersNote(marked) };
    return instead(turn, withSentBack(state, progress, sentBack));
  }

  const { commit: joined, conflicts } = await joinWithTip(site, id, saved, tip);
  if (!joined) {
    const detail = `It conflicts with the epic's branch in ${someOf(conflicts)}.`;
    return instead(turn, withSentBack(state, progress, { detail }));
  }

  try {
    const commit = await storyCommit(site, turn, story, { saved, joined });
    return { candidate: { commit, onto: tip, subject: { kind: 'story', slug: story.slug } } };
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return instead(turn, withSetback(state, { ...progress, approved: undefined }, setbackFromError(error)));
  }
}

/** The stories stand without a summary, so a fault in it is only told. */
export async function proposeSummary(site: Site, turn: TurnOnBranch, { plans }: RunSurvey): Promise<Proposal> {
  const { state, tip } = turn;
  const settled = (summary: { path?: string; problem?: string }): Proposal =>
    instead(turn, { ...state, summary: { tip, ...summary } });

  try {
    const planned = await planEpicSummary(plans.files, { ...site, epic: state.epic });
    if ('postponed' in planned) return settled({ problem: planned.postponed });

    const { path, edits } = planned;
    if (edits.length === 0) return settled({ path });

    const tree = await site.trees.edited(tip, edits);
    const commit = await makeCommit(site, { tree, parents: [tip], message: safeTitle(summaryMessage(state.epic)) });
    return { candidate: { commit, onto: tip, subject: { kind: 'summary', path } } };
  } catch (error) {
    return settled({ problem: describeError(NO_SUMMARY, error) });
  }
}
