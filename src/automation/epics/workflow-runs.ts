// The workflow runs of an epic's run: how each is dispatched, and how it is known again.
import type { GitHub } from '../../github/client.js';
import { dispatchWorkflow, type WorkflowRun } from '../../github/workflow-runs.js';
import { epicBranch } from '../../plan/story-names.js';
import { type DispatchInputs, parseRunName } from '../runs/protocol.js';
import { formatPurpose, isEpicTask, type Task } from '../runs/tasks.js';
import type { EpicState, Ticket } from './state.js';
import { readState } from './state-store.js';

/** Where runs are dispatched. */
export interface Workflow {
  file: string;
  defaultBranch: string;
}

/** The input `story` is required, and is part of a run's name. These stand in where a run is for no one story. */
const ABOUT = { schedule: 'schedule', branch: 'branch', base: 'merge', summary: 'summary' };

export function runsOfEpic(runs: readonly WorkflowRun[], epic: string): WorkflowRun[] {
  return runs.filter(({ title }) => {
    const name = parseRunName(title);
    return name?.epic === epic && isEpicTask(name.task);
  });
}

/** The oldest, if there are two. Numbers start again in a new state, so the command's id must match too. */
export function runOfTicket(
  runs: readonly WorkflowRun[],
  { epic }: EpicState,
  ticket: Ticket,
): WorkflowRun | undefined {
  return runsOfEpic(runs, epic).findLast(({ title }) => {
    const name = parseRunName(title);
    return name?.ticket === ticket.number && name.request === ticket.request;
  });
}

async function dispatch(
  github: GitHub,
  { file, defaultBranch }: Workflow,
  { epic, thread, request }: Pick<EpicState, 'epic' | 'thread' | 'request'>,
  { task, story, ticket }: { task: Task; story: string; ticket?: Ticket },
): Promise<number | undefined> {
  const inputs: Partial<DispatchInputs> = {
    epic,
    story,
    thread: String(thread),
    request: formatPurpose({ request, task, ticket: ticket?.number }),
    ...(ticket && { branch: epicBranch(epic), commit: ticket.commit }),
  };
  return dispatchWorkflow(github, file, defaultBranch, inputs);
}

/** Starts a run that only looks at the state, and does what is due. A second one does no harm. */
export function dispatchAdvance(github: GitHub, workflow: Workflow, state: EpicState): Promise<number | undefined> {
  return dispatch(github, workflow, state, { task: 'epic-advance', story: ABOUT.schedule });
}

/** Starts the runs of the tickets that are numbered above `after`. */
export async function dispatchTickets(
  github: GitHub,
  workflow: Workflow,
  state: EpicState,
  after: number,
): Promise<void> {
  const { check } = state;
  if (check && check.number > after) {
    const { subject } = check;
    const story = subject.kind === 'story' ? subject.slug : ABOUT[subject.kind];
    await dispatch(github, workflow, state, { task: 'epic-verify', story, ticket: check });
  }

  const starts = state.stories.flatMap(({ selector, ticket }) =>
    ticket && ticket.number > after ? { selector, ticket } : [],
  );
  for (const { selector, ticket } of starts.toSorted((a, b) => a.ticket.number - b.ticket.number)) {
    await dispatch(github, workflow, state, { task: 'epic-story', story: selector, ticket });
  }
}

/**
 * For the app, when a run has ended. A run that did not succeed may have failed before it could schedule, which would
 * leave the epic waiting for a person. The run that this starts never leads to another of its kind.
 */
export async function advanceAfterFailure(github: GitHub, run: WorkflowRun): Promise<{ outcome: string }> {
  const name = parseRunName(run.title);
  if (!name?.ticket || !run.branch || run.conclusion === 'success') return { outcome: 'not-needed' };

  const stored = await readState(github, name.epic);
  const isSettled = !stored || (run.conclusion === 'cancelled' && stored.state.isOver);
  if (isSettled) return { outcome: 'not-needed' };

  await dispatchAdvance(github, { file: run.workflow, defaultBranch: run.branch }, stored.state);
  return { outcome: 'dispatched' };
}
