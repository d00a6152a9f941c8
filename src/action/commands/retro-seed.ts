import { type Destination, deliver } from '../../automation/events/deliver.js';
import { errorBlock, settingsOf } from '../../automation/events/report.js';
import { RETRO_SEED } from '../../automation/events/rolling-branch.js';
import { diskFiles } from '../../base/disk-files.js';
import { errorFromJson } from '../../base/errors.js';
import { count } from '../../base/text.js';
import {
  planRetroSeed,
  type RetroSeedOptions,
  type RetroSeedResult,
  retroSeed,
  type SeededEpic,
} from '../../memory/retro-seed.js';
import { withDelivery } from '../delivery-outcome.js';
import { branchOfRun, destinationOf, eventOptions, projectOfStep, wantsCommit } from '../project.js';
import type { ActionCommand, ActionStep, Outcome } from '../step.js';

function seedOptions({ inputs }: ActionStep): RetroSeedOptions {
  const { all, from, to, regenerate } = inputs;
  return { all, from, to, regenerate, dryRun: inputs['dry-run'] };
}

function written({ epics }: RetroSeedResult): SeededEpic[] {
  return epics.filter(({ status }) => status === 'created' || status === 'updated');
}

function outcomeOf(step: ActionStep, result: RetroSeedResult): Outcome {
  for (const warning of result.warnings) step.log.warning(warning);
  const errors = result.epics.flatMap(({ error }) => (error ? errorFromJson(error) : []));
  const verb = step.inputs['dry-run'] ? 'to write (dry run)' : 'written';
  const total = `${count(written(result).length, 'summary', 'summaries')} ${verb}, ${errors.length} failed.`;
  step.log.info(total);
  const rows = result.epics.map(
    ({ epicId, status, note, error }) => `| ${epicId} | ${status} | ${error?.code ?? note ?? ''} |`,
  );
  const table = rows.length > 0 ? [['| Epic | Result | Note |', '|---|---|---|', ...rows].join('\n')] : [];
  return {
    result: errors.length > 0 ? 'RETRO_SEED_FAILED' : 'OK',
    exitCode: errors.length > 0 ? 1 : 0,
    summary: ['## Retro-seed', total, ...errors.map(errorBlock), ...table].join('\n\n'),
    outputs: {
      changed: result.changed,
      'summary-path': written(result)
        .map(({ summaryPath }) => summaryPath)
        .join('\n'),
    },
    errors,
  };
}

/** Seeds the branch's tip on GitHub. An epic that fails does not keep the others from being committed. */
export async function seedBranch(
  step: ActionStep,
  destination: Destination,
  { unasked = false } = {},
): Promise<Outcome> {
  const delivery = await deliver(projectOfStep(step), destination, async ({ files, records }) => {
    const { memory } = await settingsOf(files, { ...eventOptions(step), records });
    const { result, edits } = await planRetroSeed(files, memory, { ...seedOptions(step), unasked });
    const amount = written(result).length;
    return {
      result,
      edits,
      message: amount > 0 ? `Summarise ${count(amount, 'earlier epic')}` : 'Update the index of epic summaries',
    };
  });
  return withDelivery(step, outcomeOf(step, delivery.plan.result), delivery);
}

export const retroSeedCommand: ActionCommand = async (step) => {
  const disk = diskFiles(step.root);
  const result = await retroSeed(disk, (await settingsOf(disk, eventOptions(step))).memory, seedOptions(step));
  if (!wantsCommit(step)) return outcomeOf(step, result);
  return seedBranch(step, destinationOf(step, branchOfRun(step), 'none', RETRO_SEED));
};
