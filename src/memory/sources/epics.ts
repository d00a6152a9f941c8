// Finds epics: numbered ones by their folders and trackers, and named ones in every layout.

import { posix } from 'node:path';
import { type EpicycleError, usageError } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { fold, nearest } from '../../base/text.js';
import { layoutsInUse, listedLayouts, openPlans, type PlanSettings } from '../../layouts/layouts.js';
import type { Epic } from '../../plan/epic.js';
import { namesWithPart } from '../../plan/short-names.js';
import { bareId, compareEpicIds, isNamed, numberedId, splitEpicName, toEpicId } from '../epic-id.js';
import { memoryError } from '../errors.js';
import type { MemorySettings } from '../settings.js';
import { assignIds, type NamedPlan } from './named-ids.js';
import { whereEpicsAre } from './where-epics-are.js';

export interface EpicFiles {
  /** Such as `EPIC-0061`, or `wishlist` for an epic with no number. */
  id: string;
  /** For an epic with no number, its layout and the name that it has there. */
  layout?: string;
  name?: string;
  /** A numbered epic's folders, in byte order. Only the first is read. */
  folders: string[];
  /** The plans that list its stories. A named epic has one, of any layout. */
  trackers: Epic[];
  /** Why a plan of this epic cannot be read. */
  fault?: EpicycleError;
}

type FoundPlan = NamedPlan & Pick<EpicFiles, 'trackers' | 'fault'>;

/** OpenSpec puts the day before the name of a change that it archives. */
const ARCHIVE_DATE = /^\d{4}-\d\d-\d\d-(?=.)/;

/** Each layout is read by itself, because two of them may have an epic of the same name. */
async function findPlans(files: Files, settings: MemorySettings): Promise<FoundPlan[]> {
  const config: PlanSettings = {
    'trackers-dir': settings.trackersDir,
    'epics-dir': settings.epicsDir,
    layouts: settings.layouts,
  };
  const found: FoundPlan[] = [];

  for (const layout of await layoutsInUse(files, config)) {
    const only = { ...config, layouts: [layout] };
    const { epics, broken } = await openPlans(files, only, settings.records).loadAll({ archived: true });

    for (const plan of epics) {
      const { folder, isArchived = false } = plan;
      const name = isArchived ? posix.basename(folder).replace(ARCHIVE_DATE, '') : plan.name;
      found.push({ layout, name, folder, isArchived, trackers: [plan] });
    }

    for (const { name, path, error } of broken) {
      found.push({ layout, name, folder: posix.dirname(path), isArchived: false, trackers: [], fault: error });
    }
  }

  return found;
}

/** Only a tracker can belong to a numbered epic. BMAD's `epic-2` merely looks like one. */
function numberOf({ layout, name, trackers: [plan] }: FoundPlan): string | undefined {
  return layout === 'tracker' ? (splitEpicName(name)?.id ?? toEpicId(plan?.epicId ?? '')) : undefined;
}

/** Every epic, in id order. */
export async function listEpics(files: Files, settings: MemorySettings): Promise<EpicFiles[]> {
  const epics = new Map<string, EpicFiles>();
  const entry = (id: string): EpicFiles => {
    const epic = epics.get(id) ?? { id, folders: [], trackers: [] };
    epics.set(id, epic);
    return epic;
  };
  const join = (epic: EpicFiles, { trackers, fault }: FoundPlan): void => {
    epic.trackers.push(...trackers);
    if (fault) epic.fault = fault;
  };

  for (const { name, kind } of await files.list(settings.epicsDir)) {
    const id = kind === 'directory' && splitEpicName(name)?.id;
    if (id) entry(id).folders.push(posix.join(settings.epicsDir, name));
  }

  const unnumbered: FoundPlan[] = [];
  for (const plan of await findPlans(files, settings)) {
    const id = numberOf(plan);
    if (id) join(entry(id), plan);
    else unnumbered.push(plan);
  }

  for (const [id, plan] of await assignIds(files, settings.outDir, unnumbered)) {
    join(Object.assign(entry(id), { name: plan.name, layout: plan.layout }), plan);
  }

  return [...epics.values()].sort((a, b) => compareEpicIds(a.id, b.id));
}

