import type { ActionCommand } from '../step.js';

/** The commands of the converge and comment workflows, by the value of the `command` input. */
export const CONVERGE_COMMANDS: Record<string, ActionCommand> = {};
