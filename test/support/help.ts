// Reads what `--help` prints, whatever headings it groups its lines under.

const NOT_COMMANDS = /^(?:Arguments|Examples?|Exit codes|Settings):/;

/** The subcommands, without `help`. */
export function commandsIn(help: string) {
  return help
    .split('\n\n')
    .filter((section) => !NOT_COMMANDS.test(section))
    .flatMap((section) => section.match(/(?<=^ {2})(?!help\b)[a-z][\w-]*/gm) ?? []);
}

/** Each flag as `-h`, `--json` or `--root <value>`. */
export function flagsIn(help: string) {
  const flags = [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <)?/gm)];
  return flags.flatMap(([, short, long, value]) => [short ?? [], value ? `${long} <value>` : long].flat());
}
