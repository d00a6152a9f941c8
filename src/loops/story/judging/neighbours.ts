// The other stories, whose rows and plans a pass must leave alone.
import { posix } from 'node:path';
import type { Files } from '../../../base/files.js';
import { plainCell } from '../../../layouts/tracker/cells.js';
import { isFileFault, loadTrackers } from '../../../layouts/tracker/load-tracker.js';
import type { TrackerRow } from '../../../layouts/tracker/tracker.js';
import type { GatedStory } from '../../../plan/gate/gate.js';
import { loadStoryFile, type StoryFile } from '../../../plan/story-file/story-file.js';

export interface OtherRow extends TrackerRow {
  /** As a Depends cell would name it: `02`, or `core 06`. */
  name: string;
}

export interface Neighbours {
  /** Of every epic. */
  rows: OtherRow[];
  /** This epic's open stories whose rows have no Plan cell, so that a plan is approved in their own files. */
  storiesWithOwnPlan: StoryFile[];
}

export async function readNeighbours(files: Files, { tracker, row }: GatedStory): Promise<Neighbours> {
  const siblings = tracker.rows.filter((other) => other !== row);
  const storiesWithOwnPlan: StoryFile[] = [];
  for (const other of siblings.filter(({ written, status }) => written.plan === undefined && status !== 'DONE')) {
    try {
      storiesWithOwnPlan.push(await loadStoryFile(files, tracker, other));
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
