// The advice of each rejection. Every one names its file and line, and an edit that needs no planning kit.
import { placeOfStatus, placeOfStory, type Story } from '../epic.js';
import type { ResolvedDependency } from '../graph/dependencies.js';
import type { PlanReview } from '../logs/plan-review.js';
import { formatPlace, type Place } from '../place.js';
import { PLANS, planLabel, STATUSES, statusLabel } from '../statuses.js';
import type { PrTracking } from '../story-file/runtime-sections.js';
import { listed } from '../unresolved.js';
import type { LoadedStory } from './decide.js';
import { commandTarget, type GateAction, storyArguments } from './next-action.js';

/** The kind of next action that each reason calls for. */
const REMEDIES = {
  UNKNOWN_STATUS: 'edit',
  STORY_BLOCKED: 'edit',
  PLAN_NOT_APPROVED: 'approve-plan',
  STATUS_DRIFT: 'edit',
  DEPENDENCY_NOT_DONE: 'edit',
  PR_NOT_REQUESTING_CHANGES: 'follow-pull-request',
} as const;

export type RejectionReason = keyof typeof REMEDIES;

export interface Rejection<Reason extends string = RejectionReason> {
  decision: 'rejected';
  reason: Reason;
  remedy: Extract<GateAction, { advice: string }>['kind'];
  advice: string;
  place: Place;
}

function rejection(reason: RejectionReason, place: Place, advice: string): Rejection {
  return { decision: 'rejected', reason, remedy: REMEDIES[reason], advice, place };
}

/**
 * Whether the place is in a planning tool's own file. Advice must then use that tool's words for a status, and not
 * Epicycle's.
 */
function isInToolsField({ journal, path }: Story, place: Place): boolean {
  return journal !== undefined && place.file !== path;
}

export function unknownStatus({ epic, story }: LoadedStory): Rejection {
  const place = placeOfStatus(epic, story);
  const problem = `The ${epic.wording.statusField} at ${formatPlace(place)} says "${story.written.status}".`;

  if (story.isOptional) {
    const advice = `${problem} Its epic can be finished without it. To build it after all, change that status.`;
    return rejection('UNKNOWN_STATUS', place, advice);
  }

  if (isInToolsField(story, place))
    return rejection('UNKNOWN_STATUS', place, `${problem} Set it to a status that its tool knows.`);

  return rejection('UNKNOWN_STATUS', place, `${problem} Set it to one of: ${STATUSES.map(statusLabel).join(', ')}.`);
}

export function storyBlocked({ epic, story, file }: LoadedStory): Rejection {
  const place = placeOfStatus(epic, story);
  const field = `the ${epic.wording.statusField} at ${formatPlace(place)}`;
  if (isInToolsField(story, place)) {
    const advice = `Remove the blocker, then change ${field} from "${story.written.status}" to the tool's word for open work.`;
    return rejection('STORY_BLOCKED', place, advice);
  }

  const edit = `set ${field} to ${statusLabel('IN PROGRESS')}, or to ${statusLabel('TODO')} if work never began`;

  return rejection('STORY_BLOCKED', place, `Remove the blocker (${file.path} should name it), then ${edit}.`);
}

export function planNotApprovedInEpic({ epic, story, file }: LoadedStory): Rejection {
  const place = placeOfStory(epic, story);
  const now = story.plan ?? `"${story.written.plan}", which is none of ${PLANS.join(', ')}`;
  const edit = `set the ${epic.wording.planField} at ${formatPlace(place)} to ${planLabel('PLAN APPROVED')}`;

  return rejection('PLAN_NOT_APPROVED', place, `Review the plan in ${file.path}, then ${edit} (it says ${now}).`);
}

/** The tool's own next step makes the plan ready, so no command of ours is added to the advice. */
export function planNotReadyInTool({ advice, place }: { advice: string; place: Place }): Rejection {
  return { ...rejection('PLAN_NOT_APPROVED', place, advice), remedy: 'edit' };
}

