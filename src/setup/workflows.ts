import checkTemplate from '../../templates/workflows/epicycle-check.yml?raw';
import memoryTemplate from '../../templates/workflows/epicycle-memory.yml?raw';
import { withDefaults } from '../base/config.js';
import { CONVERGE_WORKFLOWS } from './converge-workflows.js';
import { type Setup, WORKFLOWS_FOLDER } from './setup.js';
import { fillWorkflow, type WorkflowTemplate } from './workflow-template.js';

export const WORKFLOWS: readonly WorkflowTemplate[] = [
  { file: 'epicycle-check.yml', render: (setup) => fillWorkflow(checkTemplate, setup) },
  {
    file: 'epicycle-memory.yml',
    render: (setup) => fillWorkflow(memoryTemplate, setup),
    needs: () => [
      'In Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
    ],
  },
  ...CONVERGE_WORKFLOWS,
];

export function workflowsFor(setup: Setup): WorkflowTemplate[] {
  return WORKFLOWS.filter((workflow) => workflow.wanted?.(setup) ?? true);
}

/** The config can give the converge workflow another name. */
export function workflowPath({ file }: WorkflowTemplate, { config }: Setup): string {
  const isConverge = file === withDefaults().converge.workflow;
  return `${WORKFLOWS_FOLDER}/${isConverge ? config.converge.workflow : file}`;
}
