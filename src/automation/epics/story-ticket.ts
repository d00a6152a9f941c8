// What the agent's job takes from its ticket.
import { inputError } from '../../base/errors.js';
import type { GitHub } from '../../github/client.js';
import type { ConvergeSettings } from '../../loops/story/settings.js';
import type { RunRequest } from '../jobs/request.js';
import type { EpicState, Given, StoryTicket } from './state.js';
import { readState } from './state-store.js';

export interface Assignment extends Given, Pick<StoryTicket, 'budgets'>, Pick<EpicState, 'doneElsewhere'> {}

/** Throws, before anything is paid for, when the epic no longer wants this run. */
export async function readAssignment(github: GitHub, request: RunRequest): Promise<Assignment> {
  const state = (await readState(github, request.epic))?.state;
  const story = state?.stories.find(
    ({ ticket }) => ticket?.number === request.ticket && ticket?.request === request.request,
  );
  if (!state || !story?.ticket || story.ticket.isExcused) {
    const message = "the epic's run was cancelled, or has gone on without this workflow run";
    throw inputError({ code: 'TICKET_ENDED', message, fix: 'To continue the epic, comment `/epic run`.' });
  }

  const note = [story.sentBack?.note, story.given.note].filter(Boolean).join('\n\n') || undefined;
  return { ...story.given, note, budgets: story.ticket.budgets, doneElsewhere: state.doneElsewhere };
}

/** Nobody reads the story before it lands, so it always needs a review. */
export function assignedSettings(
  settings: ConvergeSettings,
  assignment: Assignment,
  noVerify: boolean,
): ConvergeSettings {
  const { budgets, note, answer, acceptChanges = false } = assignment;
  return {
    ...settings,
    maxCycles: budgets.maxCycles,
    timeoutMs: Math.min(settings.timeoutMs, budgets.timeoutMs),
    maxCost: budgets.maxCost,
    maxTokens: budgets.maxTokens,
    note,
    answer,
    acceptChanges,
    requireReview: true,
    verify: noVerify ? undefined : settings.verify,
  };
}
