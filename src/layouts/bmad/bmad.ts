// The BMAD v6 layout: a sprint file lists the stories of its epics, and is the authority on their status.
import { posix } from 'node:path';
import type { Files } from '../../base/files.js';
import { once } from '../../base/once.js';
import type { Problem } from '../../plan/problem.js';
import type { FoundEpic, LayoutReader, ToolEpic } from '../reader.js';
import { readEpic, type Sprint } from './epic.js';
import { readEpicsFiles } from './epics-file.js';
import { readSprintFiles, type SprintFile } from './find-sprint.js';
import { type BmadFolders, findFolders } from './folders.js';
import { findStoryPaths } from './story-paths.js';

export { usesBmadV4 } from './folders.js';

function epicsOf(files: Files, folders: BmadFolders, { source, epics }: SprintFile, shared: Problem[]): FoundEpic[] {
  const folder = posix.dirname(source.path);
  const loadSprint = once<Sprint>(async () => ({
    files,
    source,
    storyPaths: await findStoryPaths(files, folder, folders),
    planningFolders: folders.planning,
    planned: await readEpicsFiles(files, [...folders.planning, folder]),
  }));

  return epics.map((sprintEpic, index) => ({
    name: `epic-${sprintEpic.id}`,
    folder,
    path: source.path,
    steps: sprintEpic.entries.map(({ step }) => step),
    async read(): Promise<ToolEpic> {
      const sprint = await loadSprint();
      const epic = await readEpic(sprint, sprintEpic);

      // What is wrong with the files that all epics share is said once, with the first.
      return index === 0 ? { ...epic, problems: [...sprint.planned.problems, ...shared, ...epic.problems] } : epic;
    },
  }));
}

export const readBmad: LayoutReader = async (files) => {
  const folders = await findFolders(files);
  const { read, problems } = await readSprintFiles(files, folders);

  return read.flatMap((file, index) => epicsOf(files, folders, file, index === 0 ? problems : []));
};
