import type { Config } from '../../../base/config.js';
import type { DiskFiles } from '../../../base/disk-files.js';
import type { GateResult } from '../../../plan/gate/decide.js';
import type { DonePlan } from '../../../plan/gate/done.js';
import { type StoryRequest } from '../../../plan/gate/gate.js';
import type { Plans } from '../../../plan/plans.js';
import type { StandingName } from '../../../plan/standing/standing.js';
import type { Environment } from '../../../process/environment.js';
export interface AcceptOptions {
    /** Accepts the story whatever its status and standing are. */
    force?: boolean | undefined;
    /** The command that tests a story which has changed since its approval. By default it is `converge.verify`. */
    verify?: string | undefined;
    /** Aborting ends `verify`, and the story is then refused. */
    signal?: AbortSignal | undefined;
}
export interface AcceptRequest extends StoryRequest, AcceptOptions {
    files: DiskFiles;
    plans: Plans;
    config: Config;
    env: Environment;
    /** Is called just before `verify` starts, if it does. */
    onVerify?: (() => void) | undefined;
}
export interface DoneResult {
    /** The files that were edited. */
    changed: string[];
    /** The stories that became ready. */
    ready: GateResult[];
    /** How the story stood. Null when it was forced, and was neither IN REVIEW nor IN PR. */
    standing: StandingName | null;
    /** What is doubtful about the acceptance. */
    warnings: string[];
}
export declare function doneResult({ edits, ready, standing, warnings }: DonePlan): DoneResult;
/** Marks the story DONE, or throws the refusal. */
export declare function acceptStory(request: AcceptRequest): Promise<DonePlan>;
