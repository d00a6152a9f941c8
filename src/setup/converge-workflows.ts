import commandsTemplate from '../../templates/workflows/epicycle-commands.yml?raw';
import convergeTemplate from '../../templates/workflows/epicycle-converge.yml?raw';
import { AGENT_CLIS, AGENT_NAMES, installCommand } from '../agents/versions.js';
import type { AgentName } from '../base/config.js';
import { checkConvergeWorkflow } from './check-converge-workflow.js';
import type { Setup } from './setup.js';
import { fillWorkflow, type WorkflowTemplate } from './workflow-template.js';

/** The CLIs that a run starts. An agent command brings its own program. */
function agentsOf({ agent, config: { converge } }: Setup): AgentName[] {
  const used = [converge['agent-command'] ? undefined : agent, converge.reviewer];
  return AGENT_NAMES.filter((name) => used.includes(name));
}

function renderConverge(setup: Setup): string {
  const agents = agentsOf(setup);
  return fillWorkflow(convergeTemplate, setup, {
    claude: agents.includes('claude'),
    codex: agents.includes('codex'),
    needsKey: agents.length > 0,
    INSTALL_CLAUDE: installCommand('claude'),
    INSTALL_CODEX: installCommand('codex'),
    waits: setup.config.converge['answer-timeout'] !== undefined,
  });
}

function convergeNeeds(setup: Setup): string[] {
  const secrets = agentsOf(setup).map(
    (name) =>
      `Add the secret ${AGENT_CLIS[name].keyVariable} to the repository, or better to an environment "epicycle" that is limited to ${setup.defaultBranch}.`,
  );
  return [
    ...secrets,
    'In .github/workflows/epicycle-converge.yml, add the steps that your tests need, at the marked place.',
    ...(setup.bot ? ['Register the app with `epicycle bot --setup`, and install it on this repository.'] : []),
  ];
}

/** The workflows that run agents and answer comments. */
export const CONVERGE_WORKFLOWS: readonly WorkflowTemplate[] = [
  { file: 'epicycle-converge.yml', render: renderConverge, needs: convergeNeeds, check: checkConvergeWorkflow },
  {
    file: 'epicycle-commands.yml',
    wanted: ({ bot }) => !bot,
    render: (setup) => fillWorkflow(commandsTemplate, setup),
  },
];
