// The step in which the coordinator runs the project's tests.
import { formatDuration } from '../../../base/duration.js';
import { oneLine } from '../../../base/one-line.js';
import type { StepOutcome } from '../../../engine/loop.js';
import type { Stop } from '../../../engine/stops.js';
import type { Changes } from '../judging/judge.js';
import type { StoryRun } from '../story-run.js';
import { afterChanges, firstStop, inspect, overstepOf } from './inspect.js';
import type { FinishedVerify, StoryState, VerifyStep } from './state.js';

/**
 * The files that are the output of `verify`, now that it has made `changes`. A file that it creates is output. A file
 * that it edits may be source that a formatter rewrote, so `verify` runs again; if it edits that file again, it is output.
 */
function outputsAfter({ history, verifyOutputs }: StoryState, { code, created }: Changes): Set<string> {
  const isSecondRun = history.at(-1)?.type === 'verify';
  return new Set([...verifyOutputs, ...(isSecondRun ? code : created)]);
}

export async function takeVerify(
  run: StoryRun,
  step: VerifyStep,
  before: StoryState,
): Promise<StepOutcome<StoryState>> {
  const { workspace, settings } = run.parts;
  const { verify: command = '', passTimeoutMs } = settings;
  const { cycle } = step;
  const who = `verify in cycle ${cycle}`;
  const startedAt = run.elapsedMs;
  const overtime: Stop = {
    reason: 'PASS_TIMEOUT',
    detail: `The ${who} ran over its ${formatDuration(passTimeoutMs)}, so it counts as failed.`,
  };

  run.progress({ type: 'started', cycle, step: 'verify', text: oneLine(command) });
  const limit = { ms: passTimeoutMs, stop: overtime };
  const { result: runs, cut } = await run.bounded((signal) => workspace.verify(command, before.facts, signal), limit);
  run.notebook.verified(cycle, runs);

  // Tests that hang are a fault in the work, which a resume can mend. So they fail, and do not stop the run.
  const hung = cut === overtime;
  if (hung) run.notebook.remark(overtime.detail);

  const seen = await inspect(run, before, `the ${who}`);
  const verifyOutputs = outputsAfter(before, seen.changes);
  const changed = seen.changes.code.filter((path) => !verifyOutputs.has(path));
  run.notebook.verifyWrites([...verifyOutputs]);
  const stop = firstStop(run, [seen.stop, await overstepOf(run, 'verify', who, seen), hung ? undefined : cut]);

  const finished: FinishedVerify = {
    ...step,
    ms: run.elapsedMs - startedAt,
    passed: runs.length > 0 && runs.every(({ exitCode }) => exitCode === 0),
    codeVersion: before.codeVersion,
    changed,
  };
  const state = { ...afterChanges(before, seen, changed), verifyOutputs, history: [...before.history, finished] };
  return { state, stop };
}
