import { asEpicycleError, EXIT, formatError } from '../base/errors.js';
import { findCommand } from './command-table.js';
import { writeJobSummary } from './job-summary.js';
import { createLog, type Log } from './log.js';
import { writeOutputs } from './outputs.js';
import { type Outcome, readStep } from './step.js';

function failure(thrown: unknown, log: Log): Outcome {
  const error = asEpicycleError(thrown);
  if (error.exitCode === EXIT.bug && error.cause instanceof Error) log.info(error.cause.stack ?? '');
  const summary = `## Epicycle failed\n\n${formatError(error).replace(/^/gm, '    ')}`;
  return { result: error.code, exitCode: error.exitCode, summary, errors: [error] };
}

/** Runs one step, and returns the process's exit code. However it ends, it leaves outputs and a job summary. */
export async function runAction(env: NodeJS.ProcessEnv): Promise<number> {
  let log = createLog();
  let outcome: Outcome;
  try {
    const step = await readStep(env);
    log = step.log;
    outcome = await findCommand(step.inputs.command, step.run.eventName)(step);
  } catch (thrown) {
    outcome = failure(thrown, log);
  }
  const { result, exitCode, failed = exitCode !== 0 } = outcome;
  for (const error of outcome.errors ?? []) log.error(error);
  log.info(`Result: ${result}`);
  try {
    writeOutputs(env, { ...outcome.outputs, result, 'exit-code': exitCode }, log);
    writeJobSummary(env, outcome.summary);
  } catch (thrown) {
    const error = asEpicycleError(thrown);
    log.error(error);
    return error.exitCode;
  }
  return failed ? exitCode || 1 : 0;
}
