// The entry point: from a story's name and the settings to a report.
import { diskFiles } from '../../base/disk-files.js';
import type { Lock } from '../../base/lock.js';
import { redactSecrets } from '../../base/secrets.js';
import { preflight, refuseBlindBudget } from '../../engine/choose-agents.js';
import { promptFor } from '../../engine/conversation.js';
import { runLoop } from '../../engine/loop.js';
import { lockStory } from '../../engine/run-lock.js';
import { TreeWatch } from '../../git/tree-watch.js';
import type { GateResult } from '../../plan/gate/decide.js';
import { type ConvergeOptions, prepare } from './prepare.js';
import type { ConvergeReport } from './report/report.js';
import { nextStep } from './steps/next-step.js';
import type { Pass } from './steps/state.js';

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
  const { run, gated } = await prepare(options, new TreeWatch());
  const step = nextStep({ ...run.state, elapsedMs: 0, rules: { ...run.state.rules, verifies: false } });
  if (step.type !== 'pass') return { gate: gated.result, pass: null, prompt: null };
  return { gate: gated.result, pass: step.pass, prompt: redactSecrets(promptFor(run, step)) };
}

/**
 * Drives one story to local approval. It throws only before any agent has started: when the story cannot be resolved,
 * the settings cannot be met, or another run has the story. From then on every ending is a report.
 */
export async function converge(options: ConvergeOptions): Promise<ConvergeReport> {
  const trees = new TreeWatch(options.ownLogs);
  const { run, gated } = await prepare(options, trees);
  const { workspace, name, settings } = run.parts;
  let lock: Lock | undefined;
  try {
    if (gated.result.decision === 'eligible') {
      const agents = run.parts.agents();
      refuseBlindBudget(agents, settings);
      const story = diskFiles(workspace.root).locate(name.storyPath);
      lock = await lockStory(workspace.root, story, `${name.epic} ${name.story}`);
      run.halt = await preflight(run, agents);
      // Another run may have had the story until a moment ago.
      run.facts = await workspace.readStory();
    }
    return await runLoop(run);
  } finally {
    trees.close();
    await lock?.release();
  }
}
