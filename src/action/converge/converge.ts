import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { JobFolder } from '../../automation/jobs/job-folder.js';
import { secretsIn, withoutSecrets } from '../../automation/jobs/job-secrets.js';
import { forRunner } from '../../automation/jobs/runner-report.js';
import { diskFiles } from '../../base/disk-files.js';
import { isFileFault, usageError } from '../../base/errors.js';
import { localRuns } from '../../engine/records/local-runs.js';
import { codeBlock, disarm } from '../../github/safe-text.js';
import { openPlans } from '../../layouts/layouts.js';
import { converge, previewConverge } from '../../loops/story/converge.js';
import type { StoryRunOptions } from '../../loops/story/prepare.js';
import { renderReport } from '../../loops/story/report/report.js';
import { gateStory } from '../../plan/gate/gate.js';
import type { StandingName } from '../../plan/standing/standing.js';
import { gateMarkdown } from '../../plan/status-board/markdown.js';
import { gateOutputs } from '../commands/gate.js';
import { wantsCommit } from '../project.js';
import type { ActionCommand, ActionStep, Outcome } from '../step.js';
import { convergeOptions } from './converge-options.js';
import { folderOf, requestOf } from './job.js';
import { loopLog } from './loop-log.js';
import { cancelSignal, loopOutcome } from './loop-step.js';
import { runPlanning } from './plan.js';

async function preview(options: StoryRunOptions): Promise<Outcome> {
  const { gate, pass, prompt } = await previewConverge(options);
  const first =
    prompt === null ? '' : `\n\nThe first pass would be a ${pass}, with this prompt:\n\n${codeBlock(prompt)}`;
  return {
    result: gate.decision,
    exitCode: gate.decision === 'rejected' ? 1 : 0,
    summary: `## Converge (dry run)\n\n${disarm(gateMarkdown(gate))}${first}`,
    outputs: { ...gateOutputs(gate), pass },
  };
}

/** Null when the story has none, or when the run has left it unreadable. */
async function standingNow({ root, env, config, epic, story }: StoryRunOptions): Promise<StandingName | null> {
  try {
    const plans = openPlans(diskFiles(root), config);
    return (await gateStory(plans, { epic, story, exact: true, runs: localRuns(root, env).lookup })).result.standing;
  } catch (error) {
    if (isFileFault(error)) return null;
    throw error;
  }
}

async function runLoop(step: ActionStep, options: StoryRunOptions, folder: JobFolder): Promise<Outcome> {
  const { log, env, inputs } = step;
  const signal = cancelSignal();
  const secrets = secretsIn(env);
  const ended = await log.withCommandsStopped(() =>
    converge({
      ...options,
      ...loopLog(log),
      signal,
      onReport: (unfinished) => folder.writeReport(withoutSecrets(unfinished, secrets)),
      onRecord: (record) => folder.writeRecord(withoutSecrets({ ...record, report: null }, secrets)),
    }),
  );
  const stored = withoutSecrets(ended, secrets);
  folder.writeReport(stored);
  const report = inputs.request ? forRunner(stored, requestOf(step).task) : stored;
  const outcome = loopOutcome(step, folder, report, renderReport(report));
  return { ...outcome, outputs: { ...outcome.outputs, standing: await standingNow(options) } };
}

/** Converges the story that the inputs name, or with `request` the one that the workflow was dispatched for. */
export const convergeCommand: ActionCommand = async (step) => {
  if (wantsCommit(step)) {
    throw usageError(
      '`command: converge` does not commit: an agent can use any token that its job holds',
      'Leave `commit` out. The workflow that `epicycle init` writes saves the work from a second job.',
    );
  }
  const temporary = (name: string): string => mkdtempSync(join(step.env.RUNNER_TEMP || tmpdir(), name));
  const folder = step.inputs['artifact-dir'] ? folderOf(step) : new JobFolder(temporary('epicycle-report-'));
  const scratch = temporary('epicycle-agent-');
  try {
    return await folder.recordingFailure(async () => {
      if (step.inputs.request && requestOf(step).task === 'plan') return runPlanning(step, folder, scratch);

      const options = await convergeOptions(step, scratch);
      return options.settings.dryRun ? preview(options) : runLoop(step, options, folder);
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
};
