// Sorts the boxes of a spec's tasks.md under their top-level tasks. Kiro often leaves `2.1` unindented, so numbers come first.
import type { MarkdownDocument } from '../../markdown/document.js';
import { type NestedBox, readBoxes } from '../boxes/boxes.js';

export interface Task extends NestedBox {
  /** Such as `2.1`. */
  number: string | undefined;
  title: string;
  /** It has a star after its box, or lies under a task that has. */
  isOptional: boolean;
  /** Such a task counts through its subtasks, since Kiro often leaves its own box open. */
  hasRequiredChild: boolean;
}

export interface TopLevelTask {
  number: string;
  title: string;
  line: number;
  /** Its own box if it has one, and all below it. */
  tasks: Task[];
}

/** Of `- [ ]* 2.1 Title`. The stars of `- [ ]**2.1 Title**` are bold. */
const STAR = /^(?:\\?\*(?!\*)| \* )/;
const NUMBER = /^(?:task )?(\d{1,6}[a-z]?(?:\.\d{1,6}[a-z]?){0,8})(?:[.:)]\s*|\s+|$)(?:[–—-] )?/i;

function taskOf(box: NestedBox): Task {
  const text = box.text.replace(STAR, '').replaceAll('**', '').trim();
  const [label = '', number] = NUMBER.exec(text) ?? [];

  const title = text.slice(label.length).replace(/^\(P\) /, '');
  return { ...box, number, title, isOptional: STAR.test(box.text), hasRequiredChild: false };
}

/** Some files give a top-level task a heading, such as `## 2. Storage`, in place of a box. */
function headingTitles({ sections, visible }: MarkdownDocument): Map<string | undefined, string> {
  return new Map(
    sections.map(({ line }) => {
      const text = (visible[line - 1] ?? '').replace(/^#+ +(?:phase )?/i, '');
      const [label = '', number] = NUMBER.exec(text) ?? [];
      return [number, text.slice(label.length)];
    }),
  );
}

/** `strays` are the boxes of a numbered list that belong to no task, such as a closing checklist. */
export function readTaskTree(document: MarkdownDocument): { tops: TopLevelTask[]; strays: Task[] } {
  const tasks = readBoxes(document).map(taskOf);
  const isNumbered = tasks.some(({ number }) => number !== undefined);
  const titles = headingTitles(document);

  const tops: TopLevelTask[] = [];
  const strays: Task[] = [];
  const topOfTask = new Map<Task, TopLevelTask>();
  const latestTop = new Map<string, TopLevelTask>();
  const latestTask = new Map<string, Task>();

  function parentOf({ number }: Task, enclosing: Task | undefined): Task | undefined {
    const [first = '', ...rest] = number?.split('.') ?? [];
    const byNumber = latestTask.get([first, ...rest].slice(0, -1).join('.'));
    const isCurrent = byNumber !== undefined && topOfTask.get(byNumber) === latestTop.get(first);
    if (isCurrent) return byNumber;

    return enclosing && topOfTask.has(enclosing) ? enclosing : undefined;
  }

  /** For a task without a parent. It is a top-level task, or a subtask whose top-level task has no box. */
  function topFor(task: Task): TopLevelTask | undefined {
    if (isNumbered && task.number === undefined) return undefined;

    const [number = String(tops.length + 1), below] = task.number?.split('.') ?? [];
    const existing = below === undefined ? undefined : latestTop.get(number);
    if (existing) return existing;

    const title = below === undefined ? task.title : (titles.get(number) ?? task.title);
    const top = { number, title, line: task.line, tasks: [] };
    tops.push(top);
    latestTop.set(number, top);
    return top;
  }

  let open: Task[] = [];
  for (const task of tasks) {
    const followsHeading = open.at(-1)?.end !== task.line;
    if (followsHeading) open = [];

    // Markdown nests an item only when it is indented by two columns or more.
    while ((open.at(-1)?.indent ?? -2) > task.indent - 2) open.pop();

    const parent = parentOf(task, open.at(-1));
    const top = parent ? topOfTask.get(parent) : topFor(task);
    open.push(task);

    if (parent) {
      task.isOptional ||= parent.isOptional;
      parent.hasRequiredChild ||= !task.isOptional;
    }

    // A numbered list inside a task starts again at 1, and must not be taken for task 1.
    const isInnerList = parent !== undefined && !task.number?.includes('.');
    if (task.number !== undefined && !isInnerList) latestTask.set(task.number, task);

    if (top) topOfTask.set(task, top);
    (top?.tasks ?? strays).push(task);
  }

  return { tops, strays };
}
