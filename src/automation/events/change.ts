// What a pull request or a merge changes, and the epics that it closes.
import type { Files } from '../../base/files.js';
import { toEpicId } from '../../memory/epic-id.js';
import { isEpicFault } from '../../memory/errors.js';
import type { MemorySettings } from '../../memory/settings.js';
import {
  type EpicFiles,
  findEpic,
  holdsPath,
  isExempt,
  listEpics,
  mayWriteUnasked,
} from '../../memory/sources/epics.js';
import { isComplete } from '../../memory/sources/sources.js';
import type { BranchRuns } from './branch-runs.js';

export interface Change {
  before: Files;
  after: Files;
  /** The project's files that differ. */
  paths: readonly string[];
  /** The project's folder in the repository. */
  prefix: string;
  /** The pull request's. */
  headBranch: string | undefined;
  /** What the trailers of its commits say. */
  runs: BranchRuns;
}

/** False too for an epic that cannot be read: nothing shows that it is complete. */
export function provesComplete(files: Files, epic: EpicFiles): Promise<boolean> {
  return isComplete(files, epic).catch((error) => (isEpicFault(error) ? false : Promise.reject(error)));
}

/** The epics that the change makes complete, that its branch is named after, or that `epicId` names. */
export async function closedEpics(change: Change, settings: MemorySettings, epicId?: string): Promise<EpicFiles[]> {
  const withRuns = { ...settings, records: change.runs.overBoxes };
  const epics = await listEpics(change.after, withRuns);
  const ofBranch = toEpicId(/^epic\/(\d+)(?:-|$)/i.exec(change.headBranch ?? '')?.[1] ?? '');
  const named = epicId && (await findEpic(change.after, settings, epicId, epics));
  let earlier: EpicFiles[] | undefined;
  const becameComplete = async (epic: EpicFiles): Promise<boolean> => {
    const isTouched = change.paths.some((path) => holdsPath(epic, path));
    if (!isTouched || !(await provesComplete(change.after, epic))) return false;
    earlier ??= await listEpics(change.before, withRuns);
    const was = earlier.find(({ id }) => id === epic.id);
    return !was || !(await provesComplete(change.before, was));
  };

  const closed: EpicFiles[] = [];
  for (const epic of epics) {
    const isLeftAlone = isExempt(settings, epic) || !mayWriteUnasked(settings, epic);
    if (epic !== named && isLeftAlone) continue;
    if (epic === named || epic.id === ofBranch || (await becameComplete(epic))) closed.push(epic);
  }
  return closed;
}
