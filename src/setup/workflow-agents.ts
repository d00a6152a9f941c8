// The agents that a run on GitHub starts, and what its workflow needs for them.
import { installCommand, type KnownAgent, knownAgent } from '../agents/known-agents.js';
import { AGENT_NAMES } from '../agents/table.js';
import type { Setup } from './setup.js';
import type { TemplateValues } from './template.js';

/** The agents of the table that the config chooses. A command brings its own program. */
function chosenAgents({ agent, config: { converge } }: Setup): KnownAgent[] {
  const worker = (converge['agent-command'] ?? converge['agent-acp']) ? undefined : agent;
  const reviewer = converge['reviewer-command'] ? undefined : converge.reviewer;
  return AGENT_NAMES.filter((name) => name === worker || name === reviewer).map(knownAgent);
}

export function workflowAgents(setup: Setup): KnownAgent[] {
  return chosenAgents(setup).filter(({ can }) => can.ignoreCheckout);
}

/** Why runs on GitHub will be refused, if they will. */
export function refusalOnGitHub(setup: Setup): { message: string; fix: string } | undefined {
  const { converge } = setup.config;
  const usesAcp = converge['agent-acp'] && !converge['agent-command'];
  const who = usesAcp ? '`converge.agent-acp`' : chosenAgents(setup).find(({ can }) => !can.ignoreCheckout)?.title;
  if (!who) return undefined;

  const allowed = AGENT_NAMES.filter((name) => knownAgent(name).can.ignoreCheckout).join(', ');
  return {
    message: `runs on GitHub refuse ${who}, which cannot be told to ignore a branch's hooks and plugins`,
    fix: `It works on your machine. For GitHub, choose one of ${allowed} in the config, and use a flag for local runs.`,
  };
}

const secretsOf = ({ credentials }: KnownAgent): KnownAgent['credentials'] =>
  credentials.filter(({ kind }) => kind === 'secret');

/** The values `agents`, `secrets` and `needsKey`, for a workflow's template. */
export function agentValues(setup: Setup): TemplateValues {
  const agents = workflowAgents(setup);
  const secrets = agents.flatMap(secretsOf);

  return {
    agents: {
      items: agents.map((agent) => ({
        INSTALL_NAME: `Install ${agent.title}`,
        INSTALL: installCommand(agent),
        SANDBOX_NAME: `Let ${agent.title} start its sandbox`,
        SANDBOX_SET_UP: agent.sandboxSetUp && { lines: agent.sandboxSetUp },
      })),
    },
    secrets: { items: secrets.map(({ variable }) => ({ SECRET: variable })) },
    needsKey: secrets.length > 0,
  };
}

/** For each agent, the instruction to add its secret. */
export function secretInstructions(setup: Setup): string[] {
  return workflowAgents(setup).map((agent) => {
    const where = `to the repository, or better to an environment "epicycle" that is limited to ${setup.defaultBranch}`;
    const others = secretsOf(agent)
      .filter(({ variable }) => variable !== agent.keyVariable)
      .map(
        ({ variable, bills, madeBy }) =>
          `For ${bills}, add ${variable} instead${madeBy ? `, from \`${madeBy}\`` : ''}.`,
      );
    const clouds = agent.credentials.filter(({ kind }) => kind === 'cloud').map(({ bills }) => bills);

    return [
      `Add the secret ${agent.keyVariable} ${where}.`,
      ...others,
      ...(clouds.length > 0 ? [`For ${clouds.join(' or ')}, see Signing in, in docs/agents.md.`] : []),
    ].join(' ');
  });
}
