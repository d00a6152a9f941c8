// The other stories, whose rows and plans a pass must leave alone.
import { posix } from 'node:path';
import type { Files } from '../base/files.js';
import { plainCell } from '../tracker/cells.js';
import type { GatedStory } from '../tracker/gate.js';
import { isFileFault, loadTrackers } from '../tracker/load-tracker.js';
import { loadStory, type Story } from '../tracker/story.js';
import type { TrackerRow } from '../tracker/tracker.js';

export interface OtherRow extends TrackerRow {
  /** As a Depends cell would name it: `02`, or `core 06`. */
  name: string;
}

export interface Neighbours {
  /** Of every epic. */
  rows: OtherRow[];
  /** This epic's open stories whose rows have no Plan cell, so that a plan is approved in their own files. */
  storiesWithOwnPlan: Story[];
}

export async function readNeighbours(files: Files, { tracker, row }: GatedStory): Promise<Neighbours> {
  const siblings = tracker.rows.filter((other) => other !== row);
  const storiesWithOwnPlan: Story[] = [];
  for (const other of siblings.filter(({ written, status }) => written.plan === undefined && status !== 'DONE')) {
    try {
      storiesWithOwnPlan.push(await loadStory(files, tracker, other));
    } catch (error) {
      if (!isFileFault(error)) throw error;
    }
  }
  const { trackers } = await loadTrackers(files, posix.dirname(tracker.folder));
  const named = (rows: readonly TrackerRow[], prefix: string): OtherRow[] =>
    rows.map((other) => ({ ...other, name: prefix + plainCell(other.step) }));
  const distant = trackers.flatMap(({ epic, rows }) => (epic === tracker.epic ? [] : named(rows, `${epic} `)));
  return { rows: [...named(siblings, ''), ...distant], storiesWithOwnPlan };
}
