import type { Ledger, RecordedStory, Unsettled } from './ledger.js';
import type { Overstep, RunEssentials, RunRecord } from './record.js';
export interface RecorderOptions {
    ledger: Ledger;
    story: RecordedStory;
    root: string;
    /**
     * Set for a run on a machine whose own records say nothing of the story, such as a runner on GitHub. They are then
     * ignored, and `earlier` is the story's newest run.
     */
    elsewhere?: {
        earlier: RunEssentials | undefined;
    } | undefined;
    onRecord?: ((record: RunRecord) => void) | undefined;
}
/** What a loop knows of its run. The recorder adds the rest. */
export type RunAccount = Omit<RunRecord, 'version' | 'id' | 'startedAt' | 'savedAt' | 'root' | keyof RecordedStory>;
export declare class Recorder {
    #private;
    private readonly options;
    readonly id: string;
    readonly startedAt: string;
    readonly ledger: Ledger;
    constructor(options: RecorderOptions);
    /** The story's newest run that had a pass. Ask before this run's first pass. */
    earlier(): RunEssentials | undefined;
    unsettled(): Unsettled[];
    /** False where the machine, and its checkpoints with it, will be gone before anyone reads the report. */
    get keepsCheckpoints(): boolean;
    /** The oversteps of an earlier run on another machine. */
    get givenOversteps(): Overstep[];
    /** Says that the step which the last record opened has been judged, and that the next record will show it. */
    judged(): void;
    /** The record for `account`. A step that could not be judged stays open in it, for the story's next run. */
    recordOf(account: RunAccount): RunRecord;
    save(account: RunAccount): void;
}
