// The wording of each rejection. Every one names its file and line, and a step that needs no planning kit.

import type { Tracker, TrackerRow } from '../../layouts/tracker/tracker.js';
import type { ResolvedDependency } from '../graph/dependencies.js';
import type { PlanReview } from '../logs/plan-review.js';
import { formatPlace, type Place } from '../place.js';
import { PLANS, planLabel, STATUSES, statusLabel } from '../statuses.js';
import type { PrTracking } from '../story-file/runtime-sections.js';
import type { StoryFile } from '../story-file/story-file.js';
import { listed } from '../unresolved.js';

export type RejectionReason =
  | 'UNKNOWN_STATUS'
  | 'STORY_BLOCKED'
  | 'PLAN_NOT_APPROVED'
  | 'STATUS_DRIFT'
  | 'DEPENDENCY_NOT_DONE'
  | 'PR_NOT_REQUESTING_CHANGES';

export interface Rejection {
  reason: RejectionReason;
  nextAction: string;
  place: Place;
}

export interface Subject {
  tracker: Tracker;
  row: TrackerRow;
  story: StoryFile;
  /** `<epic> <story>`, as a command takes them. */
  args: string;
}

const rowPlace = ({ tracker, row }: Pick<Subject, 'tracker' | 'row'>): Place => ({
  file: tracker.path,
  line: row.line,
});

export function unknownStatus(subject: Subject): Rejection {
  const place = rowPlace(subject);
  const nextAction = `The Status cell at ${formatPlace(place)} says "${subject.row.written.status}". Set it to one of: ${STATUSES.map(statusLabel).join(', ')}.`;
  return { reason: 'UNKNOWN_STATUS', nextAction, place };
}

export function storyBlocked(subject: Subject): Rejection {
  const place = rowPlace(subject);
  const nextAction = `Remove the blocker (${subject.story.path} should name it), then set the Status cell at ${formatPlace(place)} to ${statusLabel('IN PROGRESS')}, or to ${statusLabel('TODO')} if work never began.`;
  return { reason: 'STORY_BLOCKED', nextAction, place };
}

function planRejection({ args }: Subject, place: Place, edit: string): Rejection {
  const nextAction = `${edit} With the planning kit, \`/epic-story-plan-converge ${args}\` does this.`;
  return { reason: 'PLAN_NOT_APPROVED', nextAction, place };
}

export function planCellNotApproved(subject: Subject): Rejection {
  const { row, story } = subject;
  const place = rowPlace(subject);
  const now = row.plan ?? `"${row.written.plan}", which is none of ${PLANS.join(', ')}`;
  const edit = `Review the plan in ${story.path}, then set the Plan cell at ${formatPlace(place)} to ${planLabel('PLAN APPROVED')} (it says ${now}).`;
  return planRejection(subject, place, edit);
}

export function planLogNotApproved(subject: Subject, { approval, openFinding }: PlanReview, logLine = 1): Rejection {
  const place = { file: subject.story.path, line: openFinding?.line ?? logLine };
  const approve = 'add a dated entry with `Verdict: approve` under `## Plan Review Log`';
  const record = approval
    ? 'add a dated "Plan feedback addressed" entry to that log'
    : `review it again and ${approve}`;
  const edit = openFinding
    ? `Change the plan as the review at ${formatPlace(place)} asks, then ${record}.`
    : `No plan review approves ${formatPlace(place)}. Review the plan, then ${approve}.`;
  return planRejection(subject, place, edit);
}

export function statusDrift(subject: Subject, sections: readonly { title: string; line: number }[]): Rejection {
  const { path: file } = subject.story;
  const names = sections.map(({ title, line }) => `${title} (${formatPlace({ file, line })})`).join(', ');
  const nextAction = `The story is TODO, but work is recorded in ${names}. Set the Status cell at ${formatPlace(rowPlace(subject))} to ${statusLabel('IN PROGRESS')} to continue that work, or empty ${sections.length > 1 ? 'those sections' : 'that section'} to start afresh.`;
  return { reason: 'STATUS_DRIFT', nextAction, place: { file, line: sections[0]?.line ?? 1 } };
}

export function dependencyNotDone(subject: Subject, waitingFor: readonly ResolvedDependency[]): Rejection {
  const place = rowPlace(subject);
  const names = listed(waitingFor, ({ text, rows }) => {
    const row = rows.find(({ status }) => status !== 'DONE');
    return `${text} (${row?.status ?? row?.written.status})`;
  });
  const nextAction = `Finish ${waitingFor.length > 1 ? 'steps' : 'step'} ${names} first, or change the Depends cell at ${formatPlace(place)}.`;
  return { reason: 'DEPENDENCY_NOT_DONE', nextAction, place };
}

export function prNotRequestingChanges(subject: Subject, tracking: PrTracking | undefined): Rejection {
  const { story, args } = subject;
  const place = tracking ? { file: story.path, line: tracking.statusLine ?? tracking.line } : rowPlace(subject);
  const state = tracking?.status
    ? `The pull request is ${tracking.status}`
    : 'The story is IN PR with no known PR status';
  const nextAction = `${state} (${formatPlace(place)}). If its reviewers want changes, write \`- PR status: changes_requested\` under the story's \`## PR Tracking\`; once it is merged, run \`epicycle done ${args}\`. With the planning kit, \`/epic-story-pr ${args}\` does this.`;
  return { reason: 'PR_NOT_REQUESTING_CHANGES', nextAction, place };
}
