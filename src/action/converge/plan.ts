// `command: converge` in a run whose task is `plan`.
import { installAgentSettings } from '../../automation/jobs/agent-settings.js';
import { withinJob } from '../../automation/jobs/dispatched-options.js';
import type { JobFolder } from '../../automation/jobs/job-folder.js';
import { secretsIn, withoutSecrets } from '../../automation/jobs/job-secrets.js';
import { wordPlanForThread } from '../../automation/plans/plan-advice.js';
import { DRAFT_FROM_IDEA, PLAN_SLUG } from '../../automation/runs/tasks.js';
import { codeBlock } from '../../github/safe-text.js';
import { type PlanningOptions, plan, previewPlan } from '../../loops/planning/plan.js';
import { renderPlanReport } from '../../loops/planning/report/report.js';
import { resolvePlanSettings } from '../../loops/planning/settings.js';
import type { ActionStep, Outcome } from '../step.js';
import { operatorOf } from './converge-options.js';
import { requestOf, trustedConfigOf, trustedRootOf } from './job.js';
import { loopLog } from './loop-log.js';
import { cancelSignal, loopOutcome } from './loop-step.js';

async function planningOptions(step: ActionStep, folder: JobFolder, scratch: string): Promise<PlanningOptions> {
  const { root, env } = step;
  const { timeout, ...inputs } = step.inputs;
  const request = requestOf(step);
  const config = await trustedConfigOf(step);

  const isDraft = request.story === DRAFT_FROM_IDEA;
  const words = isDraft ? { idea: request.note ?? '', note: undefined } : { note: request.note };
  const settings = resolvePlanSettings({ ...inputs, ...words, answer: request.answer }, config.converge);

  return {
    root,
    config,
    epic: request.epic,
    story: isDraft || request.story === PLAN_SLUG ? undefined : request.story,
    settings: withinJob(settings, request, timeout, folder.readStart()),
    operator: operatorOf(step, config),
    env: { ...env, ...installAgentSettings(trustedRootOf(step), root, scratch) },
    ignoreCheckoutSettings: true,
  };
}

async function preview(options: PlanningOptions): Promise<Outcome> {
  const { pass, prompt } = await previewPlan(options);
  const first =
    prompt === null
      ? 'No pass would run.'
      : `The first pass would be a ${pass}, with this prompt:\n\n${codeBlock(prompt)}`;
  return {
    result: pass ? 'eligible' : 'done',
    exitCode: 0,
    summary: `## Plan (dry run)\n\n${first}`,
    outputs: { pass },
  };
}

/** `scratch` is an empty folder that lasts as long as the run. */
export async function runPlanning(step: ActionStep, folder: JobFolder, scratch: string): Promise<Outcome> {
  const { log, env } = step;
  const options = await planningOptions(step, folder, scratch);
  if (options.settings.dryRun) return preview(options);

  const signal = cancelSignal();
  const ended = await log.withCommandsStopped(() => plan({ ...options, ...loopLog(log), signal }));
  const stored = withoutSecrets(ended, secretsIn(env));
  folder.writeReport(stored);

  // The loop's advice is for a terminal, and the runner's is about to be gone.
  const commit = { kind: 'none' as const, summary: 'None to make by hand: the next job saves the plan.', commands: [] };
  const report = { ...stored, commit, nextAction: wordPlanForThread(stored.next, options.epic, options.story) };
  return loopOutcome(step, folder, report, renderPlanReport(report));
}