export function planNotApprovedInLog({ story, file }: LoadedStory, review: PlanReview, logLine = 1): Rejection {
  const place = { file: file.path, line: review.openFinding?.line ?? logLine };
  const approve = 'add a dated entry with `Verdict: approve` under `## Plan Review Log`';

  if (!review.openFinding) {
    const advice = `No plan review approves ${formatPlace(place)}. Review the plan, then ${approve}.`;
    return rejection('PLAN_NOT_APPROVED', place, advice);
  }

  // A plan that was approved once needs no second review, only a record that the finding was addressed.
  const record =
    review.approval || story.journal
      ? 'add a dated "Plan feedback addressed" entry to that log'
      : `review it again and ${approve}`;
  const advice = `Change the plan as the review at ${formatPlace(place)} asks, then ${record}.`;
  return rejection('PLAN_NOT_APPROVED', place, advice);
}

/** Only a machine's own records hold a plan back, so this advice is read in a terminal alone. */
export function planNotAccepted({ epic, story }: LoadedStory, runId: string): Rejection {
  const place = placeOfStory(epic, story);
  const plan = `epicycle plan ${storyArguments(commandTarget(epic, story))}`;
  const problem = `The plan at ${formatPlace(place)} shows as approved, but planning run ${runId} accepted no review of it.`;
  const advice = `${problem} Have it reviewed with \`${plan}\`, or accept it yourself with \`${plan} --accept-changes\`.`;
  return { ...rejection('PLAN_NOT_APPROVED', place, advice), remedy: 'edit' };
}

export function statusDrift(
  { epic, story, file }: LoadedStory,
  sections: readonly { title: string; line: number }[],
): Rejection {
  const place = { file: file.path, line: sections[0]?.line ?? 1 };
  const names = sections.map(({ title, line }) => `${title} (${formatPlace({ file: file.path, line })})`).join(', ');

  const field = `the ${epic.wording.statusField} at ${formatPlace(placeOfStatus(epic, story))}`;
  const toContinue = `Set ${field} to ${statusLabel('IN PROGRESS')} to continue that work`;
  const toRestart = `empty ${sections.length > 1 ? 'those sections' : 'that section'} to start afresh`;

  const advice = `The story is TODO, but work is recorded in ${names}. ${toContinue}, or ${toRestart}.`;
  return rejection('STATUS_DRIFT', place, advice);
}

/** What is still open, with its status. Of a range such as `01-03`, only the unfinished steps are named. */
function openSteps({ text, epic, stories, offBoard }: ResolvedDependency, ownEpic: string): string[] {
  if (offBoard) return [`${text} (${offBoard})`];

  const isRange = stories[0]?.step !== stories.at(-1)?.step;
  const prefix = epic.name === ownEpic ? '' : `${epic.name} `;
  return stories
    .filter(({ status }) => status !== 'DONE')
    .map(({ step, status, written }) => `${isRange ? prefix + step : text} (${status ?? written.status})`);
}

export function dependencyNotDone({ epic, story }: LoadedStory, unfinished: readonly ResolvedDependency[]): Rejection {
  const place = placeOfStory(epic, story);
  const names = [...new Set(unfinished.flatMap((dependency) => openSteps(dependency, epic.name)))];

  const steps = `${names.length > 1 ? 'steps' : 'step'} ${listed(names)}`;
  const advice = `Finish ${steps} first, or change the ${epic.wording.dependsField} at ${formatPlace(place)}.`;
  return rejection('DEPENDENCY_NOT_DONE', place, advice);
}

/** The advice has no full stop, because each surface goes on to say how a merged story is accepted. */
export function prNotRequestingChanges(
  { epic, story, file }: LoadedStory,
  tracking: PrTracking | undefined,
): Rejection {
  const place = tracking ? { file: file.path, line: tracking.statusLine ?? tracking.line } : placeOfStory(epic, story);
  const state = tracking?.status
    ? `The pull request is ${tracking.status}`
    : 'The story is IN PR with no known PR status';

  const edit = "write `- PR status: changes_requested` under the story's `## PR Tracking`";
  const advice = `${state} (${formatPlace(place)}). If its reviewers want changes, ${edit}`;
  return rejection('PR_NOT_REQUESTING_CHANGES', place, advice);
}
