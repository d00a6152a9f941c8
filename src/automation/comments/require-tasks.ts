import { refusal } from '../../base/errors.js';
import { filesAt } from '../events/remote-project.js';
import type { Request } from './request.js';

/** Only a workflow that chooses its jobs by a run's task has this word. See `runs/tasks.ts`. */
const SIGN_OF_TASKS = 'epic-advance';

/** An older workflow would accept the dispatch, and take a plan or an epic for one story. */
export async function requireWorkflowWithTasks({ github, config, defaultBranch, pull, head }: Request): Promise<void> {
  const path = `.github/workflows/${config.converge.workflow}`;
  const workflow = await filesAt({ github }, pull ? defaultBranch : head).read(path);
  if (workflow && Buffer.from(workflow).includes(SIGN_OF_TASKS)) return;

  const message = workflow
    ? `${path} is from an earlier version, which converges single stories only`
    : `${defaultBranch} has no ${path}`;
  const fix = `Run \`epicycle init\` again, and merge what it writes into ${defaultBranch}. Then give the command again.`;
  throw refusal(workflow ? 'WORKFLOW_OUTDATED' : 'WORKFLOW_UNUSABLE', message, fix);
}
