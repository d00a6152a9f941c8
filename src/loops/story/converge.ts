// The entry point: from a story's name and the settings to a report.

import { diskFiles } from '../../base/disk-files.js';
import { redactSecrets } from '../../base/secrets.js';
import { preflight } from '../../engine/passes/conversation.js';
import { localPlanHolds } from '../../engine/records/plan-holds.js';
import { lockStory } from '../../engine/run-lock.js';
import { warnOfBudgets, whileLive } from '../../engine/run-start.js';
import type { GateResult, Pass } from '../../plan/gate/decide.js';
import { recordedStory } from './judging/story-facts.js';
import type { Prepared } from './prepare.js';
import { prepare, type StoryRunOptions } from './prepare.js';
import type { ConvergeReport } from './report/report.js';
import { judgeOpenSteps } from './steps/cut-off-steps.js';
import { nextStep } from './steps/next-step.js';
import { promptFor } from './steps/pass.js';
import { initialState } from './steps/state.js';
import { hasBusiness, runStoryLoop, situationOf } from './story-loop.js';
import { warnAtStart, warnOfPlan } from './warnings.js';

/** What a run would begin with. */
export interface ConvergePreview {
  gate: GateResult;
  /** Both are null when no pass would run. */
  pass: Pass | null;
  prompt: string | null;
}

/** The gate's decision and the first prompt. It starts nothing and writes nothing. */
export async function previewConverge(options: StoryRunOptions): Promise<ConvergePreview> {
  const prepared = await prepare(options);
  const { run, facts, gated } = prepared;
  await warnOfPlan(prepared);

  const state = { ...initialState(facts), hasBegun: true };

  // The first pass is wanted, so the steps that could come before it are left out.
  const now = situationOf(run, state);
  const step = nextStep({ ...now, usage: { ...now.usage, elapsedMs: 0 }, rules: { ...now.rules, verify: undefined } });

  if (step.type !== 'pass') return { gate: gated.result, pass: null, prompt: null };
  return { gate: gated.result, pass: step.pass, prompt: redactSecrets(promptFor(run, step, state)) };
}

async function runLocked(prepared: Prepared): Promise<ConvergeReport> {
  const { run, facts, records } = prepared;
  const { workspace, name, recorder } = run.parts;
  const { root } = workspace;
  const needsAgents = facts.gate.decision === 'eligible';
  if (needsAgents) warnOfBudgets(run);

  const storyLock = await lockStory(root, diskFiles(root).locate(name.storyPath), `${name.epic} ${name.story}`);
  try {
    return await whileLive(run, records, { id: recorder.id, root, ...recordedStory(facts) }, async () => {
      await warnAtStart(prepared);

      const refusal = needsAgents ? await preflight(run, root) : undefined;
      // The story is read again, because another run may have had it until a moment ago.
      return await runStoryLoop(run, await workspace.readStory(), refusal);
    });
  } finally {
    await storyLock.release();
  }
}

/**
 * Drives one story to local approval. It throws only before any agent has started: when the story cannot be resolved,
 * the settings cannot be met, or another run has the story. From then on every ending is a report.
 */
export async function converge(options: StoryRunOptions): Promise<ConvergeReport> {
  const prepared = await prepare(options);
  const { run, facts, trees } = prepared;
  try {
    if (options.settings.acceptChanges) await localPlanHolds(run.parts.workspace.root, options.env).release(facts);

    return hasBusiness(run.parts.recorder, facts) ? await runLocked(prepared) : await runStoryLoop(run, facts);
  } finally {
    trees.close();
  }
}

/**
 * Judges the step in which the story's last run was cut off, as its next run would begin by doing. Call it before
 * changing the workspace's files between two runs, or that step is blamed for the change.
 */
export async function judgeCutOffRun(options: StoryRunOptions): Promise<void> {
  const { run, facts, trees } = await prepare(options);
  try {
    await run.parts.workspace.changes(facts);
    await judgeOpenSteps(run, facts);
  } finally {
    trees.close();
  }
}
