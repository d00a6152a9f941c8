// Gathers what a run has to show at a stop: its report, and the account that its record keeps.

import { asEpicycleError } from '../../../base/errors.js';
import { oneLine } from '../../../base/one-line.js';
import type { RunEssentials, StoryFileId } from '../../../engine/records/record.js';
import type { RunAccount } from '../../../engine/records/recorder.js';
import { formatTrailer } from '../../../engine/records/trailer.js';
import { type CommitRecommendation, NO_WORK, type Work } from '../../../engine/report/report.js';
import { describeError, isDamage, type Stop } from '../../../engine/stops.js';
import { passesOf, type StoryState } from '../steps/state.js';
import type { StoryRun } from '../story-run.js';
import { accountOf } from './account.js';
import { buildReport, isSuccess, type ReportDetails } from './build-report.js';
import type { ConvergeReport } from './report.js';
import { describeWork, remainingLosses, storyChanges } from './work.js';

type Account = Omit<RunAccount, 'report'>;

async function lookAtWork(
  run: StoryRun,
  state: StoryState,
): Promise<Omit<ReportDetails, 'commit'> & { files: StoryFileId[] }> {
  const { workspace } = run.parts;
  try {
    const changes = await storyChanges(run, state);
    const losses = await remainingLosses(run, state);
    const files = changes.files.map(({ path, after }) => ({ ...workspace.placeOf(path), id: after }));
    return { work: await describeWork(run, state, changes, losses), losses, files };
  } catch (error) {
    run.notebook.remark(describeError("The story's changes could not be listed", error));
    // With no content ids, the files count as changed since the run, which is the safe side.
    const files = [...state.trail.touched].map((path) => ({ path, id: null }));
    return { work: NO_WORK, losses: state.trail.losses, files };
  }
}

function commitKind({ history }: StoryState, stop: Stop): CommitRecommendation['kind'] {
  if (isSuccess(stop)) return 'final';
  return passesOf(history).length > 0 ? 'wip' : 'none';
}

/**
 * The story's last run, once a later one has let its DONE through. Its oversteps have been undone or accepted by then.
 * It gains no approval, and it takes the later run's time so that it outranks its own older trailer.
 */
function letThrough(earlier: RunEssentials, { startedAt }: RunEssentials): RunEssentials {
  const wasDoubted = earlier.doubtsDone || earlier.unreviewedDone;
  if (!wasDoubted && earlier.oversteps.length === 0) return earlier;

  return { ...earlier, startedAt, reason: wasDoubted ? 'DONE' : earlier.reason, doubtsDone: false, oversteps: [] };
}

/** A run with no pass has no verdict of its own, so a commit after it carries that of the story's last run. */
function trailerFor({ parts: { recorder, workspace } }: StoryRun, account: Account, work: Work): string | undefined {
  const record = recorder.recordOf({ ...account, report: null });
  const options = { root: workspace.prefix, checks: work.checksChanged };
  if (record.passes.length > 0) return formatTrailer(record, options);

  const earlier = recorder.earlier();
  return earlier && formatTrailer(record.reason === 'DONE' ? letThrough(earlier, record) : earlier, options);
}

async function commitFor(
  run: StoryRun,
  state: StoryState,
  stop: Stop,
  account: Account,
  work: Work,
): Promise<CommitRecommendation> {
  const { workspace, name } = run.parts;
  try {
    return await workspace.recommendCommit({
      kind: commitKind(state, stop),
      name,
      facts: state.facts,
      verifyOutputs: [...state.verifyOutputs],
      earlierWork: state.trail.earlierWork,
      warnings: isDamage(stop.reason) ? ['repair what the notes name first, or it is committed too.'] : [],
      trailer: trailerFor(run, account, work),
      settlesDone: state.doubtsDone,
    });
  } catch (error) {
    return { kind: 'none', summary: `unavailable: ${oneLine(asEpicycleError(error).message)}`, commands: [] };
  }
}

/** It never throws, because every run must end with a report. */
export async function conclude(
  run: StoryRun,
  state: StoryState,
  stop: Stop,
): Promise<{ report: ConvergeReport; account: Account }> {
  const { work, losses, files } = await lookAtWork(run, state);
  const account = accountOf(state, stop, files);
  const commit = await commitFor(run, state, stop, account, work);

  return { report: buildReport(run, state, stop, { commit, work, losses }), account };
}
