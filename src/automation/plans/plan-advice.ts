// What the report of a planning run tells the reader of its thread to do next.
import {
  isPlanActionKind,
  type PlanAction,
  type PlanSurface,
  wordPlanAction,
} from '../../loops/planning/report/next-action.js';
import { fixForThread } from '../text/fix-wording.js';
import { HOW_TO_ANSWER, planCommandFor } from '../text/thread-surface.js';

const NOTE = 'a note on the lines below it';

/** On a terminal these name commands that a comment cannot give. A runner's checkpoints and holds are gone with it. */
const THREAD_WORDINGS: Partial<Record<PlanAction['kind'], (again: string) => string>> = {
  'undo-overstep': (again) =>
    `Only the plan's own files are saved, and no approval that the run did not accept. Read them, then continue with ${again}`,
  'repair-plan': (again) => `Continue from the last plan that could be read with ${again}`,
  'review-yourself': (again) =>
    `Choose a reviewer that records its verdicts in full, and continue with ${again}. Or review the plan yourself, and commit your approval to its branch.`,
  'say-what-to-change': (again) =>
    `Change the plan yourself, or say more exactly what you want with ${again} and ${NOTE}.`,
};

/** `epic` and `step` are the request's, since the action comes from the agent's job. */
export function wordPlanForThread(action: PlanAction, epic: string, step?: string): string {
  const again = planCommandFor(epic, step);
  const own = Object.hasOwn(THREAD_WORDINGS, action.kind) ? THREAD_WORDINGS[action.kind] : undefined;
  if (own) return own(again);

  const surface: PlanSurface = {
    again,
    answer: HOW_TO_ANSWER,
    note: NOTE,
    limit: 'in-config',
    build: "`/epic run` on the plan's pull request",
    needsCommit: false,
    undo: () => "with a commit on the plan's branch",
    acceptChanges: again,
  };
  return isPlanActionKind(action.kind) ? fixForThread(wordPlanAction(action, surface)) : `Continue with ${again}`;
}
