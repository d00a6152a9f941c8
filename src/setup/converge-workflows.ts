import commandsTemplate from '../../templates/workflows/epicycle-commands.yml?raw';
import convergeTemplate from '../../templates/workflows/epicycle-converge.yml?raw';
import { checkConvergeWorkflow } from './check-converge-workflow.js';
import { projectSetupInstruction } from './project-setup.js';
import type { Setup } from './setup.js';
import { agentValues, secretInstructions } from './workflow-agents.js';
import { fillWorkflow, type WorkflowTemplate } from './workflow-template.js';

function renderConverge(setup: Setup): string {
  return fillWorkflow(convergeTemplate, setup, {
    ...agentValues(setup),
    waits: setup.config.converge['answer-timeout'] !== undefined,
  });
}

function convergeNeeds(setup: Setup): string[] {
  return [
    ...secretInstructions(setup),
    projectSetupInstruction(setup),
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
