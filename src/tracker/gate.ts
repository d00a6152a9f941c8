import { posix } from 'node:path';
import type { Files } from '../base/files.js';
import { decide, type GateDecision, type GateOptions } from './decide.js';
import { epicsNeeded } from './dependencies.js';
import { findTracker, loadTracker } from './load-tracker.js';
import { resolveStory } from './resolve.js';
import { loadStory, type Story } from './story.js';
import type { Tracker, TrackerRow } from './tracker.js';

/** A story as a user names it. */
export interface StoryRequest {
  /** The config's `trackers-dir`. */
  trackersDir: string;
  epic: string;
  /** A Step, a Spec or a slug. */
  story: string;
}

/** A decision, with what was read to reach it. */
export interface GatedStory extends GateDecision {
  tracker: Tracker;
  row: TrackerRow;
  story: Story;
}

export interface GateRowOptions extends GateOptions {
  /** Trackers by epic that were read already. Those read now are added, so that many rows can share them. */
  known?: Map<string, Tracker | undefined>;
}

/** Gates a row of a loaded tracker. It reads the story, and for a TODO story the trackers that it depends on. */
export async function gateRow(
  files: Files,
  tracker: Tracker,
  row: TrackerRow,
  { known = new Map(), changesRequested }: GateRowOptions = {},
): Promise<GatedStory> {
  const story = await loadStory(files, tracker, row);
  for (const epic of row.status === 'TODO' ? epicsNeeded(tracker, row) : []) {
    if (!known.has(epic)) known.set(epic, await findTracker(files, posix.dirname(tracker.folder), epic));
  }
  return { ...decide({ tracker, row, story, others: known, changesRequested }), tracker, row, story };
}

/** Loads and gates one story. Throws, with exit code 2, when the epic, the story or its file cannot be found. */
export async function gateStory(files: Files, request: StoryRequest & GateOptions): Promise<GatedStory> {
  const tracker = await loadTracker(files, request.trackersDir, request.epic);
  return gateRow(files, tracker, resolveStory(tracker, request.story), request);
}
