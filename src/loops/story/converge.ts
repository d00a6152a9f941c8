// The entry point: from a story's name and the settings to a report.

import { diskFiles } from '../../base/disk-files.js';
import { redactSecrets } from '../../base/secrets.js';
import { refuseUnmeasuredBudget } from '../../engine/passes/choose-agents.js';
import { preflight } from '../../engine/passes/conversation.js';
import { lockStory } from '../../engine/run-lock.js';
import { TreeWatch } from '../../git/tree-watch.js';
import type { GateResult } from '../../plan/gate/decide.js';
import { type ConvergeOptions, prepare } from './prepare.js';
import type { ConvergeReport } from './report/report.js';
import { nextStep } from './steps/next-step.js';
import { promptFor } from './steps/pass.js';
import type { Pass } from './steps/state.js';
import { initialState } from './steps/state.js';
import { runStoryLoop, situationOf } from './story-loop.js';
import type { StoryRun } from './story-run.js';

export type { ConvergeOptions };

/** What a run would begin with. */
export interface ConvergePreview {
  gate: GateResult;
  /** Both are null when no pass would run. */
  pass: Pass | null;
  prompt: string | null;
}

/** The gate's decision and the first prompt. It starts nothing and writes nothing. */
export async function previewConverge(options: ConvergeOptions): Promise<ConvergePreview> {
  const { run, facts, gated } = await prepare(options, new TreeWatch());
  const state = { ...initialState(facts), hasBegun: true };

  // The first pass is wanted, so the steps that could come before it are left out.
  const now = situationOf(run, state);
  const step = nextStep({ ...now, usage: { ...now.usage, elapsedMs: 0 }, rules: { ...now.rules, verify: undefined } });

  if (step.type !== 'pass') return { gate: gated.result, pass: null, prompt: null };
  return { gate: gated.result, pass: step.pass, prompt: redactSecrets(promptFor(run, step, state)) };
}

async function runLocked(run: StoryRun): Promise<ConvergeReport> {
  const { workspace, name, settings, agents } = run.parts;
  refuseUnmeasuredBudget(agents(), settings.maxCost);

  const storyFile = diskFiles(workspace.root).locate(name.storyPath);
  const lock = await lockStory(workspace.root, storyFile, `${name.epic} ${name.story}`);
  try {
    const refusal = await preflight(run, workspace.root);
    // The story is read again, because another run may have had it until a moment ago.
    return await runStoryLoop(run, await workspace.readStory(), refusal);
  } finally {
    await lock.release();
  }
}

/**
 * Drives one story to local approval. It throws only before any agent has started: when the story cannot be resolved,
 * the settings cannot be met, or another run has the story. From then on every ending is a report.
 */
export async function converge(options: ConvergeOptions): Promise<ConvergeReport> {
  const trees = new TreeWatch(options.ownLogs);
  const { run, facts } = await prepare(options, trees);
  try {
    return facts.gate.decision === 'eligible' ? await runLocked(run) : await runStoryLoop(run, facts);
  } finally {
    trees.close();
  }
}
