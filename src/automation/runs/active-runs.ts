import type { ConvergeConfig } from '../../base/config.js';
import { parseDuration } from '../../base/duration.js';
import { fold } from '../../base/text.js';
import type { GitHub } from '../../github/client.js';
import { listWorkflowRuns, type WorkflowRun } from '../../github/workflow-runs.js';
import type { StoryId } from '../../plan/story-names.js';
import { parseRunName } from './protocol.js';
import { convergesStory, hasAgent, PLAN_SLUG } from './tasks.js';

export type WorkflowSettings = Pick<ConvergeConfig, 'workflow' | 'timeout'>;

/** A run that a person started may name its story in any of these ways. */
export type StoryNames = StoryId & { step?: string; spec?: string };

/** GitHub gives up on a queued job after a day, and an hour covers the set-up and the saving. */
const LONGEST_OVERHEAD_MS = 25 * 3_600_000;

export function longestLifeMs({ timeout }: WorkflowSettings): number {
  return (parseDuration(timeout) ?? 0) + LONGEST_OVERHEAD_MS;
}

/** GitHub sometimes shows a run as queued for weeks. Such a run must not hold its story for good. */
export function isStuck(github: GitHub, settings: WorkflowSettings, run: WorkflowRun): boolean {
  const startedAt = run.startedAt ?? (run.attempt === 1 ? run.createdAt : undefined);
  if (!run.active || run.awaitsApproval || !startedAt) return false;

  return github.clock.now() - Date.parse(startedAt) > longestLifeMs(settings);
}

/** Every run of the converge workflow that is young enough to be active, newest first. */
export async function recentWorkflowRuns(github: GitHub, settings: WorkflowSettings): Promise<WorkflowRun[]> {
  const since = new Date(github.clock.now() - longestLifeMs(settings));
  const runs = await listWorkflowRuns(github, settings.workflow, since.toISOString());
  return runs.filter((run) => !isStuck(github, settings, run));
}

export function isRunOf(run: WorkflowRun, { epic, slug, step, spec }: StoryNames): boolean {
  const name = parseRunName(run.title);
  const key = (text: string): string => fold(text).replace(/^0+(?=\d)/, '');
  if (!name || fold(name.epic) !== fold(epic)) return false;

  // An epic has one planning run at a time, whichever story that run names.
  if (slug === PLAN_SLUG) return name.task === 'plan';
  if (!convergesStory(name.task)) return false;
  return [slug, `${slug}.md`, step, spec].some((known) => known !== undefined && key(known) === key(name.story));
}

/** The runs that take one of the `converge.max-parallel` places. */
export function runsWithAgents(runs: readonly WorkflowRun[]): WorkflowRun[] {
  return runs.filter((run) => run.active && hasAgent(parseRunName(run.title)?.task));
}

export function runOfRequest(runs: readonly WorkflowRun[], request: number): WorkflowRun | undefined {
  return runs.findLast((run) => parseRunName(run.title)?.request === request);
}

/** The oldest run for the story that started before run `self` and is still active. It needs `actions: read`. */
export async function findOlderRun(
  github: GitHub,
  settings: WorkflowSettings,
  story: StoryNames,
  self: { id: number; attempt: number; ticket?: number | undefined },
): Promise<WorkflowRun | undefined> {
  // A re-run keeps its old id, though it is the newcomer.
  const isOlder = (run: WorkflowRun): boolean =>
    self.attempt > 1 === run.attempt > 1 ? run.id < self.id : self.attempt > 1 && run.id !== self.id;

  // An epic's run takes a story's ticket back before it issues the next. The earlier run may still be in its last job.
  const isReplaced = ({ title }: WorkflowRun): boolean => {
    const ticket = parseRunName(title)?.ticket;
    return self.ticket !== undefined && ticket !== undefined && ticket !== self.ticket;
  };

  return (await recentWorkflowRuns(github, settings)).findLast(
    (run) => run.active && isOlder(run) && isRunOf(run, story) && !isReplaced(run),
  );
}
