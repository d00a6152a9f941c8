import type { StepOutcome } from '../../../engine/loop.js';
import { describeError } from '../../../engine/stops.js';
import { holdsIdea, ideaPath } from '../kept-idea.js';
import type { PlanningRun } from '../planning-run.js';
import { recordWait } from '../report/account.js';
import { lookAgain } from './inspect.js';
import type { PlanningState } from './state.js';

/** Writes the idea beside the plan once a pass has drafted from it. A draft that only asks a question leaves no file. */
export async function keepIdea(run: PlanningRun, state: PlanningState): Promise<StepOutcome<PlanningState>> {
  const { settings, workspace } = run.parts;
  const { idea } = settings;
  const { facts, history } = state;

  const isDrafted = facts.stories.length > 0 && history.some(({ progressed }) => progressed);
  if (idea === undefined || !isDrafted || holdsIdea(facts.idea ?? '', idea)) return { state };

  // The pass is recorded as judged first, or it would be blamed for this file after a kill.
  recordWait(run, state);
  try {
    await workspace.keepIdea(idea);
  } catch (error) {
    run.notebook.remark(
      describeError(`Later reviews will not see the idea, since ${ideaPath(facts)} was not written`, error),
    );
    return { state };
  }
  return lookAgain(run, state, 'the idea was kept');
}
