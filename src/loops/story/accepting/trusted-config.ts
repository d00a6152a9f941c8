// `done` takes its verify command from the config, so an agent that rewrote the config would choose its own test.
import { CONFIG_PATH, type Config } from '../../../base/config.js';
import { EpicycleError } from '../../../base/errors.js';
import { markValue, type Present } from '../../../engine/records/evidence.js';
import type { Unsettled } from '../../../engine/records/ledger.js';

/** Whether the config is what `run` made of it by an overstep, or may be because a step of it was never judged. */
function hasRewritten({ open, root, oversteps }: Unsettled, config: Config, present: Present): boolean {
  const isUnjudged = open && !open.neighboursJudged && root === present.root;
  if (isUnjudged && present.isTouchedSince(open, CONFIG_PATH)) return true;

  const says = markValue(JSON.stringify(config));
  return oversteps.some(({ marks }) => marks.some(({ target, value }) => target === CONFIG_PATH && value === says));
}

/** Throws unless the config's verify command, or its lack of one, is the operator's. */
export function requireTrustedConfig(unsettled: readonly Unsettled[], config: Config, present: Present): void {
  const run = unsettled.find((each) => hasRewritten(each, config, present));
  if (!run) return;

  throw new EpicycleError({
    code: 'RUN_NOT_APPROVED',
    exitCode: 1,
    message: `the story has changed since its approval, and cannot be verified with a config that run ${run.id} may have rewritten`,
    fix: `Put the config back, or run \`epicycle converge\` on the story, which says how. To accept the story anyway, use --force.`,
    file: CONFIG_PATH,
  });
}
