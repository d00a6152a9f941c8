import { branchesUnder, branchTip } from '../../github/branches.js';
import { pullThatMerged } from '../../github/pulls.js';
import { disarm } from '../../github/safe-text.js';
import { openPlans, planMerger } from '../../layouts/layouts.js';
import { type GatedStory, gateStory } from '../../plan/gate/gate.js';
import { gateMarkdown } from '../../plan/status-board/markdown.js';
import { epicBranch, OUR_BRANCHES, storyBranch } from '../../plan/story-names.js';
import { branchRuns, recentRuns } from '../events/branch-runs.js';
import { filesAt } from '../events/remote-project.js';
import { type Feedback, newFeedback } from '../runs/live-reviews.js';
import { wipBranch } from '../runs/protocol.js';
import { withSavedWork } from '../runs/saved-work.js';
import type { Flight } from '../runs/work-in-flight.js';
import { resultForThread } from '../text/gate-wording.js';
import { commitLink, storyLabel } from '../text/markup.js';
import { commandFor } from '../text/thread-surface.js';
import type { FoundStory } from './find-story.js';
import { withDecidingMarks } from './pending-marks.js';
import type { Request } from './request.js';
import { placeOf, wordFlight } from './thread-flights.js';

/** What a run for the story would start from, and what the gate says there. */
export interface StartingPoint {
  branch: string;
  commit: string;
  /** The tip of the story's saved work, whether or not it is to be discarded. */
  saved: string | undefined;
  /** The commit that holds the state of its epic's run, if there is one. */
  epicState: string | undefined;
  /** Undefined with live reviews off, and on an issue. */
  feedback: Feedback | undefined;
  /** Its standing is that of the log alone. */
  gated: GatedStory;
  /** The same with the standing that runs recorded. For a story in review that costs a call or two, so only a reply asks. */
  withRuns(): Promise<GatedStory>;
}

async function placeOfWork(request: Request, story: FoundStory): Promise<{ branch: string; commit: string }> {
  const { github, pull, head, defaultBranch } = request;
  if (pull) return { branch: pull.head.branch, commit: head };

  const branch = storyBranch(story);
  const tip = await branchTip(github, branch);

  // GitHub keeps a merged branch by default, and there the story is still in review.
  const isLeftOver = tip && story.isDone && (await pullThatMerged(github, branch, tip));
  return tip && !isLeftOver ? { branch, commit: tip } : { branch: defaultBranch, commit: head };
}

export async function startingPoint(
  request: Request,
  story: FoundStory,
  { fresh = false, changesRequested = false } = {},
): Promise<StartingPoint> {
  const { project, github, config, pull } = request;
  const [{ branch, commit }, ourBranches, feedback] = await Promise.all([
    placeOfWork(request, story),
    branchesUnder(github, OUR_BRANCHES),
    pull && config.converge['live-reviews'] ? newFeedback(github, pull, story, { ...request, fresh }) : undefined,
  ]);
  const saved = ourBranches.get(wipBranch(story));
  const epicState = ourBranches.get(epicBranch(story.epic, 'run'));

  const files =
    saved && !fresh ? await withSavedWork(project, commit, saved, planMerger(config)) : filesAt(project, commit);
  const asked = {
    epic: story.epic,
    story: story.selector,
    exact: true,
    changesRequested: changesRequested || Boolean(feedback?.text),
  };
  const head = saved && !fresh ? saved : commit;
  const recent = recentRuns(project, head);
  let plans = openPlans(files, config, recent.overBoxes);
  let gated = await gateStory(plans, asked);

  // The rolling pull request holds merged stories. One whose pull request is open can only be waiting for them.
  if (!pull || gated.result.reason === 'DEPENDENCY_NOT_DONE') {
    plans = plans.over(await withDecidingMarks(request, files, gated));
    gated = await gateStory(plans, asked);
  }

  const withRuns = (): Promise<GatedStory> => {
    const { lookup: runs } = pull ? branchRuns(project, { base: pull.base.sha, head, merged: head }) : recent;
    return gateStory(plans, { ...asked, runs });
  };
  return { branch, commit, saved, epicState, feedback, gated, withRuns };
}

/** The gate sees only files, so its advice gives way where a run or saved work needs something else first. */
function adviceInFlight(request: Request, gated: GatedStory, flight: Flight | undefined): string | undefined {
  if (!flight || flight.kind === 'pull' || gated.result.decision === 'done') return undefined;

  const story = { epic: gated.epic.name, slug: gated.story.slug };
  if (flight.kind !== 'saved') {
    const { state, action } = wordFlight(flight, story, request.thread);
    return `${storyLabel(story)} is ${state}. ${action}`;
  }

  if (gated.next.kind !== 'accept') return undefined;
  return `Comment ${commandFor('/epic apply', story)} ${placeOf(flight, request.thread) ?? 'where its report is'}.`;
}

export async function decisionReply(request: Request, start: StartingPoint, flight?: Flight): Promise<string> {
  const { github } = request;
  const { commit, saved } = start;
  const gated = await start.withRuns();

  const result = resultForThread(gated);
  const nextAction = adviceInFlight(request, gated, flight) ?? result.nextAction;
  const withSaved = saved ? `, with the saved work ${commitLink(github, saved)}` : '';
  return `${disarm(gateMarkdown({ ...result, nextAction }, gated.standing))}\n\nJudged on ${commitLink(github, commit)}${withSaved}.`;
}
