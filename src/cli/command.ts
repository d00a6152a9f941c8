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

/** Flag syntax to its description. Defaults are applied later, because the config comes first. */
export type FlagList = Record<string, string>;

export interface CommandSpec<Flags> {
  /** The name and arguments, such as `gate <epic> <story>`. */
  usage: string;
  /** Its line in the list of commands, which should fit a terminal of 80 columns. */
  summary: string;
  /** What its own `--help` adds to the summary. */
  details?: string;
  /** What its arguments mean, by name, where `ARGUMENTS` does not say. */
  arguments?: Record<string, string>;
  flags?: FlagList;
  /** More flags, by the heading that `--help` shows them under. */
  flagGroups?: Record<string, FlagList>;
  examples: string[];
  /** What each means. Shown at the end of `--help`. */
  exitCodes: Record<number, string>;
  /** A dynamic import, so that only the chosen command's code is loaded. */
  load(): Promise<Handler<Flags>>;
}

const ARGUMENTS: Record<string, string> = {
  epic: "the epic's name, or a part of it that no other epic has",
  story: "the story's step, such as 02; an epic with one story needs none",
};

const SHARED_FLAGS: FlagList = {
  '--root <dir>': 'the repository (default: the working directory)',
  '--json': 'print the result as JSON',
  '--verbose': 'print a stack trace with an error',
};

function closingHelp({ examples, exitCodes }: Pick<CommandSpec<unknown>, 'examples' | 'exitCodes'>): string {
  return [
    '\nExamples:',
    ...examples.map((example) => `  ${example}`),
    '\nExit codes:',
    ...Object.entries(exitCodes).map(([code, meaning]) => `  ${code}  ${meaning}`),
  ].join('\n');
}

function resolveRoot(flag = '.'): string {
  const root = resolve(flag);
  if (statSync(root, { throwIfNoEntry: false })?.isDirectory()) return root;
  throw usageError(`--root ${flag} is not a folder`, "Give the repository's top folder, or leave --root out.");
}

/** Adds a command with the flags that all share. */
export function addCommand<Flags>(parent: Command, spec: CommandSpec<Flags>): Command {
  const description = spec.details ? `${spec.summary}.\n\n${spec.details}` : `${spec.summary}.`;
  const command = parent.command(spec.usage).summary(spec.summary).description(description);

  const meanings = { ...ARGUMENTS, ...spec.arguments };
  for (const argument of command.registeredArguments) argument.description = meanings[argument.name()] ?? '';

  const groups = { Options: spec.flags ?? {}, ...spec.flagGroups, 'Every command': SHARED_FLAGS };
  for (const [heading, flags] of Object.entries(groups)) {
    command.optionsGroup(`${heading}:`);
    for (const [flag, meaning] of Object.entries(flags)) command.option(flag, meaning);
  }

  return command
    .helpOption('-h, --help', 'show this help')
    .addHelpText('after', () => closingHelp(spec))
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
