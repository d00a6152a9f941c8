// The library's face: one method for each command, returning what the command prints with --json.

import { resolve } from 'node:path';
import { type Config, loadConfig } from './base/config.js';
import { diskFiles } from './base/disk-files.js';
import type { Operator, ProgressEvent } from './engine/ports.js';
import type { RunSummary } from './engine/records/find-runs.js';
import { listRuns, summaryOf } from './engine/records/find-runs.js';
import { lazyRecords } from './engine/records/lazy-runs.js';
import { openRecords } from './engine/records/local-runs.js';
import type { RestoreOptions, RestoreResult } from './engine/records/restore-run.js';
import { restoreRun } from './engine/records/restore-run.js';
import type { EpicControls } from './epic/events.js';
import { runEpic } from './epic/local/run-epic.js';
import type { EpicReport } from './epic/report/report.js';
import { type EpicInputs, resolveEpicSettings } from './epic/settings.js';
import { openPlans } from './layouts/layouts.js';
import { checkEpic, type PlanCheck } from './loops/planning/check.js';
import { plan } from './loops/planning/plan.js';
import type { PlanReport } from './loops/planning/report/report.js';
import { type PlanInputs, resolvePlanSettings } from './loops/planning/settings.js';
import { type AcceptOptions, acceptStory, type DoneResult, doneResult } from './loops/story/accepting/accept-story.js';
import { converge } from './loops/story/converge.js';
import type { ConvergeReport } from './loops/story/report/report.js';
import { type ConvergeInputs, resolveSettings } from './loops/story/settings.js';
import { type AuditFinding, audit } from './memory/audit/audit.js';
import { type RetroSeedOptions, type RetroSeedResult, retroSeed } from './memory/retro-seed.js';
import { type SearchOptions, type SearchResult, searchMemory } from './memory/search/search.js';
import { type MemorySettings, memorySettings } from './memory/settings.js';
import { type SummarizeOptions, type SummarizeResult, summarize } from './memory/summarize.js';
import type { GateResult } from './plan/gate/decide.js';
import { gateStory } from './plan/gate/gate.js';
import type { Plans } from './plan/plans.js';
import type { RunLookup } from './plan/standing/standing.js';
import { boardResults, loadBoard } from './plan/status-board/status-board.js';

/** The flags of `epicycle converge` by name, and what a terminal would otherwise provide. */
export interface ConvergeOptions extends Omit<ConvergeInputs, 'dry-run'> {
  /** Who answers an agent's question. Without one, a question stops the run. */
  operator?: Operator | undefined;
  /** Aborting stops the run, which still returns its report. */
  signal?: AbortSignal | undefined;
  onProgress?: ((event: ProgressEvent) => void) | undefined;
  /** Receives what the operator should know at once. The report repeats it. */
  onWarning?: ((message: string) => void) | undefined;
}

/** The flags of `epicycle plan` by name, and the story that may follow the epic. */
export interface PlanOptions
  extends Omit<PlanInputs, 'dry-run' | 'from'>,
    Pick<ConvergeOptions, 'operator' | 'signal' | 'onProgress' | 'onWarning'> {
  story?: string | undefined;
}

/** The flags of `epicycle run` by name, its stories, and what a terminal would otherwise provide. */
export interface RunOptions extends Omit<EpicInputs, 'dry-run'>, EpicControls {}

/** Where a command would fail, its method throws an EpicycleError with the same code. */
export interface Project {
  /** Absolute. */
  readonly root: string;
  readonly config: Config;
  /** Here and below, `story` may be left out for an epic that has only one. */
  gate(epic: string, story?: string): Promise<GateResult>;
  status(epic?: string): Promise<GateResult[]>;
  done(epic: string, story?: string, options?: AcceptOptions): Promise<DoneResult>;
  plan(epic: string, options?: PlanOptions): Promise<PlanReport>;
  /** `epicycle plan --check`. */
  checkPlan(epic: string, story?: string): Promise<PlanCheck>;
  converge(epic: string, story?: string, options?: ConvergeOptions): Promise<ConvergeReport>;
  run(epic: string, options?: RunOptions): Promise<EpicReport>;
  runs(epic?: string, story?: string): Promise<RunSummary[]>;
  /** `id` names a run or an earlier restore. It may be shortened, or be `last`. */
  restore(id: string, options?: RestoreOptions): Promise<RestoreResult>;
  summarize(epicId: string, options?: SummarizeOptions & { date?: string }): Promise<SummarizeResult>;
  retroSeed(options?: RetroSeedOptions & { date?: string }): Promise<RetroSeedResult>;
  audit(): Promise<AuditFinding[]>;
  search(query: string, options?: Omit<SearchOptions, 'query'>): Promise<SearchResult>;
}

/** The repository at `root`, with its config read once. `env` is what agents and `verify` inherit. */
export async function openProject(root = '.', env: Record<string, string | undefined> = process.env): Promise<Project> {
  const files = diskFiles(resolve(root));
  const config = await loadConfig(files);
  const memory = (date?: string): MemorySettings => ({
    ...memorySettings(config, { date }, env),
    records: lazyRecords(files.root, env),
  });

  // A project outlives many runs, so each call reads the records anew.
  const open = (): { plans: Plans; runs: RunLookup } => {
    const records = lazyRecords(files.root, env);
    return { plans: openPlans(files, config, records), runs: records.runs };
  };

  return {
    root: files.root,
    config,
    async gate(epic, story): Promise<GateResult> {
      const { plans, runs } = open();
      return (await gateStory(plans, { epic, story, runs })).result;
    },
    async status(epic): Promise<GateResult[]> {
      const { plans, runs } = open();
      return boardResults(await loadBoard(plans, epic, { runs }));
    },
    async done(epic, story, options = {}): Promise<DoneResult> {
      return doneResult(await acceptStory({ ...options, files, plans: open().plans, config, env, epic, story }));
    },
    async plan(epic, { story, operator, signal, onProgress, onWarning, ...inputs } = {}): Promise<PlanReport> {
      const settings = resolvePlanSettings(inputs, config.converge);
      return plan({ root: files.root, epic, story, config, settings, env, operator, signal, onProgress, onWarning });
    },
    checkPlan: (epic, story) => checkEpic(open().plans, epic, story),
    async converge(epic, story, { operator, signal, onProgress, onWarning, ...inputs } = {}): Promise<ConvergeReport> {
      const settings = resolveSettings(inputs, config.converge);
      return converge({
        root: files.root,
        epic,
        story,
        config,
        settings,
        env,
        operator,
        signal,
        onProgress,
        onWarning,
      });
    },
    async run(epic, { operator, signal, onEvent, onWarning, ...inputs } = {}): Promise<EpicReport> {
      const settings = resolveEpicSettings(inputs, config);
      return runEpic({ root: files.root, epic, config, settings, env, operator, signal, onEvent, onWarning });
    },
    runs: async (epic, story) => listRuns((await openRecords(files.root, env)).ledger, { epic, story }).map(summaryOf),
    restore: async (id, options) => restoreRun(await openRecords(files.root, env), id, options),
    summarize: async (epicId, options = {}) => summarize(files, memory(options.date), epicId, options),
    retroSeed: async (options = {}) => retroSeed(files, memory(options.date), options),
    audit: async () => audit(files, memory()),
    search: (query, options) => searchMemory(files, config['out-dir'], { ...options, query }),
  };
}
