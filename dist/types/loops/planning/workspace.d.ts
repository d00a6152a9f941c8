import type { Config } from '../../base/config.js';
import type { TreeHistory } from '../../engine/checkpoints/history.js';
import type { AnchorCheck } from '../../engine/research-board/upkeep.js';
import type { Snapshot } from '../../git/tree-state.js';
import type { TreeWatch } from '../../git/tree-watch.js';
import type { PlanTarget } from '../../layouts/planning.js';
import { type Recalled } from '../../memory/recall.js';
import type { Plans } from '../../plan/plans.js';
import { type PlanFacts } from './judging/plan-facts.js';
export interface PlanWorkspace {
    /** Absolute. */
    root: string;
    /** The trees as `changes` has seen them. */
    history: TreeHistory;
    readPlan(): Promise<PlanFacts>;
    /** By default, the epic that is being planned. */
    readPlanAt(snapshot: Snapshot, epic?: PlanTarget): Promise<PlanFacts>;
    /** Every epic that can be read. */
    epics(): Promise<PlanTarget[]>;
    /** The files that changed since the last call, relative to the root. */
    changes(plan: PlanTarget): Promise<string[]>;
    /** The files that git would commit, relative to the root. There are none outside git. */
    uncommitted(): Promise<string[]>;
    /** Adds to the file that has the epic's ideas. It is the only working file that a run writes itself. */
    keepIdea(idea: string): Promise<void>;
    recall(subject: string): Promise<Recalled[]>;
    checkAnchor: AnchorCheck;
}
export declare function diskPlanWorkspace(root: string, plans: Plans, config: Config, target: PlanTarget, trees: TreeWatch): PlanWorkspace;
