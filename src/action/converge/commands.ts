import type { ActionCommand } from '../step.js';
import { advanceEpicCommand } from './advance-epic.js';
import { commentCommand } from './comment.js';
import { convergeCommand } from './converge.js';
import { packWorkCommand } from './pack-work.js';
import { restoreWorkCommand } from './restore-work.js';
import { saveWorkCommand } from './save-work.js';
import { verifyCommand } from './verify.js';

/** The commands of the converge and comment workflows, by the value of the `command` input. */
export const CONVERGE_COMMANDS: Record<string, ActionCommand> = {
  comment: commentCommand,
  converge: convergeCommand,
  'restore-work': restoreWorkCommand,
  'pack-work': packWorkCommand,
  'save-work': saveWorkCommand,
  verify: verifyCommand,
  'advance-epic': advanceEpicCommand,
};
