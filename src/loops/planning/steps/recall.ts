import { recallInto } from '../../../engine/research-board/upkeep.js';
import { underReview } from '../judging/approvals.js';
import type { PlanningRun } from '../planning-run.js';
import type { PlanningState } from './state.js';

/** Each search reads all of the memory, so a long epic is matched by its first stories. */
const MAX_SEARCHES = 10;

/**
 * Puts the past decisions that bear on the plan on the Research Board. It is done before every pass, because a draft
 * says much more than its idea did, and can go against a decision that the idea never came near.
 */
export async function recallForPlan(run: PlanningRun, { approvals, facts }: PlanningState): Promise<void> {
  const { settings, workspace } = run.parts;
  const stories = underReview(approvals, facts).map(
    ({ file, contract }) => contract?.parts.map(({ text }) => text).join('\n\n') ?? file.document.lines.join('\n'),
  );

  const subjects = [settings.idea ?? facts.idea, settings.note, ...stories].filter((text) => text !== undefined);
  for (const subject of subjects.slice(0, MAX_SEARCHES)) await recallInto(run, () => workspace.recall(subject));
}
