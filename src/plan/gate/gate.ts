import { posix } from 'node:path';
import type { Files } from '../../base/files.js';
import { loadTracker, type TrackerFinder, trackerFinder } from '../../layouts/tracker/load-tracker.js';
import type { Tracker, TrackerRow } from '../../layouts/tracker/tracker.js';
import { epicsNeeded } from '../graph/dependencies.js';
import { resolveStory } from '../graph/resolve.js';
import { loadStoryFile, type StoryFile } from '../story-file/story-file.js';
import { decide, type GateDecision, type GateOptions } from './decide.js';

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
  story: StoryFile;
}

export interface GateRowOptions extends GateOptions {
  /** Lets many rows share the trackers that they depend on. */
  find?: TrackerFinder;
}

/** Gates a row of a loaded tracker. It reads the story, and for a TODO story the trackers that it depends on. */
export async function gateRow(
  files: Files,
  tracker: Tracker,
  row: TrackerRow,
  { find = trackerFinder(files, posix.dirname(tracker.folder)), changesRequested }: GateRowOptions = {},
): Promise<GatedStory> {
  const story = await loadStoryFile(files, tracker, row);
  const others = new Map<string, Tracker | undefined>();
  for (const epic of row.status === 'TODO' ? epicsNeeded(tracker, row) : []) others.set(epic, await find(epic));
  const { result, place, drift } = decide({ tracker, row, story, others, changesRequested });
  return { result, place, drift, tracker, row, story };
}

/** Loads and gates one story. Throws, with exit code 2, when the epic, the story or its file cannot be found. */
export async function gateStory(files: Files, request: StoryRequest & GateOptions): Promise<GatedStory> {
  const tracker = await loadTracker(files, request.trackersDir, request.epic);
  return gateRow(files, tracker, resolveStory(tracker, request.story), request);
}
