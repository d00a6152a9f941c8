// The entry point: from an epic's name, and perhaps an idea, to a report.
import type { Config } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import { EpicycleError, refusal, usageError } from '../../base/errors.js';
import { redactSecrets } from '../../base/secrets.js';
import { chooseAgents } from '../../engine/passes/choose-agents.js';
import { preflight } from '../../engine/passes/conversation.js';
import { type Agents, type Clock, systemClock } from '../../engine/ports.js';
import { lazyRecords } from '../../engine/records/lazy-runs.js';
import { liveRuns } from '../../engine/records/live-runs.js';
import { type LocalRecords, openRecords } from '../../engine/records/local-runs.js';
import { localPlanHolds } from '../../engine/records/plan-holds.js';
import { Recorder } from '../../engine/records/recorder.js';
import { Run } from '../../engine/run.js';
import { warnOfBudgets, whileLive } from '../../engine/run-start.js';
import { type FileIdentity, TreeWatch } from '../../git/tree-watch.js';
import { openPlans } from '../../layouts/layouts.js';
import { draftTarget, formatOf, type PlanTarget } from '../../layouts/planning.js';
import { resolveStory } from '../../plan/graph/resolve.js';
import type { Plans } from '../../plan/plans.js';
import type { Environment } from '../../process/environment.js';
import { approvalsAtStart, storiesHeldBy } from './judging/approvals.js';
import type { PlanFacts } from './judging/plan-facts.js';
import { runPlanningLoop, situationOf } from './planning-loop.js';
import { type PlanningControls, type PlanningRun, recordedPlanning } from './planning-run.js';
import { promptFor } from './prompt.js';
import type { PlanReport } from './report/report.js';
import type { PlanSettings } from './settings.js';
import { nextStep } from './steps/next-step.js';
import { recallForPlan } from './steps/recall.js';
import { initialState, type PassStep, type PlanningState, type PlanPass } from './steps/state.js';
import { diskPlanWorkspace } from './workspace.js';

export interface PlanningOptions extends PlanningControls {
  /** The workspace, in which the agents work. */
  root: string;
  epic: string;
  /** The one story to review. By default, every story whose plan is not approved. */
  story?: string | undefined;
  config: Config;
  /** From `resolvePlanSettings`. */
  settings: PlanSettings;
  /** For the agents, which get it without GitHub's credentials. */
  env: Environment;
  /** Files that this process is writing its own output to. Their growth is no pass's doing. */
  ownLogs?: readonly FileIdentity[] | undefined;
  /** By default, those that the settings name. */
  agents?: Agents | undefined;
  clock?: Clock | undefined;
}

/** Whoever plans an epic that does not exist has probably left out the idea. */
function suggestDraft(error: unknown): never {
  if (!(error instanceof EpicycleError) || error.code !== 'EPIC_NOT_FOUND') throw error;

  const { code, exitCode, message, fix } = error;
  throw new EpicycleError({ code, exitCode, message, fix: `To draft it, add --idea or --from. ${fix}` });
}

async function findTarget(
  plans: Plans,
  { epic: name, story, config, settings }: PlanningOptions,
): Promise<{ target: PlanTarget; only?: string }> {
  if (settings.idea !== undefined) {
    if (story === undefined) return { target: await draftTarget(plans, config, name) };
    throw usageError(
      'an idea is drafted for a whole epic, and a story was named',
      'Leave the story out. To change one story, name it and give --note.',
    );
  }

  const epic = await plans.load(name).catch(suggestDraft);
  return story === undefined ? { target: epic } : { target: epic, only: resolveStory(epic, story).step };
}

interface Prepared {
  run: PlanningRun;
  facts: PlanFacts;
  records: LocalRecords;
}

/** Reads everything that a run starts from, and writes nothing. */
async function withPrepared<Result>(
  options: PlanningOptions,
  use: (prepared: Prepared) => Promise<Result>,
): Promise<Result> {
  const { config, settings, env } = options;
  const root = diskFiles(options.root).locate('.');
  const plans = openPlans(diskFiles(root), config, lazyRecords(root, env));
  const { target, only } = await findTarget(plans, options);

  const records = await openRecords(root, env);
  const trees = new TreeWatch(options.ownLogs, records.folder.checkpoints);
  const run = new Run({
    ...options,
    target,
    only,
    format: await formatOf(target.layout),
    workspace: diskPlanWorkspace(root, plans, config, target, trees),
    recorder: new Recorder({ ledger: records.ledger, story: recordedPlanning(target.name), root }),
    holds: localPlanHolds(root, env),
    agents: (): Agents => options.agents ?? chooseAgents(settings, env),
    clock: options.clock ?? systemClock,
  });

  try {
    return await use({ run, facts: await run.parts.workspace.readPlan(), records });
  } finally {
    trees.close();
  }
}

/** The pass that the run would begin with if it had no limits, and the state that it would begin from. */
function firstPass({ run, facts }: Prepared): { step: PassStep | undefined; state: PlanningState } {
  const { holds, settings } = run.parts;
  const held = settings.acceptChanges ? [] : storiesHeldBy(holds.of(facts.name), facts);
  const state = {
    ...initialState(facts, run.parts),
    hasBegun: true,
    approvals: approvalsAtStart(facts, held, run.parts),
  };

  const now = situationOf(run, state);
  const step = nextStep({ ...now, usage: { ...now.usage, elapsedMs: 0, interruptedBy: undefined } });
  return { step: step.type === 'pass' ? step : undefined, state };
}

/** What a run would begin with. Both are null when no pass would run. */
export interface PlanPreview {
  pass: PlanPass | null;
  prompt: string | null;
}

/** The first prompt. It starts nothing and writes nothing. */
export function previewPlan(options: PlanningOptions): Promise<PlanPreview> {
  return withPrepared(options, async (prepared) => {
    const { step, state } = firstPass(prepared);
    if (!step) return { pass: null, prompt: null };

    await recallForPlan(prepared.run, state);
    return { pass: step.pass, prompt: redactSecrets(promptFor(prepared.run, step, state)) };
  });
}

/** Any edit to this working tree would count as a pass's, and a run of the epic would find its gate closed. */
async function refuseOtherRuns({ run, records }: Prepared): Promise<void> {
  const { recorder, workspace, target } = run.parts;
  const others = await liveRuns(records.folder, recorder.id);
  const other = others.find(({ root, epic }) => root === workspace.root || epic === target.name);
  if (!other) return;

  throw refusal(
    'RUN_IN_PROGRESS',
    `another run is working on ${other.epic} ${other.step} in ${other.root}`,
    'Wait for it, or stop it with Ctrl-C. A different epic can be planned meanwhile in a git worktree of its own.',
  );
}

/**
 * Drafts or reviews an epic's plan until it is approved. It throws only before any agent has started: when the epic
 * cannot be resolved, the settings cannot be met, or another run is in the way. From then on every ending is a report.
 */
export function plan(options: PlanningOptions): Promise<PlanReport> {
  return withPrepared(options, (prepared) => {
    const { run, facts, records } = prepared;
    const { workspace, recorder, target } = run.parts;
    if (firstPass(prepared).step) warnOfBudgets(run);

    return whileLive(
      run,
      records,
      { id: recorder.id, root: workspace.root, ...recordedPlanning(target.name) },
      async () => {
        await refuseOtherRuns(prepared);
        return runPlanningLoop(run, facts, () => preflight(run, workspace.root));
      },
    );
  });
}
