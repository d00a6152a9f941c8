// The Backlog.md layout: each task is a file. Only its front matter says which epic it is in, so all are read at once.
import { groupBy } from '../../base/group-by.js';
import { shellQuote } from '../../base/text.js';
import { type Problem, problemOfError } from '../../plan/problem.js';
import type { FoundEpic, LayoutReader, ToolEpic } from '../reader.js';
import { type Columns, columnsOf } from './columns.js';
import { findConfig } from './config.js';
import { readMilestones } from './milestones.js';
import { problemsOfLeaf, statusOfTask, storyOfLeaf } from './story.js';
import { listOffBoard, planPathsOf, readTasks } from './task-files.js';
import { type Group, type Leaf, TaskTree } from './task-tree.js';

interface Board {
  planPaths: string[];
  tree: TaskTree;
  columns: Columns;
}

function closingCommand({ parent, milestone }: Group, columns: Columns): string | undefined {
  if (milestone) return `backlog milestone archive ${shellQuote(milestone.id)}`;

  const done = columns.nameFor('DONE');
  if (!parent || !done || statusOfTask(parent, columns) === 'DONE') return undefined;
  return `backlog task edit ${parent.id} -s ${shellQuote(done)}`;
}

function readEpic(
  { tree, columns, planPaths }: Board,
  group: Group,
  leaves: readonly Leaf[],
  shared: Problem[],
): ToolEpic {
  const { parent, milestone } = group;
  const ofParent = parent?.error ? [problemOfError(parent.error, { file: parent.path })] : [];
  const readable = [parent, ...leaves.map(({ task }) => task)].flatMap((task) => task?.source?.path ?? []);

  return {
    title: group.title,
    stories: leaves.map((leaf) => storyOfLeaf(leaf, tree, columns)),
    planPaths,
    problems: [...shared, ...ofParent, ...leaves.flatMap((leaf) => problemsOfLeaf(leaf, tree, columns))],
    closingCommand: closingCommand(group, columns),
    reasons: async () => (milestone ? [milestone.path, ...readable] : readable),
  };
}

/** With no task to show, the problems still need an epic to be listed under. */
function emptyBoard(folder: string, problems: Problem[]): FoundEpic[] {
  const [first] = problems;
  if (!first) return [];

  const epic: ToolEpic = { title: 'Backlog.md', stories: [], planPaths: [], problems, reasons: async () => [] };
  return [{ name: 'backlog', folder, path: first.file, read: async () => epic }];
}

export const readBacklog: LayoutReader = async (files) => {
  const config = await findConfig(files);
  if (!config) return [];

  const { folder } = config;
  const { tasks, problems } = await readTasks(files, config);

  // Many folders are named `backlog`, and many files `config.yml`.
  const isBacklogMd = tasks.some(({ source }) => source) || config.isBacklogMd;
  if (!isBacklogMd) return [];

  const milestones = await readMilestones(files, folder);
  const shared = [...config.problems, ...problems, ...milestones.problems];
  if (tasks.length === 0) return emptyBoard(folder, shared);

  const tree = new TaskTree(tasks, milestones, await listOffBoard(files, config));
  const board = { tree, planPaths: await planPathsOf(files, folder, tasks), columns: columnsOf(config.statuses) };
  const groups = groupBy(board.tree.leaves, ({ group }) => group);

  // What is wrong with the files that all epics share is said once, with the first.
  return [...groups].map(([group, leaves], index) => ({
    name: group.name,
    folder,
    path: group.parent?.path ?? group.milestone?.path ?? leaves[0]?.task.path ?? folder,
    steps: leaves.map(({ step }) => step),
    read: async () => readEpic(board, group, leaves, index === 0 ? shared : []),
  }));
};
