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

/** The commands by job, in the order of `--help`. */
const COMMAND_GROUPS: Record<string, ((program: Command) => void)[]> = {
  'Plan and build:': [addPlanCommand, addEpicCommand, addConvergeCommand],
  'Follow and accept the work:': [addTrackerCommands, addRunCommands],
  'Remember and hand over:': [addMemoryCommands, addHandoffCommands],
  'Set up and connect:': [addSetupCommands, addMcpCommand, addBotCommand],
};

const DESCRIPTION =
  'Have coding agents plan an epic, build and review its stories, and leave you one tested branch to merge. ' +
  'An epic is a feature, and a story is a piece of it that one agent can build.';

const EXAMPLES = `
Examples:
  epicycle plan wish-lists --idea 'A reader can save books to a wish list'
  epicycle run wish-lists --verify 'npm test'
  epicycle status`;

function createProgram(): Command {
  const program = new Command('epicycle')
    .description(DESCRIPTION)
    .version(version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'show this help')
    .addHelpText('after', EXAMPLES)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: () => {} })
    .exitOverride();

  for (const [heading, adders] of Object.entries(COMMAND_GROUPS)) {
    program.commandsGroup(heading);
    for (const add of adders) add(program);
  }
  return program.helpCommand('help [command]', "Show a command's arguments, flags and examples");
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
