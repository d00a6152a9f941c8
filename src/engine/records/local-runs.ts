// The runs that are on record on this machine, as the gate and `done` ask for them.

import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { contentIds } from '../../git/content-ids.js';
import type { RunLookup } from '../../plan/standing/standing.js';
import type { Environment } from '../../process/environment.js';
import { evidenceOf, type Present } from './evidence.js';
import { Ledger, type RecordedStory } from './ledger.js';
import type { StoryFileId } from './record.js';
import { diskShelf } from './shelf.js';
import { findStateFolder, type StateFolder } from './state-folder.js';

export interface LocalRuns {
  lookup: RunLookup;
  /** Records that a person has accepted the story, so that its DONE is believed from now on. */
  accepted(story: RecordedStory): Promise<void>;
}

export interface LocalRecords {
  folder: StateFolder;
  ledger: Ledger;
}

/** File times can be this much behind the clock. */
const FILE_CLOCK_LAG_MS = 20;

export async function openRecords(root: string, env: Environment): Promise<LocalRecords> {
  const folder = await findStateFolder(root, env);
  return { folder, ledger: new Ledger(diskShelf(folder.path)) };
}

/** Once a story's worktree has been removed, its work is looked for in the root, into which it was probably merged. */
function placeNow(root: string, { path, home, worktree }: StoryFileId): string {
  const isGone = worktree !== undefined && !existsSync(resolve(root, worktree, '.git'));
  return isGone && home ? home : path;
}

export function presentOnDisk(root: string): Present {
  return {
    root,
    async changedFiles(files): Promise<string[]> {
      const expected = new Map(files.map((file) => [placeNow(root, file), file.id]));
      const found = await contentIds(root, [...expected.keys()], expected);
      return [...expected].filter(([path, id]) => found.get(path) !== id).map(([path]) => path);
    },
    isTouchedSince({ since }, path): boolean {
      const changedAt = statSync(resolve(root, path), { throwIfNoEntry: false })?.ctimeMs;
      return changedAt === undefined || changedAt >= since - FILE_CLOCK_LAG_MS;
    },
  };
}

/** Nothing is read until a story is looked up. */
export function localRuns(root: string, env: Environment): LocalRuns {
  let opened: Promise<LocalRecords> | undefined;
  const records = (): Promise<LocalRecords> => {
    opened ??= openRecords(root, env);
    return opened;
  };

  return {
    async lookup(subject): ReturnType<RunLookup> {
      const { folder, ledger } = await records();
      const newest = ledger.newest({ epic: subject.epic.name, slug: subject.story.slug });
      return evidenceOf(ledger.unsettled(), newest, subject, presentOnDisk(folder.root));
    },
    accepted: async (story) => (await records()).ledger.accept(story),
  };
}
