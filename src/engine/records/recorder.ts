// Writes one run's record, and answers what the records before it say.
import type { Ledger, RecordedStory, Unsettled } from './ledger.js';
import { newRunId } from './ledger.js';
import type { Overstep, RunEssentials, RunRecord } from './record.js';

export interface RecorderOptions {
  ledger: Ledger;
  story: RecordedStory;
  root: string;
  /**
   * Set for a run on a machine whose own records say nothing of the story, such as a runner on GitHub. They are then
   * ignored, and `earlier` is the story's newest run.
   */
  elsewhere?: { earlier: RunEssentials | undefined } | undefined;
  onRecord?: ((record: RunRecord) => void) | undefined;
}

/** What a loop knows of its run. The recorder adds the rest. */
export type RunAccount = Omit<RunRecord, 'version' | 'id' | 'startedAt' | 'savedAt' | 'root' | keyof RecordedStory>;

export class Recorder {
  readonly id = newRunId();
  readonly startedAt = new Date().toISOString();
  readonly ledger: Ledger;
  /** The record as it was last written, for as long as its step has not been judged. */
  #unjudged: RunRecord | undefined;

  constructor(private readonly options: RecorderOptions) {
    this.ledger = options.ledger;
  }

  /** The story's newest run that had a pass. Ask before this run's first pass. */
  earlier(): RunEssentials | undefined {
    const { elsewhere, story } = this.options;
    return elsewhere ? elsewhere.earlier : this.ledger.newest(story);
  }

  unsettled(): Unsettled[] {
    return this.options.elsewhere ? [] : this.ledger.unsettled().filter(({ id }) => id !== this.id);
  }

  /** False where the machine, and its checkpoints with it, will be gone before anyone reads the report. */
  get keepsCheckpoints(): boolean {
    return this.options.elsewhere === undefined;
  }

  /** The oversteps of an earlier run on another machine. */
  get givenOversteps(): Overstep[] {
    return this.options.elsewhere?.earlier?.oversteps ?? [];
  }

  /** Says that the step which the last record opened has been judged, and that the next record will show it. */
  judged(): void {
    this.#unjudged = undefined;
  }

  /** The record for `account`. A step that could not be judged stays open in it, for the story's next run. */
  recordOf(account: RunAccount): RunRecord {
    const { story, root } = this.options;
    const { epic, step, slug } = story;
    const record: RunRecord = {
      version: 1,
      id: this.id,
      startedAt: this.startedAt,
      savedAt: Date.now(),
      epic,
      step,
      slug,
      root,
      ...account,
    };
    if (!this.#unjudged) return record;

    const { open, passes } = this.#unjudged;
    return { ...record, open, passes, approved: false, doubtsDone: true, decisions: null };
  }

  save(account: RunAccount): void {
    const record = this.recordOf(account);
    this.ledger.save(record);
    if (record.open) this.#unjudged = record;
    this.options.onRecord?.(record);
  }
}
