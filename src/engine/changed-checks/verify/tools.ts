import { posix } from 'node:path';
import { pathIn, type ShellCommand } from './shell.js';

export interface ScriptsCall {
  kind: 'scripts';
  folder: string;
  names: string[];
  inEveryPackage: boolean;
}

export interface MakeCall {
  kind: 'make';
  folder: string;
  file: string | undefined;
  targets: string[];
}

/** What a command asks another tool to run. */
type Call = ScriptsCall | MakeCall | { kind: 'shell'; lines: string[] };

const FOLDER_FLAGS = ['--prefix', '--cwd', '--dir', '--directory', '-C'];
const MAKEFILE_FLAGS = ['-f', '--file', '--makefile'];
const PACKAGE_FLAGS = ['-w', '--workspace', '--filter', '-F'];
const EVERY_PACKAGE_WORDS = ['--workspaces', '-ws', '-r', '--recursive', 'workspace', 'workspaces'];
const FLAGS_WITH_VALUE = new Set([...FOLDER_FLAGS, ...MAKEFILE_FLAGS, ...PACKAGE_FLAGS]);
const TEST_ALIASES = new Set(['t', 'tst', 'it', 'cit']);

/** Files that a program reads from its working folder without being told to. */
const READS = new Map<string, RegExp>([
  ['just', /^\.?justfile$/i],
  ['task', /^Taskfile\.ya?ml$/i],
  ['rake', /^Rakefile$/],
  ['turbo', /^turbo\.json$/],
  ['tsc', /^tsconfig\.json$/],
  ['eslint', /^(?:eslint\.config\.\w+|\.eslintrc(?:\.\w+)?|\.eslintignore)$/],
  ['biome', /^biome\.jsonc?$/],
  ['bun', /^bunfig\.toml$/],
  ['ruff', /^\.?ruff\.toml$/],
  ['mypy', /^\.?mypy\.ini$/],
  ['flake8', /^\.flake8$/],
  ['golangci-lint', /^\.golangci\.\w+$/],
]);

function readArguments(words: readonly string[]): { flags: Map<string, string>; operands: string[] } {
  const flags = new Map<string, string>();
  const operands: string[] = [];

  for (let index = 0; index < words.length && words[index] !== '--'; index++) {
    const word = words[index] ?? '';
    const [name = '', value] = word.split('=');

    if (!word.startsWith('-') && value === undefined) operands.push(word);
    else if (value === undefined && FLAGS_WITH_VALUE.has(name)) flags.set(name, words[++index] ?? '');
    else flags.set(name, value ?? '');
  }
  return { flags, operands };
}

function flagValue(flags: ReadonlyMap<string, string>, names: readonly string[]): string | undefined {
  return names.map((name) => flags.get(name)).find((value) => value !== undefined);
}

function folderOf({ folder }: ShellCommand, flags: ReadonlyMap<string, string>): string {
  return pathIn(folder, flagValue(flags, FOLDER_FLAGS) ?? '.') ?? folder;
}

/** Every operand is taken for a script's name. `run` in `npm run lint` names none, which does no harm. */
function packageManager(command: ShellCommand): Call {
  const { flags, operands } = readArguments(command.words);
  const names = operands.map((name, index) => (index === 0 && TEST_ALIASES.has(name) ? 'test' : name));
  const inEveryPackage = [...PACKAGE_FLAGS, ...EVERY_PACKAGE_WORDS].some(
    (word) => flags.has(word) || operands[0] === word,
  );
  return { kind: 'scripts', folder: folderOf(command, flags), names, inEveryPackage };
}

function monorepoRunner({ words, folder }: ShellCommand): Call {
  return { kind: 'scripts', folder, names: readArguments(words).operands, inEveryPackage: true };
}

function make(command: ShellCommand): Call {
  const { flags, operands } = readArguments(command.words);
  const targets = operands.filter((operand) => !/^\d+$/.test(operand));
  return { kind: 'make', folder: folderOf(command, flags), file: flagValue(flags, MAKEFILE_FLAGS), targets };
}

function shell({ words }: ShellCommand): Call {
  const flag = words.findIndex((word) => /^-[a-z]{0,9}c$/.test(word));
  return { kind: 'shell', lines: flag < 0 ? [] : words.slice(flag + 1, flag + 2) };
}

function node(command: ShellCommand): Call {
  return command.words[0] === '--run' ? packageManager(command) : { kind: 'shell', lines: [] };
}

function concurrently({ words }: ShellCommand): Call {
  return { kind: 'shell', lines: readArguments(words).operands.map((line) => line.replace(/^p?npm:/, 'npm run ')) };
}

const SHELLS = ['sh', 'bash', 'zsh', 'dash'];

const TOOL_GROUPS: [programs: string[], read: (command: ShellCommand) => Call][] = [
  [['npm', 'pnpm', 'yarn', 'bun', 'run-s', 'run-p', 'npm-run-all'], packageManager],
  [['turbo', 'lerna', 'nx'], monorepoRunner],
  [['make', 'gmake'], make],
  [SHELLS, shell],
  [['node'], node],
  [['concurrently'], concurrently],
];
const TOOLS = new Map(TOOL_GROUPS.flatMap(([programs, read]) => programs.map((program) => [program, read] as const)));

/** The tool may come after a wrapper, as in `timeout 60 npm test`. */
export function callOf({ words, folder }: ShellCommand): Call | undefined {
  for (const [index, word] of words.entries()) {
    const read = TOOLS.get(posix.basename(word));
    if (read) return read({ words: words.slice(index + 1), folder });
  }
  return undefined;
}

/** The names of the files that a command reads from its working folder. */
export function impliedFiles({ words }: ShellCommand): RegExp[] {
  return words.flatMap((word) => READS.get(posix.basename(word)) ?? []);
}

/** The words of a command that may be shell scripts which it runs. */
export function scriptWords({ words }: ShellCommand): string[] {
  return words.filter((word, index) => {
    const previous = words[index - 1] ?? '';
    const isProgram = index === 0 && word.includes('/');
    const isSourced = index === 1 && (previous === '.' || previous === 'source');
    const isInterpreted = SHELLS.includes(previous) && !word.startsWith('-');
    return isProgram || isSourced || isInterpreted || /\.(?:ba|z)?sh$/.test(word);
  });
}

/** The words of a command that may be paths: also the value in `--config=x`, and the module in `python -m a.b`. */
export function pathWords({ words }: ShellCommand): string[] {
  return words.flatMap((word, index) => {
    if (words[index - 1] === '-m') return [word, `${word.replaceAll('.', '/')}.py`];
    return word.slice(word.indexOf('=') + 1);
  });
}
