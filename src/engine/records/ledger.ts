// A project's records, and two small indexes of them, so that the gate never has to read them all.
//
//   runs/<id>        each run's whole record
//   stories/<hash>   the essentials of each story's newest run that had a pass
//   unsettled/<id>   each run with a step that has not been judged, or an overstep that has not been undone or accepted
//   restores/<id>    the checkpoint that each restore took first
import { randomBytes } from 'node:crypto';
import type { StoryId } from '../../plan/story-names.js';
import type { Mark, OpenStep, Overstep, RestoreRecord, RunEssentials, RunRecord } from './record.js';
import { SHAPES } from './shapes.js';
import type { Shelf } from './shelf.js';
import { hashedName } from './state-folder.js';

export type RecordedStory = StoryId & { step: string };

export interface Unsettled extends RecordedStory {
  version: 1;
  id: string;
  root: string;
  open: OpenStep | null;
  oversteps: Overstep[];
}

export function newRunId(): string {
  return randomBytes(6).toString('hex');
}

/** How a mark names a story. It uses the step, because one kind of overstep points a story at another file. */
export function markTarget({ epic, step }: Pick<RecordedStory, 'epic' | 'step'>): string {
  return `${epic}/${step}`;
}

/** Either name is enough, since a story can be renumbered and its file can be renamed. */
export function isSameRecordedStory(a: RecordedStory, b: RecordedStory): boolean {
  return a.epic === b.epic && (a.slug === b.slug || a.step === b.step);
}

export function isAboutStory({ kind, target }: Mark, story: RecordedStory): boolean {
  return kind !== 'file' && kind !== 'setting' && target === markTarget(story);
}

function essentialsOf(record: RunEssentials): RunEssentials {
  const { id, startedAt, epic, step, slug, reason, approved, doubtsDone, decisions, files, oversteps } = record;
  const { unreviewedDone } = record;
  return { id, startedAt, epic, step, slug, reason, approved, doubtsDone, unreviewedDone, decisions, files, oversteps };
}

const storyKey = ({ epic, slug }: StoryId): string => hashedName(`${epic}/${slug}`.normalize('NFC'));

export class Ledger {
  constructor(private readonly shelf: Shelf) {}

  runIds(): string[] {
    return this.shelf.names('runs');
  }

  run<Report = unknown>(id: string): RunRecord<Report> | undefined {
    return this.shelf.read('runs', id, SHAPES.run);
  }

  /** The story's newest run that had a pass. */
  newest(story: StoryId): RunEssentials | undefined {
    return this.shelf.read('stories', storyKey(story), SHAPES.essentials);
  }

  unsettled(): Unsettled[] {
    return this.shelf
      .names('unsettled')
      .flatMap((id) => this.shelf.read<Unsettled>('unsettled', id, SHAPES.unsettled) ?? []);
  }

  /** A function for each document that reads it, and throws if it is damaged. */
  everyRead(): (() => unknown)[] {
    const { run, essentials, unsettled, restore } = SHAPES;
    return Object.entries({ runs: run, stories: essentials, unsettled, restores: restore }).flatMap(
      ([section, shape]) => this.shelf.names(section).map((name) => () => this.shelf.read(section, name, shape)),
    );
  }

  /**
   * Stores a run as its story's newest. The writes are ordered so that a kill between any two of them never leaves the
   * story approved.
   */
  save(record: RunRecord): void {
    this.#store(record, record.passes.length > 0);
  }

  /** Rewrites an earlier run's record. It does not become its story's newest for that. */
  amend(record: RunRecord): void {
    this.#store(record, this.newest(record)?.id === record.id);
  }

  /** Makes a run from elsewhere its story's newest. It has no record here, so `epicycle runs` does not list it. */
  adopt(run: RunEssentials, root: string): void {
    const { epic, step, slug, oversteps } = run;
    const unsettled: Unsettled = { version: 1, id: run.id, epic, step, slug, root, open: null, oversteps };

    if (oversteps.length > 0) this.shelf.write('unsettled', run.id, unsettled);
    this.#setNewest(run);
  }

  #store(record: RunRecord, isNewest: boolean): void {
    const { id, epic, step, slug, root, open, oversteps } = record;
    const unsettled: Unsettled = { version: 1, id, epic, step, slug, root, open, oversteps };
    const isSettled = open === null && oversteps.length === 0;

    this.shelf.write('runs', id, record);
    if (!isSettled) this.shelf.write('unsettled', id, unsettled);
    if (isNewest) this.#setNewest(record);
    if (isSettled) this.shelf.remove('unsettled', id);
  }

  /** Forgets those marks of unsettled oversteps for which `isSettled` holds. The runs' own records keep them. */
  settle(isSettled: (mark: Mark, run: Unsettled) => boolean): void {
    for (const run of this.unsettled()) {
      const keeps = (mark: Mark): boolean => !isSettled(mark, run);
      if (run.oversteps.every(({ marks }) => marks.every(keeps))) continue;

      const oversteps = run.oversteps
        .map((overstep) => ({ ...overstep, marks: overstep.marks.filter(keeps) }))
        .filter(({ marks }) => marks.length > 0);
      if (oversteps.length > 0 || run.open) this.shelf.write('unsettled', run.id, { ...run, oversteps });
      else this.shelf.remove('unsettled', run.id);
    }
  }

  /** Notes that a person accepted the story. Its runs' oversteps in the settings and in other stories still stand. */
  accept(story: RecordedStory, { unreviewedDone }: Pick<RunEssentials, 'unreviewedDone'> = {}): void {
    const newest = this.newest(story);
    if (newest?.doubtsDone || newest?.unreviewedDone) this.#setNewest({ ...newest, doubtsDone: false, unreviewedDone });

    this.settle((mark, run) => isAboutStory(mark, story) || (mark.kind === 'file' && isSameRecordedStory(run, story)));
  }

  markPruned(record: RunRecord): void {
    this.shelf.write('runs', record.id, { ...record, pruned: true });
  }

  restoreIds(): string[] {
    return this.shelf.names('restores');
  }

  restore(id: string): RestoreRecord | undefined {
    return this.shelf.read('restores', id, SHAPES.restore);
  }

  saveRestore(record: RestoreRecord): void {
    this.shelf.write('restores', record.id, record);
  }

  removeRestore(id: string): void {
    this.shelf.remove('restores', id);
  }

  #setNewest(run: RunEssentials): void {
    this.shelf.write('stories', storyKey(run), { version: 1, ...essentialsOf(run) });
  }
}
