// What a planning run is to do: draft from the issue, or review and revise the plan that is there.

import { refusal } from '../../base/errors.js';
import { inlineCode } from '../../github/safe-text.js';
import { draftTarget, toolThatPlans } from '../../layouts/planning.js';
import { resolveStory } from '../../plan/graph/resolve.js';
import type { Request } from '../comments/request.js';
import { type Feedback, newReviews } from '../runs/live-reviews.js';
import { PLAN_SLUG } from '../runs/tasks.js';
import { type Posted, planningMarkers, type ThreadMarkers } from '../runs/thread-markers.js';
import { planCommandFor } from '../text/thread-surface.js';
import { ideaOf } from './idea.js';
import type { PlanSubject } from './plan-subject.js';

/** What a person asks for. */
export interface AskedPlanning {
  story: string | undefined;
  /** The lines below the command. */
  note: string;
  /** The question that stopped the last run, with its answer. */
  answer?: string | undefined;
}

export interface PlanTask {
  /** The one story to review. */
  step: string | undefined;
  /** The person's own words: these lines, and those of an earlier run that did not get to them. */
  note: string;
  /** It holds the note too. */
  idea?: { text: string; seenAt: string };
  reviews?: Feedback | undefined;
}

/** The thread's last run for the epic, unless the saved plan has what that run was given. */
function unfinishedRun(markers: ThreadMarkers, { name, continues, commit }: PlanSubject): Posted<'plan'> | undefined {
  const last = markers.plan.findLast(({ epic }) => epic === name);
  const report = markers['plan-report'].findLast(({ request }) => request === last?.request);

  // A draft that has been taken up since, on its pull request or by hand, is not begun again.
  const isTakenUp = last?.ideaSeenAt && continues && report?.saved && report.saved !== commit;
  return report?.written || isTakenUp ? undefined : last;
}

async function refuseUndraftable({ config }: Request, { plans, name, epic }: PlanSubject): Promise<void> {
  const tool = await toolThatPlans(plans, config, epic);
  if (tool) {
    throw refusal(
      'CANNOT_DRAFT',
      `Epicycle does not draft ${tool.tool} plans`,
      `Write the plan with ${tool.planCommand}, and open a pull request with it. There, \`/epic plan\` reviews it, and takes a note on the lines below. On an issue, ${epic ? planCommandFor(name) : '`/epic plan <epic>`'} with no more lines reviews a plan that is merged.`,
    );
  }

  // This throws for a name that the layout does not allow.
  await draftTarget(plans, config, name);
}

async function draftTask(
  request: Request,
  subject: PlanSubject,
  asked: AskedPlanning,
  earlier?: Posted<'plan'>,
): Promise<PlanTask> {
  await refuseUndraftable(request, subject);

  // Someone who answers a question has not read the issue again, so it must be as it was at the first command.
  const seenAt = (asked.answer && earlier?.ideaSeenAt) || request.createdAt;
  const note = asked.note || (earlier?.ideaSeenAt ? earlier.note : '');
  return { step: undefined, note, idea: { text: await ideaOf(request, seenAt, note), seenAt } };
}

/** A review counts as heard only once a revision for it has been saved. */
async function unheardReviews(request: Request, epic: string): Promise<Feedback | undefined> {
  const { github, pull, markers } = request;
  if (!pull) return undefined;

  const report = markers['plan-report'].map((each) => ({ ...each, passes: each.written ? each.passes : 0 }));
  const listener = { ...request, markers: { ...planningMarkers(markers), report }, fresh: false };
  return newReviews(github, pull, { epic, slug: PLAN_SLUG }, listener);
}

export async function taskFor(request: Request, subject: PlanSubject, asked: AskedPlanning): Promise<PlanTask> {
  const { name, epic, plans, continues } = subject;
  const earlier = unfinishedRun(request.markers, subject);

  // On the issue of a plan that is waiting, further lines revise it. For a merged epic they ask for more stories.
  const hasNewIdea = !epic || Boolean(earlier?.ideaSeenAt) || (asked.note !== '' && !continues);
  if (!request.pull && asked.story === undefined && hasNewIdea) return draftTask(request, subject, asked, earlier);

  const found = epic ?? (await plans.load(name, { exact: true }));
  if (found.isArchived) {
    throw refusal('EPIC_ARCHIVED', `${inlineCode(name)} is archived`, 'Give the new work a name of its own.');
  }

  const step = asked.story === undefined ? undefined : resolveStory(found, asked.story).step;
  const isRepeat = earlier !== undefined && !earlier.ideaSeenAt && (earlier.step ?? undefined) === step;

  // On a story's own pull request the reviews are about code, and there the story is named.
  const takesReviews = continues || asked.story === undefined;
  return {
    step,
    note: asked.note || (isRepeat ? earlier.note : ''),
    reviews: takesReviews ? await unheardReviews(request, name) : undefined,
  };
}
