// Joins tasks to their parents, and gives each task that has no children an epic and a step.

import { groupBy } from '../../base/group-by.js';
import { MAX_NESTING } from '../../base/limits.js';
import type { Dependency } from '../../plan/epic.js';
import { looseStep } from '../../plan/story-names.js';
import type { Milestone, Milestones } from './milestones.js';
import type { Task } from './task.js';
import type { OffBoardTask } from './task-files.js';

/** What one epic gathers: the children of a parent, the tasks of a milestone, or all tasks that have neither. */
export interface Group {
  name: string;
  title: string;
  parent?: Task | undefined;
  milestone?: Milestone | undefined;
}

/** A task with no children, which is a story. */
export interface Leaf {
  task: Task;
  group: Group;
  step: string;
}

const LOOSE_TASKS: Group = { name: 'backlog', title: 'Tasks with no parent or milestone' };

/** `TASK-007`, `task-7` and `7` are one task. Files with another prefix than the config's have been left out. */
function idKey(id: string, usualPrefix: string): string {
  return looseStep(/^\d/.test(id) ? `${usualPrefix}${id}` : id);
}

/** Sorts `task-2` before `task-10`, and `task-2.9` before `task-2.10`. */
function sortKey({ id }: Task): string {
  return id.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(18, '0'));
}

function inIdOrder(tasks: readonly Task[]): Task[] {
  const keyed = tasks.map((task) => ({ task, key: sortKey(task) }));
  return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ task }) => task);
}

/** A milestone may be any text, and an epic's name must do as a folder's. */
function folderName(milestone: string): string {
  const words = milestone.slice(0, 80).match(/[\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)*/gu);
  return words?.join('-') ?? 'milestone';
}

export class TaskTree {
  readonly leaves: Leaf[] = [];
  private readonly usualPrefix: string;
  private readonly byId: Map<string, Task[]>;
  private readonly children: Map<string | undefined, Task[]>;
  private readonly offBoard: Map<string, OffBoardTask>;
  private readonly leafOf = new Map<Task, Leaf>();
  private readonly groups = new Map([[LOOSE_TASKS.name, LOOSE_TASKS]]);
  /** Unreadable tasks whose ids do not show a parent. Any parent may be theirs. */
  private readonly unplaced: Task[];

  constructor(
    unsorted: readonly Task[],
    private readonly milestones: Milestones,
    offBoard: readonly OffBoardTask[],
  ) {
    const tasks = inIdOrder(unsorted);
    this.usualPrefix = /^.*-/.exec(tasks.at(-1)?.id ?? '')?.[0] ?? '';
    this.byId = groupBy(tasks, ({ id }) => this.key(id));
    this.children = groupBy(tasks, (task) => this.parentKey(task));
    this.offBoard = new Map(offBoard.map((task) => [this.key(task.id), task]));
    this.unplaced = tasks.filter(({ error, parent }) => error && !parent);

    for (const [key, sameId] of this.byId) {
      // Of two tasks with a parent's id, only the first is taken for the parent, so that the other is not lost.
      const skipped = this.children.has(key) ? 1 : 0;

      for (const [index, task] of sameId.entries()) {
        if (index < skipped) continue;

        const leaf = { task, group: this.groupOf(task), step: index === 0 ? task.id : `${task.id}-${index + 1}` };
        this.leaves.push(leaf);
        this.leafOf.set(task, leaf);
      }
    }
  }

  /** Every task with that id. There should be one. */
  withId(id: string): readonly Task[] {
    return this.byId.get(this.key(id)) ?? [];
  }

  /** Backlog.md gives an archived task's id out again. */
  archivedNamesake({ id }: Task): OffBoardTask | undefined {
    return this.offBoard.get(this.key(id));
  }

  /** The stories that `task` waits for. A parent stands for all the stories below it. */
  dependenciesOf(task: Task): Dependency[] {
    if (task.dependencies.length === 0) return [];

    const ownAncestors = this.ancestorKeys(task);
    const found = new Map<string, Dependency>();

    for (const id of task.dependencies) {
      // A child that names its own parent would otherwise wait for itself.
      if (ownAncestors.has(this.key(id))) continue;

      const leaves = this.leavesUnder(id);
      const offBoard = this.offBoard.get(this.key(id))?.state;
      if (leaves.length === 0) found.set(id, { text: id, epic: undefined, step: id, offBoard });
      for (const { group, step } of leaves) found.set(step, { text: step, epic: group.name, step });
    }

    return [...found.values()];
  }

  private key(id: string): string {
    return idKey(id, this.usualPrefix);
  }

  private ancestorKeys(task: Task): Set<string> {
    const keys = new Set<string>();

    let parent = task.parent;
    while (parent && !keys.has(this.key(parent)) && keys.size < MAX_NESTING) {
      keys.add(this.key(parent));
      parent = this.withId(parent)[0]?.parent;
    }
    return keys;
  }

  /** Tasks that are each other's parents would all vanish from the board, so they count as having none. */
  private parentKey(task: Task): string | undefined {
    if (!task.parent || this.ancestorKeys(task).has(this.key(task.id))) return undefined;
    return this.key(task.parent);
  }

  private leavesUnder(id: string): Leaf[] {
    const children = this.children.get(this.key(id));
    const tasks = new Set([...this.withId(id), ...(children ? [...children, ...this.unplaced] : [])]);

    // A set's iteration also visits what is added during it.
    for (const task of tasks) {
      for (const child of this.children.get(this.key(task.id)) ?? []) tasks.add(child);
    }
    return [...tasks].flatMap((task) => this.leafOf.get(task) ?? []);
  }

  private groupOf(task: Task): Group {
    const group = this.describeGroup(task);
    const key = looseStep(group.name);

    if (!this.groups.has(key)) this.groups.set(key, group);
    return this.groups.get(key) ?? group;
  }

  private describeGroup(task: Task): Group {
    if (task.parent && this.parentKey(task)) {
      const [parent] = this.withId(task.parent);
      const name = parent?.id ?? task.parent;
      return { name, title: parent?.title || name, parent };
    }

    if (!task.milestone) return LOOSE_TASKS;

    const milestone = this.milestones.find(task.milestone);
    return { name: folderName(milestone?.id || task.milestone), title: milestone?.title || task.milestone, milestone };
  }
}
