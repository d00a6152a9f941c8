import { assignedSettings } from '../../automation/epics/story-ticket.js';
import { withDoneElsewhere } from '../../automation/epics/survey-run.js';
import { installAgentSettings } from '../../automation/jobs/agent-settings.js';
import { committedRun } from '../../automation/jobs/committed-run.js';
import { dispatchedSettings, pendingDoneOverlay, threadOperator } from '../../automation/jobs/dispatched-options.js';
import { secretsIn } from '../../automation/jobs/job-secrets.js';
import { requestedStory } from '../../automation/jobs/requested-story.js';
import type { Config } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import { parseDuration } from '../../base/duration.js';
import type { Files } from '../../base/files.js';
import type { Operator } from '../../engine/ports.js';
import { openRecords } from '../../engine/records/local-runs.js';
import { openPlans } from '../../layouts/layouts.js';
import type { StoryRunOptions } from '../../loops/story/prepare.js';
import { resolveSettings } from '../../loops/story/settings.js';
import { loadStory, type StoryRequest } from '../../plan/gate/gate.js';
import { connectStep } from '../connect.js';
import { requireInput } from '../inputs.js';
import { defaultBranchOf, projectOfStep } from '../project.js';
import type { ActionStep } from '../step.js';
import { folderOf, requestOf, trustedConfigOf, trustedRootOf } from './job.js';

type StoryAndSettings = Omit<StoryRunOptions, 'root' | 'config' | 'env'>;

/** This needs no token. */
function fromInputs({ inputs }: ActionStep, config: Config): StoryAndSettings {
  const [epic, story] = [requireInput(inputs, 'epic'), inputs.story];
  return { epic, story, settings: resolveSettings(inputs, config.converge) };
}

/** Undefined where this machine's own records should be used. */
async function runsElsewhere(
  { root, prefix, env, inputs }: ActionStep,
  config: Config,
  request: StoryRequest,
): Promise<StoryRunOptions['elsewhere']> {
  const loaded = await loadStory(openPlans(diskFiles(root), config), request);
  const earlier = await committedRun(root, prefix, loaded);
  if (inputs.request) return { earlier };

  // An earlier step of a team's own job may have run the story, and its record says more than a trailer does.
  const { ledger } = await openRecords(root, env);
  const hasRecord = ledger.newest({ epic: loaded.epic.name, slug: loaded.story.slug }) !== undefined;
  return earlier && !hasRecord ? { earlier } : undefined;
}

/** Undefined where a question stops the run: with no thread to ask in, or no time to wait. */
export function operatorOf(step: ActionStep, config: Config): Operator | undefined {
  const { thread } = requestOf(step);
  const timeoutMs = parseDuration(config.converge['answer-timeout'] ?? '');
  if (!thread || !timeoutMs) return undefined;

  const asking = { runId: step.run.id, dispatcher: step.env.GITHUB_ACTOR ?? '', thread, timeoutMs };
  return threadOperator(connectStep(step), asking, secretsIn(step.env));
}

async function fromRequest(step: ActionStep, config: Config): Promise<StoryAndSettings> {
  const request = requestOf(step);
  const { epic, story, changesRequested } = request;
  const start = folderOf(step).readStart();
  const settings = dispatchedSettings(request, step.inputs, config.converge, start);

  // Only the checkout is saved.
  const dispatched = { epic, story, changesRequested, settings, confined: true };

  // In an epic's run no job waits for an answer, since that would hold a place that another story could use.
  const { assignment } = start;
  if (assignment) {
    const overlay = (files: Files): Promise<Files> => withDoneElsewhere(files, config, assignment.doneElsewhere);
    return { ...dispatched, overlay, settings: assignedSettings(settings, assignment, config.run['no-verify']) };
  }

  const project = projectOfStep(step);
  const { github } = project;
  const own = await requestedStory(project.checkout, config, request);
  return {
    ...dispatched,
    overlay: await pendingDoneOverlay(project, await defaultBranchOf(step, github), own),
    operator: operatorOf(step, config),
  };
}

/** `scratch` is an empty folder that lasts as long as the run. */
export async function convergeOptions(step: ActionStep, scratch: string): Promise<StoryRunOptions> {
  const { root, env, inputs } = step;
  const config = await trustedConfigOf(step);
  const given = inputs.request ? await fromRequest(step, config) : fromInputs(step, config);
  const asked = { ...given, exact: true, agents: step.ports?.agents };
  const chosen = { ...asked, elsewhere: await runsElsewhere(step, config, asked) };

  if (inputs['trusted-root'] === undefined) return { ...chosen, root, config, env };
  const trustedRoot = trustedRootOf(step);
  return {
    ...chosen,
    root,
    config,
    env: { ...env, ...installAgentSettings(trustedRoot, root, scratch) },
    trustedFiles: diskFiles(trustedRoot),
    ignoreCheckoutSettings: true,
  };
}
