// What a task asks for. Backlog.md writes a whole file anew on every edit, and then adds its markers, numbers the
// criteria and moves blank lines. None of that is a change to the task, so none of it is in the contract.
import type { Contract, ContractPart, TaskCount } from '../../plan/contract.js';
import { countMarks, markOf } from '../fields/story-text.js';
import type { BodyLine, Role } from './task-body.js';

/** The only form that Backlog.md counts. It passes over `[X]` and indented boxes. */
const COUNTED = /^- \[([ x])\] ./;
const ITEM = /^(?:[-+*]|\d{1,9}[.)]) +(?:\[.\] +)?(?:#\d+ +)?/;

const PARTS: ReadonlyArray<[Role, string]> = [
  ['criteria', 'your acceptance criteria'],
  ['description', 'the description of the task'],
  ['definition of done', 'its definition of done'],
];

export function countCriteria(body: readonly BodyLine[]): TaskCount | undefined {
  const lines = body.filter(({ role, isCode }) => role === 'criteria' && !isCode);
  const marked = lines.filter(({ isMarked }) => isMarked);

  const counted = marked.length > 0 ? marked : lines;
  return countMarks(counted.map(({ text }) => COUNTED.exec(text)?.[1] ?? '').join(''));
}

export function boxesOf(body: readonly BodyLine[]): string {
  return body.map(({ text, role, isCode }) => (role === 'record' || isCode ? '' : (markOf(text) ?? ''))).join('');
}

/** Each list item with the lines that continue it. Text with no list is one item. */
function itemsOf(lines: readonly BodyLine[]): string[] {
  const items: string[] = [];

  for (const { text, isCode } of lines) {
    const startsItem = ITEM.test(text) && !isCode;
    if (startsItem || items.length === 0) items.push(text.replace(ITEM, ''));
    else items[items.length - 1] += ` ${text.trim()}`;
  }
  return items;
}

export function contractOfTask(path: string, title: string, body: readonly BodyLine[]): Contract {
  const linesWith = (role: Role): BodyLine[] => body.filter((line) => line.role === role);

  const parts = PARTS.flatMap(([role, what]): ContractPart[] => {
    const lines = linesWith(role);
    const texts = lines.map(({ text }) => text.replace(/^(- \[.\] )#\d+ /, '$1'));
    if (role === 'description') texts.unshift(`# ${title}`);

    return texts.length > 0 ? [{ path, line: lines[0]?.line, what, text: texts.join('\n') }] : [];
  });

  const criteria = itemsOf(linesWith('criteria').filter(({ isComment }) => !isComment));
  return { parts, acceptance: criteria.length > 0 ? criteria : [title] };
}
