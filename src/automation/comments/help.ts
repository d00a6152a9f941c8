import { disarm } from '../../github/safe-text.js';
import { SUBCOMMANDS } from './parse-command.js';

const ROWS = [
  [
    '/converge [<epic> <story>] [MAX_CYCLES=n] [FRESH] [ACCEPT]',
    'Gates the story and starts agents on it. Lines below the command are a note to them. `FRESH` discards saved work, and `ACCEPT` accepts what an overstep changed',
  ],
  ...Object.entries(SUBCOMMANDS).map(([name, [, usage, effect]]) => [`/epic ${name} ${usage}`.trimEnd(), effect]),
];

export function help(problem: string | undefined): string {
  const table = [
    '| Comment | What it does |',
    '|---|---|',
    ...ROWS.map(([usage, effect]) => `| \`${usage}\` | ${effect} |`),
  ];
  const footer =
    'A command starts the first line of a new comment, and takes write access. On a pull request for one story, the epic and the story may be left out. An epic with one story needs only its own name.';
  return [...(problem ? [`**Nothing was done.** ${disarm(problem)}`] : []), table.join('\n'), footer].join('\n\n');
}
