import { deliver } from '../../automation/events/deliver.js';
import { fileUrl } from '../../automation/events/remote-project.js';
import { settingsOf } from '../../automation/events/report.js';
import { UPDATES } from '../../automation/events/rolling-branch.js';
import { summaryPreview } from '../../automation/events/summary-preview.js';
import { diskFiles } from '../../base/disk-files.js';
import { inlineCode } from '../../github/safe-text.js';
import { planSummary, summarize } from '../../memory/summarize.js';
import { withDelivery } from '../delivery-outcome.js';
import { requireInput } from '../inputs.js';
import { branchOfRun, destinationOf, eventOptions, projectOfStep, wantsCommit } from '../project.js';
import type { ActionCommand, Outcome } from '../step.js';

export const summarizeCommand: ActionCommand = async (step) => {
  const { inputs, log, run } = step;
  const epicId = requireInput(inputs, 'epic-id');
  const options = eventOptions(step);
  const flags = { allowLegacyFallback: inputs['allow-legacy-fallback'], dryRun: options.dryRun, exact: true };
  const disk = diskFiles(step.root);
  const result = await summarize(disk, (await settingsOf(disk, options)).memory, epicId, flags);
  const { summaryPath, changed } = result;

  const status = `${result.status}${options.dryRun ? ' (dry run: nothing was written)' : ''}`;
  log.info(`${summaryPath}: ${status}`);
  for (const warning of result.warnings) log.warning(warning);
  const pages = { github: { url: run.repositoryUrl }, prefix: step.prefix };
  const urlOf = (path: string): string => (run.repository ? fileUrl(pages, run.sha || 'HEAD', path) : encodeURI(path));
  const preview = summaryPreview(result.summary, summaryPath, urlOf);
  const outcome: Outcome = {
    result: 'OK',
    exitCode: 0,
    summary: `## Summary of ${result.epicId}\n\n${inlineCode(summaryPath)}: ${status}.\n\n${preview}`,
    outputs: { 'summary-path': summaryPath, changed },
  };
  if (!wantsCommit(step)) return outcome;

  const destination = destinationOf(step, branchOfRun(step), 'none', UPDATES);
  const delivery = await deliver(projectOfStep(step), destination, async ({ files, records }) => {
    const { memory } = await settingsOf(files, { ...options, records });
    const { edits } = await planSummary(files, memory, epicId, flags);
    return { edits, message: `Summarise ${result.epicId}` };
  });
  return withDelivery(step, outcome, delivery);
};
