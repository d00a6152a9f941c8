// Runs the project's tests on one commit. The conclusion of this step's job decides whether that commit lands.
import { secretsIn, withoutSecrets } from '../../automation/jobs/job-secrets.js';
import { CONFIG_PATH } from '../../base/config.js';
import { formatDuration } from '../../base/duration.js';
import { configError, EpicycleError, usageError } from '../../base/errors.js';
import { resolveLoopSettings } from '../../engine/settings.js';
import { askGit } from '../../git/run-git.js';
import { codeBlock, inlineCode } from '../../github/safe-text.js';
import { Tail } from '../../process/output.js';
import { runShell, type ShellResult } from '../../process/run-shell.js';
import type { ActionCommand, ActionStep, Outcome } from '../step.js';
import { requestOf, trustedConfigOf } from './job.js';

const LOGGED_BYTES = 1024 * 1024;

/** A pass on any other commit would let this one land untested. */
async function requireRequestedCommit(step: ActionStep): Promise<void> {
  const { commit } = requestOf(step);
  if (!commit) throw usageError("the workflow's input `commit` is empty", 'Name the commit that is to be tested.');

  const head = await askGit(step.root, ['rev-parse', '--verify', '--quiet', 'HEAD']);
  if (head === commit) return;
  throw usageError(
    `the checkout is at ${head ?? 'no commit'}, and the run is to test ${commit}`,
    'Check out `inputs.commit`, and let no set-up step commit or switch.',
  );
}

/** The output is logged in one piece, so that a credential is not cut in two before it is redacted. */
function runTests({ root, env, log }: ActionStep, command: string, timeoutMs: number): Promise<ShellResult> {
  return log.withCommandsStopped(async () => {
    const output = new Tail(LOGGED_BYTES);
    log.info(`$ ${command}`);

    const signal = AbortSignal.timeout(timeoutMs);
    const result = await runShell(command, { cwd: root, env, signal, onOutput: (chunk) => output.push(chunk) });
    log.info(output.text().trimEnd());
    return result;
  });
}

function failed({ env }: ActionStep, command: string, timeoutMs: number, result: ShellResult): Outcome {
  const lastLines = withoutSecrets(result.lastLines, secretsIn(env));
  const ending = result.aborted ? `ran over its ${formatDuration(timeoutMs)}` : `exited with ${result.exitCode}`;
  const fix = result.aborted
    ? 'Look for a test that hangs, or raise `converge.pass-timeout`.'
    : "The tests' output is in this step's log.";

  return {
    result: 'VERIFY_FAILED',
    exitCode: 1,
    summary: `## Verify\n\n${inlineCode(command)} ${ending}.\n\n${codeBlock(lastLines.join('\n'))}`,
    outputs: { failure: JSON.stringify({ exitCode: result.aborted ? null : result.exitCode, lastLines }) },
    errors: [new EpicycleError({ code: 'VERIFY_FAILED', exitCode: 1, message: `\`${command}\` ${ending}`, fix })],
  };
}

export const verifyCommand: ActionCommand = async (step) => {
  const { inputs } = step;
  if (inputs.request) await requireRequestedCommit(step);

  const { converge } = await trustedConfigOf(step);
  const command = inputs.verify ?? converge.verify;
  if (!command) {
    const fix = 'Set `converge.verify` to the command that runs the tests.';
    throw configError({ message: 'there is no test command to run', fix, file: CONFIG_PATH });
  }

  const { passTimeoutMs } = resolveLoopSettings({ 'pass-timeout': inputs['pass-timeout'] }, converge);
  const result = await runTests(step, command, passTimeoutMs);
  if (result.exitCode !== 0 || result.aborted) return failed(step, command, passTimeoutMs, result);

  return { result: 'OK', exitCode: 0, summary: `## Verify\n\n${inlineCode(command)} passed.` };
};
