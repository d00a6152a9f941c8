// The step in which the coordinator runs the project's tests.

import { formatDuration } from '../../../base/duration.js';
import { oneLine } from '../../../base/one-line.js';
import { findLostWork } from '../../../engine/checkpoints/lost-work.js';
import { firstStop, type StepOutcome } from '../../../engine/loop.js';
import { overstepStop } from '../../../engine/oversteps/stops.js';
import type { Stop } from '../../../engine/stops.js';
import { recordOpenStep } from '../report/account.js';
import type { StoryRun } from '../story-run.js';
import type { Inspection } from './inspect.js';
import { afterChanges, inspect } from './inspect.js';
import { overstepsOf } from './judge-step.js';
import type { FinishedVerify, StoryState, Trail, VerifyStep } from './state.js';

/** What a shell exits with when it cannot run a command, and when it cannot find it. */
const CANNOT_START = [126, 127];

/**
 * Sorts the files that changed during a `verify`. A file that it creates is its output. A file that it edits may be
 * source that a formatter rewrote, so `verify` runs again; if it edits that file again, it is output too.
 */
function sortChanges(run: StoryRun, before: StoryState, seen: Inspection): { outputs: Set<string>; changed: string[] } {
  const { code, created } = seen.changes;
  const isSecondRun = before.history.at(-1)?.type === 'verify';

  // Another run's agent may have written any file in a working tree that it shares, so none is taken for output.
  const isShared = (path: string): boolean =>
    seen.outside.otherRuns.length > 0 && !run.parts.workspace.placeOf(path).worktree;
  const written = (isSecondRun ? code : created).filter((path) => !isShared(path));

  // Verify may create a file only once, such as a snapshot. If it leaves a pass's edit to it alone, that is the story's work.
  const isStillOutput = (path: string): boolean => code.includes(path) || !before.trail.touched.has(path);
  const outputs = new Set([...[...before.verifyOutputs].filter(isStillOutput), ...written]);

  return { outputs, changed: isSecondRun ? [] : code.filter((path) => !outputs.has(path)) };
}

/** A run's first verify meets the operator's files before any pass's checkpoint has them, so it takes one of its own. */
function withOpening({ parts }: StoryRun, state: StoryState): StoryState {
  if (state.history.length > 0) return state;

  const opening = { checkpoint: parts.workspace.history.current(), lost: [] };
  return { ...state, trail: { ...state.trail, opening } };
}

/** What that first verify deleted or reverted, as one that starts with `git clean` would. */
async function judgeOpening({ parts }: StoryRun, { trail, history }: StoryState): Promise<Partial<Trail>> {
  if (!trail.opening || history.length > 0) return {};

  const { workspace, recorder } = parts;
  const { checkpoint } = trail.opening;
  const lost = await findLostWork(workspace.history, {
    checkpoints: [checkpoint],
    after: workspace.history.current(),
    // Verify may rewrite any file, as a formatter does.
    isOwn: () => true,
    isPlanFile: workspace.isInEpic,
  });
  if (lost.length === 0) return {};

  const loss = { runId: recorder.id, pass: 0, paths: lost, checkpoint };
  return { opening: { checkpoint, lost }, losses: [...trail.losses, loss] };
}

export async function takeVerify(run: StoryRun, step: VerifyStep, given: StoryState): Promise<StepOutcome<StoryState>> {
  const before = withOpening(run, given);
  const { workspace, settings, recorder } = run.parts;
  const { verify: command = '', passTimeoutMs } = settings;
  const { cycle } = step;
  const who = cycle === 0 ? 'verify before any pass' : `verify in cycle ${cycle}`;
  const startedAt = run.elapsedMs;
  const overtime: Stop = {
    reason: 'PASS_TIMEOUT',
    detail: `The ${who} ran over its ${formatDuration(passTimeoutMs)}, so it counts as failed.`,
  };

  // Verify runs code that agents wrote, so it is on record like a pass.
  recordOpenStep(run, before, { actor: 'verify', who });
  run.progress({ type: 'started', cycle, step: 'verify', text: oneLine(command) });
  const limit = { ms: passTimeoutMs, stop: overtime };
  const { result: runs, cut } = await run.bounded((signal) => workspace.verify(command, before.facts, signal), limit);
  const passed = runs.length > 0 && runs.every(({ exitCode }) => exitCode === 0);
  const isBaseline = cycle === 0 && !before.doubtsDone;
  if (!isBaseline || !passed) run.notebook.verified(cycle, runs);

  // Tests that hang are a fault in the work, which a resume can mend. So they fail, and do not stop the run.
  const hung = cut === overtime;
  if (hung) run.notebook.remark(overtime.detail);

  const seen = await inspect(run, before, `the ${who}`);
  const { outputs: verifyOutputs, changed } = sortChanges(run, before, seen);
  run.notebook.verifyWrites([...verifyOutputs]);
  const oversteps = await overstepsOf(run, 'verify', { runId: recorder.id, pass: 0, who }, seen);
  const stop = firstStop(run, [seen.stop, overstepStop(oversteps), hung ? undefined : cut]);

  const finished: FinishedVerify = {
    ...step,
    ms: run.elapsedMs - startedAt,
    passed,
    cannotStart: runs.some(({ exitCode }) => exitCode !== undefined && CANNOT_START.includes(exitCode)),
    codeVersion: before.codeVersion,
    changed,
  };

  // What a verify changes is the story's work only where a pass had changed that file already.
  const state = afterChanges(before, seen, changed);
  const failedAtStart = state.trail.carried.verifyFailedAtStart || (isBaseline && !passed && !stop);
  const trail: Trail = {
    ...state.trail,
    ...(await judgeOpening(run, before)),
    touched: before.trail.touched,
    oversteps: [...state.trail.oversteps, ...oversteps],
    carried: { ...state.trail.carried, verifyFailedAtStart: failedAtStart },
  };

  if (!seen.stop) recorder.judged();
  return { state: { ...state, trail, verifyOutputs, history: [...before.history, finished] }, stop };
}
