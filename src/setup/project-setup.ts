// The project's own set-up on a runner. It is one composite action, so that the agents and the job that verifies their
// work get the same, and so that nobody has to edit the workflow, which `init` could then no longer upgrade.
import template from '../../templates/workflows/setup-action.yml?raw';
import { PROJECT_SETUP_FOLDER, PROJECT_SETUP_PATH, type Setup } from './setup.js';
import { fillTemplate } from './template.js';
import type { JobAround } from './workflow-steps.js';

/** A composite action must have a step. */
const NO_INSTALL = 'echo Nothing to install';

export function renderProjectSetup({ install = NO_INSTALL }: Setup): string {
  return fillTemplate(template, { INSTALL: install, extendsPath: install.includes('GITHUB_PATH') });
}

export function projectSetupInstruction({ install }: Setup): string {
  if (!install) return `In ${PROJECT_SETUP_PATH}, add the steps that your tests need on a runner.`;
  return `In ${PROJECT_SETUP_PATH}, \`${install}\` prepares your tests. Add whatever else they need.`;
}

export function usesProjectSetup({ uses }: JobAround): boolean {
  return uses.some((action) => action.includes(PROJECT_SETUP_FOLDER));
}

/** Says how steps get from a workflow that held them itself into the composite action. */
export const MOVE_THE_STEPS = `Move any set-up steps of yours to ${PROJECT_SETUP_PATH}, and give each \`run\` step \`shell: bash\`.`;

/** The whole way from an edited workflow of an earlier version to this version's. */
export function upgradeInstruction(file: string): string {
  return `${MOVE_THE_STEPS} Then delete ${file}, run \`epicycle init\`, and repeat any other edit that \`git diff\` shows.`;
}
