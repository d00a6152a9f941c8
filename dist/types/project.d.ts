import { type Config } from './base/config.js';
import type { Operator, ProgressEvent } from './engine/ports.js';
import type { RunSummary } from './engine/records/find-runs.js';
import type { RestoreOptions, RestoreResult } from './engine/records/restore-run.js';
import type { EpicControls } from './epic/events.js';
import type { EpicReport } from './epic/report/report.js';
import { type EpicInputs } from './epic/settings.js';
import { type PlanCheck } from './loops/planning/check.js';
import type { PlanReport } from './loops/planning/report/report.js';
import { type PlanInputs } from './loops/planning/settings.js';
import { type AcceptOptions, type DoneResult } from './loops/story/accepting/accept-story.js';
import type { ConvergeReport } from './loops/story/report/report.js';
import { type ConvergeInputs } from './loops/story/settings.js';
import { type AuditFinding } from './memory/audit/audit.js';
import { type RetroSeedOptions, type RetroSeedResult } from './memory/retro-seed.js';
import { type SearchOptions, type SearchResult } from './memory/search/search.js';
import { type SummarizeOptions, type SummarizeResult } from './memory/summarize.js';
import type { GateResult } from './plan/gate/decide.js';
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
export interface PlanOptions extends Omit<PlanInputs, 'dry-run' | 'from'>, Pick<ConvergeOptions, 'operator' | 'signal' | 'onProgress' | 'onWarning'> {
    story?: string | undefined;
}
/** The flags of `epicycle run` by name, its stories, and what a terminal would otherwise provide. */
export interface RunOptions extends Omit<EpicInputs, 'dry-run'>, EpicControls {
}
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
    summarize(epicId: string, options?: SummarizeOptions & {
        date?: string;
    }): Promise<SummarizeResult>;
    retroSeed(options?: RetroSeedOptions & {
        date?: string;
    }): Promise<RetroSeedResult>;
    audit(): Promise<AuditFinding[]>;
    search(query: string, options?: Omit<SearchOptions, 'query'>): Promise<SearchResult>;
}
/** The repository at `root`, with its config read once. `env` is what agents and `verify` inherit. */
export declare function openProject(root?: string, env?: Record<string, string | undefined>): Promise<Project>;
