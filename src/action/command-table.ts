import { usageError } from '../base/errors.js';
import { nearest } from '../base/text.js';
import { auditCommand } from './commands/audit.js';
import { autoCommand } from './commands/auto.js';
import { gateCommand } from './commands/gate.js';
import { retroSeedCommand } from './commands/retro-seed.js';
import { statusCommand } from './commands/status.js';
import { summarizeCommand } from './commands/summarize.js';
import { CONVERGE_COMMANDS } from './converge/commands.js';
import type { ActionCommand } from './step.js';

export const COMMANDS: ReadonlyMap<string, ActionCommand> = new Map(
  Object.entries({
    auto: autoCommand,
    summarize: summarizeCommand,
    'retro-seed': retroSeedCommand,
    audit: auditCommand,
    gate: gateCommand,
    status: statusCommand,
    ...CONVERGE_COMMANDS,
  }),
);

export function findCommand(input = 'auto', eventName = ''): ActionCommand {
  const given = input.toLowerCase();
  const name = given === 'auto' && eventName === 'issue_comment' ? 'comment' : given;
  const command = COMMANDS.get(name);
  if (command) return command;
  const names = [...COMMANDS.keys()];
  const guess = nearest(name, names);
  throw usageError(
    `there is no command ${JSON.stringify(name)}`,
    `${guess ? `Did you mean \`${guess}\`? ` : ''}The commands are ${names.join(', ')}.`,
  );
}
