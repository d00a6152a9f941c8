// The package under test. Nothing in this folder reaches it but through its bundles and its published files.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { PACKAGE, PROJECT } from '../../support/built.js';
import { cleanEnv } from '../../support/environment.js';
import { canReuseProcess, runInReusedProcess } from '../../support/reused-process/run.js';

/** Another built package, such as a checkout of a release. By default the tests use the source's own build. */
const other = process.env.EPICYCLE_PACKAGE && resolve(process.env.EPICYCLE_PACKAGE);

export const bundle = (name: string) => join(other || PACKAGE, 'dist', name);

/** A file that needs no build, or that the tests' build leaves out, as it does `dist/types/`. */
export const published = (path: string) => join(other || PROJECT, path);
export const readPublished = (path: string) => readFileSync(published(path), 'utf8');

export const loadLibrary = () => import(pathToFileURL(bundle('index.mjs')).href);

export function node(cwd: string, args: string[], { env = {}, input = '' } = {}) {
  if (!other && canReuseProcess(env)) return runInReusedProcess(args[0], args.slice(1), cwd, cleanEnv(env), input);

  return execa(process.execPath, args, { cwd, input, env: cleanEnv(env), extendEnv: false, reject: false, all: true });
}

export const cli = (cwd: string, args: string[], options = {}) => node(cwd, [bundle('cli.mjs'), ...args], options);

/** What a command prints with `--json`. It must succeed. */
export async function cliJson(cwd: string, args: string[], options = {}) {
  const { exitCode, stdout, all } = await cli(cwd, [...args, '--json'], options);
  if (exitCode !== 0) throw new Error(`epicycle ${args.join(' ')} ended with ${exitCode}:\n${all}`);
  return JSON.parse(stdout);
}
