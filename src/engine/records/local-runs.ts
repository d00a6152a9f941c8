// The runs that are on record on this machine, as the gate and `done` ask for them.

import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { once } from '../../base/once.js';
import { contentIds } from '../../git/content-ids.js';
import type { StoryOnFile } from '../../layouts/layouts.js';
import { readLog } from '../../plan/logs/entries.js';
import { decisionsSince } from '../../plan/standing/likeness.js';
import type { RunEvidence, RunLookup } from '../../plan/standing/standing.js';
import type { StoryFile } from '../../plan/story-file/story-file.js';
import type { Environment } from '../../process/environment.js';
import { evidenceOf, markValue, type Present } from './evidence.js';
import { isAboutStory, Ledger, type RecordedStory } from './ledger.js';
import { loggedRuns } from './logged-runs.js';
import { followingMoves } from './moved-checkout.js';
import { isNewerThanRecord } from './pulled-run.js';
import type { Mark, StoryFileId } from './record.js';
import { diskShelf } from './shelf.js';
import { findStateFolder, type StateFolder } from './state-folder.js';
import type { Trailer } from './trailer.js';

export interface LocalRuns {
  lookup: RunLookup;
  /** Whether the story's newest run, here or in a pulled commit, did not approve it, or an overstep left its boxes so. */
  isUnapproved(story: StoryOnFile): Promise<boolean>;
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
  return { folder, ledger: new Ledger(followingMoves(diskShelf(folder.path), folder)) };
}

/** Once a story's worktree has been removed, its work is looked for in the root, into which it was probably merged. */
function placeNow(root: string, { path, home, worktree }: StoryFileId): string {
  const isGone = worktree !== undefined && !existsSync(resolve(root, worktree, '.git'));
  return isGone && home ? home : path;
}

/** For a file that is absent, its folder tells when it was removed at the latest. */
function changedAt(path: string): number {
  return existsSync(path) ? statSync(path).ctimeMs : changedAt(dirname(path));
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
      return changedAt(resolve(root, path)) >= since - FILE_CLOCK_LAG_MS;
    },
  };
}

/**
 * Records are shared by all branches, and a story may have been tried on two. A newer approval of other files does not
 * speak for a branch whose Review Log is still as its own stopped run left it.
 */
function isOfAnotherBranch({ run }: RunEvidence, trailer: Trailer | undefined, file: StoryFile): boolean {
  const approvedOtherFiles = run?.approved === true && run.changedSince.length > 0;
  if (!approvedOtherFiles || !trailer?.decisions || trailer.approved) return false;

  return decisionsSince(readLog(file, 'Review Log'), trailer.decisions).length === 0;
}

/** Nothing is read until a story is looked up. A caller that has `opened` the records saves opening them again. */
export function localRuns(root: string, env: Environment, opened?: LocalRecords): LocalRuns {
  const records = once(async () => opened ?? openRecords(root, env));
  const log = once(async () => loggedRuns(root, (await records()).folder.prefix));
  const overstepMarks = async (): Promise<Mark[]> =>
    (await records()).ledger.unsettled().flatMap(({ oversteps }) => oversteps.flatMap(({ marks }) => marks));

  return {
    async lookup(subject): ReturnType<RunLookup> {
      const [{ folder, ledger }, logged] = [await records(), await log()];
      const hasNoRuns = !existsSync(folder.path) && !(await logged.hasAny());
      if (hasNoRuns) return {};

      const newest = ledger.newest({ epic: subject.epic.name, slug: subject.story.slug });
      const [local, trailer] = await Promise.all([
        evidenceOf(ledger.unsettled(), newest, subject, presentOnDisk(folder.root)),
        logged.trailerOf(subject),
      ]);

      // A branch that was pulled can bring a newer run, from GitHub or from another machine.
      const isLocalNewest = newest && !(trailer && isNewerThanRecord(trailer, newest));
      const onRecord = newest || trailer || local.tamperedBy ? ledger.runIds() : [];
      if (isLocalNewest && !isOfAnotherBranch(local, trailer, subject.file)) return { ...local, onRecord };

      // The ledger knows better than a trailer whether the oversteps of this machine's runs have been settled.
      const { run, tamperedBy } = await logged.lookup(subject);
      const isFromElsewhere = tamperedBy !== undefined && !onRecord.includes(tamperedBy);
      return { run, tamperedBy: isFromElsewhere ? tamperedBy : local.tamperedBy, onRecord };
    },
    async isUnapproved(story): Promise<boolean> {
      const marks = (await overstepMarks()).filter((mark) => isAboutStory(mark, story));
      if (marks.some(({ value }) => value === markValue(story.fingerprint))) return true;

      const newest = (await records()).ledger.newest(story);
      const trailer = await (await log()).trailerNamed(story);
      return (trailer && isNewerThanRecord(trailer, newest) ? trailer : newest)?.approved === false;
    },
    accepted: async (story) => (await records()).ledger.accept(story),
  };
}
