// Finds OpenSpec's changes. Each is an epic with one story.
import { posix } from 'node:path';
import { inputError, unlessBroken } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { foldersIn } from '../boxes/plan-files.js';
import type { FoundEpic, LayoutReader, ToolStory } from '../reader.js';
import { readChange } from './change.js';
import { readConfig, schemaFinder } from './schemas.js';

const CHANGES = 'openspec/changes';
const ARCHIVE = `${CHANGES}/archive`;
const DATE = /^\d{4}-\d{2}-\d{2}-(?=.)/;

type Change = Pick<FoundEpic, 'name' | 'folder' | 'isArchived'>;

/** A change keeps its name when it is archived, and so its journal. If a later change took that name, it goes by its folder. */
function archivedChanges(folders: readonly string[], active: readonly string[]): Change[] {
  const taken = new Set(active);
  const newestFirst = [...folders].reverse();

  return newestFirst.map((folder) => {
    const name = [folder.replace(DATE, ''), folder].find((each) => !taken.has(each)) ?? `archive-${folder}`;
    taken.add(name);
    return { name, folder: `${ARCHIVE}/${folder}`, isArchived: true };
  });
}

/** OpenSpec follows `store:` only from a repository that has no plans of its own. */
async function storeElsewhere(files: Files): Promise<FoundEpic[]> {
  const folders = await foldersIn(files, 'openspec');
  if (folders.includes('changes') || folders.includes('specs')) return [];

  const config = await unlessBroken(() => readConfig(files), undefined);
  if (typeof config?.settings.store !== 'string') return [];

  const error = inputError({
    code: 'PLANS_ELSEWHERE',
    message: `this repository keeps its changes in the OpenSpec store ${JSON.stringify(config.settings.store)}`,
    fix: 'Epicycle reads only the repository that it runs in. Run it in the store, or keep the changes in openspec/changes/.',
    file: config.path,
  });
  return [{ name: 'openspec', folder: 'openspec', path: config.path, read: () => Promise.reject(error) }];
}

export const readOpenSpec: LayoutReader = async (files) => {
  const folders = await foldersIn(files, CHANGES);
  if (folders.length === 0) return storeElsewhere(files);

  const active = folders.filter((name) => name !== 'archive');
  const archived = await unlessBroken(() => foldersIn(files, ARCHIVE), []);
  const changes: Change[] = active.map((name) => ({ name, folder: `${CHANGES}/${name}` }));
  const schemaOf = schemaFinder(files);

  const earlier = archivedChanges(archived, active);
  const newestOfName = new Map(
    earlier.toReversed().map((each) => [posix.basename(each.folder).replace(DATE, ''), each]),
  );
  const namesakeOf = ({ name, isArchived }: Change): ToolStory['namesake'] => {
    const other = isArchived ? undefined : newestOfName.get(name);
    return other && { path: other.folder, epic: other.name };
  };

  return [...changes, ...earlier].map((change) => ({
    ...change,
    path: `${change.folder}/tasks.md`,
    read: async () => readChange(files, { ...change, namesake: namesakeOf(change) }, await schemaOf(change.folder)),
  }));
};
