import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { usageError } from '../base/errors.js';
import { type Colors, colorsFor, printable } from './terminal.js';

/** What every command is given. */
export interface Invocation<Flags> {
  /** Absolute. */
  root: string;
  /** The positional arguments, as typed. */
  args: string[];
  /** By camel-cased name. */
  flags: Flags;
  json: boolean;
  /** For stdout. */
  colors: Colors;
  /** Prints the result: `data` with `--json`, else the text. */
  print(data: unknown, text: () => string): void;
  warn(message: string): void;
}

/** Returns the exit code, or throws an EpicycleError. */
export type Handler<Flags> = (invocation: Invocation<Flags>) => Promise<number>;

export interface CommandSpec<Flags> {
  /** The name and arguments, such as `gate <epic> <story>`. */
  usage: string;
  summary: string;
  /** Flag syntax to its description. Defaults are applied later, because the config comes first. */
  flags?: Record<string, string>;
  examples: string[];
  /** Shown at the end of `--help`. */
  exitCodes: string;
  /** A dynamic import, so that only the chosen command's code is loaded. */
  load(): Promise<Handler<Flags>>;
}

function resolveRoot(flag = '.'): string {
  const root = resolve(flag);
  if (statSync(root, { throwIfNoEntry: false })?.isDirectory()) return root;
  throw usageError(`--root ${flag} is not a folder`, "Give the repository's top folder, or leave --root out.");
}

/** Adds a command with the flags that all share. */
export function addCommand<Flags>(parent: Command, spec: CommandSpec<Flags>): Command {
  const command = parent.command(spec.usage).description(spec.summary);
  for (const [flag, description] of Object.entries(spec.flags ?? {})) command.option(flag, description);
  const examples = spec.examples.map((example) => `  ${example}`).join('\n');
  return command
    .option('--root <dir>', 'the repository (default: the working directory)')
    .option('--json', 'print the result as JSON')
    .option('--verbose', 'print a stack trace with an error')
    .addHelpText('after', `\nExample:\n${examples}\n\nExit codes: ${spec.exitCodes}`)
    .action(async () => {
      const flags = command.opts<{ root?: string; json?: boolean }>();
      const json = flags.json === true;
      const root = resolveRoot(flags.root);
      const handler = await spec.load();
      process.exitCode = await handler({
        root,
        args: command.args,
        flags: flags as Flags,
        json,
        colors: colorsFor(process.stdout),
        print(data, text) {
          const output = json ? JSON.stringify(data, null, 2) : text();
          if (output !== '') process.stdout.write(output.endsWith('\n') ? output : `${output}\n`);
        },
        warn: (message) =>
          process.stderr.write(`${colorsFor(process.stderr).yellow('warning:')} ${printable(message)}\n`),
      });
    });
}
