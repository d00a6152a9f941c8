// Runs the project's tests on a story that has changed since its approval.
import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { formatDuration } from '../../../base/duration.js';
import { oneLine } from '../../../base/one-line.js';
import { isWithin } from '../../../base/paths.js';
import { findRepository } from '../../../git/snapshot.js';
import type { VerifyFailure } from '../../../plan/gate/done-refusals.js';
import { readActiveClaim } from '../../../plan/story-file/runtime-sections.js';
import type { StoryFile } from '../../../plan/story-file/story-file.js';
import { type Environment, homeFolder } from '../../../process/environment.js';
import { runShell } from '../../../process/run-shell.js';

interface VerifyOptions {
  command: string;
  /** Absolute. */
  root: string;
  env: Environment;
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

/** The claim's worktrees that still exist. An agent wrote the claim, so a path counts only if it is a checkout's top. */
function existingWorktrees(file: StoryFile, { root, env }: VerifyOptions): string[] {
  const named = readActiveClaim(file)?.worktrees ?? [];
  const withHome = named.map(({ path }) => path.replace(/^~(?=\/)/, () => homeFolder(env)));
  const folders = new Set(withHome.map((path) => resolve(root, path)));

  return [...folders].filter((folder) => !isWithin(folder, root) && existsSync(join(folder, '.git')));
}

/**
 * The command is written for the root, so it runs at the root's place in each worktree of the same repository. For
 * worktrees of other repositories it runs in the root, as it does during a run, and finds them in EPICYCLE_WORKTREES.
 */
async function verifyFolders(root: string, worktrees: readonly string[]): Promise<string[]> {
  const home = await findRepository(root);
  if (!home || worktrees.length === 0) return [root];

  const folders = new Set<string>();
  for (const worktree of worktrees) {
    const isTwin = (await findRepository(worktree))?.commonDir === home.commonDir;
    folders.add(isTwin ? join(worktree, relative(home.top, root)) : root);
  }

  return [...folders];
}

/** Returns the first failure, or undefined when the command passes everywhere. */
export async function verifyStory(file: StoryFile, options: VerifyOptions): Promise<VerifyFailure | undefined> {
  const { command, root, timeoutMs } = options;
  const worktrees = existingWorktrees(file, options);
  const env = { ...options.env, EPICYCLE_WORKTREES: worktrees.join('\n') };

  const overtime = AbortSignal.timeout(timeoutMs);
  const signal = options.signal ? AbortSignal.any([options.signal, overtime]) : overtime;

  for (const cwd of await verifyFolders(root, worktrees)) {
    const { exitCode, aborted, lastLines } = await runShell(command, { cwd, env, signal });
    if (exitCode === 0 && !aborted) continue;

    let ending = `exited with ${exitCode}`;
    if (aborted) ending = overtime.aborted ? `ran over its ${formatDuration(timeoutMs)}` : 'was interrupted';

    const place = cwd === root ? '' : ` in ${cwd}`;
    return { what: `\`${oneLine(command)}\` ${ending}${place}`, lastLines };
  }

  return undefined;
}
