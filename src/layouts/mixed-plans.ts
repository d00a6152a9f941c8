// The plans of every layout that a repository uses, as one set of epics.
import { posix } from 'node:path';
import { type EpicycleError, inputError, isFileFault } from '../base/errors.js';
import type { Files } from '../base/files.js';
import { isWithin } from '../base/paths.js';
import { byteOrder, fold, nearest, sortedUnique } from '../base/text.js';
import type { Epic } from '../plan/epic.js';
import type { BrokenEpic, NameOptions, Plans } from '../plan/plans.js';
import type { Problem } from '../plan/problem.js';
import { namesWithPart } from '../plan/short-names.js';
import { listed, StoryForEpicError, unresolved } from '../plan/unresolved.js';
import { type PlanSettings, readsTrackers, toolLayoutsInUse } from './choose.js';
import type { JournalOptions } from './journalled/journals.js';
import { epicOfJournal } from './journalled/paths.js';
import type { FoundEpic } from './reader.js';
import type { ToolLayout } from './table.js';
import { trackerPlans } from './tracker/tracker-plans.js';

interface Listed extends FoundEpic {
  layout: ToolLayout;
}

interface Listing {
  found: Listed[];
  /** A layout whose own settings cannot be read stands here under its name. */
  broken: BrokenEpic[];
}

async function listEpics(files: Files, layouts: readonly ToolLayout[]): Promise<Listing> {
  const listing: Listing = { found: [], broken: [] };

  for (const layout of layouts) {
    try {
      const read = await layout.load();
      for (const epic of await read(files)) listing.found.push({ ...epic, layout });
    } catch (error) {
      if (!isFileFault(error)) throw error;
      listing.broken.push({ name: layout.name, path: error.file ?? layout.where, error });
    }
  }

  return listing;
}

/** An epic is named by its name in any letter case, or by its folder if no other epic shares that. */
function pick(found: readonly Listed[], given: string): Listed | undefined {
  const byName = found.find(({ name }) => name === given) ?? found.find(({ name }) => fold(name) === fold(given));
  if (byName) return byName;

  const wanted = posix.normalize(given).replace(/\/$/, '');
  const inFolder = found.filter(({ folder }) => folder === wanted || posix.basename(folder) === wanted);
  return inFolder.length === 1 ? inFolder[0] : undefined;
}

function mayHold({ name, folder, path }: FoundEpic, file: string): boolean {
  return file === path || isWithin(folder, file) || epicOfJournal(file) === name;
}

/** Other tools do not pad their numbers, and `epic-2` belongs before `epic-10`. Trackers keep the order that they have alone. */
function sortKey({ name, layout }: Epic): string {
  return layout === 'tracker' ? name : name.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
}

/** Journals, records and branches go by an epic's name, so two epics cannot share one. */
function nameTaken({ name, folder }: Listed, firstFolder: string): EpicycleError {
  return inputError({
    code: 'DUPLICATE_EPIC',
    message: `the name ${name} belongs to the epic in ${firstFolder} already`,
    fix: 'Rename one of the two, or leave one layout out of `layouts` in .github/epicycle.yml.',
    file: folder,
  });
}

function epicNotFound(given: string, names: readonly string[]): EpicycleError {
  const guess = names.find((name) => fold(name).includes(fold(given))) ?? nearest(given, names);
  const suggestion = guess ? `Did you mean ${guess}? ` : '';
  return unresolved({
    code: 'EPIC_NOT_FOUND',
    message: `there is no epic ${JSON.stringify(given)}`,
    fix: `${suggestion}The epics are: ${listed(names)}.`,
  });
}

function severalEpics(given: string, names: readonly string[]): EpicycleError {
  return unresolved({
    code: 'EPIC_NOT_FOUND',
    message: `there is no epic ${JSON.stringify(given)}, and several have that in their names`,
    fix: `Name one of them: ${listed(names)}.`,
  });
}

async function journalsLeftBehind(files: Files, { found, broken }: Listing): Promise<Problem[]> {
  // The epics of a layout that cannot be read are not gone.
  if (broken.length > 0) return [];

  const { goneEpicProblems } = await import('./journalled/epic.js');
  return goneEpicProblems(files, found);
}

export function mixedPlans(files: Files, settings: PlanSettings, options: JournalOptions): Plans {
  const trackers = trackerPlans(files, settings['trackers-dir']);
  const listToolEpics = async (): Promise<Listing> => listEpics(files, await toolLayoutsInUse(files, settings));
  const loadTrackers: Plans['loadAll'] = async (selection) =>
    readsTrackers(settings) ? trackers.loadAll(selection) : { epics: [], broken: [] };

  async function openJournals(): Promise<(epic: Listed) => Promise<Epic>> {
    const { journalledEpics } = await import('./journalled/epic.js');
    return journalledEpics(files, options);
  }

  async function find(name: string): Promise<Epic | undefined> {
    const tracker = readsTrackers(settings) ? await trackers.find(name) : undefined;
    if (tracker) return tracker;

    const epic = pick((await listToolEpics()).found, name);
    return epic && (await openJournals())(epic);
  }

  async function load(name: string, { exact }: NameOptions = {}): Promise<Epic> {
    const epic = await find(name);
    if (epic) return epic;

    const { found, broken } = await listToolEpics();
    if (broken[0]) throw broken[0].error;

    const home = found.find(({ steps }) => steps?.some((step) => fold(step) === fold(name)));
    if (home) throw new StoryForEpicError(home.name, name);

    const loaded = await loadTrackers();
    const active = found.filter(({ isArchived }) => !isArchived);
    const names = sortedUnique([...loaded.epics, ...loaded.broken, ...active].map((each) => each.name));

    const [meant, ...others] = exact ? [] : namesWithPart(names, name);
    if (meant && others.length > 0) throw severalEpics(name, [meant, ...others]);
    if (meant) return load(meant, { exact: true });

    if (found.length === 0 && readsTrackers(settings)) return trackers.load(name);
    throw epicNotFound(name, names);
  }

  const loadAll: Plans['loadAll'] = async ({ archived = false, touching } = {}) => {
    const { epics, broken } = await loadTrackers({ touching });
    const listing = await listToolEpics();
    broken.push(...listing.broken);
    if (listing.found.length === 0) return { epics, broken };

    const read = await openJournals();
    const folders = new Map(epics.map(({ name, folder }) => [name, folder]));
    for (const found of listing.found) {
      const { name, path, folder, isArchived } = found;
      if (isArchived && !archived) continue;
      if (touching && !touching.some((touched) => mayHold(found, touched))) continue;

      try {
        const taken = folders.get(name);
        if (taken !== undefined) throw nameTaken(found, taken);

        folders.set(name, folder);
        epics.push(await read(found));
      } catch (error) {
        if (!isFileFault(error)) throw error;
        broken.push({ name, path, error });
      }
    }

    epics.sort((a, b) => byteOrder(sortKey(a), sortKey(b)) || byteOrder(a.name, b.name));
    return { epics, broken, leftBehind: () => journalsLeftBehind(files, listing) };
  };

  const over = (other: Files): Plans => mixedPlans(other, settings, options);
  return { files, over, find, load, loadAll, planHeldBy: options.planHeldBy };
}
