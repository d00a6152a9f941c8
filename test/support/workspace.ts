import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import { CLI } from './built.js';
import { cleanEnv } from './environment.js';
import { canReuseProcess, runInReusedProcess } from './reused-process/run.js';

export type Tree = Record<string, string | Uint8Array>;

/** Otherwise each commit and fetch starts a second git, to see whether the repository needs packing. */
const NO_MAINTENANCE = ['-c', 'maintenance.auto=false'];

export function writeTree(root: string, tree: Tree) {
  for (const [path, content] of Object.entries(tree)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** Every file below `root` but git's own, as Latin-1 so that equal strings mean equal bytes. */
export function readTree(root: string) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)))
    .filter((path) => !path.startsWith('.git/'));
  return Object.fromEntries(files.sort().map((path) => [path, readFileSync(join(root, path), 'latin1')]));
}

/** Starts the built CLI in a process of its own, for a test that sends it signals or watches its streams. */
export function startCli(cwd: string, args: string[], { env = {}, ...options }: Record<string, unknown> = {}) {
  return execa(process.execPath, [CLI, ...args], {
    cwd,
    env: cleanEnv(env),
    extendEnv: false,
    reject: false,
    stripFinalNewline: false,
    ...('input' in options ? {} : { stdin: 'ignore' }),
    ...options,
  });
}

/** Runs the built CLI. Await it for `exitCode`, `stdout` and `stderr`; a non-zero exit does not throw. */
export function runCli(cwd: string, args: string[], options: Record<string, unknown> = {}) {
  const { env = {}, input, ...processOptions } = options;
  const isPlainRun = Object.keys(processOptions).length === 0 && canReuseProcess(env);
  return isPlainRun ? runInReusedProcess(CLI, args, cwd, cleanEnv(env), input) : startCli(cwd, args, options);
}

/** A temporary folder holding `tree`, removed when the test ends. */
export function workspace(tree: Tree = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'epicycle-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  writeTree(root, tree);
  return {
    root,
    path: (path: string) => join(root, path),
    read: (path: string) => readFileSync(join(root, path), 'utf8'),
    write: (more: Tree) => writeTree(root, more),
    snapshot: () => readTree(root),
    run: (args: string[], options?: Record<string, unknown>) => runCli(root, args, options),
    start: (args: string[], options?: Record<string, unknown>) => startCli(root, args, options),
    git: (...args: string[]) =>
      execFileSync('git', [...NO_MAINTENANCE, ...args], { cwd: root, env: cleanEnv(), encoding: 'utf8' }).trimEnd(),
  };
}

/** A workspace that is a git repository, with `tree` committed on `main`. */
export function repository(tree: Tree = {}) {
  const space = workspace(tree);
  space.git('init', '--quiet', '--initial-branch=main');
  space.git('add', '--all');
  space.git('commit', '--quiet', '--allow-empty', '--message', 'Start');
  return space;
}
