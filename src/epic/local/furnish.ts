// Makes a worktree ready to work in, and runs the project's own commands there.
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { CONFIG_PATH } from '../../base/config.js';
import { configError } from '../../base/errors.js';
import { git } from '../../git/run-git.js';
import { runShell } from '../../process/run-shell.js';
import { type FailedCheck, failureWithOutput } from '../landing/messages.js';
import type { Setback } from '../setback.js';
import { afterOrOnStop, type EpicRun } from './epic-run.js';

/** A tracked file could not be copied without its edits being committed, or its story's being lost. */
export async function checkCopies({ root, settings, warn }: EpicRun, commit: string): Promise<void> {
  for (const path of settings.copy) {
    const tracked = await git(root, ['--literal-pathspecs', 'ls-tree', '--name-only', commit, '--', path]);
    if (tracked !== '') {
      const message = `\`run.copy\` lists ${path}, which git tracks`;
      throw configError({
        message,
        fix: 'List only files that git ignores. A worktree has the rest.',
        file: CONFIG_PATH,
      });
    }
    if (!existsSync(join(root, path))) warn(`\`run.copy\` lists ${path}, which is not there.`);
  }
}

/** Brings what `run.copy` lists from the operator's checkout into the worktree at `top`. */
export async function bringCopies({ root, prefix, settings }: EpicRun, top: string): Promise<void> {
  for (const path of settings.copy.filter((each) => existsSync(join(root, each)))) {
    // Links are followed, so that nothing in a worktree leads back into the operator's checkout.
    await cp(join(root, path), join(top, prefix, path), { recursive: true, dereference: true });
  }
}

/** Runs the set-up or verify in the project of the worktree at `top`. Undefined when it passes, or there is none. */
export async function runCheck(run: EpicRun, name: FailedCheck['name'], top: string): Promise<FailedCheck | undefined> {
  const { settings, env, prefix } = run;
  const command = name === 'verify' ? settings.story.verify : settings.setup;
  if (command === undefined) return undefined;

  const controller = new AbortController();
  const cancel = afterOrOnStop(run, settings.story.passTimeoutMs, () => controller.abort());
  const options = { cwd: join(top, prefix), env, signal: controller.signal };

  const { exitCode, aborted, lastLines } = await runShell(command, options).finally(cancel);
  return exitCode === 0 ? undefined : { name, command, exitCode: aborted ? undefined : exitCode, lastLines };
}

export function setupFailed(failure: FailedCheck): Setback {
  const ranOutOfTime = failure.exitCode === undefined;
  const remedy = ranOutOfTime
    ? 'Correct --setup or `run.setup` if it hangs, or raise --pass-timeout if it needs longer.'
    : 'Correct --setup or `run.setup`, or list in `run.copy` the ignored files that it needs.';

  return {
    reason: 'SETUP_FAILED',
    detail: `The set-up command ${failureWithOutput(failure)}.`,
    fix: `${remedy} Then run the command again.`,
    haltsEpic: true,
  };
}

/** For a story that passes verify in its own worktree, and not on a clean checkout. It keeps its approval. */
export function setupNeeded(failure: FailedCheck): Setback {
  if (failure.name === 'set-up') return setupFailed(failure);

  return {
    reason: 'SETUP_NEEDED',
    detail: `It is approved, but on a clean checkout, which has no file that git ignores, ${failureWithOutput(failure)}.`,
    fix: "Give --setup or `run.setup` the command that prepares a checkout, such as `npm ci`, and run the command again. If the fault is the story's, say what to change with --note.",
    haltsEpic: true,
  };
}
