// The edits to the converge workflow that GitHub accepts, and that then break or weaken a run.
import template from '../../templates/workflows/epicycle-converge.yml?raw';
import { credentialsIn, type KnownAgent, knownAgent } from '../agents/known-agents.js';
import { AGENT_NAMES } from '../agents/table.js';
import { checkEpicJobs } from './check-epic-jobs.js';
import { type Diagnosis, failure, ok, warning } from './diagnosis.js';
import type { Setup } from './setup.js';
import { workflowAgents } from './workflow-agents.js';
import { asWrites, lackedWrites, stepOf, type WorkflowUse } from './workflow-steps.js';

const RUN_NAME = /^run-name: (.+)/m.exec(template)?.[1] ?? '';

/** What a job needs in order to ask in a thread. */
const TO_ASK = ['issues', 'pull-requests'];

/** A formatter may fold the line, or respace an expression. */
const tidied = (text: string): string =>
  text.trim().replace(/\s+/g, ' ').replaceAll('{{ ', '{{').replaceAll(' }}', '}}');

function checkRunName({ runName }: WorkflowUse, file: string): Diagnosis[] {
  if (tidied(runName?.name ?? '') === tidied(RUN_NAME)) return [];
  const message = `comment commands know a run by its name, and \`run-name\` is ${runName ? 'edited' : 'missing'}`;
  return [failure({ message, fix: `Write it as \`run-name: ${RUN_NAME}\`.`, file, line: runName?.line })];
}

/** A job signs in to a cloud with a short-lived token from GitHub, which takes `id-token: write`. */
function usesCloud(setup: Setup, env: Record<string, string>): boolean {
  return workflowAgents(setup).some((agent) => credentialsIn(agent, env)[0]?.kind === 'cloud');
}

/** Which secrets exist cannot be seen from here, so this gives the order in which they count. */
function checkBilling(setup: Setup, use: WorkflowUse): Diagnosis[] {
  const step = stepOf(use, 'converge');

  return workflowAgents(setup).flatMap((agent) => {
    const credentials = credentialsIn(agent, step?.env ?? {});
    const [first] = credentials;
    if (!first) return [];

    const counted = first.kind === 'cloud' ? [first] : credentials;
    const order = counted.map(({ bills, variable }) => `${bills} (${variable})`).join(', or if that is empty, ');
    return ok(`on GitHub, ${agent.name} will bill ${order}`);
  });
}

/** A step with no key at all is not remarked on, because a team's own runner may be signed in. */
function checkChosenAgents(setup: Setup, use: WorkflowUse, file: string): Diagnosis[] {
  const step = stepOf(use, 'converge');
  const hasKey = (agent: KnownAgent): boolean => credentialsIn(agent, step?.env ?? {}).length > 0;
  if (!AGENT_NAMES.map(knownAgent).some(hasKey)) return [];

  const keyless = workflowAgents(setup).filter((agent) => !hasKey(agent));
  return keyless.map(({ name, keyVariable }) =>
    warning({
      message: `the config chooses ${name}, but this step is given only the key of another agent`,
      fix: `Run \`epicycle init\`. If it keeps the workflow, install ${name} in this job and pass ${keyVariable}.`,
      file,
      line: step?.line,
    }),
  );
}

function checkAgentPermissions(setup: Setup, { steps }: WorkflowUse, file: string): Diagnosis[] {
  const needed = setup.config.converge['answer-timeout'] === undefined ? [] : TO_ASK;
  return steps.flatMap((step) => {
    const { command, writes, env, line } = step;
    if (command?.name !== 'converge') return [];
    const missing = lackedWrites(step, needed);
    const allowed = usesCloud(setup, env) ? [...needed, 'id-token'] : needed;
    const spare = writes?.filter((scope) => !allowed.includes(scope)) ?? [];
    const found: Diagnosis[] = [];
    if (missing.length > 0) {
      const message = `\`converge.answer-timeout\` is set, but this step's job lacks ${asWrites(missing)} to ask with`;
      const fix = "Add that to the job's `permissions`, or remove `answer-timeout`. docs/security.md has the cost.";
      found.push(failure({ message, fix, file, line }));
    }
    if (!writes || spare.length > 0) {
      const granted = writes ? `\`${spare.join('`, `')}\`` : "whatever the repository's default token may";
      const message = `an agent can use its job's token, and this step's job may write ${granted}`;
      found.push(warning({ message, fix: "List only what it needs under the job's `permissions`.", file, line }));
    }
    return found;
  });
}

const NEWER_UBUNTU = /^ubuntu-(latest|2[6-9]\.)/;

function checkRunner({ steps }: WorkflowUse, file: string): Diagnosis[] {
  return steps
    .filter(({ command, runner = '' }) => command?.name === 'converge' && NEWER_UBUNTU.test(runner))
    .map(({ runner, line }) => {
      const message = `this step's job runs on ${runner}, where AppArmor can keep an agent's sandbox from starting`;
      return warning({ message, fix: 'Write `runs-on: ubuntu-24.04`.', file, line });
    });
}

export function checkConvergeWorkflow(setup: Setup, use: WorkflowUse, file: string): Diagnosis[] {
  return [
    ...checkRunName(use, file),
    ...checkRunner(use, file),
    ...checkChosenAgents(setup, use, file),
    ...checkAgentPermissions(setup, use, file),
    ...checkEpicJobs(use, file),
    ...checkBilling(setup, use),
  ];
}
