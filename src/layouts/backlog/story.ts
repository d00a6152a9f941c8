// Makes a story from a task that has no children.

import type { FileEdit } from '../../base/files.js';
import { type Problem, problemOfError } from '../../plan/problem.js';
import type { Status } from '../../plan/statuses.js';
import { notEditable, sourceOf, valueEdit } from '../fields/source.js';
import { saysDropped } from '../fields/status-words.js';
import type { StatusField, ToolStory } from '../reader.js';
import type { Columns } from './columns.js';
import { parseTask, type Task } from './task.js';
import { boxesOf, contractOfTask, countCriteria } from './task-contract.js';
import type { Leaf, TaskTree } from './task-tree.js';

/** A task in `completed/` may have the name that the last column had at the time. */
export function statusOfTask(task: Task, columns: Columns): Status | undefined {
  return columns.statusOf(task.status) ?? (task.isInCompleted ? 'DONE' : undefined);
}

function statusField(task: Task, columns: Columns): StatusField | undefined {
  const { source, statusLine, status: written } = task;
  if (!source || !statusLine) return undefined;

  const edits = (status: Status): FileEdit[] => {
    const name = columns.nameFor(status);
    if (!name) return [];

    const isThereAlready = columns.has(written) && columns.statusOf(written) === columns.statusOf(name);
    if (isThereAlready) return [];

    const edit = valueEdit(source, [statusLine], name);
    const readBack = parseTask(sourceOf(edit.path, edit.bytes), task.isInCompleted).status;
    if (readBack !== name) throw notEditable(name, source.path, statusLine);
    return [edit];
  };

  return { written, place: { file: task.path, line: statusLine }, edits };
}

function isDropped(task: Task, columns: Columns): boolean {
  return !statusOfTask(task, columns) && saysDropped(task.status);
}

function twinOf(task: Task, tree: TaskTree): Task | undefined {
  return tree.withId(task.id).find((other) => other !== task);
}

/** Why no agent can start on the task, with what to do about it. */
function obstacle(task: Task, tree: TaskTree): string | undefined {
  if (task.error) return `The task's file cannot be read: ${task.error.message}. ${task.error.fix}`;

  const twin = twinOf(task, tree);
  if (twin) return `${twin.path} also has the id ${task.id}. Give each task its own id.`;

  const hasText = task.body.some(({ role }) => role !== 'definition of done');
  if (hasText) return undefined;
  return `${task.id} has only a title. Describe it with \`backlog task edit ${task.id} -d "…" --ac "…"\`.`;
}

export function storyOfLeaf({ task, step }: Leaf, tree: TaskTree, columns: Columns): ToolStory {
  const place = { file: task.path, line: task.statusLine ?? 1 };
  const title = task.title || task.id;
  const advice = obstacle(task, tree);

  return {
    step,
    slug: step.toLowerCase(),
    title,
    place,
    depends: tree.dependenciesOf(task),
    status: statusOfTask(task, columns),
    isOptional: isDropped(task, columns),
    namesake: tree.archivedNamesake(task),
    field: statusField(task, columns),
    tasks: countCriteria(task.body),
    boxes: boxesOf(task.body),
    unplanned: advice === undefined ? undefined : { advice, place },
    contract: async () => (task.error ? Promise.reject(task.error) : contractOfTask(task.path, title, task.body)),
  };
}

export function problemsOfLeaf({ task, step }: Leaf, tree: TaskTree, columns: Columns): Problem[] {
  if (task.error) return [problemOfError(task.error, { file: task.path })];

  const problems: Problem[] = [];
  const report = (code: string, message: string, fix: string): void => {
    problems.push({ severity: 'error', code, message, fix, file: task.path, line: task.statusLine });
  };

  if (step !== task.id) {
    report('DUPLICATE_STEP', `${twinOf(task, tree)?.path} also has the id ${task.id}`, 'Give each task its own id.');
  }

  if (!statusOfTask(task, columns) && !isDropped(task, columns)) {
    const message = task.status ? `${task.id} has the status "${task.status}"` : `${task.id} has no status`;
    report('UNKNOWN_STATUS', message, `Set \`status\` to one of ${columns.names.join(', ')}.`);
  }

  return problems;
}
