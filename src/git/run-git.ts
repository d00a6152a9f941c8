import { spawn } from 'node:child_process';
import { EpicycleError, EXIT } from '../base/errors.js';

export interface GitOptions {
  /** Added to this process's environment. */
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
  /** Git is stopped, and so fails, once it has printed more than this. */
  maxBytes?: number;
}

export interface GitResult {
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}

/** Put before a command, these keep the repository's hooks from running. */
export const NO_HOOKS = ['-c', 'core.hooksPath=/dev/null'];

/** Runs git in `cwd`, with no shell and no prompts. A non-zero exit is a result, not an error. */
export function tryGit(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C', ...options.env };
    const child = spawn('git', ['-C', cwd, ...args], { env });
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    let room = options.maxBytes ?? Number.POSITIVE_INFINITY;
    child.stdout.on('data', (chunk: Buffer) => {
      room -= chunk.length;
      if (room < 0) child.kill();
      else stdout.push(chunk);
    });
    child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));
    // Git may exit before it has read its input. Its exit code tells why.
    child.stdin.on('error', () => {});
    child.stdin.end(options.input);
    child.on('error', (cause) => {
      const fix = 'Install git, and put it on PATH.';
      reject(new EpicycleError({ code: 'GIT_FAILED', exitCode: EXIT.io, message: 'git did not start', fix, cause }));
    });
    child.on('close', (code) => {
      const exitCode = room < 0 || code === null ? 128 : code;
      resolve({ exitCode, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
    });
  });
}

/** Git's output as bytes. Throws GIT_FAILED, with git's own words, on a non-zero exit. */
export async function gitBytes(cwd: string, args: readonly string[], options?: GitOptions): Promise<Buffer> {
  const { exitCode, stdout, stderr } = await tryGit(cwd, args, options);
  if (exitCode === 0) return stdout;

  // The settings that come before a command can fill several lines, and would bury git's own words.
  const command = args.filter((arg, index) => arg !== '-c' && args[index - 1] !== '-c').join(' ');
  const isDiskFull = /No space left on device|Disk quota exceeded|Out of diskspace/.test(stderr);
  throw new EpicycleError({
    code: 'GIT_FAILED',
    exitCode: EXIT.io,
    message: `\`git ${command}\` exited with ${exitCode}: ${stderr.trim()}`,
    fix: isDiskFull
      ? 'The disk is full. Free some space, then run the command again.'
      : `Check that ${cwd} is a sound git repository that this user can write to.`,
  });
}

/** Git's output as text, without the last line ending. */
export async function git(cwd: string, args: readonly string[], options?: GitOptions): Promise<string> {
  return (await gitBytes(cwd, args, options)).toString().replace(/\n$/, '');
}

/** Git's output as text, or undefined when git fails or prints nothing. */
export async function askGit(cwd: string, args: readonly string[], options?: GitOptions): Promise<string | undefined> {
  const { exitCode, stdout } = await tryGit(cwd, args, options);
  return (exitCode === 0 && stdout.toString().replace(/\n$/, '')) || undefined;
}
