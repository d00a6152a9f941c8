// What a run of the converge workflow is for. All ten inputs are taken, and one comment can lead to many runs, so the
// input `request` holds a task and a ticket after the comment's id. This is stored format.
//
//   41                 converges one story, as comment 41 asked
//   41-plan            drafts or revises a plan
//   41-epic-advance    only schedules an epic's run
//   41-epic-story-7    converges a story of that run, under its ticket 7
//   41-epic-verify-8   tests a commit that is to land, under its ticket 8
//
// The workflow chooses its jobs by these words. The first release's app cannot read the name of a run that has a
// task, and so leaves it alone.

export const TASKS = ['plan', 'epic-advance', 'epic-story', 'epic-verify'] as const;

export type Task = (typeof TASKS)[number];

export interface RunPurpose {
  /** The id of the comment that asked. Undefined for a run from the Actions page. */
  request: number | undefined;
  /** Undefined for a run that converges one story by itself. */
  task?: Task | undefined;
  ticket?: number | undefined;
}

const PURPOSE = new RegExp(`^(\\d{1,15}|none)(?:-(${TASKS.join('|')})(?:-(\\d{1,9}))?)?$`);

export function formatPurpose({ request, task, ticket }: RunPurpose): string {
  return [request ?? 'none', task, ticket].filter((part) => part !== undefined).join('-');
}

export function parsePurpose(text: string): RunPurpose | undefined {
  const [whole, request, task, ticket] = PURPOSE.exec(text) ?? [];
  if (!whole) return undefined;

  return { request: Number(request) || undefined, task: task as Task | undefined, ticket: Number(ticket) || undefined };
}

export function isEpicTask(task: Task | undefined): boolean {
  return task !== undefined && task !== 'plan';
}

/** Whether such a run has an agent's job, and so takes one of the `converge.max-parallel` places. */
export function hasAgent(task: Task | undefined): boolean {
  return task !== 'epic-advance' && task !== 'epic-verify';
}

/** Whether the run's `story` input names a story that agents work on. */
export function convergesStory(task: Task | undefined): boolean {
  return task === undefined || task === 'epic-story';
}

/** A planning run has this in the place of a story's slug. No story has it. */
export const PLAN_SLUG = '(plan)';

/**
 * The `story` input of a run that drafts from the idea in its `note`. Any other planning run has `PLAN_SLUG` there, or
 * the one story to review, and its `note` is a note.
 */
export const DRAFT_FROM_IDEA = '(idea)';
