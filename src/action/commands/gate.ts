import { rejectionError } from '../../automation/events/check-stories.js';
import { settingsOf } from '../../automation/events/report.js';
import { diskFiles } from '../../base/disk-files.js';
import { loggedRuns } from '../../engine/records/logged-runs.js';
import { disarm } from '../../github/safe-text.js';
import { openPlans } from '../../layouts/layouts.js';
import type { GateResult } from '../../plan/gate/decide.js';
import { gateStory } from '../../plan/gate/gate.js';
import { gateMarkdown } from '../../plan/status-board/markdown.js';
import { decisionText } from '../../plan/status-board/wording.js';
import { requireInput } from '../inputs.js';
import type { Outputs } from '../outputs.js';
import { eventOptions } from '../project.js';
import type { ActionCommand } from '../step.js';

export function gateOutputs({ decision, pass, nextAction, standing }: GateResult): Outputs {
  return { eligible: decision === 'eligible', pass, 'next-action': nextAction, standing };
}

/** A rejection is an answer for later steps to act on, so it fails the step only with `fail-on-reject`. */
export const gateCommand: ActionCommand = async (step) => {
  const { inputs, log } = step;
  const [epic, story] = [requireInput(inputs, 'epic'), inputs.story];
  const files = diskFiles(step.root);
  const { config } = await settingsOf(files, eventOptions(step));
  const { lookup: runs, overBoxes } = loggedRuns(step.root, step.prefix);
  const gated = await gateStory(openPlans(files, config, overBoxes), { epic, story, exact: true, runs });
  const { result } = gated;
  const rejected = result.decision === 'rejected';
  const failed = rejected && config['fail-on-reject'];

  log.info(`${result.epic} ${result.step} is ${decisionText(result)}`);
  for (const drift of gated.drift) log.warning(drift.message, drift);
  if (rejected && !failed) log.notice(`${result.reason}: ${result.nextAction}`, gated.place);
  return {
    result: result.decision,
    exitCode: rejected ? 1 : 0,
    failed,
    summary: `## Gate\n\n${disarm(gateMarkdown(result, gated.standing))}`,
    outputs: { ...gateOutputs(result), ready: result.decision === 'eligible' ? [result] : [] },
    errors: failed ? [rejectionError(gated)] : [],
  };
};
