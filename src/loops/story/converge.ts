// The entry point: from a story's name and the settings to a report.

import { diskFiles } from '../../base/disk-files.js';
import { redactSecrets } from '../../base/secrets.js';
import { preflight } from '../../engine/passes/conversation.js';
import { liveRuns } from '../../engine/records/live-runs.js';
import { localPlanHolds } from '../../engine/records/plan-holds.js';
import { lockStory } from '../../engine/run-lock.js';
import { warnOfBudgets, whileLive } from '../../engine/run-start.js';
import type { GateResult, Pass } from '../../plan/gate/decide.js';
import { dependencyDrift } from '../../plan/gate/drift.js';
import { resolveDependencies } from '../../plan/graph/dependencies.js';
import { formatPlace } from '../../plan/place.js';
import { UNREAD_DEPENDENCIES } from '../../plan/problem.js';
import { acceptanceItemsOf } from '../../plan/story-file/acceptance-items.js';
import { recordedStory } from './judging/story-facts.js';
import type { Prepared } from './prepare.js';
import { prepare, type StoryRunOptions } from './prepare.js';
import { storyWords } from './report/next-action.js';
import type { ConvergeReport } from './report/report.js';
import { judgeOpenSteps } from './steps/earlier-runs.js';
import { nextStep } from './steps/next-step.js';
import { promptFor } from './steps/pass.js';
import { initialState } from './steps/state.js';
import { hasBusiness, runStoryLoop, situationOf } from './story-loop.js';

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
  warnOfUnknownDependencies(prepared);

  const state = { ...initialState(facts), hasBegun: true };

  // The first pass is wanted, so the steps that could come before it are left out.
  const now = situationOf(run, state);
  const step = nextStep({ ...now, usage: { ...now.usage, elapsedMs: 0 }, rules: { ...now.rules, verify: undefined } });

  if (step.type !== 'pass') return { gate: gated.result, pass: null, prompt: null };
  return { gate: gated.result, pass: step.pass, prompt: redactSecrets(promptFor(run, step, state)) };
}

/** Two runs in one working tree see each other's edits, and neither can tell whose they are. */
async function warnOfSharedTree({ run, records }: Prepared): Promise<void> {
  const { workspace, recorder, settings, onWarning } = run.parts;
  const others = (await liveRuns(records.folder, recorder.id)).filter(({ root }) => root === workspace.root);
  if (others.length === 0 || settings.worktrees.length > 0) return;

  const names = others.map(({ epic, step }) => `${epic} ${step}`).join(', ');
  const warning = `Another run is working in this working tree (${names}), so each will test and review the other's edits. Use \`epicycle run\`, which gives each story its own worktree, or wait until \`epicycle runs\` shows that it has ended.`;
  onWarning?.(warning);
  run.notebook.remark(warning);
}

/** A dependency that is not understood holds nothing back, so the story may be starting too early. */
function warnOfUnknownDependencies({ run, gated }: Prepared): void {
  const { epic, story, others, result } = gated;
  if (result.pass !== 'claim') return;

  const unread = epic.problems().filter(({ code }) => code === UNREAD_DEPENDENCIES);
  const unknown = dependencyDrift(epic, story, resolveDependencies(epic, story, others));

  for (const { message, file, line = 1 } of [...unread, ...unknown]) {
    const warning = `${message} (${formatPlace({ file, line })}). The story starts without waiting for it.`;
    run.parts.onWarning?.(warning);
  }
}

/** With nothing to hold the work against, a review can approve anything. */
async function warnOfNoAcceptance({ run, gated }: Prepared): Promise<void> {
  if (gated.result.decision !== 'eligible' || (await acceptanceItemsOf(gated)).length > 0) return;

  const { name, onWarning } = run.parts;
  const warning = `Step ${name.step} has no acceptance items, so a review has nothing to hold the work against. \`epicycle plan ${storyWords(name)}\` writes them.`;
  onWarning?.(warning);
  run.notebook.remark(warning);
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
      await warnOfSharedTree(prepared);
      warnOfUnknownDependencies(prepared);
      await warnOfNoAcceptance(prepared);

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
