import { loadConfig } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import { lazyRecords } from '../../engine/records/lazy-runs.js';
import { draftInCheckout } from '../../handoff/draft.js';
import { openPlans } from '../../layouts/layouts.js';
import { gateStory } from '../../plan/gate/gate.js';
import type { Handler } from '../command.js';
import { deliverHandoff, type OutputFlags, plannedTarget, readPrevious } from './handoff-io.js';

export const handoffDraft: Handler<OutputFlags> = async (invocation) => {
  const { root, args, flags } = invocation;
  const [epic = '', story] = args;
  const target = plannedTarget(invocation);
  const previous = await readPrevious(root, flags.previous);
  const files = diskFiles(root);
  const records = lazyRecords(root, process.env);
  const plans = openPlans(files, await loadConfig(files), records);
  const gated = await gateStory(plans, { epic, story, runs: records.runs });
  return deliverHandoff(invocation, await draftInCheckout(root, gated, previous), target);
};
