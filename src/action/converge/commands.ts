import { type ActionCommand, skipped } from '../step.js';
import { advanceEpicCommand } from './advance-epic.js';
import { commentCommand } from './comment.js';
import { convergeCommand } from './converge.js';
import { packWorkCommand } from './pack-work.js';
import { restoreWorkCommand } from './restore-work.js';
import { saveWorkCommand } from './save-work.js';
import { verifyCommand } from './verify.js';

/** For a command that writes to GitHub as it goes, and so has no preview. */
function unlessDryRun(command: ActionCommand): ActionCommand {
  const why = 'This command has no preview, so in a dry run it does nothing.';
  return async (step) => (step.inputs['dry-run'] ? skipped(step, why) : command(step));
}

/** The commands of the converge and comment workflows, by the value of the `command` input. */
export const CONVERGE_COMMANDS: Record<string, ActionCommand> = {
  comment: unlessDryRun(commentCommand),
  converge: convergeCommand,
  'restore-work': restoreWorkCommand,
  'pack-work': packWorkCommand,
  'save-work': unlessDryRun(saveWorkCommand),
  verify: verifyCommand,
  'advance-epic': unlessDryRun(advanceEpicCommand),
};