/** The epic that a user means by an id, or by the name that it has in its layout. */
function epicCalled(epics: readonly EpicFiles[], text: string): EpicFiles | undefined {
  const id = numberedId(text) ?? fold(text);
  const hasName = ({ name, trackers }: EpicFiles): boolean =>
    [name, ...trackers.map((plan) => plan.name)].some((known) => known !== undefined && fold(known) === fold(text));

  return epics.find((epic) => epic.id === id) ?? epics.find(hasName);
}

/** The one epic that has `part` in a name, such as `coupons` for the folder `epic-0005-coupons`. */
function epicWithPart(epics: readonly EpicFiles[], part: string): EpicFiles | undefined {
  const namesOf = ({ name, folders, trackers }: EpicFiles): string[] =>
    [name ?? [], folders.map((folder) => posix.basename(folder)), trackers.map((plan) => plan.name)].flat();

  const matching = namesWithPart(epics.flatMap(namesOf), part);
  const [only, other] = epics.filter((epic) => namesOf(epic).some((name) => matching.includes(name)));
  return other ? undefined : only;
}

/** Whether `path` is one of the epic's files. Epics may share one, as BMAD's share the sprint file. */
export function holdsPath({ folders, trackers }: EpicFiles, path: string): boolean {
  const places = [...folders, ...trackers.flatMap(({ folder, planPaths }) => [folder, ...planPaths])];
  return places.some((place) => path === place || path.startsWith(`${place}/`));
}

/** Whether a workflow may commit the epic's summary unasked. For another tool's plans, the config must list the layout. */
export function mayWriteUnasked({ trackersDir, layouts }: MemorySettings, { layout }: EpicFiles): boolean {
  return layout === undefined || listedLayouts({ 'trackers-dir': trackersDir, layouts }).includes(layout);
}

/** Named epics that were finished earlier wait until the config has `layouts`, so that an upgrade alone commits nothing. */
export function maySeedUnasked(settings: MemorySettings, epic: EpicFiles, hasSummary: boolean): boolean {
  return !isNamed(epic.id) || (mayWriteUnasked(settings, epic) && (hasSummary || settings.layouts !== undefined));
}

/** Whether the config's `memory.exempt` excuses the epic from having a summary. */
export function isExempt(settings: MemorySettings, epic: EpicFiles): boolean {
  return settings.exempt.some(
    (given) => toEpicId(String(given)) === epic.id || [epic.id, epic.name].includes(String(given)),
  );
}

async function unknownName(
  files: Files,
  settings: MemorySettings,
  text: string,
  epics: readonly EpicFiles[],
): Promise<EpicycleError> {
  const names = epics.map(({ id }) => id).filter(isNamed);
  if (names.length === 0) {
    return usageError(`${JSON.stringify(text)} is not an epic id`, 'Write it as EPIC-0061, 0061 or 61.');
  }

  const guess = nearest(fold(text), names);
  return memoryError('EPIC_NOT_FOUND', {
    message: `there is no epic named ${JSON.stringify(text)}`,
    fix: guess ? `Did you mean ${guess}?` : await whereEpicsAre(files, settings, epics),
  });
}

/** The epic with the number or name that a user gave. Throws EPIC_NOT_FOUND. */
export async function findEpic(
  files: Files,
  settings: MemorySettings,
  text: string,
  epics?: readonly EpicFiles[],
): Promise<EpicFiles> {
  const all = epics ?? (await listEpics(files, settings));
  const epic = epicCalled(all, text);
  if (epic) return epic;

  const id = numberedId(text);
  if (!id) throw await unknownName(files, settings, text, all);

  const name = `epic-${bareId(id)}`;
  throw memoryError('EPIC_NOT_FOUND', {
    message: `there is no folder ${name} or ${name}-<slug> in ${settings.epicsDir}/, and no tracker for ${id} in ${settings.trackersDir}/`,
    fix: await whereEpicsAre(files, settings, all),
  });
}

/** The same for a name that a person has typed, which may be any part that no other epic has. */
export async function findTypedEpic(files: Files, settings: MemorySettings, text: string): Promise<EpicFiles> {
  const all = await listEpics(files, settings);
  const mayBePart = !numberedId(text) && !epicCalled(all, text);
  return (mayBePart && epicWithPart(all, text)) || findEpic(files, settings, text, all);
}
