// Whether the agents can run on this machine, and who pays when they do.
import type { Agent } from '../agents/agent.js';
import { credentialsIn, knownAgent } from '../agents/known-agents.js';
import { selectAgent } from '../agents/select-agent.js';
import { AGENT_NAMES } from '../agents/table.js';
import { CONFIG_PATH, type ConvergeConfig } from '../base/config.js';
import type { DiskFiles } from '../base/disk-files.js';
import { type Diagnosis, failure, ok, warning } from './diagnosis.js';
import type { Setup } from './setup.js';
import { refusalOnGitHub } from './workflow-agents.js';

/** Each agent that the config chooses, by the key that chooses it. */
function configuredAgents({ config: { converge }, agent }: Setup, env: NodeJS.ProcessEnv): [string, Agent][] {
  const { 'agent-command': command, 'agent-acp': acp, 'reviewer-command': reviewerCommand, reviewer } = converge;
  const worker = selectAgent([{ agent: converge.agent, command, acp }, { agent }], env);
  const agents: [string, Agent][] = [[acp ? 'agent-acp' : 'agent-command', worker]];

  const hasOwnReviewer = reviewerCommand !== undefined || (reviewer !== undefined && reviewer !== worker.name);
  if (hasOwnReviewer)
    agents.push(['reviewer-command', selectAgent([{ command: reviewerCommand }, { agent: reviewer }], env)]);
  return agents;
}

function checkBudgets({ name, reportsCost, reportsTokens }: Agent, converge: ConvergeConfig): Diagnosis[] {
  const budgets = [
    ['max-cost', reportsCost, 'cost'],
    ['max-tokens', reportsTokens, 'tokens'],
  ] as const;

  return budgets.flatMap(([key, isReported, unit]) => {
    if (converge[key] === undefined || isReported) return [];

    const message = `\`converge.${key}\` is set, but the agent "${name}" reports no ${unit}`;
    return failure({ message, fix: `Remove it from ${CONFIG_PATH}. The time budgets still hold.` });
  });
}

/** Only names are shown, and never a value. */
function checkBilling(name: string, env: NodeJS.ProcessEnv): Diagnosis {
  const agent = knownAgent(name);
  const [billed, ...unused] = credentialsIn(agent, env);
  if (agent.credentials.length === 0) return ok(`${name} will bill the provider of its model`);
  if (!billed) return ok(`${name} will bill whatever \`${agent.signIn}\` or its own settings have stored`);

  const message = `${name} will bill ${billed.bills}, because ${billed.variable} is set`;
  const subscription = unused.find(({ madeBy }) => madeBy);
  if (!subscription) return ok(message);

  return warning({
    message,
    fix: `To use ${subscription.bills} through ${subscription.variable}, unset ${billed.variable}.`,
  });
}

/** One that is not installed is only a warning: runs on GitHub install their own. */
async function checkStart(key: string, agent: Agent, root: string, env: NodeJS.ProcessEnv): Promise<Diagnosis[]> {
  if (!AGENT_NAMES.includes(agent.name)) return [ok(`\`${key}\` is set, and was not run`)];

  const problem = await agent.preflight?.({ cwd: root });
  if (problem) return [(problem.kind === 'not-installed' ? warning : failure)(problem)];
  return [ok(`${agent.name} starts`), checkBilling(agent.name, env)];
}

export async function checkAgents(files: DiskFiles, setup: Setup, env: NodeJS.ProcessEnv): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  for (const [key, agent] of configuredAgents(setup, env)) {
    diagnoses.push(...checkBudgets(agent, setup.config.converge), ...(await checkStart(key, agent, files.root, env)));
  }

  const refusal = refusalOnGitHub(setup);
  return refusal ? [...diagnoses, warning(refusal)] : diagnoses;
}
