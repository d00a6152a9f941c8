import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { asEpicycleError, formatError, usageError } from '../base/errors.js';
import { redactSecrets } from '../base/secrets.js';
import { addBotCommand } from './commands/bot.js';
import { addConvergeCommand } from './commands/converge.js';
import { addHandoffCommands } from './commands/handoff.js';
import { addMcpCommand } from './commands/mcp.js';
import { addMemoryCommands } from './commands/memory.js';
import { addPlanCommand } from './commands/plan.js';
import { addEpicCommand } from './commands/run.js';
import { addRunCommands } from './commands/runs.js';
import { addSetupCommands } from './commands/setup.js';
import { addTrackerCommands } from './commands/tracker.js';
import { printable } from './terminal.js';

function createProgram(): Command {
  const program = new Command('epicycle')
    .description('Gate, converge, hand off and remember epics built by coding agents.')
    .version(version)
    .addHelpText('after', '\nExample:\n  epicycle init --example\n  epicycle status')
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  addSetupCommands(program);
  addTrackerCommands(program);
  addPlanCommand(program);
  addConvergeCommand(program);
  addEpicCommand(program);
  addRunCommands(program);
  addHandoffCommands(program);
  addMemoryCommands(program);
  addMcpCommand(program);
  addBotCommand(program);
  return program;
}

function fromCommander(error: CommanderError, program: Command, args: readonly string[]): Error {
  const names = [program.name()];
  let command: Command | undefined = program;
  for (const arg of args) {
    command = command?.commands.find((candidate) => candidate.name() === arg);
    if (command) names.push(arg);
  }
  const message = error.code === 'commander.help' ? 'no command was given' : error.message.replace(/^error: /, '');
  return usageError(
    message.replaceAll('\n', ' '),
    `Run \`${names.join(' ')} --help\` for the arguments and an example.`,
  );
}

/** Runs one command line, and returns its exit code. */
export async function runCli(args: readonly string[]): Promise<number> {
  const program = createProgram();
  try {
    await program.parseAsync(args, { from: 'user' });
    return Number(process.exitCode ?? 0);
  } catch (thrown) {
    if (thrown instanceof CommanderError && thrown.exitCode === 0) return 0;
    const error = asEpicycleError(thrown instanceof CommanderError ? fromCommander(thrown, program, args) : thrown);
    const origin = error.cause instanceof Error ? error.cause : error;
    const stack = args.includes('--verbose') ? `\n${origin.stack}` : '';
    process.stderr.write(`${printable(redactSecrets(formatError(error) + stack))}\n`);
    if (args.includes('--json')) process.stdout.write(`${redactSecrets(JSON.stringify({ error }, null, 2))}\n`);
    return error.exitCode;
  }
}
