// Which epic a command about a whole epic means, and which epics have their run in a thread.

import { refusal } from '../../base/errors.js';
import { pullFiles } from '../../github/changes.js';
import { findPullByHead } from '../../github/pulls.js';
import { openPlans } from '../../layouts/layouts.js';
import { areFinished, type Epic, isPlanFile } from '../../plan/epic.js';
import { epicBranch, epicWithBranch } from '../../plan/story-names.js';
import { listed } from '../../plan/unresolved.js';
import { readState, type StoredState } from '../epics/state-store.js';
import { filesAt, projectPaths } from '../events/remote-project.js';
import { plannedEpicOf } from '../runs/thread-markers.js';
import { limitedFiles } from './limited-files.js';
import { planNotMerged } from './refusals.js';
import type { Request } from './request.js';

function epicsWithBoards({ markers, pull }: Request): string[] {
  const ofPull = pull && !pull.fromFork ? epicWithBranch(pull.head.branch, 'epic') : undefined;
  return [...new Set([...markers.epic.map(({ epic }) => epic), ...(ofPull ? [ofPull] : [])])];
}

/** The runs that this thread has shown, or that made its pull request. A thread with neither costs no call. */
export async function epicRunsOfThread(request: Request): Promise<StoredState[]> {
  const stored = await Promise.all(epicsWithBoards(request).map((epic) => readState(request.github, epic)));
  return stored.filter((run) => run !== undefined);
}

/** The epics whose plans the pull request changes, or on an issue all of them. */
export async function concernedEpics(request: Request): Promise<Epic[]> {
  const { project, github, config, pull } = request;
  const touching = pull && projectPaths(project, (await pullFiles(github, pull.number)).files);

  const files = await limitedFiles(request, 'Put the name of the epic after the command.');
  const { epics } = await openPlans(files, config).loadAll({ touching });

  // Epics may share a folder, and `loadAll` then gives all of them.
  return touching ? epics.filter((epic) => touching.some((path) => isPlanFile(epic, path))) : epics;
}

/** An issue's plan is on a branch until someone merges it, and the run must start from there. */
async function refusePlanElsewhere({ github, pull }: Request, epic: string): Promise<void> {
  const plan = pull ? undefined : await findPullByHead(github, epicBranch(epic, 'plan'));
  if (plan) throw planNotMerged(epic, plan.number);
}

function impliedEpic(request: Request): string | undefined {
  const { pull, markers } = request;
  const planned = pull ? epicWithBranch(pull.head.branch, 'plan') : plannedEpicOf(markers);
  return epicsWithBoards(request).at(-1) ?? planned;
}

/** `typed` may be any unambiguous part of a name. */
export async function findEpic(request: Request, typed: string | undefined): Promise<Epic> {
  const { project, config, head, markers } = request;
  const name = typed ?? impliedEpic(request);

  if (name !== undefined) {
    if (markers.plan.some(({ epic }) => epic === name)) await refusePlanElsewhere(request, name);
    return openPlans(filesAt(project, head), config).load(name, { exact: typed === undefined });
  }

  const open = (await concernedEpics(request)).filter(({ stories }) => !areFinished(stories));
  const [only] = open;
  if (only && open.length === 1) return only;

  const names = listed(open, (epic) => epic.name);
  const place = request.pull ? 'this pull request changes' : 'the repository has';
  const problem = `no epic is named, and ${place} ${names ? `several unfinished ones: ${names}` : 'no unfinished one'}`;
  throw refusal('EPIC_NOT_NAMED', problem, 'Put the name of the epic after the command. `/epic status` lists them.');
}
