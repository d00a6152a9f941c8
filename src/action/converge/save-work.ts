import { problemOf } from '../../automation/jobs/job-folder.js';
import { type SavedWork, saveWork } from '../../automation/jobs/save-work.js';
import { savePlanPatch } from '../../automation/plans/save-plan.js';
import { postReport } from '../../automation/runs/post-report.js';
import { type Manifest, manifestOf, resultArtifact } from '../../automation/runs/protocol.js';
import { commitLink, pathList, prose } from '../../automation/text/markup.js';
import { EpicycleError, EXIT, usageError } from '../../base/errors.js';
import type { GitHub } from '../../github/client.js';
import { getRun } from '../../github/workflow-runs.js';
import { connectStep } from '../connect.js';
import { requireInput } from '../inputs.js';
import { defaultBranchOf } from '../project.js';
import type { ActionCommand, ActionStep } from '../step.js';
import { folderOf, requestOf } from './job.js';

async function save(step: ActionStep, github: GitHub): Promise<SavedWork> {
  try {
    const request = requestOf(step);
    const order = {
      project: { github, prefix: step.prefix },
      token: requireInput(step.inputs, 'token'),
      request,
      defaultBranch: await defaultBranchOf(step, github),
      run: { id: step.run.id, attempt: step.inputs['agent-job-attempt'] ?? step.run.attempt },
    };
    return await saveWork(order, request.task === 'plan' ? savePlanPatch : undefined);
  } catch (error) {
    const failure = problemOf(error);
    return { manifest: manifestOf({ problem: failure }), report: undefined, failure };
  }
}

async function report(step: ActionStep, github: GitHub, saved: SavedWork): Promise<string | undefined> {
  const run = await getRun(github, step.run.id);
  if (!run) throw usageError(`GitHub does not know run ${step.run.id}`, 'Give this job `actions: read`.');
  return (await postReport(github, { ...run, conclusion: step.inputs['agent-job-result'] }, saved, step.prefix)).url;
}

function summaryOf(github: GitHub, { saved, leftOut, problem }: Manifest, reportUrl: string | undefined): string {
  const lines = [
    saved ? `The saved work is ${commitLink(github, saved)}.` : 'Nothing was saved.',
    leftOut.length > 0 && `Left out, as a run may not change them: ${pathList(leftOut)}.`,
    problem && prose(`${problem.code}: ${problem.message}\n\n${problem.fix}`),
    reportUrl && `[Read the report](${reportUrl}).`,
  ];
  return ['## Saving', ...lines.filter(Boolean)].join('\n\n');
}

export const saveWorkCommand: ActionCommand = async (step) => {
  const folder = folderOf(step);
  const github = connectStep(step);
  const saved = await save(step, github);
  folder.clear();
  const manifest = folder.record(saved.manifest);
  if (saved.report) folder.writeResultReport(saved.report);
  const reportUrl = step.inputs['post-report'] ? await report(step, github, { ...saved, manifest }) : undefined;

  const { failure } = saved;
  return {
    result: failure?.code ?? (manifest.saved ? 'SAVED' : 'NOTHING_TO_SAVE'),
    exitCode: failure ? EXIT.io : 0,
    summary: summaryOf(github, manifest, reportUrl),
    outputs: { 'saved-commit': manifest.saved, 'artifact-name': resultArtifact(step.run.attempt) },
    errors: failure ? [new EpicycleError({ ...failure, exitCode: EXIT.io })] : [],
  };
};
