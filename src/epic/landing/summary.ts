// The last commit of an epic's branch.
import type { Config } from '../../base/config.js';
import type { FileEdit, Files } from '../../base/files.js';
import { openPlans } from '../../layouts/layouts.js';
import { memorySettings } from '../../memory/settings.js';
import { listEpics } from '../../memory/sources/epics.js';
import { planSummary } from '../../memory/summarize.js';
import { areFinished } from '../../plan/epic.js';
import type { Environment } from '../../process/environment.js';

export const NO_SUMMARY = "The epic's summary was not committed";

/** There are no edits when the summary is current. `postponed` is a sentence on why it cannot be written yet. */
export type PlannedSummary = { path: string; edits: FileEdit[] } | { postponed: string };

const AFTER_EPIC_NAME = ': summarize the epic';

export function summaryMessage(epic: string): string {
  return epic + AFTER_EPIC_NAME;
}

export function isSummaryMessage(subject: string): boolean {
  return subject.endsWith(AFTER_EPIC_NAME);
}

export async function planEpicSummary(
  files: Files,
  { epic, config, env }: { epic: string; config: Config; env: Environment },
): Promise<PlannedSummary> {
  // Memory is asked by the plan's folder, since to it the name of BMAD's `epic-2` would mean EPIC-0002.
  const settings = memorySettings(config, {}, env);
  const { folder, name } = await openPlans(files, config).load(epic, { exact: true });
  const home = (await listEpics(files, settings)).find(({ trackers }) =>
    trackers.some((plan) => plan.folder === folder && plan.name === name),
  );

  // Several trackers may have one number, and they share its summary.
  const open = home?.trackers.find(({ stories }) => !areFinished(stories));
  if (open) return { postponed: `${NO_SUMMARY}, because it also covers ${open.name}, which is not finished.` };

  const { result, edits } = await planSummary(files, settings, home?.id ?? epic);
  return { path: result.summaryPath, edits: result.changed ? edits : [] };
}
