import type { RunControls } from '../../engine/ports.js';
import type { RecordedStory } from '../../engine/records/ledger.js';
import type { PlanHolds } from '../../engine/records/plan-holds.js';
import type { Recorder } from '../../engine/records/recorder.js';
import type { Run, RunParts } from '../../engine/run.js';
import type { PlanFormat, PlanTarget } from '../../layouts/planning.js';
import type { PlanSettings } from './settings.js';
import type { PlanWorkspace } from './workspace.js';
/** How a caller steers and follows the planning of an epic. */
export interface PlanningControls extends RunControls {
    /** Further words for the commands that the report gives, such as `--root` and its folder. */
    rerunArguments?: readonly string[] | undefined;
    /** Further words for the command that builds the epic, such as `--verify` and the project's tests. */
    buildArguments?: readonly string[] | undefined;
}
export interface PlanningParts extends RunParts, PlanningControls {
    target: PlanTarget;
    format: PlanFormat;
    /** The step of the one story that the operator named. */
    only: string | undefined;
    settings: PlanSettings;
    workspace: PlanWorkspace;
    recorder: Recorder;
    holds: PlanHolds;
}
export type PlanningRun = Run<PlanningParts>;
/** Records are kept by story. An epic's planning is kept under a name that no story has. */
export declare function recordedPlanning(epic: string): RecordedStory;
