import { restoreWork } from '../../automation/jobs/restore-work.js';
import { restorePlan } from '../../automation/plans/restore-plan.js';
import { commitLink, pathList } from '../../automation/text/markup.js';
import { savedConflictAdvice } from '../../automation/text/thread-surface.js';
import { EpicycleError } from '../../base/errors.js';
import { runUrl } from '../../github/workflow-runs.js';
import { connectStep } from '../connect.js';
import { defaultBranchOf } from '../project.js';
import type { ActionCommand, Outcome } from '../step.js';
import { folderOf, requestOf, trustedConfigOf } from './job.js';

/** The step fails, so that the project's set-up and the agents are skipped with no condition of their own. */
function refusal(code: string, message: string, fix: string): Outcome {
  const error = new EpicycleError({ code, exitCode: 1, message, fix });
  return {
    result: code,
    exitCode: 1,
    summary: `## Saved work\n\nNo agent was started: ${message}. ${fix}`,
    errors: [error],
  };
}

export const restoreWorkCommand: ActionCommand = (step) => {
  const folder = folderOf(step);
  folder.clear();
  return folder.recordingFailure(async () => {
    const github = connectStep(step);
    const request = requestOf(step);
    const isPlanning = request.task === 'plan';
    const { story, manifest, leftToPeople } = await (isPlanning ? restorePlan : restoreWork)({
      ...step,
      github,
      folder,
      request,
      config: await trustedConfigOf(step),
      defaultBranch: await defaultBranchOf(step, github),
    });
    const { olderRun, conflicts, saved } = manifest;
    const subject = isPlanning ? 'plan' : 'story';
    if (olderRun) return refusal('OLDER_RUN', `an older run has this ${subject}`, `Follow ${runUrl(github, olderRun)}`);
    if (conflicts.length > 0) {
      return refusal(
        'SAVED_WORK_CONFLICT',
        `the saved work conflicts with the branch's newer commits in ${pathList(conflicts)}`,
        savedConflictAdvice(story, manifest.dropped),
      );
    }
    if (leftToPeople.length > 0) {
      step.log.warning(`The base branch was not merged. Resolve its conflicts in ${pathList(leftToPeople)} with git.`);
    }

    step.log.info(saved ? `Continuing from the saved work ${saved}.` : `This ${subject} has no saved work.`);
    return {
      result: saved ? 'CONTINUED' : 'NO_SAVED_WORK',
      exitCode: 0,
      summary: `## Saved work\n\n${saved ? `The run continues from ${commitLink(github, saved)}.` : 'None yet.'}`,
      outputs: { 'saved-commit': saved, conflicts: folder.readStart().conflicts.length > 0 },
    };
  });
};
