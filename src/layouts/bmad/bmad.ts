// The BMAD v6 layout: the sprint file lists the stories of every epic, and is the authority on their status.
import { posix } from 'node:path';
import { once } from '../../base/once.js';
import { readSource } from '../fields/source.js';
import type { LayoutReader, ToolEpic } from '../reader.js';
import { readEpic, type Sprint } from './epic.js';
import { readEpicsFiles } from './epics-file.js';
import { findSprintFiles, unreadSprintFile } from './find-sprint.js';
import { findFolders } from './folders.js';
import { readSprintEpics } from './sprint-file.js';
import { findStoryPaths } from './story-paths.js';

export { usesBmadV4 } from './folders.js';

export const readBmad: LayoutReader = async (files) => {
  const folders = await findFolders(files);
  const [path, ...unread] = await findSprintFiles(files, folders);
  const source = path && (await readSource(files, path));
  if (!source) return [];

  const folder = posix.dirname(path);
  const loadSprint = once<Sprint>(async () => ({
    files,
    source,
    storyPaths: await findStoryPaths(files, folder, folders),
    planningFolders: folders.planning,
    planned: await readEpicsFiles(files, [...folders.planning, folder]),
  }));

  return readSprintEpics(source).map((sprintEpic, index) => ({
    name: `epic-${sprintEpic.id}`,
    folder,
    path,
    steps: sprintEpic.entries.map(({ step }) => step),
    async read(): Promise<ToolEpic> {
      const sprint = await loadSprint();
      const epic = await readEpic(sprint, sprintEpic);

      // What is wrong with the files that all epics share is said once, with the first.
      const ofSprintFiles = unread.map((other) => unreadSprintFile(other, path));
      return index === 0
        ? { ...epic, problems: [...sprint.planned.problems, ...ofSprintFiles, ...epic.problems] }
        : epic;
    },
  }));
};
