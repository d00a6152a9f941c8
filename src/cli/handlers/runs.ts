import { formatDuration } from '../../base/duration.js';
import { formatError, usageError } from '../../base/errors.js';
import { count, dollars } from '../../base/text.js';
import { totalCost } from '../../engine/budgets.js';
import { findRun, listRuns, type RunSummary, summaryOf } from '../../engine/records/find-runs.js';
import { liveRuns } from '../../engine/records/live-runs.js';
import { openRecords } from '../../engine/records/local-runs.js';
import type { RunRecord } from '../../engine/records/record.js';
import { recordText } from '../../engine/report/record-text.js';
import { isPlanReport, type PlanReport, renderPlanReport } from '../../loops/planning/report/report.js';
import { renderRecord } from '../../loops/story/report/record-text.js';
import type { ConvergeReport } from '../../loops/story/report/report.js';
import type { Handler } from '../command.js';
import { type Colors, printable } from '../terminal.js';
import { textTable } from '../text-table.js';

function outcomeText({ id, result, reason }: RunSummary, live: ReadonlySet<string>): string {
  if (reason === 'UNFINISHED') return live.has(id) ? 'running' : 'killed';
  return reason === result ? result : `${result}: ${reason}`;
}

/** `asked` is the epic and the story, as far as they were given. */
function noRunsText(asked: readonly string[]): string {
  if (asked.length > 0)
    return printable(`No run is on record for ${asked.join(' ')}. \`epicycle runs\` lists them all.`);

  return 'No run is on record for this folder. `epicycle converge <epic> <story>` starts one, and --root names another project.';
}

function runsText(runs: readonly RunSummary[], live: ReadonlySet<string>, colors: Colors): string {
  const rows = runs.map((run) => [
    run.id,
    printable(`${run.epic} ${run.step}`),
    outcomeText(run, live),
    `${run.startedAt.slice(0, 16).replace('T', ' ')} UTC`,
    formatDuration(run.durationMs),
    run.costUsd === null ? '-' : dollars(run.costUsd),
  ]);
  const header = ['Run', 'Story', 'Result', 'Started', 'Time', 'Cost'].map(colors.dim);

  const cost = totalCost(runs.map(({ costUsd }) => costUsd ?? undefined));
  const total = cost === undefined ? 'No agent reported a cost.' : `Total cost: ${dollars(cost)}.`;
  return `${textTable([header, ...rows])}\n\n${count(runs.length, 'run')}. ${total}`;
}

function showRecord(record: RunRecord<ConvergeReport | PlanReport>, where: readonly string[]): string {
  const { report } = record;
  if (isPlanReport(report)) return recordText(record, [renderPlanReport(report).trimEnd()], where);
  return renderRecord({ ...record, report }, where);
}

export const runs: Handler<{ root?: string }> = async ({ root, args, flags, print, warn, colors }) => {
  const [first, second] = args;
  const { folder, ledger } = await openRecords(root, process.env);

  if (first === 'show') {
    if (second === undefined)
      throw usageError('`runs show` needs an id', 'Give one that `epicycle runs` lists, or `last`.');

    const record = findRun<ConvergeReport | PlanReport>(ledger, second);
    const passes = record.passes.map(({ number, cycle, pass, changed, lost }) => ({
      number,
      cycle,
      pass,
      changed,
      lost,
    }));
    const oversteps = record.oversteps.map(({ pass, who, what, paths }) => ({ pass, who, what, paths }));
    const where = flags.root === undefined ? [] : ['--root', root];
    print({ ...summaryOf(record), report: record.report, passes, oversteps }, () =>
      printable(showRecord(record, where)),
    );
    return 0;
  }

  const found = listRuns(ledger, { epic: first, story: second }, (error) => warn(formatError(error))).map(summaryOf);
  const live = new Set((await liveRuns(folder)).map(({ id }) => id));
  print(found, () => (found.length > 0 ? runsText(found, live, colors) : noRunsText(args)));
  return 0;
};
